"""Each date step and convention. Unless a case says otherwise, today is Wednesday 2024-12-18."""

import pytest

from tests.engine.steps import (
    date,
    edge,
    holiday,
    iso,
    month,
    nth,
    opened,
    part,
    period,
    roll,
    shift,
    span,
    time,
    to_date,
    weekday,
    window,
    year,
)

FRIDAY_TO_MONDAY = [weekday("friday", "future"), weekday("monday", "future"), span(1, 2)]
TUESDAY_TO_THURSDAY = [weekday("tuesday", "past"), weekday("thursday", "future"), span(1, 2)]
WINTER = [month("november", "future"), month("february", "future"), span(1, 2)]
RETAIL = {"fiscal_calendar": "4-5-4", "fiscal_start_month": 2, "week_start": "sunday"}
FOUR_FOUR_FIVE = {"fiscal_calendar": "4-4-5"}

# Steps, conventions and reference, and every reading in order. A range is first..last.
READINGS = [
    ([shift(1, "month")], {"on": "2024-01-31"}, "2024-02-29"),
    ([shift(-1, "year")], {"on": "2024-02-29"}, "2023-02-28"),
    ([shift(1, "half")], {}, "2025-06-18"),
    ([period("month"), shift(-10, "month")], {}, "2024-02-01..2024-02-29"),
    ([period("quarter", -1), shift(1, "month")], {}, "2024-08-01..2024-10-31"),
    ([period("week")], {}, "2024-12-16..2024-12-22"),
    ([period("week")], {"week_start": "sunday"}, "2024-12-15..2024-12-21"),
    ([period("week")], {"week_start": "thursday"}, "2024-12-12..2024-12-18"),
    ([period("iso_week")], {"week_start": "sunday"}, "2024-12-16..2024-12-22"),
    ([period("workweek", 1)], {}, "2024-12-23..2024-12-27"),
    ([period("weekend")], {"on": "2024-12-22"}, "2024-12-21..2024-12-22"),
    ([period("weekend", -1)], {}, "2024-12-14..2024-12-15"),
    ([period("weekend", 1)], {}, "2024-12-21..2024-12-22 2024-12-28..2024-12-29"),
    ([period("half")], {}, "2024-07-01..2024-12-31"),
    ([period("decade")], {}, "2020-01-01..2029-12-31"),
    (
        [period("week", -1)],
        {"last_period": "rolling"},
        "2024-12-12..2024-12-18 2024-12-09..2024-12-15",
    ),
    ([year(25)], {}, "2025-01-01..2025-12-31"),
    ([year(99)], {}, "1999-01-01..1999-12-31"),
    ([month("december")], {}, "2024-12-01..2024-12-31 2024-12-01..2024-12-18"),
    ([month("april", "future")], {"prefer": "past"}, "2025-04-01..2025-04-30"),
    ([month("december", "last")], {}, "2023-12-01..2023-12-31"),
    ([month("march", "last")], {}, "2024-03-01..2024-03-31 2023-03-01..2023-03-31"),
    ([weekday("monday")], {"prefer": "future"}, "2024-12-23 2024-12-16"),
    ([weekday("friday")], {"prefer": "past"}, "2024-12-13 2024-12-20"),
    ([weekday("sunday")], {}, "2024-12-22 2024-12-15"),
    ([weekday("sunday")], {"prefer": "nearest"}, "2024-12-15 2024-12-22"),
    ([weekday("sunday")], {"week_start": "sunday"}, "2024-12-15 2024-12-22"),
    ([weekday("monday", "past")], {"prefer": "future"}, "2024-12-16"),
    ([weekday("wednesday", "future")], {}, "2024-12-18 2024-12-25"),
    ([weekday("wednesday", "next")], {}, "2024-12-25"),
    ([weekday("wednesday", "last")], {}, "2024-12-11"),
    ([weekday("friday", "next")], {}, "2024-12-20 2024-12-27"),
    ([weekday("friday", "next")], {"next_weekday": "adjacent_week"}, "2024-12-27 2024-12-20"),
    ([weekday("monday", "last")], {"next_weekday": "adjacent_week"}, "2024-12-09 2024-12-16"),
    ([period("week", 1), weekday("sunday")], {"week_start": "sunday"}, "2024-12-22"),
    ([iso("2024-12-20"), weekday("friday", "last")], {}, "2024-12-13"),
    ([year(2024), month("march"), weekday("monday", "next")], {}, "2024-04-01"),
    ([year(1000), year(2024), span(1, 2), weekday("monday", "next")], {}, "2025-01-06"),
    ([year(2020), year(2024), span(1, 2), holiday("easter", "next")], {}, "2025-04-20"),
    ([date(31, when="past")], {}, "2024-10-31"),
    ([date(30, when="future")], {"on": "2025-01-31"}, "2025-03-30"),
    ([date(29, "february", when="future")], {"on": "2096-03-01"}, "2104-02-29"),
    ([date(13, weekday="friday", when="future")], {}, "2025-06-13"),
    ([date(pair=[3, 4], year=2025)], {}, "2025-03-04 2025-04-03"),
    ([date(pair=[3, 4], year=2025)], {"locale": "en-GB"}, "2025-04-03 2025-03-04"),
    ([date(pair=[3, 4], year=2025)], {"locale": "de-DE"}, "2025-04-03"),
    ([date(pair=[25, 12], year=24)], {}, "2024-12-25"),
    ([date(pair=[3, 4], year=2025, weekday="thursday")], {}, "2025-04-03"),
    ([iso("2025-03-04")], {"locale": "fr-FR"}, "2025-03-04"),
    (
        [date(pair=[3, 2], year=2025), date(pair=[25, 2], year=2025), span(1, 2)],
        {},
        "2025-02-03..2025-02-25",
    ),
    ([year(2020), nth(53, "iso_week")], {}, "2020-12-28..2021-01-03"),
    ([year(2025), nth(1, "iso_week")], {"week_start": "sunday"}, "2024-12-30..2025-01-05"),
    ([year(2024), nth(60, "day")], {}, "2024-02-29"),
    ([period("month"), nth(-2, weekday="friday")], {}, "2024-12-20"),
    ([period("month"), nth(-1, "day", count=10)], {}, "2024-12-22..2024-12-31"),
    ([period("month"), nth(2, "half")], {}, "2024-12-16..2024-12-31"),
    ([period("month"), nth(1, "week")], {}, "2024-12-02..2024-12-08 2024-12-01..2024-12-07"),
    ([month("december", "past"), nth(4, weekday="monday")], {}, "2023-12-25"),
    ([period("month", 2), edge("end")], {}, "2025-02-28"),
    ([period("month"), part("late")], {}, "2024-12-21..2024-12-31"),
    ([year(2025), part("mid")], {}, "2025-05-01..2025-08-31"),
    ([window(-30, "day")], {}, "2024-11-19..2024-12-18 2024-11-18..2024-12-17"),
    ([window(7, "day")], {"include_today": False}, "2024-12-19..2024-12-25 2024-12-18..2024-12-24"),
    ([window(-3, "month", complete=True)], {}, "2024-09-01..2024-11-30"),
    ([iso("2024-06-30"), window(-3, "month")], {}, "2024-04-01..2024-06-30"),
    ([iso("2025-02-01"), window(1, "month")], {}, "2025-02-01..2025-02-28"),
    ([iso("2025-01-31"), window(1, "month")], {}, "2025-01-31..2025-02-27"),
    ([to_date("quarter")], {}, "2024-10-01..2024-12-18"),
    ([shift(-1, "year"), to_date("year")], {}, "2023-01-01..2023-12-18"),
    (WINTER, {"on": "2025-01-10"}, "2024-11-01..2025-02-28"),
    (FRIDAY_TO_MONDAY, {}, "2024-12-20..2024-12-23"),
    # A tense rules out the run of weekdays that is under way.
    (FRIDAY_TO_MONDAY, {"on": "2024-12-16"}, "2024-12-20..2024-12-23"),
    (FRIDAY_TO_MONDAY, {"on": "2024-12-22"}, "2024-12-27..2024-12-30"),
    (TUESDAY_TO_THURSDAY, {}, "2024-12-10..2024-12-12"),
    ([month("march", "past"), opened("since")], {}, "2024-03-01..2024-12-18"),
    # Fiscal years
    (
        [period("quarter", 1)],
        {"fiscal_start_month": 2},
        "2025-02-01..2025-04-30 2025-01-01..2025-03-31",
    ),
    ([to_date("year")], {"fiscal_start_month": 4}, "2024-04-01..2024-12-18 2024-01-01..2024-12-18"),
    ([year(25, basis="fiscal")], {"fiscal_start_month": 10}, "2024-10-01..2025-09-30"),
    ([year(25, basis="fiscal")], {}, "2025-01-01..2025-12-31"),
    ([year(2025)], {"fiscal_start_month": 10}, "2025-01-01..2025-12-31"),
    (
        [year(25, basis="fiscal"), month("november")],
        {"fiscal_start_month": 10},
        "2024-11-01..2024-11-30",
    ),
    ([year(25, basis="fiscal"), date(3, "march")], {"fiscal_start_month": 10}, "2025-03-03"),
    ([period("year", -1), month("march")], {"fiscal_start_month": 10}, "2023-03-01..2023-03-31"),
    # The US retail calendar's year of 53 weeks ran from 29 January 2023 to 3 February 2024.
    ([year(2024, basis="fiscal")], RETAIL, "2023-01-29..2024-02-03"),
    ([year(2024, basis="fiscal"), nth(4, "quarter")], RETAIL, "2023-10-29..2024-02-03"),
    ([year(2024, basis="fiscal"), nth(2, "month")], RETAIL, "2023-02-26..2023-04-01"),
    ([year(2024, basis="fiscal"), nth(3, "month")], FOUR_FOUR_FIVE, "2024-02-26..2024-03-31"),
    ([period("quarter", basis="fiscal")], FOUR_FOUR_FIVE, "2024-09-30..2024-12-29"),
    # Business days
    ([shift(5, "business_day")], {}, "2024-12-25"),
    ([shift(5, "business_day")], {"holidays": "US"}, "2024-12-26"),
    ([shift(5, "business_day")], {"holidays": "GB"}, "2024-12-27"),
    ([shift(1, "business_day")], {"company_holidays": ["2024-12-19", "2024-12-20"]}, "2024-12-23"),
    ([iso("2025-01-06"), roll("next")], {"holidays": "DE"}, "2025-01-06"),
    ([iso("2025-01-06"), roll("next")], {"holidays": "DE-BY"}, "2025-01-07"),
    ([iso("2026-07-04"), roll("previous")], {"holidays": "US"}, "2026-07-02"),
    ([iso("2021-12-31"), roll("previous")], {"holidays": "US"}, "2021-12-30"),
    ([period("month", 1), nth(1, "business_day")], {"holidays": "US"}, "2025-01-02"),
    ([iso("2025-02-08"), roll("next")], {"holidays": "HK"}, "2025-02-10"),
    # Israel and Saudi Arabia rest on Friday and Saturday.
    ([shift(2, "business_day")], {"holidays": "SA"}, "2024-12-22"),
    ([iso("2025-02-07"), roll("next")], {"holidays": "IL"}, "2025-02-09"),
    ([holiday("christmas", "past")], {}, "2023-12-25"),
    ([holiday("christmas", "future"), weekday("friday", "last")], {}, "2024-12-20"),
    (
        [year(2025), holiday("labor_day"), period("weekend")],
        {},
        "2025-08-30..2025-09-01 2025-08-30..2025-08-31",
    ),
]


