"""Holidays by name, business days by country, and what a locale settles."""

import runpy
import subprocess
import sys
from pathlib import Path

import holidays
import pytest
from babel.localedata import locale_identifiers

from tests.engine.steps import holiday, iso, period, roll, shift, weekday, year
from tles import Conventions, resolve
from tles.engine.feasts import DATA, holiday_names

LANGUAGES = ["en", "fr", "de", "es", "it", "pt", "nl", "zh", "ja", "ru", "pl", "tr", "ar"]


@pytest.mark.parametrize(
    ("language", "written", "locale", "expected"),
    [
        ("en", "ramadan", "en-US", "2026-02-18 to 2026-03-19"),
        ("en", "juneteenth national independence day", "en-US", "2025-06-19"),
        ("en", "waitangi day", "en-US", "2025-02-06"),
        ("en", "spring bank holiday", "en-GB", "2025-05-26"),
        ("en", "independence day", "en-GH", "2025-03-06"),
        ("en", "good friday", "el-GR", "2026-04-10"),
        ("en", "holi", "en-US", "2025-03-14"),
        ("fr", "carême", "fr-FR", "2025-03-05 to 2025-04-19"),
        ("de", "adventszeit", "de-DE", "2025-11-30 to 2025-12-24"),
        ("zh", "元宵节", "zh-CN", "2023-02-05"),
        ("zh", "清明节", "zh-CN", "2021-04-04"),
        ("zh", "端午节", "zh-CN", "2020-06-25"),
        ("zh", "七夕", "zh-CN", "2025-08-29"),
        ("zh", "七夕", "zh-CN", "2006-07-31"),
        ("zh", "中秋节", "zh-CN", "2024-09-17"),
        ("zh", "腊八节", "zh-CN", "2024-01-18"),
        ("zh", "国庆节", "en-US", "2025-10-01"),
        ("zh", "兒童節", "zh-TW", "2025-04-04"),
        ("ja", "海の日", "ja-JP", "2025-07-21"),
        ("ru", "день победы", "en-US", "2025-05-09"),
        ("ru", "рождество", "ru-RU", "2025-01-07"),
        ("ru", "католическое рождество", "ru-RU", "2025-12-25"),
        ("tr", "cumhuriyet bayramı", "tr-TR", "2025-10-29"),
        ("ar", "عيد الفطر", "ar-SA", "2024-04-10"),
    ],
)
def test_a_name_gives_its_known_date(answers, language, written, locale, expected):
    name = holiday_names(language)[written]
    assert answers(year(int(expected[:4])), holiday(name), locale=locale) == [expected]


def test_a_name_that_countries_share(run, answers):
    assert "holidays convention" in run(holiday("national_day")).message
    assert answers(year(2025), holiday("national_day"), holidays="SG") == ["2025-08-09"]
    assert answers(year(2025), holiday("labor_day"), holidays="AU-VIC") == ["2025-03-10"]
    assert run(year(2025), holiday("independence_day"), locale="en-GB").status == "ambiguous"


def test_a_feast_that_comes_twice_in_a_year(run):
    assert [one.start.month for one in run(year(2033), holiday("eid_al_fitr")).readings] == [1, 12]
    assert str(run(holiday("eid_al_fitr", "next"), on="2033-06-01").start)[:7] == "2033-12"


def test_generic_words_are_no_names():
    assert not {"bank holiday", "day off", "public holiday", "big day"} & set(holiday_names("en"))
    assert holiday_names("ko") == holiday_names("../holiday_data/en") == {}


def test_every_name_has_a_date_or_asks_whose_it_is(run):
    names = sorted({name for language in LANGUAGES for name in holiday_names(language).values()})
    results = {name: run(year(2025), holiday(name)) for name in names}
    assert {name: one.message for name, one in results.items() if one.status == "failed"} == {}


