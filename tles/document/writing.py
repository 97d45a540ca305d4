"""A document's mentions as text: ISO values beside them, JSON lines and TimeML."""

from collections.abc import Callable, Iterable
from typing import Any
from xml.sax.saxutils import escape, quoteattr

from tles.engine.outcome import Reading
from tles.engine.values import Days, Series
from tles.result import Result

_LISTED = 12
# XML 1.0 has no way to write these.
_NOT_XML = dict.fromkeys({*range(32), 0xFFFE, 0xFFFF, *range(0xD800, 0xE000)} - {9, 10, 13}, " ")


def iso_value(result: Result) -> str | None:
    """An ISO 8601 date, time or interval; several for a list; a recurrence's RFC 5545 lines."""
    value = result.value
    if isinstance(value, Series) and value.how != "split":
        if rule := result.rrule:
            return rule.replace("\n", " ")
        values = result.occurrences(limit=_LISTED + 1)
        return ", ".join([*map(_iso, values[:_LISTED]), *["…"] * (len(values) > _LISTED)])
    return None if value is None else _iso(result)


def _iso(one: Result | Reading) -> str:
    start, end = one.start_time or one.start, one.end_time or one.end
    if start is None and end is None:
        return one.answer or ""
    first, last = (bound.isoformat() if bound else ".." for bound in (start, end))
    return first if first == last else f"{first}/{last}"


def with_values(text: str, results: Iterable[Result]) -> str:
    """A mention that has no value stays as it is."""

    def marked(result: Result) -> str:
        value = iso_value(result)
        return f"{result.phrase} [{value}]" if value else result.phrase

    return _spliced(text, results, marked, str)


def _spliced(
    text: str, results: Iterable[Result], mark: Callable[[Result], str], plain: Callable[[str], str]
) -> str:
    pieces, done = [], 0
    for result in results:
        if result.span and result.span[0] >= done:
            pieces += [plain(text[done : result.span[0]]), mark(result)]
            done = result.span[1]
    return "".join([*pieces, plain(text[done:])])


def record(result: Result) -> dict[str, Any]:
    """One mention as JSON data."""
    data = result.to_dict()
    del data["mentions"]
    return {"phrase": result.phrase, "value": iso_value(result)} | data


def timeml(text: str, results: Iterable[Result]) -> str:
    """TimeML 1.2.1, with a TIMEX3 tag around each mention."""
    ids: dict[int, str] = {}

    def plain(words: str) -> str:
        return escape(words.translate(_NOT_XML), {"\r": "&#13;"})

    def tag(result: Result) -> str:
        assert result.span is not None
        ids[result.span[0]] = f"t{len(ids) + 1}"
        fields = {"tid": ids[result.span[0]]} | _timex(result)
        if result.anchor and result.anchor.span and result.anchor.span[0] in ids:
            fields["anchorTimeID"] = ids[result.anchor.span[0]]
        written = " ".join(
            f"{name}={quoteattr(value.translate(_NOT_XML))}" for name, value in fields.items()
        )
        return f"<TIMEX3 {written}>{plain(result.phrase)}</TIMEX3>"

    body = _spliced(text, results, tag, plain)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<TimeML><TEXT>{body}</TEXT></TimeML>\n'


def _timex(result: Result) -> dict[str, str]:
    """TIMEX3 has no value for a range or a rule, so theirs stands in `comment`."""
    value, start, iso = result.value, result.start, iso_value(result)
    if iso is None:
        return {"type": "DATE", "value": "XXXX-XX-XX", "comment": result.message}
    if isinstance(value, Series) and value.how != "split":
        return {"type": "SET", "value": "XXXX-XX-XX", "comment": iso}
    if isinstance(value, Days) and start and not value.fiscal:
        named = {
            "century": f"{start.year // 100:02}",
            "decade": f"{start.year // 10:03}",
            "year": f"{start.year:04}",
            "half": f"{start.year:04}-H{(start.month + 5) // 6}",
            "quarter": f"{start.year:04}-Q{(start.month + 2) // 3}",
            "month": f"{start.year:04}-{start.month:02}",
        }.get(value.unit)
        if value.unit in ("week", "iso_week") and start.weekday() == 0:
            named = f"{start.isocalendar().year:04}-W{start.isocalendar().week:02}"
        if named:
            return {"type": "DATE", "value": named}
    kind = "TIME" if result.start_time or result.end_time else "DATE"
    first, slash, last = iso.partition("/")
    if not slash:
        return {"type": kind, "value": first}
    bound, side = (last, "ON_OR_BEFORE") if first == ".." else (first, "ON_OR_AFTER")
    return {"type": kind, "value": bound, "mod": side, "comment": iso}
