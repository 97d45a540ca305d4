"""The examples of the TLES paper (Etienne and Runavot, 2024), in the paper's own form."""

from datetime import date

import pytest

from tests.engine import steps as s
from tles import Conventions, evaluate, resolve
from tles.translate import Translation

TUESDAY = "2024-11-19"


def delay(n, marker, side="NONE"):
    return {"date_delay": {"marker": marker, "delay": n, "START_OR_END": side}}


def month(name, side="NONE"):
    return {"specific_month": {"month": name, "START_OR_END": side}}


def week(weekday, n=0):
    return {"additional_week_delay": {"weekday": weekday, "week_delay": n}}


def between(start, end):
    return {"start_date": start, "end_date": end}


THIRD_WEDNESDAY = month("october", "START") | week("wednesday", 2)
EXAMPLES = [
    (delay(-1, "day"), TUESDAY, "2024-11-18"),
    (delay(1, "day"), TUESDAY, "2024-11-20"),
    (delay(3, "month"), TUESDAY, "2025-02-19"),
    (delay(476, "day"), TUESDAY, "2026-03-10"),
    ({"reference_date": "1934-02-01"}, TUESDAY, "1934-02-01"),
    ({"reference_date": "1934-02-01"} | delay(30, "day"), TUESDAY, "1934-03-03"),
    ({"reference_date": "1934-02-01"} | delay(5, "week"), TUESDAY, "1934-03-08"),
    ({"reference_date": "1934-02-01"} | delay(14, "month"), TUESDAY, "1935-04-01"),
    ({"reference_date": "1934-02-01"} | delay(7, "year"), TUESDAY, "1941-02-01"),
    (delay(-1, "month"), "2024-02-09", "2024-01-09"),
    (delay(-1, "month", "START"), "2024-02-09", "2024-01-01"),
    (delay(-1, "month", "END"), "2024-02-09", "2024-01-31"),
    (delay(-1, "quarter", "END"), TUESDAY, "2024-09-30"),
    (delay(1, "week", "START"), TUESDAY, "2024-11-25"),
    (delay(0, "week", "END"), TUESDAY, "2024-11-24"),
    (delay(2, "day", "END"), TUESDAY, "2024-11-21"),
    (
        between(delay(-1, "year", "START"), delay(-1, "year", "END")),
        TUESDAY,
        "2023-01-01 to 2023-12-31",
    ),
    (week("monday"), TUESDAY, "2024-11-18"),
    (week("sunday", -1), TUESDAY, "2024-11-17"),
    (between(month("april", "START"), month("april", "END")), TUESDAY, "2024-04-01 to 2024-04-30"),
    (month("april"), TUESDAY, "2024-04-19"),
    (month("february"), "2024-12-31", "2024-02-29"),
    (THIRD_WEDNESDAY, TUESDAY, "2024-10-16"),
    (delay(-3, "year") | month("april", "END") | week("friday", -1), TUESDAY, "2021-04-23"),
]
UNUSUAL = Conventions(
    prefer="future",
    next_weekday="adjacent_week",
    last_period="rolling",
    week_start="sunday",
    fiscal_start_month=2,
    include_today=False,
)


@pytest.mark.parametrize("conventions", [Conventions(), UNUSUAL], ids=["default", "unusual"])
@pytest.mark.parametrize(("form", "reference", "expected"), EXAMPLES)
def test_example_whatever_the_conventions(form, reference, expected, conventions):
    result = evaluate(form, reference, conventions)
    assert (result.status, result.answer) == ("resolved", expected)


def test_its_weekday_stays_in_the_week_so_the_third_wednesday_can_slip(answers):
    # October 2026 starts on a Thursday.
    assert evaluate(THIRD_WEDNESDAY, "2026-11-19").answer == "2026-10-14"
    steps = s.year(2026), s.month("october"), s.nth(3, weekday="wednesday")
    assert answers(*steps) == ["2026-10-21"]


def test_the_sentence_that_it_cannot_express(run):
    result = run(
        s.shift(-3, "year"), s.month("april"), s.nth(3, weekday="wednesday"), s.shift(3, "day")
    )
    assert (result.status, result.start, result.end) == ("resolved", *[date(2021, 4, 24)] * 2)
    assert [(step.before, step.after) for step in result.steps] == [
        ("2024-12-18", "2021-12-18"),
        ("2021-12-18", "2021-04-01 to 2021-04-30"),
        ("2021-04-01 to 2021-04-30", "2021-04-21"),
        ("2021-04-21", "2021-04-24"),
    ]


def test_the_ambiguities_that_it_leaves_open(answers):
    assert answers(s.weekday("monday")) == ["2024-12-16", "2024-12-23"]
    assert answers(s.month("april")) == ["2024-04-01 to 2024-04-30", "2025-04-01 to 2025-04-30"]
    assert answers(s.period("month", -1)) == [
        "2024-11-01 to 2024-11-30",
        "2024-11-19 to 2024-12-18",
    ]
    assert answers(s.period("year", -1), fiscal_start_month=4) == [
        "2023-04-01 to 2024-03-31",
        "2023-12-19 to 2024-12-18",
        "2023-01-01 to 2023-12-31",
    ]


def test_its_fallback_to_today_is_opt_in_and_marked():
    class Stumped:
        name = "stumped"

        def translate(self, text, conventions):
            return Translation(self.name, None, "Not understood.")

    assert resolve("soonish", TUESDAY, translator=Stumped()).start is None
    result = resolve("soonish", TUESDAY, translator=Stumped(), on_failure="reference")
    assert (result.status, result.answer) == ("fallback", TUESDAY)
