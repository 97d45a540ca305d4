"""Leans, seasons, vague counts, and words that count from an earlier date."""

import pytest

from tests.engine.steps import (
    anchor,
    carry,
    date,
    holiday,
    iso,
    midpoint,
    month,
    nth,
    period,
    season,
    shift,
    span,
    time,
    times,
    weekday,
    window,
    year,
)
from tles import evaluate, replay
from tles.translate import Translation

TODAY = "2024-12-18"


@pytest.mark.parametrize(
    ("step", "options", "expected"),
    [
        (date(14, "january", lean="past"), {"on": "2025-01-05"}, ["2025-01-14", "2024-01-14"]),
        (date(14, "june", lean="past"), {"on": "2025-01-05"}, ["2024-06-14", "2025-06-14"]),
        (date(14, "march", lean="future"), {}, ["2025-03-14", "2024-03-14"]),
        (date(16, "december", lean="future"), {}, ["2024-12-16", "2025-12-16"]),
        (weekday("friday", lean="past"), {}, ["2024-12-13", "2024-12-20"]),
        (weekday("friday", lean="past"), {"prefer": "future"}, ["2024-12-20", "2024-12-13"]),
    ],
)
def test_a_lean_is_weighed(answers, step, options, expected):
    assert answers(step, **options) == expected


@pytest.mark.parametrize(
    ("steps", "options", "expected"),
    [
        ([iso("2025-05-01"), weekday("sunday", "nearest")], {}, ["2025-05-04"]),
        ([iso("2025-04-30"), weekday("sunday", "nearest")], {}, ["2025-04-27"]),
        ([iso("2025-06-01"), iso("2025-07-01"), midpoint(1, 2)], {}, ["2025-06-16"]),
        ([iso("2025-06-01"), iso("2025-06-04"), midpoint(1, 2)], {}, ["2025-06-02", "2025-06-03"]),
        ([shift(-3, "day", about=True)], {}, ["2024-12-15", "2024-12-14", "2024-12-16"]),
        ([shift(2, "day", about=True)], {}, ["2024-12-20", "2024-12-21"]),
        ([year(2025), season("summer")], {}, ["2025-06-01 to 2025-08-31"]),
        ([year(2025), season("winter")], {"locale": "en-AU"}, ["2025-06-01 to 2025-08-31"]),
        (
            [year(2025), season("winter")],
            {},
            ["2025-12-01 to 2026-02-28", "2024-12-01 to 2025-02-28"],
        ),
        ([season("winter", "this")], {"on": "2025-01-20"}, ["2024-12-01 to 2025-02-28"]),
        ([season("winter", "last")], {"on": "2025-01-20"}, ["2023-12-01 to 2024-02-29"]),
        ([season("summer", "last")], {}, ["2024-06-01 to 2024-08-31", "2023-06-01 to 2023-08-31"]),
        ([shift(-1, "month")], {"on": "2025-09-30"}, ["2025-08-30", "2025-08-31"]),
        ([holiday("easter", "last")], {}, ["2024-03-31", "2023-04-09"]),
        ([month("december")], {}, ["2024-12-01 to 2024-12-31", "2024-12-01 to 2024-12-18"]),
        ([period("quarter", -1)], {}, ["2024-07-01 to 2024-09-30"]),
        (
            [year(2025), holiday("labor_day"), period("weekend")],
            {},
            ["2025-08-30 to 2025-09-01", "2025-08-30 to 2025-08-31"],
        ),
        ([date(4, "march", 7, era="reiwa")], {}, ["2025-03-04"]),
        ([year(64, "showa")], {}, ["1989-01-01 to 1989-12-31"]),
        ([period("month", when="next"), date(25)], {}, ["2024-12-25"]),
        ([period("month", when="next"), date(18)], {}, ["2025-01-18"]),
        ([period("month", when="last"), nth(-1, "business_day")], {}, ["2024-11-29"]),
        ([period("quarter"), period("year", -1), carry(1)], {}, ["2023-10-01 to 2023-12-31"]),
    ],
)
def test_stated_rules(answers, steps, options, expected):
    assert answers(*steps, **options) == expected


