"""Turkish for least and greatest distances, margins, and what makes a date another one."""

from tles.languages.kinds import Weight

BOUND_KINDS: dict[str, Weight] = {
    # "En geç"; "az" after a length; "olmayan"; "ondan sonraki"; "bağlayan"; "dahil değil".
    **dict.fromkeys(
        ("AT_THE_LATEST", "SHORTER_THAN", "LACKS_IT", "ONE_AFTER", "LINKING", "EXCLUSIVE"), "inner"
    ),
    # The "ile" of "6 ay ile 1 yıl", which makes no sum.
    "UP_TO_OR_WITH": "inner",
    # A unit whose dates are not built in: "eğitim yılı". "Tatil". "Hicri", and a month of it.
    **dict.fromkeys(("OTHER_UNIT", "DAYS_OFF", "HIJRI", "HIJRI_MONTH"), "core"),
}

# These take endings.
BOUND_NOUNS = {
    "ANNIVERSARY": "yıldönümü, yıl dönümü",
    "DAYS_OFF": "tatili",
    "OTHER_UNIT": "eğitim yılı, öğretim yılı, eğitim öğretim yılı, okul yılı, akademik yıl, "
    "akademik yılı, ders yılı, vergi yılı, vergi dönemi, okul günü, ders günü, mesai saati, "
    "iş saati, çalışma saati, sprint, sömestr, güz dönemi, bahar dönemi",
    "HIJRI_MONTH": "ramazan, muharrem, recep, şaban, şevval, zilkade, zilhicce",
    "NO_SINGLE_DATE": "yaz tatili, yarıyıl tatili, sömestr tatili, ara tatil, "
    "öbür ay, öbür yıl, öbür sene",
}

BOUND_WORDS = {
    "AT_LEAST": "en az, en azından, asgari, minimum",
    "AT_MOST": "en fazla, en çok, azami, maksimum",
    "OR_MORE": "veya daha fazla, ya da daha fazla, ve daha fazla, veya daha uzun",
    "OR_LESS": "veya daha az, ya da daha az, veya daha kısa",
    "ON_OR_AFTER:from": "en erken",
    "AT_THE_LATEST:until": "en geç",
    "SHORTER_THAN": "az, kısa, daha az, daha kısa, az bir süre, kısa bir süre, az süre, kısa süre",
    "NEWER_THAN": "daha yeni, eski olmayan, daha eski olmayan",
    "OLDER_THAN": "yeni olmayan",
    "LACKS_IT": "olmayan",
    "GIVE_OR_TAKE": "artı eksi, artı / eksi",
    "EITHER_SIDE": "önce veya sonra, önce ya da sonra, önce ve sonra, öncesi ve sonrası, "
    "öncesi veya sonrası",
    "YET": "ama, fakat, ancak",
    "DENIED": "olmasın, olmamalı, mümkün değil, olamaz",
    "EXCLUSIVE": "dahil değil, dahil değildir, dahil olmamak üzere",
    "ONE_AFTER": "on dan sonraki, on dan sonra",
    "LINKING": "bağlayan",
    "UP_TO_OR_WITH": "ile, ila",
    "NEAR_DAYPART:-2 evening": "evvelsi akşam, evvelki akşam",
    "NEAR_DAYPART:-2 night": "evvelsi gece, evvelki gece",
    "HIJRI": "hicri, rumi",
}

_ANCHOR = "anchor:point|now|any_year|any_month"
_FROM_IT = f"{_ANCHOR} ABLATIVE|DATIVE"
_HOW_FAR = "AT_LEAST|AT_MOST|ON_OR_AFTER|AT_THE_LATEST"
_YEARS = "YEAR|YEARS|FISCAL_YEARS|yearlike"
_PERIOD = "unit:WEEK_UNIT|WEEKEND_UNIT|MONTH_UNIT|QUARTER_UNIT|YEAR_UNIT"
_FIRST_YEAR = "<!ID|WORTH|PRICED|NEAR_DAY|WEEKDAY|DAYPART first:YEAR|FAR_YEAR YEAR_SIGN?"
_WHOLE = "x:period|any_month|any_year|bare_unit|season _"

