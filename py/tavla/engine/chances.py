"""What a position is worth: how it may end, and its equity wherever the cube may go."""

from collections.abc import Iterable, Sequence
from operator import mul
from typing import NamedTuple, Self

from tavla.rules import ROLLS

Outcomes = Sequence[float]
"""A number for each way a game can end: win a single, a gammon or a backgammon, then lose each.

In a game without triples, each backgammon stands for half of the draw, which reads alike from both sides.
"""

_ODDS = [roll.ways / 36 for roll in ROLLS]


class _Shares(NamedTuple):
    win: float
    win_gammon: float
    win_backgammon: float
    lose_gammon: float
    lose_backgammon: float


class Chances(_Shares):
    """How a game played to the end may go. Wins include gammons, and gammons include backgammons."""

    draw: float = 0.0
    """Not one of the tuple's fields, since programs unpack those five."""

    @classmethod
    def of(cls, outcomes: Outcomes, *, can_draw: bool = False) -> Self:
        single, gammon, backgammon, _, lose_gammon, lose_backgammon = outcomes
        if can_draw:
            chances = cls(min(1.0, single + gammon), gammon, 0.0, lose_gammon, 0.0)
            chances.draw = backgammon + lose_backgammon
            return chances
        win = min(1.0, single + gammon + backgammon)
        return cls(
            win, min(win, gammon + backgammon), backgammon, lose_gammon + lose_backgammon, lose_backgammon
        )


class Value(NamedTuple):
    """A position's worth to one side."""

    outcomes: Outcomes
    equities: Sequence[float]
    """With the cube as it stands; then one double on, mine and theirs; then two doubles on, and so on."""

    @property
    def equity(self) -> float:
        return self.equities[0]

    @property
    def equity_if_taken(self) -> float:
        """The equity once I have doubled and they have taken."""
        return self.equities[2]

    def flipped(self) -> "Value":
        """The same position's worth to the other side."""
        equities = [-equity for equity in self.equities]
        equities[1::2], equities[2::2] = equities[2::2], equities[1::2]
        return Value((*self.outcomes[3:], *self.outcomes[:3]), equities)


def mean_over_rolls(values: Iterable[Value]) -> Value:
    """The expected value, given one for each of `ROLLS`."""
    outcomes, equities = zip(*values, strict=True)
    return Value(_weighted(outcomes), _weighted(equities))


def dot(first: Iterable[float], second: Iterable[float]) -> float:
    """The sum of products, added in order: `sum` rounds differently from one Python version to the next."""
    total = 0.0
    for product in map(mul, first, second):
        total += product
    return total


def _weighted(rows: Iterable[Sequence[float]]) -> list[float]:
    return [dot(column, _ODDS) for column in zip(*rows, strict=True)]
