"""Whole documents: every mention, counted from when it was written and from those before it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from types import MappingProxyType
from typing import cast

from tles.anchoring import Thread, counted_from_an_anchor
from tles.document.model import Asker
from tles.document.parts import Part, parts
from tles.document.titles import Titles
from tles.engine.conventions import Conventions
from tles.engine.reference import Now, now_at
from tles.limits import MAX_DOCUMENT_CHARS
from tles.program import Step
from tles.result import Result
from tles.translate import Translation, Translator
from tles.translate.grammar import GRAMMAR


@dataclass(frozen=True, slots=True)
class Choice:
    """What a user settles about one mention."""

    # Where the mention that it counts from starts, or `WRITING`. None leaves it to the text.
    anchor: int | None = None
    # Which of its readings holds, for it and for all that counts from it.
    reading: int = 0


# As an anchor: the date on which the mention was written.
WRITING = -1
Choices = Mapping[int, Choice]
_LOT = 2_000


def mentions_in(
    text: str,
    now: Now,
    conventions: Conventions,
    model: Translator | None = None,
    choices: Choices = MappingProxyType({}),
) -> Iterator[Result]:
    """Each mention in order. `choices` go by where a mention starts."""
    if len(text) > MAX_DOCUMENT_CHARS:
        message = f"The text has {len(text):,} characters; the limit is {MAX_DOCUMENT_CHARS:,}."
        yield Result(Translation(GRAMMAR.name, None, message), now, conventions)
        return
    asker = Asker(model, text, conventions) if model else None
    # When the text at each depth of quotation was written.
    written = {0: now}
    chosen = dict.fromkeys(choice.anchor for choice in choices.values())
    titles = Titles(text, now)
    for part in parts(text):
        each = GRAMMAR.find_all(text[part.start : part.end], conventions, part.start)
        own = written[max(depth for depth in written if depth <= part.depth)]
        if part.dates is not None:
            found = list(each)
            results = [Result(_looking_back(one), own, conventions, text) for one in found]
            if sent := _sent(results, part, conventions):
                written = {d: at for d, at in written.items() if d < part.dates} | {
                    part.dates: sent
                }
            elif not part.is_sure:
                results = [Result(one, own, conventions, text) for one in found]
            yield from results
            continue
        thread = Thread(text, own)
        # A message's times are in its writer's zone, whatever zone the reader is in.
        elsewhere = own is not now and own.zone and str(own.zone) != conventions.timezone
        theirs = replace(conventions, timezone=None) if elsewhere else conventions
        for translation in _read_ahead(each, thread, asker):
            assert translation.span is not None
            start, placed = translation.span[0], thread.place(translation)
            if (choice := choices.get(start)) and choice.anchor is not None:
                placed = _counted_from(chosen[choice.anchor], translation, own)
            result = Result(*placed, theirs, text)
            if choice and 0 < choice.reading < len(result.readings):
                result.prefer(choice.reading)
            if result.value is not None:
                thread.remember(translation.span, result.value, result)
            if titles.is_one(result) and (sent := _sent([result], part, conventions)):
                own = written[part.depth] = thread.now = sent
            if start in chosen:
                chosen[start] = result
            yield result


def _read_ahead(
    each: Iterator[Translation], thread: Thread, asker: Asker | None
) -> Iterator[Translation]:
    """A lot at a time, so that a caller who stops early has not paid for the rest."""
    while found := list(islice(each, _LOT)):
        found = asker.with_answers(found) if asker else found
        thread.look_ahead(found)
        yield from found


def _counted_from(anchor: Result | None, one: Translation, now: Now) -> tuple[Translation, Now]:
    if one.program is None:
        return one, now
    first, *rest = one.program["steps"]
    if first["op"] == "anchor":
        one = replace(one, program={"steps": [{"op": "anchor", "optional": True}, *rest]})
    elif anchor is not None:
        one = counted_from_an_anchor(one)
    return one, replace(now, anchors=anchor.as_anchors("the date chosen") if anchor else ())


def _looking_back(one: Translation) -> Translation:
    """What is quoted was written earlier: "On Monday, Ana wrote"."""
    if one.program is None:
        return one
    first, *rest = one.program["steps"]
    if first["op"] not in ("date", "weekday") or "year" in first or "when" in first:
        return one
    past = cast("Step", {**first, "when": "past"})
    return replace(one, program={"steps": [past, *rest]})


def _sent(results: list[Result], part: Part, conventions: Conventions) -> Now | None:
    """When the heading says that its message was written."""
    days = [one for one in results if one.start is not None and one.start == one.end]
    if not days or (not part.is_sure and len(results) > 1):
        return None
    sent = days[0]
    assert sent.start is not None
    if sent.start_time is None:
        return now_at(sent.start, conventions)
    has_a_zone = any("zone" in step.step for step in sent.steps)
    moment = sent.start_time if has_a_zone else sent.start_time.replace(tzinfo=None)
    # "Tomorrow" is the writer's, whatever zone the reader is in.
    return now_at(moment, replace(conventions, timezone=None) if has_a_zone else conventions)