@pytest.mark.parametrize(("steps", "options", "expected"), READINGS)
def test_readings(run, steps, options, expected):
    result = run(*steps, **options)
    readings = [reading.answer.replace(" to ", "..") for reading in result.readings]
    assert readings == expected.split(), result.message
    assert result.status == ("ambiguous" if len(readings) > 1 else "resolved")
    assert len({reading.reason for reading in result.readings}) == len(readings)


@pytest.mark.parametrize(
    ("side", "start", "end"),
    [
        ("before", None, "2022-12-31"),
        ("until", None, "2023-12-31"),
        ("from", "2023-01-01", None),
        ("after", "2024-01-01", None),
        ("since", "2023-01-01", "2024-12-18"),
    ],
)
def test_open_ranges(run, side, start, end):
    result = run(year(2023), opened(side)).to_dict()
    assert (result["status"], result["start"], result["end"]) == ("resolved", start, end)


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ([date(30, "february")], "no day 30"),
        ([iso("1900-02-29")], "February 1900 has 28 days"),
        ([period("month", 2), date(29)], "February 2025 has 28 days"),
        ([date(pair=[13, 13], year=2024)], "no month 13"),
        ([iso("2024-12-25", weekday="friday")], "is a Wednesday, not a Friday"),
        ([year(2025), month("february"), nth(5, weekday="monday")], "has 4 Mondays"),
        ([year(2024), nth(53, "iso_week")], "has 52"),
        ([iso("2025-05-10"), iso("2025-05-02"), span(1, 2)], "before it starts"),
        ([year(0, "BC")], "no year zero"),
        ([time("25:00")], "no such time"),
        ([time("10:61")], "no such time"),
    ],
)
def test_impossible_dates_say_why(run, steps, cause):
    result = run(*steps)
    assert (result.status, result.start, result.readings) == ("impossible", None, ())
    assert cause in result.message


