"""A thousand matches to 5 in Chromium's localStorage, and what they cost beside a hundred."""

import argparse
import json
import threading
from random import Random
from statistics import median
from time import perf_counter

from playwright.sync_api import Browser, Page, sync_playwright

from tavla.cli._hosting import SiteServer
from tavla.notation.record import Player, Record, Seat, dump_record
from tavla.rules import BAR, Format, Match, Position, Side, Situation
from tools.bench._games import at_level, play_out
from tools.programs import launch_chromium
from tools.site.build import build_site

FEW, MANY = 100, 1000
DISTINCT = 25  # matches really played; the rest are copies under other ids
SAMPLES = 15
MOST_SLOWDOWN = 2
QUOTA = 5 * 2**20
_SCREENS = (
    ("the first dice audit", "dice", ".dice-rolls"),
    ("the next dice audit", "dice", ".dice-rolls"),
    ("opening Statistics", "stats", ".stats-figure strong"),
)

FILL = "(items) => Object.entries(items).forEach(([key, text]) => localStorage.setItem(key, text))"

# From the tap on History until its rows are laid out.
OPEN_HISTORY = """() => new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
        if (!document.querySelector(".match-row")?.offsetHeight) return;
        observer.disconnect();
        resolve(performance.now() - start);
    }).observe(document.body, { childList: true, subtree: true });
    document.querySelector('a[href="#/history"]').click();
})"""

# From each tap until the match has been written, and all who listen for that have run.
_TIME_SAVES = """() => {
    let tapped;
    window.saves = [];
    addEventListener("click", () => (tapped = performance.now()), true);
    const setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = function (key, text) {
        setItem.call(this, key, text);
        if (key.startsWith("tavla.match.")) queueMicrotask(() => saves.push(performance.now() - tapped));
    };
}"""


def _history(count: int, matches: list[Match]) -> dict[str, str]:
    players = (Player("Ayşe"), Player("", Seat.COMPUTER, "intermediate"))
    records = (
        Record(matches[n % len(matches)], f"{n:014}", players, 1_790_000_000 + n, 1_790_000_900 + n)
        for n in range(count)
    )
    return {f"tavla.match.{record.id}": dump_record(record) for record in records}


def _open_history(page: Page, address: str) -> float:
    page.goto(address)
    times = []
    for _ in range(SAMPLES):
        page.wait_for_selector('a[href="#/history"]')
        times.append(page.evaluate(OPEN_HISTORY))
        page.go_back()
    return float(median(times))


def _save_a_move(page: Page, address: str) -> float:
    # Both sides are closed out, so they can roll and pass for as long as is wanted.
    closed_out = dict.fromkeys(range(1, 7), 2) | {BAR: 1}
    stuck = Record(Match.starting_at(Situation(Position.of(closed_out, closed_out))), "stuck")
    page.evaluate(FILL, {"tavla.match.stuck": dump_record(stuck)})
    page.goto(f"{address}#/game/stuck")
    page.evaluate(_TIME_SAVES)
    for count, action in enumerate(["roll", "end-turn"] * SAMPLES, 1):
        page.wait_for_selector(".table[data-ready]")
        page.locator(f'[data-action="{action}"]:not([aria-disabled="true"])').first.click()
        page.wait_for_function("(count) => saves.length >= count", arg=count)
    return float(median(page.evaluate("saves")))


def _open_screens(page: Page, address: str) -> dict[str, float]:
    """With Python started, the seconds until each screen shows its figures."""
    seconds = {}
    for name, screen, figures in _SCREENS:
        page.goto(f"{address}#/settings")
        start = perf_counter()
        page.goto(f"{address}#/{screen}")
        page.wait_for_selector(figures)
        page.wait_for_selector("[role=progressbar]", state="detached")
        seconds[name] = perf_counter() - start
    page.wait_for_function("localStorage['tavla.cache.statistics']")
    start = perf_counter()
    page.reload()
    page.wait_for_selector(figures)
    return seconds | {"reloading Statistics": perf_counter() - start}


def _measure(browser: Browser, address: str, history: dict[str, str]) -> dict[str, float]:
    page = browser.new_context(service_workers="block").new_page()
    page.set_default_timeout(90_000)
    page.goto(address)
    settings = {"version": 1, "speed": "instant", "sound": False, "autoRoll": False, "autoPass": False}
    page.evaluate(FILL, history | {"tavla.settings": json.dumps(settings)})  # throws if they do not fit
    saving = _save_a_move(page, address)  # first, so that Python is not starting while History is timed
    opening = _open_history(page, f"{address}#/")
    screens = {name: 1000 * seconds for name, seconds in _open_screens(page, address).items()}
    page.context.close()
    return {"opening History": opening, "saving a move": saving} | screens


def main(argv: list[str]) -> int:
    argparse.ArgumentParser(description=__doc__).parse_args(argv)
    rng, seats = Random(0), dict.fromkeys(Side, at_level("intermediate"))
    matches = [play_out(Match(Format.match(5)), seats, lambda _: rng) for _ in range(DISTINCT)]
    histories = [_history(count, matches) for count in (FEW, MANY)]
    with SiteServer(build_site(), "127.0.0.1", 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser, address = launch_chromium(playwright), f"http://127.0.0.1:{server.server_port}/"
        few, many = (_measure(browser, address, history) for history in histories)
    size = sum(len(key) + len(text) for key, text in histories[-1].items())
    print(f"{MANY} matches to 5: {size:,} characters, {size / QUOTA:.0%} of localStorage")
    for name, short in few.items():
        long = many[name]
        print(f"{name}: {short:.1f} ms with {FEW}, {long:.1f} ms with {MANY}, ratio {long / short:.2f}")
    return any(many[name] > MOST_SLOWDOWN * few[name] for name in ("opening History", "saving a move"))
