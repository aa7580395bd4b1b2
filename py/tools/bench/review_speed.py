"""The wait for a 7-point match's review in Chromium, imported and just played, beside gnubg's on one core."""

import argparse
import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from playwright.sync_api import Page, sync_playwright

from tavla.cli._hosting import SiteServer
from tavla.notation.files import write_match
from tavla.notation.record import Player, Record, dump_record
from tavla.rules import Phase, Side
from tools.bench._gnubg import Gnubg
from tools.bench._reviews import mixed_match
from tools.programs import launch_chromium, serving
from tools.site.build import build_site

CASUAL_AND_INTERMEDIATE = 1
TARGET = 0.15
TARGET_WHEN_PLAYED = 0.02
BEHIND = 11
"""The most actions by which the review of a match in play falls behind it."""

_SETTINGS = {"version": 2, "review": "expert", "speed": "instant", "autoRoll": False, "autoPass": False}
_IS_BEGUN = """() => new Promise((resolve) => {
  const opening = indexedDB.open("tavla-reviews");
  opening.onupgradeneeded = () => opening.transaction.abort();
  opening.onerror = () => resolve(false);
  opening.onsuccess = () => {
    const count = opening.result.transaction("reviews").objectStore("reviews").count();
    count.onsuccess = () => resolve(count.result > 0);
  };
})"""
# Playwright's own wait looks too seldom for a time this short.
_APPEARS = """async (selector) => {
  while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
}"""
_STORE = """([key, text]) => {
  localStorage[key] = text;
  dispatchEvent(new StorageEvent("storage", { key }));
}"""


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench review_speed", description=__doc__)
    parser.add_argument("--length", type=int, default=7, help="default: %(default)s")
    record = mixed_match(CASUAL_AND_INTERMEDIATE, parser.parse_args(argv).length)
    ours, played = review(record), review_when_played(record)
    with Gnubg() as gnubg:
        start = time.perf_counter()
        gnubg.analyse(write_match(record, "mat"))
        theirs = time.perf_counter() - start
    print(f"{record.match.state.game} games, {len(record.match.actions)} actions")
    print(f"gnubg 2-ply: {theirs:.1f} s")
    print(
        f"Chromium:    {ours:.1f} s on {os.cpu_count()} cores, ratio {ours / theirs:.2f} ({TARGET} at most)"
    )
    print(f"Just played: {played:.2f} s, ratio {played / theirs:.3f} ({TARGET_WHEN_PLAYED} at most)")
    return ours > TARGET * theirs or played > TARGET_WHEN_PLAYED * theirs


def review(record: Record) -> float:
    """The seconds from a press of Review to the whole summary, the start of the pool's workers included."""
    with _visit() as page:
        _store(page, record)
        page.goto(f"{page.url}#/replay/timed")
        page.reload()
        page.get_by_role("button", name="Review", exact=True).click()
        start = time.perf_counter()
        page.evaluate(_APPEARS, ".summary [aria-busy=false]")
        return time.perf_counter() - start


def review_when_played(record: Record) -> float:
    """The seconds from the last action to the card's report, and on through its Review to the whole summary.

    The dice of a real table cannot be chosen. So the loser's seat is taken for their last turn, to resign.
    """
    match, winner = record.match, record.match.state.winner
    last = max(
        count
        for count, state in enumerate(match.states)
        if state.phase is Phase.ROLL and state.actor is not winner
    )
    # The table must wait for a person there, and not set the computer playing.
    earlier = next(
        count for count in range(last - BEHIND, last + 1) if match.states[count].actor is not winner
    )
    coral, green = (record.player(side) if side is winner else Player() for side in Side)
    played = replace(record, players=(coral, green))
    with _visit() as page:
        _store(page, replace(played, match=match.until(earlier)))
        page.goto(f"{page.url}#/game/timed")
        while not page.evaluate(_IS_BEGUN):
            page.wait_for_timeout(500)
        _store(page, replace(played, match=match.until(last)))
        page.get_by_role("button", name="Play here").click()
        page.wait_for_selector(f'.table[data-ready][data-count="{last}"]')
        page.get_by_role("button", name="Menu").click()
        page.get_by_role("button", name="Resign").click()
        page.get_by_role("button", name="Ends the game at once").focus()
        start = time.perf_counter()
        page.keyboard.press("Enter")
        page.evaluate(_APPEARS, ".outcome-report[aria-busy=false]")
        page.get_by_role("link", name="Review").dispatch_event("click")
        page.evaluate(_APPEARS, ".summary [aria-busy=false]")
        return time.perf_counter() - start


@contextmanager
def _visit() -> Iterator[Page]:
    with serving(SiteServer(build_site(), "127.0.0.1", 0)) as site, sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(locale="en-GB")
        page.set_default_timeout(600_000)
        page.goto(site)
        page.wait_for_selector('[data-offline="ready"]')
        page.evaluate(_STORE, ["tavla.settings", json.dumps(_SETTINGS)])
        yield page


def _store(page: Page, record: Record) -> None:
    """As another tab would."""
    page.evaluate(_STORE, ["tavla.match.timed", dump_record(replace(record, id="timed"))])
