"""The small install. Set TLES_TEST_WHEEL=1 to install it from a git URL, with its dependencies."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest

from tles.packages import REQUIREMENTS, needs

CHECKOUT = Path(__file__).resolve().parents[1]


def dependencies(folder):
    project = tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))
    return project["project"]["dependencies"]


def test_what_it_lacks_is_what_the_install_commands_give():
    small = dependencies(CHECKOUT / "slim")
    assert sorted([*small, *REQUIREMENTS.values()]) == sorted(dependencies(CHECKOUT))


def test_only_a_known_package_is_given_a_command():
    with pytest.raises(ModuleNotFoundError, match=r"^No module named"), needs("This"):
        import no_such_package  # noqa: F401


def run(*command, **options):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.run(command, capture_output=True, text=True, env=environment, **options)


@pytest.fixture(scope="module")
def slim(tmp_path_factory):
    """A virtual environment that holds nothing else, not even pip."""
    if os.environ.get("TLES_TEST_WHEEL") != "1":
        pytest.skip("set TLES_TEST_WHEEL=1 to install it")
    folder = tmp_path_factory.mktemp("slim")
    source, base = folder / "source", folder / "venv"
    shutil.copytree(CHECKOUT, source, ignore=shutil.ignore_patterns(".venv", ".git", "*_cache"))
    author = ("-c", "user.name=test", "-c", "user.email=test@example.invalid")
    for step in (("init",), ("add", "."), (*author, "commit", "--message", "Source")):
        run("git", *step, cwd=source, check=True)
    venv.create(base, symlinks=os.name != "nt")
    url = f"git+file://localhost{source.as_posix()}#subdirectory=slim"
    done = run(sys.executable, "-m", "pip", "--python", base, "install", url)
    assert done.returncode == 0, done.stderr
    return base


def test_it_is_small(slim):
    assert len(list(slim.rglob("site-packages/*.dist-info"))) <= 15
    assert sum(file.lstat().st_size for file in slim.rglob("*")) <= 110e6


def test_the_library_and_the_command_line(slim, tmp_path):
    def tles(*arguments):
        done = run(slim / "bin" / "tles", *arguments, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        return done.stdout

    tles("profile", "save", "de", "--locale", "de-DE", "--holidays", "DE")
    answer = tles("resolve", "in 2 Werktagen", "-r", "2024-12-24", "--profile", "de", "--json")
    assert json.loads(answer)["start"] == "2024-12-30"
    (tmp_path / "rows.csv").write_text("text\nEaster 2026\n")
    assert json.loads(tles("batch", "rows.csv"))["start"] == "2026-04-05"
    code = "from tles import tool; print(tool.definition()['function']['name'])"
    assert run(slim / "bin" / "python", "-c", code, cwd=tmp_path).stdout == "compute_date\n"


@pytest.mark.parametrize(
    ("arguments", "package"),
    [
        ("ui", "streamlit"),
        ("mcp", "mcp"),
        ("serve", "fastapi"),
        ("batch rows.csv -o rows.xlsx", "openpyxl"),
        ("batch rows.csv -o rows.parquet", "pyarrow"),
        ("resolve today -t endpoint", "openai"),
    ],
)
def test_a_feature_that_lacks_its_package_gives_the_command(
    slim, tmp_path, monkeypatch, arguments, package
):
    (tmp_path / "rows.csv").write_text("text\ntoday\n")
    with socket.create_server(("127.0.0.1", 0)) as model:
        monkeypatch.setenv("TLES_MODEL", "any")
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{model.getsockname()[1]}/v1")
        done = run(slim / "bin" / "tles", *arguments.split(), cwd=tmp_path, timeout=120)
    assert done.returncode == 2
    assert done.stderr.startswith("tles: ")
    assert f'"{REQUIREMENTS[package]}"' in done.stderr.partition("pip install")[2]
