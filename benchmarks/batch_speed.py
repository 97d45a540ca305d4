"""Time `tles batch` with the grammar: python benchmarks/batch_speed.py [ROWS]

It times ROWS rows and ten times as many. Every text is distinct, so no cache helps.
"""

import os
import random
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from tles.batch.workers import ROWS_BEFORE_PROCESSES, usable_cores
from tles.files import save_table

PHRASES = (
    "tomorrow",
    "next Friday",
    "last month",
    "in {n} days",
    "{n} weeks ago",
    "the last {n} days",
    "since March",
    "March {n}, 2024",
    "03/{n}/2025",
    "the 3rd Wednesday of April {n} years ago",
    "from May {n} to June 30",
    "the end of next quarter",
)


def rows(count):
    choose = random.Random(0)
    for number in range(count):
        name = "".join(choose.choices("bcdfghjklmnpqrstvwxz", k=8))
        phrase = choose.choice(PHRASES).format(n=choose.randint(2, 28))
        reference = date(2020, 1, 1) + timedelta(days=choose.randrange(2000))
        yield {"id": number, "text": f"Invoice for {name}: {phrase}", "reference": reference}


def measured(source, output, processes):
    """Wall seconds, the CPU seconds of the command and its workers, and the peak in MB."""
    arguments = ["batch", source, "-t", "grammar", "-q", "-o", output, "--force"]
    started = time.perf_counter()
    child = subprocess.Popen(
        [sys.executable, "-m", "tles.cli", *arguments, f"--processes={processes}"]
    )
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return time.perf_counter() - started, usage.ru_utime + usage.ru_stime, megabytes


def save(path, count):
    save_table(path, ["id", "text", "reference"], rows(count))


def main(count=5_000):
    cores = usable_cores()
    print(f"| Format | Rows | CPU seconds | Peak memory | Speed-up with {cores} processes |")
    print("|---|--:|--:|--:|--:|")
    with TemporaryDirectory() as folder:
        for format, size in product(("csv", "jsonl", "parquet", "xlsx"), (count, 10 * count)):
            source, output = Path(folder, f"in.{format}"), Path(folder, f"out.{format}")
            # A child's peak starts from its parent's, so this process must stay small.
            with ProcessPoolExecutor(1) as pool:
                pool.submit(save, source, size).result()
            alone, seconds, megabytes = measured(source, output, 1)
            is_long = size > ROWS_BEFORE_PROCESSES
            gain = f"{alone / measured(source, output, cores)[0]:.1f}" if is_long else ""
            print(f"| {format} | {size:,} | {seconds:.1f} | {megabytes:.0f} MB | {gain} |")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
