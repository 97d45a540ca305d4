import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from click.testing import CliRunner

from tles.cli import app


@pytest.fixture
def bench():
    return lambda *arguments: CliRunner().invoke(app, ["bench", *map(str, arguments)])


@pytest.fixture
def cases_file(tmp_path):
    """Twelve cases, "in 1 days" to "in 12 days", from 1 March 2024."""
    path = tmp_path / "days.jsonl"
    rows = (
        {"text": f"in {n} days", "reference": "2024-03-01", "accept": [[day, day]]}
        for n in range(1, 13)
        for day in [f"2024-03-{n + 1:02}"]
    )
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


class Model:
    """Writes the right program for "in N days", unless `fault` gives an HTTP status or a reply."""

    def __init__(self):
        self.asked, self.limits = [], set()
        self.fault = lambda days, turn: None

    def complete(self, body):
        users = [message["content"] for message in body["messages"] if message["role"] == "user"]
        retry = users[-1].startswith("Rejected")
        days = int(users[-1 - retry].split()[-2])
        self.asked.append(days)
        self.limits.add(body.get("max_tokens"))
        fault = self.fault(days, self.asked.count(days))
        if isinstance(fault, int):
            return fault, {"error": {"message": "no"}}
        content = fault or json.dumps({"steps": [{"op": "shift", "n": days, "unit": "day"}]})
        usage = {"prompt_tokens": 100, "completion_tokens": 10}
        return 200, {"choices": [{"message": {"content": content}}], "usage": usage}


@pytest.fixture
def model(monkeypatch):
    scripted = Model()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["content-length"])))
            status, answer = scripted.complete(request)
            body = json.dumps(answer).encode()
            self.send_response(status)
            self.send_header("content-type", "application/json")
            self.send_header("content-length", str(len(body)))
            self.send_header("retry-after", "0")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        scripted.variables = {
            "OPENAI_BASE_URL": f"http://127.0.0.1:{server.server_port}/v1",
            "OPENAI_API_KEY": "sk-never-in-a-run",
            "TLES_MODEL": "scripted",
        }
        for name, value in scripted.variables.items():
            monkeypatch.setenv(name, value)
        yield scripted
        server.shutdown()
