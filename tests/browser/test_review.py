"""The replay, the review and the tutor."""

import json
import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tavla.engine import net_version
from tavla.notation.files import read_match
from tavla.notation.ids import parse_id
from tavla.notation.record import Record, dump_record
from tavla.rules import (
    Award,
    Double,
    Drop,
    Forfeit,
    Format,
    Match,
    NextGame,
    Opening,
    Roll,
    SetUp,
    Side,
    Take,
    Throw,
)
from tavla.rules.clock import Clock, TimeControl
from tests.browser.table import (
    MATCH_ID,
    PHONE,
    Table,
    against,
    match_at,
    open_match,
    store,
    store_match,
    use_settings,
)
from tests.rules.helpers import play, random_match, win_one_point

BLUNDERS = read_match((Path(__file__).parents[1] / "fixtures/blunders.mat").read_bytes()).record
WHOLE = '.summary [aria-busy="false"]'
CACHED_KEYS = """() => new Promise((resolve) => {
  indexedDB.open("tavla-reviews").onsuccess = ({ target: { result: database } }) => {
    database.transaction("reviews").objectStore("reviews").getAllKeys().onsuccess = (event) =>
      resolve(event.target.result);
  };
})"""
NOTE_REQUESTS = """
  const post = Worker.prototype.postMessage;
  window.asked = [];
  Worker.prototype.postMessage = function (message) {
    if (message.text) asked.push(JSON.parse(message.text).name);
    post.call(this, message);
  };"""


