"""A match is reviewed while it is played, and nothing of that is seen until a game is over."""

from random import Random

import pytest
from playwright.sync_api import expect

from tavla.notation.record import Record, dump_record
from tavla.rules import Format, Match, Move, Roll, Side
from tests.browser.table import MATCH_ID, Table, against, match_at, open_match, store, use_settings
from tests.browser.waiting import wait_for
from tests.rules.helpers import play

KEPT = """() => new Promise((resolve) => {
    indexedDB.open("tavla-reviews").onsuccess = ({ target: { result: database } }) => {
        const all = database.transaction("reviews").objectStore("reviews").getAll();
        all.onsuccess = () => resolve(all.result.map(({ review }) => review.moments.length));
    };
})"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def under_way():
    """A rated game, with coral to roll after seven turns each."""
    dice = Random(2)
    match = Match(Format.single()).roll(iter((6, 1)).__next__)
    for _ in range(14):
        match = match if match.state.roll else match.roll(lambda: dice.randint(1, 6))
        plays = match.state.plays()
        match = match.then(Move(match.state.side, plays[0].steps if plays else ()))
    assert match.state.side is Side.CORAL
    return match


@pytest.fixture
def asked(cpython):
    with cpython.noting() as asked:
        yield asked


def test_the_work_is_done_unseen_outlasts_a_reload_and_is_not_done_again(page, site, asked):
    def starts():
        return [
            each["params"]["start"] for each in asked if each["name"] in ("review.ahead", "review.advance")
        ]

    page.add_init_script(f"sessionStorage.seen || ({HIDE})(true); sessionStorage.seen = 1")
    table = open_match(page, site, under_way(), against("casual"))
    table.menu("Move list")
    page.keyboard.press("Escape")
    assert starts() == []
    page.evaluate(HIDE, False)
    wait_for(lambda: 12 in starts())
    wait_for(lambda: page.evaluate(KEPT) == [14])

    page.goto(f"{site}#/replay/{MATCH_ID}")
    page.get_by_role("button", name="Review", exact=True).click()
    page.get_by_role("dialog").get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("button", name="Review", exact=True)).to_be_visible()
    expect(page.locator(".summary, .guide")).to_have_count(0)

    page.reload()
    Table(page).open(site, MATCH_ID).menu("Resign")
    page.get_by_role("button", name="Single game").click()
    expect(page.locator(".outcome-report")).to_contain_text("You gave a lot away.")
    expect(page.get_by_role("button", name="QR code")).to_have_count(0)
    assert table.record().rated
    wait_for(lambda: page.evaluate(f"'tavla.reviewed.{MATCH_ID}' in localStorage"))
    page.get_by_role("link", name="Review").click()
    page.locator(".summary [aria-busy=false]").wait_for()
    assert starts() == [0, 6, 12, 14, 14]


def test_a_corrected_roll_of_real_dice_gets_a_new_report(page, site):
    won = play(match_at({6: 4}, {1: 1}, Roll(6, 6)), *[(6, 0)] * 4)
    use_settings(page)
    store(page, {"match.real": dump_record(Record(won, "real", against(), given=1, real_dice=True))})
    table, report = Table(page).open(site, "real"), page.locator(".outcome-report")
    expect(report).to_contain_text("You had much the better dice.")
    table.menu("Correct the last roll").ready().menu("Resign")
    page.get_by_role("button", name="Single game").click()
    expect(report).to_have_text("Too short to say much about the play.")
