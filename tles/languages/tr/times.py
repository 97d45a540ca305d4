"""Turkish words for times of day and for series."""

# These take endings.
TIME_NOUNS = {
    "DAYPART:morning": "sabah, sabahı, sabahleyin, öğle den önce, öğlen den önce, sabah saatleri",
    "DAYPART:midday": "öğle, öğlen, öğleni, öğleyin, öğle vakti, öğle saatleri, öğle arası",
    "DAYPART:afternoon": "öğle den sonra, öğlen den sonra, öğledensonra, öğle den sonrası, "
    "öğle den sonraki, öğle den sonraya, ikindi",
    "DAYPART:evening": "akşam, akşamı, akşamleyin, akşamüstü, akşam üstü, akşamüzeri, "
    "akşam üzeri, akşam saatleri",
    "DAYPART:night": "gece, gecesi, geceleyin, gece saatleri",
    "DAYPART:daytime": "gündüz",
    "NEAR_DAYPART:0 night": "bugece, bu gecelik",
    "NEAR_DAYPART:0 evening": "buakşam",
    "NOON:12pm": "öğlen, öğle vakti, gün ortası",
    "NOON:12:30pm": "saat yarım",
    "NOON:midnight": "gece yarısı, geceyarısı",
    "MEAL:breakfast": "kahvaltı",
    "MEAL:lunch": "öğle yemeği, öğlen yemeği",
    "MEAL:dinner": "akşam yemeği",
    "UNKNOWN_TIME": "gün batımı, günbatımı, gün doğumu, gündoğumu, şafak, iftar, sahur, imsak, "
    "yatsı, dolunay, maaş günü, mesai başı, mesai başlangıcı, cuma namazı, öğle namazı, "
    "sabah namazı, ikindi namazı, akşam namazı, yatsı namazı, akşam ezanı, sabah ezanı",
    "OFF_WORK:1": "iş çıkışı, mesai çıkışı, iş ten sonra, mesai den sonra, mesai sonrası",
    "HOUR_SIGN": "saat",
    "DAY_SET:workweek": "hafta içi, haftaiçi",
    "DAY_SET:weekend": "hafta sonu, haftasonu",
    "DAY_SETS:weekend": "hafta sonları, haftasonları",
    "HOLIDAYS": "tatiller, resmi tatiller",
}

TIME_WORDS = {
    # It makes an hour a morning one, and otherwise names no part of the day that is built in.
    "SMALL_HOURS:am": "sabah a karşı",
    "NO_SINGLE_DATE": "sabah a karşı",
    "AMPM:am": "öö, ö.ö., am, a.m.",
    "AMPM:pm": "ös, ö.s., p.m.",
    "ISH": "gibi, civarı, civarında, civarına, sularında, suları, sıralarında",
    "NEARING": "doğru",
    "AFTER_THE_HOUR": "geçe, geçiyor, geçerek, geçeye",
    "BEFORE_THE_HOUR": "var, kala, kalaya",
    "HOUR_PART:15": "çeyrek saat",
    "DAYPARTS:morning": "sabahları",
    "DAYPARTS:midday": "öğlenleri, öğleleri",
    "DAYPARTS:afternoon": "öğle den sonraları",
    "DAYPARTS:evening": "akşamları",
    "DAYPARTS:night": "geceleri",
    "NOON:1:00": "saat bir de",
    "EVERY": "her",
    "ONE_TIME": "bir, bir kez, bir kere, bir defa",
    "TIMES": "kez, kere, defa, sefer",
    "LEFT_OUT": "hariç, dışında, haricinde",
    "ONLY": "sadece, yalnızca, yalnız",
    "BASED_ON": "bazında, bazlı",
    "BY_THE_UNIT:month": "aylar a göre, ay ay",
    "BY_THE_UNIT:week": "haftalar a göre, hafta hafta",
    "BY_THE_UNIT:day": "günler e göre, gün gün",
    "DAY_SETS:workweek": "hafta içi günler, hafta içleri, hafta içi günleri, hafta içi her gün, "
    "haftaiçi her gün, iş günleri",
    "FREQUENCY:hour 1": "saatlik, saat başı, her saat başı",
    "FREQUENCY:day 1": "günlük, hergün, günlük olarak",
    "FREQUENCY:day 2": "gün aşırı, günaşırı",
    "FREQUENCY:week 1": "haftalık, haftalık olarak",
    "FREQUENCY:month 1": "aylık, aylık olarak",
    "FREQUENCY:year 1": "yıllık, senelik, yıllık olarak",
}
