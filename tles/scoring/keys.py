"""When two answers to a question are the same, however they are spelled."""

import re
from collections import Counter
from typing import Any

from tles.scoring.case import Keys

NUMBER = re.compile(r"[-+]?\d+(?:\.\d+)?")
_ZONE = r"(?<=:\d\d) (?!to )[^;]+"


def same_value(expected: str, found: str) -> bool:
    """A count may lack its unit, and a time may go on to name its zone."""
    number, _, unit = expected.partition(" ")
    if NUMBER.fullmatch(number) and unit.isalpha() and unit.islower():
        return plain(found) in (plain(expected), plain(number))
    wanted, given = plain(expected), plain(found)
    return wanted == given or bool(re.fullmatch(re.escape(str(wanted)) + _ZONE, str(given)))


def same_keys(label: Keys, found: Keys) -> bool:
    if len(label) == len(found) == 1:
        # Test of Time asks for one key and labels another in 150 questions.
        found = dict(zip(label, found.values(), strict=True))
    return all(key in found and _same(key, label[key], found[key]) for key in label)


def _same(key: str, expected: Any, found: Any) -> bool:
    if not isinstance(expected, list):
        return bool(plain(expected) == plain(found))
    wanted, given = (
        [plain(item) for item in (items if isinstance(items, list) else [items])]
        for items in (expected, found)
    )
    return Counter(wanted) == Counter(given) if key == "unordered_list" else wanted == given


def plain(value: Any) -> float | str:
    """3, 3.0 and "03" are one number; letter case, spacing and zero seconds do not count."""
    text = " ".join(str(value).casefold().split())
    if NUMBER.fullmatch(text):
        return float(text)
    text = re.sub(r"^0+(?=\d+ (?:ad|bc)$|\d:\d\d)", "", text)
    return re.sub(r"^(\d+:\d\d):00$", r"\1", text)
