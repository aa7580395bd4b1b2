"""The rating, the graphs and the dice counts."""

import json
import random
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import expect

from tavla.history.fairness import DiceCount
from tavla.history.rating import Outcome, ratings_after
from tavla.notation.record import Player, Record, Seat, dump_record
from tavla.rules import Forfeit, Format, Match, Opening, Side
from tests.browser.table import PEOPLE, against, match_at, store
from tests.rules.helpers import play, random_match

DAY = 1_790_000_000


def ended(number, players, *, won, **more):
    match = Match(Format.match(5)).then(Forfeit(Side.GREEN if won else Side.CORAL))
    return Record(match, f"{number}", players, DAY + number, DAY + number, **more)


def open_with(page, address, records, **items):
    store(page, {f"match.{record.id}": dump_record(record) for record in records} | items)
    page.goto(address)


def test_the_rating_counts_only_rated_matches_and_survives_their_deletion(page, site, axe):
    online = {"ratings": {"coral": 1500, "green": 1720}}
    records = [
        ended(1, against("casual"), won=True),
        ended(2, against("casual"), won=False),
        ended(3, against("master"), won=True, assisted=True),
        ended(4, PEOPLE, won=True),
        ended(5, (Player(), Player("Bo", Seat.REMOTE)), won=True, online=online),
        Record(match_at({1: 1}, {6: 9}).then(Forfeit(Side.GREEN)), "0", against("casual")),
    ]
    reviewed = {"1": {"coral": 12.0, "green": 20.0}, "2": {"coral": 9.0, "green": 1.0}}
    open_with(page, f"{site}#/stats", records, performance={"version": 1, "matches": reviewed})
    *_, rating = ratings_after([Outcome(5, True, 1400), Outcome(5, False, 1400), Outcome(5, True, 1720)])
    figures = page.locator(".stats-figure strong")
    expect(figures).to_have_text([str(round(rating)), "10.5"])
    expect(page.get_by_role("img", name="Graph of your")).to_have_count(2)
    expect(page.get_by_role("listitem").filter(has_text="Casual")).to_contain_text("won 1 of 2")
    axe(page)

    page.goto(f"{site}#/history")
    page.locator(".match-row").first.get_by_role("button").click()
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("link", name="Statistics").click()
    expect(page.get_by_text("3 rated matches.")).to_be_visible()
    expect(figures.first).to_have_text(str(round(rating)))


def test_the_last_figures_need_no_python_until_anything_changes(page, site):
    open_with(page, f"{site}#/stats", [ended(1, against("casual"), won=True)])
    expect(page.get_by_text("1 rated match.")).to_be_visible()
    page.wait_for_function("localStorage['tavla.cache.statistics']")
    page.route("**/worker-*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.reload()
    expect(page.get_by_text("1 rated match.")).to_be_visible()
    lost = dump_record(ended(1, against("casual"), won=False))
    page.evaluate("(text) => localStorage['tavla.match.1'] = text", lost)
    page.reload()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator(".stats-figure")).to_have_count(0)


def test_a_version_1_backup_gives_its_rating_and_pr(page, site):
    store(page, json.loads((Path(__file__).parents[1] / "fixtures/backup-v1.json").read_text())["entries"])
    page.goto(f"{site}#/stats")
    *_, rating = ratings_after([Outcome(7, False, 1900), Outcome(1, True, 1400)])
    expect(page.locator(".stats-figure strong")).to_have_text([str(round(rating)), "14.2"])
    expect(page.get_by_role("listitem").filter(has_text="Expert")).to_contain_text("won 0 of 1")


def test_the_dice_of_each_side_are_counted_over_every_match(page, site, axe):
    match = random_match(random.Random(3), Format.match(3))
    records = [Record(match, f"{n:02}", against()) for n in range(21)]
    open_with(page, f"{site}#/dice", [*records, replace(records[0], id="x", players=PEOPLE)])
    counts = {side: DiceCount() for side in Side}
    for side, count in counts.items():
        count.add(match, side)
    rolls = sum(count.doubles.tries for count in counts.values())
    expect(page.get_by_text(f"{21 * rolls:,} rolls in 21 matches.")).to_be_visible()
    # The same dice 21 times over are anything but random, and the page must say so.
    expect(page.get_by_text("Something here is rare")).to_be_visible()
    expect(page.get_by_role("row")).to_have_count(22)

    page.get_by_role("radio", name="Two players").check()
    doubles = page.locator(".card").filter(has_text="One roll in six").locator("strong")
    expect(doubles).to_have_text([str(count.doubles.seen) for count in counts.values()])
    axe(page)


def test_reviewing_from_here_gives_a_pr(page, site):
    blunder = play(Match(Format.single()).then(Opening(3, 1)), (6, 2)).then(Forfeit(Side.CORAL))
    open_with(page, f"{site}#/stats", [Record(blunder, "1", against(), DAY, DAY)])
    page.get_by_role("button", name="Review 1 match").click()
    expect(page.get_by_role("img", name="Graph of your PR in 1 match")).to_be_visible()
    assert float(page.locator(".stats-figure strong").last.inner_text()) > 50
    expect(page.get_by_role("button", name="Review")).to_have_count(0)