@pytest.mark.skipif(
    (DATA / "VERSION").read_text().split()[1] != holidays.__version__,
    reason="the data comes from another version of the holidays package",
)
def test_the_shipped_names_are_what_the_script_writes():
    script = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "holiday_names.py"))
    assert script["generate"]() == {path.name: path.read_text("utf-8") for path in DATA.iterdir()}


@pytest.mark.parametrize(
    ("code", "day", "expected"),
    [
        ("SE", "2025-12-24", "2025-12-29"),
        ("HK", "2025-04-18", "2025-04-22"),
        ("JP", "2025-01-02", "2025-01-06"),
        ("US", "2025-12-24", "2025-12-24"),
        ("de-augsburg", "2025-08-08", "2025-08-11"),
        ("DE-Bayern", "2025-01-06", "2025-01-07"),
    ],
)
def test_offices_close(answers, code, day, expected):
    assert answers(iso(day), roll("next"), holidays=code) == [expected]


@pytest.mark.parametrize(
    ("code", "number"), [("IN", 2040), ("NP", 2040), ("MU", 1995), ("NZ", 2060), ("US", 2200)]
)
def test_a_year_past_a_countrys_tables_is_refused(run, code, number):
    result = run(iso(f"{number}-03-01"), shift(1, "business_day"), holidays=code)
    assert (result.status, f"not known for {number}" in result.message) == ("failed", True)


def test_nothing_is_printed_and_cldr_loads_only_for_other_languages():
    code = (
        "import sys, tles; tles.Conventions(locale='de-AT'); assert 'babel' not in sys.modules;"
        "tles.evaluate({'steps': [{'op': 'roll', 'to': 'next'}]}, '2050-01-01',"
        "tles.Conventions(holidays='IN'))"
    )
    done = subprocess.run([sys.executable, "-W", "always", "-c", code], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(
    ("written", "locale", "month_first", "week_start"),
    [
        ("en-US", "en-US", True, "monday"),
        ("pt", "pt-BR", False, "monday"),
        ("zh_hant", "zh-Hant-TW", True, "sunday"),
        ("ja", "ja-JP", True, "monday"),
        ("fil", "fil-PH", True, "sunday"),
        ("ru", "ru-RU", False, "monday"),
        ("ar-EG", "ar-EG", False, "saturday"),
    ],
)
def test_what_a_locale_settles(written, locale, month_first, week_start):
    for found in (Conventions(locale=written), Conventions().updated({"locale": written})):
        assert (found.locale, found.month_first, found.week_start) == (
            locale,
            month_first,
            week_start,
        )


def test_a_week_start_that_was_set_is_kept():
    own = Conventions(locale="ja-JP", week_start="monday")
    assert Conventions().updated(own.options()) == own
    assert Conventions(week_start="friday").updated({"locale": "ja"}).week_start == "friday"


def test_a_locales_weekend(answers):
    assert answers(period("weekend"), locale="ar-EG") == ["2024-12-20 to 2024-12-21"]
    assert answers(period("workweek"), locale="he-IL") == ["2024-12-15 to 2024-12-19"]
    assert answers(weekday("thursday", "this"), shift(1, "business_day"), locale="ar-SA") == [
        "2024-12-22"
    ]


def test_every_fifth_cldr_locale_is_taken():
    for identifier in sorted(locale_identifiers())[::5]:
        found = Conventions(locale=identifier)
        assert (found.language, sorted(found.customs.date_order)) == (
            identifier.split("_")[0],
            list("DMY"),
        )


def test_a_term_needs_steps():
    with pytest.raises(ValueError, match="'pay day' needs a program with at least one step"):
        Conventions(terms={"pay day": {"steps": []}})


@pytest.mark.parametrize(
    ("place", "day"), [("GB", "2025-08-25"), ("GB-SCT", "2025-08-04"), ("IE", "2025-08-04")]
)
def test_the_august_bank_holiday_is_each_places_own(place, day):
    result = resolve("August bank holiday 2025", "2025-03-12", Conventions(holidays=place))
    assert (result.status, result.answer) == ("resolved", day)
