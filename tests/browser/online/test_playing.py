"""Two browsers and a real relay."""

import re

import pytest
from playwright.sync_api import expect

from tavla.online.clocks import GRACE
from tavla.online.proof import dice_verified, record_of
from tavla.rules import Ending, Format
from tests.browser.online.players import in_step, play_on, sit_down, whose_turn
from tests.browser.online.relays import Mosquitto
from tests.browser.waiting import wait_for

GREEK = str.maketrans("ABEHKMNPTXYZ", "αβεηκμνρτχυζ")


def resign_a_backgammon(one):
    one.table.ready()
    one.click("Menu")
    one.click("Resign")
    one.page.get_by_role("button", name="Backgammon").click()


@pytest.mark.parametrize("relay", [Mosquitto], indirect=True)
def test_a_whole_match_through_mosquitto(player, axe):
    host, guest = player("<b>Ayşe</b>"), player("Νίκος")
    axe(host.page)
    code = host.create_room("Match", "3")
    assert re.fullmatch("[A-Z]{6}", code)
    host.sees(f"{host.site}#/online/{code}")
    expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    axe(host.page)

    guest.enter_code(" ".join(code.translate(GREEK)))
    host.sees("Νίκος asks to come in")
    host.sees(f"their screen shows {guest.page.locator('.online-code').inner_text()}")
    axe(host.page)
    host.click("Let in")
    guest.sees("<b>Ayşe</b> invites you to play")
    guest.sees("Match to 3 · with the cube")
    axe(guest.page)
    guest.click("Start")

    # The first game ends with a dropped double, and the second is doubled and played out.
    play_on((host, guest), 1)
    leader, trailer = whose_turn(host, guest)
    expect(leader.page.locator('[data-action="hint"]')).to_have_count(0)
    leader.act("double")
    trailer.act("drop")
    leader.table.press("next-game", wait=False)
    leader.sees("Waiting for")
    trailer.act("next-game")
    in_step(host, guest)
    play_on((host, guest), 1)
    whose_turn(host, guest)[0].act("double")
    while (phase := (actor := whose_turn(host, guest)[0]).table.phase) not in ("game-over", "match-over"):
        actor.act_well(phase)
    in_step(host, guest)
    if host.table.phase == "game-over":
        host.table.press("next-game", wait=False)
        guest.act("next-game")
        in_step(host, guest)
        if whose_turn(host, guest)[0] is trailer:
            trailer.act()
        resign_a_backgammon(leader)

    for one in (host, guest):
        one.sees("Dice verified")
    axe(guest.page)
    [ours], [theirs] = host.history(), guest.history()
    assert ours.match == theirs.match
    assert ours.match.format == Format.match(3)
    assert [result.ending for result in ours.match.results[:2]] == [Ending.DROPPED, Ending.BORNE_OFF]
    assert all(
        record.match.state.winner and record.rated and dice_verified(record) for record in (ours, theirs)
    )


@pytest.mark.parametrize("relay", [Mosquitto], indirect=True)
def test_a_rematch_reaches_a_player_who_is_reviewing_however_long_they_take(player):
    host, guest = player("Ayşe"), player("Νίκος")
    play_on(sit_down(host, guest, "Match", "3"), 1)
    resign_a_backgammon(whose_turn(host, guest)[0])
    host.sees("Dice verified")
    winner = host.room().match.state.winner

    host.page.get_by_role("link", name="Review").click()
    left = host.seat()["updated"]
    wait_for(lambda: host.seat()["updated"] > left + 1000 * (GRACE + 2))
    guest.click("Rematch")
    host.sees("Νίκος wants a rematch")
    guest.click("Withdraw offer")
    expect(host.page.get_by_text("wants a rematch")).to_have_count(0)
    guest.click("Rematch")
    host.click("Return")
    host.click("Rematch")
    for one in (host, guest):
        expect(one.page.locator(".board-card")).to_have_count(0)
    play_on((host, guest), 1)
    in_step(host, guest)
    assert host.room().log.terms.number == 2
    ratings = record_of(host.room()).online["ratings"]
    assert (ratings[winner], ratings[winner.other]) == (1517, 1483)


