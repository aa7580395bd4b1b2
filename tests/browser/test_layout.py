"""Every screen, sheet, panel, tip and card is whole, and clear of what it speaks of. misfits.js judges.

Nothing here is found by its words. `fits` is given the name of the component that makes the thing, with a
number for its second and later ones, and the first test holds those names to the page's source.
"""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tavla import parse_id, rank_plays
from tavla.notation.files import read_match
from tavla.notation.record import Player, Record, dump_record
from tavla.rules import Format, Match, Move, Opening, Resign, Roll, Side, Throw
from tavla.rules.clock import Clock, TimeControl
from tests.browser.layout import SHIPPED, SIZES, in_each_language, press
from tests.browser.table import SCREENS, SET_UP, Table, against, match_at, store, store_match, use_settings
from tools.site.toolchain import WEB

FIXTURES = Path(__file__).parents[1] / "fixtures"
BLUNDERS = FIXTURES / "blunders.mat"
OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"
RACE = "XGID=-BAA-AB------------aa-aaa-:0:0:1:{}:0:0:0:7:10"
LONG_NAMES = (Player("Κωνσταντίνος Παπαδόπουλος"), Player("Αικατερίνη Χατζηγεωργίου"))
POINTS = "[data-point]"

COMPONENT_OR_OVERLAY = re.compile(
    r"^(?:export )?(?:default )?(?:async )?(?:function|const) (\w+)"
    r"|<(?:Sheet|BoardCard|Frame)\s|await confirm\(",
    re.MULTILINE,
)
# A tip or a remark would leave by itself after some seconds.
STAY = """{
    const later = setTimeout;
    setTimeout = (run, ms, ...rest) => (ms >= 2500 ? 0 : later(run, ms, ...rest));
}"""


def overlays_in_source():
    counts = Counter()
    for path in sorted((WEB / "src").rglob("*.ts*")):
        for found in COMPONENT_OR_OVERLAY.finditer(path.read_text("utf-8")):
            if found[1]:
                component = found[1]
            else:
                counts[component] += 1
                yield component if counts[component] == 1 else f"{component} {counts[component]}"
    tips = re.search(r"type Tip = (.*);", (WEB / "src/table/controls/useTip.ts").read_text("utf-8"))[1]
    yield from (f"Tip {name}" for name in re.findall(r'"(\w+)"', tips))


def test_every_sheet_tip_and_card_is_measured():
    tests = "".join(path.read_text("utf-8") for path in Path(__file__).parent.rglob("test_*.py"))
    assert set(re.findall(r'\bfits\(\s*"([A-Za-z]+[\w ]*)"', tests)) == set(overlays_in_source())


@pytest.fixture
def page(new_page):
    page = new_page(viewport={"width": 390, "height": 844}, reduced_motion="reduce", has_touch=True)
    page.add_init_script(STAY)
    return page


@pytest.fixture
def sheet(page):
    return page.locator("dialog[open]").last


def close(page):
    sheets = page.locator("dialog[open]")
    count = sheets.count()
    page.keyboard.press("Escape")
    expect(sheets).to_have_count(count - 1)


def settled(within):
    """*within*, once nothing in it is still being worked out."""
    within.wait_for()
    expect(within.locator("[aria-busy=true], .progress-busy")).to_have_count(0)
    return within


def all_but_won():
    """A rated game that coral, who has thrown nothing but 6-6 to green's 2-1, is about to end."""
    match = Match(Format.single()).then(Opening(6, 5))
    while True:
        side = match.state.actor
        if not match.state.roll:
            match = match.then(Throw(side, Roll(6, 6) if side is Side.CORAL else Roll(2, 1)))
        plays = rank_plays(match.state.situation, ply=0)
        after = match.then(Move(side, plays[0].play.steps if plays else ()))
        if after.state.winner:
            return match
        match = after


def store_blunders(page):
    record = read_match(BLUNDERS.read_bytes()).record
    store(page, {"match.mine": dump_record(replace(record, id="mine", players=against(), imported=False))})


# What shows that a screen has all its content, where its heading does not.
SIGNS = {"review/mine": ".summary [aria-busy=false]", "replay/mine": "[type=range]", "daily": ".puzzle-ask"}
SIGNS |= {"practice": ".puzzle-ask", "analysis": ".findings-cube", "stats": ".card", "learn": ".course"}
SIGNS |= {"search": ".search-count"}
PATHS = [f"{screen}/mine" if f"{screen}/mine" in SIGNS else screen for screen in SCREENS]


