from dataclasses import replace

import pytest

from tavla import parse_id
from tavla.engine import LEVELS, choose_action, judge_cube
from tavla.engine.cube import advise
from tavla.engine.stakes import Stakes
from tavla.rules import Double, Drop, Format, Match, Roll, Score, Side, Situation, Take
from tests.engine.helpers import at

CORAL, GREEN = Side
CLOSED_BOARD = {8: 1, 7: 2, 6: 2, 5: 2, 4: 2, 3: 2, 2: 2, 1: 2}
THREE_ON_THE_BAR = {25: 3, 13: 4, 8: 3, 6: 5}


def race(lead, **terms):
    """A race of 99 pips for the side on roll, against *lead* more."""
    mine = {10: 3, 8: 1, 7: 2, 6: 4, 5: 3, 4: 2}
    theirs = {**mine, 10: 0}
    for checker in range(3):
        point = 10 + (lead + checker) // 3
        theirs[point] = theirs.get(point, 0) + 1
    return at(mine, {point: count for point, count in theirs.items() if count}, **terms)


def verdict(situation, **options):
    advice = judge_cube(situation, **options)
    return advice.double, advice.take


@pytest.mark.parametrize(
    ("situation", "double", "take"),
    [
        (race(2), False, True),
        (race(10), True, True),
        (at({6: 5, 5: 4, 4: 3, 3: 3}, {9: 4, 6: 4, 5: 4, 4: 3}), True, False),
    ],
)
def test_a_race_is_doubled_and_dropped_by_the_lead(situation, double, take):
    assert verdict(situation) == (double, take)


@pytest.mark.parametrize(
    ("mine", "theirs", "no_double", "double_take"),
    [
        ({6: 1}, {1: 1}, 0.5, 1.0),
        ({1: 4}, {1: 4}, 26 / 36, 52 / 36),
        ({5: 1, 2: 1}, {1: 2}, 2 / 36, 4 / 36),
    ],
)
def test_short_bearoffs_are_exact(mine, theirs, no_double, double_take):
    advice = judge_cube(at(mine, theirs))
    assert advice.double
    assert (advice.no_double, advice.double_take) == pytest.approx((no_double, double_take), abs=1e-5)


def test_three_rolls_each_is_a_pass_and_four_is_a_take():
    assert verdict(at({1: 6}, {1: 6})) == (True, False)
    assert verdict(at({1: 8}, {1: 8})) == (True, True)


def test_a_redouble_needs_more_than_a_first_double():
    # Jacoby's paradox: giving up the cube lets them cash after my miss.
    mine, theirs = {5: 1, 2: 1}, {6: 1}
    assert judge_cube(at(mine, theirs)).double
    assert not judge_cube(at(mine, theirs, cube=(2, CORAL))).double


def test_a_likely_gammon_is_too_good_unless_gammons_need_the_cube():
    advice = judge_cube(at(CLOSED_BOARD, THREE_ON_THE_BAR))
    assert (advice.too_good, advice.double, advice.take) == (True, False, False)
    assert verdict(at(CLOSED_BOARD, THREE_ON_THE_BAR, format=Format.money(jacoby=True))) == (True, False)


def test_a_position_can_be_too_good_and_still_a_take():
    situation = at(CLOSED_BOARD, THREE_ON_THE_BAR)
    advice = advise(situation, Stakes.of(situation), 1.05, 0.95, judge_cube(situation).chances, ply=2)
    assert (advice.too_good, advice.double, advice.take) == (True, False, True)


@pytest.mark.parametrize(
    "terms",
    [
        {"cube": (2, GREEN)},
        {"format": Format.cafe()},
        {"format": Format.single()},
        {"format": Format.match(cube=False)},
        {"format": Format.match(), "score": (2, 4), "crawford": True},
        {"format": Format.match(), "score": (3, 0), "cube": (2, CORAL)},
        {"format": Format.match(3), "score": (2, 0)},
    ],
    ids=["theirs", "cafe", "single", "switched off", "Crawford", "dead", "leading after Crawford"],
)
@pytest.mark.parametrize("level", ["beginner", "master"])
def test_no_double_where_none_is_allowed_or_none_can_gain(terms, level):
    situation = at({1: 4}, {6: 4}, **terms)
    assert not judge_cube(situation, level=level).double
    assert choose_action(Match.starting_at(situation), level) is None


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("points", [0, 1, 2, 3])
def test_the_trailer_doubles_at_once_after_the_crawford_game(level, points):
    match = Match.starting_at(Situation(score=Score(points, 4)))
    assert choose_action(match, level) == Double(CORAL)


def test_the_leader_uses_the_free_drop_only_when_it_is_free():
    start = {24: 2, 13: 5, 8: 3, 6: 5}
    behind = at({24: 2, 13: 5, 8: 2, 6: 4, 5: 2}, start, format=Format.match())
    answers = [
        choose_action(Match.starting_at(replace(behind, score=Score(points, 4), doubled=True)))
        for points in (3, 2)
    ]
    assert answers == [Drop(GREEN), Take(GREEN)]


def test_the_score_moves_the_take_point():
    assert judge_cube(race(10)).take
    assert not judge_cube(race(10, format=Format.match(), score=(3, 3))).take


def test_a_weak_level_doubles_late_and_takes_too_much():
    assert verdict(race(9)) == (True, True)
    assert verdict(race(9), level="beginner") == (False, True)
    assert verdict(at({1: 6}, {1: 6}), level="beginner")[1]
    assert verdict(at({1: 4}, {6: 4, 5: 2}), level="beginner") == (True, False)


def test_dice_already_rolled_are_ignored():
    assert judge_cube(replace(race(10), roll=Roll(6, 6))) == judge_cube(race(10))


def test_the_highest_cube_is_never_turned():
    assert not judge_cube(at({1: 1}, {1: 1}, cube=(2**15, CORAL))).double


def test_a_lopsided_score_widens_what_counts_as_close():
    # A gammon is worth eight single games here, and the bare net's figure is 0.37 short.
    advice = judge_cube(parse_id("XGID=--B-BBB-B----C-aadcd-b--B-:3:1:1:00:1:21:0:25:10"))
    assert (advice.too_good, advice.double, advice.take) == (True, False, False)
