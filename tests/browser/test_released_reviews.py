"""The reviews that the first release kept, with the backup that it made beside them."""

import json
from copy import deepcopy
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tavla.engine import net_version
from tests.browser.table import store
from tests.browser.test_review import CACHED_KEYS, NOTE_REQUESTS, WHOLE, stored

FIXTURES = Path(__file__).parents[1] / "fixtures"
ENTRIES = json.loads((FIXTURES / "backup-v1-reviewed.json").read_text())["entries"]
REVIEWS = json.loads((FIXTURES / "reviews-v1.json").read_text())
CACHE = """(reviews) => new Promise((resolve) => {
  const opening = indexedDB.open("tavla-reviews", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("reviews");
    for (const { key, value } of reviews) store.put(value, key);
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""


def arrive(page, site, reviews=REVIEWS):
    """Open the site with the release's storage and its cache."""
    store(page, ENTRIES)
    page.add_init_script(NOTE_REQUESTS)
    page.goto(f"{site}#/settings")
    page.evaluate(CACHE, reviews)


def made_by(net):
    return [{**each, "key": [f"{net}.1", each["key"][1]]} for each in REVIEWS]


@pytest.mark.parametrize("reviews", [REVIEWS, made_by("older")])
def test_a_stored_review_opens_without_being_made_again(page, site, reviews):
    arrive(page, site, reviews)
    page.goto(f"{site}#/review/0mubq2aaa0race")
    expect(page.locator(WHOLE)).to_be_visible()
    expect(page.locator(".mistakes .option-loss")).to_have_text(["−0.564", "−0.290", "−0.144"])
    assert "review.advance" not in page.evaluate("asked")
    page.clock.set_fixed_time("2027-01-01")
    page.goto(f"{site}#/practice")
    expect(page.locator(".practice-progress")).to_have_text("4 to go")
    page.goto(f"{site}#/history")
    expect(page.locator(".match-row")).to_have_count(3)
    page.goto(f"{site}#/stats")
    expect(page.get_by_text("2 rated matches.")).to_be_visible()
    expect(page.get_by_role("img", name="Graph of your PR in 2 matches")).to_be_visible()


def test_a_pr_that_was_counted_the_old_way_stands_until_it_is_counted_again(page, site):
    arrive(page, site)
    page.goto(f"{site}#/stats")
    figure = page.locator(".stats-figure strong").last
    expect(figure).to_have_text(f"{(98.19 + 83.09) / 2:.1f}")
    page.get_by_role("button", name="Review 2 matches").click()
    expect(figure).to_have_text(f"{(98.19 * 1.5 + 83.09 * 6 / 5) / 2:.1f}")
    expect(page.get_by_role("button", name="Review")).to_have_count(0)
    assert "review.advance" not in page.evaluate("asked")


def test_an_older_nets_review_is_made_again_when_the_player_asks(page, site):
    arrive(page, site, made_by("older"))
    page.goto(f"{site}#/review/0mubq2aaa0race")
    expect(page.locator(WHOLE)).to_be_visible()
    cards = stored(page, "practice")["cards"]
    page.get_by_role("button", name="Review again").click()
    expect(page.get_by_text("An older engine")).to_have_count(0)
    expect(page.locator(WHOLE)).to_be_visible()
    expect(page.locator(".review-progress")).to_have_count(0)
    assert "review.advance" in page.evaluate("asked")
    assert [net for net, name in page.evaluate(CACHED_KEYS) if "race" in name] == [f"{net_version()}.2"]
    assert stored(page, "practice")["cards"] == cards
    page.reload()
    expect(page.locator(WHOLE)).to_be_visible()
    expect(page.locator(".review-progress")).to_have_count(0)


def test_half_a_review_by_an_older_net_is_not_gone_on_with(page, site):
    halves = deepcopy(made_by("older"))
    for each in halves:
        del each["value"]["review"]["moments"][2:]
    arrive(page, site, halves)
    page.goto(f"{site}#/replay/0mubq2aaa0race")
    expect(page.locator(".review-offer")).to_be_visible()
    expect(page.locator(".review-progress")).to_have_count(0)
