"""Both players end with the same record, though one was gone when the match ended."""

import re

from playwright.sync_api import expect

from tavla.rules import Forfeit, Side
from tests.browser.online.players import in_step, play_on, sit_down, whose_turn
from tests.browser.waiting import wait_for


def test_a_player_who_returns_to_an_opponent_who_left_has_won(player, relay, problems):
    problems.allow("WebSocket connection to .* failed")
    leaver, absent = player("Ada"), player("Bora")
    sit_down(leaver, absent, "Single game")
    in_step(leaver, absent)
    absent.page.goto("about:blank")
    leaver.click("Menu")
    leaver.page.get_by_role("button", name="Leave the match").click()
    leaver.click("Leave and lose")
    leaver.sees("Bora is away. Tavla keeps sending the result")
    relay.kill()
    leaver.sees("Connection lost")
    leaver.click("Done")
    leaver.page.reload()
    relay.start()

    # Neither opens the Online screen again.
    absent.page.goto(absent.site)
    absent.sees("You won your online match against Ada")
    expect(absent.page.get_by_role("link", name="Return to your online match")).to_have_count(0)
    [lost], [won] = leaver.history(), absent.history()
    assert (won.match, won.rated, won.match.state.winner) == (lost.match, True, Side.GREEN)
    wait_for(lambda: not any(one.seat()["match"]["errand"] for one in (leaver, absent)))
    absent.click("Return")
    absent.sees("Ada left the match")
    absent.page.goto(f"{absent.site}#/history")
    absent.sees("Opponent left")


def test_a_claim_between_games_corrects_a_dispute_after_the_relay_restarts(
    player, relay, problems, axe, fits
):
    problems.allow("WebSocket connection to .* failed")
    stayer, leaver = players = player("Ada", clock=True), player("Bora", clock=True)
    stayer.page.set_viewport_size({"width": 320, "height": 568})
    play_on(sit_down(stayer, leaver, "Match", "5"), 1)
    whose_turn(*players)[0].act("double")
    wait_for(lambda: next((one for one in players if one.table.button("drop").count()), None)).act("drop")
    in_step(stayer, leaver)
    seat = leaver.page.url
    leaver.page.goto("about:blank")
    stayer.skip(until=stayer.table.status.filter(has_text=re.compile(r"Opponent away.* 0:\d\d")))
    stayer.skip(until=stayer.page.get_by_text("Bora has not come back"))
    headline, claim = (
        stayer.page.locator(part).bounding_box() for part in (".board-card h2", ".online-banner")
    )
    assert headline["y"] + headline["height"] <= claim["y"]
    expect(stayer.page.locator(".board-card h2")).to_be_in_viewport(ratio=1)
    expect(stayer.page.get_by_role("button", name="Keep waiting")).to_be_in_viewport(ratio=1)
    axe(stayer.page)
    fits("Outcome", stayer.page.locator(".board-card"))
    stayer.click("Keep waiting")
    stayer.table.menu("Claim the match")
    stayer.sees("so you claimed the match")
    [won] = stayer.history()
    assert (won.match.actions[-1], won.rated) == (Forfeit(Side.GREEN), True)
    stayer.page.goto("about:blank")
    relay.kill()
    relay.start()

    leaver.page.clock.fast_forward("05:00")
    leaver.page.goto(seat)
    leaver.table.ready()
    leaver.skip(until=leaver.page.get_by_text("You were away or late too"))
    leaver.click("End the match")
    leaver.sees("The match is disputed")
    fits("Match 2", leaver.page.locator(".board-card"))
    assert leaver.history()[0].disputed

    stayer.page.goto(stayer.site)
    leaver.sees("so Ada claimed the match")
    [lost] = leaver.history()
    assert (lost.match, lost.rated) == (won.match, True)
