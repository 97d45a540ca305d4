"""Every `python` and `sh` block in the docs runs; `py` and `shell` ones need a key or a wait."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from scripts import cli_reference
from tles import evaluate, limits
from tles.program import DEFINITIONS
from tles.program.manual import steps_reference

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(python|sh)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def read(page):
    return page.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [p for p in PAGES if BLOCK.search(read(p))], ids=lambda p: p.name)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}")
    namespace = {"__name__": "docs"}
    for language, code in BLOCK.findall(read(page)):
        if language == "python":
            exec(compile(code, page.name, "exec", dont_inherit=True), namespace)
        else:
            done = subprocess.run(
                ["bash", "-ec", code], capture_output=True, text=True, timeout=300
            )
            assert done.returncode == 0, f"{code}\n{done.stdout}\n{done.stderr}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#\s]+)", read(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in read(PAGES[0])] == []


def test_program_page_follows_the_step_definitions():
    assert steps_reference() in read(ROOT / "docs" / "program.md"), (
        "paste the output of `python -m tles.program.manual` into docs/program.md"
    )


def test_cli_page_follows_the_commands():
    assert read(cli_reference.PAGE).endswith(cli_reference.reference()), (
        "run `python scripts/cli_reference.py`"
    )


@pytest.mark.parametrize("op", DEFINITIONS)
def test_each_steps_example_runs(op):
    result = evaluate({"steps": list(DEFINITIONS[op].example)}, "2024-12-18")
    assert result.status in ("resolved", "ambiguous")
    assert op in [step.step["op"] for step in result.steps]


@pytest.mark.parametrize("name", [name for name in vars(limits) if name.startswith("MAX_")])
def test_limits_page_states_each_limit(name):
    page = read(ROOT / "docs" / "limits.md")
    assert f"{getattr(limits, name):,}" in page or str(getattr(limits, name)) in page
