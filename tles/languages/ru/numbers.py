"""Russian numbers and ordinals, in every case."""

from tles.languages.spelling import forms, inflected, joined, numbered, under


def hard(stems: str) -> str:
    """Every form of an adjective such as "прошлый"."""
    return forms(stems, _HARD)


def soft(stems: str) -> str:
    """Every form of an adjective such as "последний"."""
    return forms(stems, "ий/яя/ее/его/ему/им/ем/ей/юю/ие/их/ими")


def hushing(stems: str) -> str:
    """Every form of an adjective such as "следующий"."""
    return forms(stems, "ий/ая/ее/его/ему/им/ем/ей/ую/ие/их/ими")


_HARD = "ый/ой/ая/ое/ого/ому/ым/ом/ую/ые/ых/ыми"
_SINGULAR = "ый/ой/ая/ое/ого/ому/ым/ом/ую"

_FIVE_AND_UP = numbered(
    "пят, шест, сем, восем, девят, десят, одиннадцат, двенадцат, тринадцат, четырнадцат, "
    "пятнадцат, шестнадцат, семнадцат, восемнадцат, девятнадцат",
    5,
)
_NOMINATIVE = numbered("один/одна/одну/одно, два/две, три, четыре") | inflected(_FIVE_AND_UP, "ь")
_OBLIQUE = (
    numbered("одного/одной/одному/одном, двух/двум, трёх/трём, четырёх/четырём")
    | inflected({stem: n for stem, n in _FIVE_AND_UP.items() if n != 8}, "и")
    | {"восьми": 8}
)
# "Семью" is left out, as it is far more often "family".
_OTHER = numbered(
    "одни/одних/одним, двое/двумя, трое/тремя, четверо/четырьмя, пятеро/пятью, шестью"
) | numbered("восемью, девятью, десятью, одиннадцатью, двенадцатью", 8)
_TENS = numbered(
    "двадцать, тридцать, сорок, пятьдесят, шестьдесят, семьдесят, восемьдесят, девяносто", 20, 10
)
_OBLIQUE_TENS = numbered(
    "двадцати, тридцати, сорока, пятидесяти, шестидесяти, семидесяти, восьмидесяти, девяноста",
    20,
    10,
)
NUMBERS = (
    _NOMINATIVE
    | _OBLIQUE
    | _OTHER
    | _TENS
    | _OBLIQUE_TENS
    | joined(_TENS, " ", under(10, _NOMINATIVE))
    | joined(_OBLIQUE_TENS, " ", under(10, _OBLIQUE))
)
HUNDREDS = numbered(
    "сто/ста, двести/двухсот, триста/трёхсот, четыреста/четырёхсот, пятьсот/пятисот, "
    "шестьсот/шестисот, семьсот/семисот, восемьсот/восьмисот, девятьсот/девятисот",
    100,
    100,
)

_TENTHS = numbered(
    "двадцат, тридцат, сороков, пятидесят, шестидесят, семидесят, восьмидесят, девяност", 20, 10
)
_STEMS = {"перв": 1, "втор": 2, "четвёрт": 4, "седьм": 7, "восьм": 8} | {
    stem: n for stem, n in _FIVE_AND_UP.items() if n not in (7, 8)
}
_FIRSTS = inflected(_STEMS, _SINGULAR) | inflected({"трет": 3}, "ий/ья/ье/ьего/ьему/ьим/ьем/ьей/ью")
ORDINALS = (
    _FIRSTS
    | inflected({"перв": 1, "втор": 2}, "ые/ых")
    | inflected(_TENTHS, _SINGULAR)
    | joined(_TENS, " ", under(10, _FIRSTS), below=32)
)
DAYS = {word: n for word, n in under(32, ORDINALS).items() if word.endswith("го") and n > 3}
NO_DAYS = ", ".join(inflected(_STEMS, "ом/ой/ую"))
DECADES = inflected({stem: 1900 + n for stem, n in _TENTHS.items() if n > 30}, "ые/ых")
