"""Unhurried matches between two browsers: by links alone, and through a relay."""

import json
import re
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tavla.online.proof import dice_verified
from tavla.rules import OFF
from tests.browser.layout import in_each_language, press
from tests.browser.online.players import sockets_of
from tests.browser.online.relays import Mosquitto
from tests.browser.waiting import wait_for
from tools.online.friends import Phone, Town
from tools.online.players import choose

# A phone's share sheet and badge.
PHONE = """
    navigator.share = async ({ url }) => { window.shared = url; };
    navigator.setAppBadge = async (count) => { window.badge = count; };
"""


def send(player):
    player.page.evaluate("window.shared = null")
    player.page.locator('.board-card [data-icon="link"], .notice [data-icon="link"]').first.locator(
        "xpath=ancestor::button[@aria-disabled='false']"
    ).click()
    return player.page.wait_for_function("window.shared").json_value()


def stored_match(player):
    return json.loads(wait_for(lambda: player.stored("unhurried"))[-1])


def take_turn(player):
    while stored_match(player)["standing"] == "your-turn":
        player.table.ready()
        player.act()


def invite(inviter, guest, *options):
    """The guest takes up an invitation, and offers a match."""
    inviter.page.get_by_role("link", name="Invite a friend").click()
    inviter.page.get_by_label("Your name").fill(inviter.name)
    link = inviter.link
    inviter.page.goto("about:blank")
    guest.page.goto(link)
    guest.sees(f"{inviter.name} would like to be friends")
    guest.page.get_by_label("Your name").fill(guest.name)
    guest.click("Add as friend")
    guest.page.get_by_label(f"Write to {inviter.name}").fill("<b>Good luck</b> https://example.org")
    guest.click("Send")
    guest.page.get_by_role("link", name="New match").click()
    guest.choose(*options)
    guest.click("Invite to play")


def skip_to_the_last_turns(mover, other):
    """Play the middle of the game with no page, on what the two have stored: by hand it takes minutes."""
    town, phones = Town(1), []
    for one in (mover, other):
        texts = one.page.evaluate("({ ...localStorage })")
        phones.append(Phone(town, one.name))
        phones[-1].history.learn({key[6:]: text for key, text in texts.items() if key.startswith("tavla.")})

    def play_on(match):
        while match.standing == "your-turn":
            action = choose(match.match.state, town.random, may_resign=False)
            match.play(action) if action else match.roll()

    for sender, reader in cycle([phones, phones[::-1]]):
        [(id, match)] = sender.matches.items()
        position = match.match.state.position
        if sender is phones[0] and max(position.mine[OFF], position.theirs[OFF]) >= 9:
            break
        sender.change(id, play_on)
        reader.open(sender.link(id))
    for one, phone in zip((mover, other), phones, strict=True):
        [id] = phone.matches
        kept = [f"tavla.unhurried.{id}", phone.history.text(f"unhurried.{id}")]
        one.page.evaluate("([key, text]) => { localStorage[key] = text }", kept)
        one.page.reload()


def same_record(*players):
    [ours], [theirs] = (player.history() for player in players)
    assert (ours.match, ours.online, dice_verified(ours)) == (theirs.match, theirs.online, True)
    return ours


@pytest.fixture
def friend(player):
    def arrive(name):
        one = player(name, at="friends")
        one.page.context.add_init_script(PHONE)
        one.page.reload()
        return one

    return arrive


