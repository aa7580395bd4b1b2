"""What the page costs: bytes, the time to start, and work on the main thread."""

import gzip
import json
import shutil
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import BinaryIO, NamedTuple

from playwright.sync_api import BrowserContext, sync_playwright

from tavla.cli._hosting import SiteServer
from tavla.engine import choose_action
from tavla.notation.record import Player, Record, Seat, dump_record
from tavla.rules import Format, Match, NextGame, Side
from tools.programs import chromium_options, serving
from tools.site.build import build_site
from tools.site.toolchain import PYODIDE

STARTS = 11
TURNS = 6
SLOWDOWN = 4
MATCH_ID = "000000001bench"

STOCK_FILES = {
    "index.html": '<script type="module" src="main.js"></script>',
    "main.js": 'new Worker("worker.js", { type: "module" }).onmessage = () => document.body.id = "ready";',
    "worker.js": 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(null);',
}

# `until(selector)` gives the page's age when the selector first matches; `drawn` counts canvas calls.
PROBE = """
window.until = (selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector) && (observer.disconnect(), resolve(performance.now()));
  const observer = new MutationObserver(look);
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  look();
});
window.usable = until('#ready, .board [data-state="movable"]');
window.drawn = 0;
for (const name of ["drawImage", "fill", "fillRect", "clearRect"]) {
  const draw = CanvasRenderingContext2D.prototype[name];
  CanvasRenderingContext2D.prototype[name] = function (...args) { drawn++; return draw.apply(this, args); };
}
"""

# Played from inside the page, since Playwright's own probing would be work on the main thread too.
PLAY = """async (turns) => {
  const find = (selector) => document.querySelector(selector);
  while (turns > 0 && !find(".board-card")) {
    await until(".table[data-ready] .board:not([data-busy])");
    const button = find('.controls .button-primary:not([aria-disabled="true"])');
    if (button?.dataset.action === "end-turn") turns--;
    (button ?? find('.board [data-state="lit"]') ?? find('.board [data-state="movable"]'))?.click();
    await new Promise((resolve) => setTimeout(resolve, 150));
  }
  await until(".table[data-ready] .board:not([data-busy])");
}"""

PLAY_AND_TAKE_BACK = f"""async (turns) => {{
  const stored = {{ ...localStorage }};
  await ({PLAY})(turns);
  Object.assign(localStorage, stored);
}}"""


class Measure(NamedTuple):
    name: str
    value: float
    limit: float
    note: str = ""


