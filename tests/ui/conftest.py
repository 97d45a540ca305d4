import re

import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

from tests.llm.conftest import new_server  # noqa: F401  (a fixture)
from tles.paths import BUNDLE

SERVER_KEY = "server-key-123456"


def days(n):
    return {"steps": [{"op": "shift", "n": n, "unit": "day"}]}


class Session:
    """One page of the app, run in this process."""

    def __init__(self, page, link):
        self.app = AppTest.from_file(str(BUNDLE / "pages" / f"{page}.py"), default_timeout=120)
        self.app.query_params.update(link)
        self.run()

    def run(self):
        # AppTest forgets which tab is open.
        if "tab" in self.app.session_state and "tool" in self.memory:
            self.app.session_state["tools"] = self.memory["tool"]
        self.app.run()
        assert not self.app.exception
        return self

    def set(self, kind, key, value):
        getattr(self.app, kind)(key=key).set_value(value)
        return self.run()

    def ask(self, text):
        return self.set("text_input", "phrase", text)

    def click(self, label):
        (button,) = (b for b in self.app.button if b.label.replace("\\", "").startswith(label))
        button.click()
        return self.run()

    def tool(self, title):
        self.memory["tool"] = title
        return self.run()

    def widget(self, kind, label):
        (found,) = (each for each in getattr(self.app, kind) if each.label == label)
        return found

    @property
    def link(self):
        return dict(self.app.query_params)

    @property
    def headline(self):
        return re.search('<p class="tles-headline[^>]*>(.*?)</p>', self.html)[1]

    @property
    def memory(self):
        return self.app.session_state["tab"][1]

    @property
    def html(self):
        return "\n".join(element.proto.body for element in self.app.get("html"))


@pytest.fixture
def server_options(monkeypatch):
    """Streamlit's settings for a private server, whichever folder the tests run from."""
    options = {"server.address": "127.0.0.1", "server.allowedHosts": ["localhost"]}
    real = st.get_option
    monkeypatch.setattr(st, "get_option", lambda name: options.get(name) or real(name))
    return options


@pytest.fixture
def session(server_options):
    return lambda page="playground", **link: Session(page, link)


@pytest.fixture
def endpoint(new_server, monkeypatch):  # noqa: F811
    server = new_server()
    monkeypatch.setenv("TLES_MODEL", "scripted")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    monkeypatch.setenv("OPENAI_API_KEY", SERVER_KEY)
    return server