@pytest.mark.parametrize("paths", [PATHS[::2], PATHS[1::2]], ids=["odd", "even"])
def test_screens(page, site, fits, paths):
    use_settings(page)
    store_blunders(page)
    store(page, {"practice": (FIXTURES / "practice-v1.json").read_text()})
    page.goto(f"{site}#/nowhere")
    for path in paths:
        page.locator("main").evaluate("(main) => { main.dataset.old = '' }")
        page.goto(f"{site}#/{path}")
        screen = page.locator("main:not([data-old])")
        screen.locator(SIGNS.get(path, "h1")).first.wait_for()
        screen.evaluate("(main) => main.querySelectorAll('.fold').forEach((all) => { all.open = true })")
        settled(screen)
        fits(f"#/{path}", page.locator("#app > :first-child"))


def test_drills(page, site, fits):
    use_settings(page)
    store(page, {"drills": (FIXTURES / "drills-v1.json").read_text()})
    screen = page.locator("main")
    for path, sign in ("table", "td"), ("book?after=24/13", ".option"), ("pips?game=fevga", ".card"):
        page.goto(f"{site}#/drills/{path}")
        fits(f"#/drills/{path}", screen.filter(has=page.locator(sign)), sizes=SIZES[:3:2])
    for path, keys in ("equities?drill=take-points", "9\n"), ("races", "n"):
        page.goto(f"{site}#/drills/{path}")
        page.locator(".screen-footer .button").click()
        fits(f"#/drills/{path}", screen.filter(has=page.locator(".puzzle-ask")), sizes=SIZES[:3:2])
        page.keyboard.type(keys)
        fits(f"#/drills/{path}, marked", screen.filter(has=page.locator(".drill-next")), sizes=SIZES[:3:2])


def test_the_table_and_its_menu(page, site, fits, sheet):
    use_settings(page, seating="face")
    store_match(page, "doubled", match_at(SET_UP, SET_UP, side=Side.GREEN, doubled=True), against("advanced"))
    store_match(page, "facing", match_at(SET_UP, SET_UP, Roll(6, 6), score=(4, 2), crawford=True))
    store_match(page, "answer", match_at(SET_UP, SET_UP, doubled=True))
    store_match(page, "cube", match_at(SET_UP, SET_UP))
    store_match(page, "begun", Match().then(Opening(3, 1)))
    table = Table(page)
    for name in "doubled", "facing", "answer", "cube":
        fits(f"#/game/{name}", table.open(site, name).root, sizes=[*SIZES, (568, 320), (1440, 900)])

    table.open(site, "begun").act()
    press(page, "menu")
    fits("Menu 3", sheet)
    press(sheet, "flag")
    fits("Menu 2", sheet)
    for icon in "list", "settings":
        close(page)
        press(page, "menu")
        press(sheet, icon)
        fits("Menu", settled(sheet))


@pytest.mark.parametrize(
    ("side", "seating"), [(Side.CORAL, "face"), (Side.GREEN, "face"), (Side.GREEN, "side")]
)
def test_hints_and_questions_for_two(page, site, fits, side, seating):
    use_settings(page, seating=seating, tutor=True)
    store_match(page, "play", match_at(SET_UP, SET_UP, Roll(2, 2), side=side), LONG_NAMES)
    store_match(page, "ways", match_at(SET_UP, {20: 1, 6: 14}, Roll(3, 1), side=side), LONG_NAMES)
    store_match(page, "cube", match_at(SET_UP, SET_UP, side=side), LONG_NAMES)
    table, panel = Table(page), page.locator(".panel")
    table.open(site, "play").press("hint")
    fits("HintPanel 2", panel, clear_of=POINTS)
    table.open(site, "ways").drag(8, 4)
    fits("Panel", panel, clear_of=POINTS)
    table.open(site, "cube").press("hint")
    fits("HintPanel", panel, clear_of=POINTS)
    page.keyboard.press("Escape")
    table.button("double").click()
    fits("Panel 3", panel, clear_of=f"{POINTS}, [data-cube]")
    table.button("confirm-double").click()
    fits("Panel 4", panel.filter(has=page.locator(".button + .button")), clear_of=POINTS)


@pytest.mark.parametrize("home", ["right", "left"])
def test_hints_against_the_computer(page, site, fits, home):
    use_settings(page, home=home)
    store_match(page, "rated", Match().then(Opening(6, 1)), against())
    table, panel = Table(page).open(site, "rated"), page.locator(".panel")
    table.button("hint").click()
    fits("Panel 2", panel, clear_of=POINTS)
    table.button("confirm-hint").click()
    fits("HintPanel 2", panel.filter(has=page.locator(".choice")), clear_of=POINTS)