class _CountingServer(SiteServer):
    """Counts each file as a host that compresses would send it, every time that it is asked for."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, "127.0.0.1", 0)
        self.sent: list[bytes] = []

    def open(self, name: str) -> BinaryIO | None:
        if file := super().open(name):
            self.sent.append(file.read())
        return file

    def gzipped_bytes(self) -> int:
        return sum(len(gzip.compress(content, 6)) for content in self.sent)


def _match_under_way() -> Match:
    """Two games played, so that there is a log to replay, and coral to move in the third."""
    match, dice = Match(Format.match(25)), Random(1)
    while not (match.state.game == 3 and match.state.side is Side.CORAL and match.state.roll):
        action = NextGame() if match.state.result else choose_action(match, "advanced")
        match = match.then(action) if action else match.roll(lambda: dice.randint(1, 6))
    return match


def first_picture(context: BrowserContext, dist: Path) -> Measure:
    """With no worker Python never comes, so whatever is fetched is all that the picture can have needed."""
    server = _CountingServer(dist)
    with serving(server) as site, context.new_page() as page:
        page.add_init_script("window.Worker = class {}")
        page.goto(site, wait_until="networkidle")
        page.wait_for_function("() => drawn > 0")
    return Measure("before the first picture, KB gzipped", server.gzipped_bytes() / 1e3, 100)


def first_throw(browser: BrowserContext, dist: Path) -> Measure:
    """With every later download held back, whatever is fetched is all that the throw can have needed."""
    server = _CountingServer(dist)
    assert browser.browser
    with serving(server) as site, browser.browser.new_context(service_workers="block") as context:
        context.route("**/part-*.bin", lambda route: None)
        page = context.new_page()
        page.goto(site)
        page.click(".home-play")
        page.wait_for_selector('.table[data-phase="move"]')
    return Measure("before the first throw, MB gzipped", server.gzipped_bytes() / 1e6, 5)


def first_visit(context: BrowserContext, server: _CountingServer, site: str) -> Measure:
    """Until the site says that it is ready for offline play. Leaves a match against the master stored."""
    players = (Player(), Player("", Seat.COMPUTER, "master"))
    record = Record(_match_under_way(), MATCH_ID, players)
    with context.new_page() as page:
        page.goto(site)
        page.wait_for_selector('[data-offline="ready"]')
        page.evaluate(f"(text) => localStorage['tavla.match.{MATCH_ID}'] = text", dump_record(record))
    return Measure("the whole first visit, MB gzipped", server.gzipped_bytes() / 1e6, 9)


def return_visit(context: BrowserContext, game: str, stock_site: str) -> Measure:
    def start(url: str) -> float:
        with context.new_page() as page:
            page.goto(url)
            return float(page.evaluate("usable"))

    # The browser keeps compiled code only once there is enough of it: stock Pyodide's start makes that
    # much, and so do a few turns of play.
    for url, turns in ((game, 2), (stock_site, 0)):
        with context.new_page() as page:
            page.goto(url)
            page.evaluate("usable")
            if turns:
                page.evaluate(PLAY_AND_TAKE_BACK, turns)
            page.wait_for_timeout(6000)
    times = [(start(game), start(stock_site)) for _ in range(STARTS)]
    ours, stock = (statistics.median(column) for column in zip(*times, strict=True))
    note = f"{ours:.0f} ms against {stock:.0f} ms, medians of {STARTS}"
    return Measure("return visit to first move, × stock Pyodide", ours / stock, 0.25, note)


def smoothness(context: BrowserContext, game: str) -> list[Measure]:
    assert context.browser
    with context.new_page() as page:
        page.goto(game)
        page.evaluate("usable")
        page.mouse.click(1, 1)  # browsers start audio on a real gesture, and sounds are part of the work
        page.wait_for_timeout(1000)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        context.browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
        page.evaluate(PLAY, TURNS)
        events = json.loads(context.browser.stop_tracing())["traceEvents"]
        page.wait_for_timeout(2000)
        drawn = page.evaluate("drawn")
        page.wait_for_timeout(3000)
        idle = page.evaluate("drawn") - drawn
    main = {(e["pid"], e["tid"]) for e in events if e.get("args", {}).get("name") == "CrRendererMain"}
    tasks = [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in main]
    clock, cpu = (max(task.get(key, 0) for task in tasks) / 1e3 for key in ("dur", "tdur"))
    note = f"{cpu:.0f} ms of the thread's own time; {len(tasks)} tasks in {TURNS} turns each"
    return [
        Measure(f"longest main-thread task at {SLOWDOWN} × slower, ms", clock, 50, note),
        Measure("canvas calls in 3 idle seconds", idle, 0),
    ]


def _stock_site(folder: Path) -> SiteServer:
    shutil.copytree(PYODIDE, folder / "assets")  # under assets/, it is cached as ours is
    for name, text in STOCK_FILES.items():
        (folder / "assets" / name).write_text(text)
    return SiteServer(folder, "127.0.0.1", 0)


def _measures(context: BrowserContext, dist: Path, stock_site: str) -> Iterator[Measure]:
    yield first_picture(context, dist)
    yield first_throw(context, dist)
    server = _CountingServer(dist)
    with serving(server) as site:
        yield first_visit(context, server, site)
        game = f"{site}#/game/{MATCH_ID}"
        yield return_visit(context, game, stock_site)
        yield from smoothness(context, game)


def main(argv: list[str]) -> int:
    dist, missed = build_site(), False
    with (
        tempfile.TemporaryDirectory() as scratch,
        serving(_stock_site(Path(scratch, "stock"))) as stock,
        sync_playwright() as playwright,
        # A profile on disk: without one the browser does not cache files as large as the runtime.
        playwright.chromium.launch_persistent_context(
            Path(scratch, "profile"), viewport={"width": 1180, "height": 820}, **chromium_options(playwright)
        ) as context,
    ):
        context.set_default_timeout(120_000)
        context.add_init_script(PROBE)
        for name, value, limit, note in _measures(context, dist, f"{stock}assets/"):
            verdict = "ok" if value <= limit else "MISSED"
            print(f"{name:46}{value:7.2f}  limit {limit:<4g} {verdict:7}{note}", flush=True)
            missed |= value > limit
    return missed
