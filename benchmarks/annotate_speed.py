"""Time the Annotate page in Chromium, and the store, at two sizes.

python benchmarks/annotate_speed.py [SIZE ...]
"""

import io
import json
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tles.corpus.exporting import export_store
from tles.corpus.items import Item
from tles.corpus.labels import Event, Label, Phrase
from tles.corpus.store import Store
from tles.paths import BUNDLE

PRESSES = 40
# From the key going down to the frame that shows another phrase.
WATCH = """() => { window.elapsed = new Promise(done => {
  const words = () => document.querySelector(".tles-words").textContent, before = words()
  addEventListener("keydown", event => {
    performance.mark("pressed")
    const look = () => words() === before
      ? requestAnimationFrame(look) : done(performance.mark("shown").startTime - event.timeStamp)
    look()
  }, {once: true, capture: true})
}) }"""


def items(size):
    """Half of them labelled already, and those first, so that the queue has to pass them."""
    for number in range(size):
        days = number % 300 + 2
        phrase = Phrase(text=f"send invoice A{number} in {days} days", reference="2024-12-18")
        label = Label.of(phrase.run({"steps": [{"op": "shift", "n": days, "unit": "day"}]}))
        history = (Event(action="accept", annotator="ana", label=label),)
        yield Item(phrase, history if number < size / 2 else ())


def cpu_seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


def time_store(home, size):
    with Store(home / "annotations.sqlite3") as store:
        adding = cpu_seconds(lambda: store.add(items(size)))
        search = cpu_seconds(lambda: store.search("no such words"))
        export = cpu_seconds(lambda: export_store(io.BytesIO(), store, "jsonl"))
    print(f"  CPU: add {adding:.1f} s, export {export:.1f} s, search {1000 * search:.0f} ms")


def server_cpu_ms(server):
    """Linux only."""
    fields = Path(f"/proc/{server.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) * 1000 / os.sysconf("SC_CLK_TCK")


def browser_cpu_ms(trace):
    """What the page's thread spent between each key and its phrase."""
    events = json.loads(trace)["traceEvents"]
    marks = ([e["tts"] for e in events if e["name"] == name] for name in ("pressed", "shown"))
    return [(shown - pressed) / 1000 for pressed, shown in zip(*marks, strict=True)]


def time_page(browser, server, port):
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.goto(f"http://127.0.0.1:{port}/annotate?annotator=ana")
    page.locator(".scatterlayer").wait_for(state="attached")
    times, before = [], server_cpu_ms(server)
    browser.start_tracing(page=page, categories=["blink.user_timing"])
    for _ in range(PRESSES):
        page.wait_for_timeout(700)
        page.locator('[data-test-script-state="notRunning"]').wait_for()
        page.evaluate(WATCH)
        page.keyboard.press("a")
        times.append(page.evaluate("window.elapsed"))
    print(f"  next item: median {median(times):.0f} ms, 90% {quantiles(times, n=10)[-1]:.0f} ms")
    in_server = (server_cpu_ms(server) - before) / PRESSES
    in_browser = median(browser_cpu_ms(browser.stop_tracing()))
    print(f"  its CPU: server {in_server:.0f} ms, browser {in_browser:.0f} ms")
    print(f"  load average: {os.getloadavg()[0]:.1f}")
    page.close()


def start_server(home):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = ["streamlit", "run", BUNDLE / "app.py", f"--server.port={port}"]
    server = subprocess.Popen(
        [sys.executable, "-m", *command, "--server.headless=true"],
        env=os.environ | {"TLES_HOME": str(home), "TLES_MODEL": ""},
        stdout=subprocess.DEVNULL,
    )
    while server.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return server, port
        time.sleep(0.2)
    sys.exit("The server did not start.")


def main():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for size in map(int, sys.argv[1:] or (1000, 100_000)):
            print(f"{size:,} entries")
            with TemporaryDirectory() as folder:
                time_store(Path(folder), size)
                server, port = start_server(folder)
                try:
                    time_page(browser, server, port)
                finally:
                    server.kill()
                    server.wait()


if __name__ == "__main__":
    main()
