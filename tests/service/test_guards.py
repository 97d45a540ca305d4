import socket

import pytest
from click.testing import CliRunner

from tests.service.conftest import serving
from tles.cli import app
from tles.service.guard import Allowances

TOKEN = "a-secret-of-this-test"
TODAY = {"text": "today"}


@pytest.mark.parametrize(
    "headers", [{"Host": "rebound.example"}, {"Origin": "http://site.example"}, {"Origin": "null"}]
)
@pytest.mark.parametrize("path", ["/resolve", "/parse", "/mcp"])
def test_a_web_page_cannot_use_the_loopback_service(service, path, headers):
    assert service.post(path, json=TODAY, headers=headers).status_code == 403


def test_its_own_page_can(service):
    origin = str(service.base_url).rstrip("/")
    assert service.post("/resolve", json=TODAY, headers={"Origin": origin}).status_code == 200


@pytest.mark.parametrize(
    ("path", "size"), [("/resolve", 10**6), ("/parse", 10**6), ("/find", 16 * 10**6)]
)
def test_a_large_body_is_refused_with_or_without_its_length(service, path, size):
    body = b"text=" + b"a" * size
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    assert service.post(path, content=body, headers=form).status_code == 413
    assert service.post(path, content=iter([body]), headers=form).status_code == 413


def test_headers_that_never_end_are_refused(service):
    with socket.create_connection((service.base_url.host, service.base_url.port), 60) as client:
        client.sendall(b"GET /health HTTP/1.1\r\nLong: ".ljust(256_001, b"a"))
        assert client.recv(100).startswith(b"HTTP/1.1 400")


def test_a_token_guards_all_but_health_and_a_rate_limit_follows(tmp_path):
    with serving(tmp_path, "--rate-limit", "50", TLES_TOKEN=TOKEN) as service:
        for path in ("/resolve", "/parse", "/mcp"):
            assert service.post(path, json=TODAY).status_code == 401
        assert service.get("/openapi.json").status_code == 401
        for wrong in ("Bearer guess", "Basic !", f"Digest {TOKEN}"):
            assert service.post("/resolve", headers={"Authorization": wrong}).status_code == 401
        # As Rasa sends it, from the address alone.
        address = service.base_url.copy_with(username="rasa", password=TOKEN, path="/parse")
        assert service.post(address, data=TODAY).status_code == 200

        service.headers |= {"Authorization": f"Bearer {TOKEN}", "Host": "dates.example"}
        assert service.post("/resolve", json={"text": "a" * 900_000}).status_code == 200
        refused = service.post("/resolve", json=TODAY)
        assert refused.status_code == 429
        assert 1 <= int(refused.headers["Retry-After"]) <= 18
        assert service.get("/health", headers={"Authorization": ""}).status_code == 200


def test_each_address_has_an_allowance_that_refills(monkeypatch):
    now = [1000.0]
    monkeypatch.setattr("tles.service.guard.monotonic", lambda: now[0])
    allowances = Allowances(8)

    def admitted(client):
        count = 0
        while allowances.wait(client) <= 0:
            allowances.spend(client, 1)
            count += 1
        return count

    assert (admitted("one"), admitted("one"), admitted("other")) == (8, 0, 8)
    now[0] += 0.5
    assert admitted("one") == 4


@pytest.mark.parametrize(
    ("options", "words"),
    [(["--host", "0.0.0.0"], "set TLES_TOKEN"), (["--token", "short"], "at least 16 characters")],
)
def test_it_does_not_start_unprotected(options, words, monkeypatch):
    monkeypatch.delenv("TLES_TOKEN", raising=False)
    monkeypatch.setattr("socket.create_server", lambda *_, **__: pytest.fail("it would listen"))
    run = CliRunner().invoke(app, ["serve", *options])
    assert run.exit_code == 2
    assert words in run.stderr
