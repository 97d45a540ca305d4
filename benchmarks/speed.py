"""Time `resolve` beside its peers, in one run.

    python benchmarks/speed.py [CASES.jsonl ...]

Needs the `peers` extra. Each round runs in a fresh process, which warms up on the corpus's English
training sentences and then sees each timed sentence once: "unseen". A second pass, "again", shows
what a parser gains from what it remembers; TLES remembers the shapes of phrases, never results.
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parents[1]
BATCHES = ROOT / "tests" / "grammar" / "batches"
WARM_UP = ROOT / "sample_queries" / "english.jsonl"
SYSTEMS = ("tles", "parsedatetime", "metadate", "dateparser")
ROUNDS = 5
# dateparser is too slow to be given every sentence.
DATEPARSER_STRIDE = 5

Parser = Callable[[str, datetime], object]


def load(name: str) -> Parser:
    if name == "tles":
        from tles import resolve

        def tles(text: str, now: datetime) -> object:
            result = resolve(text, now.date(), translator="grammar")
            return result.status, result.start, result.end

        return tles
    if name == "parsedatetime":
        import parsedatetime

        return parsedatetime.Calendar(version=2).parseDT
    if name == "metadate":
        from metadate import parse_date

        return lambda text, now: parse_date(text, reference_date=now, use_c_scanner=True)
    from dateparser.search import search_dates

    return lambda text, now: search_dates(text, ["en"], {"RELATIVE_BASE": now})


def english_cases(files: list[str], stride: int) -> list[tuple[str, datetime]]:
    rows = [json.loads(line) for file in files for line in Path(file).read_bytes().splitlines()]
    return [
        (row["text"], datetime.fromisoformat(row["reference"]))
        for row in rows[::stride]
        if row["locale"].startswith("en") and row.get("split") != "test"
    ]


def measure(name: str, files: list[str]) -> dict[str, float]:
    stride = DATEPARSER_STRIDE if name == "dateparser" else 1
    warm_up, cases = english_cases([str(WARM_UP)], stride), english_cases(files, stride)
    started = time.process_time()
    parse = load(name)
    parse("tomorrow", cases[0][1])
    first_call = time.process_time() - started

    def each(cases: list[tuple[str, datetime]]) -> float:
        started = time.process_time()
        for text, now in cases:
            try:
                parse(text, now)
            except Exception:
                if name == "tles":  # a peer that crashes on a sentence is still timed on it
                    raise
        return (time.process_time() - started) / len(cases)

    each(warm_up)
    return {"first_call": first_call, "unseen": each(cases), "again": each(cases)}


def main(files: list[str]) -> None:
    rounds: dict[str, list[dict[str, float]]] = {name: [] for name in SYSTEMS}
    for _ in range(ROUNDS):
        for name in SYSTEMS:
            command = [sys.executable, __file__, "--one", name, *files]
            rounds[name].append(json.loads(subprocess.check_output(command)))

    def cell(name: str, key: str, per_second: float) -> str:
        own, ours = (median(one[key] for one in rounds[system]) for system in (name, "tles"))
        return f"{own * per_second:,.0f}" + (f" ({own / ours:.1f}×)" if name != "tles" else "")

    print("| parser | unseen, µs | again, µs | import and first call, ms |\n|---|---|---|---|")
    for name in SYSTEMS:
        cells = cell(name, "unseen", 1e6), cell(name, "again", 1e6), cell(name, "first_call", 1e3)
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--one"]:
        print(json.dumps(measure(sys.argv[2], sys.argv[3:])))
    else:
        default = [*BATCHES.glob("english-*.jsonl"), *BATCHES.glob("business-*.jsonl")]
        main(sys.argv[1:] or sorted(map(str, default)))
