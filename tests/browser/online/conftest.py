"""A real relay on loopback, a site that names it, and players with browsers of their own."""

import json

import pytest

from tests.browser.online.players import Player
from tests.browser.online.relays import Relay


@pytest.fixture
def relay(request, problems):
    relay = getattr(request, "param", Relay)()
    problems.allow_origin(relay.url)
    yield relay
    relay.kill()


@pytest.fixture
def online_site(site_server, site, relay):
    site_server.generated["config.json"] = json.dumps({"relays": [relay.url]}).encode()
    return site


@pytest.fixture
def player(online_site, new_page):  # in this order, the pages close before the relay does
    """`player(name, **options)` is somebody at the Online screen; the options are Playwright's."""

    def arrive(name, *, site=online_site, clock=False, at="online", **options):
        # Small and still, since drawing in software is most of what these tests cost.
        page = new_page(viewport={"width": 360, "height": 600}, reduced_motion="reduce", **options)
        if clock:
            page.clock.install()
        return Player(page, site, name, at)

    return arrive
