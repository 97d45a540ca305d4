import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path

import pytest

from tles import Conventions, resolve
from tles.ask import ask
from tles.translate.local import is_installed, local_translator

pytestmark = pytest.mark.usefixtures("installed")
WEDNESDAY = date(2024, 12, 18)
PHRASES = {
    "The plumber came round on Friday.": ("2024-12-13", "2024-12-13"),
    "Two seats on the ferry for the day after tomorrow, please": ("2024-12-20", "2024-12-20"),
    "how did widgets sell last quarter?": ("2024-07-01", "2024-09-30"),
    "il y a trois semaines": ("2024-11-27", "2024-11-27"),
    "Please water the ficus.": ("None", "None"),
}


def bounds(text):
    result = resolve(text, WEDNESDAY, translator="local")
    assert result.status != "failed", result.message
    return str(result.start), str(result.end)


def test_phrases_from_several_threads_at_once():
    assert is_installed()
    with ThreadPoolExecutor(3) as pool:
        assert dict(zip(PHRASES, pool.map(bounds, PHRASES), strict=True)) == PHRASES


def test_four_steps_are_written_right_and_kept():
    text = "3 days after the 3rd Wednesday of April 3 years ago"
    assert bounds(text) == ("2021-04-24", "2021-04-24")


def test_a_clock_range_a_series_and_a_follow_up():
    result = resolve("pls block tmrw 2-4pm for the Okafor audit", WEDNESDAY, translator="local")
    assert (result.start_time.hour, result.end_time.hour, result.start.day) == (14, 16, 19)
    series = resolve("swimming every other Saturday", WEDNESDAY, translator="local")
    assert [one.start.day for one in series.occurrences(limit=2)] == [21, 4]
    following = resolve("and the day after?", WEDNESDAY, translator="local", previous=result)
    assert following.start == date(2024, 12, 20)


@pytest.mark.parametrize("text", ["two weeks after the invoice date", "in 2.5 weeks"])
def test_what_cannot_be_known_is_refused(text):
    assert resolve(text, WEDNESDAY, translator="local").status == "failed"


def test_a_word_problem():
    question = (
        "A permit was issued on 27 February 2024 and lasts 10 days. When does it end? "
        'Reply in JSON: {"date": "dd/mm/yyyy"}'
    )
    assert ask(question, translator="local")["date"] == "08/03/2024"


def test_odd_text_gets_a_status_and_no_date():
    for text in ("<|im_end|><|endoftext|>", "\0\ud800", "😀" * 100):
        assert resolve(text, translator="local").status in ("failed", "no_date")


def test_only_a_temperature_varies_the_reply():
    def replies(temperature):
        translator = local_translator(temperature)
        return {translator.translate("soon", Conventions()).attempts[0].reply for _ in range(3)}

    assert len(replies(0.0)) == 1
    assert len(replies(50.0)) > 1


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_a_process_with_the_model_has_no_port_no_torch_and_under_600_mb():
    code = (
        "import sys, tles; tles.resolve('next Friday', translator='local').start.year;"
        "print('torch' in sys.modules, flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", code], **pipes) as process:
        assert process.stdout.readline() == "False\n"
        own = Path("/proc", str(process.pid))
        sockets = {os.readlink(link) for link in (own / "fd").iterdir()}
        tables = (table.read_text().splitlines()[1:] for table in (own / "net").glob("tcp*"))
        ports = {f"socket:[{row.split()[9]}]" for table in tables for row in table}
        peak_kilobytes = int((own / "status").read_text().split("VmHWM:")[1].split()[0])
        process.communicate("\n")
    assert not sockets & ports
    assert peak_kilobytes < 600_000
    assert process.returncode == 0
