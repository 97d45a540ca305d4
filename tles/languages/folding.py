"""Text as the lexicons spell it: lower case, without accents, one character for one."""

import unicodedata

# Accents are dropped in the scripts below this code point: Latin, Greek, Cyrillic, Hebrew, Arabic.
_FIRST_SYLLABIC = 0x700
_LATIN_EXTENDED = range(0x1E00, 0x2000)


class _Folding(dict[int, str]):
    def __missing__(self, point: int) -> str:
        character = chr(point)
        if character.isdecimal():
            plain = str(int(character))
        elif character.isspace() or unicodedata.category(character) == "Cf":
            plain = character if character in "\n\t" else " "
        elif character.isalpha() and (point < _FIRST_SYLLABIC or point in _LATIN_EXTENDED):
            plain = unicodedata.normalize("NFKD", character)[0]
        elif character.isnumeric():
            plain = character
        else:
            narrow = unicodedata.normalize("NFKC", character)
            plain = narrow if len(narrow) == 1 else character
        self[point] = plain.lower()[0]
        return self[point]


# A long dash becomes "~", which is a dash too but never part of a word.
_ALIKE = {
    "'": "’‘`´",
    "-": "–−‑‐‒",
    "~": "—―〜",
    ",": "、،",
    # Unlike a dot, this one always ends a sentence.
    "!": "。",
    "?": "؟",
    ";": "؛",
    "o": "°",
}
_ALIKE |= {"s": "ß", "l": "łŁ", "i": "ı", "ي": "ى", "ه": "ة", "|": "\u2029"}
_FOLDING = _Folding({ord(one): plain for plain, many in _ALIKE.items() for one in many})


def fold(text: str) -> str:
    """Offsets stay true, since the length does not change."""
    return text.lower() if text.isascii() else text.translate(_FOLDING)
