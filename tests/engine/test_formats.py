"""The same checkers and dice, and a different best play when the stakes change."""

from dataclasses import replace

import pytest

from tavla.engine import rank_plays
from tavla.notation.xgid import parse_xgid
from tavla.rules import Format, Roll, Score, Situation
from tests.engine.helpers import best


def best_in(board, dice, **terms):
    return best(replace(parse_xgid(f"XGID={board}:0:0:1:{dice}:0:0:0:5:10"), **terms))


def test_in_a_single_game_it_runs_where_gammons_would_make_it_build():
    board = "-b----EBC---bC---dbe----B-"
    assert best_in(board, 44, format=Format.money()) == "24/20(2) 8/4(2)"
    assert best_in(board, 44, format=Format.single()) == "24/16(2)"


def test_under_the_jacoby_rule_it_does_not_hit_loose_for_a_gammon():
    board = "---aBCC-A--BdC-A-caf------"
    assert "*" in best_in(board, 65, format=Format.money())
    assert "*" not in best_in(board, 65, format=Format.money(jacoby=True))


def test_where_nothing_is_triple_it_stays_for_the_last_shot():
    board = "--BBCCD----------------bA-"
    assert best_in(board, 42, format=Format.match(7, cube=False)) == "24/18"
    assert "24/" not in best_in(board, 42, format=Format.cafe(7))


def test_in_the_crawford_game_the_trailer_attacks_and_the_leader_plays_safe():
    board = "-aB-bDCBCa---A---aabc-bb--"
    assert "*" in best_in(board, 64, score=Score(3, 4), crawford=True)
    assert "*" not in best_in(board, 64, score=Score(4, 3), crawford=True)


@pytest.mark.parametrize("cube", [True, False])
@pytest.mark.parametrize("score", [(98, 0), (0, 98), (97, 1)])
def test_the_most_lopsided_score_still_tells_plays_apart(score, cube):
    opening = Situation(roll=Roll(3, 1), format=Format.match(99, cube=cube), score=Score(*score))
    ranked = rank_plays(opening, ply=0)
    assert ranked[0].equity > ranked[-1].equity + 0.1
