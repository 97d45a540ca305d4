"""A function-calling tool: the agent's own model writes the program, and `handle` runs it."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any, Literal

from tles.api import Reference, replay
from tles.engine.conventions import DEFAULTS, Conventions
from tles.output import ISO, Output
from tles.program import Program, ProgramError
from tles.program.reader import read_program
from tles.program.schema import Schema, as_strict, object_schema, program_schema
from tles.result import Result
from tles.translate import Translation
from tles.translate.llm.grounding import check_grounding
from tles.translate.llm.prompt import compact, step_guide

NAME = "compute_date"
DESCRIPTION = (
    "Computes a date, a date range or a time exactly. Call it whenever you need one, instead of "
    "working it out: write the user's words as steps, copying their numbers and names. It knows "
    "today's date and the user's calendar conventions."
)

_ADVICE = {
    "ambiguous": "Use start and end, or ask the user which of the readings they mean.",
    "no_date": "Do not make a date up; ask the user if one is needed.",
    "impossible": "Tell the user that this does not exist. Do not substitute another date.",
    "unanswerable": "Tell the user what is missing. Do not guess.",
}


def definition(
    *,
    arithmetic: bool = False,
    conventions: Conventions = DEFAULTS,
    api: Literal["chat", "responses"] = "chat",
) -> dict[str, Any]:
    """An entry for `tools`, in strict mode, for OpenAI's Chat Completions or Responses API.

    `arithmetic` adds the steps for durations, zones and schedules. The terms of the `conventions`
    are explained to the model.
    """
    parameters = as_strict(object_schema({"steps": steps_schema(arithmetic)}, ["steps"]))
    parameters["properties"]["steps"]["description"] = guide(arithmetic, conventions)
    function = {"name": NAME, "description": DESCRIPTION, "parameters": parameters, "strict": True}
    return {"type": "function", **({"function": function} if api == "chat" else function)}


def steps_schema(arithmetic: bool) -> Schema:
    schema: Schema = program_schema(arithmetic=arithmetic)["properties"]["steps"]
    return deepcopy(schema)


def guide(arithmetic: bool, conventions: Conventions) -> str:
    terms = [f"“{term}” = {compact(own['steps'])}" for term, own in conventions.terms.items()]
    own_terms = ["The user's own terms:", *terms] if terms else []
    return "\n".join([step_guide(arithmetic, signatures=False), *own_terms])


def tool_call(program: Program) -> dict[str, Any]:
    """The call that a model would make for this program."""
    return {"name": NAME, "arguments": {"steps": program["steps"]}}


def handle(
    arguments: Mapping[str, Any] | str | bytes,
    reference: Reference = None,
    conventions: Conventions = DEFAULTS,
    output: Output = ISO,
    text: str | None = None,
) -> dict[str, Any]:
    """Run a call's arguments, as JSON text or data. The result is JSON data for the model.

    A mistake of the model's gives an `error` that says what to change, never an exception. Given
    the user's `text`, numbers and dates that the model worked out by itself are refused too.
    """
    try:
        program = read_program(arguments)
        if text is not None:
            check_grounding({"steps": program["steps"]}, text, conventions.terms)
        translation = Translation("tool", program)
    except ProgramError as error:
        translation = Translation("tool", None, str(error))
    result = replay(translation, reference, conventions)
    try:
        if result.status != "failed":
            return report(result, output)
        problem = result.message
    except ValueError as error:
        problem = str(error)
    return {"status": "failed", "error": f"{problem}. Correct the steps and call {NAME} again."}


def report(result: Result, output: Output = ISO) -> dict[str, Any]:
    """What a model needs of a result, with `advice` wherever it should not simply go on."""
    start, end = output.bounds(result)
    found: dict[str, Any] = {"status": result.status, "start": start, "end": end}
    found |= {"answer": result.answer, "reference": result.reference.isoformat()}
    if result.readings:
        found["in_words"] = result.readings[0].in_words
    if result.status == "ambiguous":
        found["readings"] = [
            dict(zip(("start", "end"), output.bounds(reading), strict=True))
            | {"answer": reading.answer, "reason": reading.reason}
            for reading in result.readings
        ]
    if result.status in _ADVICE:
        found |= {"message": result.message, "advice": _ADVICE[result.status]}
    return found
