"""Russian words for days, periods and the ways to count from them."""

from tles.languages.ru.numbers import DAYS, DECADES, HUNDREDS, NO_DAYS, hard, hushing, soft
from tles.languages.slavic import ROMAN_NUMERALS
from tles.languages.spelling import by_value, day_numerals, forms

_HARD_NOUN = "/а/у/ом/е"
_SOFT_NOUN = "ь/я/ю/ем/е"
_FEMININE = "а/ы/у/е/ой"
_PLURAL = "и/ов/ам/ами/ах"
_WORKING_DAY = "{0}ий день, {0}его дня, {0}ему дню, {0}ем дне"
_WORKING_DAYS = "{0}их дня, {0}их дней, {0}ие дни, {0}им дням, {0}ими днями, {0}их днях"
_QUARTER = "квартал, квартале, кварталу, кварталом"
_HALF_YEAR = "полугодие, полугодии, полугодию, полугодием"

DATE_WORDS = {
    # Small words
    "IN": "в, во, во время",
    "ON": "в, во, на",
    "AT": "в, во",
    "AND": "и, а также",
    "OR": "или, либо",
    "FOR": "на, сроком на",
    "BY": "к, ко",
    "FROM": "с, со, от, начиная с, начиная со, считая с, считая со, считая от, отсчитывая от, "
    "с момента, со дня",
    "STARTING:from": "с, со, начиная с, начиная со, со дня",
    "COUNTED_FROM": "считая с, считая со, считая от, отсчитывая от",
    "TO": "по",
    "THROUGH:until": "по",
    "UNTIL:until": "до, вплоть до",
    "UP_TO:-1": "до",
    "LEAD": "за",
    "OVER": "за",
    "BETWEEN": "между",
    "INTO": "через, чрз",
    "WITHIN": "в течение, в течении, в пределах, на протяжении",
    "ABOUT": "около, в районе, примерно, приблизительно, ровно, где-то, почти, ещё, эдак",
    "THAT": "тот, та, то, ту, того, той, том, тому, те, тех",
    "SAME": forms(
        "тот, та, то, ту, того, той, том, тем, тому, те, этот, эта, это, эту, этого, этом", " же"
    )
    + f", то же самое, тот же самый, {hard('аналогичн')}, {hushing('соответствующ')}",
    # Numbers
    "SUFFIX": "го, ого, его, е, ое, ье, й, ый, ий, ой, я, ая, ю, ую, м, ом, ем, му, ому",
    "COUNT_SUFFIX": "х, ух, ех, ти, ми, и",
    "DECADE_SUFFIX": "х, ых",
    "DATE_NOUN": "число, числа, числу, числом, числам",
    "DAY_NUMERAL": day_numerals({}),
    "NO_DAY": NO_DAYS,
    "THOUSAND": "тысяча, тысячи, тысяч, тысячу",
    "COUPLE:2": "пара, пару, пары, парочку",
    "VAGUE": "много, сколько-то",
    "VAGUE:3": "несколько, нескольких, несколькими",
    "AND_A_HALF:0": "пол, полу",
    "AND_A_HALF:1": "полтора, полторы, полутора",
    "PLUS_A_HALF": "с половиной",
    "PENULTIMATE:-2": soft("предпоследн"),
    **by_value("HUNDREDS", HUNDREDS),
    **by_value("DECADE", DECADES),
    **by_value("DAY_NAME", DAYS),
    **by_value("ROMAN", ROMAN_NUMERALS),
    # Units. A genitive such as "дня" also follows 2, 3 and 4.
    "UNIT:day": "день, дня, дню, дне, сутки, календарный день, календарного дня",
    "UNITS:day": "дни, дней, дням, днями, днях, дн, дн., суток, суткам, сутками, "
    "календарных дня, календарных дней",
    "UNIT:business_day": f"{_WORKING_DAY.format('рабоч')}, будний день, банковский день, "
    "торговый день",
    "UNITS:business_day": f"{_WORKING_DAYS.format('рабоч')}, {_WORKING_DAYS.format('банковск')}, "
    "раб. дня, раб. дней, будних дня, будних дней, торговых дня, торговых дней",
    "UNIT:week": f"{forms('недел', 'я/и/ю/е/ей')}, недельку, нед, нед.",
    "UNITS:week": forms("недел", "ь/ям/ями/ях"),
    "UNIT:workweek": "рабочая неделя, рабочей недели, рабочей неделе, рабочую неделю",
    "UNIT:weekend": f"{forms('выходн', 'ые/ых/ым/ыми')}, выходные дни, выхи, выхах, "
    + forms("уикенд, уик-энд, уикэнд", _HARD_NOUN),
    "UNIT:month": f"{forms('месяц', '/а/у/ем/е')}, мес, мес.",
    "UNITS:month": forms("месяц", "ы/ев/ам/ами/ах"),
    "UNIT:quarter": f"{_QUARTER}, квартала",
    "UNITS:quarter": forms("квартал", "ы/ов/ам/ами/ах"),
    "ONE_PART:quarter": f"{_QUARTER}, кв, кв.",
    "UNIT:half": forms("половин", _FEMININE),
    "HALF_YEAR:half": f"{_HALF_YEAR}, полугодия",
    "ONE_PART:half": _HALF_YEAR,
    "UNIT:year": "год, года, году, годом, годик",
    "UNITS:year": "лет, годы, годов, годам, годами, годах, гг, гг.",
    "YEAR_SIGN": "год, года, году, годом",
    "IN_THE_YEAR": "году",
    "YEAR_LETTER": "г, г.",
    "UNIT:decade": forms("десятилети", "е/я/ю/ем/и"),
    "UNITS:decade": "десятилетий",
    "UNIT:century": f"{forms('век', _HARD_NOUN)}, {forms('столети', 'е/я/ю/ем/и')}",
    "UNITS:century": "веков, столетий",
    "NIGHTS": "ночь, ночи, ночей",
    "PERIOD": f"{forms('период', _HARD_NOUN)}, промежуток",
    "BASIS:fiscal": hard("финансов, фискальн"),
    "BASIS:calendar": hard("календарн"),
    "COMPLETE": hard("полн, цел, завершённ, закрыт"),
    "SEASON:spring": forms("весн", _FEMININE),
    "SEASON:summer": forms("лет", "о/а/у/ом/е"),
    "SEASON:autumn": "осень, осени, осенью",
    "SEASON:winter": forms("зим", _FEMININE),
    "IN_SEASON:spring": "весной",
    "IN_SEASON:summer": "летом",
    "IN_SEASON:autumn": "осенью",
    "IN_SEASON:winter": "зимой",
    "SEASON_WORD": forms("сезон", _HARD_NOUN),
    "ERA:BC": "до н. э., до н. э, до нашей эры",
    "ERA:AD": "н. э., н. э, нашей эры",
    # Months and weekdays. "Марта" is also a name, and "среда" an environment.
    "FAINT": "марта, марте, марту, среда, среды, среду, среде, средой",
    "MONTH:january": forms("январ", _SOFT_NOUN),
    "MONTH:february": forms("феврал", _SOFT_NOUN),
    "MONTH:march": forms("март", _HARD_NOUN),
    "MONTH:april": forms("апрел", _SOFT_NOUN),
    "MONTH:may": "май, мая, маю, маем, мае",
    "MONTH:june": forms("июн", _SOFT_NOUN),
    "MONTH:july": forms("июл", _SOFT_NOUN),
    "MONTH:august": forms("август", _HARD_NOUN),
    "MONTH:september": forms("сентябр", _SOFT_NOUN),
    "MONTH:october": forms("октябр", _SOFT_NOUN),
    "MONTH:november": forms("ноябр", _SOFT_NOUN),
    "MONTH:december": forms("декабр", _SOFT_NOUN),
    "SHORT_MONTH:february": "фев",
    "SHORT_MONTH:september": "сен",
    "SHORT_MONTH:november": "ноя",
    "WEEKDAY:monday": forms("понедельник", _HARD_NOUN),
    "WEEKDAY:tuesday": forms("вторник", _HARD_NOUN),
    "WEEKDAY:wednesday": forms("сред", _FEMININE),
    "WEEKDAY:thursday": forms("четверг", _HARD_NOUN),
    "WEEKDAY:friday": forms("пятниц", "а/ы/у/е/ей"),
    "WEEKDAY:saturday": forms("суббот", _FEMININE),
    "WEEKDAY:sunday": forms("воскресень", "е/я/ю/ем"),
    "FAINT_WEEKDAY:sunday": "воскресение",
    "SHORT_WEEKDAY:monday": "пон, пнд",
    "SHORT_WEEKDAY:tuesday": "втор, втр",
    "SHORT_WEEKDAY:thursday": "чет, чтв, четв",
    "SHORT_WEEKDAY:friday": "птн, пятн",
    "SHORT_WEEKDAY:saturday": "суб, сбт",
    "SHORT_WEEKDAY:sunday": "вск, воскр",
    "WEEKDAYS:monday": forms("понедельник", _PLURAL),
    "WEEKDAYS:tuesday": forms("вторник", _PLURAL),
    "WEEKDAYS:wednesday": "средам",
    "WEEKDAYS:thursday": forms("четверг", _PLURAL),
    "WEEKDAYS:friday": forms("пятниц", "/ам/ами/ах"),
    "WEEKDAYS:saturday": forms("суббот", "/ам/ами/ах"),
    "WEEKDAYS:sunday": "воскресений, воскресеньям, воскресеньями, воскресеньях",
    # Near days
    "NEAR_DAY:0": f"сегодня, сёдня, седня, сегодн, {soft('сегодняшн')}",
    "NEAR_DAY:1": f"завтра, завтро, завтр, {soft('завтрашн')}",
    "NEAR_DAY:2": f"послезавтра, {soft('послезавтрашн')}",
    "NEAR_DAY:3": "послепослезавтра",
    "NEAR_DAY:-1": f"вчера, {soft('вчерашн')}",
    "NEAR_DAY:-2": f"позавчера, {soft('позавчерашн')}",
    "NEAR_DAY:-3": "позапозавчера",
    "DAYS_AWAY:1": "назавтра, днём позже, днём позднее",
    "DAYS_AWAY:-1": "накануне, днём раньше, днём ранее",
    "EVE": "канун, кануна, кануне",
    "NOW": "сейчас, щас, прямо сейчас, в данный момент",
    "PRESENT": "настоящее время, настоящего времени, настоящий момент, настоящего момента",
    "NO_SINGLE_DATE": "на днях, на неделе, после праздников, на майских, на майские, "
    "майские праздники, майских праздников, новогодние праздники, новогодних праздников, "
    "новогодних праздниках, новогодние каникулы",
    # Directions
    "THIS:0": "этот, эта, это, эту, этого, этой, этому, этом, этим, эти, этих",
    "CURRENT:0": f"{hushing('текущ')}, {soft('нынешн')}",
    "NEXT:1": f"{hushing('следующ, будущ, последующ, следущ')}, след, след.",
    "ENSUING": hushing("последующ"),
    "COMING:coming": hushing("ближайш, предстоящ, наступающ, грядущ"),
    "NEAREST": hushing("ближайш"),
    "LAST:-1": f"{hard('прошл')}, {hushing('предыдущ, минувш, прошедш, истекш, предшествующ')}",
    "STEP:1": "следующие, следующих, последующие, последующих",
    "STEP:-1": "предыдущие, предыдущих",
    "PREVIOUS": hushing("предыдущ, предшествующ"),
    "PAST:past": soft("последн"),
    "FINAL": soft("последн"),
    "PLURAL": forms("последн, ближайш, следующ, предыдущ, прошедш", "ие/их"),
    "TWO_AWAY:-1": hard("позапрошл"),
    "AGO": "назад, тому назад",
    "HENCE": "вперёд",
    "LATER": "позже, позднее, спустя, попозже",
    "LATER_FIRST": "спустя, по истечении, по прошествии",
    "EARLIER": "раньше, ранее, пораньше",
    "BEFORE:-1": "перед, раньше, ранее, раньше чем",
    "AFTER:1": "после, спустя, позже, позднее, позже чем, сразу после, по истечении, по прошествии",
    "MORE_THAN": "более, больше, более чем, больше чем, свыше",
    "LESS_THAN": "менее, меньше, менее чем, меньше чем",
    "OLDER_THAN": "старее, старее чем",
    "NEWER_THAN": "новее, свежее",
    "HALFWAY": "посередине, посредине, на полпути",
    "NUDGE:1": "перенеси, перенесите, отложи, отложите, отодвинь, отодвиньте",
    "NUDGE:0": "сдвинь, сдвиньте, передвинь, передвиньте",
    "NUDGE_SIDE:1": "вперёд, позже, позднее, попозже",
    "NUDGE_SIDE:-1": "назад, раньше, пораньше",
    "PLUS:1": "плюс",
    "MINUS:-1": "минус",
    "ENDING": "заканчивая",
    "AS_OF": "по состоянию на",
    "ON_OR_AFTER:from": "не раньше, не ранее, не раньше чем, не ранее чем",
    "ON_OR_BEFORE:until": "не позже, не позднее, не позже чем, не позднее чем",
    "ONWARDS:from": "и далее, и позже, или позже, и позднее, или позднее",
    "OR_EARLIER:until": "и ранее, и раньше, или раньше, или ранее",
    "START:start": "начало, начала, началу, началом",
    "END:end": "конец, конца, концу, концом",
    "IN_EDGE:start": "начале",
    "IN_EDGE:end": "конце",
    "EARLY:early": "начале, первых числах, первые числа, первая декада, первой декаде, "
    f"первую декаду, первой декады, рано, {soft('ранн')}",
    "MID:mid": f"{forms('середин', _FEMININE)}, вторая декада, второй декаде, вторую декаду, "
    "второй декады",
    "LATE:late": "конце, последних числах, последние числа, третья декада, третьей декаде, "
    f"третью декаду, третьей декады, поздно, {soft('поздн')}",
    "REST": "остаток, остатка, оставшаяся часть, оставшуюся часть, оставшиеся дни",
    "WEEK_OF": "на неделе с, на неделе со",
    "SO_FAR": "по сей день, до сих пор, по настоящее время, нарастающим итогом",
    "YEAR_WORD:year 0": "с. г., т. г., сего года",
    "CLOSE": "конца дня, концу дня, конце дня, конца рабочего дня, концу рабочего дня, "
    "конце рабочего дня, в течение дня",
    "WITHOUT_TODAY:0": "не считая сегодня, не считая сегодняшнего, не считая сегодняшнего дня, "
    "не включая сегодня, без учёта сегодняшнего дня",
    "WITH_TODAY:1": "включая сегодня, включая сегодняшний, включая сегодняшний день, "
    "считая сегодня",
    "WITHOUT_THIS": "не считая текущего, не считая текущей, без текущего, без текущей, "
    "без учёта текущего, без учёта текущей",
    # Questions
    "IS_IT": "будет, был, была, было, осталось, остаётся, прошло, приходится, выпадает, выпал",
    "HOW_MANY": "сколько",
    "HOW_LONG": "сколько времени, как долго",
    "WHAT_DAY": "какой день",
    "WHAT_FIELD:weekday": "какой день недели, каким днём недели",
    "WHAT_FIELD:iso_week": "какая неделя, какой номер недели",
    "WHAT_FIELD:quarter": "какой квартал",
    # Holidays
    "HOLIDAY:new_year": "новый год, нового года, новому году, нг",
    "HOLIDAY:new_years_eve": "канун нового года, накануне нового года, новогодняя ночь, "
    "новогоднюю ночь, новогодней ночи",
    "HOLIDAY:orthodox_christmas": f"{forms('рождеств', 'о/а/у/ом/е')}, рождества христова, "
    "православного рождества",
    "HOLIDAY:christmas": "католическое рождество, католического рождества, "
    "католическому рождеству, католическим рождеством",
    "HOLIDAY:orthodox_easter": f"{forms('пасх', 'а/и/у/е/ой')}, православная пасха, "
    "православную пасху, православной пасхи",
    "HOLIDAY:easter": "католическая пасха, католическую пасху, католической пасхи, "
    "католической пасхе",
    "HOLIDAY:orthodox_good_friday": "страстная пятница, страстную пятницу, страстной пятницы, "
    "великая пятница, великую пятницу",
    "HOLIDAY:orthodox_pentecost": forms("троиц", "а/ы/у/е/ей"),
    "HOLIDAY:maslenitsa": forms("маслениц", "а/ы/у/е/ей"),
    "HOLIDAY:great_lent": "великий пост, великого поста, великому посту, великим постом",
    "HOLIDAY:ramadan": forms("рамадан", _HARD_NOUN),
    "HOLIDAY:hanukkah": forms("ханук", "а/и/у/е/ой"),
    "HOLIDAY:passover": forms("песах", _HARD_NOUN),
    "HOLIDAY:nowruz": forms("навруз", _HARD_NOUN),
    "HOLIDAY:halloween": forms("хэллоуин, хеллоуин", _HARD_NOUN),
    "HOLIDAY:may_day": "первомай, первомая, первомаю",
    "HOLIDAY:black_friday": "чёрная пятница, чёрную пятницу, чёрной пятницы, чёрной пятнице",
    "HOLIDAY:lunar_new_year": "китайский новый год, китайского нового года",
    **{
        feast: forms("день, дня, дню, днём", f" {name}")
        for feast, name in {
            "HOLIDAY:victory_day (RU)": "победы",
            "HOLIDAY:russia_day": "россии",
            "HOLIDAY:valentines_day": "святого валентина",
            "HOLIDAY:thanksgiving": "благодарения",
            "HOLIDAY:april_fools_day": "смеха",
            "FIXED_FEAST:february 23": "защитника отечества",
            "FIXED_FEAST:april 12": "космонавтики",
            "FIXED_FEAST:september 1": "знаний",
            "FIXED_FEAST:november 4": "народного единства",
        }.items()
    },
    "FIXED_FEAST:january 6": forms("сочельник", _HARD_NOUN),
    "FIXED_FEAST:january 14": "старый новый год, старого нового года",
    "FIXED_FEAST:january 25": "татьянин день",
    "UNKNOWN_FEAST": "вербное воскресенье, прощёное воскресенье, чистый четверг, "
    "чистый понедельник, великая суббота, великую субботу, родительская суббота, "
    "родительскую субботу, страстная неделя, страстной неделе, бабье лето, день учителя, "
    "день матери",
}
