"""Arabic words for dates. Hamzas, "ة" and "ى" are folded, so one spelling serves for all."""

from tles.languages.ar.prefixes import definite, either
from tles.languages.spelling import forms

# For each unit: one, two, and several.
_UNITS = {
    "day": ("يوم", "يومين, يومان, يومي", "أيام"),
    "week": ("أسبوع, سيمانة", "أسبوعين, أسبوعان", "أسابيع"),
    "month": ("شهر", "شهرين, شهران", "أشهر, شهور"),
    "year": ("سنة, عام", "سنتين, سنتان, عامين, عامان", "سنوات, سنين, أعوام"),
    "century": ("قرن", "قرنين", "قرون"),
}
_CLOCK_UNITS = {
    "hour": ("ساعة", "ساعتين, ساعتان", "ساعات"),
    "minute": ("دقيقة", "دقيقتين, دقيقتان", "دقائق"),
    "second": ("ثانية", "ثانيتين, ثانيتان", "ثواني, ثوان"),
}
_COUNTED = {
    "UNIT:day": "يوما, نهار",
    "UNIT:week": "أسبوعا",
    "ONE_UNIT:day": "يوما",
    "ONE_UNIT:week": "أسبوعا",
    "ONE_UNIT:month": "شهرا",
    "ONE_UNIT:year": "عاما",
    "UNIT:month": "شهرا",
    "UNIT:year": "عاما",
}
UNIT_WORDS = (
    {f"UNIT:{unit}": either(one) for unit, (one, _, _) in _UNITS.items()}
    | {f"UNITS:{unit}": either(many) for unit, (_, _, many) in _UNITS.items()}
    | {f"CLOCK_UNIT:{unit}": f"{one}, {either(n)}" for unit, (one, _, n) in _CLOCK_UNITS.items()}
    | {f"ONE_UNIT:{unit}": one for unit, (one, _, _) in (_UNITS | _CLOCK_UNITS).items()}
    | {f"LONE_UNIT:{unit}": it[0] for unit, it in (_UNITS | _CLOCK_UNITS).items() if unit != "day"}
    | {f"DUAL:{unit}": either(two) for unit, (_, two, _) in (_UNITS | _CLOCK_UNITS).items()}
)
UNIT_WORDS |= {kind: f"{UNIT_WORDS[kind]}, {more}" for kind, more in _COUNTED.items()}

# Besides CLDR's: the Levant's and Iraq's, then the Maghreb's.
_MONTHS = {
    "january": "يناير, كانون الثاني, كانون ثاني, جانفي",
    "february": "فبراير, شباط, فيفري",
    "march": "مارس, آذار",
    "april": "أبريل, نيسان, أفريل",
    "may": "مايو, أيار, ماي",
    "june": "يونيو, يونيه, حزيران, جوان",
    "july": "يوليو, يوليه, تموز, جويلية, يوليوز",
    "august": "أغسطس, آب, أوت, غشت",
    "september": "سبتمبر, أيلول, شتنبر",
    "october": "أكتوبر, تشرين الأول, تشرين أول",
    "november": "نوفمبر, تشرين الثاني, تشرين ثاني, نونبر",
    "december": "ديسمبر, كانون الأول, كانون أول, دجنبر",
}
_WEEKDAYS = {
    "monday": "اثنين, اتنين, تنين",
    "tuesday": "ثلاثاء, ثلاثا, تلات, تلاتا, ثلوث",
    "wednesday": "أربعاء, أربعا, أربع, ربوع",
    "thursday": "خميس",
    "friday": "جمعة",
    "saturday": "سبت",
    "sunday": "أحد",
}

