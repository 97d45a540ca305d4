"""A folder is all that a language needs: here three, in a copy of the package."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import tles

FOLDER = """
from tles.languages.language import Language
from tles.languages.spelling import numbered

LANGUAGE = Language(
    code={code!r},
    words={words!r},
    numbers=numbered({numbers!r}),
    ordinals={{}},
    orders={{"ago": ["FOR amount:amount AGO"]}},
)
"""
# One that was refused by its words, one in a new script, and one with a code of three letters.
LANGUAGES = {
    "da": (
        {"NEAR_DAY:1": "i morgen", "UNITS:week": "uger", "FOR": "for", "AGO": "siden"},
        "en, to, tre",
    ),
    "el": ({"NEAR_DAY:1": "αύριο", "AT": "στις", "UNITS:day": "μέρες"}, "μία, δύο, τρεις"),
    "fil": ({"NEAR_DAY:-1": "kahapon", "UNITS:day": "araw"}, "isa, dalawa, tatlo"),
}
CASES = [
    ["da", "Pakken blev sendt for tre uger siden", "2025-02-19"],
    ["en-US", "Pakken blev sendt for tre uger siden", "2025-02-19"],
    ["da", "Vi flytter 15. august 2025", "2025-08-15"],
    ["da", "Husk at købe mælk", "no_date"],
    ["en-US", "Τα λέμε αύριο στις 15:30", "2025-03-13 15:30"],
    ["fil", "Dumating ang sulat kahapon", "2025-03-11"],
    ["en-US", "Dumating ang sulat kahapon", "2025-03-11"],
    ["da", "see you on Friday", "2025-03-14"],
    ["en-US", "Vi ses på fredag när mötet är slut", "failed"],
]
READ = """
import json, sys
from tles import Conventions, resolve

for locale, text, _ in json.load(sys.stdin):
    result = resolve(text, "2025-03-12T10:00", Conventions(locale=locale), "grammar")
    print(result.answer or result.status)
"""


def test_a_folder_is_enough(tmp_path):
    package = tmp_path / "tles"
    unused = shutil.ignore_patterns("*.safetensors", "bench", "ui", "train")
    shutil.copytree(Path(tles.__file__).parent, package, ignore=unused)
    for code, (words, numbers) in LANGUAGES.items():
        (package / "languages" / code).mkdir()
        source = FOLDER.format(code=code, words=words, numbers=numbers)
        (package / "languages" / code / "__init__.py").write_text(source, encoding="utf-8")
    command = [sys.executable, "-c", READ]
    done = subprocess.run(
        command, input=json.dumps(CASES), cwd=tmp_path, capture_output=True, text=True
    )
    assert done.stdout.splitlines() == [outcome for *_, outcome in CASES], done.stderr
