"""Many visitors at once, on a real server. They speak the browser's protocol without drawing."""

import re
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from threading import Barrier
from unittest.mock import Mock

import pytest
from streamlit import net_util
from streamlit.web.server.server_util import is_url_from_allowed_origins
from websockets.exceptions import InvalidStatus

from benchmarks.live_app import PAGES, PATIENCE_SECONDS, Session, open_socket
from tests.browser.offline_tles import TRIED
from tests.llm.conftest import new_server  # noqa: F401
from tles.corpus.labels import Phrase
from tles.corpus.store import Store
from tles.ui.network import disable_address_lookups

VISITORS = 20
LABELS_EACH = 2
SAID_ON = date(2024, 12, 18)
OTHER_ORIGIN = "http://other.invalid"


def test_twenty_sessions_share_nothing_and_lose_no_label(start_app, new_server):  # noqa: F811
    server = start_app(OPENAI_API_KEY="sk-of-the-server")
    # Each visitor also leaves with one more phrase on the screen.
    offsets = {f"{days} days ago": -days for days in range(2, 2 + VISITORS * (LABELS_EACH + 1))}
    with Store(server.home / "annotations.sqlite3") as store:
        store.add(Phrase(text=text, reference=SAID_ON.isoformat()) for text in offsets)
    model = new_server()
    model.socket.listen(VISITORS)
    for _ in range(VISITORS):
        model.say({"steps": [{"op": "period", "unit": "month"}, {"op": "edge", "edge": "end"}]})
    together = Barrier(VISITORS, timeout=PATIENCE_SECONDS)

    def visit(name):
        """Everything that a visitor types holds their name. Each stage starts for all at once."""
        year = 2001 + names.index(name)
        with Session(server, "playground", ref=f"{year}-01-15") as session:
            session.choose("Model", "Endpoint").type("Address", model.url)
            session.type("Key", f"sk-{name}").type("Model name", f"model-{name}")
            together.wait()
            session.type("Phrase", f"when {name} shuts the books")
            assert f"written by endpoint:model-{name}" in session.html
            assert f"31 January {year}" in session.html
            assert "sk-" not in session.query
            private = bytes(session.received)
            session.go_to("annotate", annotator=name)
            together.wait()
            shown = []
            for _ in range(LABELS_EACH):
                shown += re.findall(r"\d+ days ago(?=<)", session.html)[:1]
                session.click("Accept")
            return private, bytes(session.received), shown

    names = [f"visitor{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"[:VISITORS]]
    with ThreadPoolExecutor(VISITORS) as pool:
        visits = dict(zip(names, pool.map(visit, names), strict=True))

    with Store(server.home / "annotations.sqlite3") as store:
        items = {item.phrase.text: item for item in store.items()}
    for name, (private, everything, shown) in visits.items():
        assert set(re.findall(rb"visitor[a-z]", private)) == {name.encode()}
        assert set(re.findall(rb"sk-(?:visitor[a-z]|of)", everything)) <= {f"sk-{name}".encode()}
        assert len(shown) == LABELS_EACH
        for text in shown:
            assert [(e.annotator, e.action) for e in items[text].history] == [(name, "accept")]
            assert items[text].label.meaning == str(SAID_ON + timedelta(offsets[text]))
    assert sum(len(item.history) for item in items.values()) == VISITORS * LABELS_EACH
    assert sorted(header["authorization"] for header in model.headers) == [
        f"Bearer sk-{name}" for name in names
    ]
    for body in model.bodies:
        assert len(set(re.findall(r"visitor[a-z]", str(body)))) == 1
    for file in (server.log, *server.home.glob("*.*")):
        assert not re.search(rb"sk-(visitor|of)", file.read_bytes())


def test_a_new_server_draws_for_one_visitor_while_others_open_their_pages(start_app):
    server = start_app()

    def open_(page):
        with Session(server, page) as session:
            assert f"<h1>{page.title()}</h1>" in session.html

    with Session(server, PAGES[0]) as first, ThreadPoolExecutor(len(PAGES)) as pool:
        others = [pool.submit(open_, page) for page in PAGES[1:]]
        while not all(other.done() for other in others):
            assert "Thursday 19 December 2024" in first.type("Phrase", "tomorrow").html
        for other in others:
            other.result()


def test_another_origin_is_refused_with_no_address_lookup(start_app):
    # This server's lookups are mocks, and no page has run on it yet.
    server = start_app()
    with pytest.raises(InvalidStatus, match="403"), open_socket(server, OTHER_ORIGIN):
        pass
    assert TRIED not in server.log.read_text()


def test_the_lookups_that_are_disabled_are_those_that_streamlit_makes(monkeypatch):
    lookup = Mock(return_value=None)
    for name in ("get_external_ip", "get_internal_ip"):
        monkeypatch.setattr(net_util, name, lookup)
    assert not is_url_from_allowed_origins(OTHER_ORIGIN)
    assert lookup.call_count == 2
    disable_address_lookups()
    assert not is_url_from_allowed_origins(OTHER_ORIGIN)
    assert lookup.call_count == 2
