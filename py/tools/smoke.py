"""`./build.sh smoke [firefox] [webkit]`: play a few turns in the two other browser engines."""

import os
import shutil
import sys
from collections.abc import Callable
from typing import Literal

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

from tavla.cli._hosting import SiteServer
from tavla.notation.record import load_record
from tavla.rules import Move, Side
from tools.programs import serving
from tools.site.build import build_site

TURNS = 3
PATIENCE_SECONDS = 180
SAVED_MATCH = "return Object.entries(localStorage).find(([key]) => key.startsWith('tavla.match.'))?.[1]"


def _program(name: str, advice: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} is not on PATH. {advice}")


def _firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or _program("firefox", "Debian has firefox-esr.")
    driver = _program("geckodriver", "Mozilla publishes it, and conda-forge has it.")
    return webdriver.Firefox(options, webdriver.FirefoxService(driver))


def _webkit() -> WebDriver:
    driver = _program("WebKitWebDriver", "Debian has it in webkit2gtk-driver.")
    if not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        sys.exit("WebKitGTK needs a screen. Without one: xvfb-run ./build.sh smoke")
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(driver))


BROWSERS: dict[str, Callable[[], WebDriver]] = {"firefox": _firefox, "webkit": _webkit}


def _find(browser: WebDriver, *selectors: str) -> WebElement:
    """The first element of the first selector to match, as soon as one does."""

    def look(browser: WebDriver) -> WebElement | Literal[False]:
        found = (each for selector in selectors for each in browser.find_elements(By.CSS_SELECTOR, selector))
        return next(found, False)

    return WebDriverWait(browser, PATIENCE_SECONDS, 0.1).until(look)


def _click_at(browser: WebDriver, target: WebElement) -> None:
    """Click whatever is there: a point's button only mirrors the canvas, and takes no clicks itself."""
    box = browser.execute_script("return arguments[0].getBoundingClientRect().toJSON()", target)
    mouse = ActionBuilder(browser)
    x, y = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
    mouse.pointer_action.move_to_location(x, y)  # type: ignore[no-untyped-call]
    mouse.pointer_action.click().pause(0.4)  # or two clicks would count as a double tap
    mouse.perform()


def _computer_turns(browser: WebDriver) -> int:
    record = browser.execute_script(SAVED_MATCH)
    actions = load_record(record).match.actions if record else ()
    return sum(isinstance(action, Move) and action.side is Side.GREEN for action in actions)


def play(browser: WebDriver, site: str) -> None:
    """Play against the computer with real clicks on the canvas, then see that a reload resumes."""
    browser.set_window_size(1180, 860)
    browser.get(site)
    _find(browser, '[data-offline="ready"]')
    _find(browser, ".home-play").click()
    ready = ".table[data-ready]:has(.board:not([data-busy]))"
    wanted = ('.button-primary:not([aria-disabled="true"])', '[data-state="lit"]', '[data-state="movable"]')
    for _ in range(20 * TURNS):
        target = _find(browser, *(f"{ready} {selector}" for selector in wanted))
        if _computer_turns(browser) >= TURNS:
            break
        _click_at(browser, target)
    else:
        sys.exit(f"The computer had only {_computer_turns(browser)} of {TURNS} turns")
    count = _find(browser, ready).get_attribute("data-count")
    browser.refresh()
    _find(browser, f'{ready}[data-count="{count}"]')


def main(names: list[str]) -> None:
    if not set(names) <= set(BROWSERS):
        sys.exit(f"Choose from: {', '.join(BROWSERS)}")
    with serving(SiteServer(build_site(), "127.0.0.1", 0, "/tavla/")) as site:
        for name in names or BROWSERS:
            with BROWSERS[name]() as browser:
                play(browser, site)
                version = browser.capabilities["browserVersion"]
                print(f"{name} {version}: stored for offline play, played {TURNS} turns, resumed on reload")


if __name__ == "__main__":
    main(sys.argv[1:])
