"""Arabic for least and greatest distances, margins, and what makes a date another one."""

from tles.languages.ar.prefixes import either
from tles.languages.kinds import Weight
from tles.languages.spelling import forms

BOUND_KINDS: dict[str, Weight] = {
    # "غير شامل"; "اللي بعده"; "دراسية", which makes a unit one whose dates are not built in.
    **dict.fromkeys(
        ("EXCLUSIVE", "ONE_AFTER", "OTHER_BASIS", "THIS_MONTH", "THE_TWO_YEARS"), "inner"
    ),
    # "وقت لاحق من", "وقت سابق من"; "الأولين".
    **dict.fromkeys(("LATER_IN", "EARLIER_IN", "FIRST_TWO"), "inner"),
    # "الفصل الدراسي"; "عطلة"; "العشر الأواخر".
    **dict.fromkeys(("OTHER_UNIT", "DAYS_OFF", "TEN_DAYS"), "core"),
}

_NO_LESS = forms("ما لا يقل, لا يقل, لا تقل", " عن")
_NO_MORE = forms("ما لا يزيد, لا يزيد, لا تزيد", " عن/ على")
_NOT_PAST = "لا يتجاوز, لا تتجاوز, لا يتعدى, لا تتعدى"

# These take prefixes.
BOUND_WORDS = {
    "AT_LEAST": f"على الأقل, عالأقل, كحد أدنى, بحد أدنى, {_NO_LESS}, ليس أقل من",
    "AT_MOST": f"على الأكثر, بالكثير, بالكتير, كحد أقصى, بحد أقصى, {_NO_MORE}, {_NOT_PAST}, "
    "ليس أكثر من",
    "OR_MORE": "أو أكثر, أو أكتر, فأكثر, أو يزيد",
    "OR_LESS": "أو أقل, فأقل",
    "MORE_THAN": "أكتر من, ما يزيد عن, ما يزيد على",
    "NEWER_THAN": "ليس أقدم من, ليست أقدم من",
    "OLDER_THAN": "ليس أحدث من, ليست أحدث من",
    "ON_OR_AFTER:from": "ليس قبل, مش قبل, مو قبل, في أو بعد",
    "ON_OR_BEFORE:until": f"ليس بعد, مش بعد, مو بعد, في أو قبل, {_NOT_PAST}",
    "ONWARDS:from": "على أقرب تقدير, كأقرب تقدير, أو بعده, أو بعد ذلك",
    "OR_EARLIER:until": "أو قبله, أو قبل ذلك, وما قبله, وما قبلها",
    "GIVE_OR_TAKE": "زائد أو ناقص, زائد ناقص",
    "EITHER_SIDE": "قبل أو بعد, قبل و بعد",
    "YET": "لكن, بس",
    "ANNIVERSARY": either("ذكرى") + ", الذكرى السنوية",
    "EXCLUSIVE": "غير شامل, غير شاملة, غير مشمول",
    "ONE_AFTER": forms("الذي, التي, اللي", " بعده/ بعدها") + ", الذي يليه, التي تليها",
    "TWO_AWAY:1": "اللي بعد الجاي, اللي بعد الجاية, الذي بعد القادم, اللي بعد القادم",
    "TWO_AWAY:-1": "اللي قبل اللي فات, اللي قبل اللي فاتت, قبل اللي فات, اللي قبل الماضي",
    "OTHER_BASIS": either("دراسي, دراسية, ضريبي, ضريبية, أكاديمي, أكاديمية, جامعي, جامعية"),
    "OTHER_UNIT": "الفصل الدراسي, فصل دراسي, الترم, ساعات عمل, ساعة عمل, السبرنت",
    "DAYS_OFF": "عطلة, إجازة",
    "TEN_DAYS": "العشر الأواخر, العشر الأوائل, العشر الأول, العشر الأخيرة",
    "THIS_MONTH": "الجاري",
    "LATER_IN": "وقت لاحق من, وقت لاحق",
    "EARLIER_IN": "وقت سابق من, وقت سابق",
    "FIRST_TWO:1": "الأولين, الأولان, الأوليين",
    "THE_TWO_YEARS": "عامي, سنتي, العامين",
    "EARLY:early": "وقت مبكر من, الثلث الأول من, الأيام الأولى من",
    "MID:mid": "الثلث الثاني من",
    "LATE:late": "وقت متأخر من, الثلث الأخير من, الأيام الأخيرة من",
    "DAYS_AWAY:1": "اليوم اللي بعده, اليوم الذي يليه, اليوم الذي بعده",
    "DAYS_AWAY:-1": "اليوم اللي قبله, اليوم الذي قبله",
    "NO_SINGLE_DATE": "العطلة الصيفية, الإجازة الصيفية, عطلة الصيف, إجازة الصيف, عطلة الربيع, "
    "إجازة الربيع, عطلة الشتاء, إجازة نصف العام, إجازة نصف السنة",
}

