"""What only a browser can show of the history: before Python, with no room, in two tabs, and at risk."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tavla.history import claims, saved
from tavla.notation.files import write_match
from tavla.notation.record import dump_record
from tavla.rules import Award, Format, Match, Opening, Side
from tests.browser.layout import SIZES
from tests.browser.table import PHONE, against, open_match, store
from tests.browser.test_history import choose, keyed, open_history, restore, stored
from tests.browser.test_nothing_lost import FILL
from tests.browser.test_review import BLUNDERS, WHOLE, button
from tests.history.device import Device
from tests.history.samples import FILE, GAMES, RATED, record_of
from tests.rules.helpers import play

PLAYED, IMPORTED = record_of(RATED, 2), record_of(FILE, 2)


@pytest.mark.parametrize("has_summaries", [True, False])
def test_history_is_listed_before_python_has_started(page, site, has_summaries):
    device = Device().save(PLAYED, IMPORTED)
    if has_summaries:
        device.do(claims.claim, "GÜLŞEN", mine=True)
        device.review(IMPORTED.id)
    page.route("**/worker-*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    rows = open_history(page, site, device.texts)
    expect(rows.locator(".match-title")).to_have_text(
        ["Gülsen" if has_summaries else "Gülşen – Gülsen", "Owl"]
    )
    expect(rows.locator(".match-pr")).to_have_count(int(has_summaries))


def test_a_longer_copy_with_no_room_says_so_and_changes_nothing(page, site):
    open_history(page, site, keyed(record_of(FILE, 0)))
    expect(button(page, "Review all (1)")).to_be_visible()
    page.evaluate(FILL)
    before = stored(page)
    longer = replace(IMPORTED, match=GAMES[FILE].until(-1).then(Award(Side.GREEN, 1)))
    long_names = dump_record(longer)[:-1] + f',"comment":"{"x" * 500}"}}'
    [said] = choose(page, "Import", "Choose files", ("whole.json", long_names.encode()))
    assert ("no room" in said, stored(page)) == (True, before)
    page.evaluate("localStorage.removeItem('filler')")
    [said] = choose(page, "Import", "Choose files", ("whole.mat", write_match(longer, "mat").encode()))
    assert "brought up to date" in said


def test_a_migration_with_no_room_waits_whole_and_a_deletion_makes_some(page, site):
    old = {"version": 1, "matches": {each.id: {"coral": 4, "green": 5} for each in (PLAYED, IMPORTED)}}
    bulky = dump_record(replace(record_of(RATED, 0), id="1"))[:-1] + f',"comment":"{"x" * 2000}"}}'
    store(page, keyed(PLAYED, IMPORTED) | {"match.1": bulky, "performance": old})
    page.context.add_init_script(f"localStorage.filler ?? ({FILL})()")
    rows = open_history(page, site)
    expect(rows.locator(".match-pr")).to_have_count(2)
    expect(page.get_by_text("Storage is full")).to_be_visible()
    assert [key for key in stored(page) if not key.startswith("match.")] == ["performance"]
    rows.filter(has_text="Resume").get_by_role("button").click()
    button(page, "Delete").click()
    expect(page.get_by_text("Storage is full")).to_have_count(0)
    assert [key[:9] for key in stored(page) if not key.startswith("match.")] == ["reviewed."] * 2


def test_two_tabs_share_review_all_and_the_one_that_stays_finishes_it(page, site, cpython):
    records = [
        replace(PLAYED, id=f"{n}", match=match.until(12).then(match.actions[-1]))
        for n, match in enumerate(GAMES)
    ]
    with cpython.noting() as asked:
        with cpython.holding("review.advance"):
            open_history(page, site, keyed(*records))
            button(page, "Review all (5)").click()
            other = page.context.new_page()
            open_history(other, site)
            expect(other.get_by_role("progressbar", name="Reviewing match 1 of 5")).to_be_visible()
        expect(page.locator(".match-pr").nth(1)).to_be_visible()
        other.goto("about:blank")
        expect(page.locator(".match-pr")).to_have_count(5)
    # The match in hand at each of the two hand-overs is looked at by both.
    assert 5 <= [request["name"] for request in asked].count("review.slices") <= 5 + 2


def test_an_open_review_follows_a_longer_copy_that_another_tab_imports(page, site):
    half, whole = (replace(BLUNDERS, id="1", match=BLUNDERS.match.until(end)) for end in (3, -1))
    store(page, keyed(half))
    page.goto(f"{site}#/review/1")
    expect(page.locator(WHOLE)).to_be_visible()
    moves = page.locator(".moves li").count()
    other = page.context.new_page()
    open_history(other, site)
    choose(other, "Import", "Choose files", ("whole.json", dump_record(whole).encode()))
    expect(page.locator(".moves li").nth(moves)).to_be_attached()
    expect(page.locator(WHOLE)).to_be_visible()


def test_a_money_session_is_ended_at_the_table_and_then_counts_for_pr(new_page, site):
    page = new_page(**PHONE)
    game = play(Match(Format.money()).then(Opening(3, 1)), (6, 2)).then(Award(Side.GREEN, 1))
    open_match(page, site, game, against())
    address = page.url
    button(page, "End session").click()
    page.goto(f"{site}#/history")  # the question goes with its screen
    expect(page.locator(".match-row")).to_contain_text("Resume")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.goto(address)
    button(page, "End session").click()
    page.get_by_role("dialog").get_by_role("button", name="End session").click()
    expect(page.locator(".match-row")).to_contain_text("0–1Finished")
    page.get_by_role("link", name="Statistics").click()
    expect(page.get_by_role("img", name="Graph of your PR in 1 match")).to_be_visible()
    page.goto(address)
    page.wait_for_url("**/#/replay/*")


def test_one_tap_backs_up_or_installs_where_the_browser_has_promised_nothing(new_page, site, axe):
    page = new_page(**PHONE)
    offer = page.get_by_role("button", name="Back up your matches")
    page.goto(site)
    expect(page.get_by_text("New to the game?")).to_be_visible()
    expect(offer).to_have_count(0)
    page.evaluate("(text) => localStorage['tavla.match.1'] = text", dump_record(PLAYED))
    page.reload()
    expect(offer).to_contain_text("No backup yet")
    page.evaluate("""() => {
        const prompt = async () => (window.prompted = true);
        dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    }""")
    axe(page)
    button(page, "Install").click()
    assert page.evaluate("prompted")
    with page.expect_download() as download:
        offer.click()
    assert "match.1" in json.loads(download.value.path().read_text())["entries"]
    expect(page.get_by_role("button", name="Your matches are backed up")).to_contain_text("Last backup:")
    page.goto(f"{site}#/history/backup")
    expect(page.get_by_text("Last backup:")).to_have_count(1)
    expect(offer).to_have_count(0)


def test_a_backup_that_fills_an_empty_device_is_its_last_one(page, site):
    backup = json.loads(Device().save(PLAYED).backup()) | {"created": "2026-03-04T12:00:00Z"}
    open_history(page, site)
    restore(page, json.dumps(backup))
    expect(page.locator(".match-row")).to_have_count(1)
    page.goto(f"{site}#/history/backup")
    expect(page.get_by_text("Last backup:")).to_contain_text("2026")
    expect(page.get_by_role("button", name="Back up your matches")).to_have_count(0)


def test_a_restore_that_makes_both_players_me_asks_which_i_am(page, site, fits):
    here, other = Device().save(IMPORTED), Device()
    here.review(IMPORTED.id)
    here.do(claims.claim, "Gülşen", mine=True)
    other.do(claims.claim, "Gülsen", mine=True)
    open_history(page, site, here.texts | {"settings": '{"version":1}'})
    page.get_by_role("button", name="Backup", exact=True).click()
    with page.expect_file_chooser() as chooser:
        button(page, "Restore from a backup").click()
    chooser.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": other.backup().encode()})
    expect(page.get_by_role("dialog")).to_contain_text("are both marked as you")
    page.goto(f"{site}#/stats")
    expect(button(page, "I am Gülşen")).to_be_visible()
    fits("#/stats, both me", page.locator(".stats .notice"), sizes=SIZES[:1])
    button(page, "I am Gülşen").click()
    expect(page.get_by_role("img", name="Graph of your PR in 1 match")).to_be_visible()
    expect(page.get_by_text("are both marked as you")).to_have_count(0)
    expect(page.get_by_role("heading", name="Statistics")).to_be_focused()


def test_switching_on_both_players_of_a_match_asks_which_i_am(page, site):
    device = Device().save(IMPORTED)
    device.do(claims.claim, "Gülşen", mine=True)
    open_history(page, site, device.texts)
    page.locator(".match-row").get_by_role("button").click()
    first, second = (page.get_by_role("switch", name=name) for name in ("Gülşen", "Gülsen"))
    second.click()
    button(page, "I am Gülsen").click()
    expect(first).not_to_be_checked()
    expect(second).to_be_checked()
    expect(page.get_by_role("dialog").get_by_role("heading", level=2)).to_be_focused()


def test_saved_positions_alone_are_worth_a_backup(page, site):
    device = Device()
    device.do(saved.save, "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10", "My first")
    open_history(page, site, device.texts)
    expect(page.get_by_role("button", name="Back up your matches")).to_be_visible()


def test_nothing_is_offered_where_it_has(page, site):
    page.add_init_script("navigator.storage.persisted = async () => true")
    open_history(page, site, keyed(PLAYED))
    expect(button(page, "Review all (1)")).to_be_visible()
    expect(page.get_by_text("Back up your matches")).to_have_count(0)
