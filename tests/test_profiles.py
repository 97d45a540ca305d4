from datetime import date

import pytest

from tles import Conventions, evaluate, resolve
from tles.profiles import (
    ProfileError,
    ProfileExistsError,
    from_toml,
    list_profiles,
    load_profile,
    profiles_folder,
    save_profile,
    to_toml,
)

CLOSE_WEEK = {
    "steps": [
        {"op": "period", "unit": "month"},
        {"op": "edge", "edge": "end"},
        {"op": "window", "n": -5, "unit": "day"},
    ]
}
BY_HAND = """
format = 1
Fiscal-Start-Month = 2
fiscal_calendar = "4-4-5"
company_holidays = [2024-12-24, "2024-12-27"]

[terms]
"pay day" = '{"steps": [{"op": "date", "day": 25}]}'
"stock take".steps = [{op = "date", month = "june", day = 30}]
"""


def test_every_convention_survives_a_save():
    conventions = Conventions(
        locale="fr-FR",
        prefer="past",
        next_weekday="adjacent_week",
        include_today=False,
        last_period="rolling",
        week_start="sunday",
        fiscal_start_month=4,
        fiscal_calendar="4-4-5",
        holidays="DE-BY",
        company_holidays=frozenset({date(2024, 12, 24)}),
        timezone="Europe/Paris",
        terms={
            'l\'été "indien"': CLOSE_WEEK,
            "odd": {"steps": [{"op": "date", "month": "may", "day": 1, "label": "it's \\ \x7f"}]},
        },
    )
    save_profile("Müller & Co", conventions)
    assert list_profiles() == ["Müller & Co"]
    assert load_profile("müller & co") == conventions


def test_a_profile_written_by_hand_changes_answers():
    conventions = from_toml(BY_HAND)
    assert (conventions.fiscal_start_month, conventions.fiscal_calendar) == (2, "4-4-5")
    next_day = {"steps": [{"op": "shift", "n": 1, "unit": "business_day"}]}
    assert evaluate(next_day, "2024-12-23", conventions).start == date(2024, 12, 25)
    assert resolve("2 days before pay day", "2024-11-19", conventions).start == date(2024, 11, 23)
    assert resolve("stock take", "2024-01-10", conventions).start == date(2024, 6, 30)


def test_saving_replaces_other_content_only_when_told_to():
    save_profile("acme", Conventions(prefer="past"))
    save_profile("acme", Conventions(prefer="past"))
    with pytest.raises(ProfileExistsError):
        save_profile("ACME", Conventions(prefer="future"))
    assert load_profile("acme").prefer == "past"
    save_profile("ACME", Conventions(prefer="future"), overwrite=True)
    assert load_profile("acme").prefer == "future"
    assert [path.name for path in profiles_folder().iterdir()] == ["acme.toml"]


@pytest.mark.parametrize(
    "name", ["../up", "a/b", "a\\b", "/root", "..", ".hidden", "", "c:x", "nul", "a\0", "x" * 65]
)
def test_a_name_cannot_leave_the_folder(name, tmp_path):
    with pytest.raises(ProfileError, match="a profile's name"):
        save_profile(name, Conventions())
    with pytest.raises(ProfileError, match="a profile's name"):
        load_profile(name)
    assert not list(tmp_path.iterdir())


def test_only_a_path_object_reads_a_file_elsewhere(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('format = 1\nprefer = "past"', encoding="utf-8-sig")
    assert load_profile(path).prefer == "past"
    with pytest.raises(ProfileError):
        load_profile(str(path))


def test_a_missing_profile_lists_those_that_exist():
    save_profile("acme", Conventions())
    with pytest.raises(ProfileError, match="no profile 'acne'; there are acme"):
        load_profile("acne")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("format = 2\nnew = 1", "format is 2, and this TLES reads 1"),
        ('prefer = "past"', "must start with the line `format = 1`"),
        ("format = true", "found True"),
        ("format = 1\nprefer = past", "not valid TOML.*line 2"),
        ('format = 1\npreffer = "past"', "unknown convention 'preffer'"),
        ("format = 1\ntimezone = 5", "timezone must be"),
        ('format = 1\ncompany_holidays = ["03/04/2024"]', "YYYY-MM-DD"),
        ("format = 1\ncompany_holidays = [2024-12-24T09:00:00]", "YYYY-MM-DD"),
        ("format = 1\nterms = 3", "terms must be a table"),
        ("format = 1\n[terms]\nx.steps = [{op = 'nope'}]", "term 'x': step 1: op must be"),
        ("format = 1\n[terms]\nprefer = 'past'", r"Conventions go above \[terms\]"),
        pytest.param("a = " + "[" * 5000, "not valid TOML", id="nested"),
        pytest.param("#" * 2_000_000, "larger than the limit", id="large"),
        ("format = 1".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_bad_profile_is_refused_with_its_cause(content, cause):
    with pytest.raises(ProfileError, match=cause):
        from_toml(content)


def test_day_parts_and_a_locales_own_week_are_kept():
    own = Conventions(
        locale="ar-EG",
        day_parts={"morning": "08:00-11:00"},
        terms={"pay day": {"steps": [{"op": "date", "day": 25}]}},
    )
    assert from_toml(to_toml(own)) == own


def test_a_term_with_no_steps_is_refused():
    with pytest.raises(ProfileError, match="at least one step"):
        from_toml('format = 1\n[terms]\n"pay day".steps = []')
