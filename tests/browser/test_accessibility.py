"""Playing with no pointer and with no picture, and every screen at every size in every language."""

import re

import pytest
from playwright.sync_api import expect

from tavla.notation.record import Player
from tavla.rules import Format, Match, Opening, Roll, Side
from tests.browser.layout import speak
from tests.browser.profiles import resize
from tests.browser.table import (
    SCREENS,
    SET_UP,
    Table,
    against,
    match_at,
    open_match,
    store_match,
    use_settings,
)

SIZES = [(320, 568), (568, 320), (390, 760), (667, 375), (844, 390), (768, 950), (1440, 900)]

MISFITS = """() => {
    const problems = [];
    const page = document.documentElement;
    for (const fields of document.querySelectorAll(".fold")) fields.open = true;
    if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) problems.push("the page scrolls");
    for (const box of document.querySelectorAll(".home, .segmented, .screen-body")) {
        const tooTall = !box.matches(".screen-body") && box.scrollHeight > box.clientHeight + 1;
        const name = `${box.className} ${box.textContent.slice(0, 30)}`;
        if (tooTall || box.scrollWidth > box.clientWidth + 1) problems.push(`${name} overflows`);
    }
    for (const control of document.querySelectorAll(".button, .door, .places-bar a, .segment")) {
        if (!control.checkVisibility({ visibilityProperty: true })) continue;
        const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
        const name = control.ariaLabel ?? control.textContent;
        if (Math.min(width, height) < 43.5) problems.push(`${name} is ${width} by ${height}`);
        if (control.scrollWidth > control.clientWidth + 1) problems.push(`${name} is clipped`);
        const fixed = control.closest(".table");
        if (left < 0 || right > innerWidth || (fixed && (top < 0 || bottom > innerHeight))) {
            problems.push(`${name} is off the screen`);
        }
    }
    return problems;
}"""


def test_a_whole_game_by_keyboard_alone(new_page, site):
    page = new_page(viewport={"width": 640, "height": 520})  # fewer pixels to paint
    table = open_match(page, site, Match(Format.single()), against())
    while not page.evaluate("document.activeElement.dataset.action === 'roll'"):
        page.keyboard.press("Tab")
    # The focus is always on the next thing to do, so one key is enough.
    next_thing = "[data-state]:focus, .button-primary:focus:not([aria-disabled=true])"
    moment = "(t) => [t.dataset.count, t.dataset.steps, !!t.querySelector('[data-state=lit]:focus')]"
    while table.phase != "match-over":
        before = table.root.evaluate(moment)
        page.keyboard.press("Enter")
        page.wait_for_function(
            f"(before) => String(({moment})(document.querySelector('.table'))) !== String(before)", arg=before
        )
        table.ready()  # or the next two presses may both be held, and pick a checker up and put it down
        expect(page.locator(".table[data-ready]").locator(next_thing)).to_be_attached()
    assert table.record().match.state.winner
    expect(page.get_by_role("button", name="Rematch")).to_be_focused()


def test_a_turn_from_the_accessibility_tree_with_its_announcements(page, site):
    table = open_match(page, site, Match(Format.single()).then(Opening(3, 1)), against())

    def activate(name):
        page.get_by_role("button", name=re.compile(name), disabled=False).dispatch_event("click")

    expect(table.said).to_contain_text("You rolled 3–1.")
    activate("^Point 8: 3 coral checkers, can move")
    activate("^Point 5: empty, move here")
    expect(table.said).to_contain_text("8 to 5.Play the 1.")
    activate("^Point 6: 5 coral checkers, can move")
    activate("^Point 5: 1 coral checker, move here")
    expect(table.said).to_contain_text("6 to 5.End your turn, or undo.")
    activate("^End turn")
    expect(table.said).to_contain_text("Your turn.")

    throw, move = table.record().match.actions[2:]
    steps = "; ".join(f"{25 - s.source} to {25 - s.target}" for s in move.steps)
    expect(table.said).to_contain_text(
        f"The Hare rolled {throw.roll.high}–{throw.roll.low}.The Hare played {steps}."
    )


@pytest.fixture
def axe(axe):
    def in_both_schemes(page):
        for scheme, only in (("dark", "color-contrast"), ("light", None)):
            page.emulate_media(color_scheme=scheme)
            expect(page.locator("html")).to_have_attribute("data-scheme", scheme)
            axe(page, only)

    return in_both_schemes


