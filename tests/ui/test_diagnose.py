from datetime import UTC, date, datetime

from tles import Conventions, evaluate
from tles.diagnose import Case, explain, first_difference, spread, sweep, what_if
from tles.translate import Translation

WEDNESDAY = date(2024, 12, 18)
NEXT_FRIDAY = {"op": "weekday", "weekday": "friday", "when": "next"}


def case(*steps, reference=WEDNESDAY, **options):
    return Case("", Translation("test", {"steps": list(steps)}), reference, Conventions(**options))


def shift(n, unit):
    return {"op": "shift", "n": n, "unit": unit}


def changes(subject):
    return [(found.convention, found.values, found.result.answer) for found in what_if(subject)]


def events(subject, year, kind):
    return [f"{day.reference:%m-%d}" for day in sweep(subject, year) if day.event == kind]


def test_what_if_lists_only_the_conventions_that_matter():
    assert changes(case(NEXT_FRIDAY)) == [
        ("next_weekday", ("adjacent_week",), "2024-12-27"),
    ]
    assert changes(case(shift(1, "day"))) == []


def test_what_if_groups_values_with_one_answer():
    quarter = changes(case({"op": "period", "unit": "quarter"}))
    assert ("fiscal_start_month", (2, 5, 8, 11), "2024-11-01 to 2025-01-31") in quarter


def test_what_if_covers_holidays_and_the_time_zone():
    assert ("holidays", ("US", "FR"), "2024-12-26") in changes(case(shift(5, "business_day")))
    late = case(shift(0, "day"), reference=datetime(2024, 12, 18, 20, tzinfo=UTC))
    assert changes(late) == [("timezone", ("Asia/Tokyo", "Pacific/Auckland"), "2024-12-19")]


def test_the_sweep_finds_clamps():
    assert events(case(shift(1, "month")), 2023, "clamps") == [
        *("01-29", "01-30", "01-31", "03-31", "05-31", "08-31", "10-31")
    ]


def test_the_sweep_finds_flips():
    last_quarter = case({"op": "period", "unit": "quarter", "n": -1})
    assert events(last_quarter, 2024, "flips") == ["01-01", "04-01", "07-01", "10-01"]
    assert events(case(shift(3, "day")), 2024, "flips") == []


def test_a_flip_on_new_years_day_names_its_dates():
    (flip,) = [
        day for day in sweep(case({"op": "period", "unit": "year", "n": -1}), 2024) if day.event
    ]
    assert flip.note.startswith("On 1 January 2024")
    assert "from “2022-01-01 to 2022-12-31” to “2023-01-01 to 2023-12-31”" in flip.note


def test_a_retail_quarter_and_a_regions_holidays_are_found():
    last_quarter = case({"op": "period", "unit": "quarter", "n": -1})
    (cause,) = explain(last_quarter, date(2024, 8, 4), date(2024, 11, 2))
    retail = {"fiscal_start_month": 2, "fiscal_calendar": "4-5-4", "week_start": "sunday"}
    assert retail in (cause.options, *cause.alternatives)
    (cause,) = explain(
        case(shift(1, "business_day"), reference=date(2025, 8, 22)), date(2025, 8, 26)
    )
    assert cause.options == {"holidays": "GB-ENG"}


def test_the_sweep_finds_impossible_days():
    the_30th = case({"op": "period", "unit": "month"}, {"op": "date", "day": 30})
    assert events(the_30th, 2024, "impossible") == [f"02-{day:02}" for day in range(1, 30)]


def test_the_sweep_stops_when_its_time_is_up():
    assert len(sweep(case(NEXT_FRIDAY), 2024)) == 366
    assert len(sweep(case(NEXT_FRIDAY), 2024, seconds=0)) == 1


def test_an_expected_date_is_traced_to_its_reading_and_convention():
    reading, convention = explain(case(NEXT_FRIDAY), date(2024, 12, 27))
    assert reading.reading.decided_by == ("next_weekday",)
    assert convention.options == {"next_weekday": "adjacent_week"}
    assert explain(case(NEXT_FRIDAY), date(2024, 12, 20))[0].preferred
    assert explain(case(NEXT_FRIDAY), date(2024, 12, 25)) == []


def test_every_value_that_gives_the_expected_date_is_named():
    (cause,) = explain(case({"op": "period", "unit": "quarter"}), date(2025, 1, 31))
    months = [options["fiscal_start_month"] for options in (cause.options, *cause.alternatives)]
    assert months == [2, 5, 8, 11]


def test_an_expected_range_can_need_two_conventions():
    last_month = case({"op": "period", "unit": "month", "n": -1})
    (cause,) = explain(last_month, date(2024, 11, 18), date(2024, 12, 17))
    assert cause.options == {"include_today": False, "last_period": "rolling"}


def test_a_date_that_is_one_day_off_points_at_the_reference():
    (cause,) = explain(case(shift(1, "day")), date(2024, 12, 20))
    assert cause.reference == date(2024, 12, 19)


def test_first_difference():
    one, two = shift(1, "day"), shift(2, "day")
    assert first_difference({"steps": [one, one]}, {"steps": [one, two]}) == 2
    assert first_difference({"steps": [one]}, {"steps": [one, two]}) == 2
    assert first_difference({"steps": [one]}, {"steps": [one]}) is None


def test_spread_counts_answers_not_programs():
    programs = [shift(1, "day"), shift(7, "day"), shift(1, "week")]
    counts = spread([evaluate({"steps": [step]}, WEDNESDAY) for step in programs])
    assert [(result.answer, n) for result, n in counts] == [("2024-12-25", 2), ("2024-12-19", 1)]
