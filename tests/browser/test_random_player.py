from tests.browser.waiting import PATIENCE_MS
from tools.random_player import VIEWPORT, RandomPlayer


def test_a_random_player_meets_no_fault(new_page, site):
    player = RandomPlayer(new_page(viewport=VIEWPORT), site, seed=1, patience_ms=PATIENCE_MS)
    player.play(300)
    assert {"lit", "primary", "hint", "undo"} <= player.done.keys()
