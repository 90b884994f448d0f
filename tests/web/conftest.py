import os
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright
from web.support import PATIENCE, Client, open_socket, serving

TABLET = {"width": 640, "height": 600}


@pytest.fixture(scope="module")
def link(tmp_path_factory):
    """One server for many tests. It saves each table in the home of the test that made it."""
    with pytest.MonkeyPatch.context() as environment:
        environment.setenv("KASINO_HOME", str(tmp_path_factory.mktemp("home")))
        with serving() as link:
            yield link


@pytest.fixture
def client():
    """Connects a scripted browser to a server's link."""
    with ExitStack() as sockets:
        yield lambda link: Client(sockets.enter_context(open_socket(link)))


# Playwright keeps an event loop running, which must not last into other modules' tests.
@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("the browser tests need `chromium` on PATH")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        arguments = ["--disable-background-networking", "--disable-quic", "--disable-gpu"]
        yield playwright.chromium.launch(executable_path=chromium, args=arguments)


@pytest.fixture
def new_page(browser):
    """Opens a page with storage of its own. A script error or a blocked resource fails the test."""
    problems = []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            problems.append(message.text)

    with ExitStack() as contexts:

        def new_page(pace="instant", **options):
            options = {"reduced_motion": "reduce", "viewport": TABLET} | options
            context = contexts.enter_context(browser.new_context(**options))
            context.add_init_script(f"if (location.host) localStorage['kasino.pace'] = '{pace}'")
            page = context.new_page()
            page.on("pageerror", lambda error: problems.append(error))
            page.on("console", note_violation)
            return page

        yield new_page
    assert problems == []
