"""Each paragraph is read in its own language, and no other is loaded."""

import json
import subprocess
import sys

import pytest

from tles import Conventions, find_all, resolve
from tles.engine.zones import LOCAL_NAMES_PATH, built_local_names
from tles.languages import LANGUAGE_CODES
from tles.languages.index import built_index, index_of
from tles.translate.grammar import explain

NOW = "2025-03-12T10:00"


@pytest.mark.parametrize("code", LANGUAGE_CODES)
def test_the_index_is_current(code):
    assert index_of(code) == built_index(code), "run: python scripts/language_index.py"


def test_the_shipped_places_are_what_the_script_writes():
    assert json.loads(LOCAL_NAMES_PATH.read_bytes()) == built_local_names()


@pytest.mark.parametrize(
    ("locale", "text", "language"),
    [
        ("en-US", "mardi prochain", "fr"),
        ("en-US", "morgen um 3", "de"),
        ("en-US", "Nous partons après 15:30", "fr"),
        ("en-US", "Umowa wygasa 15 sierpnia 2025", "pl"),
        ("en-US", "Созвон в Zoom завтра", "ru"),
        ("en-US", "我们明天下午见", "zh"),
        ("en-US", "请把 quarterly business review deck 明天发给我", "zh"),
        ("en-US", "来週の月曜日", "ja"),
        ("ja-JP", "3月31日以前", "ja"),
        ("ru-RU", "see you on Friday", "en"),
        ("de-DE", "Mon, Dec 11 6:40 PM", "en"),
        ("de-DE", "Tue, Dec 12 7:20 AM - 8:25 AM", "en"),
        ("ru-RU", "15.08.2025 15:30", "ru"),
        ("de-DE", "Thu 14", "en"),
        ("de-DE", "Spiel Any Which Way You Can in 15 Sekunden", "de"),
        ("en-US", "Ask Domingo at 3pm", "en"),
        ("en-US", "Lunch with Jean de la Fontaine on Friday", "en"),
        ("en-US", "Call 田中 tomorrow", "en"),
        ("en-US", "Дмитрий Иванов tomorrow", "en"),
        ("en-US", "Meet 김민수 at 3pm", "en"),
        ("en-US", "real estate", "en"),
    ],
)
def test_language(locale, text, language):
    assert explain(text, Conventions(locale=locale)).languages == (language,)


def test_each_paragraph_has_its_own():
    found = find_all("See you tomorrow.\n\nOn se voit après-demain.", NOW)
    assert [one.answer for one in found] == ["2025-03-13", "2025-03-14"]


def test_an_english_date_under_a_german_locale():
    result = resolve("Mon, Dec 11 6:40 PM", "2017-12-01", Conventions(locale="de-DE"), "grammar")
    assert result.answer == "2017-12-11 18:40"


LOADED = """
import sys
from tles import find_all, resolve
from tles.translate.grammar.numbers import numbers_in

resolve("the Friday after next at 3pm", translator="grammar")
find_all("From: Ana\\nSent: 3 March 2025\\n\\nThe van is due tomorrow, says 田中.")
numbers_in("forty thousand")
print(*sys.modules)
"""


def test_english_loads_no_other_language():
    done = subprocess.run([sys.executable, "-c", LOADED], capture_output=True, text=True)
    loaded = done.stdout.split()
    assert [code for code in LANGUAGE_CODES if f"tles.languages.{code}" in loaded] == ["en"]
    assert "babel" not in loaded
