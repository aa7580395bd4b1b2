"""A visitor downloads one language, and may change to any."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import PHONE, Table, use_settings

WORDS = re.compile(r"/assets/([\w-]+\.(?:first|rest))-[^/]*\.json$")


def watch_words(page):
    fetched = []
    page.on("request", lambda request: fetched.extend(WORDS.findall(request.url)))
    return fetched


def test_the_first_screen_fetches_one_part_of_one_language(new_page, site):
    page = new_page(locale="el-CY")
    page.add_init_script("window.Worker = class {}")
    fetched = watch_words(page)
    page.goto(site, wait_until="networkidle")
    assert fetched == ["el.first"]
    page.get_by_role("link", name="Μάθε", exact=True).click()
    page.get_by_role("link", name="Κανόνες").click()
    expect(page.get_by_role("heading", name="Στόχος και στήσιμο")).to_be_visible()
    assert fetched == ["el.first", "el.rest"]


@pytest.mark.pyodide
def test_a_russian_newcomer_plays_long_nardy_with_no_other_engine(new_page, site):
    page = new_page(**PHONE, locale="ru-RU", reduced_motion="reduce")
    parts = []
    page.context.on(
        "request", lambda request: parts.extend(re.findall(r"/part-([a-z]+)-.*bin$", request.url))
    )
    page.goto(site)
    page.get_by_role("button", name=re.compile("Играть.*Длинные нарды до 3")).click()
    table = Table(page)
    for _ in range(2):
        while table.ready().phase != "move":
            table.act()
        table.act()
    terms = table.record().match.format
    assert (terms.game, terms.length) == ("nardy", 3)
    assert set(parts) == {"nardy", "rest"}  # a helper that reviews the game may ask for them too


def test_a_russian_newcomer_finds_long_nardy_on_the_other_screens(new_page, site):
    page = new_page(**PHONE, locale="ru-RU")
    page.goto(f"{site}#/analysis")
    expect(page.get_by_role("group", name="Доска для длинных нард")).to_be_visible()
    expect(page.get_by_role("button", name="Вернуть")).to_be_disabled()
    page.goto(f"{site}#/record")
    expect(page.get_by_role("radio", name="Длинные нарды")).to_be_checked()
    page.goto(f"{site}#/new")
    expect(page.locator("main")).to_contain_text("Ёж спешит в дом")
    page.get_by_role("radio", name="Короткие нарды").check()
    expect(page.locator("main")).to_contain_text("боится одиночных шашек")
    page.goto(f"{site}#/learn")
    expect(page.locator(".course").first).to_contain_text("Длинные нарды")


def test_a_language_that_cannot_be_fetched_is_not_chosen(page, site, problems):
    problems.allow("ERR_FAILED")
    page.goto(f"{site}#/settings")
    page.route("**/tr.rest-*", lambda route: route.abort())
    page.get_by_role("radio", name="Türkçe").click()
    expect(page.get_by_text("Check the connection")).to_be_visible()
    expect(page.get_by_role("radio", name="English")).to_be_checked()
    page.unroute_all()
    page.get_by_role("radio", name="Türkçe").click()
    expect(page.get_by_role("heading", name="Ayarlar")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "tr")


def test_the_first_screen_comes_once_its_words_do(page, site, problems):
    problems.allow("ERR_FAILED")
    page.route(WORDS, lambda route: route.abort(), times=2)
    page.goto(site)
    expect(page.get_by_role("button", name="Play")).to_be_visible()


@pytest.mark.parametrize(
    ("language", "black"), [("en", "Black can do the same"), ("tr", "Siyah da aynısını")]
)
def test_a_plakoto_lesson_names_the_checkers_on_the_board(page, site, language, black):
    use_settings(page, checkers="ivory", language=language)
    page.goto(f"{site}#/learn/pinning")
    page.get_by_role("button", name=re.compile("^(Next|İleri|Sonraki)$")).click()
    expect(page.get_by_text(black)).to_be_visible()
