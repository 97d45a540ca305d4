"""Time `find_all` beside the Python libraries that find dates in text, in one run.

    python benchmarks/document_speed.py DOCUMENTS.jsonl ...

Needs the `peers` extra. Each parser runs in a fresh process and sees each document once. TLES is
then timed on their text repeated to half a megabyte and to five, which shows how its time grows.
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

SYSTEMS = ("tles", "datefinder", "metadate", "parsedatetime")
SIZES = (500_000, 5_000_000)
NOW = datetime(2010, 1, 1)


def load(name: str) -> Callable[[str], object]:
    if name == "tles":
        from tles import find_all

        return lambda text: [(one.status, one.start, one.end) for one in find_all(text, NOW)]
    if name == "datefinder":
        from datefinder import find_dates

        return lambda text: list(find_dates(text, base_date=NOW))
    if name == "metadate":
        from metadate import parse_date

        return lambda text: parse_date(text, reference_date=NOW, multi=True, use_c_scanner=True)
    import parsedatetime

    calendar = parsedatetime.Calendar(version=2)
    return lambda text: calendar.nlp(text, NOW)


def seconds_a_megabyte(name: str, texts: list[str]) -> float:
    find = load(name)
    find("We met on 3 March 2009, and will sign next week.")
    started = time.process_time()
    for text in texts:
        try:
            find(text)
        except Exception:
            if name == "tles":  # a peer that crashes on a document is still timed on it
                raise
    return (time.process_time() - started) * 1e6 / sum(map(len, texts))


def main(files: list[str]) -> None:
    def measured(name: str, size: int = 0) -> float:
        command = [sys.executable, __file__, "--one", name, str(size), *files]
        return float(subprocess.check_output(command))

    times = {name: measured(name) for name in SYSTEMS}
    times |= {f"tles, one text of {size / 1e6:g} MB": measured("tles", size) for size in SIZES}
    print("| parser | seconds a MB | ratio |\n|---|--:|--:|")
    for name, seconds in times.items():
        print(f"| {name} | {seconds:.2f} | {seconds / times['tles']:.1f}× |")


def one(name: str, size: int, files: list[str]) -> float:
    lines = (line for file in files for line in Path(file).read_bytes().splitlines())
    texts = [json.loads(line)["text"] for line in lines]
    joined = "\n\n".join(texts)
    return seconds_a_megabyte(
        name, [(joined * (size // len(joined) + 1))[:size]] if size else texts
    )


if __name__ == "__main__":
    if sys.argv[1:2] == ["--one"]:
        print(one(sys.argv[2], int(sys.argv[3]), sys.argv[4:]))
    else:
        main(sys.argv[1:])
