"""Turkish numbers."""

from tles.languages.spelling import joined, numbered, under

# "Dörd" is the form before a vowel.
_ONES = numbered("bir, iki, üç, dört/dörd, beş, altı, yedi, sekiz, dokuz")
_TENS = numbered("on, yirmi, otuz, kırk, elli, altmış, yetmiş, seksen, doksan", 10, 10)
_FIRSTS = numbered(
    "birinci, ikinci, üçüncü, dördüncü, beşinci, altıncı, yedinci, sekizinci, dokuzuncu"
)

NUMBERS = {"sıfır": 0} | _ONES | _TENS | joined(_TENS, " ", _ONES) | joined(_TENS, "", _ONES, 60)
ORDINALS = (
    {"ilk": 1}
    | _FIRSTS
    | numbered("onuncu, yirminci, otuzuncu", 10, 10)
    | joined(under(40, _TENS), " ", _FIRSTS)
    | joined(under(40, _TENS), "", _FIRSTS)
)
NUMBER_WORDS = {
    "HUNDRED": "yüz",
    "THOUSAND": "bin",
    "ROUND_YEAR:2000": "ikibin",
    "ORDINAL_ENDING": "inci, nci, uncu, ncu",
    "PENULTIMATE:-2": "sondan bir önceki, sondan ikinci",
    "PLUS_A_HALF": "buçuk, buçuğ",
    "VAGUE:3": "birkaç, bir kaç",
    "VAGUE": "birçok, bazı",
}
