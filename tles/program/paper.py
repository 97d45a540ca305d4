"""The fixed form of the TLES paper (Etienne and Runavot, 2024) and its lowering to steps."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from tles.program import Program, ProgramError, Step
from tles.program.definition import Count
from tles.program.names import MONTHS, MonthName, WeekdayName

_lower = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
_upper = BeforeValidator(lambda value: value.upper() if isinstance(value, str) else value)
StartOrEnd = Annotated[Literal["START", "END", "NONE"], _upper]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class DateDelay(_Part):
    marker: Annotated[Literal["day", "week", "month", "quarter", "year"], _lower]
    delay: Count = 0
    START_OR_END: StartOrEnd = "NONE"


class SpecificMonth(_Part):
    month: Annotated[MonthName, _lower]
    START_OR_END: StartOrEnd = "NONE"


class AdditionalWeekDelay(_Part):
    weekday: Annotated[WeekdayName, _lower] | None = None
    week_delay: Count = 0


class PaperDate(_Part):
    reference_date: Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$")] | None = None
    date_delay: DateDelay | None = None
    specific_month: SpecificMonth | None = None
    additional_week_delay: AdditionalWeekDelay | None = None


class PaperRange(_Part):
    start_date: PaperDate
    end_date: PaperDate


def lower(form: PaperDate | PaperRange) -> Program:
    """The same computation as steps. No convention changes what the paper's form means."""
    if isinstance(form, PaperDate):
        return {"steps": _steps(form)}
    first, second = _steps(form.start_date), _steps(form.end_date)
    second[0]["of"] = 0
    span: Step = {"op": "range", "start": len(first), "end": len(first) + len(second)}
    return {"steps": [*first, *second, span]}


def _steps(form: PaperDate) -> list[Step]:
    steps: list[Step] = []
    if form.reference_date:
        steps.append(_absolute(form.reference_date))
    if delay := form.date_delay:
        if delay.START_OR_END == "NONE" or delay.marker == "day":
            steps.append({"op": "shift", "n": delay.delay, "unit": delay.marker})
        elif delay.marker == "week":
            steps.append({"op": "period", "unit": "iso_week", "n": delay.delay})
            steps.append(_edge(delay.START_OR_END))
        else:
            steps.append(
                {"op": "period", "unit": delay.marker, "n": delay.delay, "basis": "calendar"}
            )
            steps.append(_edge(delay.START_OR_END))
    if month := form.specific_month:
        if month.START_OR_END == "NONE":
            steps.append({"op": "month", "month": month.month, "when": "this", "keep_day": True})
        else:
            steps.append({"op": "month", "month": month.month, "when": "this"})
            steps.append(_edge(month.START_OR_END))
    if week := form.additional_week_delay:
        if week.weekday:
            steps.append({"op": "period", "unit": "iso_week", "n": week.week_delay})
            steps.append({"op": "weekday", "weekday": week.weekday})
        else:
            steps.append({"op": "shift", "n": week.week_delay, "unit": "week"})
    return steps or [{"op": "shift", "n": 0, "unit": "day"}]


def _edge(side: str) -> Step:
    return {"op": "edge", "edge": "start" if side == "START" else "end"}


def _absolute(iso: str) -> Step:
    year, month, day = map(int, iso.split("-"))
    if not 1 <= month <= 12:
        raise ProgramError(f"reference_date: {iso} has no month {month}")
    step: Step = {"op": "date", "year": year, "month": MONTHS[month - 1], "day": day}
    # Without an era, a year below 100 would be read as a two-digit year.
    return {**step, "era": "AD"} if year < 100 and step["op"] == "date" else step
