"""Plays at the table as a person does: real pointer events on the canvas, and the page's own buttons.

A test reaches a situation by storing a record, as `open_match` does. The page has no back door.
"""

import json
import re

from playwright.sync_api import expect

from tavla.notation.record import Player, Record, Seat, dump_record, load_record
from tavla.rules import BAR, OFF, Cube, Format, Match, Position, Score, Side, Situation
from tests.browser.waiting import PATIENCE_MS
from tools.site.toolchain import WEB

PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True}
TABLET = {"viewport": {"width": 1180, "height": 820}, "has_touch": True}
SET_UP = {24: 2, 13: 5, 8: 3, 6: 5}
PEOPLE = (Player("Ayşe"), Player("Nikos"))
MATCH_ID = "000000001match"
SCREENS = ["home", *re.findall(r"(\w+): \(\) => import", (WEB / "src/app/App.tsx").read_text("utf-8"))]


# Waits for the last tap to take effect and says where the next one goes, in one round trip:
# a whole game is hundreds of taps.
NEXT_TAP = """async (table, [last, patience]) => {
    const all = (selector) => [...table.querySelectorAll(selector)];
    const look = () => String([
        table.dataset.count, table.dataset.steps, all("[data-state=lit]").length, all(".choice").length
    ]);
    const deadline = Date.now() + patience;
    while (look() === last?.look || table.matches("[data-busy]") || all(".board[data-busy]").length) {
        if (last && table.dataset.count !== last.count) return null;
        if (Date.now() > deadline) throw new Error(`the table is stuck at ${look()}`);
        await new Promise((resolve) => setTimeout(resolve, 10));
    }
    if (last && table.dataset.count !== last.count) return null;
    const target = all(".choice")[0] ?? all("[data-state=lit]").at(-1) ?? all("[data-state=movable]")[0];
    if (!target) return null;
    const [box, corner] = [target.getBoundingClientRect(), table.getBoundingClientRect()];
    const [x, y] = [box.x + box.width / 2 - corner.x, box.y + box.height / 2 - corner.y];
    return { x, y, look: look(), count: table.dataset.count };
}"""


# Presses the mirror's buttons and then an action's, as a screen reader does, in one round trip.
PRESS_STEPS = """async (table, [steps, action, patience]) => {
    const deadline = Date.now() + patience;
    const busy = "[data-busy], :has(.board[data-busy])";
    const until = async (done) => {
        while (!done()) {
            if (Date.now() > deadline) throw new Error(`the table is stuck at step ${table.dataset.steps}`);
            await new Promise((resolve) => setTimeout(resolve, 10));
        }
    };
    for (const [source, target] of steps) {
        const before = table.dataset.steps;
        if (source) table.querySelector(source).click();
        await until(() => table.querySelector(target).dataset.state === "lit");
        table.querySelector(target).click();
        await until(() => table.dataset.steps !== before && !table.matches(busy));
    }
    if (!action) return;
    const [count, button] = [table.dataset.count, `[data-action="${action}"]:not([aria-disabled="true"])`];
    await until(() => table.querySelector(button));
    table.querySelector(button).click();
    await until(() => table.dataset.count !== count);
}"""


def selector(place, side):
    """The mirror's button for a place, in the numbering of *side*."""
    if place in (BAR, OFF):
        return f'.board [data-{"bar" if place == BAR else "off"}="{side}"]'
    return f'.board [data-point="{place if side is Side.CORAL else 25 - place}"]'


def against(level="beginner"):
    """Coral is the player and green the computer."""
    return (Player(), Player("", Seat.COMPUTER, level))


def match_at(mine, theirs, roll=None, *, side=Side.CORAL, format=None, cube=(), score=(), **more):
    """A match with *side* on roll. Each side's `{point: checkers}` is in its own numbering."""
    terms = format or Format.match(5)
    situation = Situation(Position.of(mine, theirs), side, roll, Cube(*cube), Score(*score), terms, **more)
    return Match.starting_at(situation)


def store(page, items):
    """Fill localStorage before the page first loads. A reload keeps what the page has made of it."""
    texts = {f"tavla.{key}": v if isinstance(v, str) else json.dumps(v) for key, v in items.items()}
    page.context.add_init_script(f"""
        if (location.protocol === "http:") {{
          for (const [key, text] of Object.entries({json.dumps(texts)})) {{
            if (!localStorage[`seeded.${{key}}`]) localStorage[key] = text;
            localStorage[`seeded.${{key}}`] = "yes";
          }}
        }}
    """)


def use_settings(page, **settings):
    """Settings for a test: no animation, sound or wood grain, and the expert's review, or else *settings*."""
    usual = {"version": 1, "speed": "instant", "sound": False, "theme": "contrast", "review": "expert"}
    store(page, {"settings": usual | settings})


def store_match(page, name, match, players=PEOPLE):
    """Store *match* with *name* as its id, so that `#/game/<name>` opens it."""
    store(page, {f"match.{name}": dump_record(Record(match, name, players))})


def open_match(page, site, match, players=PEOPLE, **settings):
    """Store *match*, open it, and return the table once it waits for a person."""
    use_settings(page, **settings)
    store_match(page, MATCH_ID, match, players)
    page.goto(f"{site}#/game/{MATCH_ID}")
    return Table(page).ready()


