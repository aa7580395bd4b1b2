from collections import Counter
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest

from tavla.engine import judge_cube
from tavla.engine.janowski import cube_efficiency, hold_cube
from tavla.engine.kernel import evaluator
from tavla.engine.look import Look
from tavla.engine.rollouts.games import Batch, LineOfPlay, play_batch
from tavla.engine.search import Search
from tavla.engine.stakes import Stakes
from tavla.rules import START, Format, Position, Score, Situation
from tests.engine.helpers import at

RACE = Position.of({8: 5, 6: 10}, {8: 5, 6: 10})


@pytest.mark.parametrize(("position", "gammons"), [(RACE, 0), (START, 0), (START, 0.25), (START, 0.6)])
@pytest.mark.parametrize("score", [None, (0, 0), (3, 1), (1, 3), (3, 3), (2, 0)])
def test_a_better_chance_is_never_worth_less(position, gammons, score):
    terms = {"format": Format.match(5), "score": Score(*score)} if score else {"format": Format.money()}
    ladder = Stakes.of(Situation(position, **terms)).mine
    shares = 1 - gammons, gammons, 0
    chances = [
        [side * share for side in (win / 200, 1 - win / 200) for share in shares] for win in range(201)
    ]
    equities = [hold_cube(ladder, each, cube_efficiency(position)) for each in chances]
    for state in zip(*equities, strict=True):
        assert min(later - earlier for earlier, later in pairwise(state)) > -1e-9


def test_in_short_races_the_cube_is_worth_what_exact_endings_say():
    rng, misses = Random(0), []
    while len(misses) < 25:
        situation = at(*(Counter(rng.choices(range(1, 7), k=6)) for _ in range(2)), format=Format.money())
        search = Search(situation)
        model = Look(
            evaluator(situation), situation.position, search.stakes.mine, search.stakes.theirs
        ).in_full()
        if 0.62 < model.outcomes[0] < 0.82:
            exact = search.before_rolling(situation.position, 0)
            misses.append((model.equity - exact.equity, model.equity_if_taken - exact.equity_if_taken))
    assert [fmean(each) for each in zip(*misses, strict=True)] == pytest.approx([0, 0], abs=0.015)


def test_with_many_checkers_stacked_low_a_take_is_worth_nearly_what_rollouts_say():
    rng, misses = Random(0), []
    while len(misses) < 12:
        situation = at(*(Counter(rng.choices(range(1, 4), k=12)) for _ in range(2)), format=Format.money())
        if 0.7 < judge_cube(situation, ply=0).chances.win < 0.78:
            rolled = play_batch(Batch(situation, LineOfPlay(taken=True), len(misses), range(72)))
            misses.append(judge_cube(situation, ply=2).double_take - rolled.equity)
    assert fmean(misses) == pytest.approx(0, abs=0.04)