def test_axe_finds_nothing_serious_on_any_screen(page, site, axe):
    use_settings(page)
    store_match(page, "turn", match_at(SET_UP, SET_UP, Roll(3, 1)), against())
    store_match(page, "last", match_at({1: 1}, {6: 2}, Roll(3, 1), score=(4, 0)), against())
    table = Table(page).open(site, "turn")
    axe(page)
    table.press("hint")
    expect(page.get_by_role("dialog")).to_be_visible()
    axe(page)
    for item in ("Move list", "Settings", "Resign"):
        table.menu(item)
        axe(page)
        page.keyboard.press("Escape")
    table.open(site, "last").move(1, 0)
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()
    axe(page)

    for screen in SCREENS:
        page.evaluate("document.querySelector('main').dataset.old = ''")
        page.goto(f"{site}#/{screen}")
        expect(page.locator("main:not([data-old]) h1")).to_be_attached()
        axe(page)


def test_buttons_are_large_whole_and_in_view_at_every_size_in_every_language(new_page, site):
    page = new_page(locale="tr-TR", reduced_motion="reduce")
    use_settings(page, seating="face", theme="contrast")
    store_match(page, "doubled", match_at(SET_UP, SET_UP, side=Side.GREEN, doubled=True), against("advanced"))
    store_match(page, "facing", match_at(SET_UP, SET_UP, Roll(6, 6), score=(4, 2), crawford=True))
    store_match(page, "answer", match_at(SET_UP, SET_UP, doubled=True))
    store_match(page, "cube", match_at(SET_UP, SET_UP))
    page.goto(site)
    expect(page.get_by_role("link", name="Ayarlar")).to_be_visible()  # the browser's language

    places = {"game/doubled": "[data-action=take]", "game/facing": ".table-facing[data-ready]"}
    places |= {"game/answer": "[data-action=take]", "game/cube": "[data-action=double]"}
    places |= {"": ".home", "new": ".new-match", "settings": ".settings", "analysis": ".findings-cube"}
    places |= {"review/doubled": ".summary"}
    for path, sign in places.items():
        page.goto(f"{site}#/{path}")
        expect(page.locator(sign)).to_be_visible()
        for width, height in SIZES:
            resize(page, width, height)
            # Greek is the longest, and only a phone is short of room.
            for language in ("en", "tr", "el") if min(width, height) == 320 else ("el",):
                speak(page, language)
                assert page.evaluate(MISFITS) == [], (path, language, width, height)


def test_forms_fit_a_phone_with_large_text(new_page, site):
    page = new_page(viewport={"width": 390, "height": 760}, locale="el-GR")
    for path, sign in (("new", ".new-levels"), ("settings", ".settings")):
        page.goto(f"{site}#/{path}")
        expect(page.locator(sign)).to_be_visible()
        page.evaluate(
            "document.documentElement.style.fontSize = '150%', document.fonts.ready.then(() => null)"
        )
        assert page.evaluate(MISFITS) == [], path


WATCH_THE_BOARD = """(board) => {
    window.shapes = new Set();
    const note = () => shapes.add(JSON.stringify(board.getBoundingClientRect()));
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, attributes: true });
}"""


@pytest.mark.parametrize("size", [(768, 950), (390, 760), (667, 375)])
def test_the_board_holds_still_through_a_turn_a_warning_a_hint_and_a_double(new_page, site, size):
    page = new_page(viewport={"width": size[0], "height": size[1]}, locale="el-GR")
    names = (Player("Κωνσταντίνος Παπαδόπουλος"), Player("Αικατερίνη Χατζηγεωργίου"))
    table = open_match(page, site, match_at(SET_UP, SET_UP), names, seating="face", tutor=True)
    page.evaluate("document.fonts.ready.then(() => null)")
    page.locator(".table-board").evaluate(WATCH_THE_BOARD)
    table.button("double").click()
    table.button("confirm-double").click()
    page.locator(".panel .button + .button").click()  # Double anyway, says the player to the tutor.
    table.press("take").press("roll").press("hint")
    page.locator(".choice").first.click()
    table.press("end-turn")
    assert page.evaluate("shapes.size") == 1
