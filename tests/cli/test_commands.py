import json
import os
import socket
import subprocess
import sys
from dataclasses import fields
from http.client import HTTPConnection

import pytest

from tles import Conventions
from tles.cli import COMMANDS, load

WEDNESDAY = ("--reference", "2024-12-18")
APRIL = {
    "steps": [
        {"op": "shift", "n": -3, "unit": "year"},
        {"op": "month", "month": "april"},
        {"op": "nth", "n": 3, "weekday": "wednesday"},
        {"op": "shift", "n": 3, "unit": "day"},
    ]
}


def bounds(run):
    result = json.loads(run.stdout)
    return result["start"], result["end"]


def test_resolve_prints_the_answer_then_the_steps(tles):
    run = tles("resolve", "3 days after the 3rd Wednesday of April 3 years ago", *WEDNESDAY)
    assert run.exit_code == 0
    assert run.stdout.splitlines()[:2] == ["2021-04-24", "Saturday 24 April 2021"]
    assert "Wednesday 21 April 2021" in run.stdout


def test_an_ambiguous_phrase_shows_its_readings_and_the_flag_that_decides(tles):
    run = tles("resolve", "on", "Monday", *WEDNESDAY)
    assert run.exit_code == 0
    assert run.stdout.startswith("2024-12-16\n")
    assert "2024-12-23" in run.stdout
    assert "--prefer" in run.stdout


@pytest.mark.parametrize(
    ("text", "flags", "expected"),
    [
        ("on Monday", "--prefer future", ("2024-12-23", "2024-12-23")),
        ("03/04/2025", "--locale en-GB", ("2025-04-03", "2025-04-03")),
        ("next Friday", "--next-weekday adjacent_week", ("2024-12-27", "2024-12-27")),
        ("last 7 days", "--exclude-today", ("2024-12-11", "2024-12-17")),
        ("this week", "--week-start Sunday", ("2024-12-15", "2024-12-21")),
        ("last year", "--fiscal-start-month 4", ("2023-04-01", "2024-03-31")),
        ("in 5 business days", "--holidays US --company-holiday 2024-12-26", ("2024-12-27",) * 2),
        (
            "this morning",
            "--day-part morning=8am-11am --day-part lunch=1pm-2pm --format %H:%M",
            ("08:00", "11:00"),
        ),
        ("last month", "--format %d/%m/%Y --exclusive-end", ("01/11/2024", "01/12/2024")),
        (
            "today",
            "--instants --timezone Asia/Tokyo",
            ("2024-12-18T00:00:00+09:00", "2024-12-18T23:59:59+09:00"),
        ),
    ],
)
def test_flags_change_the_answer(tles, text, flags, expected):
    assert bounds(tles("resolve", text, *WEDNESDAY, "--json", *flags.split())) == expected


def test_every_convention_has_a_flag():
    flags = {flag.name for flag in load("resolve").params}
    assert {field.name for field in fields(Conventions)} - flags == {"terms"}


@pytest.mark.parametrize(
    ("arguments", "status", "code"),
    [
        (["tomorrow"], "resolved", 0),
        (["thank you"], "no_date", 1),
        (["30 February 2025"], "impossible", 1),
        (["x" * 20_000], "failed", 1),
        (["x" * 20_000, "--fall-back"], "fallback", 0),
        (["tomorrow", "--translator", "endpoint"], "failed", 2),
    ],
)
def test_json_always_prints_a_result(tles, arguments, status, code):
    run = tles("resolve", *arguments, *WEDNESDAY, "--json")
    assert (json.loads(run.stdout)["status"], run.exit_code) == (status, code)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("resolve today --reference 18/12/2024", "2024-12-18"),
        ("resolve today --prefer soon", "current, past, future, nearest"),
        ("resolve today --translator gpt", "auto, grammar, local, endpoint"),
        ("resolve today --profile acme", "no profile 'acme'"),
        ("resolve today --profile gone.toml", "No such file"),
        ("resolve today --format iso", "strftime"),
        ("eval gone.json", "gone.json: No such file"),
        ("batch gone.csv", "gone.csv: No such file"),
        ("batch .", "directory"),
        ("resolv today", "Did you mean"),
    ],
)
def test_bad_input_exits_with_2_and_its_cause(tles, arguments, cause):
    run = tles(*arguments.split())
    assert (run.exit_code, run.stdout) == (2, "")
    assert cause in run.stderr


def test_eval_reads_either_form_from_a_file_or_standard_input(tles, tmp_path):
    (tmp_path / "april.json").write_text(json.dumps(APRIL), encoding="utf-8-sig")
    assert tles("eval", "april.json", *WEDNESDAY).stdout.startswith("2021-04-24\n")
    paper = json.dumps({"date_delay": {"marker": "day", "delay": 3}})
    assert bounds(tles("eval", "-", *WEDNESDAY, "--json", input=paper))[0] == "2024-12-21"


@pytest.mark.parametrize(
    ("program", "cause"),
    [("{", "not valid JSON"), ("[" * 200_000, "limit of 20,000"), (b"\xff\xfe", "not UTF-8")],
    ids=["cut", "long", "utf16"],
)
def test_eval_says_what_is_wrong_with_a_program(tles, program, cause):
    run = tles("eval", "-", "--json", input=program)
    assert run.exit_code != 0
    assert cause in json.loads(run.stdout)["message"]


def test_text_cannot_steer_the_terminal(tles):
    program = {"steps": [{"op": "date", "month": "may", "day": 1, "label": "\x1b]0;x\x07"}]}
    run = tles("eval", "-", input=json.dumps(program))
    assert "\\x1b]0;x\\x07" in run.stdout
    assert "\x1b" not in run.stdout


def test_a_saved_profile_applies_and_flags_override_it(tles):
    assert tles("profile", "save", "acme", "--prefer", "future").exit_code == 0
    assert tles("profile", "list").stdout == "acme\n"
    assert tles("profile", "show", "acme").stdout == 'format = 1\nprefer = "future"\n'
    assert "--overwrite" in tles("profile", "save", "acme", "--prefer", "past").stderr
    monday = ("resolve", "on Monday", *WEDNESDAY, "--json", "--profile", "acme")
    assert bounds(tles(*monday))[0] == "2024-12-23"
    assert bounds(tles(*monday, "--prefer", "past"))[0] == "2024-12-16"


@pytest.mark.parametrize("command", COMMANDS)
def test_every_listed_command_loads(tles, command):
    run = tles(command, "--help")
    assert run.exit_code == 0
    assert "Usage" in run.stdout


def test_resolve_loads_no_heavy_library_and_writes_utf8_in_any_locale():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    command = [sys.executable, "-X", "importtime", "-m", "tles.cli", "resolve", "tomorrow"]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", env=environment)
    assert "resolved · " in run.stdout
    loaded = {line.rpartition("| ")[2].strip() for line in run.stderr.splitlines()}
    assert not loaded & {"streamlit", "pandas", "openai", "openpyxl", "holidays"}


def test_ui_serves_on_loopback_from_any_folder(tmp_path):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "tles.cli", "ui", "--port", str(port), "--no-browser"]
    environment = os.environ | {"PYTHONUNBUFFERED": "1"}
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            announced = next(line for line in server.stdout if "URL" in line)
            assert announced.split() == ["URL:", f"http://127.0.0.1:{port}"]
            connection = HTTPConnection("127.0.0.1", port, timeout=60)
            connection.request("GET", "/_stcore/health")
            assert connection.getresponse().read() == b"ok"
            connection.close()
        finally:
            server.kill()