@pytest.mark.pyodide
def test_a_quick_match_over_plain_http_with_a_phrase_and_a_player_who_leaves(player, site_server, problems):
    # Through a proxy the site has a name, so it is no more a secure context than on a home network.
    problems.allow_origin("http://tavla.test")
    home_network = {
        "site": f"http://tavla.test{site_server.prefix}",
        "proxy": {"server": f"127.0.0.1:{site_server.server_port}", "bypass": "127.0.0.1"},
    }
    ada, bora = player("Ada", clock=True), player("Bora", **home_network)
    assert bora.page.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
    for one in (ada, bora):
        one.choose("Café", "3")
    ada.click("Quick match")
    ada.sees("Looking for an opponent")
    ada.skip(until=ada.page.get_by_role("button", name="Play the computer"))
    bora.click("Quick match")
    play_on((ada, bora), 4)

    ada.click("Say something")
    ada.click("Good luck!")
    bora.sees("Good luck!")

    bora.click("Menu")
    bora.page.get_by_role("button", name="Leave the match").click()
    bora.click("Leave and lose")
    ada.sees("Bora left the match")
    [won], [lost] = ada.history(), bora.history()
    assert won.match == lost.match
    assert (won.match.format, won.player(won.match.state.winner).name) == (Format.cafe(3), "Ada")

    # Strangers become friends only if both ask.
    ada.click("Add as friend")
    bora.sees("Ada would like to be friends")
    assert ada.stored("friend") == bora.stored("friend") == []
    bora.click("Add as friend")
    ada.sees("Bora is among your friends")
    bora.sees("Ada is among your friends")

    # By the FIBS formula, a newcomer's first match to 3 against an equal is worth 17 points.
    for one, rating in ((ada, "1,?517"), (bora, "1,?483")):
        one.click("Done")
        one.page.get_by_role("link", name="My games").click()
        one.page.get_by_role("link", name="Statistics").click()
        expect(one.page.locator(".stats-figure").first).to_contain_text(re.compile(rating))
    ada.page.goto(f"{ada.site}#/history")
    ada.page.locator(".match-row").get_by_role("link", name="Bora").click()
    ada.sees("Dice verified")

    # When both are there, an unhurried match arrives at once.
    ada.page.goto(f"{ada.site}#/friends")
    ada.page.get_by_role("link", name="Bora Backgammon 1–0").click()
    ada.click("Play again")
    bora.page.goto(f"{bora.site}#/")
    bora.page.get_by_role("link", name="You are invited to play").click()
    bora.click("Start")
    play_on((ada, bora), 3)


def test_a_reload_in_mid_turn_and_a_relay_that_is_killed_and_restarted(player, relay, problems):
    problems.allow("WebSocket connection to .* failed")
    mover, other = sit_down(player("Ada"), player("Bora"), "Match", "5")
    before = mover.room().match
    step = before.state.turn().next_steps()[0]
    mover.table.move(step.source, step.target)
    expect(mover.table.root).to_have_attribute("data-steps", "1")
    status = mover.table.status.inner_text()
    mover.page.reload()
    mover.table.ready()
    expect(mover.table.root).to_have_attribute("data-steps", "1")
    expect(mover.table.status).to_have_text(status)
    assert mover.room().match == before
    assert mover.page.evaluate("localStorage['tavla.bookmark']") is None  # which decides what Continue opens
    mover.act()
    expect(other.table.said).to_contain_text(re.compile(r"played \d+ to \d+.*; \d+ to \d+"))

    # The roll is asked for with no relay, and outlasts a reload too.
    other.table.ready()
    relay.kill()
    other.table.press("roll", wait=False)
    for one in (mover, other):
        one.sees("Connection lost")
    other.page.reload()
    other.sees("Connection lost")
    expect(other.table.button("double")).to_have_count(0)
    relay.start()
    expect(other.table.root).to_have_attribute("data-phase", "move")
    play_on((mover, other), 3)
    in_step(mover, other)
    expect(mover.page.get_by_text("Connection lost")).to_have_count(0)

    # A second tab takes the seat over, and the first stands back.
    second_tab = mover.page.context.new_page()
    second_tab.goto(mover.page.url)
    mover.sees("This room is open in another tab")
