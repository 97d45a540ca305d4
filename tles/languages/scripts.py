"""Writing systems, by the first word of their letters' Unicode names: LATIN, HANGUL, CJK."""

import re
import unicodedata
from functools import cache

LATIN = "LATIN"
# Where words are not set apart by spaces, about this many letters make one.
LETTERS_A_WORD = {"CJK": 1.5, "HIRAGANA": 2.5, "KATAKANA": 4.0} | dict.fromkeys(
    ("THAI", "LAO", "KHMER", "MYANMAR", "TIBETAN", "YI"), 4.0
)
# Vowel signs and accents, which Python's \w leaves out, as the inside of a character class. The
# blocks of South and South-East Asia stand whole, but for their full stops.
MARKS = (
    "\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u065f\u0670\u0730-\u074a\u07a6-\u07b0"
    "\u07eb-\u07f3\u0900-\u0963\u0971-\u0df3\u0e31-\u0e3a\u0e47-\u0e4e\u0eb1-\u0ece\u0f71-\u0fbc"
    "\u102b-\u103e\u17b4-\u17d3\uabe3-\uabed\U00011100-\U00011134\U0001e944-\U0001e94a"
)
# Before U+0370 are Latin letters and signs only.
BEYOND_LATIN = re.compile("[^\0-\u036f\u1e00-\u2bff]")
_ALIASES = {"IDEOGRAPHIC": "CJK", "KATAKANA-HIRAGANA": "KATAKANA"}


@cache
def script_of(character: str) -> str:
    """Of a folded character; "" for what is no letter."""
    if not character.isalpha():
        return ""
    if not BEYOND_LATIN.match(character):
        return LATIN
    name = unicodedata.name(character, "").partition(" ")[0]
    return _ALIASES.get(name, name)
