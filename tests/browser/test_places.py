"""The four places, the first screen, and the addresses that people have kept."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tavla.rules import Format, Match, Opening, Resign, Side
from tests.browser.table import PHONE, Table, against, store, store_match, use_settings

FIXTURES = Path(__file__).parents[1] / "fixtures"
TARGETS = ":is(a[href], button, input, select, summary):visible"
LOST = Match(Format.single()).then(Opening(3, 1), Resign(Side.CORAL))

# Each address of a release, and what shows that it has opened.
RELEASED = {
    "": ".home-play",
    "analysis?position=XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10": ".findings",
    "daily": ".puzzle-ask",
    "dice": "h1:text('Are the dice fair?')",
    "embed": ".embed-page",
    "game/lost": ".table",
    "history": ".match-row",
    "history/backup": "dialog :text('Restore from a backup')",
    "home": ".home-play",
    "learn": ".course",
    "learn/plakoto-start?step=2": ".lesson",
    "new": ".new-levels",
    "online": ":text('Play through free test services?')",
    "new?opponent=computer": ".new-levels",
    "practice": "h1:text('Practice')",
    "new?opponent=person": ".new-players",
    "online/ABEHKM": ":text('Play through free test services?')",
    "record": "h1:text('Record a match')",
    "replay/lost": ".board",
    "review/lost": "h1:text('Review')",
    "rules": ".rules-contents",
    "rules/fevga": ".rules-contents",
    "settings": ".settings",
    "shared?match=x": "h1:text('A shared match')",
    "stats": ".stats-figure",
}


def test_every_released_address_opens(page, site):
    use_settings(page)
    store_match(page, "lost", LOST, against())
    page.goto(f"{site}#/nowhere")
    for path, sign in RELEASED.items():
        page.locator("main").evaluate("(main) => { main.dataset.old = '' }")
        page.goto(f"{site}#/{path}")
        expect(
            page.locator(f"main:not([data-old]):is({sign}), main:not([data-old]) {sign}").first
        ).to_be_visible()


def test_a_newcomer_has_nine_targets_and_every_place_opens_without_python(new_page, site):
    page = new_page(**PHONE)
    page.route("**/worker-*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(site)
    expect(page.locator(".button-primary")).to_have_count(1)
    assert page.locator(TARGETS).count() <= 9

    bar, here = page.get_by_role("navigation"), page.locator("nav [aria-current=page]")
    ways = {"Friends": "Two players", "Learn": "Analysis", "My games": "Record"}
    for place, way in ways.items():
        bar.get_by_role("link", name=place).click()
        page.get_by_role("link", name=way).click()
        expect(bar).to_have_count(0)
        page.get_by_role("button", name="Back", exact=True).click()
        expect(here).to_have_text(place)
    here.click()
    for place in "Learn", "Friends", "Play":
        page.go_back()
        expect(here).to_have_text(place)


def test_play_keeps_its_terms_after_a_lost_game_and_in_another_language(page, site):
    page.goto(site)
    play = page.locator(".home-play")
    play.click()
    expect(page.locator('.table[data-ready][data-phase="move"][data-actor="coral"]')).to_be_attached()
    Table(page).menu("Resign")
    page.get_by_role("dialog").locator(".row").last.click()
    page.locator(".board-card").wait_for()
    page.go_back()
    expect(play).to_have_text(re.compile("Play.*Single game"))
    page.get_by_role("link", name="Settings").click()
    page.get_by_role("radio", name="Türkçe").click()
    expect(page.locator("html")).to_have_attribute("lang", "tr")
    page.go_back()
    page.reload()
    expect(play).to_have_text(re.compile("Oyna.*Tek oyun"))


def test_practice_that_is_due_joins_the_first_screen_and_moves_nothing(new_page, site, cpython):
    page = new_page(**PHONE)
    store(page, {"practice": json.loads((FIXTURES / "practice-v1.json").read_text())})
    play, practice = page.locator(".home-play"), page.get_by_role("link", name=re.compile(r"Practice \d"))
    with cpython.holding():
        page.goto(site)
        expect(play).to_be_visible()
        page.evaluate("document.fonts.ready.then(() => null)")
        before = play.bounding_box()
        expect(practice).to_have_count(0)
    expect(practice).to_be_visible()
    assert play.bounding_box() == before
