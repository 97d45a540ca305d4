"""Check a program from outside, in either form, and say precisely what is wrong with it."""

from collections.abc import Mapping
from functools import cache
from typing import Any, cast

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from tles.limits import MAX_PROGRAM_CHARS, MAX_STEPS
from tles.program import DEFINITIONS, Program, ProgramError, Step, references
from tles.program.clock import SAME_TIME, read_clock, read_stretch
from tles.program.paper import PaperDate, PaperRange, lower
from tles.program.placeholders import PLACEHOLDER, PLACEHOLDERS

_EXACTLY_ONE = {"shift": ("unit", "by"), "nth": ("unit", "weekday")}
_EXCLUSIONS = ("weekdays", "months", "items", "non_business")


def read_program(source: str | bytes | Mapping[str, Any]) -> Program:
    """Steps from JSON text or data. A null field counts as absent. Raises `ProgramError`."""
    data = _load(source) if isinstance(source, str | bytes) else source
    if not isinstance(data, Mapping):
        raise ProgramError(f"expected a JSON object, found {type(data).__name__}")
    if "steps" not in data:
        if not data:
            raise ProgramError('expected "steps" or a part of the paper\'s form, found {}')
        form = PaperRange if "start_date" in data or "end_date" in data else PaperDate
        return lower(_validate(form, dict(data), ""))
    steps = data["steps"]
    if not isinstance(steps, list):
        raise ProgramError(f"steps: expected a list, found {type(steps).__name__}")
    if len(steps) > MAX_STEPS:
        raise ProgramError(f"the program has {len(steps)} steps; the limit is {MAX_STEPS}")
    program: Program = _validate(Program, {**_without_nulls(data), "steps": []}, "")
    program["steps"] = [_read_step(step, number) for number, step in enumerate(steps, 1)]
    for field in program.get("answer", ()):
        _check_format(field["format"])
    return program


def _load(source: str | bytes) -> Any:
    if len(source) > MAX_PROGRAM_CHARS:
        raise ProgramError(
            f"the program is longer than the limit of {MAX_PROGRAM_CHARS:,} characters"
        )
    try:
        return from_json(source, allow_inf_nan=False)
    except (ValueError, TypeError) as error:
        raise ProgramError(f"the program is not valid JSON: {error}") from None


def _without_nulls(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value is not None}


@cache
def _adapter(shape: type) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


def _validate(shape: type, data: object, where: str) -> Any:
    try:
        return _adapter(shape).validate_python(data, strict=True, extra="forbid")
    except ValidationError as error:
        first = error.errors(include_url=False)[0]
        field = ".".join(map(str, first["loc"]))[:80]
        if first["type"] == "missing":
            problem = "this field is required"
        elif first["type"] == "extra_forbidden":
            problem = "there is no such field"
        else:
            problem = (
                f"{first['msg'][0].lower()}{first['msg'][1:]}, found {_quoted(first['input'])}"
            )
        raise ProgramError(f"{where}{field}: {problem}") from None


def _quoted(value: object) -> str:
    if isinstance(value, list | dict) or (isinstance(value, int) and abs(value) > 10**30):
        return f"a {type(value).__name__}"
    return repr(value)[:60]


def _read_step(data: object, number: int) -> Step:
    op = data.get("op") if isinstance(data, Mapping) else None
    if not isinstance(data, Mapping) or not isinstance(op, str) or op not in DEFINITIONS:
        raise ProgramError(
            f"step {number}: op must be one of {', '.join(DEFINITIONS)}, found {_quoted(op)}"
        )
    where = f"step {number} ({op}): "
    fields = _without_nulls(data)
    if isinstance(people := fields.get("people"), list):
        fields["people"] = [_without_nulls(p) if isinstance(p, Mapping) else p for p in people]
    checked = _validate(DEFINITIONS[op].shape, fields, where)
    try:
        _check_fields(checked, number)
    except ProgramError as error:
        raise ProgramError(f"{where}{error}") from None
    return cast(Step, {key: checked[key] for key in fields})


def _check_fields(step: dict[str, Any], number: int) -> None:
    op = step["op"]
    if (choice := _EXACTLY_ONE.get(op)) and sum(field in step for field in choice) != 1:
        raise ProgramError(f"give exactly one of {' and '.join(choice)}")
    for index in references(step):
        if index >= number:
            raise ProgramError(
                f"it can refer to 0 (the reference date) up to {number - 1}, found {index}"
            )
    if op in ("nth", "window") and step["n"] == 0:
        raise ProgramError("n must not be 0")
    if op == "scale" and step.get("per") == 0:
        raise ProgramError("per must not be 0")
    if op == "date":
        _check_date(step)
    if op == "period" and "when" in step and ("n" in step or step["unit"] in ("hour", "minute")):
        raise ProgramError("when replaces n, and needs a unit of a day or more")
    if op == "repeat":
        _check_repeat(step)
    if op == "exclude" and not any(step.get(field) for field in _EXCLUSIONS):
        raise ProgramError(f"give at least one of {', '.join(_EXCLUSIONS)}")
    if "at" in step and step["at"] != SAME_TIME:
        read_clock(step["at"])
    if "within" in step:
        read_stretch(step["within"])
    for person in step.get("people", ()):
        for stretch in (*person.get("free", ()), *person.get("busy", ())):
            read_stretch(stretch)


def _check_date(step: dict[str, Any]) -> None:
    if "pair" in step:
        if "day" in step or "month" in step:
            raise ProgramError("pair replaces day and month; give one or the other")
    elif "day" not in step and not ("month" in step and "label" in step):
        raise ProgramError("give a day or a pair; for a whole month or year use month or year")
    elif "year" in step and "month" not in step:
        raise ProgramError("a year needs a month")
    if "era" in step and "year" not in step:
        raise ProgramError("an era needs a year")


def _check_repeat(step: dict[str, Any]) -> None:
    for field in ("days", "nth"):
        if 0 in step.get(field, ()):
            raise ProgramError(f"{field} count from 1, or from -1 at the end; found 0")
    of_the_year = step["unit"] == "year" and "months" not in step
    if not of_the_year and any(abs(day) > 31 for day in step.get("days", ())):
        raise ProgramError("days of the month go up to 31")
    if "nth" in step and step["unit"] in ("second", "minute", "hour", "day", "business_day"):
        raise ProgramError("nth picks among the days of a unit, which must be a week or longer")


def _check_format(template: str) -> None:
    names = PLACEHOLDER.findall(template)
    unknown = [name for name in names if name not in PLACEHOLDERS]
    if unknown or not names:
        allowed = " ".join(f"{{{name}}}" for name in PLACEHOLDERS)
        raise ProgramError(f"answer: a format is built from {allowed}; found {template!r}")
