"""How the board answers a mouse, a finger and the keyboard. Coral is on roll throughout."""

import re

import pytest
from playwright.sync_api import expect

from tavla.rules import OFF, Roll
from tests.browser.table import PHONE, SET_UP, match_at, open_match

COUNT_FRAMES = """
    window.frames_drawn = 0;
    const clear = CanvasRenderingContext2D.prototype.clearRect;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      window.frames_drawn++;
      return clear.apply(this, area);
    };
"""
HOLD_REQUESTS = """
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (window.held) window.held.push(() => post.call(this, message));
      else post.call(this, message);
    };
"""
FRAMES_DRAWN_IN_TWENTY = """async () => {
    const before = window.frames_drawn;
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    return window.frames_drawn - before;
}"""
# Compares the canvas with a fresh painting, as after the browser has wiped it. A clip may shift a soft
# edge by part of a pixel, so each pixel is held to the range of those around it.
STRAY_PIXELS = """async () => {
    const canvas = document.querySelectorAll(".board canvas")[1];
    const read = async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
        const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
        pen.fillRect(0, 0, canvas.width, canvas.height);
        pen.drawImage(canvas, 0, 0);
        return pen.getImageData(0, 0, canvas.width, canvas.height).data;
    };
    const kept = await read();
    canvas.dispatchEvent(new Event("contextrestored"));
    const fresh = await read();
    const steps = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => 4 * (y * canvas.width + x)));
    const strays = (one, other) => one.filter((value, index) => {
        if (Math.abs(value - other[index]) <= 32) return false;
        const around = steps.map((step) => other[index + step] ?? other[index]);
        return value < Math.min(...around) - 32 || value > Math.max(...around) + 32;
    }).length;
    return strays(kept, fresh) + strays(fresh, kept);
}"""


def holds(table, place, count, colour="coral"):
    expect(table.place(place)).to_have_attribute("aria-label", re.compile(f": {count} {colour} checker"))


def colour_at(table, point):
    """Which side's checker is painted at the foot of a point on the near or, upright, left rail."""
    red, green, _, alpha = table.place(point).evaluate("""(button) => {
        const canvas = button.closest(".board").querySelectorAll("canvas")[1];
        const { offsetLeft: x, offsetTop: y, offsetWidth: width, offsetHeight: height } = button;
        const foot = width > height ? [x + width / 10, y + height / 2] : [x + width / 2, y + height * 0.9];
        const ratio = canvas.width / canvas.clientWidth;
        const pen = new OffscreenCanvas(1, 1).getContext("2d");
        pen.drawImage(canvas, -foot[0] * ratio, -foot[1] * ratio);
        return [...pen.getImageData(0, 0, 1, 1).data];
    }""")
    return None if alpha < 255 else "coral" if red > green else "green"


def test_by_mouse(page, site):
    page.add_init_script(COUNT_FRAMES)
    table = open_match(page, site, match_at({13: 2, 8: 3, 6: 5}, {16: 1, 20: 2}, Roll(4, 2)), speed="fast")

    # A drop out of reach says why, and the checker goes back.
    table.drag(6, 5)
    expect(page.locator(".bubble")).to_be_visible()
    holds(table.ready(), 6, 5)

    # Both dice in one drag ask nothing when no hit is at stake, and ask when one is.
    table.drag(8, 2)
    holds(table, 2, 1)
    table.ready().press("undo")
    holds(table, 8, 3)
    table.ready()
    table.drag(13, 7)
    page.get_by_role("button", name=re.compile("hit", re.IGNORECASE)).and_(
        page.locator(":not(.board-place)")
    ).click()
    holds(table, 7, 1)
    expect(page.locator('[data-bar="green"]')).to_have_attribute("aria-label", "Bar: 1 green checker")

    # Once all is still, nothing is drawn.
    table.ready()
    assert page.evaluate("window.frames_drawn") > 0
    assert 0 in (page.evaluate(FRAMES_DRAWN_IN_TWENTY) for _ in range(5))


