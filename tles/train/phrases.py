"""Training texts and their programs, drawn from the wordings in `wording/`."""

import re
from collections.abc import Iterable
from functools import cache
from random import Random
from typing import NamedTuple

from babel.dates import get_day_names, get_month_names

from tles.program.names import MONTHS, WEEKDAYS
from tles.train.marks import reply_of
from tles.train.slips import as_typed
from tles.train.stories import chain_of_events
from tles.train.templates import WORDING, Draw, Piece, Rule, Sections, read_sections

ENGLISH_FILES = [
    *(f"en/{name}" for name in ("dates", "times", "series", "context", "carriers")),
    *sorted(f"problems/{path.stem}" for path in WORDING.glob("problems/*.txt")),
]
# A word that starts or ends like this could change what a sentence says about time.
_TEMPORAL = re.compile(
    "day|week|month|year|hour|minut|second|morn|noon|night|even|time|date|annu|dail|season|spring|"
    "summer|autumn|fall|winter|quarter|centur|decad|morrow|yester|^(jan|feb|mar|apr|may|jun|jul|aug|"
    "sep|oct|nov|dec|mon|tue|wed|thu|fri|sat|sun|one|two|thr|thi|fou|for|fif|fiv|six|sev|eig|nin|"
    "ten|ele|twe|hun|tho|fir|las|nex|ago|eve|bef|aft|sin|unt|til|ear|lat|pas|pre|pri|fol|eac|hal|"
    "mid|bet|dur|exc|christm|east|hallow|thanksg|lent|advent|ramad|passov|pentec|valent|dawn|dusk)",
    re.IGNORECASE,
)
_SENTENCE_START = re.compile(r"(?:^|(?<=[^.][.?] )(?<![ap]\.m\. ))[a-z]")


class Example(NamedTuple):
    text: str
    reply: str


@cache
def wordings(language: str) -> Sections:
    files = ENGLISH_FILES if language == "en" else ("other", language, "other_times")
    return _calendar_names(language) | read_sections("common", *files)


def with_any_words(sections: Sections, words: Iterable[str]) -> Sections:
    """Thousands of nouns and names teach the model to pass over words that it was never taught."""
    idle = [Piece(word, word) for word in words if not _TEMPORAL.search(word)]
    found = {
        "word": tuple(piece for piece in idle if piece.text.islower()),
        "proper": tuple(piece for piece in idle if piece.text.istitle()),
    }
    more = {name: [*sections[name], Rule(8, pieces)] for name, pieces in found.items() if pieces}
    return sections | more


def _calendar_names(language: str) -> Sections:
    def rule(weight: float, names: list[str], meanings: tuple[str, ...]) -> Rule:
        pairs = zip(names, meanings, strict=True)
        return Rule(weight, tuple(Piece(name, meaning.title()) for name, meaning in pairs))

    def months(width: str) -> list[str]:
        return [get_month_names(width, locale=language)[n] for n in range(1, 13)]  # type: ignore[arg-type]

    def days(width: str) -> list[str]:
        return [get_day_names(width, locale=language)[n] for n in range(7)]  # type: ignore[arg-type]

    return {
        "month": [rule(5, months("wide"), MONTHS), rule(1, months("abbreviated"), MONTHS)],
        "month_short": [rule(1, months("abbreviated"), MONTHS)],
        "month_digits": [rule(1, [f"{n:02}" for n in range(1, 13)], MONTHS)],
        "weekday": [rule(10, days("wide"), WEEKDAYS), rule(1, days("abbreviated"), WEEKDAYS)],
    }


def date_phrase(random: Random, sections: Sections) -> Example:
    text, notation = Draw(sections, random).example("example")
    text = _tidy(text)
    for rule in sections.get("contractions", ()):
        apart, joined = rule.pieces[0]
        text = re.sub(rf"\b{apart}\b", joined, text)
    return Example(as_typed(text, random), reply_of(notation))


def word_problem(random: Random, sections: Sections) -> Example:
    """One of the kinds that Test of Time has, mostly with a shape for its answer."""
    text, notation = Draw(sections, random).example("problem")
    return Example(_tidy(text), reply_of(notation))


def composed_problem(random: Random, sections: Sections) -> Example:
    draw = Draw(sections, random)
    story = chain_of_events(draw, random) if random.random() < 0.3 else draw.example("composed")
    text = _tidy(f"{draw.example('story_lead').text} {story.text}")
    text = _SENTENCE_START.sub(lambda letter: letter[0].upper(), text)
    reply = reply_of(story.notation)
    # A label, key or zone is copied, so its spelling must stay.
    is_copied = re.search('label|zone|"', reply)
    return Example(text if is_copied or random.random() < 0.6 else as_typed(text, random), reply)


def _tidy(text: str) -> str:
    text = re.sub(r" (?=[,.?!;](?: |$)|'(?:ll|s)\b)", "", " ".join(text.split()))
    return re.sub(r",(?=[,.;](?: |$))", "", text)
