"""Load `tles serve` over loopback, and report its requests per CPU second and its memory.

    python benchmarks/service_speed.py [REQUESTS]

Needs the `test` extra. The texts are the corpus's, in all its languages, with their numbers
changed and two of them often joined, so that few repeat. The rate is taken from the server's CPU
time, which is what one core would hold; /health shows what the web framework alone costs.
"""

import json
import random
import re
import subprocess
import sys
from collections.abc import Iterator
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode

import psutil

CORPUS = Path(__file__).resolve().parents[1] / "sample_queries"
WARM_UP = 2_000
REPORTS = 10
CONNECTIONS = 20
FORM, JSON = "application/x-www-form-urlencoded", "application/json"


def varied_texts() -> Iterator[tuple[str, str]]:
    files = [file for file in sorted(CORPUS.glob("*.jsonl")) if file.stem != "word_problems"]
    rows = [json.loads(line) for file in files for line in file.read_bytes().splitlines()]
    chance = random.Random(0)

    def another(number: re.Match[str]) -> str:
        return str(chance.randint(1, 28) if len(number[0]) < 4 else chance.randint(1950, 2050))

    while True:
        picked = chance.choices(rows, k=chance.choice((1, 1, 1, 2)))
        text = ", ".join(row["text"] for row in picked)
        yield re.sub(r"\d+", another, text), picked[0].get("locale", "en-US")


def send(connection: HTTPConnection, path: str, text: str, locale: str) -> None:
    if path == "/health":
        connection.request("GET", path)
    elif path == "/parse":
        body = urlencode({"text": text, "locale": locale.replace("-", "_"), "tz": "UTC"})
        connection.request("POST", path, body.encode(), {"Content-Type": FORM})
    else:
        body = json.dumps({"text": text, "conventions": {"locale": locale}})
        connection.request("POST", path, body.encode(), {"Content-Type": JSON})


def main(requests: int) -> None:
    options = ["--port", "0", "--translator", "grammar", "--rate-limit", "1000000"]
    command = [sys.executable, "-m", "tles.cli", "serve", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            port = re.search(r":(\d+)", server.stdout.readline())[1]
            connections = [HTTPConnection("127.0.0.1", int(port)) for _ in range(CONNECTIONS)]
            process, texts = psutil.Process(server.pid), varied_texts()

            def load(path: str, count: int) -> str:
                before = sum(process.cpu_times()[:2])
                for _ in range(count // CONNECTIONS):
                    for connection in connections:
                        send(connection, path, *next(texts))
                    for response in map(HTTPConnection.getresponse, connections):
                        content = response.read()
                        assert response.status == 200, content
                rate = count / (sum(process.cpu_times()[:2]) - before)
                return f"{rate:7,.0f} a CPU second {process.memory_info().rss / 1e6:5.0f} MB"

            load("/resolve", WARM_UP)
            for path in ("/health", "/parse"):
                print(f"{path:18}", load(path, WARM_UP), flush=True)
            for part in range(1, REPORTS + 1):
                sent = f"/resolve {part * requests // REPORTS:9,}"
                print(sent, load("/resolve", requests // REPORTS), flush=True)
        finally:
            server.terminate()


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20_000)
