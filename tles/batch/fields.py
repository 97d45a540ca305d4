"""A result as the cells that are added to its row."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from tles.batch.resolver import Task, failure
from tles.engine.outcome import Reading
from tles.files import cell_text
from tles.output import Output
from tles.result import Result


@dataclass(frozen=True, slots=True)
class Fields:
    # Whether lists become words, for a table.
    flat: bool = True
    steps: bool = False
    form: Output | None = None
    # Whether the reference keeps its time of day.
    reference_time: bool = False

    @property
    def types(self) -> dict[str, type]:
        """By name, in order. The status comes first."""
        bound = str if self.form else date
        return {
            "status": str,
            "start": bound,
            "end": bound,
            **dict.fromkeys(["answer", "readings", "program", "translator", "message"], str),
            **({"steps": str} if self.steps else {}),
            "reference": date,
            "start_time": datetime,
            "end_time": datetime,
            **dict.fromkeys(["grain", "rrule", "mentions"], str),
        }

    def values(self, task: Task, result: Result) -> list[Any]:
        try:
            return self._values(task, result)
        except (OverflowError, ValueError) as error:
            # Near years 1 and 9999, a time zone or an exclusive end can leave the calendar.
            return self._values(Task(), failure(task, error))

    def _values(self, task: Task, result: Result) -> list[Any]:
        # Asking for the readings first spares the status a second search for them.
        readings, status, program = result.readings, result.status, result.program
        mentions = result.mentions if status == "several" else ()
        listed: Any
        if self.flat:
            listed = described(readings) if status == "ambiguous" else ""
        else:
            listed = [self._reading(reading) for reading in readings]
        return [
            status,
            *self._bounds(result),
            result.answer,
            listed,
            cell_text(program) if self.flat and program else program,
            result.translator or None,
            result.message,
            *([self._steps(result)] if self.steps else ()),
            task.reference if self.reference_time else task.reference and result.reference,
            result.start_time,
            result.end_time,
            result.grain,
            result.rrule,
            each_mention(mentions) if self.flat else [self._mention(each) for each in mentions],
        ]

    def _bounds(self, source: Result | Reading) -> tuple[date | str | None, date | str | None]:
        return self.form.bounds(source) if self.form else (source.start, source.end)

    def _reading(self, reading: Reading) -> dict[str, Any]:
        entry = reading.to_dict()
        if self.form:
            entry["start"], entry["end"] = self.form.bounds(reading)
        return entry

    def _steps(self, result: Result) -> object:
        if self.flat:
            return " | ".join(f"{step.description}: {step.after}" for step in result.steps)
        return [step.to_dict() for step in result.steps]

    def _mention(self, mention: Result) -> dict[str, Any]:
        own = dict(zip(self.types, self._values(Task(), mention), strict=True))
        del own["reference"], own["mentions"]
        return {"phrase": mention.phrase, "span": mention.span, **own}


def described(readings: tuple[Reading, ...], joint: str = " | ") -> str:
    return joint.join(f"{reading.answer} ({reading.reason})" for reading in readings)


def each_mention(mentions: tuple[Result, ...]) -> str:
    return " | ".join(
        f"{each.phrase}: {' or '.join(r.answer for r in each.readings) or each.status}"
        for each in mentions
    )
