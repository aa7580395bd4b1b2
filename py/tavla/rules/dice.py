"""Rolls, and the one source of real dice."""

from __future__ import annotations

import os
from typing import NamedTuple, Self

from tavla.errors import MalformedError, require

FACES = range(1, 7)


class _Pair(NamedTuple):
    high: int
    low: int


class Roll(_Pair):
    """Two dice, given in either order.

    >>> Roll(1, 3)
    Roll(high=3, low=1)
    >>> Roll(4, 4).dice
    (4, 4, 4, 4)
    """

    __slots__ = ()

    def __new__(cls, first: int, second: int) -> Self:
        if first not in FACES or second not in FACES:
            raise MalformedError("bad-dice", f"a die shows 1 to 6, so {first!r}-{second!r} is no roll")
        require(int, first, second)
        return super().__new__(cls, max(first, second), min(first, second))

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"

    @property
    def is_double(self) -> bool:
        """Whether both dice show the same."""
        return self.high == self.low

    @property
    def dice(self) -> tuple[int, ...]:
        """The dice to be played, higher first: four of them for a double."""
        return (self.high,) * 4 if self.is_double else (self.high, self.low)

    @property
    def ways(self) -> int:
        """How many of the 36 throws give this roll."""
        return 1 if self.is_double else 2


ROLLS = tuple(Roll(high, low) for high in FACES for low in FACES if low <= high)
"""The 21 distinct rolls."""


def secure_die() -> int:
    """One fair die from the system's secure generator, which knows nothing of the game."""
    while True:
        [byte] = os.urandom(1)
        if byte < 252:  # 42 for each face; keeping the last four bytes would favour 1 to 4
            return byte % 6 + 1
