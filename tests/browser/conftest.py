"""A real app server and Chromium. Each pytest process starts one of each."""

import os
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tles.paths import BUNDLE

PATIENCE_SECONDS = 60
expect.set_options(timeout=PATIENCE_SECONDS * 1000)


@dataclass
class Server:
    url: str
    home: Path
    log: Path


@contextmanager
def running_app(folder, variables):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    server = Server(f"http://127.0.0.1:{port}", folder / "home", folder / "server.log")
    inherited = {k: v for k, v in os.environ.items() if not k.startswith(("TLES_", "OPENAI_"))}
    command = [sys.executable, "-m", "streamlit", "run", BUNDLE / "app.py"]
    with server.log.open("w") as log:
        process = subprocess.Popen(
            [*command, f"--server.port={port}", "--server.headless=true"],
            cwd=folder,
            env=inherited | {"TLES_HOME": str(server.home)} | variables,
            stdout=log,
            stderr=log,
        )
    try:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            assert process.poll() is None and time.monotonic() < deadline, server.log.read_text()
            time.sleep(0.1)
        yield server
    finally:
        process.kill()
        process.wait()


@pytest.fixture(scope="session")
def app_server(tmp_path_factory):
    """The shared server, with no model. Its `home` is shared by the tests that use it."""
    with running_app(tmp_path_factory.mktemp("app"), {}) as server:
        yield server


@pytest.fixture
def start_app(tmp_path_factory):
    """`start_app(NAME=value)` starts a server of the test's own with those variables."""
    with ExitStack() as stack:
        yield lambda **variables: stack.enter_context(
            running_app(tmp_path_factory.mktemp("app"), variables)
        )


# Playwright keeps an event loop running, so it must stop before other modules' async tests.
@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        if not program and not Path(playwright.chromium.executable_path).exists():
            pytest.skip("Chromium is not installed; run `playwright install chromium`")
        chromium = playwright.chromium.launch(executable_path=program)
        yield chromium
        chromium.close()


@pytest.fixture
def settle():
    """`settle(page)` waits until the script has finished running."""

    def wait(page):
        page.locator('[data-testid="stApp"][data-test-script-state="notRunning"]').wait_for()
        expect(page.locator('[data-stale="true"], [data-testid="stSkeleton"]')).to_have_count(0)

    return wait


@pytest.fixture
def open_page(browser, request, settle):
    """`open_page("/batch")` is a page in a new browser session.

    The test fails if a page ends on an exception or asked for anything outside its server.
    """
    pages, outside = [], []

    def open_(path="/", *, server=None, size=(1366, 768), **context_options):
        server = server or request.getfixturevalue("app_server")
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(viewport=viewport, **context_options)
        context.set_default_timeout(PATIENCE_SECONDS * 1000)

        def refuse(route):
            outside.append(route.request.url)
            route.abort()

        context.route(re.compile(f"^(?!{re.escape(server.url)}/)"), refuse)
        page = context.new_page()
        pages.append(page)
        page.goto(server.url + path)
        page.locator('[data-testid="stMain"] [data-testid="stElementContainer"]').first.wait_for(
            state="attached"
        )
        settle(page)
        return page

    yield open_
    crashed = [
        p.url for p in pages if not p.is_closed() and p.get_by_test_id("stException").count()
    ]
    for page in pages:
        page.context.close()
    assert not crashed
    assert not outside
