"""A running `tles ui`, and sessions that speak the browser's protocol to it but draw nothing.

The timing scripts and the tests share these.
"""

import os
import socket
import subprocess
import sys
import time
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

PAGES = ("playground", "ambiguity", "document", "batch", "annotate", "benchmarks")
PATIENCE_SECONDS = 120
TLES = (sys.executable, "-m", "tles.cli")


@dataclass
class Server:
    url: str
    home: Path
    log: Path


@contextmanager
def running_app(folder, variables=None, tles=TLES):
    """Serves from `folder`, with its data in `folder/home` and none of the user's settings."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    home, log = folder / "home", folder / "server.log"
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("TLES_", "OPENAI_"))}
    with log.open("w") as stream:
        process = subprocess.Popen(
            [*tles, "ui", f"--port={port}", "--no-browser"],
            cwd=folder,
            env=inherited | {"TLES_HOME": str(home)} | (variables or {}),
            stdout=stream,
            stderr=stream,
        )
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.02)
        yield Server(f"http://127.0.0.1:{port}", home, log)
    finally:
        process.kill()
        process.wait()


def open_socket(server, origin=None):
    address = f"{server.url.replace('http', 'ws', 1)}/_stcore/stream"
    return connect(
        address,
        origin=origin or server.url,
        subprotocols=["streamlit"],
        proxy=None,
        max_size=None,
        open_timeout=PATIENCE_SECONDS,
        ping_interval=None,
    )


class Session(AbstractContextManager):
    """One visitor, who opens `page` on entering. Each action returns when the script has run."""

    def __init__(self, server, page, **link):
        self.server, self.page, self.query = server, page, urlencode(link)
        # Every byte that the server has sent.
        self.received = bytearray()
        self._elements = {}

    def __enter__(self):
        self._socket = open_socket(self.server).__enter__()
        return self._run()

    def __exit__(self, *error):
        self._socket.close()

    def go_to(self, page, **link):
        self.page, self.query = page, urlencode(link)
        return self._run()

    def type(self, label, text):
        return self._run(label, string_value=text)

    def choose(self, label, option):
        return self._run(label, string_array_value={"data": [option]})

    def click(self, label):
        return self._run(label, trigger_value=True)

    def options(self, label):
        return [getattr(option, "content", option) for option in self._widget(label)[0].options]

    @property
    def html(self):
        return "\n".join(element.html.body for element, _ in self._elements.values())

    def _widget(self, label):
        for element, fragment in self._elements.values():
            widget = getattr(element, element.WhichOneof("type"))
            if getattr(widget, "label", None) == label:
                return widget, fragment
        raise LookupError(f"the {self.page} page has no widget called {label!r}")

    def _run(self, label=None, **value):
        request = BackMsg(rerun_script={"page_name": self.page, "query_string": self.query})
        state = request.rerun_script
        if label:
            widget, state.fragment_id = self._widget(label)
            state.widget_states.widgets.add(id=widget.id, **value)
        self._socket.send(request.SerializeToString())
        while True:
            data = self._socket.recv(PATIENCE_SECONDS)
            self.received += data
            message = ForwardMsg.FromString(data)
            match message.WhichOneof("type"):
                case "new_session":
                    self._elements = {
                        path: (element, fragment)
                        for path, (element, fragment) in self._elements.items()
                        if state.fragment_id not in ("", fragment)
                    }
                case "delta" if message.delta.HasField("new_element"):
                    element, path = message.delta.new_element, tuple(message.metadata.delta_path)
                    assert not element.HasField("exception"), self.server.log.read_text()
                    self._elements[path] = element, message.delta.fragment_id
                case "page_info_changed":
                    self.query = message.page_info_changed.query_string
                case "page_not_found":
                    raise LookupError(f"there is no page called {self.page!r}")
                case "script_finished":
                    if message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                        return self