def test_no_steps_is_no_date(run):
    assert (run().status, run().answer) == ("no_date", None)


@pytest.mark.parametrize(
    ("name", "locale", "expected"),
    [
        ("easter", "en-US", "2038-04-25"),
        ("easter", "en-US", "2008-03-23"),
        ("Good Friday", "en-US", "2025-04-18"),
        ("ash_wednesday", "en-US", "2024-02-14"),
        ("pentecost", "de-DE", "2025-06-08"),
        ("orthodox_easter", "en-US", "2024-05-05"),
        ("thanksgiving", "en-US", "2023-11-23"),
        ("thanksgiving", "en-CA", "2024-10-14"),
        ("cyber_monday", "en-US", "2024-12-02"),
        ("mlk_day", "en-US", "2025-01-20"),
        ("memorial_day", "en-US", "2021-05-31"),
        ("labor_day", "en-US", "2024-09-02"),
        ("labor_day", "fr-FR", "2024-05-01"),
        ("mothers_day", "en-US", "2025-05-11"),
        ("mothers_day", "en-GB", "2025-03-30"),
        ("mothers_day", "fr-FR", "2023-06-04"),
        ("fathers_day", "de-DE", "2025-05-29"),
        ("kings_day", "nl-NL", "2025-04-26"),
        ("independence_day", "en-US", "2026-07-04"),
        ("independence_day", "pt-BR", "2025-09-07"),
        ("Saint Patrick's Day", "en-US", "2025-03-17"),
        ("first_advent", "de-DE", "2023-12-03"),
        ("repentance_day", "de-DE", "2024-11-20"),
        ("lunar_new_year", "en-US", "2025-01-29"),
        ("passover", "en-US", "2024-04-23"),
        ("rosh_hashanah", "en-US", "2024-10-03"),
        ("yom_kippur", "en-US", "2025-10-02"),
        ("hanukkah", "en-US", "2023-12-08"),
        ("hanukkah", "en-US", "2024-12-26"),
        ("hanukkah", "en-US", "2025-12-15"),
        ("eid_al_fitr", "en-US", "2024-04-10"),
        ("eid_al_adha", "en-US", "2024-06-16"),
        ("diwali", "en-US", "2023-11-12"),
    ],
)
def test_holidays_fall_on_their_known_dates(answers, name, locale, expected):
    assert answers(year(int(expected[:4])), holiday(name), locale=locale) == [expected]


def test_a_country_adds_its_own_holidays(run):
    steps = year(2025), holiday("Waitangi Day")
    assert run(*steps, holidays="NZ").answer == "2025-02-06"
    assert run(*steps).answer == "2025-02-06"
    assert "unknown holiday 'Towel Day'" in run(holiday("Towel Day")).message


def test_the_time_zone_decides_what_today_is(run):
    instant = "2024-12-18T23:30+00:00"
    assert run(shift(0, "day"), on=instant, timezone="Asia/Tokyo").answer == "2024-12-19"
    assert run(shift(0, "day"), on=instant, timezone="America/Denver").answer == "2024-12-18"


@pytest.mark.parametrize(
    "bad",
    [
        {"prefer": "soon"},
        {"locale": "xx-YY"},
        {"fiscal_start_month": 13},
        {"fiscal_start_month": True},
        {"holidays": "Atlantis"},
        {"timezone": "Mars/Olympus"},
        {"company_holidays": ["24.12.2024"]},
        {"terms": 5},
        {"terms": {5: {"steps": []}}},
    ],
)
def test_a_bad_convention_is_named(run, bad):
    with pytest.raises(ValueError, match=next(iter(bad))):
        run(**bad)
