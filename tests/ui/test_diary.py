"""Times, series, follow-ups and unread words on the pages."""

from datetime import date

import pytest

from tles import evaluate, resolve
from tles.corpus.store import Store
from tles.engine.civil import DAY
from tles.ui.examples import examples
from tles.ui.pictures import pictures_of
from tles.ui.playground.examples import kinds_of_example
from tles.ui.week import week_figure

REFERENCE = date(2024, 12, 18)


def boxes(trace):
    """The column, and the first and last hour, of each box."""
    return [(int(trace.x[at]), trace.y[at], trace.y[at + 2]) for at in range(0, len(trace.x), 6)]


@pytest.mark.parametrize(
    ("text", "titles", "drawn"),
    [
        ("tomorrow 2-4pm", ["Week", "Calendar"], [(3, 14, 16)]),
        ("tomorrow from 11pm to 3am", ["Week", "Calendar"], [(3, 23, 24), (4, 0, 3)]),
        ("tomorrow after 9pm", ["Week", "Calendar"], [(3, 21, 24)]),
        ("every Thursday and Monday at 7am", ["Calendar", "Week"], [(0, 7, 7), (4, 7, 7)]),
    ],
)
def test_times_are_drawn_on_their_days_and_hours(text, titles, drawn):
    pictures = pictures_of(resolve(text, REFERENCE))
    assert list(pictures) == titles
    assert boxes(pictures["Week"]().data[1]) == drawn


def test_a_night_that_crosses_the_weeks_end_is_drawn_whole():
    sunday = date(2024, 12, 22).toordinal() * DAY
    figure = week_figure([(sunday + 23 * 3600, sunday + 27 * 3600)], 1, REFERENCE, "monday")
    assert boxes(figure.data[1]) == [(0, 23, 24), (1, 0, 3)]


def test_a_series_is_marked_on_its_months():
    steps = [{"op": "repeat", "unit": "week", "n": 2, "weekdays": ["saturday"]}]
    figure = pictures_of(evaluate({"steps": steps}, REFERENCE))["Calendar"]()
    (bold,) = (trace for trace in figure.data if trace.textfont.size == 13)
    assert bold.text == ("<b>21</b>", "<b>4</b>", "<b>18</b>")
    assert "it goes on" in figure.layout.meta


def test_every_example_has_a_button_and_is_read_as_stored(session):
    assert {text for texts in kinds_of_example().values() for text in texts} == set(examples())
    page = session()
    for label in ("Clock range", "Series", "List", "Several dates", "Follow-up", "Languages"):
        page.set("pills", "examples-Diary and chat", label)
        assert "written by the grammar" in page.html


def test_follow_ups_count_from_the_chosen_reading_and_travel_in_a_link(session):
    page = session(q="next Friday at 3pm", ref="2024-12-18")
    page.widget("pills", "Readings").set_value(1)
    page.run().click("Follow up").set("pills", "suggestion", "the day after")
    assert page.headline == "Saturday 28 December 2024 at 15:00"
    page.click("Follow up").ask("push it back a week")
    assert page.headline == session(**page.link).headline == "Saturday 4 January 2025 at 15:00"
    page.click("Add to corpus")
    with Store() as store:
        assert [item.phrase.anchor for item in store.items()] == ["2024-12-28T15:00"]
    assert page.click("Start afresh").headline == "This cannot be answered"


def test_unread_words_are_marked_and_explained(session):
    link = {"q": "Ship <i> 3 days after the merger", "ref": "2024-12-18"}
    assert '<mark class="tles-unread"' in session(**link).html
    html = session("ambiguity", **link).tool("How it was read").html
    assert "Unread words" in html
    assert "<i>" not in html
    html = session("ambiguity", q="We met on Friday").tool("How it was read").html
    assert "<h3>Winning tree</h3><ul><li><code>" in html
    assert "“met”" in html.partition("Tense cue")[2]


def test_any_locale_can_be_chosen_and_brings_its_week(session):
    page = session(q="2024-12-18").set("selectbox", "sidebar-locale", "ar-EG")
    assert page.app.selectbox(key="sidebar-week_start").value == "saturday"
    assert len(page.app.selectbox(key="sidebar-locale").options) > 500
