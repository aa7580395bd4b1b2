"""The analysis board."""

import re

from playwright.sync_api import expect

from tavla.notation.gnuid import format_gnu_id
from tavla.notation.ids import parse_id
from tavla.rules import OFF, Cube, Format, Position, Roll, Score, Side, Situation
from tests.browser.table import PHONE, Table, use_settings

LAST_ROLL = Situation(Position.of({5: 1, 1: 1}, {1: 2}))


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def shared(page):
    button(page, "Share").click()
    link = page.get_by_label("Link", exact=True).input_value()
    button(page.get_by_role("dialog"), "Close").click()
    return link


def test_a_position_is_set_up_by_hand_shared_and_played_on(page, site, axe):
    use_settings(page)
    page.goto(f"{site}#/analysis")
    table = Table(page)

    def tap(tool, *places, side=Side.CORAL):
        page.get_by_role("radio", name=tool, exact=True).check()
        for place in places:
            table.tap(table.place(place, side))

    expect(page.locator(".findings h2")).to_have_text("No double, take")
    tap("Add: Coral", 5)
    expect(page.get_by_text("All 15 are on the board already.")).to_be_visible()
    button(page, "Clear the board").click()
    expect(page.get_by_text("Give each side at least one checker")).to_be_visible()
    tap("Add: Coral", 9, 1, 1, 3)
    tap("Add: Green", 1, 1, side=Side.GREEN)
    tap("Remove", 1)
    tap("Move", 9, 5, 3, OFF)
    expect(page.locator(".standing-side small")).to_have_text(["6 pips", "2 pips"])
    expect(page.locator(".findings h2")).to_have_text("Double, take")
    expect(page.locator(".findings-chances tbody td").first).to_have_text("63.9%")
    assert parse_id(shared(page)) == LAST_ROLL
    axe(page)

    button(page, "Game").click()
    page.get_by_label("Owner").select_option("green")
    expect(page.locator(".findings h2")).to_have_text("No cube decision here")
    axe(page)
    button(page.get_by_role("dialog"), "Close").click()
    assert parse_id(shared(page)).cube == Cube(2, Side.GREEN)
    button(page, "Undo").click()
    expect(page.locator(".findings h2")).to_have_text("Double, take")
    button(page, "Game").click()
    page.get_by_role("radio", name="Café").click()
    expect(page.locator(".standing-terms")).to_contain_text("Café to 5")
    page.get_by_role("combobox", name="Green").select_option("3")
    button(page.get_by_role("dialog"), "Close").click()
    button(page, "Dice").click()
    button(page, "6–1").click()
    expect(page.locator(".plays tbody tr").first).to_contain_text("5/off 1/off")

    button(page, "Share").click()
    button(page, "Picture").click()
    with page.expect_download() as saved:
        button(page, "Save picture").click()
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_js_property("naturalWidth", 1560)
    button(page.get_by_role("dialog"), "Close").click()

    link = shared(page)
    expect(page).to_have_url(link)
    page.goto(f"{site}#/settings")
    page.goto(link)
    expect(page.locator(".standing-terms")).to_have_text("0 – 3Café to 5")
    button(page, "Play on from here").click()
    button(page, "Play").click()
    table.ready().act()
    record = table.record()
    assert record.match.states[2].situation == Situation(
        LAST_ROLL.position, roll=Roll(6, 1), score=Score(0, 3), format=Format.cafe(5)
    )
    assert not record.rated


def test_ids_are_pasted_and_bad_ones_change_nothing(new_page, site, axe):
    page = new_page(**PHONE)
    page.goto(f"{site}#/analysis?position=nonsense")
    expect(page.get_by_role("alert")).to_have_text(
        "There is no XGID, GNU Backgammon ID, or ID of another game in that."
    )

    button(page, "Paste a position").click()
    field = page.get_by_label("XGID, GNU Backgammon ID")
    field.fill("XGID=-b----E-C---eE---c-e----C-:0:0:1:31:0:0:0:5:10")
    button(page, "Open").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("16 checkers")
    field.fill(f"What would you play?\n  {format_gnu_id(Situation(roll=Roll(3, 1)))}  \nThanks")
    button(page, "Open").click()
    expect(page.locator(".plays tbody tr").first).to_contain_text("8/5 6/5")
    button(page, "More plays").click()
    expect(page.locator(".plays tbody tr")).to_have_count(16)
    expect(page.get_by_role("alert")).to_have_count(0)
    axe(page)

    page.evaluate("""() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "XGID=-b----E-C---eE---c-e----B-:0:0:1:61:0:0:0:5:10");
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }""")
    expect(page.locator(".plays tbody tr").first).to_contain_text("13/7 8/7")
    expect(page).to_have_url(re.compile(":61:"))
