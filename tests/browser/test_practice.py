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
    expect(progress).to_have_text("Learned!")

    button(page, "Next").click()
    button(page, "Drop").click()
    expect(words).to_contain_text("Taking wins")
    expect(progress).to_have_text("Comes back soon")
    axe(page)
    button(page, "Try again").click()
    button(page, "Take").click()
    expect(words).to_contain_text("Right!")
    button(page, "Next").click()
    expect(page.get_by_role("progressbar", name="2 of 3 learned")).to_be_visible()
    cards = json.loads(page.evaluate("localStorage['tavla.practice']"))["cards"]
    assert [card["streak"] for card in cards.values()] == [3, 0, 3]
    assert list(cards.values())[1]["due"] > time.time()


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
