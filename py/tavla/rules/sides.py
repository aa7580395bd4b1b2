"""The two sides, and what they hold between them: the score and the cube."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from tavla.errors import MalformedError, require


class Side(StrEnum):
    """One of the two players."""

    CORAL = "coral"
    GREEN = "green"

    @property
    def other(self) -> Side:
        """This side's opponent."""
        return Side.GREEN if self is Side.CORAL else Side.CORAL


class Score(NamedTuple):
    """The points won so far. The last game may take the winner past the match's length."""

    coral: int = 0
    green: int = 0

    def of(self, side: Side) -> int:
        """The points of *side*."""
        return self.coral if side is Side.CORAL else self.green

    def plus(self, side: Side, points: int) -> Score:
        """The score once *side* has won *points* more."""
        if side is Side.CORAL:
            return Score(self.coral + points, self.green)
        return Score(self.coral, self.green + points)


MAX_CUBE = 2**15
"""The highest cube that a GNU Match ID can hold."""


class Cube(NamedTuple):
    """The doubling cube. It has no owner while it is in the centre."""

    value: int = 1
    owner: Side | None = None

    def checked(self) -> Cube:
        """This cube, if one can show its value; else `MalformedError`."""
        require(int, self.value)
        if self.owner is not None:
            require(Side, self.owner)
        if not 1 <= self.value <= MAX_CUBE or self.value.bit_count() != 1:
            raise MalformedError("bad-cube", f"the cube cannot show {self.value}", value=self.value)
        return self

    def taken_by(self, side: Side) -> Cube:
        """The cube once *side* has taken a double."""
        return Cube(2 * self.value, side)
