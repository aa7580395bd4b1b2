"""What another program made of a position, as its file says. It is shown under its name, and never graded."""

from collections.abc import Sequence
from typing import NamedTuple

_UNIT = 10_000
_CHANCES = 5


class OutsideLine(NamedTuple):
    """One play, or one outcome of the cube, for the side on roll."""

    text: str
    """A play as `parse_play` reads it, or `no-double`, `double-take` or `double-drop`."""
    equity: float
    level: str
    """In that program's own words, such as `4-ply`. Empty for a rollout."""
    games: int = 0
    error: float = 0
    """A rollout's standard error."""
    chances: Sequence[float] = ()
    """A win, a gammon, a backgammon, a gammon lost and a backgammon lost, where they are known."""


class OutsideAnalysis(NamedTuple):
    program: str
    lines: Sequence[OutsideLine]

    def or_deeper(self, other: "OutsideAnalysis | None") -> "OutsideAnalysis":
        """The one with more games rolled out, or else this one."""
        return max(self, other or self, key=lambda each: sum(line.games for line in each.lines))

    def packed(self) -> str:
        """As one short text, with its figures in ten-thousandths."""
        return ";".join([self.program, *map(_packed, self.lines)])

    @classmethod
    def unpacked(cls, text: str) -> "OutsideAnalysis":
        """Raises `ValueError` if *text* is not one that `packed` gives."""
        program, *lines = text.split(";")
        return cls(program, tuple(map(_unpacked, lines)))


def _packed(line: OutsideLine) -> str:
    figures = (str(round(each * _UNIT)) for each in (line.equity, line.error, *line.chances))
    return ",".join([line.text, line.level, str(line.games), *figures])


def _unpacked(packed: str) -> OutsideLine:
    text, level, games, *figures = packed.split(",")
    if len(figures) not in (2, 2 + _CHANCES) or max(map(len, (games, *figures))) > 10:
        raise ValueError("a line of analysis cannot be read")
    equity, error, *chances = (int(each) / _UNIT for each in figures)
    return OutsideLine(text, equity, level, int(games), error, tuple(chances))
