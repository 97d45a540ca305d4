"""Read a model's reply and check its program: its form and grounding, that it runs and is whole."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import Any

from tles.engine.civil import DAY
from tles.engine.conventions import DEFAULTS, Conventions
from tles.engine.errors import UnanswerableError
from tles.engine.feasts import FEASTS
from tles.engine.outcome import Refusal, preferred
from tles.engine.run import Now
from tles.engine.shape import shaped
from tles.engine.values import Moment
from tles.program import Program, ProgramError
from tles.program.reader import read_program
from tles.program.schema import Form
from tles.translate.llm.grounding import check_grounding
from tles.translate.llm.unread import check_all_is_read

# A program must not depend on the day it was written, so any fixed day shows whether it runs.
_TRIAL_DAY = date(2024, 6, 12).toordinal()
_TRIAL = Now(_TRIAL_DAY, Moment(_TRIAL_DAY * DAY + DAY // 2, _TRIAL_DAY))
_OBJECT_START = re.compile(r'\{\s*["}]')


def without_thinking(reply: str) -> str:
    """What follows the <think> block that some servers leave in the reply."""
    return reply.rpartition("</think>")[2].partition("<think>")[0].strip()


def first_json_object(reply: str) -> dict[str, Any]:
    """The object in a reply that may have prose or a code fence around it."""
    answer = without_thinking(reply)
    if not answer:
        raise ProgramError("the reply was empty")
    start = _OBJECT_START.search(answer)
    if start is None:
        raise ProgramError("the reply holds no JSON object")
    try:
        found: dict[str, Any] = json.JSONDecoder().raw_decode(answer, start.start())[0]
    except (ValueError, RecursionError) as error:
        raise ProgramError(f"the reply is not valid JSON: {error}") from None
    return found


@dataclass(frozen=True, slots=True)
class Verifier:
    """Both methods raise `ProgramError`, worded for the model. When not `enabled`, any well-formed
    program passes."""

    text: str
    conventions: Conventions = DEFAULTS
    form: Form = "steps"
    enabled: bool = True
    # Phrases whose programs the user has accepted. Like terms, they vouch for their own numbers.
    taught: Mapping[str, Program] = field(default_factory=dict)

    def read(self, reply: str) -> tuple[dict[str, Any], Program]:
        """The JSON in the form it was written, less reasoning and nulls, and its steps."""
        data = first_json_object(reply)
        data.pop("reasoning", None)
        if "steps" in data or self.form == "steps":
            if "steps" not in data:
                raise ProgramError('the object needs a "steps" list')
            program = read_program(data)
            return dict(program), program
        if data.get("end_date") is None and "start_date" in data:
            data = data["start_date"]
            if data is None:
                return {"steps": []}, {"steps": []}
            data = data or {"reference_date": None}
        program = read_program(data if isinstance(data, dict) else json.dumps(data))
        return _without_nulls(data), program

    def check(self, program: Program) -> None:
        """An impossible date or an unanswerable question is a finding, so it passes."""
        if not self.enabled:
            return
        terms = {**self.taught, **self.conventions.terms}
        if program["steps"]:
            check_grounding(program, self.text, terms, self.form, self.conventions)
            self._check_that_it_runs(program)
        # The paper's form has no place for a time or a series.
        if self.form == "steps":
            check_all_is_read(program, self.text, terms, self.conventions)

    def _check_that_it_runs(self, program: Program) -> None:
        conventions = Conventions(locale=self.conventions.locale)
        outcome = preferred(program["steps"], _TRIAL, conventions)
        if isinstance(outcome, Refusal):
            if outcome.status == "failed":
                raise ProgramError(_with_choices(outcome))
            return
        with suppress(UnanswerableError):
            shaped(outcome.value, program.get("answer", ()))


def _with_choices(refusal: Refusal) -> str:
    """The holidays' names are too many for every prompt, so a model gets them when it misses."""
    step = refusal.run.steps[refusal.run.number - 1]
    if step["op"] != "holiday" or step["name"] in FEASTS:
        return refusal.message
    return f"{refusal.message}. The names are {' '.join(FEASTS)}"


def _without_nulls(part: dict[str, Any]) -> dict[str, Any]:
    return {
        name: _without_nulls(value) if isinstance(value, dict) else value
        for name, value in part.items()
        if value is not None
    }
