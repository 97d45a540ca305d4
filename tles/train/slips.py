"""Spoil a tidy text as typing and dictation do, without changing what it says."""

import re
import unicodedata
from random import Random

# Marks inside a number or an abbreviation, as in 5:30 and p.m., belong to it.
_PUNCTUATION = re.compile(r"""(?<![ap]\.m)[.,;:!?]+(?= |$)(?! \d)|["“”]|(?<=[a-z])'(?=[st]\b)""")
_LONG_WORD = re.compile(r"[^\W\d]{5,}")
_SMALL_WORD = re.compile(r"\b(?:the|my|please) ")


def as_typed(text: str, random: Random) -> str:
    style = random.random()
    if style < 0.14:
        text = _PUNCTUATION.sub("", text.lower()) or text
    elif style < 0.26:
        text = text.lower()
    elif style < 0.27:
        text = text.upper()
    elif style < 0.88 and " " in text:
        text = text[0].upper() + text[1:]
    if random.random() < 0.1:
        letters = unicodedata.normalize("NFD", text)
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    if random.random() < 0.03:
        text = _SMALL_WORD.sub("", text, count=1)
    return _mistyped(text, random) if random.random() < 0.1 else text


def _mistyped(text: str, random: Random) -> str:
    if not (words := list(_LONG_WORD.finditer(text))):
        return text
    word = random.choice(words)
    at = random.randrange(word.start() + 2, word.end() - 1)
    this, following = text[at], text[at + 1]
    slips = (following + this, following, this * 2 + following, random.choice("aeiou") + following)
    return text[:at] + random.choice(slips) + text[at + 2 :]