def test_tips(page, site, fits):
    store(page, {"welcome": {"version": 1, "told": []}})
    use_settings(page)
    store_match(page, "hit", match_at(SET_UP, {20: 1, 6: 14}, Roll(3, 1)), against())
    store_match(page, "bar", match_at({25: 1, 6: 14}, SET_UP, Roll(3, 1)), against())
    store_match(page, "pin", Match.starting_at(parse_id("plakoto:24x14,7/24x14,20:32:tavli5")), against())
    store_match(page, "off", match_at({6: 5, 3: 5}, {6: 15}, Roll(3, 1)), against())
    store_match(page, "cube", match_at(SET_UP, SET_UP), against())
    table, tip = Table(page), page.locator(".bubble")
    table.open(site, "hit").drag(8, 5)
    fits("Tip hit", tip, clear_of="[data-bar=green], [data-dice]")
    table.open(site, "bar")
    fits("Tip bar", tip, clear_of="[data-bar=coral], [data-dice], [data-state=lit]")
    table.open(site, "pin").drag(7, 5)
    fits("Tip pin", tip, clear_of="[data-point='5'], [data-dice]")
    table.open(site, "off")
    fits("Tip off", tip, clear_of="[data-off=coral], [data-dice], [data-state=movable]")
    table.open(site, "cube")
    fits("Tip cube", tip, clear_of="[data-cube]")


def test_cards_on_the_board(page, site, fits, sheet):
    use_settings(page, seating="face")
    begun = Match(Format.single()).then(Opening(3, 1))
    for name in "12":
        store_match(page, name, begun.then(Resign(Side.GREEN)), against("casual"))
    store_match(page, "3", all_but_won(), against("casual"))
    store_match(page, "lost", read_match(BLUNDERS.read_bytes()).record.match, against("expert"))
    store_match(page, "mars", match_at({1: 1}, {8: 15}, Roll(3, 1)), LONG_NAMES)
    store_match(page, "last", match_at({1: 1}, {8: 15}, Roll(3, 1), score=(4, 0)))
    store(page, {"match.timed": dump_record(Record(begun, "timed", clock=Clock(TimeControl(12, 600))))})
    table, card = Table(page), page.locator(".board-card")

    table.open(site, "3").play_dice()
    fits("Outcome", settled(card.filter(has=page.locator("button + button + a"))))
    for name in "mars", "last":
        table.open(site, name).move(1, 0)
        fits("Outcome", settled(card))
    card.locator("button:not(.button-primary)").first.click()
    fits("QrSheet", sheet.filter(has=page.locator(".qr")))
    close(page)
    table.open(site, "lost")
    fits("Outcome", card.filter(has=page.locator(".turning-point")))

    table.open(site, "timed")
    press(page, "pause")
    fits("Paused", card)
    card.get_by_role("button").click()
    Table(page.context.new_page()).open(site, "timed").act().device.close()
    fits("Halt", card.filter(has=page.get_by_role("alert")))


def test_the_sheets_of_history(page, site, fits, sheet, cpython):
    use_settings(page)
    page.goto(f"{site}#/history")
    press(page.locator(".doors"), "upload")
    fits("ImportSheet", sheet)
    with cpython.holding():  # so that the import stays under way
        sheet.locator("input[type=file]").first.set_input_files(BLUNDERS)
        fits("ImportReport", sheet.filter(has=page.get_by_role("progressbar")))
    fits("ImportReport 2", sheet.filter(has=page.get_by_role("switch")))
    close(page)
    press(page, "more")
    fits("MatchMenu", sheet)
    close(page)
    press(page.locator(".doors"), "upload")
    press(sheet, "person")
    fits("MyNamesSheet", sheet)
    close(page)
    press(page.locator(".doors"), "shield")
    fits("BackupSheet", sheet)


def test_the_sheets_of_the_analysis_board(page, site, fits, sheet):
    use_settings(page)
    page.goto(f"{site}#/analysis?position={RACE.format(21)}")
    tools = page.locator(".findings-tools:not(.deepening) button")
    press(page.locator("header"), "paste")
    fits("PasteSheet", sheet)
    close(page)
    press(page.locator("header"), "link")
    fits("ShareSheet", settled(sheet))
    for way in "code", "chat":
        press(sheet.locator(".share-ways"), way)
        expect(sheet.locator(".button-primary")).to_be_enabled()
        fits("Pane", sheet)
        sheet.locator(".sheet-actions button").first.click()
    close(page)
    page.locator("[data-control=dice]").click()
    fits("DiceSheet", sheet)
    close(page)
    page.locator("[data-control=match]").click()
    fits("MatchSheet", sheet)
    close(page)
    press(page, "play")
    fits("PlaySheet", sheet)
    close(page)
    expect(tools).to_have_count(3)
    tools.first.click()
    fits("NextRoll", settled(sheet))
    close(page)
    tools.last.click()
    fits("Variation", settled(sheet))
    close(page)
    page.goto(f"{site}#/home")
    page.locator(".home").wait_for()
    page.goto(f"{site}#/analysis?position={RACE.format('00')}")
    expect(tools).to_have_count(2)
    tools.first.click()
    fits("Scores", settled(sheet))


