"""Practise my mistakes."""

import json
import time
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import expect

from tavla.notation.files import read_match
from tavla.notation.record import dump_record
from tavla.rules import Side
from tests.browser.table import MATCH_ID, PHONE, Table, against, store, use_settings

FIXTURES = Path(__file__).parents[1] / "fixtures"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def move(page, source, target):
    table = Table(page)
    for place, state in ((source, "movable"), (target, "lit")):
        expect(table.place(place, Side.CORAL)).to_have_attribute("data-state", state)
        table.tap(table.place(place, Side.CORAL))
    expect(page.locator('.board:not([data-busy]):not(:has([data-state="lit"]))')).to_be_attached()


def test_a_stored_deck_is_practised_and_only_the_first_answer_counts(new_page, site, axe):
    page = new_page(**PHONE)
    use_settings(page)
    store(page, {"practice": (FIXTURES / "practice-v1.json").read_text()})
    page.goto(f"{site}#/practice")
    words, progress = page.locator(".puzzle-words"), page.locator(".practice-progress")
    expect(words).to_have_text("Coral to play 3–1.")
    expect(progress).to_have_text("2 to go")
    move(page, 6, 3)
    expect(button(page, "Check")).to_be_disabled()
    button(page, "Undo").click()
    expect(button(page, "Undo")).to_be_disabled()
    move(page, 8, 5)
    move(page, 6, 5)
    axe(page)
    button(page, "Check").click()
    expect(words).to_contain_text("Right!")
    expect(progress).to_have_text("Learned! Again in 10 days")

    button(page, "Next").click()
    button(page, "Drop").click()
    expect(words).to_contain_text("A take wins")
    expect(progress).to_have_text("Comes back soon")
    button(page, "My note").click()
    page.get_by_role("textbox").fill("Count <b>first</b>")
    button(page, "Done").click()
    expect(page.locator(".practice-note")).to_have_text("Count <b>first</b>")
    axe(page)
    button(page, "Try again").click()
    button(page, "Take").click()
    expect(words).to_contain_text("Right!")
    button(page, "Next").click()
    expect(page.get_by_role("progressbar", name="2 of 3 learned")).to_be_visible()
    cards = json.loads(page.evaluate("localStorage['tavla.practice']"))["cards"]
    assert [card["streak"] for card in cards.values()] == [3, 0, 3]
    assert list(cards.values())[1]["due"] > time.time()

    button(page, "Kinds and export").click()
    button(page, "Share or export the deck").click()
    button(page, "Anki deck").click()
    page.get_by_role("switch", name="Include my notes").check()
    with page.expect_download() as saved:
        button(page, "Save").click()
    notes = Path(saved.value.path()).read_text().splitlines()[6:]
    assert [note.rpartition("\t")[2] for note in notes] == [
        f'"backgammon {kind}"' for kind in ("opening", "taking", "opening")
    ]
    assert "<p><b>Take</b></p><p>Why not Drop" in notes[1]
    assert "Count &lt;b&gt;first" in notes[1]
    assert "<b>13/7 8/7</b>" in notes[2]
    axe(page)


def test_the_worst_kind_is_practised_from_my_imported_errors_and_then_from_new_positions(page, site, axe):
    record = replace(read_match((FIXTURES / "blunders.mat").read_bytes()).record, id=MATCH_ID)
    losses = {"coral": {"backgammon": {"opening": [30, 900], "race": [40, 100], "blitz": [2, 500]}}}
    earlier = {
        f"0old{number}": {"coral": 10, "green": 9, "method": 3, "losses": losses} for number in range(3)
    }
    played = {"version": 1, "started": 0, "won": True, "side": "coral"}
    store(
        page,
        {
            f"match.{MATCH_ID}": dump_record(record),
            "me": {"version": 1, "names": ["AYŞE"]},
            "performance": {"version": 1, "matches": earlier},
            **{f"deleted.{name}": played for name in earlier},
        },
    )
    page.goto(f"{site}#/stats")
    rows = page.locator(".stats-kinds tbody tr")
    expect(rows).to_have_text(["Opening906.3–", "Race1200.7–", "Blitz6––"])
    expect(page.locator(".stats-kinds tfoot")).to_have_text("Those with a dash, together3.5")
    button(page, "Review 1 match").click()
    expect(rows.filter(has_text="Wrong doubles")).to_have_count(1)
    axe(page)
    page.get_by_role("link", name="Practise: Opening").click()
    progress = page.locator(".practice-progress")
    expect(progress).to_have_text("1 to go")
    # Were it only an error, it would have no card, and be found in the review.
    forget = "(key) => localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), blunders: {} })"
    page.evaluate(forget, f"tavla.reviewed.{MATCH_ID}")
    page.reload()
    expect(progress).to_have_text("Your own error")
    move(page, 8, 5)
    move(page, 6, 5)
    button(page, "Check").click()
    expect(progress).to_have_text("Comes back tomorrow")
    button(page, "Next").click()
    expect(progress).to_have_text("New position")
    expect(page.locator(".puzzle-ask")).to_contain_text("Coral to play")


def test_blunders_are_gathered_from_unreviewed_matches_and_a_damaged_deck_is_set_aside(page, site, axe):
    match = read_match((FIXTURES / "blunders.mat").read_bytes()).record
    record = replace(match, id=MATCH_ID, players=against(), imported=False)
    store(page, {f"match.{MATCH_ID}": dump_record(record), "practice": {"version": 1, "cards": {"x": 1}}})
    page.goto(f"{site}#/practice")
    expect(page.get_by_text("your blunders come back here")).to_be_visible()
    assert any(key.startswith("tavla.aside.practice") for key in page.evaluate("Object.keys(localStorage)"))
    axe(page)
    button(page, "Look for blunders in 1 match").click()
    expect(page.locator(".practice-progress")).to_have_text("2 to go")
    button(page, "Remove this puzzle").click()
    button(page, "Remove").click()
    expect(page.locator(".practice-progress")).to_have_text("1 to go")


def test_words_under_the_board_shrink_it_but_only_the_window_turns_it(new_page, site):
    page = new_page(viewport={"width": 390, "height": 664})
    store(page, {"practice": (FIXTURES / "practice-v1.json").read_text()})
    page.goto(f"{site}#/practice")
    point = Table(page).place(6, Side.CORAL)
    before = point.bounding_box()
    # As tall as a verdict, which would take the point's button away.
    page.locator(".puzzle-words").evaluate("(words) => words.style.height = '190px'")
    handle = point.element_handle()
    page.wait_for_function("([point, was]) => point.offsetWidth < was - 1", arg=[handle, before["width"]])
    after = point.bounding_box()
    assert after["width"] > after["height"]
    page.set_viewport_size({"width": 390, "height": 600})
    page.wait_for_function("(point) => point.offsetWidth < point.offsetHeight", arg=handle)
