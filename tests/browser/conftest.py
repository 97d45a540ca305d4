"""A real app server and Chromium. Each pytest process starts one of each."""

import re
import shutil
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks.live_app import running_app
from tests.browser import offline_tles

PATIENCE_SECONDS = 60
expect.set_options(timeout=PATIENCE_SECONDS * 1000)


@contextmanager
def offline_app(folder, variables, python=sys.executable):
    """`tles ui`. The test fails if the server tries to reach anything but loopback."""
    with running_app(folder, variables, (python, offline_tles.__file__)) as server:
        yield server
    assert offline_tles.TRIED not in server.log.read_text()


@pytest.fixture(scope="session")
def app_server(tmp_path_factory):
    """The shared server, with no model. Its `home` is shared by the tests that use it."""
    with offline_app(tmp_path_factory.mktemp("app"), {}) as server:
        yield server


@pytest.fixture
def start_app(tmp_path_factory):
    """`start_app(NAME=value)` starts a server of the test's own with those variables."""
    with ExitStack() as stack:
        yield lambda **variables: stack.enter_context(
            offline_app(tmp_path_factory.mktemp("app"), variables)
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
        assert not page.get_by_test_id("stException").count(), server.log.read_text()
        return page

    yield open_
    crashed = [
        p.url for p in pages if not p.is_closed() and p.get_by_test_id("stException").count()
    ]
    for page in pages:
        page.context.close()
    assert not crashed
    assert not outside
