from itertools import combinations_with_replacement
from random import Random

import pytest

from tavla import parse_id
from tavla.engine import judge_cube, rank_plays
from tavla.engine.endings import MOST_HOMES, homes_to_come
from tavla.engine.stakes import Stakes
from tavla.engine.twins.endings import held_value
from tavla.rules import ROLLS, Format, Roll, Side, Situation
from tavla.rules.format import for_points
from tavla.rules.variants import VARIANTS, variant_named
from tests.engine.helpers import at

CORAL, GREEN = Side
TERMS = {
    "money": {},
    "owning the cube": {"cube": (2, CORAL)},
    "facing the cube": {"cube": (2, GREEN)},
    "trailing": {"format": Format.match(7), "score": (1, 4)},
    "leading, with a big cube": {"format": Format.match(25), "score": (18, 3), "cube": (4, CORAL)},
    "after the Crawford game": {"format": Format.match(5), "score": (1, 4)},
    "no cube": {"format": Format.cafe()},
}


def home(rng, checkers):
    points = [rng.randint(1, 6) for _ in range(checkers)]
    return {point: points.count(point) for point in points}


@pytest.mark.parametrize("terms", TERMS.values(), ids=TERMS)
def test_the_kernel_solves_an_ending_as_plain_recursion_does(terms):
    rng = Random(len(terms))
    situation = at(home(rng, 3), home(rng, 2), **terms)
    advice, plain = judge_cube(situation), held_value(situation.position, Stakes.of(situation).mine)
    assert advice.exact
    assert (advice.no_double, advice.double_take, advice.chances.win) == pytest.approx(
        (plain.equity, plain.equity_if_taken, plain.outcomes[0]), abs=2e-4
    )


@pytest.mark.parametrize("depth", [{}, {"ply": 0}, {"ply": 3}])
def test_a_drop_that_a_search_takes_is_seen_at_any_depth(depth):
    advice = judge_cube(parse_id("XGID=-ABA-AA------------b--aab-:1:1:1:00:0:0:0:0:10"), **depth)
    assert (advice.double, advice.take, advice.exact) == (True, False, True)
    assert advice.double_take == pytest.approx(1.068, abs=0.001)


@pytest.mark.parametrize("terms", TERMS.values(), ids=TERMS)
def test_the_best_plays_of_all_rolls_add_up_to_the_equity_before_rolling(terms):
    rng = Random(3)
    mine, theirs = home(rng, 6), home(rng, 6)
    best = [rank_plays(at(mine, theirs, roll=roll, **terms))[0] for roll in ROLLS]
    assert all(each.exact for each in best)
    mean = sum(roll.ways * each.equity for roll, each in zip(ROLLS, best, strict=True)) / 36
    assert mean == pytest.approx(judge_cube(at(mine, theirs, **terms)).no_double, abs=2e-4)


def test_the_longest_ending_fits():
    advice = judge_cube(at({6: 6}, {6: 6}))
    assert advice.exact
    assert 0.5 < advice.chances.win < 0.75


@pytest.mark.parametrize(("mine", "theirs"), [({1: 7, 2: 2}, {1: 6, 3: 1}), ({1: 14}, {1: 12, 2: 1})])
def test_more_checkers_are_solved_where_they_are_stacked_low(mine, theirs):
    situation = at(mine, theirs)
    advice, plain = judge_cube(situation), held_value(situation.position, Stakes.of(situation).mine)
    assert advice.exact
    assert (advice.no_double, advice.double_take) == pytest.approx(
        (plain.equity, plain.equity_if_taken), abs=3e-4
    )


def test_the_widest_stacked_home_fits():
    widest = {6: 1, 5: 2, 4: 1, 3: 2, 1: 1}
    assert homes_to_come(at({6: 6}, {1: 1}).position.mine) == MOST_HOMES
    assert homes_to_come(at(widest, {1: 1}).position.mine) == 915
    best = [rank_plays(at(widest, {6: 3}, roll=roll))[0] for roll in ROLLS]
    mean = sum(roll.ways * each.equity for roll, each in zip(ROLLS, best, strict=True)) / 36
    assert all(each.exact for each in best)
    assert mean == pytest.approx(judge_cube(at(widest, {6: 3})).no_double, abs=2e-4)


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [({6: 7}, {1: 1}), ({3: 10}, {6: 6}), ({1: 15}, {1: 6}), ({7: 1, 6: 1}, {1: 6})],
    ids=["too many homes", "too many pairs", "a gammon to save", "a checker outside"],
)
def test_other_endings_are_not_called_exact(mine, theirs):
    assert not judge_cube(at(mine, theirs)).exact
    assert not rank_plays(at(mine, theirs, roll=Roll(2, 1)))[0].exact


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_game_ends_alike(variant):
    for mine, theirs in combinations_with_replacement([{6: 1, 2: 2}, {4: 2, 1: 1}], 2):
        usual = at(mine, theirs, roll=Roll(2, 1), format=for_points("backgammon"))
        position = variant_named(variant).position(*usual.position, frozenset(), frozenset())
        ranked = rank_plays(Situation(position, roll=usual.roll, format=for_points(variant)))
        assert [each.equity for each in ranked] == [each.equity for each in rank_plays(usual)]
