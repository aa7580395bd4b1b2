from random import Random
from statistics import fmean

import pytest

from tavla.engine import LEVELS, choose_action, rank_plays
from tavla.errors import MalformedError
from tavla.rules import Format, Match, NextGame, Opening, Phase, Roll, Situation, Throw
from tests.engine.helpers import at, best, played_situations


def choices(level):
    """Each decision's play at *level*, beside the best."""
    for situation in played_situations(8):
        ranked = rank_plays(situation, level=level, ply=0)
        yield ranked[0], max(ranked, key=lambda each: each.equity)


def test_each_level_loses_less_than_the_one_below():
    losses = [fmean(top.equity - chosen.equity for chosen, top in choices(level)) for level in LEVELS]
    assert losses == sorted(set(losses), reverse=True)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("roll", "play"), [((3, 1), "8/5 6/5"), ((4, 2), "8/4 6/4"), ((6, 1), "13/7 8/7")])
def test_every_level_makes_the_obvious_points(level, roll, play):
    assert best(Situation(roll=Roll(*roll)), level=level) == play


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_bears_off_when_it_can(level):
    home = {6: 3, 5: 3, 4: 3, 3: 2, 2: 2, 1: 2}
    assert best(at(home, home, (2, 1)), level=level) == "2/off 1/off"
    assert best(at(home, home, (4, 3)), level=level) == "4/off 3/off"


def test_a_beginners_mistakes_have_a_reason():
    def virtues(play):
        their_rear = 25 - play.result.swapped().rearmost
        hits = sum(step.hit for step in play.steps)
        run = sum(step.die for step in play.steps if step.source > 13)
        mine = play.result.mine
        return hits, run, -mine[their_rear + 1 : 25].count(1), sum(mine[:4]), mine[0]

    mistakes = [(chosen, top) for chosen, top in choices("beginner") if chosen.equity < top.equity - 0.01]
    assert len(mistakes) > 20
    for chosen, top in mistakes:
        pairs = zip(virtues(chosen.play), virtues(top.play), strict=True)
        assert any(ours > theirs for ours, theirs in pairs)


@pytest.mark.parametrize("format", [Format.match(3), Format.cafe(3), Format.single()])
@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_a_level_plays_a_whole_match_and_never_supplies_dice(format, level):
    rng, match = Random(5), Match(format)
    while not match.state.winner:
        action = NextGame() if match.state.phase is Phase.GAME_OVER else choose_action(match, level)
        assert not isinstance(action, Opening | Throw)
        match = match.then(action) if action else match.roll(lambda: rng.randint(1, 6))
    assert max(match.state.score) >= format.length


def test_an_unknown_level_is_named_with_the_real_ones():
    with pytest.raises(MalformedError, match=r"'genius'.*beginner, casual"):
        rank_plays(Situation(roll=Roll(3, 1)), level="genius")
