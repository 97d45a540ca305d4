import pytest
import streamlit as st
from streamlit.testing.v1 import AppTest

from tests.llm.conftest import new_server  # noqa: F401  (a fixture)
from tles.paths import BUNDLE


class Session:
    """One page of the app, run in this process."""

    def __init__(self, page, link):
        self.app = AppTest.from_file(str(BUNDLE / "pages" / f"{page}.py"), default_timeout=120)
        self.app.query_params.update(link)
        self.run()

    def run(self):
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