def test_a_leaning_range_of_weekdays_is_not_half_over(answers):
    steps = [weekday("monday", lean="future"), weekday("friday", "future"), span(1, 2)]
    assert answers(*steps)[:2] == ["2024-12-23 to 2024-12-27", "2024-12-16 to 2024-12-20"]
    assert answers(weekday("monday"), *steps[1:], prefer="future")[0] == "2024-12-23 to 2024-12-27"


FRIDAY_AT_3 = [iso("2024-12-20"), time("3pm")]


@pytest.mark.parametrize(
    ("before", "steps", "expected"),
    [
        ([iso("1912-03-03")], [anchor("day"), shift(2, "day")], "1912-03-05"),
        ([iso("1912-12-20")], [anchor(), date(4, "january", when="nearest")], "1913-01-04"),
        ([year(1912)], [anchor(), month("april", "nearest")], "1912-04-01 to 1912-04-30"),
        (FRIDAY_AT_3, [anchor(), time("4")], "2024-12-20 16:00"),
        ([time("3pm", "UTC")], [anchor(), time("4pm")], "2024-12-18 16:00 UTC+00:00"),
        ([times("2-4pm")], [anchor(), time("5pm")], "2024-12-18 17:00 to 19:00"),
        (FRIDAY_AT_3, [anchor(), weekday("monday", "next"), time("same")], "2024-12-23 15:00"),
        (FRIDAY_AT_3, [anchor(), weekday("thursday"), carry(1)], "2024-12-19 15:00"),
        (FRIDAY_AT_3, [anchor(), period("week", 1), carry(1)], "2024-12-27 15:00"),
        (
            [year(2024), month("february")],
            [anchor(), year(2023), carry(1)],
            "2023-02-01 to 2023-02-28",
        ),
        ([year(2024), holiday("easter")], [anchor(), year(2023), carry(1)], "2023-04-09"),
        ([period("week")], [anchor(), year(2023), carry(1)], "2023-12-18 to 2023-12-24"),
        ([year(2024)], [anchor(), month("march"), carry(1)], "2024-03-01 to 2024-03-31"),
        ([window(-7, "day")], [anchor(), shift(-7, "day")], "2024-12-05 to 2024-12-11"),
    ],
)
def test_a_follow_up(run, before, steps, expected):
    previous = run(*before)
    result = evaluate({"steps": steps}, TODAY, previous=previous)
    assert (result.answer, result.anchor) == (expected, previous)


def test_a_follow_up_to_the_reading_that_was_chosen(run):
    chosen = run(weekday("friday")).readings[1]
    result = evaluate({"steps": [anchor(), shift(1, "day")]}, TODAY, previous=chosen)
    assert (result.answer, result.anchor.answer) == ("2024-12-14", "2024-12-13")


def test_with_nothing_to_count_from(run, answers):
    assert "none was mentioned" in run(anchor("day"), shift(1, "day")).message
    coarse = evaluate({"steps": [anchor("day")]}, TODAY, previous=run(year(2020)))
    assert coarse.status == "unanswerable"
    open_friday = answers(anchor(optional=True), weekday("friday", "nearest"))
    assert open_friday == ["2024-12-20", "2024-12-13"]


def test_several_dates_choose_none():
    def mention(steps, place, **rest):
        return Translation("test", steps and {"steps": steps}, span=place, **rest)

    later = mention([anchor("day"), shift(2, "day")], (12, 23))
    unread = mention(None, (25, 33), unread=[(25, 33)])
    first = mention([iso("2020-05-03")], (0, 10), others=[unread, later])
    result = replay(first, TODAY, text="2020-05-03, 2 days after, whenever")
    assert (result.status, result.start, result.answer, result.readings) == (
        "several",
        None,
        None,
        (),
    )
    assert [one.answer for one in result.mentions] == ["2020-05-03", "2020-05-05", None]
    assert [one.answer for one in result.occurrences()] == ["2020-05-03", "2020-05-05"]
    data = result.to_dict()
    assert (data["unread"], data["mentions"][1]["anchor"]["span"]) == ([[25, 33]], [0, 10])
