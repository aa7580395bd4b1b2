"""People who play online through the page's own controls."""

import json
from itertools import takewhile

from playwright.sync_api import expect

from tavla.engine import rank_plays
from tavla.notation.record import load_record
from tavla.online.client import Client
from tavla.rules import OFF
from tests.browser.table import Table, use_settings
from tests.browser.waiting import wait_for


class Player:
    def __init__(self, page, site, name, at="online"):
        self.page, self.site, self.name, self.table = page, site, name, Table(page)
        use_settings(page)
        page.goto(f"{site}#/{at}")
        if at == "online":
            page.get_by_label("Your name").fill(name)

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def choose(self, *options):
        for option in options:
            self.page.get_by_role("radio", name=option, exact=True).check()

    def create_room(self, *options):
        """Returns the code, once the relay has the room."""
        self.choose(*options)
        self.click("Create room")
        self.sees("Waiting for your friend")
        return self.page.locator(".online-code").inner_text()

    @property
    def link(self):
        return self.page.locator(".online-link").inner_text()

    def enter_code(self, typed):
        self.page.get_by_label("Room code").fill(typed)
        self.click("Join room")

    def stored(self, prefix):
        texts = self.page.evaluate("({ ...localStorage })")
        return [text for key, text in sorted(texts.items()) if key.startswith(f"tavla.{prefix}.")]

    def history(self):
        return [load_record(text) for text in self.stored("match")]

    def seat(self):
        # A seat is saved a moment after the press that takes it.
        saved = wait_for(lambda: self.stored("local.seat"))
        return max(map(json.loads, saved), key=lambda seat: seat["updated"])

    def room(self):
        """The room as it was last saved."""
        return Client.load(self.seat()["client"]).stage

    @property
    def is_to_act(self):
        return self.page.locator(".table[data-ready] .board:not([data-busy])").count() > 0

    def act(self, action=None):
        """Press *action*, or do the plainest thing, and wait until the table has taken it in."""
        count = self.table.root.get_attribute("data-count")
        if action:
            self.table.press(action, wait=False)
        else:
            self.table.act(wait=False)
        expect(self.table.root).not_to_have_attribute("data-count", count)

    def act_well(self, phase):
        """Like `act`, but quickly, and with the computer's play: blots make games long."""
        if phase == "roll":
            return self.table.press_steps(None, [], "roll")
        state = self.room().match.state
        for best in rank_plays(state.situation, ply=0)[:1] if state.roll else ():
            steps = [step[:2] for step in takewhile(lambda step: step.target != OFF, best.play.steps)]
            if len(steps) == len(best.play.steps):
                return self.table.press_steps(state.actor, steps, "end-turn")
            self.table.press_steps(state.actor, steps)
        return self.act()

    def skip(self, until):
        """Run this page's clock fast, in strides short enough for each heartbeat to come back."""
        for _ in range(200):
            if until.count():
                return
            stamp = self.seat()["updated"]
            self.page.clock.fast_forward(2500)
            wait_for(lambda stamp=stamp: self.seat()["updated"] > stamp)
        raise AssertionError("the clocks never ran out")


def sockets_of(pages, cpython):
    """The addresses of the sockets that the pages open from now on, but for the way to *cpython*."""
    opened = []
    for page in pages:
        page.on("websocket", lambda socket: socket.url == cpython.url or opened.append(socket.url))
    return opened


def sit_down(host, guest, *options):
    host.create_room(*options)
    guest.enter_code(host.link)
    guest.click("Start")
    return whose_turn(host, guest)


def whose_turn(*players):
    """The players, with one who can act first."""
    actor = wait_for(lambda: next((one for one in players if one.is_to_act), None))
    return sorted(players, key=lambda one: one is not actor)


def play_on(players, actions):
    for _ in range(actions):
        whose_turn(*players)[0].act()


def in_step(first, second):
    """Wait until both have saved the same match, and both tables show all of it."""

    def agree():
        match = first.room().match
        shown = {one.table.root.get_attribute("data-count") for one in (first, second)}
        return second.room().match == match and shown == {str(len(match.actions))}

    wait_for(agree)
