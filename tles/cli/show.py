"""A result as people read it in a terminal."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NoReturn

import click

from tles.api import replay
from tles.cli.options import NO_ANSWER, exit_code, fail, printable
from tles.engine.outcome import Reading, Status
from tles.engine.text import value_text
from tles.engine.values import Series
from tles.output import ISO, Output
from tles.result import Result
from tles.translate import Translation

_COLOURS: dict[Status, str] = {
    "resolved": "green",
    "ambiguous": "yellow",
    "fallback": "yellow",
    "several": "yellow",
}
_SHOWN_OCCURRENCES = 12


def report(result: Result, form: Output, as_json: bool) -> NoReturn:
    """Print the result, and exit with the code of its status."""
    if as_json:
        _show_json(result, form)
    elif result.status == "failed":
        fail(f"failed: {result.message}{_unread(result)}", NO_ANSWER)
    else:
        show_result(result, form)
    raise click.exceptions.Exit(exit_code(result.status))


@contextmanager
def reporting_errors(translator: str, as_json: bool) -> Iterator[None]:
    """A script that asked for JSON gets a `failed` result beside the usual error."""
    try:
        yield
    except (ValueError, OSError) as error:
        if as_json:
            _show_json(replay(Translation(translator, None, str(error))), ISO)
        raise


def _show_json(result: Result, form: Output) -> None:
    data = result.to_dict()
    _write_bounds(data, result, form)
    print(json.dumps(data, indent=2, ensure_ascii=False))


def _write_bounds(data: dict[str, Any], result: Result, form: Output) -> None:
    data["start"], data["end"] = form.bounds(result)
    readings = (*result.readings, *result.occurrences(len(data["occurrences"])))
    for entry, reading in zip(data["readings"] + data["occurrences"], readings, strict=True):
        entry["start"], entry["end"] = form.bounds(reading)
    for entry, mention in zip(data["mentions"], result.mentions, strict=False):
        _write_bounds(entry, mention, form)


def _unread(result: Result) -> str:
    """A further line, unless the message has named the words."""
    words = [result.text[start:end] for start, end in result.unread]
    if all(f"“{word}”" in result.message for word in words):
        return ""
    return "\nNot read: " + ", ".join(f"“{word}”" for word in words)


def show_result(result: Result, form: Output = ISO) -> None:
    """The answer on the first line, then how it came about."""
    status = _styled(result.status, fg=_COLOURS.get(result.status, "red"))
    reference = f"reference {result.reference:%a} {result.reference}"
    source = _styled(f" · {reference} · {result.translator}", dim=True)
    if result.readings:
        first = result.readings[0]
        answer = _answer(first, form)
        click.echo(_styled(answer, bold=True))
        if first.in_words != answer:
            click.echo(printable(first.in_words))
        if result.status == "fallback":
            click.echo(printable(result.message))
    else:
        click.echo(_styled(result.message, bold=True))
    click.echo(status + source)
    if result.status == "several":
        _section("Dates", [(one.phrase, _mention(one, form)) for one in result.mentions])
        return
    if result.span and result.phrase.strip() != result.text.strip():
        click.echo(_styled(f"read from “{result.phrase}”", dim=True))
    _section(
        "Steps",
        [(step.description, value_text(step.value_after, in_words=True)) for step in result.steps],
    )
    if result.is_series:
        _show_series(result, form)
    if result.status == "ambiguous":
        readings = [(_answer(reading, form), reading.reason) for reading in result.readings]
        _section("Readings, the preferred first", readings)
        deciding = dict.fromkeys(name for one in result.readings for name in one.decided_by)
        if deciding:
            flags = ", ".join(f"--{name.replace('_', '-')}" for name in deciding)
            click.echo(_styled(f"  Choose with {flags}.", dim=True))


def _mention(result: Result, form: Output) -> str:
    if not result.readings:
        return f"{result.status}: {result.message}{_unread(result)}".replace("\n", " ")
    return _answer(result.readings[0], form) + " (ambiguous)" * (result.status == "ambiguous")


def _show_series(result: Result, form: Output) -> None:
    found = result.occurrences(_SHOWN_OCCURRENCES + 1)
    shown = found[:_SHOWN_OCCURRENCES]
    title = "Occurrences" if len(shown) == len(found) else f"The first {len(shown)} occurrences"
    _section(title, [(_answer(one, form), f"{one.start:%A}" if one.start else "") for one in shown])
    if rule := result.rrule:
        click.echo(f"\n{_styled('As RFC 5545', bold=True)}\n{rule}")


def _answer(reading: Reading, form: Output) -> str:
    start, end = form.bounds(reading)
    # Two bounds would pass a series off as a range.
    if form == ISO or not (start or end) or isinstance(reading.value, Series):
        return reading.answer
    if start == end:
        return str(start)
    until = "until before" if form.exclusive_end else "to" if start else "up to"
    return f"{start or ''} {until} {end}".lstrip() if end else f"from {start} on"


def _section(title: str, rows: Sequence[tuple[str, str]]) -> None:
    if not rows:
        return
    click.echo(f"\n{_styled(title, bold=True)}")
    width = min(max(len(left) for left, _ in rows), 44)
    for number, (left, right) in enumerate(rows, 1):
        mark = _styled(f"{number:>3}", fg="cyan")
        click.echo(f"{mark}  {printable(left):<{width}}  {printable(right)}")


def _styled(text: str, **style: Any) -> str:
    return click.style(printable(text), **style)
