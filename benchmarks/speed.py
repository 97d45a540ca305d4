"""Time `resolve` beside its peers, in one run.

    python benchmarks/speed.py [CASES.jsonl ...]

Needs the `peers` extra. Each round runs in a fresh process and sees each sentence once, after a
warm-up on other sentences, so that nothing which a parser remembers of them can help it.
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from statistics import median

BATCHES = Path(__file__).resolve().parents[1] / "tests" / "grammar" / "batches"
WARM_UP = ("tomorrow", "we met on 3 March 2021", "nothing here", "in two weeks at 5pm")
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

        return lambda text, now: parse_date(text, reference_date=now)
    from dateparser.search import search_dates

    return lambda text, now: search_dates(text, ["en"], {"RELATIVE_BASE": now})


def measure(name: str, files: list[str]) -> dict[str, float]:
    rows = [json.loads(line) for file in files for line in Path(file).read_bytes().splitlines()]
    cases = [
        (row["text"], datetime.fromisoformat(row["reference"]))
        for row in rows[:: DATEPARSER_STRIDE if name == "dateparser" else 1]
        if row["locale"].startswith("en")
    ]
    started = time.process_time()
    parse = load(name)
    parse(WARM_UP[0], cases[0][1])
    first_call = time.process_time() - started
    for text in WARM_UP:
        parse(text, cases[0][1])
    started = time.process_time()
    for text, now in cases:
        try:
            parse(text, now)
        except Exception:
            if name == "tles":  # a peer that crashes on a sentence is still timed on it
                raise
    return {"first_call": first_call, "each": (time.process_time() - started) / len(cases)}


def main(files: list[str]) -> None:
    rounds: dict[str, list[dict[str, float]]] = {name: [] for name in SYSTEMS}
    for _ in range(ROUNDS):
        for name in SYSTEMS:
            command = [sys.executable, __file__, "--one", name, *files]
            rounds[name].append(json.loads(subprocess.check_output(command)))
    each = {name: median(one["each"] for one in rounds[name]) for name in SYSTEMS}
    print(
        "| parser | µs a sentence | against TLES | import and first call, ms |\n|---|---|---|---|"
    )
    for name in SYSTEMS:
        first_call = median(one["first_call"] for one in rounds[name])
        ratio = each[name] / each["tles"]
        print(f"| {name} | {each[name] * 1e6:,.0f} | {ratio:.1f}× | {first_call * 1e3:.0f} |")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--one"]:
        print(json.dumps(measure(sys.argv[2], sys.argv[3:])))
    else:
        default = [*BATCHES.glob("english-*.jsonl"), *BATCHES.glob("business-*.jsonl")]
        main(sys.argv[1:] or sorted(map(str, default)))
