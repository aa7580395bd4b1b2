"""Browser profiles for tests. A new one costs as much as a short test, so the usual kinds are used again.

A used one keeps its process, its fonts and the site's files. It loses all that a test stored or changed.
"""

from collections import defaultdict
from contextlib import ExitStack, contextmanager
from unittest.mock import patch

VIEWPORT = {"width": 1024, "height": 768}
USUAL = {"viewport": VIEWPORT, "locale": "en-GB", "service_workers": "block"}
BLANK = "blank.html"
BLANK_PAGE = b'<!doctype html><link rel="icon" href="data:,">'

FORGET = """async () => {
    localStorage.clear();
    for (const { name } of await indexedDB.databases()) {
        await new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess }));
    }
}"""
GLOBALS = "Object.getOwnPropertyNames(window).length"


def _unseen(page):
    """Leave the page a window of one pixel. It is laid out and painted as ever, but little is copied."""
    if not hasattr(page, "devtools"):
        page.devtools = page.context.new_cdp_session(page)
        page.devtools.send("Emulation.setVisibleSize", {"width": 1, "height": 1})
    return page.devtools


def resize(page, width, height):
    """As `set_viewport_size`, but the window does not grow with the page."""
    metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
    _unseen(page).send("Emulation.setDeviceMetricsOverride", metrics | {"dontSetVisibleSize": True})


@contextmanager
def new_profile(browser, watch, **options):
    """A page in a profile that is made for it. The options are Playwright's."""
    with browser.new_context(**USUAL | options) as context:
        watch(context)
        yield context.new_page()


class UsedProfiles:
    """Each idles as a blank page of *site*, which opens a test's page in its own process."""

    OPTIONS = frozenset({"viewport", "reduced_motion", "has_touch"})

    def __init__(self, browser, site):
        self.browser, self.site = browser, site
        self.idle = defaultdict(list)

    @contextmanager
    def lend(self, watch, *, viewport=VIEWPORT, reduced_motion=None, has_touch=False):
        idle = self.idle[has_touch]
        blank = idle.pop() if idle else self._blank_page(has_touch)
        context = blank.context
        blank.evaluate(FORGET)
        untouched = blank.evaluate(GLOBALS)
        with _undoing_changes(context):
            watch(context)
            with context.expect_page() as opened:
                blank.evaluate("open().opener = null")
            page = opened.value
            page.goto("about:blank")  # for Back to lead to
            page.set_viewport_size(viewport)
            _unseen(page)
            if reduced_motion:
                page.emulate_media(reduced_motion=reduced_motion)
            yield page
            for each in context.pages[1:]:
                each.close()
        # A false clock goes into every page of a profile, and cannot be taken away.
        if not blank.is_closed() and blank.evaluate(GLOBALS) == untouched:
            idle.append(blank)
        else:
            context.close()

    def _blank_page(self, has_touch):
        page = self.browser.new_context(**USUAL, has_touch=has_touch).new_page()
        page.goto(self.site + BLANK)
        return page


@contextmanager
def _undoing_changes(context):
    add_init_script, on = context.add_init_script, context.on
    with ExitStack() as undo:

        def add_for_now(script):
            undo.enter_context(add_init_script(script))

        def on_for_now(event, listener):
            on(event, listener)
            undo.callback(context.remove_listener, event, listener)

        undo.callback(context.unroute_all)
        undo.enter_context(patch.multiple(context, add_init_script=add_for_now, on=on_for_now))
        yield
