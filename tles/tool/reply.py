"""A result as JSON data for a model or an HTTP client."""

from typing import Any, NotRequired, cast

from typing_extensions import TypedDict

from tles.engine.outcome import Reading, Status
from tles.output import ISO, Output
from tles.program.names import Grain
from tles.result import Result
from tles.tool.follow_up import Turn

MAX_OCCURRENCES = 12

_ADVICE = {
    "ambiguous": "Use start and end, or ask the user which of the readings they mean.",
    "several": "Each date is in mentions. Use the one that is meant, or all of them.",
    "no_date": "Do not make a date up; ask the user if one is needed.",
    "impossible": "Tell the user that this does not exist. Do not substitute another date.",
    "unanswerable": "Tell the user what is missing. Do not guess.",
}


class Bounds(TypedDict):
    """Both ends are inclusive, and null where open. The times are null for whole days."""

    start: str | None
    end: str | None
    start_time: str | None
    end_time: str | None
    grain: Grain | None
    answer: str | None


class Alternative(Bounds):
    """One thing that the words can mean."""

    reason: str


class Reply(Bounds):
    """Check `status` first. A series has `occurrences`, and an `rrule` if RFC 5545 can say it."""

    status: Status
    reference: str
    in_words: NotRequired[str]
    rrule: NotRequired[str | None]
    occurrences: NotRequired[list[Bounds]]
    more_occurrences: NotRequired[bool]
    readings: NotRequired[list[Alternative]]
    mentions: NotRequired[list["Reply"]]
    message: NotRequired[str]
    advice: NotRequired[str]
    unread: NotRequired[list[str]]
    phrase: NotRequired[str]
    span: NotRequired[list[int]]
    anchor: NotRequired[list[int]]
    program: NotRequired[dict[str, Any] | None]
    context: NotRequired[list[Turn]]


def report(result: Result, output: Output = ISO) -> Reply:
    """What a model needs of a result, with `advice` wherever it should not simply go on."""
    # In this order, the status comes from the readings and needs no replay of its own.
    readings, status = result.readings, result.status
    reference = result.reference.isoformat()
    reply = cast(Reply, {"status": status, **_bounds(result, output), "reference": reference})
    if readings:
        reply["in_words"] = readings[0].in_words
    if result.is_series:
        occurrences = list(result.occurrences(limit=MAX_OCCURRENCES + 1))
        reply["rrule"] = result.rrule
        reply["occurrences"] = [_bounds(each, output) for each in occurrences[:MAX_OCCURRENCES]]
        reply["more_occurrences"] = len(occurrences) > MAX_OCCURRENCES
    if status == "ambiguous":
        reply["readings"] = [
            {**_bounds(reading, output), "reason": reading.reason} for reading in readings
        ]
    elif status == "several":
        reply["mentions"] = [located(mention, output) for mention in result.mentions]
    if status != "resolved":
        reply["message"] = result.message
    if status in _ADVICE:
        reply["advice"] = _ADVICE[status]
    if result.unread:
        reply["unread"] = [result.text[start:end] for start, end in result.unread]
    return reply


def located(result: Result, output: Output = ISO) -> Reply:
    """The report of a date in a longer text, with its place and that of its anchor."""
    reply = report(result, output)
    if result.span:
        reply["phrase"], reply["span"] = result.phrase, list(result.span)
    if result.anchor and result.anchor.span and result.anchor.text == result.text:
        reply["anchor"] = list(result.anchor.span)
    return reply


def _bounds(source: Result | Reading, output: Output) -> Bounds:
    start, end = output.bounds(source)
    start_time, end_time = source.start_time, source.end_time
    return {
        "start": start,
        "end": end,
        "start_time": start_time.isoformat() if start_time else None,
        "end_time": end_time.isoformat() if end_time else None,
        "grain": source.grain,
        "answer": source.answer,
    }
