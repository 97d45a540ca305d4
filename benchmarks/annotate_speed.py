"""Time the Annotate page in Chromium, and the store, at two sizes.

python benchmarks/annotate_speed.py [SIZE ...]
"""

import io
import json
import os
import shutil
import sys
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from live_app import running_app
from playwright.sync_api import sync_playwright

from tles.corpus.exporting import export_store
from tles.corpus.items import Item
from tles.corpus.labels import Event, Label, Phrase
from tles.corpus.store import Store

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


def browser_cpu_ms(trace):
    """What the page's thread spent between each key and its phrase."""
    events = json.loads(trace)["traceEvents"]
    marks = ([e["tts"] for e in events if e["name"] == name] for name in ("pressed", "shown"))
    return [(shown - pressed) / 1000 for pressed, shown in zip(*marks, strict=True)]


def time_page(browser, server):
    page = browser.new_page(viewport={"width": 1366, "height": 768})
    page.goto(f"{server.url}/annotate?annotator=ana")
    page.locator(".scatterlayer").wait_for(state="attached")
    times = []
    browser.start_tracing(page=page, categories=["blink.user_timing"])
    for _ in range(PRESSES):
        page.wait_for_timeout(700)
        page.locator('[data-test-script-state="notRunning"]').wait_for()
        page.evaluate(WATCH)
        page.keyboard.press("a")
        times.append(page.evaluate("window.elapsed"))
    print(f"  next item: median {median(times):.0f} ms, 90% {quantiles(times, n=10)[-1]:.0f} ms")
    in_browser = median(browser_cpu_ms(browser.stop_tracing()))
    print(f"  its CPU in the browser: {in_browser:.0f} ms")
    print(f"  load average: {os.getloadavg()[0]:.1f}")
    page.close()


def main():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for size in map(int, sys.argv[1:] or (1000, 100_000)):
            print(f"{size:,} entries")
            with TemporaryDirectory() as folder:
                time_store(Path(folder, "home"), size)
                with running_app(Path(folder)) as server:
                    time_page(browser, server)


if __name__ == "__main__":
    main()
