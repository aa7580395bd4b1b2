"""Dice for rollouts and samples: evenly spread, and depending only on the seed and the game's number."""

from functools import lru_cache
from random import Random

from tavla.rules import ROLLS

BLOCK = 36
"""At every turn, a block of this many games has each throw once."""

_THROWS = [index for index, roll in enumerate(ROLLS) for _ in range(roll.ways)]


def roll_index(seed: int, game: int, turn: int) -> int:
    """Which of `ROLLS` comes up. In 36 blocks, the first two turns have each pair of throws once."""
    block, seat = divmod(game, BLOCK)
    if turn < 2:
        return _shuffled(seed, block // BLOCK, turn)[(seat + turn * block) % BLOCK]
    return _shuffled(seed, block, turn)[seat]


@lru_cache(maxsize=256)
def _shuffled(seed: int, block: int, turn: int) -> list[int]:
    # Of a generator's methods, only `random` is promised to be the same in every version of Python.
    rng = Random(f"{seed} {block} {turn}")
    return sorted(_THROWS, key=lambda _: rng.random())
