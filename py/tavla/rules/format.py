"""What is being played: the length, the cube, and what a gammon is worth."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from tavla.errors import MalformedError, require

MAX_LENGTH = 99


class Style(StrEnum):
    """The tradition that a format follows."""

    MATCH = "match"
    """Modern backgammon: the first roll is played as it fell, and a backgammon counts triple."""
    SINGLE = "single"
    """Online Portes: one game, and a win is a win."""
    CAFE = "cafe"
    """Traditional tavla: the starter rolls afresh, the last winner starts, and nothing is triple."""


_WIN_VALUES = {Style.MATCH: (1, 2, 3), Style.SINGLE: (1, 1, 1), Style.CAFE: (1, 2, 2)}


@dataclass(frozen=True, slots=True)
class Format:
    """The terms of a match. The default is a match to 5 with the cube; the presets give the rest.

    >>> Format.cafe(7).win_values
    (1, 2, 2)
    """

    style: Style = Style.MATCH
    length: int = 5
    """The points that win the match; 0 for money play, which never ends."""
    cube: bool = True
    crawford: bool = True
    jacoby: bool = False
    """In money play, gammons count only once the cube has been turned."""
    beavers: bool = False
    """In money play, the taker may redouble at once and keep the cube."""

    def __post_init__(self) -> None:
        require(Style, self.style)
        require(int, self.length)
        if not 0 <= self.length <= MAX_LENGTH:
            message = f"a match is 1 to {MAX_LENGTH} points long, or 0 for money, not {self.length}"
            raise MalformedError("bad-length", message, length=self.length)
        if self.style is Style.SINGLE and self.length != 1:
            raise MalformedError("bad-format", "a single game is 1 point long")
        if self.style is not Style.MATCH and self.cube:
            raise MalformedError("bad-format", f"the {self.style} format has no cube")
        if (self.jacoby or self.beavers) and not (self.is_money and self.cube):
            raise MalformedError("bad-format", "Jacoby and beavers belong to money play with the cube")

    @classmethod
    def match(cls, length: int = 5, *, cube: bool = True, crawford: bool = True) -> Format:
        """A modern match to *length* points."""
        return cls(Style.MATCH, length, cube, crawford and cube and length != 0)

    @classmethod
    def single(cls) -> Format:
        """One game, with no cube and no gammons."""
        return cls(Style.SINGLE, 1, cube=False, crawford=False)

    @classmethod
    def cafe(cls, length: int = 5) -> Format:
        """Traditional tavla or Portes to *length* points."""
        return cls(Style.CAFE, length, cube=False, crawford=False)

    @classmethod
    def money(cls, *, jacoby: bool = False, beavers: bool = False) -> Format:
        """An endless session in which every point counts alike."""
        return cls(Style.MATCH, 0, crawford=False, jacoby=jacoby, beavers=beavers)

    @property
    def is_money(self) -> bool:
        """Whether this is money play, with no match to win."""
        return self.length == 0

    @property
    def win_values(self) -> tuple[int, int, int]:
        """What a single win, a gammon and a backgammon are worth, before the cube."""
        return _WIN_VALUES[self.style]
