"""The library's entry points."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, datetime, timedelta
from typing import Any, Literal

from tles.engine.civil import DAY
from tles.engine.conventions import DEFAULTS, Conventions
from tles.engine.run import Now
from tles.engine.values import Moment
from tles.limits import MAX_TEXT_CHARS
from tles.program import ProgramError
from tles.result import Result
from tles.translate import Translation, Translator
from tles.translate.choose import get_translator

# None is now, in the conventions' time zone. Text is ISO 8601.
Reference = date | datetime | str | None
OnFailure = Literal["failed", "reference"]


def resolve(
    text: str,
    reference: Reference = None,
    conventions: Conventions | None = None,
    translator: str | Translator = "auto",
    on_failure: OnFailure = "failed",
) -> Result:
    """The date that `text` names.

    Words that cannot be read give a status, never an exception; a bad argument raises `ValueError`.
    With `on_failure="reference"`, a failure gives the reference date with the status `fallback`.
    """
    if on_failure != "failed" and on_failure != "reference":
        raise ValueError(f"on_failure must be failed or reference; found {on_failure!r}")
    conventions = conventions or DEFAULTS
    now = _now(reference, conventions)
    translation = translate(text, conventions, translator)
    return Result(translation, now, conventions, text, on_failure == "reference")


async def resolve_async(
    text: str,
    reference: Reference = None,
    conventions: Conventions | None = None,
    translator: str | Translator = "auto",
    on_failure: OnFailure = "failed",
) -> Result:
    """`resolve` in a worker thread, so that a model call does not block the event loop."""
    from asyncio import to_thread

    return await to_thread(resolve, text, reference, conventions, translator, on_failure)


def translate(
    text: str, conventions: Conventions | None = None, translator: str | Translator = "auto"
) -> Translation:
    """The first half of `resolve`: the part that can be cached, and that may call a model."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a str; found {type(text).__name__}")
    chosen = get_translator(translator) if isinstance(translator, str) else translator
    if len(text) > MAX_TEXT_CHARS:
        message = f"The text has {len(text):,} characters; the limit is {MAX_TEXT_CHARS:,}."
        return Translation(chosen.name, None, message)
    return chosen.translate(text, conventions or DEFAULTS)


def replay(
    translation: Translation,
    reference: Reference = None,
    conventions: Conventions | None = None,
    text: str = "",
    on_failure: OnFailure = "failed",
) -> Result:
    """The second half of `resolve`: no model is called."""
    conventions = conventions or DEFAULTS
    now = _now(reference, conventions)
    return Result(translation, now, conventions, text, on_failure == "reference")


def evaluate(
    program: Mapping[str, Any] | str | bytes,
    reference: Reference = None,
    conventions: Conventions | None = None,
) -> Result:
    """Run a program in either form, as data or JSON text. A malformed one gives `failed`."""
    from tles.program.reader import read_program

    try:
        translation = Translation("program", read_program(program))
    except ProgramError as error:
        translation = Translation("program", None, str(error))
    return replay(translation, reference, conventions)


def find_all(
    text: str, reference: Reference = None, conventions: Conventions | None = None
) -> list[Result]:
    """Each separate date in `text`, in order, by the grammar. `span` gives its position.

    Date words that the grammar cannot read give a `failed` result in their place.
    """
    from tles.translate.grammar import GRAMMAR

    if len(text) > MAX_TEXT_CHARS:
        return [resolve(text, reference, conventions, GRAMMAR)]
    conventions = conventions or DEFAULTS
    now = _now(reference, conventions)
    return [
        Result(replace(translation, others=()), now, conventions, text)
        for translation in GRAMMAR.find_all(text, conventions)
    ]


def read_reference(text: str) -> date | datetime:
    """An ISO date, or an ISO date and time."""
    text = text.strip()
    try:
        return date.fromisoformat(text) if len(text) <= 10 else datetime.fromisoformat(text)
    except ValueError:
        raise ValueError(
            f"the reference must be a real date written as 2024-12-18 or 2024-12-18T09:30; "
            f"found {text[:40]!r}"
        ) from None


def _now(reference: Reference, conventions: Conventions) -> Now:
    if type(reference) is date:
        return Now(reference.toordinal())
    if reference is None:
        reference = datetime.now(conventions.zone())
    elif isinstance(reference, str):
        reference = read_reference(reference)
    if not isinstance(reference, date):
        raise TypeError(f"reference must be a date or datetime; found {type(reference).__name__}")
    if not isinstance(reference, datetime):
        return Now(reference.toordinal())
    if conventions.timezone:
        zone = conventions.zone()
        try:
            reference = (
                reference.astimezone(zone) if reference.tzinfo else reference.replace(tzinfo=zone)
            )
        except OverflowError:
            raise ValueError(f"the reference {reference} is out of range in {zone}") from None
    day = reference.toordinal()
    wall = day * DAY + reference.hour * 3600 + reference.minute * 60 + reference.second
    offset = reference.utcoffset()
    if offset is None:
        return Now(day, Moment(wall, day))
    zone_name = str(reference.tzinfo)
    return Now(day, Moment(wall, day, reference.tzinfo, offset // timedelta(seconds=1), zone_name))
