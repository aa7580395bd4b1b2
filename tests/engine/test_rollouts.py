from dataclasses import replace
from functools import reduce
from itertools import product
from random import Random
from statistics import fmean

import pytest

from tavla import (
    Format,
    IllegalError,
    MalformedError,
    Roll,
    Situation,
    format_play,
    judge_cube,
    parse_id,
    rank_plays,
    rollout,
)
from tavla.engine.even_dice import roll_index
from tavla.engine.rollouts.games import Batch, LineOfPlay, play_batch
from tavla.engine.rollouts.method import engine_name
from tavla.engine.rollouts.sums import Sums
from tavla.engine.search import Search
from tavla.rules import ROLLS, Side
from tests.engine.helpers import at

BEAROFF = {6: 1, 4: 1, 3: 1, 2: 1}, {6: 1, 5: 1, 2: 1, 1: 1}
LAST_SHOT = {8: 1, 6: 1, 2: 2}, {21: 1, 2: 1}


def exactly(situation):
    """The equities with no double and after a take, searched to the end of a short bear-off."""
    value = Search(situation).before_rolling(situation.position, 7)
    return value.equity, value.equity_if_taken


def test_the_first_two_turns_have_every_pair_of_throws_once():
    pairs = sorted((roll_index(7, game, 0), roll_index(7, game, 1)) for game in range(1296))
    throws = [index for index, roll in enumerate(ROLLS) for _ in range(roll.ways)]
    assert pairs == sorted(product(throws, throws))
    assert sorted(roll_index(7, game, 9) for game in range(72, 108)) == throws


def test_games_that_are_played_or_counted_otherwise_get_a_new_method():
    """If this fails, raise the method, or kept rollouts will be mixed with unlike games. No net is asked."""
    race = at({6: 3, 5: 3, 4: 2}, {6: 3, 5: 3, 4: 3})
    equities = [
        play_batch(Batch(race, LineOfPlay(taken=taken), 0, range(36))).equities for taken in (False, True)
    ]
    assert (engine_name(race).partition(".")[2], equities) == ("3", [442427814, 519825808])


def test_two_rolls_each_is_the_books_double_and_take():
    cube = rollout(at({1: 4}, {1: 4}), games=72).cube
    assert (cube.double, cube.take, cube.games) == (True, False, 72)
    assert cube.chances.win == pytest.approx(31 / 36, abs=1e-6)
    assert cube.double_take == pytest.approx(2 * 26 / 36, abs=1e-6)


@pytest.mark.parametrize(
    "terms",
    [
        {},
        {"cube": (2, Side.CORAL)},
        {"format": Format.match(7), "score": (4, 1)},
        {"format": Format.match(7), "score": (1, 4)},
        {"format": Format.match(5), "score": (2, 4)},
    ],
)
def test_a_bearoff_comes_to_what_an_exhaustive_search_finds(terms):
    situation = at(*BEAROFF, **terms)
    cube, (held, taken) = rollout(situation, games=216).cube, exactly(situation)
    assert cube.error < 0.015
    assert cube.no_double == pytest.approx(held, abs=3 * cube.no_double_error + 0.002)
    assert cube.double_take == pytest.approx(taken, abs=3 * cube.double_take_error + 0.002)


def test_the_error_is_honest():
    situation = at({8: 1, 6: 2, 4: 2, 2: 1}, {7: 1, 6: 1, 5: 2, 3: 2})
    runs = [play_batch(Batch(situation, LineOfPlay(), seed, range(36))) for seed in range(80)]
    mean = fmean(each.equity for each in runs)
    assert fmean(abs(each.equity - mean) < 2 * each.error for each in runs) >= 0.9
    assert fmean(abs(each.equity - mean) < each.error / 3 for each in runs) < 0.5


def test_the_luck_is_taken_out():
    # Plain results of ±1 would leave 0.16.
    assert (
        rollout(at({13: 2, 8: 2, 6: 2}, {11: 2, 9: 2, 8: 2}, format=Format.single()), games=36).cube.error
        < 0.02
    )