def test_the_sheets_of_the_recorder(page, site, fits, sheet):
    use_settings(page)
    page.goto(f"{site}#/record")
    page.locator("footer .button-primary").click()
    desk = page.locator(".record")
    actions = desk.locator(".study-controls .study-actions > :not(.button-icon)")
    desk.wait_for()
    page.keyboard.type("31\n")
    expect(desk.locator(".record-turns button")).to_have_count(1)
    actions.last.click()
    fits("ResignSheet", sheet)
    close(page)
    page.keyboard.type("42")
    expect(desk.locator(".record-plays")).to_be_visible()
    fits("#/record/begun", page.locator("main"))
    actions.first.click()
    fits("Illegal", sheet)
    close(page)
    press(page.locator("header"), "edit")
    fits("DetailsSheet", sheet)
    close(page)
    desk.locator(".record-turns button").last.click()
    press(desk, "more")
    fits("MoreSheet", sheet)


def test_the_sheets_of_practice(page, site, fits, sheet):
    use_settings(page)
    store(page, {"practice": (FIXTURES / "practice-v1.json").read_text()})
    page.goto(f"{site}#/practice")
    table = Table(page)
    for source in 8, 6:
        expect(table.place(source, Side.CORAL)).to_have_attribute("data-state", "movable")
        table.drag(table.place(source, Side.CORAL), table.place(5, Side.CORAL))
    page.locator(".puzzle .button-primary").click()
    press(page, "edit")
    fits("DraftSheet", sheet)
    close(page)
    fits("#/practice/answered", page.locator("main"))
    press(page.locator("header"), "list")
    fits("Kinds", settled(sheet))
    close(page)
    for _ in in_each_language(page):
        press(page.locator("header"), "trash")
        fits("Drill", sheet, languages=None)
        close(page)


def test_the_question_before_a_review(page, site, fits, sheet):
    use_settings(page)
    store_match(page, "rated", Match().then(Opening(3, 1)), against())
    page.goto(site)
    for _ in in_each_language(page):
        page.goto(f"{site}#/review/rated")
        fits("giveUpRating", sheet, languages=None)
        fits("Overlays", sheet, languages=None, sizes=[(568, 320)])
        close(page)
        page.goto(f"{site}#/home")
        page.locator(".home").wait_for()


def test_the_questions_before_a_session_ends_and_before_installing(page, site, fits, sheet):
    page.add_init_script("navigator.standalone = false")  # as in Safari
    use_settings(page)
    store_blunders(page)
    store_match(page, "money", Match(Format.money()).then(Opening(3, 1)), against())
    Table(page).open(site, "money")
    for _ in in_each_language(page):
        press(page, "menu")
        press(sheet, "check")
        fits("Game", page.locator("dialog[open]:not(.menu)"), languages=None)
        close(page)
    page.goto(f"{site}#/history")
    fits("#/history", page.locator("main:has(.backup-offer)"))
    for _ in in_each_language(page):
        page.locator(".backup-offer > .button").click()
        fits("install", sheet, languages=None)
        close(page)


def test_the_question_before_an_embedded_match_is_given_up(page, site, fits, problems):
    problems.allow("favicon")
    page.goto(f"{site}licences.txt")
    fill = """(src) => {
        document.body.replaceChildren(Object.assign(document.createElement("iframe"), { src }));
        document.body.firstChild.style = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0";
    }"""
    frame = page.frame_locator("iframe")
    for language in SHIPPED:
        page.evaluate(fill, f"{site}?lang={language}&position={OPENING}")
        frame.locator(".button-primary").click()
        Table(frame, device=page).ready()
        press(frame, "menu")
        press(frame, "plus")
        fits("Match", frame.locator("dialog[open]:not(.menu)"), languages=None)


def test_the_sheet_that_says_python_cannot_start(page, site, fits, sheet, problems):
    problems.allow("404")
    use_settings(page)
    page.context.route("**/worker-*.js", lambda route: route.fulfill(status=404))
    page.goto(f"{site}#/analysis")
    fits("RuntimeTrouble", sheet)
