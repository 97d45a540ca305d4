"""What French, Spanish, Italian and Portuguese share. It is no language itself."""

from tles.languages.kinds import Weight
from tles.languages.orders import BOUND_KINDS, BOUNDS, CONTINENTAL, merged
from tles.languages.romance.anchors import ANCHOR_ORDERS
from tles.languages.romance.dates import DATE_ORDERS
from tles.languages.romance.series import SERIES_ORDERS
from tles.languages.romance.times import LENGTH_ORDERS, TIME_ORDERS

ROMANCE = merged(
    CONTINENTAL, BOUNDS, DATE_ORDERS, TIME_ORDERS, LENGTH_ORDERS, SERIES_ORDERS, ANCHOR_ORDERS
)

ROMANCE_KINDS: dict[str, Weight] = BOUND_KINDS | {
    # The article of an hour ("las"); one that holds "of" too ("delle"); that of "los lunes".
    "HOUR_ARTICLE": "glue",
    "OF_THE_HOUR": "glue",
    "PLURAL_THE": "glue",
    # The "a" of "a settimana" and "al día".
    "APIECE": "glue",
    # A number before "h" or "heures": 1 to 5, 6 to 23, 13 to 23, 24.
    "FEW_HOURS": "inner",
    "MANY_HOURS": "inner",
    "PM_HOUR": "inner",
    "ALL_HOURS": "inner",
    # "Quinze jours" may be two weeks.
    "FIFTEEN": "inner",
    # Of a part of the day (THIRD_OF:late): "fin de matinée", "mattina presto".
    "THIRD_OF": "inner",
    "THIRD_AFTER": "inner",
    # A number that is also a month's short name: "sept", "dez".
    "NUMBER_OR_MONTH": "inner",
    # "Madrugada".
    "SMALL_HOURS": "core",
    # "Hebdomadaire" (FREQUENT:week 1), which follows its noun; "sur deux" (ONE_IN:2).
    "FREQUENT": "core",
    "ONE_IN": "inner",
    # A bound that holds an article, so that a plain number after it is a day: "jusqu'au 15".
    "WITH_THE": "inert",
    # "Après" and "avant" with nothing after them (BARE_SIDE:1); "contados desde"; "faltam".
    "BARE_SIDE": "inner",
    "COUNTING_FROM": "inner",
    "REMAIN": "inner",
    # After the days that it leaves out: "venerdì escluso".
    "EXCLUDED": "inner",
    # The day before yesterday or after tomorrow, after "before" or "after": "antes de ayer".
    "ONE_DAY_BACK": "inner",
    "ONE_DAY_ON": "inner",
    # The "date" of "à la même date".
    "THE_DATE": "inner",
    # The days off around a feast: "puente de mayo".
    "BRIDGE": "inner",
    # "Siglo XIX" (CENTURY_NAME:19), and its numeral alone.
    "CENTURY_NAME": "temporal",
    "ROMAN": "inner",
    # "Après" and "avant" after "or" (AND_SO_ON:from), which begin longer phrases too.
    "AND_SO_ON": "inner",
    # "1er sem." (SEMESTER:1) is no week.
    "SEMESTER": "core",
    # "Passé le 3 mai" (ONCE_PAST:1).
    "ONCE_PAST": "inner",
    # "El otro", which may be the next one or an earlier one.
    "THE_OTHER": "inner",
}
