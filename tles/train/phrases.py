"""Training texts and their programs, drawn from the wordings in `wording/`."""

import re
import unicodedata
from functools import cache
from random import Random
from typing import NamedTuple

from babel.dates import get_day_names, get_month_names

from tles.program import Program
from tles.program.names import MONTHS, WEEKDAYS
from tles.program.reader import read_program
from tles.train.templates import WORDING, Draw, Piece, Rule, Sections, read_sections
from tles.translate.local.notation import read_notation

LANGUAGES = ("en", "fr", "de", "es", "it", "pt", "nl")
PROBLEM_FILES = sorted(f"problems/{path.stem}" for path in WORDING.glob("problems/*.txt"))


class Example(NamedTuple):
    text: str
    program: Program


@cache
def wordings(language: str) -> Sections:
    files = ("en", *PROBLEM_FILES) if language == "en" else ("other", language)
    return _calendar_names(language) | read_sections("common", *files)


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


def date_phrase(random: Random, language: str) -> Example:
    text, notation = Draw(wordings(language), random).example("example")
    text = _tidy(text)
    for rule in wordings(language).get("contractions", ()):
        apart, joined = rule.pieces[0]
        text = re.sub(rf"\b{apart}\b", joined, text)
    return Example(_as_typed(text, random), program_of(notation))


def word_problem(random: Random) -> Example:
    text, notation = Draw(wordings("en"), random).example("problem")
    return Example(_tidy(text), program_of(notation))


def _tidy(text: str) -> str:
    return re.sub(r" (?=[,.?!](?: |$)|'ll)", "", " ".join(text.split()))


def program_of(notation: str) -> Program:
    """Settle the marks that a wording's notation may hold.

    `~` is where a `when` can go, and `!past` or `!future` gives it to the first such place.
    `A .. B` is a range, and `#` the number of the step before.
    """
    tenses = re.findall(r" !(\w+)", notation)
    notation = re.sub(r" !\w+", "", notation)
    if " .. " in notation:
        notation = _range(*(side.split("; ") for side in notation.split(" .. ")))
    if tenses:
        notation = notation.replace("~", f" {tenses[0]}", 1)
    parts = f" {notation}".replace("~", "").split(";")
    notation = ";".join(part.replace("#", str(number)) for number, part in enumerate(parts))
    return read_program(read_notation(notation))


def _range(start: list[str], end: list[str]) -> str:
    if "~" in end[0]:
        end[0] = end[0].replace("~", " future")
    elif not re.match(r"(date )?year\d", end[0]):
        end[0] += "| of0" if end[0].startswith("holiday") and "|" not in end[0] else " of0"
    return "; ".join([*start, *end, f"range start{len(start)} end#"])


def _as_typed(text: str, random: Random) -> str:
    """People drop capitals and accents, and mistype."""
    style = random.random()
    if style < 0.18:
        text = text.lower()
    elif style < 0.19:
        text = text.upper()
    elif style < 0.85 and " " in text:
        text = text[0].upper() + text[1:]
    if random.random() < 0.1:
        letters = unicodedata.normalize("NFD", text)
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    if random.random() < 0.04 and (words := list(re.finditer(r"[^\W\d]{6,}", text))):
        word = random.choice(words)
        at = random.randrange(word.start() + 2, word.end() - 1)
        slip = random.choice((text[at + 1] + text[at], text[at + 1], text[at] + text[at : at + 2]))
        text = text[:at] + slip + text[at + 2 :]
    return text