def visit(page, address, record=None, **settings):
    record = record or replace(BLUNDERS, players=against(), imported=False)
    use_settings(page, **settings)
    store(page, {f"match.{MATCH_ID}": dump_record(replace(record, id=MATCH_ID))})
    page.goto(f"{address}/{MATCH_ID}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def stored(page, key):
    return json.loads(page.evaluate("(key) => localStorage[key]", f"tavla.{key}"))


def test_a_long_session_is_replayed_a_game_at_a_time(page, site):
    game = "Game {}\nAda : {}    Bo : 0\n  1) 31: 8/5 6/5     Doubles => 2\n  2) Takes\n      Wins 2 points\n"
    session = read_match("0 point match\n" + "".join(game.format(n + 1, 2 * n) for n in range(60))).record
    page.add_init_script(NOTE_REQUESTS)
    visit(page, f"{site}#/replay", session)
    caption = page.locator(".viewer-caption")
    expect(caption).to_contain_text("Game 1")
    assert page.evaluate("asked").count("replay.frames") < 20
    for key, said in ("End", "Game 60"), ("PageUp", "Game 60"), ("ArrowLeft", "Game 59"), ("Home", "Game 1 "):
        page.keyboard.press(key)
        expect(caption).to_contain_text(re.compile(said))
        if key == "PageUp":
            expect(caption).not_to_contain_text("Ada")
    page.keyboard.press("End")
    last = page.get_by_role("slider").get_attribute("max")
    expect(page).to_have_url(re.compile(f"step={last}"))
    page.reload()
    expect(caption).to_contain_text("Game 60")


@pytest.mark.pyodide
def test_replay_by_buttons_keys_and_slider_then_review_in_the_background(page, site, axe):
    visit(page, f"{site}#/replay", speed="fast")
    caption, slider = page.locator(".viewer-caption"), page.get_by_role("slider")
    button(page, "Next move").click()
    expect(caption).to_have_text("Game 1 You 3–1: 6/2.")
    page.keyboard.press("ArrowRight")
    expect(caption).to_have_text("Game 1 Hare 4–2: 8/4 6/4.")
    page.keyboard.press("ArrowLeft")
    expect(slider).to_have_value("1")
    slider.fill("4")
    expect(caption).to_have_text("Game 1 The Hare drops. You win the game (1–0).")
    expect(page.locator(".standing-terms")).to_contain_text("0 – 0")
    page.keyboard.press("PageDown")
    expect(caption).to_have_text("Game 2")
    button(page, "Play through").click()
    expect(caption).to_contain_text("The Hare wins the match")
    page.locator(".moves summary").first.click()
    page.locator(".moves li button").first.click()
    expect(slider).to_have_value("1")
    axe(page)

    button(page, "Review").evaluate("(button) => { button.click(); location.hash = '#/settings'; }")
    button(page, "Open").click()
    expect(page.locator(WHOLE)).to_be_visible()


def test_review_finds_the_mistakes_passes_them_on_and_is_cached(new_page, site, axe):
    page = new_page(**PHONE)
    page.add_init_script(NOTE_REQUESTS)
    visit(page, f"{site}#/review")
    expect(page.locator(WHOLE)).to_be_visible()
    expect(page.locator('[data-total="blunders"] td')).to_have_text(["2", "1"])
    verdict, slider = page.locator(".verdict").first, page.get_by_role("slider")

    expect(page.locator(".option-loss")).to_have_count(2)
    for total in ("checker", "cube", "game-1"):
        expect(page.locator(f'[data-total="{total}"] td').first).to_have_text(re.compile(r"\d\.\d$"))
    expect(page.locator(".moves li")).to_have_count(4)

    button(page, "Next mistake").click()
    expect(verdict.locator(".verdict-why")).to_contain_text("Build the home board: the 5 point")
    expect(verdict.locator(".verdict-better")).to_have_text("Better: 8/5 6/5")
    expect(verdict.locator(".verdict-better")).to_be_in_viewport(ratio=1)
    expect(verdict.locator('[aria-pressed="true"]')).to_contain_text("8/5 6/5")
    with_arrows = page.locator(".board").screenshot()
    verdict.locator("[data-chosen]").click()
    expect(verdict.locator('[aria-pressed="true"]')).to_contain_text("6/2")
    assert page.locator(".board").screenshot() != with_arrows
    expect(verdict.locator(".evidence-rolls li")).to_have_count(21)
    verdict.get_by_role("button", name="6–6").click()
    expect(page.locator(".side-by-side figcaption")).to_have_text(["6/2 played", "8/5 6/5"])
    expect(verdict.locator(".evidence-answers tbody td").first).to_contain_text("13/7(2)")
    axe(page)
    button(page, "Side by side").click()
    expect(page.locator(".side-by-side")).to_have_count(0)
    button(page, "Next mistake").click()
    expect(verdict).to_contain_text("A double needs a clear advantage")
    page.get_by_role("radio", name="Both").check()
    button(page, "Next mistake").click()
    expect(verdict.locator(".verdict-head")).to_contain_text("Drop")

    graph = page.get_by_role("img", name="Chance of winning the match")
    graph.tap(position={"x": graph.bounding_box()["width"] * 6 / 7, "y": 10})
    expect(slider).to_have_value("6")
    expect(verdict.locator(".grade")).to_have_text("Best")

    findings = stored(page, f"reviewed.{MATCH_ID}")
    pr = findings["pr"]["coral"]
    assert abs(float(page.locator('[data-total="pr"] b').first.inner_text()) - pr) < 0.06
    assert len(findings["blunders"]["coral"]["backgammon"]) == 2
    [(net, match_id)] = page.evaluate(CACHED_KEYS)
    assert (net.partition(".")[0], match_id) == (net_version(), MATCH_ID)

    best = page.locator('.plays[aria-busy="false"] tbody tr').first
    expect(best).to_contain_text("8/5 6/5")
    button(page, "Flip the board").click()
    expect(page.locator(".summary thead th").first).to_contain_text("Hare")
    in_review = best.locator("td").all_text_contents()
    button(page, "Analyse this position").click()
    expect(page.locator(".analysis").locator(best).locator("td")).to_have_text(in_review)
    page.go_back()
    expect(slider).to_have_value("6")
    page.reload()
    expect(page.locator(WHOLE)).to_be_visible()
    expect(page.locator(".standing-side").first).to_contain_text("Hare")
    assert "review.advance" not in page.evaluate("asked")


def test_each_game_is_reviewed_and_keeps_the_others_reviews(new_page, site):
    page = new_page(**PHONE, locale="el-GR")
    use_settings(page)
    # Both mothers are pinned, and Fevga begins.
    drawn = Match.starting_at(parse_id("plakoto:24p,7,6x13/24,12x13,1:61:coral:0-0:tavli5"))
    drawn = play(drawn, (7, 1)).then(NextGame(), Opening(3, 1), Throw(Side.CORAL, Roll(6, 5)))
    won = Match.starting_at(parse_id("plakoto:24x2,12x13/9,7,6x13:00:green:0-0:cafe5"))
    won = play(won.then(Throw(Side.GREEN, Roll(2, 1))), (24, 21)).then(Throw(Side.CORAL, Roll(6, 1)))
    store_match(page, "tavli", play(drawn, (24, 13)).then(Forfeit(Side.GREEN)), against())
    store_match(page, "missed", play(won, (9, 2)).then(Forfeit(Side.GREEN)), against())
    for name in ("tavli", "missed"):
        page.goto(f"{site}#/review/{name}")
        expect(page.locator(WHOLE)).to_be_visible()
        expect(page.locator(".moves")).to_contain_text("Ισοπαλία" if name == "tavli" else "Παρτίδα 1")
    page.keyboard.press("n")
    expect(page.locator(".verdict-why")).to_have_text("Η καλύτερη κίνηση κερδίζει αμέσως την παρτίδα.")
    assert {name: nets for nets, name in page.evaluate(CACHED_KEYS)} == {
        "tavli": f"{net_version('plakoto')}+{net_version('fevga')}.5",
        "missed": f"{net_version('plakoto')}.5",
    }


def test_a_missed_double_and_the_bad_play_after_it_are_each_opened(new_page, site):
    page = new_page(**PHONE)
    match = match_at({5: 1, 2: 1, 1: 2}, {4: 1, 5: 1, 6: 1}).then(Throw(Side.CORAL, Roll(2, 1)))
    match = play(match, (5, 3), (3, 2)).then(Forfeit(Side.GREEN))
    visit(page, f"{site}#/review", Record(match, players=against(), given=1))
    expect(page.locator(WHOLE)).to_be_visible()

    def expect_open(words):
        expect(page.locator(".verdict-head").first).to_contain_text(words)
        expect(page.locator(".verdict").first.locator('[aria-pressed="true"]')).to_have_count(1)

    for key, words in [
        ("n", "No double"),
        ("n", "2–1"),
        ("n", "No double"),
        ("p", "2–1"),
        ("p", "No double"),
    ]:
        page.keyboard.press(key)
        expect_open(words)
    for words in ("2–1", "No double", "2–1"):
        page.locator(".mistakes").get_by_role("button", name=words).click()
        expect_open(words)
    expect(page).to_have_url(re.compile("question=play$"))
    expect(page.locator(".moves li").first).to_contain_text(re.compile(r"No double −[\d.]+\d/[^−]+−"))
    page.reload()
    expect_open("2–1")


def test_a_reload_keeps_the_move_of_a_replay_and_back_still_leaves_it(page, site):
    store_match(page, MATCH_ID, BLUNDERS.match)
    page.goto(f"{site}#/history")
    page.locator(".match-row").get_by_role("link").click()
    for _ in range(3):
        button(page, "Next move").click()
    expect(page).to_have_url(re.compile("step=3$"))
    page.reload()
    expect(page.get_by_role("slider")).to_have_value("3")
    page.go_back()
    expect(page.get_by_role("heading", name="History")).to_be_visible()


def test_a_review_can_be_cancelled_and_goes_on_from_there_even_without_indexeddb(page, site):
    page.add_init_script("Object.defineProperty(window, 'indexedDB', { get() { throw new Error('no'); } })")
    visit(page, f"{site}#/review", Record(random_match(Random(1), Format.cafe(25)), players=against()))
    progress = page.locator(".review-progress [role=progressbar]")
    expect(page.locator(".mistakes")).to_be_visible()
    button(page, "Cancel").click()
    expect(progress).to_have_accessible_name("The review has stopped part-way.")
    line = page.locator(".chances-line")
    so_far = line.get_attribute("d")
    button(page, "Go on").click()
    expect(line).to_have_attribute("d", re.compile(f"^{re.escape(so_far)}L"))
    assert page.evaluate(f"localStorage['tavla.reviewed.{MATCH_ID}']") is None


def test_advice_on_a_game_in_play_costs_the_rating_but_between_games_it_is_free(page, site):
    between = win_one_point(Match(), Side.CORAL)
    playing = between.then(Opening(3, 1))
    use_settings(page)
    for name, match in {"between": between, "reviewed": playing, "analysed": playing}.items():
        store_match(page, name, match, against())
    question = page.get_by_role("dialog", name="This game is still being played")

    page.goto(f"{site}#/review/between")
    expect(page.locator(WHOLE)).to_be_visible()
    assert stored(page, "match.between")["rated"]

    page.goto(f"{site}#/review/reviewed")
    question.get_by_role("button", name="Cancel").click()
    expect(button(page, "Review")).to_be_visible()
    expect(page.locator(".summary")).to_have_count(0)
    assert stored(page, "match.reviewed")["rated"]
    button(page, "Review").click()
    button(page, "Show it anyway").click()
    expect(page.locator(WHOLE)).to_be_visible()
    assert not stored(page, "match.reviewed")["rated"]

    page.goto(f"{site}#/replay/analysed?step=99")
    button(page, "Analyse this position").click()
    button(page, "Show it anyway").click()
    expect(page.locator(".analysis .plays tbody tr").first).to_be_visible()
    record = Table(page).open(site, "analysed").record()
    assert (record.rated, record.match) == (False, playing)


def test_points_that_a_file_awards_for_no_kind_of_win_get_no_arithmetic(page, site):
    visit(page, f"{site}#/replay", Record(Match().then(Opening(3, 1), Award(Side.GREEN, 4)), imported=True))
    expect(page.locator(".moves summary small")).to_have_text("Green · 4 points")


def test_a_match_that_is_not_there_is_said_to_be_missing(page, site):
    page.goto(f"{site}#/review/nothing")
    expect(page.get_by_text("There is no such match on this device.")).to_be_visible()


def test_the_tutor_warns_before_a_blunder_in_the_players_language(new_page, site):
    page = new_page(viewport={"width": 320, "height": 568})
    table = open_match(page, site, Match().then(Opening(3, 1)), against(), tutor=True, language="tr")
    table.press("hint")
    expect(page.get_by_role("dialog")).to_contain_text("değil? Evini kur: 5. hanedeki kapı")
    page.keyboard.press("Escape")
    table.move(6, 2).press("end-turn", wait=False)
    expect(page.get_by_role("dialog")).to_contain_text("Evini kur: 5. hanedeki kapı")
    # It may hide the trays, but no point.
    point, warning = table.place(1, Side.CORAL).bounding_box(), page.get_by_role("dialog").bounding_box()
    assert point["y"] + point["height"] <= warning["y"]
    assert table.record().match.actions == (Opening(3, 1),)
    page.get_by_role("dialog").locator(".button-primary").click()
    expect(table.root).to_have_attribute("data-steps", "0")
    table.ready().move(8, 5).move(6, 5).press("end-turn")
    assert table.record().match.states[2].position.theirs[5] == 2
    assert not table.record().rated


def test_a_missed_beaver_is_a_blunder_with_its_reason_and_a_puzzle(new_page, site, axe):
    situation = parse_id("XGID=--B-BBB-B----C-aadcd-b--B-:0:0:1:00:0:0:2:0:10")
    start = SetUp(Side.GREEN, situation.position, situation.cube, situation.score)
    match = Match(situation.format).then(start, Double(Side.GREEN), Take(Side.CORAL), Forfeit(Side.GREEN))
    page = new_page(**PHONE)
    visit(page, f"{site}#/review", Record(match, players=against()))
    page.locator(".mistakes").get_by_role("button", name=re.compile("^Take")).click()
    expect(page.locator(".verdict-why")).to_contain_text("gains twice as much")
    expect(page.locator('.findings-cube [aria-current="true"]')).to_contain_text("Double, beaver")
    axe(page)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".findings-cube tr:has(i)")).to_contain_text("Double, beaver played: Double")
    page.goto(f"{site}#/practice")
    expect(page.locator(".puzzle-ask")).to_contain_text("Take, drop or beaver?")
    button(page, "Beaver").click()
    expect(page.locator(".verdict-head")).to_contain_text("Right!")


def test_review_says_that_the_time_ran_out_and_leaves_the_last_game_to_its_winner(page, site):
    won = play(Match().then(Opening(1, 3)), (8, 5), (6, 5)).then(Double(Side.CORAL), Drop(Side.GREEN))
    clock = Clock(TimeControl(12, 120), flagged=Side.CORAL)
    visit(page, f"{site}#/review", Record(won.then(Forfeit(Side.CORAL)), players=against(), clock=clock))
    expect(page.get_by_text("The Hare wins the match. You ran out of time.")).to_be_visible()
    expect(page.locator(".moves")).to_contain_text("You · ")