@pytest.mark.parametrize(
    "id",
    [
        "XGID=-b----E-C---eE---c-e----B-:0:0:1:62:2:0:0:5:10",
        "plakoto:24x15/24x14,7:61:tavli5",
        "fevga:24x14,11/24x14,9:53",
    ],
)
def test_one_roll_ahead_is_the_searchs_first_ply_in_every_game(id):
    situation = parse_id(id)
    searched = {each.play: each for each in rank_plays(situation, ply=1)}
    rolled = [each for each in rollout(situation, games=4, turns=1).plays if each.games]
    assert len(rolled) >= 2
    for each in rolled:
        if searched[each.play].ply == 1:
            assert each.equity == pytest.approx(searched[each.play].equity, abs=1e-5)
            assert each.chances == pytest.approx(searched[each.play].chances, abs=1e-5)


@pytest.mark.parametrize(
    "id", ["plakoto:18,9,6x3,2x10/17,9,5x3,3x10:00", "fevga:14,13,6x3,2x10/15,8,5x3,3x10:00"]
)
def test_the_greek_games_are_played_to_the_end(id):
    cube, advice = rollout(parse_id(id), games=36).cube, judge_cube(parse_id(id), ply=2)
    assert cube.error > 0
    assert cube.no_double == pytest.approx(advice.no_double, abs=0.15 + 3 * cube.error)
    assert not cube.double


def test_any_split_of_the_games_gives_the_same_sums():
    situation, rng = at(*LAST_SHOT), Random(1)
    parts = [
        play_batch(Batch(situation, LineOfPlay(), 5, range(a, b)))
        for a, b in ((0, 1), (1, 30), (30, 41), (41, 50))
    ]
    rng.shuffle(parts)
    assert reduce(Sums.plus, parts) == play_batch(Batch(situation, LineOfPlay(), 5, range(50)))


def test_going_on_is_the_same_as_asking_for_all_at_once_and_a_hopeless_play_stops_early():
    situation = at(*LAST_SHOT, roll=(5, 2))
    plays, seen = situation.plays(), []
    whole = rollout(situation, games=200, plays=plays, progress=lambda *counts: seen.append(counts))
    assert rollout(situation, games=50, plays=plays).extended(100).extended(50) == whole
    assert (whole.plays[0].games, whole.plays[-1].games) == (200, 144)
    assert seen == sorted(seen)
    assert seen[-1] == (200, 200)
    assert rollout(situation, games=200, plays=plays, seed=1).plays != whole.plays


def test_plays_that_were_not_rolled_out_stay_as_far_behind():
    situation = Situation(roll=Roll(3, 1))
    ranked, rolled = rank_plays(situation), rollout(situation, games=2, turns=2).plays
    games = {each.play: each.games for each in rolled}
    assert [games[each.play] for each in ranked] == [2, 2] + [0] * 14
    assert rolled[0].equity - rolled[-1].equity == pytest.approx(ranked[0].equity - ranked[-1].equity)
    assert rolled[-1].error is None


def test_a_play_that_ends_the_game_and_a_roll_with_no_play():
    last = rollout(at({2: 1, 1: 1}, {6: 15}, roll=(2, 1)), games=2).plays[0]
    assert (format_play(last.play.steps), last.equity, last.error) == ("2/off 1/off", 2, 0)
    assert rollout(parse_id("XGID=------N------------bbbbbeA:0:0:1:66:0:0:0:0:10")).plays == []


def test_what_cannot_be_rolled_out_is_refused_before_any_work():
    opening = Situation(roll=Roll(3, 1))
    for options in ({"games": 1}, {"games": 10**7}, {"turns": 0}):
        with pytest.raises(MalformedError, match="a rollout"):
            rollout(opening, **options)
    with pytest.raises(MalformedError, match="more games"):
        rollout(opening, games=2, turns=1).extended(-1)
    with pytest.raises(TypeError, match="whole number"):
        rollout(opening, games=2.5)
    with pytest.raises(IllegalError, match="not a legal play"):
        rollout(opening, plays=replace(opening, roll=Roll(6, 5)).plays())
    with pytest.raises(IllegalError, match="not been rolled"):
        rollout(Situation(), plays=opening.plays())