BOUND_ORDERS = {
    "ago": ["amount:amount AS_FAR_AS AGO"],
    "ahead_from_now": ["amount:amount AS_FAR_AS HENCE"],
    "more_recently_than": [
        "amount:amount ABLATIVE NEWER_THAN",
        "amount:amount ABLATIVE SHORTER_THAN AGO",
    ],
    "longer_ago_than": ["amount:amount ABLATIVE OLDER_THAN"],
    "further_ahead_than": ["amount:amount ABLATIVE LONGER_THAN HENCE"],
    "sooner_than": ["amount:amount ABLATIVE SHORTER_THAN HENCE|INSIDE"],
    "so_far_from": [f"{_FROM_IT} least:AT_LEAST amount:amount sign:SIDE_OF"],
    "so_near_to": [f"{_FROM_IT} AT_MOST amount:amount sign:SIDE_OF"],
    "bound_at_an_offset": [f"{_FROM_IT} side:ON_OR_AFTER|AT_THE_LATEST amount:amount sign:SIDE_OF"],
    "within": [f"{_ANCHOR} ABLATIVE ONWARD_FROM|HENCE AT_MOST|AT_THE_LATEST amount:amount INSIDE"],
    "counted_from_an_event": [f"ABLATIVE {_HOW_FAR} amount:amount sign:SIDE_OF"],
    "open_range": ["x:point _ COMMA? side:ON_OR_AFTER >EDGE|DOT"],
    "with_a_margin": ["x:point|time _ ABLATIVE? amount:amount EITHER_SIDE"],
    "denied_bound": ["x:point|any_year|any_month _ side:SIDE_OF DENIED"],
    "time_as_a_denied_bound": ["x:time _ side:SIDE_OF DENIED"],
    "hours_between": [
        "first:any_clock ABLATIVE HENCE COMMA? YET|AND? last:any_clock ABLATIVE AGO",
    ],
    "anniversary": ["x:full_date GENITIVE n:ordinal ANNIVERSARY"],
    "this_one_and_the_next": [
        "THIS name:weekday either:OR NEXT|WEEK_WORD|ONE_AFTER >!UNIT|WEEKDAY|WORD",
        "THIS either:OR NEXT name:weekday",
    ],
    "next_or_last_weekdays": ["<!GENITIVE which:NEXT|LAST|ROLLING n:count name:WEEKDAY DAY_NOUN?"],
    "part_to_part": [
        f"{_WHOLE} first:START|EARLY|MID ABLATIVE last:MID|END|LATE DATIVE AS_FAR_AS?",
        f"{_WHOLE} first:START|EARLY|MID _ OR|DASH last:MID|END|LATE",
    ],
    "a_decade": [
        "n:YY|YEAR DECADE_SUFFIX YEAR_UNITS?",
        "n:OF_A_DECADE YEAR_UNITS",
        "n:DECADE",
    ],
    "a_century": ["n:ordinal CENTURY_UNIT"],
    "edge_of_a_long_period": ["x:long_period _ side:START|END"],
    "years_between": [
        f"{_FIRST_YEAR} AND|TO|DASH last:YEAR|FAR_YEAR YEAR_UNITS|YEAR_SIGN? AMONG >!MEASURE",
        f"{_FIRST_YEAR} ABLATIVE last:YEAR|FAR_YEAR YEAR_SIGN? DATIVE AS_FAR_AS? >!RESCHEDULED",
    ],
    "listed_years": [
        "first:any_year AND last:YEAR YEAR_UNITS",
        "first:any_year either:OR last:YEAR YEAR_UNITS",
    ],
    "century_of_an_era": ["era:ERA n:ordinal CENTURY_UNIT"],
    "denied_bound_on_a_day": ["day:day , time:small_hour|time _ side:SIDE_OF DENIED"],
    "this_unit_or_another": [
        f"THIS either:OR which:NEXT|LAST {_PERIOD}",
        f"THIS AND which:NEXT|LAST {_PERIOD}",
    ],
    "range_of_owned_days": ["first:calendar_date|day_of_month AND last:range_day POSSESSIVE AMONG"],
    "day_numbers": [
        "first:day_number POSSESSIVE AND last:day_number",
        "first:day_number POSSESSIVE either:OR last:day_number",
    ],
    "listed_days": [
        "month:month MONTH_UNIT? GENITIVE days:day_numbers POSSESSIVE",
        "scope:monthlike GENITIVE days:day_numbers POSSESSIVE",
        "MONTH_UNIT GENITIVE days:day_numbers POSSESSIVE",
    ],
    "nth_days": ["n:day_numbers POSSESSIVE"],
    "same_day_then": ["scope:monthlike THIS_VERY_DAY"],
    "set_phrase": ["<WORTH|PRICED NUM AND|TO NUM AMONG"],
    "too_vague": [
        "count|amount UP_TO_OR_WITH amount AGO|HENCE|INSIDE",
        "<!HOUR_SIGN day? TWELVE TWELVE ISH",
        "DAY_SET ONE_TIME DAY_UNIT",
    ],
    "day_and_time": ["day:day ACCUSATIVE day DATIVE LINKING time:daypart"],
    "date_said_twice": ["x:calendar_date holiday"],
    "no_single_date": [
        "point GENITIVE ordinal? ANNIVERSARY",
        "holiday DAYS_OFF",
        f"which|THIS|{_YEARS} OTHER_UNIT",
        "count OTHER_UNIT AGO|HENCE|INSIDE",
        "OTHER_UNIT _ START|END|EARLY|MID|LATE",
        "when COMMA|BRACKET? point? EXCLUSIVE",
        "point DENIED|OR COMMA? ONE_AFTER UNIT|weekday?",
        "period _ which|ROLLING count WEEKDAY",
        "amount ABLATIVE LONGER_THAN|SHORTER_THAN LACKS_IT",
        "point _ SIDE_OF LACKS_IT",
        "point|time _ AS_FAR_AS DENIED",
        "day small_hour _ AS_FAR_AS DENIED",
        "point|YEAR|FAR_YEAR BRACKET? HIJRI",
        "HIJRI point|YEAR|FAR_YEAR",
        "DAY HIJRI_MONTH FAR_YEAR? >!WORD",
        "HIJRI_MONTH MONTH_UNIT? GENITIVE DAY|DAYWORD POSSESSIVE",
        "NUMBERS UNIT|CLOCK_UNIT DATIVE >FUTURE_TENSE|AS_FAR_AS",
    ],
}