@pytest.mark.parametrize("device", [{}, {**PHONE, "device_scale_factor": 2.625}], ids=["desktop", "phone"])
def test_painting_only_what_changes_leaves_no_trace(new_page, site, device):
    page = new_page(**device)
    match = match_at({7: 1, 6: 7, 5: 2}, {21: 1, 6: 5}, Roll(6, 3))
    table = open_match(page, site, match, speed="fast", theme="walnut")

    def check():
        table.ready()
        assert page.evaluate(STRAY_PIXELS) == 0

    table.press("hint")
    expect(page.locator(".panel")).to_contain_text("%")
    check()
    page.keyboard.press("h")
    table.drag(7, 4)  # a hit
    holds(table, 4, 1)
    table.ready().tap(6)
    check()
    table.tap(OFF)
    holds(table, OFF, 6)
    table.ready().press("end-turn")
    check()
    table.press("double").press("take").press("roll")
    check()


def test_taps_made_before_python_answers_are_not_lost(new_page, site):
    page = new_page(**PHONE)
    page.add_init_script(HOLD_REQUESTS)
    table = open_match(page, site, match_at({13: 4, 6: 5}, {6: 5}, Roll(3, 3)), speed="normal")
    taps = [table.centre(point) for point in (13, 10, 10, 7, 13, 10, 6, 3)]
    page.evaluate("window.held = []")
    for tap in taps:
        page.touchscreen.tap(*tap)
    page.evaluate("() => { const [send] = window.held; window.held = null; send(); }")
    expect(table.root).to_have_attribute("data-steps", "4")
    for point, count in {13: 2, 10: 1, 7: 1, 6: 4, 3: 1}.items():
        holds(table, point, count)


def test_by_finger_the_picture_and_the_targets_turn_together(new_page, site):
    page = new_page(**PHONE, device_scale_factor=2)
    table = open_match(page, site, match_at({13: 2, 8: 3}, {22: 2}, Roll(4, 2)))
    table.touch = True
    assert [colour_at(table, point) for point in (8, 7, 3)] == ["coral", None, "green"]

    # A tap that just misses a lit point still counts for it.
    table.tap(8)
    box = table.place(4).bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] - box["height"] * 0.2)
    holds(table, 4, 1)

    page.set_viewport_size({"width": 760, "height": 390})
    page.wait_for_function(
        "(point) => point.offsetHeight > point.offsetWidth", arg=table.place(13).element_handle()
    )
    assert [colour_at(table.ready(), point) for point in (8, 7, 3)] == ["coral", None, "green"]
    table.tap(13)
    expect(table.place(13)).to_have_attribute("aria-pressed", "true")

    # A finger drags the checker, and not the page.
    touch = page.context.new_cdp_session(page)
    (x0, y0), (x1, y1) = table.centre(13), table.centre(11)
    for kind, share in (("touchStart", 0), ("touchMove", 0.3), ("touchMove", 0.6), ("touchMove", 1)):
        finger = {"x": x0 + (x1 - x0) * share, "y": y0 + (y1 - y0) * share}
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    holds(table, 11, 1)


def test_with_quick_taps_a_checker_and_a_point_still_play_just_that_move(page, site):
    table = open_match(page, site, match_at(SET_UP, SET_UP, Roll(6, 5)), quickTaps=True, home="left")
    holds(table.tap(24).tap(18), 18, 1)
    expect(table.ready().root).to_have_attribute("data-steps", "1")
    page.mouse.dblclick(*table.centre(8))
    expect(page.locator(".bubble")).to_have_text("Bring every checker home before bearing off.")
    holds(table.ready().tap(3), 3, 1)


def test_the_question_of_which_way_can_be_closed(page, site):
    table = open_match(page, site, match_at({13: 2}, {15: 1, 6: 2}, Roll(3, 1)))
    question = page.get_by_role("dialog", name="Which way?")
    for close in (question.get_by_role("button", name="Close").click, lambda: page.keyboard.press("Escape")):
        expect(table.ready().tap(13).tap(9).page.get_by_role("dialog")).to_be_visible()
        close()
        expect(question).to_have_count(0)
        holds(table, 13, 2)


def test_a_double_click_bears_off_and_the_keyboard_does_the_rest(page, site):
    table = open_match(page, site, match_at({6: 2, 4: 2}, {6: 2}, Roll(4, 1)))
    page.mouse.dblclick(*table.centre(4))
    holds(table, OFF, 12)

    table.ready().place(6).focus()
    page.keyboard.press("Enter")
    expect(table.place(5)).to_be_focused()
    page.keyboard.press("Escape")
    expect(table.place(6)).to_be_focused()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    expect(table.place(3)).to_be_focused()
    page.keyboard.press("Enter")
    holds(table, 3, 1)
