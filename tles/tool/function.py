"""A function-calling tool: the agent's own model writes the program, and `handle` runs it."""

from collections.abc import Mapping
from typing import Any, Literal

from tles.api import Reference, replay
from tles.engine.conventions import DEFAULTS, Conventions
from tles.output import ISO, Output
from tles.program import Program, ProgramError
from tles.program.reader import read_program
from tles.program.schema import object_schema
from tles.program.schema_limits import LIMITS
from tles.tool.follow_up import Previous, resume
from tles.tool.reply import report
from tles.tool.steps import steps_schema, strict_parameters
from tles.translate import Translation
from tles.translate.llm.grounding import check_grounding
from tles.translate.llm.offer import steps_for

NAME = "compute_date"
DESCRIPTION = (
    "Computes a date, a time, a range or a recurrence exactly. Call it whenever you need one, "
    "instead of working it out: write the user's words as steps, copying their numbers and names. "
    "It knows today's date and the user's calendar conventions."
)
# Azure serves OpenAI's two APIs, with tighter limits.
_LIMITS = {"chat": LIMITS["azure"], "responses": LIMITS["azure"], "anthropic": LIMITS["claude"]}


def definition(
    *,
    arithmetic: bool = False,
    conventions: Conventions = DEFAULTS,
    api: Literal["chat", "responses", "anthropic"] = "chat",
    strict: bool = True,
    text: str | None = None,
) -> dict[str, Any]:
    """An entry for `tools` in OpenAI's Chat Completions or Responses API, or Anthropic's Messages.

    It is `strict` if it can be within that API's limits. `arithmetic` adds the steps for durations,
    zones and schedules, and the user's `text` leaves only the steps that it can need. The terms of
    the `conventions` are explained to the model.
    """
    if api not in _LIMITS:
        raise ValueError(f"api must be one of {', '.join(_LIMITS)}; found {api!r}")
    ops = None if text is None else steps_for(text, conventions)
    steps = steps_schema(arithmetic, conventions, ops)
    fitting = strict_parameters(steps, _LIMITS[api]) if strict else None
    parameters = fitting or object_schema({"steps": steps}, ["steps"])
    function: dict[str, Any] = {
        "name": NAME,
        "description": DESCRIPTION,
        "strict": fitting is not None,
    }
    if api == "anthropic":
        return function | {"input_schema": parameters}
    function |= {"parameters": parameters}
    return {"type": "function", **({"function": function} if api == "chat" else function)}


def tool_call(program: Program) -> dict[str, Any]:
    """The call that a model would make for this program."""
    return {"name": NAME, "arguments": {"steps": program["steps"]}}


def handle(
    arguments: Mapping[str, Any] | str | bytes,
    reference: Reference = None,
    conventions: Conventions = DEFAULTS,
    output: Output = ISO,
    text: str | None = None,
    previous: Previous = None,
) -> dict[str, Any]:
    """Run a call's arguments, as JSON text or data. The result is JSON data for the model.

    A mistake of the model's gives an `error` that says what to change, never an exception. Given
    the user's `text`, numbers and dates that the model worked out by itself are refused too. An
    `anchor` step counts from `previous`, which is an earlier reply.
    """
    try:
        program = read_program(arguments)
        if text is not None:
            check_grounding({"steps": program["steps"]}, text, conventions.terms)
        translation = Translation("tool", program)
    except ProgramError as error:
        translation = Translation("tool", None, str(error))
    conversation = resume(previous, reference, conventions)
    result = replay(
        translation, conversation.reference, conventions, previous=conversation.previous
    )
    try:
        if result.status != "failed":
            return {**report(result, output), "context": conversation.context(result)}
        problem = result.message
    except ValueError as error:
        problem = str(error)
    return {"status": "failed", "error": f"{problem}. Correct the steps and call {NAME} again."}
