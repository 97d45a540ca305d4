"""Turkish case endings, which are cut off the words of a date and read as words of their own."""

import re
from collections.abc import Container, Iterable

from tles.languages.folding import fold
from tles.languages.language import Segmenter

# As folded, so "ı" is "i" and "ü" is "u". Each list: after a consonant, then after a vowel.
_POSSESSIVE = ("i u", "si su")
_CASES = {
    "LOCATIVE": ("da de ta te daki deki taki teki", "da de daki deki nda nde ndaki ndeki"),
    "DATIVE": ("a e", "ya ye na ne"),
    "ABLATIVE": ("dan den tan ten", "dan den ndan nden"),
    "GENITIVE": ("in un", "nin nun"),
    "ACCUSATIVE": ("i u", "yi yu ni nu"),
    # "5 dakikalığına" is for five minutes.
    "FOR_THE_LENGTH": ("ligine", "ligina ligine"),
    # "-ki", "with", "is" and "was".
    "PLAIN_ENDING": (
        "ki ku kini kiler kileri la le dir dur tir tur",
        "ki kini yla yle dir dur ydi ydu",
    ),
}
# After a possessive, a case begins with "n": "15'i-nde".
_OWNED = {
    kind: [
        owner + case
        for owner in " ".join(_POSSESSIVE).split()
        for case in after_a_vowel.split()
        if case[0] == "n"
    ]
    for kind, (_, after_a_vowel) in _CASES.items()
}
_ALL_OWNED = [ending for endings in _OWNED.values() for ending in endings]
_ALL_OWNED += " ".join(_POSSESSIVE).split()
_AFTER = [
    {ending for lists in _CASES.values() for ending in lists[is_vowel].split()}
    | {ending for ending in _ALL_OWNED if ending.startswith("s") == is_vowel}
    for is_vowel in (False, True)
]
_LONGEST = max(map(len, _ALL_OWNED))
_ANY_ABLATIVE = re.compile(r"[a-z]{3,}[dt][ae]n")
# The "ne" of "gününe kadar" is cut in two, so that it is not that of "ne kadar", how much.
_CUT_DATIVE = "n e"
_EVERY_ENDING = ", ".join([*sorted(_AFTER[False] | _AFTER[True]), _CUT_DATIVE])

ENDING_WORDS = {
    **{
        kind: ", ".join([*" ".join(lists).split(), *_OWNED[kind]]) for kind, lists in _CASES.items()
    },
    "POSSESSIVE": ", ".join(_ALL_OWNED),
    # "15'inde", which alone is a day of the month.
    "ON_ITS": ", ".join(_OWNED["LOCATIVE"]),
    # "3 gündür" is "for three days now".
    "COPULA": "dir, dur, tir, tur",
    # Rules pass over an ending as over an article; but unlike one, it may stand before a verb.
    "THE": _EVERY_ENDING,
    "HAS": _EVERY_ENDING,
}
ENDING_WORDS["DATIVE"] += f", {_CUT_DATIVE}"


def cutter(phrases: Iterable[str], listed: Iterable[str]) -> Segmenter:
    """Cuts one ending off the last word of any of the phrases; the longest stem wins.

    The words of a `listed` phrase stay whole.
    """
    stems = {phrase.rpartition(" ")[2] for phrase in fold(", ".join(phrases)).split(", ")}
    whole = set(fold(" ".join(listed)).replace(",", " ").split())

    def segment(word: str, known: Container[str]) -> list[str]:
        if word in whole:
            return [word]
        if word[0].isdecimal():
            # The apostrophe is often left out: "5te".
            stem = word.rstrip("abcdefghijklmnopqrstuvwxyz")
            is_ending = any(word[len(stem) :] in endings for endings in _AFTER)
            return [stem, word[len(stem) :]] if is_ending else [word]
        for cut in range(len(word) - 1, max(len(word) - _LONGEST - 1, 1), -1):
            if word[:cut] in stems and word[cut:] in _AFTER[word[cut - 1] in "aeiou"]:
                return [word[:cut], *(_CUT_DATIVE.split() if word[cut:] == "ne" else [word[cut:]])]
        # "Toplantıdan iki gün sonra" counts from an event, whatever that is called.
        return [word[:-3], word[-3:]] if _ANY_ABLATIVE.fullmatch(word) else [word]

    return segment
