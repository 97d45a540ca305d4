"""What "copy as" gives is run, and must give the page's answer."""

import json
import subprocess
import sys
from datetime import date

import pytest

from tles import Conventions
from tles.api import translate
from tles.profiles import save_profile
from tles.tool import handle
from tles.translate import Translation
from tles.ui.playground.snippets import Snippets
from tles.ui.question import Question, Turn
from tles.ui.sidebar import Settings

REFERENCE = date(2024, 12, 18)
TEXT = """- it's "$(echo due)" in 5 business days"""
SAVED = Conventions(company_holidays=["2024-12-19"], holidays="GB")
EDITED = {"steps": [{"op": "shift", "n": 5, "unit": "business_day"}]}
UNSAVED = Conventions(company_holidays=["2024-12-23", "2024-12-24"], terms={"settlement": EDITED})


@pytest.mark.parametrize(
    ("settings", "edited", "expected"),
    [
        (
            Settings(Conventions(holidays="US", include_today=False), None, Conventions(), None),
            False,
            "2024-12-26",
        ),
        (Settings(SAVED.updated({"holidays": None}), "Acme Ltd", SAVED, None), True, "2024-12-26"),
        (Settings(SAVED, "Acme Ltd", SAVED, None), False, "2024-12-30"),
        (Settings(UNSAVED, "Acme Ltd", SAVED, None), False, "2024-12-27"),
    ],
)
def test_snippets_run(settings, edited, expected, capsys):
    save_profile("Acme Ltd", SAVED)
    translation = Translation("you", EDITED) if edited else translate(TEXT, None, "grammar")
    snippets = Snippets(Question(TEXT, REFERENCE, settings.conventions), settings, translation)

    exec(snippets.python(), {})
    assert capsys.readouterr().out == f"resolved {expected}\n"

    script = f'tles() {{ "$0" -m tles.cli "$@"; }}\n{snippets.command()}'
    shell = subprocess.run(["bash", "-c", script, sys.executable], capture_output=True, text=True)
    assert expected in shell.stdout, shell.stderr

    arguments = json.loads(snippets.tool_call())["arguments"]
    assert handle(arguments, REFERENCE, settings.conventions)["start"] == expected


def test_a_follow_up_is_copied_with_what_it_follows(capsys):
    friday = Turn("next Friday", translate("next Friday").program, "2024-12-27")
    question = Question("the day after", REFERENCE, Conventions(), earlier=(friday,))
    settings = Settings(Conventions(), None, Conventions(), None)
    snippets = Snippets(question, settings, translate(question.text))
    exec(snippets.python(), {})
    assert capsys.readouterr().out == "resolved 2024-12-28\n"
    assert snippets.command() is snippets.tool_call() is None
