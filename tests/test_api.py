import asyncio
import subprocess
import sys
from datetime import UTC, date, datetime

import pytest

from tles import Conventions, evaluate, replay, resolve, resolve_async
from tles.translate import Attempt, Translation
from tles.translate.choose import Auto

TOMORROW = {"steps": [{"op": "shift", "n": 1, "unit": "day"}]}


class Scripted:
    name = "scripted"

    def __init__(self, translation):
        self.translation, self.calls = translation, 0

    def translate(self, text, conventions):
        self.calls += 1
        return self.translation


def test_importing_and_resolving_load_nothing_heavy():
    code = "import sys, tles; tles.resolve('next Friday'); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert not loaded & {"streamlit", "plotly", "openai", "pandas", "pydantic"}


def test_a_translation_replays_on_another_day():
    translation = resolve("last month", date(2024, 12, 18)).translation
    assert replay(translation, date(2024, 3, 5)).answer == "2024-02-01 to 2024-02-29"


def test_a_results_program_evaluates_to_the_same():
    result = resolve("the last Friday of next month", date(2024, 12, 18))
    assert evaluate(result.program, date(2024, 12, 18)).start == date(2025, 1, 31)


def test_the_timezone_decides_what_today_is():
    late = datetime(2024, 12, 18, 23, 30, tzinfo=UTC)
    assert resolve("today", late, Conventions(timezone="Asia/Tokyo")).start == date(2024, 12, 19)


def test_falling_back_to_today_is_opt_in_and_marked():
    assert resolve("in 99999999999 days", "2024-12-18").start is None
    result = resolve("in 99999999999 days", "2024-12-18", on_failure="reference")
    assert (result.status, result.start) == ("fallback", date(2024, 12, 18))


def test_async_resolve():
    assert asyncio.run(resolve_async("tomorrow", "2024-12-18")).start == date(2024, 12, 19)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"reference": "2024-02-30"}, "2024-02-30"),
        (
            {"reference": "0001-01-01T00:00+14:00", "conventions": Conventions(timezone="UTC")},
            "0001",
        ),
        ({"translator": "oracle"}, "oracle"),
        ({"on_failure": "guess"}, "guess"),
    ],
)
def test_a_bad_argument_names_its_value(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        resolve("today", **arguments)


@pytest.mark.parametrize(
    ("text", "calls"),
    [("today", 0), ("Feb 30", 0), ("", 0), ("in 99999999999 days", 1), ("payday", 1)],
)
def test_auto_asks_the_model_only_where_the_grammar_has_nothing(text, calls):
    model = Scripted(Translation("scripted", TOMORROW))
    result = resolve(text, "2024-12-18", translator=Auto(lambda: model))
    assert (model.calls, result.translator) == (calls, "scripted" if calls else "grammar")


@pytest.mark.parametrize(("unreachable", "status"), [(False, "no_date"), (True, "failed")])
def test_auto_keeps_no_date_unless_the_endpoint_is_broken(unreachable, status):
    attempt = Attempt("", "no", 0, 0, 0.0, transport_error=unreachable)
    model = Scripted(Translation("scripted", None, "no", attempts=[attempt]))
    assert resolve("hello", translator=Auto(lambda: model)).status == status


@pytest.mark.parametrize(("confidence", "status"), [(0.8, "no_date"), (0.95, "resolved")])
def test_only_a_confident_model_overrules_no_date(confidence, status):
    model = Scripted(Translation("scripted", TOMORROW, confidence=confidence))
    assert resolve("hello", translator=Auto(lambda: model)).status == status
