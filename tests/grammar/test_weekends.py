"""The words for weekends and weekdays follow the locale, and their program is the same in all."""

import pytest

from tles import Conventions, resolve

# A Wednesday.
NOW = "2025-03-12T10:00"


def days(text, locale, **options):
    result = resolve(text, NOW, Conventions(locale=locale, **options), "grammar")
    return [one.start.day for one in result.occurrences(limit=4)]


@pytest.mark.parametrize(
    ("text", "in_britain", "in_egypt"),
    [
        ("every weekend", [15, 16, 22, 23], [14, 15, 21, 22]),
        ("every other weekend", [15, 16, 29, 30], [14, 15, 28, 29]),
        ("weekdays at 7pm", [12, 13, 14, 17], [12, 13, 16, 17]),
        ("every Monday and weekends", [15, 16, 17, 22], [14, 15, 17, 21]),
        ("May 2025, excluding weekends", [1, 2, 5, 6], [1, 4, 5, 6]),
        ("May 2025, weekends only", [3, 4, 10, 11], [2, 3, 9, 10]),
        ("the first weekday of every month", [1, 1, 2, 1], [1, 1, 1, 1]),
        ("tous les week-ends", [15, 16, 22, 23], [14, 15, 21, 22]),
        ("по выходным", [15, 16, 22, 23], [14, 15, 21, 22]),
        ("كل يوم ما عدا عطلة نهاية الأسبوع", [12, 13, 14, 17], [12, 13, 16, 17]),
        ("every Saturday and Sunday", [15, 16, 22, 23], [15, 16, 22, 23]),
    ],
)
def test_the_days_are_the_locales(text, in_britain, in_egypt):
    assert (days(text, "en-GB"), days(text, "ar-EG")) == (in_britain, in_egypt)
    one, other = (resolve(text, NOW, Conventions(locale=it)) for it in ("en-GB", "ar-EG"))
    assert one.program == other.program


def test_a_weekend_stays_whole_where_the_week_starts_in_it():
    assert days("every other weekend", "en-US", week_start="sunday") == [15, 16, 29, 30]


def test_a_range_of_weekdays_keeps_its_time_in_a_series():
    result = resolve("every day from Monday to Friday at 7:30am", NOW, translator="grammar")
    found = [one.answer for one in result.occurrences(limit=3)]
    assert found == ["2025-03-13 07:30", "2025-03-14 07:30", "2025-03-17 07:30"]


def test_the_rule_names_the_days():
    assert "BYDAY=FR,SA" in resolve("every weekend", NOW, Conventions(locale="ar-SA")).rrule
