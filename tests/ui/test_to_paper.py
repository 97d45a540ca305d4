import random
from datetime import date, timedelta

import pytest

from tles import Conventions, evaluate
from tles.program.to_paper import to_paper


def shift(n, unit):
    return {"op": "shift", "n": n, "unit": unit}


def delay(marker, n, side="NONE"):
    return {"date_delay": {"marker": marker, "delay": n, "START_OR_END": side}}


LAST_QUARTER = [{"op": "period", "unit": "quarter", "n": -1}]


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([shift(0, "day")], delay("day", 0)),
        ([shift(-10, "day")], delay("day", -10)),
        (
            LAST_QUARTER,
            {"start_date": delay("quarter", -1, "START"), "end_date": delay("quarter", -1, "END")},
        ),
        (
            [shift(-3, "year"), {"op": "month", "month": "april"}, {"op": "edge", "edge": "end"}],
            delay("year", -3) | {"specific_month": {"month": "april", "START_OR_END": "END"}},
        ),
        (
            [{"op": "period", "unit": "week", "n": 1}, {"op": "weekday", "weekday": "monday"}],
            {"additional_week_delay": {"weekday": "monday", "week_delay": 1}},
        ),
        (
            [{"op": "date", "year": 2024, "month": "may", "day": 3}],
            {"reference_date": "2024-05-03"},
        ),
        (
            [{"op": "window", "n": -30, "unit": "day"}],
            {"start_date": delay("day", -29), "end_date": delay("day", 0)},
        ),
        ([{"op": "month", "month": "april"}, {"op": "nth", "n": 3, "weekday": "wednesday"}], None),
        ([{"op": "weekday", "weekday": "friday", "when": "next"}], None),
        ([shift(2, "business_day")], None),
        ([], None),
    ],
)
def test_known_forms(steps, expected):
    assert to_paper({"steps": steps}) == expected


def test_a_convention_can_rule_the_form_out():
    assert to_paper({"steps": LAST_QUARTER}, {"fiscal_start_month": 4}) is None
    assert to_paper({"steps": LAST_QUARTER}, {"last_period": "rolling"}) is None


def random_step(pick, number):
    def maybe(**choices):
        return {name: pick(values) for name, values in choices.items() if pick((0, 0, 1))}

    n = pick((-14, -3, -1, -1, 0, 1, 1, 2, 7))
    unit = pick(("day", "week", "month", "quarter", "half", "year"))
    period = pick((unit, unit, "iso_week", "workweek", "weekend"))
    when, basis = ("this", "next", "last", "past"), ("fiscal", "calendar")
    month, weekday = pick(("january", "february", "december")), pick(("monday", "friday", "sunday"))
    earlier = range(number)
    return pick(
        [
            shift(n, unit),
            {"op": "period", "unit": period, "n": n} | maybe(basis=basis),
            {"op": "to_date", "unit": period} | maybe(basis=basis),
            {"op": "edge", "edge": pick(("start", "end"))},
            {"op": "month", "month": month} | maybe(when=when, keep_day=[True]),
            {"op": "weekday", "weekday": weekday} | maybe(when=when),
            {"op": "nth", "n": n or 1, "unit": unit} | maybe(basis=basis),
            {"op": "window", "n": n or 1, "unit": unit},
            {"op": "year", "year": pick((24, 2024))} | maybe(basis=basis),
            {"op": "date", "year": 2023, "month": month, "day": pick((1, 29, 31))},
            {"op": "range", "start": pick(earlier), "end": pick(earlier)},
        ]
    ) | maybe(of=earlier)


OPTIONS = [
    {},
    {},
    {"prefer": "past"},
    {"prefer": "future"},
    {"week_start": "sunday"},
    {"next_weekday": "adjacent_week"},
    {"include_today": False},
    {"last_period": "rolling"},
    {"fiscal_start_month": 4},
    {"fiscal_calendar": "4-4-5"},
]


def test_the_form_always_gives_what_the_steps_give(rounds=4000):
    pick = random.Random(1).choice
    awkward = [date(2024, 1, 31), date(2024, 2, 29), date(2023, 1, 1), date(2024, 12, 30)]
    expressed = 0
    for _ in range(rounds):
        program = {"steps": [random_step(pick, k) for k in range(1, pick((2, 3, 3, 4, 5)))]}
        options = pick(OPTIONS) | pick(OPTIONS)
        if (form := to_paper(program, options)) is None:
            continue
        expressed += 1
        for day in (pick(awkward), *(awkward[0] + timedelta(pick(range(800))) for _ in range(3))):
            ours, theirs = evaluate(program, day, Conventions(**options)), evaluate(form, day)
            assert (ours.start, ours.end) == (theirs.start, theirs.end), (program, options, day)
    assert expressed > rounds / 10
