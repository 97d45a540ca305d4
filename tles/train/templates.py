r"""A small language for writing many wordings together with their programs.

    [amount]                       a section; `$amount` stands for one of its rules
    3* $n (days|d) => $n day       a weight, a wording with alternatives, and its notation
    1..31                          numbers, each its own notation
    @1 first, second               words that count up from 1; with a bare @, that mean themselves

`$day1` and `$day2` are separate draws from `[day]`. A slot that starts with a capital is drawn once
for the whole example, and no two draws from a `[..._deck]` are alike. `[name] => notation` gives a
section's default notation. `[name] 2..6 times` makes a list: one rule gives every item, with new
draws, and the list is punctuated in one of several ways. `[name] +` adds to a section of an earlier
file. `<< a ;; b >>` puts its parts in any order. `\(`, `\)`, `\|` and `$$` are the characters
themselves.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import NamedTuple

WORDING = Path(__file__).with_name("wording")
# Weights say how common a wording is. Common ones are learnt early, so rare ones get more turns.
_FLATTENING = 0.7

# The share of lists whose items all take the same alternatives.
_UNIFORM_LISTS = 0.7

_HEADER = re.compile(r"\[(\w+)\](?: (\d+)\.\.(\d+) times)?( \+)?(?: => (.*))?")
_ANY_ORDER = re.compile(r"<< (.*?) >>")
_INNERMOST_GROUP = re.compile(r"(?<!\\)\(((?:\\.|[^()\\])*)\)")
_BAR = re.compile(r"(?<!\\)\|")
SLOT = re.compile(r"\$(?:\$|\{(\w+)\}|([A-Za-z][a-z_]*(?:12|24|\d)?))")


class Piece(NamedTuple):
    text: str
    notation: str


@dataclass(frozen=True, slots=True)
class Rule:
    weight: float
    # Equally likely.
    pieces: tuple[Piece, ...]
    # How many items it may give, if it makes a list.
    repeats: range | None = None


Sections = dict[str, list[Rule]]


def read_sections(*names: str) -> Sections:
    """A section in a later file replaces one of the same name."""
    sections: Sections = {}
    for name in names:
        rules: list[Rule] = []
        default, repeats = "", None
        for line in (WORDING / f"{name}.txt").read_text(encoding="utf-8").splitlines():
            if header := _HEADER.fullmatch(line):
                name, fewest, most, adds, default = header.groups("")
                rules = sections[name] = sections[name] if adds else []
                repeats = range(int(fewest), int(most) + 1) if most else None
            elif line and not line.startswith("#"):
                rules.append(replace(_read_rule(line, default), repeats=repeats))
    return sections


def _read_rule(line: str, default: str) -> Rule:
    weight = 1.0
    if weighted := re.fullmatch(r"([\d.]+)\* (.*)", line):
        weight, line = float(weighted[1]), weighted[2]
    if numbers := re.fullmatch(r"(\d+)\.\.(\d+)", line):
        every = range(int(numbers[1]), int(numbers[2]) + 1)
        spelled = (str(number).zfill(len(numbers[1])) for number in every)
        return Rule(weight, tuple(Piece(number, number) for number in spelled))
    if listed := re.fullmatch(r"@(\d*) (.*)", line):
        words = enumerate(listed[2].split(", "), int(listed[1] or 0))
        return Rule(weight, tuple(Piece(word, str(n) if listed[1] else word) for n, word in words))
    text, _, notation = line.partition(" => ")
    return Rule(weight, (Piece(text, notation or default),))


def section_of(slot: str, sections: Sections) -> str:
    return slot.lower() if slot.lower() in sections else slot[:-1].lower()


def _listed(items: list[str], random: Random) -> str:
    """Items that end in a full stop stay sentences; the others are run together or marked."""
    items = [item.replace("\0", "").strip() for item in items]
    whole = items[0].endswith(".")
    if random.random() < 0.25:
        mark = random.choice(("-", "*", "•", "{}.", "{})", "({})"))
        return " ".join(f"{mark.format(n)} {item}" for n, item in enumerate(items, 1))
    if whole or len(items) == 1:
        return " ".join(item[0].upper() + item[1:] if whole else item for item in items)
    joint = random.choice((", ", ", ", "; ", ". "))
    last = joint if joint == ". " else random.choice((joint, f"{joint}and ", " and "))
    return joint.join(items[:-1]) + last + items[-1]


class Draw:
    """The making of one example."""

    def __init__(self, sections: Sections, random: Random) -> None:
        self._sections, self._random = sections, random
        self._shared: dict[str, Piece] = {}
        self._dealt: set[Piece] = set()

    def example(self, section: str, **given: Piece) -> Piece:
        """`given` fills slots that start with a capital."""
        self._shared |= given
        text, notation = self._expand(section)
        return Piece(re.sub(r"\\(.)", r"\1", text.replace("\0", "")), notation)

    def deal(self, section: str) -> Piece:
        """A piece for `example` to be given."""
        piece = self._expand(section)
        while section.endswith("_deck") and piece in self._dealt:
            piece = self._expand(section)
        self._dealt.add(piece)
        return piece

    def _expand(self, section: str) -> Piece:
        rules = self._sections[section]
        (rule,) = self._random.choices(rules, [rule.weight**_FLATTENING for rule in rules])
        text, notation = self._random.choice(rule.pieces)
        if rule.repeats is None:
            return self._fill(text, notation)
        if self._random.random() < _UNIFORM_LISTS:
            text = self._choose(f"({text})")
        items = [self._fill(text, notation) for _ in range(self._random.choice(rule.repeats))]
        # A closing "|" ends one record of a step; anything else is a step of its own.
        joint = " " if items[0].notation.endswith("|") else "; "
        return Piece(
            _listed([item.text for item in items], self._random),
            joint.join(item.notation for item in items),
        )

    def _fill(self, text: str, notation: str) -> Piece:
        own: dict[str, Piece] = {}
        # A slot that the chosen wording leaves out adds nothing to the notation.
        meanings: dict[str, str] = defaultdict(str)

        def fill(match: re.Match[str]) -> str:
            if not (slot := match[1] or match[2]):
                return "$"
            drawn = self._shared if slot[0].isupper() else own
            if slot not in drawn:
                drawn[slot] = self.deal(section_of(slot, self._sections))
            meanings[slot] = drawn[slot].notation
            return drawn[slot].text

        text = SLOT.sub(fill, _ANY_ORDER.sub(self._shuffled, self._choose(f"({text})")))
        meanings |= {slot: piece.notation for slot, piece in self._shared.items()}
        return Piece(text, SLOT.sub(lambda match: meanings[match[1] or match[2]], notation))

    def _shuffled(self, parts: re.Match[str]) -> str:
        pieces = parts[1].split(" ;; ")
        return " ".join(self._random.sample(pieces, len(pieces)))

    def _choose(self, text: str) -> str:
        found = 1
        while found:
            text, found = _INNERMOST_GROUP.subn(self._alternative, text)
        return text

    def _alternative(self, group: re.Match[str]) -> str:
        # The mark keeps "$n(th|)" from reading as the slot "$nth".
        return f"\0{self._random.choice(_BAR.split(group[1]))}\0"
