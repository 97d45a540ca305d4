"""Print the table in docs/timing.md: python benchmarks/timings.py [PART ...]

The parts are library, commands, mcp, loads and reruns. Each figure is a median of wall-clock times,
with the grammar as translator, and no text is used twice, so that no cache helps.
"""

import asyncio
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from datetime import date
from itertools import count, cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from annotate_speed import items
from batch_speed import rows
from live_app import PAGES, TLES, Session, running_app
from mcp import Client, StdioServerParameters
from playwright.sync_api import sync_playwright

from tles import evaluate, resolve
from tles.bench.runs import STORED, SUFFIX
from tles.corpus.store import Store
from tles.files import save_table

SCALES = (1, 10)
# For what takes a second or more.
ROUNDS = 3
REFERENCE = date(2024, 12, 18)
SENTENCE = "one sentence"
STORED_RUNS = sorted(STORED.glob(f"*{SUFFIX}"))
PAGE_SIZES = {
    "playground": SENTENCE,
    "ambiguity": SENTENCE,
    "document": "",
    "batch": "",
    "annotate": "1,000 entries",
    "benchmarks": f"{len(STORED_RUNS)} runs",
}
# Annotate asks for a name before it shows a phrase.
LINKS = {"annotate": {"annotator": "timer"}}
# What each page draws last.
DRAWN = dict.fromkeys(PAGES, ".js-plotly-plot .trace") | {
    "batch": "[data-testid=stDataFrame] td",
    "annotate": "[data-testid=stBaseButton-primary]",
    "benchmarks": ".st-key-card-overview",
}

# Pages with nothing of ours in them, each with what it draws: the floor of a first load.
BARE_PAGES = {
    "Streamlit alone, one button": ("st.button('Go', type='primary')", DRAWN["annotate"]),
    "Streamlit alone, one chart": (
        "st.plotly_chart({'data': [{'y': [1, 2]}]})",
        DRAWN["playground"],
    ),
    "Streamlit alone, one table": ("st.dataframe({'a': [1, 2]})", DRAWN["batch"]),
}
# Takes the arguments of `tles ui`.
BARE_SERVER = """import sys
from streamlit.web.cli import main
main(["run", "bare.py", sys.argv[2].replace("--", "--server."), "--server.address=127.0.0.1",
      "--server.headless=true", "--browser.gatherUsageStats=false"])"""

_rows = rows(sys.maxsize)


def text(sentences):
    return ". ".join(row["text"] for row in islice(_rows, sentences))


def timed(work, inputs):
    """The median seconds of `work` on each input."""
    times = []
    for each in list(inputs):
        start = time.perf_counter()
        work(each)
        times.append(time.perf_counter() - start)
    return median(times)


def report(what, size, seconds):
    def shown(value):
        unit, factor = ("µs", 1e6) if value < 1e-3 else ("ms", 1e3) if value < 1 else ("s", 1)
        return f"{float(f'{value * factor:.2g}'):g} {unit}"

    usual, larger = [*map(shown, seconds), ""][:2]
    print(f"| {what} | {size} | {usual} | {larger} |", flush=True)


def library(folder):
    def resolving(scale):
        texts = (text(scale) for _ in range(1000))
        return timed(lambda words: resolve(words, REFERENCE, translator="grammar").answer, texts)

    def evaluating(scale):
        units = ("day", "week", "month", "business_day") * scale
        steps = ([{"op": "shift", "n": n, "unit": unit} for unit in units] for n in range(500))
        return timed(lambda each: evaluate({"steps": each}, REFERENCE).answer, steps)

    report("`resolve()`", SENTENCE, map(resolving, SCALES))
    report("`evaluate()`", "4 steps", map(evaluating, SCALES))


def commands(folder):
    def process(command):
        # A text with several dates exits with 1.
        assert subprocess.run(command, stdout=subprocess.DEVNULL).returncode <= 1

    def resolving(scale):
        return timed(process, ([*TLES, "resolve", text(scale)] for _ in range(11)))

    def batch(scale):
        save_table(folder / "in.csv", ["id", "text", "reference"], rows(10_000 * scale))
        return timed(process, [[*TLES, "batch", folder / "in.csv", "--quiet"]] * ROUNDS)

    report(
        "`import tles`, as a process", "", [timed(process, [[TLES[0], "-c", "import tles"]] * 11)]
    )
    report("`tles resolve`, as a process", SENTENCE, map(resolving, SCALES))
    report("`tles batch`, as a process", "10,000 rows", map(batch, SCALES))


