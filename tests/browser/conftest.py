"""The built site on loopback, and Chromium pages that must stay quiet and stay at home."""

from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.player import Player
from tests.hosting import serving
from tools.chromium import launch

# A page load takes seconds of processor time, and the tests share the machine.
PATIENCE_MS = 60_000
LOCAL_HOSTS = {"127.0.0.1", "localhost", None}  # data: and blob: addresses have no host

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture
def host(site):
    """A host of this test's own, whose files it may change and which it may stop."""
    with serving(site) as server:
        yield server


@pytest.fixture(scope="session")
def site_url(site):
    with serving(site) as server:
        yield server.url


@pytest.fixture(scope="module")
def browser():
    """Ends with its module: while Playwright runs, `asyncio.run` fails in this thread."""
    with sync_playwright() as playwright:
        # Optimising the interpreter would double a page's cost, and no test lasts to gain by it.
        yield launch(playwright, "--js-flags=--liftoff-only")


@pytest.fixture
def open_page(browser, request):
    """Opens a page in a new context, with Playwright's context options.

    The test fails on any console error, uncaught exception or outside request in that context,
    but for those that contain one of the texts in `allow`. Service workers cost time, so they
    run only with `service_workers="allow"`.
    """
    if "host" in request.fixturenames:
        request.getfixturevalue("host")  # so that it outlasts the pages, and cuts no download short
    faults = []
    with ExitStack() as contexts:

        def open_page(*, allow=(), service_workers="block", **options):
            def report(fault):
                if not any(text in fault for text in allow):
                    faults.append(fault)

            def check_message(message):
                if message.type == "error":
                    report(f"console: {message.text} ({message.location['url']})")

            def check_request(request):
                if urlsplit(request.url).hostname not in LOCAL_HOSTS:
                    report(f"outside request: {request.url}")

            context = contexts.enter_context(browser.new_context(**{"locale": "en-GB", **options}))
            if service_workers == "block":
                # Playwright's own way of blocking them throws in a sandboxed frame.
                context.add_init_script("delete Navigator.prototype.serviceWorker")
            context.set_default_timeout(PATIENCE_MS)
            context.on("console", check_message)
            context.on("weberror", lambda event: report(f"uncaught: {event.error}"))
            context.on("request", check_request)
            return context.new_page()

        yield open_page
    assert not faults


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def new_player(open_page, site_url):
    return lambda **options: Player(open_page(**options), site_url)


@pytest.fixture
def player(new_player):
    return new_player(viewport={"width": 360, "height": 640})
