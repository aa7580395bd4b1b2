"""What the other tests rely on in a profile that has been used before."""

from tests.browser.profiles import BLANK, resize
from tests.browser.table import store

LEFT_OVER = """async () => ({
    keys: Object.keys(localStorage),
    databases: await indexedDB.databases(),
    licences: (await fetch("licences.txt")).status,
})"""
KEEP = "new Promise((onsuccess) => Object.assign(indexedDB.open('kept'), { onsuccess })).then(() => null)"


def test_nothing_of_one_test_reaches_the_next(used_profiles, site):
    heard = []
    with used_profiles.lend(lambda context: context.on("request", lambda sent: heard.append(sent))) as page:
        context = page.context
        store(page, {"note": "mine"})
        context.route("**/licences.txt", lambda route: route.fulfill(status=204))
        page.goto(site + BLANK)
        page.evaluate(KEEP)
        left = page.evaluate(LEFT_OVER)
        assert (len(left["keys"]), len(left["databases"]), left["licences"], len(heard)) == (2, 1, 204, 2)

    with used_profiles.lend(lambda _: None) as page:
        page.goto(site + BLANK)
        assert page.context is context
        assert (page.evaluate(LEFT_OVER), len(heard)) == ({"keys": [], "databases": [], "licences": 200}, 2)
        page.clock.set_fixed_time("2001-02-03")

    with used_profiles.lend(lambda _: None) as page:
        assert page.evaluate("new Date().getFullYear()") > 2001


def test_a_page_is_as_large_as_it_is_told_though_its_window_is_not(page, site):
    page.goto(site + BLANK)
    size = "[innerWidth, innerHeight, matchMedia('(orientation: portrait)').matches]"
    assert page.evaluate(size) == [1024, 768, False]
    resize(page, 320, 568)
    assert page.evaluate(size) == [320, 568, True]