_ANCHOR = "anchor:point|now|any_year|any_month"
_FROM_IT = f"OF|TOWARDS {_ANCHOR}"
_SIDE = "sign:BEFORE|AFTER"
_PERIOD = "unit:WEEK_UNIT|MONTH_UNIT|QUARTER_UNIT|YEAR_UNIT"
_SCOPE = "_ scope:period|any_month|any_year|bare_unit"
_OTHER = "OTHER_UNIT|other_unit"
_YEARS = "YEAR|YEARS|FISCAL_YEARS|yearlike"

BOUND_ORDERS = {
    "hours_less_a_part": ["<!NUM hours:AN_HOUR SHORT_OF minutes:PART_OF_AN_HOUR"],
    "so_far_from": [
        f"{_SIDE} amount:amount least:AT_LEAST {_FROM_IT}",
        f"{_SIDE} least:AT_LEAST amount:amount {_FROM_IT}",
        f"{_SIDE} amount:amount {_FROM_IT} least:AT_LEAST",
        f"{_SIDE} {_ANCHOR} WITH amount:amount least:AT_LEAST|OR_MORE",
        f"{_SIDE} {_ANCHOR} WITH least:AT_LEAST amount:amount",
        f"{_SIDE} MORE_THAN amount:amount {_FROM_IT}",
        f"{_SIDE} {_ANCHOR} WITH MORE_THAN amount:amount",
    ],
    "so_near_to": [
        f"{_SIDE} amount:amount AT_MOST {_FROM_IT}",
        f"{_SIDE} AT_MOST|LESS_THAN amount:amount {_FROM_IT}",
        f"{_SIDE} amount:amount {_FROM_IT} AT_MOST",
        f"{_SIDE} {_ANCHOR} WITH amount:amount AT_MOST|OR_LESS",
        f"{_SIDE} {_ANCHOR} WITH AT_MOST|LESS_THAN amount:amount",
    ],
    "counted_from_an_event": [
        f"{_SIDE} amount:amount AT_LEAST|AT_MOST OF|TOWARDS",
        f"{_SIDE} AT_LEAST|AT_MOST|MORE_THAN|LESS_THAN amount:amount OF|TOWARDS >!STOP|EDGE",
    ],
    "within": [
        "WITHIN FOR|PERIOD? AT_MOST|LESS_THAN amount:amount >!OF",
        f"WITHIN FOR|PERIOD? AT_MOST amount:amount OF DATE_NOUN? {_ANCHOR}",
    ],
    "part_of_an_event": ["WITHIN FOR|PERIOD? AT_MOST amount OF"],
    "with_a_margin": [
        "EITHER_SIDE x:point|time WITH amount:amount",
        "EITHER_SIDE amount:amount OF x:point|time",
    ],
    "hours_between": ["AFTER first:clock COMMA? AND? YET? BEFORE last:any_clock"],
    "hours_with_no_cue": ["FROM first:any_clock TOWARDS last:any_clock >EDGE|DOT|COMMA"],
    "anniversary": ["ANNIVERSARY n:ORD|HOUR_NAME TOWARDS x:full_date"],
    "this_one_and_the_next": [
        "THIS? name:weekday THIS_AFTER? either:OR ONE_AFTER",
        "THIS? name:weekday THIS_AFTER? AND ONE_AFTER",
        "THIS name:weekday either:OR NEXT",
        "name:weekday THIS_AFTER either:OR NEXT",
    ],
    "next_or_last_weekdays": [
        "DAYS_NOUN name:WEEKDAY THE? n:count|ARTICLED_COUNT which:NEXT|LAST|ROLLING >!OF",
    ],
    "first_or_last_units": [
        f"unit:UNITS THE? count:ARTICLED_COUNT|count n:ordinal {_SCOPE}",
    ],
    "a_decade": ["n:DECADE"],
    "a_century": ["CENTURY_UNIT THE? n:ORD|YY"],
    "edge_of_a_long_period": ["side:START|END x:long_period"],
    "day_of_this_month": ["DAY_NOUN|THE? day:DAY|ORD OF? THIS_MONTH"],
    "this_day_then": ["SAME DAY_UNIT _ scope:yearlike|any_year"],
    "day_and_time": ["time:daypart day:weekday_name TOWARDS|DASH|SLASH? weekday"],
    "years_between": ["BETWEEN THE_TWO_YEARS first:YEAR|FAR_YEAR AND last:YEAR|FAR_YEAR"],
    "year_of_either_calendar": ["YEAR_NOUN year:FAR_YEAR"],
    "named_year": ["YEAR_NOUN year:DISTANT_YEAR YEAR_SIGN"],
    "century_of_an_era": ["CENTURY_UNIT THE? n:ORD|YY era:ERA"],
    "month_and_day": ["DAY_NOUN day:DAY MONTH_NOUN month:TWELVE"],
    "weekday_of_a_week": ["scope:offset , name:weekday"],
    "weekday_beside_the_anchor": ["name:weekday ONE_AFTER"],
    "period_beside_the_anchor": [f"{_PERIOD} ONE_AFTER"],
    "this_unit_or_another": [
        f"THIS {_PERIOD} either:OR which:NEXT|LAST",
        f"{_PERIOD} CURRENT|THIS_AFTER either:OR which:NEXT|LAST",
    ],
    "first_or_last_two": [f"n:ordinal unit:DUAL {_SCOPE}", f"unit:DUAL n:FIRST_TWO|FINAL {_SCOPE}"],
    "later_in_this_period": [f"LATER_IN THIS {_PERIOD}", f"LATER_IN {_PERIOD} CURRENT"],
    "earlier_in_this_period": [f"EARLIER_IN THIS {_PERIOD}", f"EARLIER_IN {_PERIOD} CURRENT"],
    "too_vague": [
        "AGO_FIRST|INTO|WITHIN amount OR amount",
        "AGO_FIRST|INTO|WITHIN ONE_UNIT OR? DUAL",
    ],
    "listed_times": ["HOUR_SIGN first:any_clock either:OR last:any_clock >!QUANTITY|UNIT|DAYPART"],
    "other_unit": ["ANY_UNIT|DUAL OTHER_BASIS"],
    "no_single_date": [
        "ANNIVERSARY ORD|HOUR_NAME? TOWARDS? full_date",
        "DAYS_OFF holiday",
        f"{_OTHER} NEXT|LAST|CURRENT|{_YEARS}",
        f"THIS|START|END|EARLY|MID|LATE {_OTHER} NEXT|LAST|CURRENT|{_YEARS}?",
        f"AGO_FIRST|INTO|WITHIN count? {_OTHER}",
        "when COMMA|BRACKET? EXCLUSIVE",
        "point OR ONE_AFTER",
        "period HIJRI",
        "<!ID day? HOUR_SIGN? HOUR|HOUR_NAME OR time >!QUANTITY",
        "SEASON_WORD YEARS|FISCAL_YEARS",
        "ON_OR_AFTER amount",
        "AGO_FIRST|INTO amount SMALL >EDGE|DOT|COMMA",
        "AGO_FIRST|INTO DUAL count UNITS|CLOCK_UNIT",
        "TEN_DAYS|HALF_UNIT _ holiday|monthlike",
        "HALF_UNIT ordinal _ holiday",
    ],
}
