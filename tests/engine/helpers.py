"""Situations for the engine's tests."""

from functools import cache
from random import Random

from tavla.engine import rank_plays
from tavla.notation.plays import format_play
from tavla.rules import ROLLS, START, Cube, Format, Position, Roll, Score, Side, Situation, legal_plays

MONEY = Format.money()


def at(mine, theirs, roll=None, *, format=MONEY, score=(0, 0), cube=(1, None), crawford=False):
    """Coral, with the checkers *mine*, is on roll."""
    position = Position.of(mine, theirs)
    return Situation(position, Side.CORAL, roll and Roll(*roll), Cube(*cube), Score(*score), format, crawford)


def best(situation, **options):
    return format_play(rank_plays(situation, **options)[0].play.steps)


@cache
def random_positions(games, seed=0):
    """Every position of some games of random plays, which reach the bar, stacks, gammons and bear-offs."""
    rng, positions = Random(seed), []
    for _ in range(games):
        position = START
        while not position.is_over:
            positions.append(position)
            plays = legal_plays(position, rng.choice(ROLLS))
            position = (rng.choice(plays).result if plays else position).swapped()
        positions.append(position)
    return positions


@cache
def played_situations(games, seed=0):
    """The checker decisions of some well-played money games."""
    rng, situations = Random(seed), []
    for _ in range(games):
        position = START
        while not position.is_over:
            situation = Situation(position, roll=Roll(rng.randint(1, 6), rng.randint(1, 6)), format=MONEY)
            ranked = rank_plays(situation, ply=0)
            if len(ranked) > 1:
                situations.append(situation)
            position = (ranked[0].play.result if ranked else position).swapped()
    return situations