class Table:
    """The table on *page*, which may be a frame locator inside the Playwright page *device*."""

    def __init__(self, page, *, touch=False, device=None):
        self.page, self.touch, self.device = page, touch, device or page
        self.root = page.locator(".table")

    def ready(self):
        """Wait until a person at this screen can act, or the match is over."""
        expect(self.page.locator(".table[data-ready] .board:not([data-busy])")).to_be_attached()
        return self

    def open(self, site, name):
        """Go to a stored match. Within one page this saves starting Python again."""
        self.page.goto(f"{site}#/game/{name}")
        expect(self.root).to_have_attribute("data-match", name)
        return self.ready()

    def menu(self, item):
        self.page.get_by_role("button", name="Menu").click()
        self.page.get_by_role("dialog").get_by_text(item, exact=True).click()
        return self

    def evaluate(self, script, argument=None):
        """As `root.evaluate`, at a third of the cost, since it does not wait for there to be a table."""
        return self.root.evaluate_all(f"([table], argument) => ({script})(table, argument)", argument)

    @property
    def phase(self):
        return self.root.get_attribute("data-phase")

    @property
    def actor(self):
        return Side(self.root.get_attribute("data-actor"))

    @property
    def status(self):
        return self.page.locator(".status:not(:empty)").first

    @property
    def said(self):
        """What a screen reader has lately been told."""
        return self.page.get_by_role("log")

    def record(self):
        """The match as it is saved."""
        key = "tavla.match." + self.device.url.rpartition("/")[2]
        return load_record(self.device.evaluate("(key) => localStorage[key]", key))

    def button(self, action):
        """roll, end-turn, undo, hint, double, take, drop, accept, refuse or next-game, if it is enabled."""
        return self.page.locator(f'[data-action="{action}"]:not([aria-disabled="true"])').first

    def press(self, action, *, wait=True):
        """Press a button. With *wait*, return once a person here can act again."""
        if action == "undo" and wait:
            return self._answered(self.button(action).click)
        count = self.root.get_attribute("data-count")
        # A mouse, since two quick taps in one place are one double tap, whose second is ignored.
        self.button(action).click()
        if action == "hint" and self.button("confirm-hint").count():
            self.button("confirm-hint").click()
        if action == "double":
            self.button("confirm-double").click()
        if action not in ("undo", "hint"):
            self.changed_from(count, wait=wait)
        return self

    def changed_from(self, count, *, wait=True):
        if wait:
            moved_on = f'.table[data-ready]:not([data-count="{count}"]) .board:not([data-busy])'
            self.page.locator(moved_on).wait_for(state="attached")

    def place(self, place, side=None):
        """The mirror's button for a place, in the numbering of *side*: by default, the side to act."""
        return self.page.locator(selector(place, side or self.actor))

    def tap(self, target):
        """Tap or click the canvas under a place, or under any of the mirror's buttons."""
        (self.device.touchscreen.tap if self.touch else self.device.mouse.click)(*self.centre(target))
        return self

    def centre(self, target):
        box = (self.place(target) if isinstance(target, int) else target).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def move(self, source, target):
        """Tap a checker and then its destination."""
        if source != BAR:  # which is picked up already
            self.tap(source)
        expect(self.place(target)).to_have_attribute("data-state", "lit")
        return self._answered(lambda: self.tap(target))

    def press_steps(self, side, steps, then=None):
        """Make *steps* through the mirror, and *then* press a button. It is quicker than tapping them."""
        places = [
            (source != BAR and selector(source, side), selector(target, side)) for source, target in steps
        ]
        self.evaluate(PRESS_STEPS, [places, then, PATIENCE_MS])
        return self

    def drag(self, source, target):
        mouse, start, end = self.device.mouse, self.centre(source), self.centre(target)
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=3)
        mouse.up()
        return self

    def play_dice(self):
        """Play what is left of the roll, rearmost checker first, up to End turn or the game's end."""
        corner = self.root.bounding_box()
        tap = self.device.touchscreen.tap if self.touch else self.device.mouse.click
        last = None
        while last := self.evaluate(NEXT_TAP, [last, PATIENCE_MS]):
            tap(corner["x"] + last["x"], corner["y"] + last["y"])
        return self

    def act(self, *, wait=True):
        """Do the plainest thing that is wanted now: roll, play and end the turn, take, accept, or go on."""
        phase, count = self.evaluate("({ dataset }) => [dataset.phase, dataset.count]")
        if phase != "move":
            answers = {"doubled": "take", "resigning": "accept", "game-over": "next-game"}
            return self.press(answers.get(phase, "roll"), wait=wait)
        self.play_dice()
        if self.root.get_attribute("data-count") == count:
            self.press("end-turn", wait=wait)
        return self

    def play_game(self):
        """Play to the end of this game."""
        while self.ready().phase not in ("game-over", "match-over"):
            self.act()
        return self

    def _answered(self, gesture):
        count, steps = self.evaluate("({ dataset }) => [dataset.count, dataset.steps]")
        gesture()
        changed = f'.table:not([data-count="{count}"][data-steps="{steps}"], [data-busy])'
        expect(self.page.locator(f"{changed} .board:not([data-busy])")).to_be_attached()
        return self
