"""The built wheel, installed and run outside the checkout. Set TLES_TEST_WHEEL=1 to run this.

Only TLES comes from the wheel; its dependencies are this environment's.
"""

import json
import os
import site
import subprocess
import sys
import sysconfig
import venv
import zipfile
from dataclasses import dataclass
from pathlib import Path

import pytest

from benchmarks.live_app import Session
from tests.browser.conftest import offline_app

CHECKOUT = Path(__file__).resolve().parents[1]

pytestmark = pytest.mark.skipif(
    os.environ.get("TLES_TEST_WHEEL") != "1", reason="set TLES_TEST_WHEEL=1 to build the wheel"
)


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@dataclass
class Installation:
    wheel: Path
    scripts: Path

    def tles(self, *arguments):
        return run(self.scripts / "tles", *arguments, cwd=self.wheel.parent)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip = (sys.executable, "-m", "pip", "--disable-pip-version-check")
    run(*pip, "wheel", "--no-deps", "--wheel-dir", folder, CHECKOUT)
    (wheel,) = folder.glob("*.whl")
    base = str(folder / "venv")
    venv.create(base, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": base, "platbase": base})
    run(*pip, "--python", base, "install", "--no-deps", "--no-compile", wheel)
    # Python does not read the .pth files of a folder added this way, so the checkout stays out.
    Path(paths["purelib"], "dependencies.pth").write_text("\n".join(site.getsitepackages()))
    scripts = Path(paths["scripts"])
    where = run(scripts / "python", "-c", "import tles.paths as p; print(p.BUNDLE)", cwd=folder)
    assert Path(where.strip()).is_relative_to(folder.resolve())
    return Installation(wheel, scripts)


def test_the_wheel_holds_every_file_of_the_product(installed):
    with zipfile.ZipFile(installed.wheel) as archive:
        shipped = {name.removeprefix("tles/_bundle/") for name in archive.namelist()}
    needed = {
        file.relative_to(CHECKOUT).as_posix()
        for pattern in ("tles/**/*", "pages/*.py", "sample_queries/*", "app.py")
        for file in CHECKOUT.glob(pattern)
        if file.is_file() and file.suffix != ".pyc"
    }
    assert needed <= shipped
    assert {name for name in shipped if name.startswith(".")} == {".streamlit/config.toml"}


def test_the_command_line_and_the_stored_runs(installed):
    answer = installed.tles("resolve", "le 14 juillet 2025", "--locale", "fr-FR", "--json")
    assert json.loads(answer)["start"] == "2025-07-14"
    assert "dateparser" in installed.tles("bench", "table")


def test_every_page_and_every_kind_of_example(installed, tmp_path):
    with offline_app(tmp_path, {}, installed.scripts / "python") as server:
        for page, proof in {
            "ambiguity": "Friday 27 December 2024",
            "batch": "<h2>Results</h2>",
            "annotate": "your name is saved with each label",
            "benchmarks": "other libraries",
        }.items():
            with Session(server, page) as session:
                assert proof in session.html
        with Session(server, "") as session:
            assert "Saturday 24 April 2021" in session.html
            # The bundled settings apply: this is the theme's colour.
            assert b"#3F4BB5" in session.received
            links = set()
            rows = ("Dates", "Diary and chat", "Word problems")
            kinds = [(row, kind) for row in rows for kind in session.options(row)]
            for row, kind in kinds:
                assert "Not understood" not in session.choose(row, kind).html
                links.add(session.query)
            assert len(links) == len(kinds) > 10


@pytest.mark.skipif(
    os.environ.get("TLES_TEST_LOCAL_MODEL") != "1", reason="set TLES_TEST_LOCAL_MODEL=1 too"
)
def test_the_local_model_on_the_command_line_and_the_page(installed, tmp_path, monkeypatch):
    monkeypatch.setenv("TLES_HOME", str(tmp_path / "home"))
    options = ("--reference", "2024-12-18", "--translator", "local", "--json")
    result = json.loads(installed.tles("resolve", "in 3 days", *options))
    assert (result["translator"], result["start"]) == ("local", "2024-12-21")
    with (
        offline_app(tmp_path, {}, installed.scripts / "python") as server,
        Session(server, "", ref="2024-12-18") as session,
    ):
        session.choose("Model", "Local").type("Phrase", "10 days ago")
        assert "written by the local model" in session.html
        assert "Sunday 8 December 2024" in session.html
