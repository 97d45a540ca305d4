"""Follow-ups without a session: a reply's `context` holds what it takes to compute it again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, TypeAdapter, ValidationError
from typing_extensions import TypedDict

from tles.api import Reference, evaluate, read_reference
from tles.engine.conventions import Conventions
from tles.engine.outcome import Reading
from tles.result import Result

MAX_TURNS = 32


class Turn(TypedDict):
    """One program, the time that it ran at, and which of its readings was meant."""

    steps: list[Any]
    reference: str
    answer: str


def _context_of(previous: object) -> object:
    if isinstance(previous, Mapping) and "status" in previous:
        return previous.get("context", [])
    return previous


Context = Annotated[list[Turn], Field(max_length=MAX_TURNS), BeforeValidator(_context_of)]
# An earlier reply, or its context.
Previous = Mapping[str, Any] | Sequence[Mapping[str, Any]] | None

_CONTEXT: TypeAdapter[list[Turn]] = TypeAdapter(Context)


@dataclass(frozen=True, slots=True)
class Conversation:
    """What one call counts from."""

    reference: date | str
    turns: list[Turn]
    previous: Reading | None

    def context(self, result: Result) -> list[Turn]:
        """What a follow-up to `result` needs: its own turn, after those that it counts from."""
        if not (result.program and result.answer):
            return []
        steps: list[Any] = result.program["steps"]
        turn = Turn(steps=steps, reference=_written(self.reference), answer=result.answer)
        return [*self.turns, turn] if any(step["op"] == "anchor" for step in steps) else [turn]


def resume(previous: Previous, reference: Reference, conventions: Conventions) -> Conversation:
    """Run the earlier turns again, with no model. Raises `ValueError` if they do not hold."""
    try:
        turns = _CONTEXT.validate_python(previous) if previous else []
    except ValidationError:
        raise ValueError(
            f"previous must be an earlier reply, or its context, of at most {MAX_TURNS} turns"
        ) from None
    reading = None
    for turn in turns:
        result = evaluate(
            {"steps": turn["steps"]}, _read(turn["reference"]), conventions, previous=reading
        )
        reading = next((each for each in result.readings if each.answer == turn["answer"]), None)
        if reading is None:
            raise ValueError(
                f"previous no longer gives {turn['answer'][:80]!r}; pass the context unchanged, "
                "with the profile and conventions of the call that gave it"
            )
    if reference is None:
        reference = datetime.now(conventions.zone()).replace(microsecond=0)
    return Conversation(reference, turns, reading)


def _written(reference: date | str) -> str:
    """With the zone's name, as in RFC 9557: an offset alone would be wrong past a clock change."""
    if isinstance(reference, str):
        return reference
    zone = getattr(getattr(reference, "tzinfo", None), "key", None)
    return f"{reference.isoformat()}[{zone}]" if zone else reference.isoformat()


def _read(written: str) -> date:
    stamp, _, name = written.removesuffix("]").partition("[")
    reference = read_reference(stamp)
    if name and isinstance(reference, datetime):
        return reference.astimezone(Conventions(timezone=name).zone())
    return reference