def mcp(folder):
    server = StdioServerParameters(command=TLES[0], args=[*TLES[1:], "mcp"], env=dict(os.environ))

    async def calling(client, scale):
        start = time.perf_counter()
        result = await client.call_tool("resolve_date", {"text": text(scale)})
        assert not result.is_error, result
        return time.perf_counter() - start

    async def session():
        start = time.perf_counter()
        async with Client(server) as client:
            await calling(client, 1)
            first = time.perf_counter() - start
            return first, *[median([await calling(client, s) for _ in range(50)]) for s in SCALES]

    first, *calls = map(median, zip(*(asyncio.run(session()) for _ in range(ROUNDS)), strict=True))
    report("`tles mcp`, from start to first answer", "", [first])
    report("An MCP call, there and back", SENTENCE, calls)


@contextmanager
def app_with_data(folder, page, scale):
    """A new server, with the stored data that `page` reads."""
    with TemporaryDirectory(dir=folder) as name:
        home = Path(name, "home")
        (home / "runs").mkdir(parents=True)
        if page == "annotate":
            with Store(home / "annotations.sqlite3") as store:
                store.add(items(1000 * scale))
        for copy in range(scale - 1 if page == "benchmarks" else 0):
            for run in STORED_RUNS:
                shutil.copy(run, home / "runs" / f"{copy}-{run.name}")
        with running_app(Path(name)) as server:
            yield server


def loads(folder):
    def first_load(page, scale):
        link = urlencode(
            {"q": text(scale)} if PAGE_SIZES[page] == SENTENCE else LINKS.get(page, {})
        )
        with app_with_data(folder, page, scale) as server:
            return until_drawn(f"{server.url}/{page}?{link}", DRAWN[page])

    def bare_load(script, drawn):
        (folder / "bare.py").write_text(f"import streamlit as st\n{script}\n", encoding="utf-8")
        with running_app(folder, tles=(sys.executable, "-c", BARE_SERVER)) as server:
            return until_drawn(server.url, drawn)

    def until_drawn(address, drawn):
        with browser.new_page() as tab:
            start = time.perf_counter()
            tab.goto(address)
            # A locator would look only twice a second.
            for selector in (drawn, '[data-test-script-state="notRunning"]'):
                tab.wait_for_function(
                    "it => document.querySelector(it)", arg=selector, polling=10, timeout=120_000
                )
            return time.perf_counter() - start

    def starting(_):
        with running_app(folder):
            pass

    report("`tles ui`, until it listens", "", [timed(starting, range(ROUNDS))])
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for name, bare in BARE_PAGES.items():
            report(f"{name}: first load", "", [median(bare_load(*bare) for _ in range(ROUNDS))])
        for page in PAGES:
            on_its_example = page in ("batch", "document")
            size, scales = ("", SCALES[:1]) if on_its_example else (PAGE_SIZES[page], SCALES)
            times = [median(first_load(page, scale) for _ in range(ROUNDS)) for scale in scales]
            report(f"{page.title()}: first load", size, times)


def reruns(folder):
    def rerun(page, action, repeats, scale):
        with (
            app_with_data(folder, page, scale) as server,
            Session(server, page, **LINKS.get(page, {})) as session,
        ):
            work, inputs = action(session, scale)
            return timed(work, islice(inputs, repeats))

    def typing(session, scale):
        return lambda words: session.type("Phrase", words), (text(scale) for _ in count())

    def accepting(session, scale):
        return session.click, cycle(["Accept"])

    def changing_data(session, scale):
        return lambda data: session.type("Data set", data), cycle(session.options("Data set"))

    for page, what, action, repeats in (
        ("playground", "a new phrase", typing, 41),
        ("ambiguity", "a new phrase", typing, 41),
        ("annotate", "a label saved", accepting, 41),
        ("benchmarks", "another data set", changing_data, 21),
    ):
        times = [rerun(page, action, repeats, scale) for scale in SCALES]
        report(f"{page.title()}: rerun, {what}", PAGE_SIZES[page], times)


def main():
    parts = {part.__name__: part for part in (library, commands, mcp, loads, reruns)}
    print("| What | Usual size | Time | At ten times the size |\n|---|---|--:|--:|")
    with TemporaryDirectory() as folder:
        os.environ.update(TLES_HOME=folder, TLES_MODEL="")
        # Without it every process would compile its modules again.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        for name in sys.argv[1:] or parts:
            parts[name](Path(folder))
    print(f"\nLoad average: {os.getloadavg()[1]:.1f}")


if __name__ == "__main__":
    main()
