"""What Share writes is used as its reader would use it."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tavla import Player, read_match
from tavla.notation.record import dump_record
from tests.bridge.helpers import ask_history
from tests.browser.host import game
from tests.browser.table import store
from tools.cache import ROOT

COMMENT = 'Too deep | "<b>&amp;</b>"\n[/code]'


@pytest.fixture
def review(page, site):
    """A match with a comment on its third move, open there."""
    record = read_match(ROOT / "tests/fixtures/blunders.mat").record
    record = replace(record, id="0m0000000", imported=True, players=(Player("<i>Ada"), Player("Bo | Bé")))
    texts = {"match.0m0000000": dump_record(record)}
    on = {"id": record.id, "record": dump_record(record), "move": 3}
    ask_history("library.comment", texts, now=1, **on, seen="", text=COMMENT)
    store(page, texts)
    page.goto(f"{site}#/review/{record.id}?step=2")
    button(page, "Share").click()
    return page


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def test_a_match_is_pasted_into_another_site_with_its_comments_only_if_asked(review, host, axe):
    button(review, "Put it on your site").click()
    code = review.get_by_label("Paste this into your page")
    expect(code).to_have_value(re.compile('match="1'))
    assert "comment=" not in code.input_value()
    review.get_by_role("switch", name="Include the comments (1)").check()
    review.get_by_role("switch", name="Start at this move").check()
    expect(review.locator(".share-notes")).to_have_text(COMMENT)
    axe(review)
    host.open(review, code.input_value().replace("<tavla-game", '<tavla-game id="it"'))
    frame = game(review, "it")
    expect(frame.get_by_role("heading")).to_have_text("<i>Ada – Bo | Bé")
    button(frame, "Watch").click()
    expect(frame.get_by_role("slider")).to_have_value("2")
    button(frame, "Next comment").click()
    expect(frame.locator(".embed-comment")).to_have_text(COMMENT)


def test_a_report_is_all_that_is_printed_and_it_leaves_with_its_sheet(review):
    button(review, "Print").click()
    expect(button(review, "Print")).to_be_enabled()
    review.emulate_media(media="print")
    paper = review.locator(".paper")
    expect(paper.locator("h1")).to_have_text("<i>Ada – Bo | Bé")
    expect(paper.locator("article svg").first).to_be_visible()
    expect(review.get_by_role("dialog")).to_be_hidden()
    assert "Too deep" not in paper.inner_text()
    review.emulate_media(media="screen")
    button(review.get_by_role("dialog"), "Back").click()
    expect(paper).to_have_count(0)
