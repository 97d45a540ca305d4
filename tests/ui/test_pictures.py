from datetime import date
from itertools import combinations
from math import dist

import pytest

from tles import evaluate, resolve
from tles.corpus.entries import load_examples
from tles.program import DEFINITIONS
from tles.ui.calendar import Mark, calendar_figure
from tles.ui.pictures import picture_of, pictures_of

REFERENCE = date(2024, 12, 18)
PHONE_PIXELS = 335
PROBLEMS = {entry.kind: entry for entry in load_examples() if entry.is_word_problem}


def texts(figure):
    return [text for trace in figure.data for text in trace.text or ()]


def calendar(start, end):
    return calendar_figure(
        [Mark(1, start and start.toordinal(), end and end.toordinal())], REFERENCE
    )


@pytest.mark.parametrize(
    ("kind", "title", "shown"),
    [
        ("add_subtract", "Timeline", "1 BC is followed by AD 1: there is no year 0"),
        ("compare", "Timeline", "<b>Oslo: 2017-11-02</b>"),
        ("duration", "Timeline", "<b>1352 days</b>"),
        ("multi_op", "Timeline", "<b>12:10</b>"),
        ("schedule", "Availability", ""),
        # Los Angeles moved to summer time during the flight.
        ("timezone", "Clocks", "<b>14:20</b>"),
    ],
)
def test_each_kind_of_value_gets_its_picture(kind, title, shown):
    picture = picture_of(evaluate(PROBLEMS[kind].program, REFERENCE))
    assert picture.title == title
    assert shown in (*texts(picture.figure), picture.figure.layout.meta)


@pytest.mark.parametrize("op", DEFINITIONS)
def test_every_step_can_be_drawn_on_one_screen(op):
    figure = picture_of(evaluate({"steps": list(DEFINITIONS[op].example)}, REFERENCE)).figure
    assert figure.data
    assert figure.layout.height <= 350


def test_a_quarter_shows_each_of_its_months():
    titles = [text for text in texts(calendar(date(2024, 7, 1), date(2024, 9, 30))) if " " in text]
    assert titles == [f"<b>{name}</b> 2024" for name in ("July", "August", "September", "December")]


def test_centuries_collapse_into_a_few_rows():
    figure = calendar(date(1700, 3, 1), date(2010, 6, 30))
    assert {"<b>1700</b>", "⋮ 309 years", "<b>2010</b>", "<b>2024</b>"} <= set(texts(figure))
    assert figure.layout.height <= 350


def test_an_open_range_says_which_side_is_open():
    assert "open end" in calendar(date(2025, 1, 16), None).layout.meta
    assert "open start" in calendar(None, date(2025, 1, 16)).layout.meta


def test_the_week_starts_on_the_conventions_day():
    figure = calendar_figure([], REFERENCE, "sunday")
    (days,) = (trace for trace in figure.data if trace.hovertext and len(trace.x) > 27)
    column = dict(zip(days.hovertext, days.x, strict=True))
    assert column["Sunday 1 December 2024"] == column["Sunday 29 December 2024"] == min(days.x)


def test_labels_stay_text():
    steps = [
        {"op": "time", "at": "7am", "label": '<a href="x">%{x}'},
        {"op": "pick", "keep": "first"},
    ]
    shown = texts(picture_of(evaluate({"steps": steps}, REFERENCE)).figure)
    assert '<b>&lt;a href="x"&gt;&#37;{x}: 07:00</b>' in shown


@pytest.mark.parametrize(
    "steps",
    [
        [{"op": "shift", "n": 1, "unit": "day"}, {"op": "time", "at": "5pm"}],
        PROBLEMS["trick"].program["steps"],
        [{"op": "shift", "n": n, "unit": "day"} for n in (1, -1, 1, 6, 1)],
        [{"op": "shift", "n": n, "unit": "month"} for n in (7, 0, 0, 7, 7, 0)],
    ],
)
def test_no_badge_covers_another(steps):
    figure = pictures_of(evaluate({"steps": steps}, REFERENCE))["Calendar"]()
    (left, right), (bottom, top) = figure.layout.xaxis.range, figure.layout.yaxis.range
    wide, tall, discs = (
        PHONE_PIXELS / (right - left),
        figure.layout.height / (bottom - top),
        figure.data[-1],
    )
    pixels = [(x * wide, y * tall) for x, y in zip(discs.x, discs.y, strict=True)]
    assert len(pixels) == 1 + sum(step["op"] != "get" for step in steps)
    assert all(dist(*pair) >= discs.marker.size for pair in combinations(pixels, 2))


def test_an_impossible_date_paints_no_answer():
    result = resolve("the fifth Monday of August 2025", REFERENCE)
    assert result.status == "impossible"
    fills = [trace.fillcolor for trace in picture_of(result).figure.data if trace.fillcolor]
    assert max(float(fill.rstrip(")").split(",")[-1]) for fill in fills) < 0.2
