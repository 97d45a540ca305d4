from datetime import date

import pytest

from tles import Conventions, evaluate
from tles.output import Output

MARCH = [{"op": "year", "year": 2024}, {"op": "month", "month": "march"}]


def run(*steps, zone="Europe/Paris"):
    return evaluate({"steps": list(steps)}, date(2024, 12, 18), Conventions(timezone=zone))


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ({}, ("2024-03-01", "2024-03-31")),
        ({"exclusive_end": True}, ("2024-03-01", "2024-04-01")),
        ({"format": "%d/%m/%Y"}, ("01/03/2024", "31/03/2024")),
        ({"format": "%m-%d %H:%M"}, ("03-01 00:00", "03-31 23:59")),
        ({"instants": True}, ("2024-03-01T00:00:00+01:00", "2024-03-31T23:59:59+02:00")),
        (
            {"instants": True, "exclusive_end": True},
            ("2024-03-01T00:00:00+01:00", "2024-04-01T00:00:00+02:00"),
        ),
        ({"format": "%s", "exclusive_end": True}, ("1709247600", "1711922400")),
    ],
)
def test_a_month_that_crosses_a_clock_change(form, expected):
    result = run(*MARCH)
    assert Output(**form).bounds(result) == Output(**form).bounds(result.readings[0]) == expected


def test_days_on_which_midnight_is_skipped_or_the_last_hour_repeats():
    def bounds(month, day):
        result = run(
            {"op": "date", "year": 2018, "month": month, "day": day}, zone="America/Sao_Paulo"
        )
        return Output(instants=True).bounds(result)

    assert bounds("november", 4)[0] == "2018-11-04T01:00:00-02:00"
    assert bounds("february", 17) == ("2018-02-17T00:00:00-02:00", "2018-02-17T23:59:59-03:00")


def test_a_time_keeps_its_own_zone():
    result = run({"op": "time", "at": "5pm", "zone": "Tokyo"})
    assert Output(instants=True).bounds(result) == ("2024-12-18T17:00:00+09:00",) * 2


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ([{"op": "open", "side": "after"}], ("14:00:00", None)),
        ([{"op": "open", "side": "since"}], ("14:00:00", "23:59:59")),
        ([{"op": "open", "side": "before"}], (None, "14:00:00")),
        ([{"op": "open", "side": "until"}], (None, "14:00:00")),
        (
            [{"op": "time", "at": "4pm"}, {"op": "range", "start": 1, "end": 2}],
            ("14:00:00", "16:00:00"),
        ),
    ],
)
def test_a_range_keeps_the_times_that_bound_it(rest, expected):
    assert Output(format="%H:%M:%S").bounds(run({"op": "time", "at": "2pm"}, *rest)) == expected


def test_what_has_no_bound_stays_none():
    form = Output(instants=True, exclusive_end=True)
    before = run(*MARCH, {"op": "open", "side": "before"})
    assert form.bounds(before) == (None, "2024-03-01T00:00:00+01:00")
    assert form.bounds(run({"op": "duration", "hours": 2})) == form.bounds(run()) == (None, None)


@pytest.mark.parametrize("bad", ["dd/mm/yyyy", "", "%Q", "%Y%", "%Y\n", "%9999999Y"])
def test_a_bad_format_is_refused(bad):
    with pytest.raises(ValueError, match="strftime format such as"):
        Output(format=bad)


def test_an_end_past_the_last_year_is_refused():
    with pytest.raises(ValueError, match="9999"):
        Output(exclusive_end=True).bounds(run({"op": "year", "year": 9999}))


def test_a_window_of_hours_gives_those_hours():
    program = {"steps": [{"op": "window", "n": -2, "unit": "hour"}]}
    result = evaluate(program, "2024-03-31T03:30", Conventions(timezone="Europe/Paris"))
    assert Output(instants=True).bounds(result) == (
        "2024-03-31T00:30:00+01:00",
        "2024-03-31T03:30:00+02:00",
    )