# These take prefixes.
DATE_WORDS = {
    **{f"MONTH:{month}": names for month, names in _MONTHS.items()},
    "FAINT": "مارس, آب, ماي, أوت, جوان, نيسان",
    **{
        f"WEEKDAY:{day}": f"{definite(names)}, لل{names.partition(',')[0]}"
        for day, names in _WEEKDAYS.items()
    },
    # Without its article, a weekday may be a number or "someone".
    **{f"BARE_WEEKDAY:{day}": names.partition(",")[0] for day, names in _WEEKDAYS.items()},
    "UNIT:business_day": "يوم عمل, يوم العمل, يوم دوام",
    "UNITS:business_day": "أيام عمل, أيام العمل",
    "DUAL:business_day": "يومي عمل, يومين عمل",
    "ONE_UNIT:business_day": "يوم عمل",
    "ONE_YEAR": _UNITS["year"][0],
    "TWO_YEARS": _UNITS["year"][1],
    "UNIT:workweek": "أسبوع العمل",
    "UNIT:weekend": "نهاية أسبوع, عطلة نهاية أسبوع, عطلة نهاية الأسبوع, نهاية الأسبوع, "
    "عطلة الأسبوع, إجازة نهاية الأسبوع, عطلة آخر الأسبوع, الويكند, ويكند, الويك اند",
    "UNITS:weekend": "عطلات نهاية الأسبوع, عطل نهاية الأسبوع",
    "PERIOD_WORD:weekend 0": "نهاية هذا الأسبوع, عطلة نهاية هذا الأسبوع, عطلة هذا الأسبوع",
    "WINDOW_WORD:-1 hour": "الساعة الماضية, الساعة الأخيرة",
    "WINDOW_WORD:1 hour": "الساعة القادمة, الساعة المقبلة",
    "WEEK_WORD:week 1": "أيام الأسبوع القادم, أيام الأسبوع المقبل, أيام الأسبوع الجاي",
    "WEEK_WORD:week -1": "أيام الأسبوع الماضي",
    "WEEK_WORD:week 0": "أيام الأسبوع الحالي, أيام الأسبوع الجاري",
    "UNIT:quarter": "ربع, الربع, ربع السنة",
    "UNITS:quarter": "أرباع",
    "UNIT:half": "نصف, النصف, نص",
    # Alone, "العقد" is the contract.
    "PERIOD_WORD:decade -1": "العقد الماضي, العقد الأخير",
    "PERIOD_WORD:decade 0": "هذا العقد, العقد الحالي",
    "PERIOD_WORD:decade 1": "العقد القادم, العقد المقبل",
    "UNITS:decade": "عقود",
    "DUAL:decade": "عقدين",
    "NIGHTS": "ليلة, ليال, ليالي",
    "PERIOD": "الفترة, فترة",
    "DAY_NOUN": "يوم, نهار",
    "MONTH_NOUN": "شهر",
    "DAYS_NOUN": "أيام",
    "TWO_DAYS": "يومي",
    "DATE_NOUN": "تاريخ, الموافق",
    "YEAR_NOUN": either("سنة, عام"),
    "YEAR_SIGN": "م, ميلادي, ميلادية",
    "SEASON:spring": either("ربيع"),
    "SEASON:summer": either("صيف"),
    "SEASON:autumn": either("خريف"),
    "SEASON:winter": either("شتاء"),
    "SEASON_WORD": "فصل, موسم, الموسم",
    "BASIS:fiscal": either("مالي, مالية"),
    "BASIS:calendar": "الميلادي, الميلادية, التقويمية",
    "COMPLETE": either("كامل, كاملة"),
    "ERA:BC": "قبل الميلاد, ق.م, ق م",
    "ERA:AD": "بعد الميلاد, للميلاد",
    "NEAR_DAY:0": "اليوم, لليوم, هذا اليوم, النهاردة, النهارده, انهاردة, النهاردا, هاليوم, اليوما",
    "NEAR_DAY:1": "باچر, غدا, الغد, غد, لغد, للغد, بالغد, بكرة, بكرا, باكر, باجر, بكره, غدوة, غدوا",
    "NEAR_DAY:2": "ورا باجر, ورا باچر, بعد باچر, عقب باچر, بعد غدوة, بعد غد, بعد الغد, بعد غدا, "
    "بعد بكرة, بعد بكرا, بعد باجر, عقب باجر",
    "NEAR_DAY:-1": "أمس, الأمس, للأمس, البارحة, البارح, امبارح, مبارح, امبارحة",
    "NEAR_DAY:-2": "أول أمس, أول من أمس, أمس الأول, قبل أمس, قبل الأمس, أول امبارح, أول مبارح, "
    "أول البارحة, قبل البارحة",
    "NOW": "هسه, هسع, توا, الحينه, الآن, حالا, حاليا, دلوقتي, هلأ, هلق, الحين, هسا, دابا, "
    "هذه اللحظة, الوقت الحالي",
    "DAYS_AWAY:1": "اليوم التالي, اليوم القادم, اليوم المقبل, اليوم الموالي, غداة",
    "DAYS_AWAY:-1": "اليوم السابق, اليوم الماضي, اليوم المنصرم, اليوم الفائت",
    "EVE": "عشية, وقفة",
    # Directions, most of which follow their noun
    "THIS:0": "هذا, هذه, هذي, هاد, هال, ها",
    "THIS_AFTER:0": "ده, دي, دا, هذا, هاد",
    "THAT": "ذلك, تلك",
    "CURRENT:0": forms("الحالي, الجاري", "/ة/ين"),
    "NEXT:1": forms("القادم, المقبل, التالي, الجاي, الآتي", "/ة/ين/تين")
    + ", الياي, اللي جاي, اللي جاية, الموالي",
    "ENSUING": "التالي, التالية, الموالي",
    "LAST:-1": forms("الماضي, الفائت, المنصرم, السابق", "/ة/ين/تين")
    + ", اللي فات, اللي فاتت, اللي فاتو, اللي فاتوا, اللي راح, المنقضي",
    "PREVIOUS": "السابق, السابقة",
    "TWO_AWAY:1": "بعد القادم, بعد المقبل, بعد القادمة, بعد المقبلة, بعد الجاي",
    "TWO_AWAY:-1": "قبل الماضي, قبل الماضية, قبل الفائت",
    "FINAL": "آخر, " + forms("الأخير", "/ة/ين/تين"),
    "ROLLING:-1": "آخر, " + forms("الأخير", "/ة/ين/تين"),
    "SAME": "نفس, مثل هذا, ذات",
    "SAME_AFTER": "نفسه, نفسها, ذاته, ذاتها",
    "FEW": "القليلة",
    "WHOLE": "طوال, طول",
    "WHOLE_DAY": "طوال اليوم, طول اليوم",
    "PRESENT_ADJECTIVE": "الحالي, الحالية",
    "NEAREST": "أقرب",
    "START:start": "بداية, مطلع, أول, غرة",
    "END:end": "نهاية, آخر, ختام, متم",
    "EARLY:early": "أوائل, بدايات",
    "MID:mid": "منتصف, أواسط, وسط",
    "LATE:late": "أواخر, نهايات",
    "REST": "بقية, باقي, ما تبقى, المتبقي",
    "CLOSE": "نهاية الدوام, نهاية اليوم, نهاية يوم العمل",
    # Prepositions
    "AGO_FIRST": "قبل, منذ, مذ",
    "AGO": "مضت, مضى, خلت, فات, فاتت, فاتوا",
    "INTO": "بعد, كمان, عقب",
    "HENCE": "من الآن, من دلوقتي",
    "BEFORE:-1": "قبل, ما قبل, قبيل, الذي يسبق, التي تسبق",
    "AFTER:1": "بعد, ما بعد, عقب, الذي يلي, التي تلي",
    "EARLIER": "قبلها, قبل ذلك",
    "LATER": "بعدها, بعد ذلك, لاحقا",
    "WITHIN": "خلال, في غضون, غضون, في خلال, في ظرف",
    "SINCE": "منذ, مذ",
    "UNTIL:until": "حتى, لغاية, إلى غاية, لحد, إلى حد",
    "BY": "بحلول, حلول",
    "STARTING:from": "ابتداء من, اعتبارا من, بدءا من, بدءا ب, بداية من, انطلاقا من",
    "ON_OR_BEFORE:until": "في موعد أقصاه, موعد أقصاه",
    "ONWARDS:from": "فصاعدا, وما بعده, وما بعدها, وطالع",
    "SO_FAR": "حتى الآن, إلى الآن, حتى تاريخه, لحد الآن",
    "BETWEEN": "بين, ما بين",
    "FROM": "من",
    "OF": "من",
    "IN": "في, خلال, أثناء, طوال",
    "ON": "في",
    "IN_A_WHILE": "في",
    "TO": "إلى",
    "FOR": "لمدة, مدة, مدته, مدتها, على مدى, على مدار",
    "ABOUT": "حوالي, نحو, قرابة, تمام, حدود, مرور",
    "MORE_THAN": "أكثر من",
    "LESS_THAN": "أقل من",
    "OLDER_THAN": "أقدم من",
    "NEWER_THAN": "أحدث من",
    "PLUS:1": "زائد",
    "MINUS:-1": "ناقص",
    "NUDGE:1": "أجله, أجلها, أخره, أخرها",
    "NUDGE:-1": "قدمه, قدمها",
    "WITHOUT_TODAY:0": "باستثناء اليوم",
    "WITH_TODAY:1": "بما فيها اليوم, بما في ذلك اليوم",
    # Questions
    "TIME_WORD": "الوقت, وقت, توقيت, الموعد",
    "HOW_MANY": "كم, كام, كم عدد, عدد",
    "HOW_LONG": "كم باقي, كم بقي, كم تبقى, كم من الوقت",
    "IS_IT": "باقي, بقي, تبقى, متبقي, مر, مضى, يصادف, يوافق, هو",
    "WHAT_TIME": "كم الساعة, الساعة كم, الساعة كام",
    "WHAT_FIELD:weekday": "أي يوم, أي يوم من الأسبوع",
    "ZONE:UTC": "توقيت غرينتش, توقيت جرينتش, التوقيت العالمي",
    "ZONE:Asia/Riyadh": "توقيت مكة, توقيت مكة المكرمة, توقيت السعودية, توقيت الرياض",
    "ZONE:Africa/Cairo": "توقيت القاهرة, توقيت مصر",
    "ZONE:Asia/Dubai": "توقيت دبي, توقيت الإمارات, توقيت أبوظبي",
    "ZONE:Asia/Qatar": "توقيت الدوحة",
    "ZONE:Asia/Beirut": "توقيت بيروت",
    "ZONE:Asia/Baghdad": "توقيت بغداد",
    "ZONE:Europe/London": "توقيت لندن",
    "UNKNOWN_ZONE": "توقيت",
    # Feasts
    "HOLIDAY:new_year": "رأس السنة, عيد رأس السنة, رأس العام",
    "HOLIDAY:new_years_eve": "ليلة رأس السنة",
    "HOLIDAY:christmas": "عيد الميلاد المجيد, عيد الميلاد, الكريسماس, كريسماس, الكريسمس",
    "HOLIDAY:christmas_eve": "ليلة عيد الميلاد, ليلة الميلاد",
    "HOLIDAY:easter": "عيد الفصح, عيد القيامة",
    "HOLIDAY:good_friday": "الجمعة العظيمة",
    "HOLIDAY:black_friday": "الجمعة السوداء, الجمعة البيضاء",
    "HOLIDAY:ramadan": "رمضان, شهر رمضان, رمضان المبارك, شهر رمضان المبارك",
    "HOLIDAY:eid_al_fitr": "عيد الفطر, عيد الفطر المبارك, عيد الفطر السعيد, العيد الصغير",
    "HOLIDAY:eid_al_adha": "عيد الأضحى المبارك, عيد الأضحى, العيد الكبير",
    "LONG_FEAST:eid_al_fitr": "عيد الفطر, عيد الفطر المبارك",
    "LONG_FEAST:eid_al_adha": "عيد الأضحى, عيد الأضحى المبارك",
    "HOLIDAY:arafah": "يوم عرفة, وقفة عرفات, وقفة عرفة",
    "HOLIDAY:ashura": "عاشوراء",
    "HOLIDAY:mawlid": "المولد النبوي, عيد المولد النبوي",
    "HOLIDAY:may_day": "يوم العمال, عيد العمال",
    "HOLIDAY:halloween": "الهالوين, عيد الهالوين",
    "FIXED_FEAST:june 21": "عيد الأب, يوم الأب",
    "HOLIDAY:independence_day": "يوم الاستقلال",
    "HOLIDAY:nowruz": "النوروز, عيد النوروز",
    # The Hijri calendar is not built in, so its dates are refused.
    "HIJRI": "ه, هجري, هجرية, الهجري, الهجرية, للهجرة",
    "HIJRI_MONTH": "محرم, صفر, رجب, شعبان, رمضان, شهر رمضان, رمضان المبارك, شهر رمضان المبارك",
    "NO_SINGLE_DATE": "ربيع الأول, ربيع الثاني, ربيع الآخر, جمادى, شوال, ذو القعدة, "
    "ذي القعدة, ذو الحجة, ذي الحجة, ليلة القدر, العيد",
}

# The prefixes themselves, and words that take none.
SMALL_WORDS = {
    "AND": "و",
    "OR": "أو, ولا",
    "THE": "ال, ف",
    "IN": "ب",
    "ON": "ب",
    "TIME_COLON": ":",
    "WITH": "ب",
    "FOR": "ل, لل",
    "TOWARDS": "ل, لل, على",
    "OLD": "من العمر, من عمره, من عمرها",
}
