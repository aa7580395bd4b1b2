from statistics import fmean

import pytest

from tavla.engine.search import Search
from tavla.rules import VARIANTS, Format
from tests.engine.helpers import at, played_situations


def looks(situation, *plies):
    """The sampled value, and then those of full searches."""
    searches = [(Search(situation, sampled=True), 3), *((Search(situation), ply) for ply in plies)]
    return [search.before_rolling(situation.position, ply) for search, ply in searches]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_sample_stays_near_the_full_search(variant):
    for situation in played_situations(1, variant=variant)[::16]:
        sampled, full = looks(situation, 2)
        assert sampled.equity == pytest.approx(full.equity, abs=0.05)
        assert sum(sampled.outcomes) == pytest.approx(1, abs=1e-3)
        assert min(sampled.outcomes) >= 0


def test_it_is_nearer_than_two_plies_to_what_five_see():
    """Bear-offs with a live cube, where the leaves misjudge it, and five plies are quick."""
    homes = [{1: 3, 2: 2, 3: 2}, {1: 5, 4: 2}, {1: 4, 2: 3}]
    misses = []
    for mine, theirs in zip(homes, homes[1:] + homes[:1], strict=True):
        sampled, shallow, deep = looks(at(mine, theirs), 2, 5)
        misses.append((abs(sampled.equity - deep.equity), abs(shallow.equity - deep.equity)))
    sampled, shallow = map(fmean, zip(*misses, strict=True))
    assert sampled < shallow / 2


def test_a_line_ends_with_its_game():
    sampled, full = looks(at({7: 1}, {2: 1, 1: 14}, format=Format.cafe()), 5)
    assert sampled.outcomes == pytest.approx(full.outcomes, abs=1e-3)


def test_no_game_is_worth_more_than_it_can_pay():
    closed = dict.fromkeys(range(1, 7), 2) | {7: 2, 8: 1}
    situation = at(closed, {25: 3, 13: 4, 8: 3, 6: 5}, format=Format.money(jacoby=True))
    assert looks(situation)[0].equity == pytest.approx(1, abs=1e-9)
