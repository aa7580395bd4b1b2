"""How a game was won, and for how much."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from tavla.rules.position import HOME, OFF, Position, opposite
from tavla.rules.sides import Side


class Win(IntEnum):
    """The size of a win. What each is worth depends on the format."""

    SINGLE = 1
    GAMMON = 2
    BACKGAMMON = 3


class Ending(StrEnum):
    """What ended a game."""

    BORNE_OFF = "borne-off"
    DROPPED = "dropped"
    RESIGNED = "resigned"
    CUT_SHORT = "cut-short"
    FORFEITED = "forfeited"


@dataclass(frozen=True, slots=True)
class Result:
    """A finished game, with its arithmetic: `value` times `cube` makes `points`."""

    winner: Side
    ending: Ending
    win: Win
    value: int
    cube: int

    @property
    def points(self) -> int:
        """What the winner adds to the score."""
        return self.value * self.cube

    def __str__(self) -> str:
        return f"{self.win.name.title()} {self.value} × cube {self.cube} = {self.points}"


def loss_as_it_stands(position: Position) -> Win:
    """How badly the mover would lose if the other side were off now."""
    if position.mine[OFF]:
        return Win.SINGLE
    return Win.BACKGAMMON if position.rearmost >= opposite(HOME) else Win.GAMMON


def worst_loss(position: Position) -> Win:
    """How badly the mover could still lose."""
    if position.has_contact and not position.mine[OFF]:
        return Win.BACKGAMMON
    return loss_as_it_stands(position)
