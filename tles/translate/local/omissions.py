"""Notice a fact that a program leaves out or turns round: a small model's commonest slips."""

import re
from typing import Any

from tles.program import DEFINITIONS, Program, ProgramError
from tles.program.names import MONTH_NUMBER
from tles.translate.local.notation import write_notation
from tles.translate.word_problems import split_instructions

# From such a word to the end of its sentence or bracket, the values are only samples.
_SAMPLE = re.compile(
    r"\b(?:e\.?g\b\.?|i\.e\.|ex\.|example|instance|such as|style of|like(?= \d)|"
    r"note that|remember|hint)"
    r"(?:[^.)]|\.\S)*",
    re.IGNORECASE,
)
# "One cake", "12 noon", "the 24-hour clock".
_SAID_IN_PASSING = frozenset({0, 1, 12, 24})
_NUMBER = re.compile(r"\d+")
_MONTH = rf"\b(?:{'|'.join(f'{month}|{month[:3]}' for month in MONTH_NUMBER)}|sept)\b"
# Digits that belong to a date, a time or a length of time. "Room 12" and "14 guests" do not.
_TEMPORAL = re.compile(
    rf"(?:\b\d{{1,4}}(?:st|nd|rd|th)?\W{{1,2}}){{0,2}}(?:of )?{_MONTH}"
    r"(?:\W{1,2}\d+[a-z]{0,2}){0,2}"
    r"|\b\d+(?:[:./-]\d+)+|\b(?:at|in|from|to|until|year) \d+\b(?![:./-]\d| [a-z]{3,}s\b)"
    r"|\b\d+[ -]?(?:(?:more|business|working|full|whole) )?"
    r"(?:sec|min|h\b|hr|hour|day|night|week|month|year|[ap]\.?m\b|b\.?c|a\.?d\b|ce\b|o'clock)",
    re.IGNORECASE,
)
# Where things are done at some rate, their count matters too.
_AT_A_RATE = re.compile(r"\b(?:each|per|every|apiece|rate|pace|speed|how long)\b", re.IGNORECASE)
_ITEM_NUMBER = re.compile(r"(?<!\S)\(?\d\)(?= )")
_FRACTION = re.compile(
    r"(?<![\d.,/])(\d+)(?:[.,](\d+)|[ -]?[¼½¾]| \d/\d| and a half)[ -]?"
    r"(second|minute|hour|day|week|month|quarter|year)s?\b",
    re.IGNORECASE,
)
_QUARTER_OF_AN_HOUR = re.compile(
    r"qu?art\w* (?:of an |d['’]|de )h?[eo]u?r|cuartos? de hora|quarter[- ]hour",
    re.IGNORECASE,
)
# "Two weeks after the invoice date", but not "two weeks from today".
_FROM_AN_EVENT = re.compile(
    r"\b(?:minute|hour|day|week|fortnight|month|quarter|year)s? "
    r"(?:after|before|from|following|prior to|ahead of) "
    r"(?!(?:the |right )?(?:now|today|tonight|to?m+o?r|yest|next|last|this|here|current|present|"
    r"date hereof))\w",
    re.IGNORECASE,
)
_MOVED_EARLIER = re.compile(
    r"\b(?:earl(?:y|ier)|sooner|prepone|expedite|brought forward|bring forward|moved? up|advance)"
    r"d?\b[^.?]{0,20}\bby (?:\d|an? )",
    re.IGNORECASE,
)
_MOVED_LATER = re.compile(
    r"\b(?:later?|postponed?|delay(?:ed)?|deferred|extend(?:ed)?|put off)"
    r"\b[^.?]{0,20}\bby (?:\d|an? )",
    re.IGNORECASE,
)
# The date before a move lies the other way.
_ASKS_FOR_THE_OLD_DATE = re.compile(
    r"\b(?:what|when|which)\b[^.?]*\b(?:was|original\w*|first|initial\w*|before|old)\b",
    re.IGNORECASE,
)


def _is_worked_out(program: Program) -> bool:
    """Whether it answers a word problem, rather than names a date."""
    steps = program["steps"]
    return "answer" in program or any(DEFINITIONS[step["op"]].arithmetic for step in steps)


def check_nothing_is_left_out(program: Program, text: str) -> None:
    """Raises `ProgramError`."""
    steps: list[Any] = list(program["steps"])
    counts = {(abs(step["n"]), step.get("unit")) for step in steps if "n" in step}
    for stated in _FRACTION.finditer(text):
        if any((int(part), stated[3].lower()) in counts for part in stated.group(1, 2) if part):
            raise ProgramError(f"“{stated[0]}” is not a whole number of units")
    if any(unit == "quarter" for _, unit in counts) and _QUARTER_OF_AN_HOUR.search(text):
        raise ProgramError("the text means quarters of an hour, not of a year")
    if steps and all(step["op"] == "shift" for step in steps) and _FROM_AN_EVENT.search(text):
        raise ProgramError("the text counts from a date that it does not give")
    _check_the_direction(steps, text)
    # A meeting that can be moved is rightly left out of `slots`.
    if _is_worked_out(program) and not any(step["op"] == "slots" for step in steps):
        _check_numbers_are_used(steps, text)


def _check_the_direction(steps: list[Any], text: str) -> None:
    forwards = {step["n"] > 0 for step in steps if step["op"] == "shift" and step["n"]}
    if len(forwards) == 1 and not _ASKS_FOR_THE_OLD_DATE.search(text):
        earlier, later = _MOVED_EARLIER.search(text), _MOVED_LATER.search(text)
        stated, same = (earlier, later) if forwards == {True} else (later, earlier)
        if stated and not same:
            raise ProgramError("the program moves the date one way, and the text the other")


def _check_numbers_are_used(steps: list[Any], text: str) -> None:
    used = {*map(int, _NUMBER.findall(write_notation({"steps": steps})))}
    used |= {MONTH_NUMBER[step["month"]] for step in steps if "month" in step}
    # The hours and minutes of an offset, and a count of the items.
    used |= {int(part) for step in steps for part in re.findall(r"\d\d", step.get("zone", ""))}
    used |= {sum("label" in step or step["op"] == "duration" for step in steps)}
    story = _SAMPLE.sub("", split_instructions(text)[0])
    story = _ITEM_NUMBER.sub("", story)
    if not _AT_A_RATE.search(story) or any(step["op"] == "diff" for step in steps):
        story = " ".join(_TEMPORAL.findall(story))
    if unused := set(map(int, _NUMBER.findall(story))) - used - _SAID_IN_PASSING:
        raise ProgramError(f"the program leaves out the number {min(unused)}")
