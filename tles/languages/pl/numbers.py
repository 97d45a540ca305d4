"""Polish numbers and ordinals, in every case."""

from tles.languages.spelling import forms, inflected, joined, numbered, under

# Accents are ignored, so "a" stands for "ą" too.
_HARD = "y/a/e/ego/emu/ym/ej/ych/ymi"
_VELAR = "i/a/ie/iego/iemu/im/iej/ich/imi"
_SOFT = "i/ia/ie/iego/iemu/im/iej/ich/imi"


def hard(stems: str) -> str:
    """Every form of an adjective such as "zeszły"."""
    return forms(stems, _HARD)


def soft(stems: str) -> str:
    """Every form of an adjective such as "ostatni"."""
    return forms(stems, _SOFT)


_NOMINATIVE = numbered(
    "jeden/jedna/jedno, dwa/dwie, trzy, cztery, pięć, sześć, siedem, osiem, dziewięć, dziesięć, "
    "jedenaście, dwanaście, trzynaście, czternaście, piętnaście, szesnaście, siedemnaście, "
    "osiemnaście, dziewiętnaście"
)
_FIVE_AND_UP = numbered(
    "pięci, sześci, siedmi, ośmi, dziewięci, dziesięci, jedenast, dwunast, trzynast, czternast, "
    "piętnast, szesnast, siedemnast, osiemnast, dziewiętnast",
    5,
)
_OBLIQUE = numbered("jednego/jednej/jednym, dwóch/dwu, trzech, czterech") | inflected(
    _FIVE_AND_UP, "u"
)
_OTHER = numbered("dwoma/dwiema/dwóm/dwoje, trzema/trzem/troje, czterema/czworo", 2) | inflected(
    _FIVE_AND_UP, "oma"
)
_TENS = numbered(
    "dwadzieścia, trzydzieści, czterdzieści, pięćdziesiąt, sześćdziesiąt, siedemdziesiąt, "
    "osiemdziesiąt, dziewięćdziesiąt",
    20,
    10,
)
_OBLIQUE_TENS = numbered(
    "dwudziestu, trzydziestu, czterdziestu, pięćdziesięciu, sześćdziesięciu, siedemdziesięciu, "
    "osiemdziesięciu, dziewięćdziesięciu",
    20,
    10,
)
NUMBERS = (
    _NOMINATIVE
    | _OBLIQUE
    | _OTHER
    | _TENS
    | _OBLIQUE_TENS
    | {"dwudziestoma": 20, "trzydziestoma": 30}
    | joined(_TENS, " ", under(10, _NOMINATIVE))
    | joined(_OBLIQUE_TENS, " ", under(10, _OBLIQUE))
)
HUNDREDS = numbered(
    "sto/stu, dwieście/dwustu, trzysta/trzystu, czterysta/czterystu, pięćset/pięciuset, "
    "sześćset/sześciuset, siedemset/siedmiuset, osiemset/ośmiuset, dziewięćset/dziewięciuset",
    100,
    100,
)

_STEMS = {"pierwsz": 1} | numbered(
    "czwart, piąt, szóst, siódm, ósm, dziewiąt, dziesiąt, jedenast, dwunast, trzynast, czternast, "
    "piętnast, szesnast, siedemnast, osiemnast, dziewiętnast",
    4,
)
_TENTHS = numbered(
    "dwudziest, trzydziest, czterdziest, pięćdziesiąt, sześćdziesiąt, siedemdziesiąt, "
    "osiemdziesiąt, dziewięćdziesiąt",
    20,
    10,
)


def _ordinals(*endings: str) -> dict[str, int]:
    """Both words of "dwudziestego pierwszego" take the ending."""
    found: dict[str, int] = {}
    for plain, velar, palatal in zip(
        *(row.split("/") for row in (_HARD, _VELAR, _SOFT)), strict=True
    ):
        if plain in endings:
            firsts = inflected(_STEMS, plain) | {f"drug{velar}": 2, f"trzec{palatal}": 3}
            tenths = inflected(_TENTHS, plain)
            found |= firsts | tenths | joined(tenths, " ", under(10, firsts), below=32)
    return found


ORDINALS = _ordinals("y", "a", "e", "ego", "emu", "ym", "ej") | {"pierwszych": 1}
# An hour is a feminine ordinal, and a day a masculine one.
HOURS = under(25, _ordinals("a", "ej"))
DAYS = {word: n for word, n in under(32, _ordinals("ego")).items() if n not in (2, 3)}
NO_DAYS = ", ".join(inflected(_STEMS, "ym"))
DECADES = inflected({stem: 1900 + n for stem, n in _TENTHS.items() if n > 30}, "ych")
