"""The built site in a real Chromium: under a sub-path, with the documented policy, and watched for faults."""

import fcntl
import re
from contextlib import ExitStack, closing, contextmanager
from unittest.mock import patch
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tavla.cli._hosting import SiteServer
from tests.browser.cpython import CPython
from tests.browser.host import hosting
from tests.browser.layout import Fitting
from tests.browser.profiles import BLANK, BLANK_PAGE, UsedProfiles, new_profile
from tests.browser.waiting import PATIENCE_MS
from tools.programs import launch_chromium, serving
from tools.site.build import BUILD, build_site
from tools.site.toolchain import WEB

expect.set_options(timeout=PATIENCE_MS)

THRIFTY = (
    # A test is over before optimising its code would pay. test_same_answers.py has that on.
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --no-turbofan --no-maglev",
    # As on a phone. Fitting each size of a font to the pixels is slow.
    "--font-render-hinting=none",
    # Fewer processes to pass each picture and each file between.
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
)


class Problems:
    """What no test should see: console errors, uncaught exceptions, and requests to other origins."""

    def __init__(self, site):
        self.origins = {urlsplit(site).netloc}
        self.seen = []
        self.patterns = []

    def allow(self, pattern):
        """Let through the console errors that match a regular expression: this test provokes them."""
        self.patterns.append(pattern)

    def allow_origin(self, url):
        """Let the page talk to another server that this test started."""
        self.origins.add(urlsplit(url).netloc)

    def watch(self, context):
        context.on("console", self._on_console)
        context.on("weberror", lambda event: self.seen.append(f"uncaught: {event.error}"))
        context.on("request", self._on_request)
        context.on("page", lambda page: page.on("websocket", self._on_request))

    def _on_console(self, message):
        if message.type == "error":
            self.seen.append(f"console: {message.text} ({message.location['url']})")

    def _on_request(self, request):
        host = urlsplit(request.url).netloc  # empty for data: and blob:
        if host and host not in self.origins:
            self.seen.append(f"request to another origin: {request.url}")

    def unexpected(self):
        return [text for text in self.seen if not any(re.search(pattern, text) for pattern in self.patterns)]


@pytest.fixture(scope="session")
def dist():
    """The folder of the built site, brought up to date by whichever worker gets here first."""
    BUILD.mkdir(exist_ok=True)
    with (BUILD / "site.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        return build_site()


@pytest.fixture(scope="session")
def cpython():
    with closing(CPython()) as cpython:
        yield cpython


@contextmanager
def serving_site(dist):
    server = SiteServer(dist, "127.0.0.1", 0, "/games/tavla/")
    with serving(server):
        yield server


@pytest.fixture(scope="session")
def shared_server(dist, cpython):
    with serving_site(dist) as server:
        cpython.stand_in(server)
        server.generated[BLANK] = BLANK_PAGE
        yield server


@pytest.fixture
def site_server(request, dist, shared_server):
    """What serves the site. CPython answers the page, unless the test is marked `pyodide`."""
    if request.node.get_closest_marker("pyodide"):
        with serving_site(dist) as server:
            yield server
    else:
        with patch.dict(shared_server.generated):
            yield shared_server


@pytest.fixture
def site(site_server):
    """The site's address, ending in a slash."""
    return site_server.addresses()[0]


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with launch_chromium(playwright, *THRIFTY, bare=True) as chromium:
        yield chromium


@pytest.fixture(scope="session")
def used_profiles(browser, shared_server):
    return UsedProfiles(browser, shared_server.addresses()[0])


@pytest.fixture
def problems(site, cpython):
    problems = Problems(site)
    problems.allow_origin(cpython.url)
    yield problems
    assert problems.unexpected() == []


@pytest.fixture
def new_page(request, browser, site, shared_server, problems):
    """`new_page(**options)` is a blank page with storage of its own; the options are Playwright's."""
    # Only the shared site's own storage is cleared in a used profile.
    keeps_to_the_site = site == shared_server.addresses()[0] and "host" not in request.fixturenames

    def watch(context):
        context.set_default_timeout(PATIENCE_MS)
        problems.watch(context)

    def open_page(**options):
        if keeps_to_the_site and options.keys() <= UsedProfiles.OPTIONS:
            return pages.enter_context(request.getfixturevalue("used_profiles").lend(watch, **options))
        return pages.enter_context(new_profile(browser, watch, **options))

    with ExitStack() as pages:
        yield open_page


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` fails if axe-core finds anything serious on the page as it stands."""
    source = (WEB / "node_modules/axe-core/axe.min.js").read_text()

    def check(page, only=None):
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"(() => {{ {source} }})(), null")
        # Half-faded text would fail the contrast rule.
        page.wait_for_function(
            "() => document.getAnimations().every((animation) => animation.playState !== 'running'"
            " || animation.effect.getComputedTiming().endTime === Infinity)"
        )
        found = page.evaluate(
            "(only) => axe.run({ preload: false, iframes: false, resultTypes: ['violations'], ...only })",
            only and {"runOnly": [only]},
        )
        serious = [
            f"{violation['id']}: {node['html']} {node['failureSummary']}"
            for violation in found["violations"]
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
        assert serious == []

    return check


@pytest.fixture
def fits():
    """`fits(name, locator)` fails the test if that is cut off at any size, in any language."""
    fitting = Fitting()
    yield fitting
    assert not fitting.misfits, fitting.report()


@pytest.fixture
def host(tmp_path, site, dist, problems):
    with hosting(tmp_path, site, dist, problems) as host:
        yield host
