"""Whole plays: every way to use a roll."""

from __future__ import annotations

from typing import NamedTuple

from tavla.rules.dice import Roll
from tavla.rules.position import Position, Step


class Play(NamedTuple):
    """The steps of a whole turn, and the position they leave, still seen from the mover."""

    steps: tuple[Step, ...]
    result: Position


def legal_plays(position: Position, roll: Roll) -> list[Play]:
    """Every play of *roll* that leads to a distinct position; empty if none can be made.

    >>> from tavla.rules import START
    >>> len(legal_plays(START, Roll(3, 1)))
    16
    """
    required = required_dice(position, roll)
    if not required:
        return []
    plays: dict[Position, tuple[Step, ...]] = {}
    for order in dict.fromkeys([required, required[::-1]]):
        for result, steps in _play_in_order(position, order).items():
            plays.setdefault(result, steps)
    return [Play(steps, result) for result, steps in plays.items()]


def required_dice(position: Position, roll: Roll) -> tuple[int, ...]:
    """The dice that must be played: as many as any order allows, and of one, the higher."""
    if position.is_over:
        return ()
    dice = roll.dice
    choices = [dice[:count] for count in range(len(dice), 0, -1)] + [(roll.low,)]
    return next((choice for choice in choices if can_play(position, choice)), ())


def can_play(position: Position, dice: tuple[int, ...]) -> bool:
    """Whether all of *dice* can be played in some order, or the game won before they run out."""
    if not dice or position.is_over:
        return True
    return any(
        can_play(position.after(step), without(dice, die))
        for die in set(dice)
        for step in position.steps(die)
    )


def without(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    """What is left of *dice* once *die* is played."""
    index = dice.index(die)
    return dice[:index] + dice[index + 1 :]


def _play_in_order(position: Position, dice: tuple[int, ...]) -> dict[Position, tuple[Step, ...]]:
    """Each position that *dice* reach in this order, with the first steps found to reach it."""
    reached: dict[Position, tuple[Step, ...]] = {position: ()}
    for die in dice:
        earlier, reached = reached, {}
        for before, steps in earlier.items():
            if before.is_over:
                reached.setdefault(before, steps)
            for step in before.steps(die):
                reached.setdefault(before.after(step), (*steps, step))
    return reached
