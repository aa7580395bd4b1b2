import re

import pytest

from tavla.engine.match_equity import Terms, match_equity
from tavla.rules import Format

MATCH, CAFE = Terms.of(Format.match()), Terms.of(Format.cafe())
FORMATS = [Format.match(), Format.match(crawford=False), Format.match(cube=False), Format.cafe()]


@pytest.mark.parametrize(("mine", "theirs", "known"), [(1, 2, 0.677), (2, 3, 0.599), (2, 4, 0.669)])
def test_it_is_near_the_published_values(mine, theirs, known):
    assert match_equity(MATCH, mine, theirs) == pytest.approx(known, abs=0.005)


def test_it_is_near_the_table_that_gnubg_uses(gnubg):
    rows = re.findall(r"^ *\d+-away((?: +\d+\.\d+)+)", gnubg("show matchequitytable 15"), flags=re.M)
    table = [[float(cell) / 100 for cell in row.split()] for row in rows]
    for mine in range(1, 16):
        ours = [match_equity(MATCH, mine, theirs) for theirs in range(1, 16)]
        assert ours == pytest.approx(table[mine - 1], abs=0.006)
    trailing = [match_equity(MATCH, mine, 1, past_crawford=True) for mine in range(1, 16)]
    assert trailing == pytest.approx(table[15], abs=0.006)


@pytest.mark.parametrize("format", FORMATS)
def test_a_point_is_never_a_loss(format):
    for theirs in range(1, 12):
        column = [match_equity(Terms.of(format), mine, theirs) for mine in range(13)]
        assert column == sorted(column, reverse=True)
        assert column[theirs] == 0.5


def test_a_lead_is_safer_with_no_cube():
    assert match_equity(CAFE, 2, 5) > match_equity(MATCH, 2, 5) + 0.02


def test_the_longest_match_is_within_reach():
    assert 0.99 < match_equity(MATCH, 2, 99) <= 1