def test_a_whole_match_by_links_alone(friend, site_server, cpython, axe, fits):
    site_server.generated["config.json"] = b"{}"
    ada, bora, stranger = friend("Ada"), friend("Bora"), friend("Cem")
    sockets = sockets_of([ada.page, bora.page], cpython)
    invite(ada, bora, "Single game")
    first = send(bora)
    stranger.page.goto(first)
    stranger.sees("This link is for another device or browser")
    stranger.page.goto(first[:-9])
    stranger.sees("This link is damaged or cut short")
    stranger.page.close()
    bora.page.goto(first)
    bora.sees("This is your own link")

    ada.page.goto(f"{ada.site}#/post")
    ada.page.get_by_label("Your friend's link").fill(f"Our match in Tavla: {first}.")
    ada.sees("Bora invites you to play")
    axe(ada.page)
    fits("Note", ada.page.locator(".board-card"))
    ada.click("Start")
    sender, reader, links = ada, bora, []
    while True:
        links.append(send(sender))
        reader.page.goto(links[-1])
        expect(reader.page).to_have_url(re.compile("#/unhurried/"))
        if stored_match(sender)["standing"] == "over":
            break
        if len(links) == 5:
            skip_to_the_last_turns(reader, sender)
        take_turn(reader)
        sender, reader = reader, sender
    assert same_record(ada, bora).match.results[0].ending == "borne-off"
    assert (max(len(link) - len(ada.site) for link in links[2:]) < 260, sockets) == (True, [])

    bora.page.goto(links[2])
    bora.sees("You had everything in that link already")
    bora.sees("Dice verified")
    ada.click("Done")
    ada.sees("Matches won")
    ada.page.goto(f"{ada.site}#/friends")
    ada.page.get_by_role("link", name=re.compile("^Bora Backgammon (1–0|0–1)")).click()
    expect(ada.page.get_by_role("log").locator("bdi")).to_have_text("<b>Good luck</b> https://example.org")
    axe(ada.page)
    ada.page.locator(".friend-more summary").click()
    fits("#/friend/ID", ada.page.locator("main"))
    for _ in in_each_language(ada.page):
        press(ada.page, "trash")
        fits("More", ada.page.locator("dialog[open]"), languages=None)
        ada.page.keyboard.press("Escape")
    ada.click("Remove friend")
    ada.page.get_by_role("dialog").get_by_role("button", name="Remove friend").click()
    ada.sees("Invite a friend")
    bora.click("Play again")
    ada.page.goto(send(bora))
    ada.sees("This link is from someone you have removed")


@pytest.mark.parametrize("relay", [Mosquitto], indirect=True)
def test_a_match_through_mosquitto_with_the_two_pages_never_open_together(friend, relay):
    ada, bora = friend("Ada"), friend("Bora")

    def leave(one):
        wait_for(lambda: (match := stored_match(one))["status"] in (match["sent"], match["agreed"]))
        one.page.goto("about:blank")

    def visit(one):
        """From the first screen, once the other's turn has come."""
        one.page.goto(one.site)
        wait_for(lambda: stored_match(one)["moves"] != one.last_seen)
        if stored_match(one)["standing"] == "your-turn":
            expect(one.page).to_have_title(re.compile(r"^\(1\) Your turn"))
            assert one.page.evaluate("badge") == 1
            expect(one.page.locator(".home-menu .door").first).to_contain_text("Your turn")
            one.page.get_by_role("link", name="Your turn").click()
            take_turn(one)
        one.last_seen = stored_match(one)["moves"]
        leave(one)

    with relay.listening() as overheard:
        invite(ada, bora, "Café", "3")
        leave(bora)
        ada.page.goto(ada.site)
        ada.page.get_by_role("link", name="You are invited to play").click()
        ada.click("Start")
        wait_for(lambda: stored_match(ada)["moves"])
        ada.last_seen, bora.last_seen = stored_match(ada)["moves"], ""
        leave(ada)
        for one in (bora, ada, bora, ada):
            visit(one)
    assert all(message.qos == 1 and message.topic.startswith("tavla/post/") for message in overheard)
    assert all(re.fullmatch(rb"([-\w]{395}|[-\w]{736})?", message.data) for message in overheard)

    # A relay that forgets a turn is given it again at the next visit.
    relay.kill()
    relay.start()
    with relay.listening() as overheard:
        ada.page.goto(ada.site)
        wait_for(lambda: overheard)
        ada.page.goto("about:blank")
    visit(bora)
    visit(ada)

    with relay.listening() as overheard:
        bora.page.goto(bora.site)
        wait_for(lambda: stored_match(bora)["moves"] != bora.last_seen)
        bora.page.get_by_role("link", name="Friends", exact=True).click()
        bora.page.get_by_role("link", name=re.compile("^Ada")).click()
        bora.page.locator(".friend .door").first.click()
        bora.click("Menu")
        bora.page.get_by_role("button", name="Leave the match").click()
        bora.click("Leave and lose")
        bora.sees("You left the match")
        leave(bora)
        before = len(overheard)
        ada.page.goto(ada.site)
        ada.page.get_by_role("link", name="See the result").click()
        ada.sees("Bora left the match")
        wait_for(lambda: any(each.data and each.topic.endswith("receipt") for each in overheard[before:]))
        ada.page.goto("about:blank")
        bora.page.goto(bora.site)
        wait_for(lambda: not any({message.topic: message.data for message in overheard}.values()))
    ada.page.goto(ada.site)
    assert same_record(ada, bora).rated
