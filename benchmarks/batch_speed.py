"""Time `tles batch` with the grammar: python benchmarks/batch_speed.py [ROWS]

Every text is distinct, so no cache helps. CPU time and peak memory are the child process's.
"""

import os
import random
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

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


def main(count=1_000_000):
    print("| Format | Rows | CPU seconds | Rows a second | Peak memory |\n|---|--:|--:|--:|--:|")
    with TemporaryDirectory() as folder:
        for format in ("jsonl", "csv"):
            source, output = Path(folder, f"in.{format}"), Path(folder, f"out.{format}")
            save_table(source, ["id", "text", "reference"], rows(count))
            arguments = ["batch", source, "--translator", "grammar", "--quiet", "-o", output]
            child = subprocess.Popen([sys.executable, "-m", "tles.cli", *arguments])
            _, status, usage = os.wait4(child.pid, 0)
            assert status == 0
            seconds = usage.ru_utime + usage.ru_stime
            megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
            print(
                f"| {format.upper()} | {count:,} | {seconds:.1f} | {count / seconds:,.0f} "
                f"| {megabytes:.0f} MB |"
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
