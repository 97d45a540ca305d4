import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest


class ScriptedServer(ThreadingHTTPServer):
    """A loopback chat server that gives its queued answers in order and keeps the requests."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.answers, self.bodies, self.headers, self.paths = [], [], [], []
        self.closing = threading.Event()

    def say(self, content, finish="stop", **message):
        text = content if isinstance(content, str | None) else json.dumps(content)
        choice = {"message": {"content": text, **message}, "finish_reason": finish}
        usage = {"prompt_tokens": 100, "completion_tokens": 7}
        return self.send(200, json.dumps({"choices": [choice], "usage": usage}))

    def fail(self, status, message="", headers=None, **error):
        return self.send(status, json.dumps({"error": {"message": message, **error}}), headers)

    def send(self, status, body, headers=None):
        def answer(handler):
            handler.send_response(status)
            for name, value in (headers or {}).items():
                handler.send_header(name, value)
            handler.end_headers()
            handler.wfile.write(body.encode())

        self.answers.append(answer)
        return self

    def hang(self):
        self.answers.append(lambda handler: self.closing.wait())

    def trickle(self):
        def answer(handler):
            handler.send_response(200)
            handler.end_headers()
            while not self.closing.wait(0.02):
                handler.wfile.write(b" ")

        self.answers.append(answer)

    def hang_up(self):
        self.answers.append(lambda handler: None)
        return self

    def handle_error(self, request, client_address):
        """A client that gives up leaves a broken pipe, which is the point of those tests."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.bodies.append(json.loads(self.rfile.read(int(self.headers["content-length"]))))
        self.server.headers.append({name.lower(): value for name, value in self.headers.items()})
        self.server.paths.append(self.path)
        self.server.answers.pop(0)(self)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def new_server():
    servers = []

    def start():
        servers.append(ScriptedServer())
        threading.Thread(target=servers[-1].serve_forever, args=(0.005,), daemon=True).start()
        return servers[-1]

    yield start
    for server in servers:
        server.closing.set()
        server.shutdown()
        server.server_close()


@pytest.fixture
def server(new_server):
    return new_server()


@pytest.fixture
def configured(server, monkeypatch):
    """The server, as the user's own endpoint."""
    monkeypatch.setenv("TLES_MODEL", "scripted")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    return server


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The pauses between retries, which are noted instead of taken."""
    noted = []
    clock = SimpleNamespace(**{**vars(time), "sleep": noted.append})
    monkeypatch.setattr("openai._base_client.time", clock)
    return noted
