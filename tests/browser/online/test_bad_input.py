"""Wrong codes, wrong set-ups, and forgeries sent through the real relay to the real transport."""

import asyncio
import json
import subprocess
from base64 import urlsafe_b64decode
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from amqtt.client import MQTTClient
from playwright.sync_api import expect

from tavla.online.codes import code_of
from tavla.online.wire import VERSION, encode, room_topic
from tavla.rules import Double
from tests.browser.online.players import in_step, play_on, sit_down, sockets_of, whose_turn
from tests.browser.waiting import wait_for
from tools.site.toolchain import NODE, WEB

STRANGER = "ab" * 32


def seal(*messages):
    """The page's own envelopes for messages of signing key, topic, notice and any letters."""
    script = """
        import { readFileSync } from "node:fs";
        import { Sealer } from "./src/features/online/envelope.ts";
        const messages = JSON.parse(readFileSync(0, "utf8"));
        console.log(JSON.stringify(messages.map(([key, ...post]) => new Sealer(key).seal(...post))));
    """
    command = [NODE, "--input-type=module", "--eval", script]
    done = subprocess.run(
        command, input=json.dumps(messages), cwd=WEB, capture_output=True, text=True, check=True
    )
    return json.loads(done.stdout)


def publish(relay, topic, *envelopes):
    async def send():
        client = MQTTClient(config={"auto_reconnect": False, "plugins": {}})
        await client.connect(relay.url)
        for envelope in envelopes:
            await client.publish(topic, envelope.encode("latin-1"), qos=1)
        await client.disconnect()

    with ThreadPoolExecutor() as thread:  # Playwright has this thread's event loop
        thread.submit(asyncio.run, send()).result()


def test_forgeries_change_nothing_and_a_third_person_finds_the_room_full(player, relay):
    players = sit_down(player("Ada"), player("Bora"), "Match", "5")
    play_on(players, 1)
    roller, victim = whose_turn(*players)
    in_step(roller, victim)
    room, key, before = roller.room(), roller.seat()["signingKey"], victim.room().log
    topic, future = room_topic(room.code), 2**52

    def saying(entry, stamp=future, padding=""):
        head = room.log.hash_after(room.log.head(len(room.log)), entry)
        beat = replace(room.beat(), length=len(room.log) + 1, head=head, tail=(entry,))
        return encode(stamp, room.notice()), {room.only_from: encode(stamp, beat) + padding}

    # Each of these would be taken for a double, or a roll, if its one flaw went unnoticed.
    genuine, other_topic, strangers, *flawed = seal(
        (key, topic, *saying("(double)")),
        (key, "tavla/room/AAAAAA", *saying("(double)")),
        (STRANGER, topic, *saying("(double)")),
        (key, topic, *saying("(double)", stamp=1)),
        (key, topic, *saying("(double)", padding=" " * 9000)),
        (key, topic, *saying("0" * 64)),
        (key, topic, *saying("66")),
    )
    in_our_name = genuine[:64] + strangers[64:]
    altered = genuine.replace(str(future), str(future + 1))
    junk = ["", "{}", "\xff\xfe" * 200, "0" * 192 + genuine[192:], "f" * 300]
    publish(relay, topic, other_topic, strangers, in_our_name, altered, *flawed, *junk, *[altered] * 100)
    roller.click("Say something")
    roller.click("Hello!")
    victim.sees("Hello!")
    assert victim.room().log == before

    third = player("Cem")
    third.enter_code(room.code)
    third.sees("This room is full")
    play_on(players, 2)
    in_step(roller, victim)

    # The same words with no flaw are believed, so it was the flaws that kept the others out.
    roller, victim = whose_turn(roller, victim)
    in_step(roller, victim)
    room = roller.room()
    publish(relay, topic, *seal((roller.seat()["signingKey"], topic, *saying("(double)"))))
    expect(victim.table.root).to_have_attribute("data-phase", "doubled")
    assert victim.room().match.actions[-1] == Double(room.side)


def test_a_subscriber_to_everything_learns_nothing_and_gets_no_seat(player, relay):
    host, guest, listener = player("Adalet"), player("Boran"), player("Boran")
    with relay.listening() as overheard:
        host.create_room("Café", "3")
        link = host.link
        listener.enter_code(wait_for(lambda: overheard)[0].topic.rpartition("/")[2])
        listener.sees("Waiting for the host to let you in")
        host.click("Refuse")
        listener.sees("The host did not let you in")
        guest.page.goto(link)
        guest.click("Start")
        play_on((host, guest), 2)
        guest.click("Say something")
        guest.click("Good luck!")
        host.sees("Good luck!")
        guest.click("Menu")
        guest.page.get_by_role("button", name="Leave the match").click()
        guest.click("Leave and lose")
        host.sees("Boran left the match")
    payloads = [
        json.loads(message.data[192:]) for message in overheard if message.data and "/room/" in message.topic
    ]
    assert {name for payload in payloads for name in payload} == {
        "version",
        "type",
        "stamp",
        "over",
        "proof",
        "sealed",
    }
    assert {payload["type"] for payload in payloads} == {"knock", "vacancy", "novacancy"}
    sealed = [urlsafe_b64decode(text + "==") for payload in payloads for text in payload["sealed"].values()]
    assert {len(text) % 512 for text in sealed} == {24 + 16}  # a nonce and a tag
    assert not any(word in text for text in sealed for word in (b"Adalet", b"Boran", b"rating", b"good-luck"))

    guest.page.goto(link)
    guest.sees("You left the match")
    guest.sees("Adalet is among your friends")


