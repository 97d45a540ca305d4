"""Arabic numbers, in both genders and all cases, and as dialects spell them."""

from tles.languages.spelling import by_value, joined, numbered, under

_ONES = numbered(
    "واحد/واحدة/وحدة, اثنان/اثنين/اثنتان/اثنتين/اتنين/ثنتين/تنتين, ثلاث/ثلاثة/تلات/تلاتة, "
    "أربع/أربعة, خمس/خمسة, ست/ستة, سبع/سبعة, ثمان/ثماني/ثمانية/تمانية/تمن, تسع/تسعة"
)
_TEENS = (
    numbered("عشر/عشرة", 10)
    | numbered(
        "أحد عشر/إحدى عشرة/إحدى عشر/حداشر/احدعش, "
        "اثنا عشر/اثني عشر/اثنتا عشرة/اثنتي عشرة/اتناشر/اطنعش/اثنعش, تلتاشر, اربعتاشر, "
        "خمستاشر/خمسطعش, ستاشر, سبعتاشر, تمنتاشر, تسعتاشر",
        11,
    )
    | {f"{word} {ten}": n + 10 for word, n in _ONES.items() if n > 2 for ten in ("عشر", "عشرة")}
)
_TEN_STEMS = numbered("عشر, ثلاث/تلات, أربع, خمس, ست, سبع, ثمان, تسع", 20, 10)
_TENS = {stem + ending: n for stem, n in _TEN_STEMS.items() for ending in ("ون", "ين")}
_THE_TENS = {f"ال{word}": n for word, n in under(40, _TENS).items()}
_FIRSTS = numbered("ثاني/تاني, ثالث/تالت, رابع, خامس, سادس, سابع, ثامن/تامن, تاسع, عاشر", 2)
_MASCULINE = {f"ال{word}": n for word, n in _FIRSTS.items()}
_FEMININE = {f"{word}ة": n for word, n in _MASCULINE.items()}
_UNITS = {"الحادي": 1, "الحادية": 1, "الواحد": 1} | under(10, _MASCULINE | _FEMININE)

NUMBERS = {"صفر": 0} | _ONES | _TEENS | _TENS | joined(_ONES, " و ", _TENS, below=60)
ORDINALS = (
    {"أول": 1, "الأول": 1, "الأولى": 1}
    | _FIRSTS
    | _MASCULINE
    | _FEMININE
    | joined(_UNITS, " ", {"عشر": 10, "عشرة": 10})
    | _THE_TENS
    | joined(_UNITS, " و ", _THE_TENS, below=32)
)
# An hour is a feminine ordinal: "الخامسة" is five o'clock.
_HOURS = {"الواحدة": 1} | {word: n for word, n in ORDINALS.items() if "ة" in word and 1 < n < 25}
# "For the" has swallowed the article of "للسابعة".
_HOURS |= {f"لل{word[2:]}": n for word, n in _HOURS.items()}
_COUNTS = numbered(
    "الثلاثة/الثلاث, الأربعة/الأربع, الخمسة/الخمس, الستة/الست, السبعة/السبع, الثمانية/الثماني, "
    "التسعة/التسع, العشرة/العشر",
    3,
) | {"الاثني عشر": 12, "الثلاثين": 30, "الستين": 60, "التسعين": 90}
_HUNDREDS = numbered("ثلاث, أربع, خمس, ست, سبع, ثمان, تسع", 300, 100)

NUMBER_WORDS = {
    **by_value("HOUR_NAME", _HOURS),
    "JUST_ONE:1": "واحد, واحدة",
    # "الأيام الثلاثة الماضية".
    **by_value("ARTICLED_COUNT", _COUNTS),
    "HUNDRED": "مئة, مائة",
    "HUNDREDS:200": "مئتين, مائتين, مئتان, مائتان",
    **{f"HUNDREDS:{n}": f"{stem}مئة, {stem}مائة" for stem, n in _HUNDREDS.items()},
    "THOUSAND": "ألف, آلاف",
    "ROUND_YEAR:2000": "ألفين, ألفان",
    "PENULTIMATE:-2": "قبل الأخير, قبل الأخيرة",
    "VAGUE:3": "بضعة, بضع",
    "VAGUE:4": "عدة",
    **{
        f"DECADE:{1900 + n}": f"ال{stem}ينات, ال{stem}ينيات, {stem}ينات, {stem}ينيات"
        for stem, n in _TEN_STEMS.items()
        if stem != "تلات"
    },
}
