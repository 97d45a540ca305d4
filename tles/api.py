"""The library's entry points."""

from collections.abc import Iterator, Mapping
from datetime import date, datetime
from typing import Any, Literal

from tles.anchoring.follow_ups import as_a_follow_up
from tles.document import Choices, mentions_in
from tles.engine.conventions import DEFAULTS, Conventions
from tles.engine.outcome import Reading
from tles.engine.reference import Now, now_at
from tles.engine.reference import read_reference as read_reference
from tles.limits import MAX_TEXT_CHARS
from tles.program import ProgramError
from tles.result import Result
from tles.translate import Translation, Translator
from tles.translate.choose import Auto, get_translator
from tles.translate.grammar import GRAMMAR

# None is now, in the conventions' time zone. Text is ISO 8601 or the date of an e-mail.
Reference = date | datetime | str | None
# What a follow-up counts from: a result, or the reading of it that the user chose.
Previous = Result | Reading | None
OnFailure = Literal["failed", "reference"]


def resolve(
    text: str,
    reference: Reference = None,
    conventions: Conventions | None = None,
    translator: str | Translator = "auto",
    on_failure: OnFailure = "failed",
    previous: Previous = None,
) -> Result:
    """The date that `text` names.

    Words that cannot be read give a status, never an exception; a bad argument raises `ValueError`.
    With `on_failure="reference"`, a failure gives the reference date with the status `fallback`.
    A follow-up such as "the day after" counts from `previous`.
    """
    if on_failure != "failed" and on_failure != "reference":
        raise ValueError(f"on_failure must be failed or reference; found {on_failure!r}")
    conventions = conventions or DEFAULTS
    now = _now(reference, conventions, previous)
    return _result(translate(text, conventions, translator), now, conventions, text, on_failure)


async def resolve_async(
    text: str,
    reference: Reference = None,
    conventions: Conventions | None = None,
    translator: str | Translator = "auto",
    on_failure: OnFailure = "failed",
    previous: Previous = None,
) -> Result:
    """`resolve` in a worker thread, so that a model call does not block the event loop."""
    from asyncio import to_thread

    return await to_thread(resolve, text, reference, conventions, translator, on_failure, previous)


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
    previous: Previous = None,
) -> Result:
    """The second half of `resolve`: no model is called."""
    conventions = conventions or DEFAULTS
    now = _now(reference, conventions, previous)
    return _result(translation, now, conventions, text, on_failure)


def _result(
    translation: Translation, now: Now, conventions: Conventions, text: str, on_failure: OnFailure
) -> Result:
    if now.anchors:
        translation = as_a_follow_up(translation, now.anchors[0].value)
    return Result(translation, now, conventions, text, on_failure == "reference")


def evaluate(
    program: Mapping[str, Any] | str | bytes,
    reference: Reference = None,
    conventions: Conventions | None = None,
    previous: Previous = None,
) -> Result:
    """Run a program in either form, as data or JSON text. A malformed one gives `failed`."""
    from tles.program.reader import read_program

    try:
        translation = Translation("program", read_program(program))
    except ProgramError as error:
        translation = Translation("program", None, str(error))
    return replay(translation, reference, conventions, previous=previous)


def find_all(
    text: str,
    reference: Reference = None,
    conventions: Conventions | None = None,
    translator: str | Translator = "grammar",
    choices: Choices | None = None,
) -> list[Result]:
    """Each date in a text or a whole document, in order, with its `span` and `anchor`.

    Words that cannot be read give a `failed` result in their place. Only those go to a model, if
    `translator` names one. `choices` overrule the anchor or the reading of some mentions.
    """
    return list(each_mention(text, reference, conventions, translator, choices))


def each_mention(
    text: str,
    reference: Reference = None,
    conventions: Conventions | None = None,
    translator: str | Translator = "grammar",
    choices: Choices | None = None,
) -> Iterator[Result]:
    """`find_all` one at a time, for a caller that may stop early."""
    if not isinstance(text, str):
        raise TypeError(f"text must be a str; found {type(text).__name__}")
    conventions = conventions or DEFAULTS
    chosen = get_translator(translator) if isinstance(translator, str) else translator
    model = chosen.model() if isinstance(chosen, Auto) else None if chosen is GRAMMAR else chosen
    return mentions_in(text, _now(reference, conventions), conventions, model, choices or {})


def rewrite(
    text: str,
    reference: Reference = None,
    conventions: Conventions | None = None,
    translator: str | Translator = "grammar",
) -> str:
    """The text with each mention followed by its ISO value in brackets, and the rest untouched."""
    from tles.document.writing import with_values

    results = find_all(text, reference, conventions, translator)
    if results and results[0].span is None:
        raise ValueError(results[0].message)
    return with_values(text, results)


def _now(reference: Reference, conventions: Conventions, previous: Previous = None) -> Now:
    if type(reference) is date and previous is None:
        return Now(reference.toordinal())
    if reference is None:
        now = now_at(datetime.now(conventions.zone()), conventions)
        now.zone = None
    elif isinstance(reference, (date, str)):
        now = now_at(
            read_reference(reference) if isinstance(reference, str) else reference, conventions
        )
    else:
        raise TypeError(f"reference must be a date or datetime; found {type(reference).__name__}")
    if previous is not None:
        if isinstance(previous, Reading):
            previous = Result.of(previous)
        if not isinstance(previous, Result):
            raise TypeError(
                f"previous must be a Result or a Reading; found {type(previous).__name__}"
            )
        now.anchors = previous.as_anchors("the previous answer")
    return now