def test_a_wrong_code_another_version_and_a_dead_relay_each_have_their_message(player, relay, problems):
    problems.allow("WebSocket connection to .* failed")
    visitor = player("Ada", clock=True)
    visitor.enter_code("ABC")
    visitor.sees("A room code has 6 letters")
    visitor.enter_code("abe hk0")
    visitor.sees("No room code has “0” in it")

    [envelope] = seal((STRANGER, "", "{}"))
    code = code_of(envelope[:64])
    visitor.enter_code(code)
    visitor.sees("Looking for the room")
    visitor.skip(until=visitor.page.get_by_text("No room has this code"))
    visitor.click("Enter another code")
    expect(visitor.page.get_by_label("Room code")).to_have_value(code)
    visitor.click("Join room")
    visitor.skip(until=visitor.page.get_by_text("No room has this code"))
    publish(relay, room_topic(code), *seal((STRANGER, room_topic(code), f'{{"version":{VERSION + 1}}}')))
    visitor.sees("The host has a newer version")

    relay.kill()
    visitor.skip(until=visitor.page.get_by_text("The relay cannot be reached"))
    visitor.click("Back")
    visitor.sees("Create room")
    assert visitor.stored("local.seat") == []


def test_public_relays_are_offered_but_nothing_is_contacted_or_loaded_unasked(page, site, axe, cpython):
    requests, sockets = [], sockets_of([page], cpython)
    page.on("request", lambda request: requests.append(request.url))
    page.goto(f"{site}#/friends")
    expect(page.get_by_role("link", name="Online")).to_be_visible()
    assert not any("config.json" in url for url in requests)
    page.get_by_role("link", name="Online").click()
    expect(page.get_by_text("for testing and with no guarantee")).to_be_visible()
    hosts = page.get_by_text("Moves travel through broker.emqx.io, test.mosquitto.org.")
    expect(hosts).to_be_hidden()
    page.get_by_text("Details").click()
    expect(hosts).to_be_visible()
    expect(page.get_by_role("button", name="Create room")).to_have_count(0)
    axe(page)
    page.get_by_role("button", name="Not now").click()
    page.goto(f"{site}#/online/ABEHKM")
    expect(page.get_by_text("Play through free test services?")).to_be_visible()
    assert (sockets, page.evaluate("localStorage['tavla.local.online']")) == ([], None)


def test_a_faulty_config_is_named(online_site, site_server, page):
    for config in ("{", '{"relays": "ws://127.0.0.1"}', '{"relays": ["http://127.0.0.1"]}'):
        site_server.generated["config.json"] = config.encode()
        page.goto(f"{online_site}#/online")
        expect(page.get_by_text("Its config.json must hold a list")).to_be_visible()
        page.get_by_role("button", name="Back").click()
        expect(page.get_by_role("link", name="Friends")).to_be_visible()


def test_a_host_who_opens_their_own_invitation_is_back_in_their_room(player):
    host = player("Ada")
    code, link = host.create_room(), host.link
    host.click("Back")
    host.page.get_by_role("link", name=f"Return to your room {code}").click()
    host.sees(link)
    for page in (host.page, host.page.context.new_page()):
        page.goto(link)
        expect(page.get_by_text("That is your own invitation")).to_be_visible()
        expect(page.get_by_text("Waiting for your friend")).to_be_visible()
        expect(page.get_by_text(link)).to_be_visible()
    host.sees("This room is open in another tab")
    assert len(host.stored("local.seat")) == 1
    page.get_by_role("button", name="Close the room").click()
    wait_for(lambda: not host.stored("local.seat"))


def test_an_opponent_with_an_older_page_is_named_and_cannot_be_beaten_by_a_claim(player, relay):
    updated, older = player("Ada", clock=True), player("Bora")
    sit_down(updated, older, "Single game")
    in_step(updated, older)
    key, topic = older.seat()["signingKey"], room_topic(older.room().code)
    older.page.goto("about:blank")
    publish(relay, topic, *seal((key, topic, '{"version":1}')))
    updated.sees("Bora has an older version of Tavla")
    updated.skip(until=updated.page.get_by_role("button", name="Keep waiting"))
    updated.sees("open it again. Ending it now would be unrated")
    updated.click("End the match")
    [record] = wait_for(updated.history)
    assert (record.rated, record.match.state.winner) == (False, None)
