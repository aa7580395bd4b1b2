"""The comments in an eXtreme Gammon file, and whatever it rolled out or searched more deeply than we do."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile
from struct import unpack_from

from tavla.notation.files.limits import LONGEST_COMMENT
from tavla.notation.files.rtf import plain_text
from tavla.notation.outside import OutsideLine
from tavla.notation.plays import Hop
from tavla.rules import BAR, OFF

PROGRAM = "eXtreme Gammon"

_ROLLOUT = 100
_DEEP = {
    **{3: "4-ply", 4: "5-ply", 5: "6-ply", 6: "7-ply", _ROLLOUT: "", 998: "Book", 999: "Book"},
    **{1000: "Roller", 1001: "Roller+", 1002: "Roller++"},
}
"""XG counts one ply more than we do, so its 3-ply is our usual search."""
_CANDIDATES, _KEPT = 32, 5
_ROLLOUT_SIZE = 2184
_INTERVAL = 1.96
"""XG gives a 95% interval, which is so many standard errors."""
_MARKUP = 10
"""At most so many bytes of Rich Text are read for each character that is kept."""


class XgAnnotations:
    """A file's comments and rollouts, to which its records point by number."""

    def __init__(self, comments: bytes, rollouts: bytes, encoding: str) -> None:
        self._comments = dict(enumerate(comments.split(b"\r\n")))
        self._rollouts, self._encoding = rollouts, encoding

    def comment(self, record: memoryview, offset: int) -> str:
        """Each is given once, however many records point to it."""
        rtf = self._comments.pop(unpack_from("<i", record, offset)[0], b"")[: _MARKUP * LONGEST_COMMENT]
        return plain_text(rtf.replace(b"\x01\x02", b"\r\n"), self._encoding) if rtf else ""

    def plays(self, record: memoryview, played: Sequence[Hop]) -> tuple[OutsideLine, ...]:
        """The best few of a move's record, with the one that was *played* and any that were rolled out."""
        lines = sorted(self._candidates(record), key=lambda each: -each[1].equity)
        return tuple(
            line
            for rank, (hops, line) in enumerate(lines)
            if rank < _KEPT or not line.level or sorted(hops) == sorted(played)
        )

    def cube(self, record: memoryview) -> tuple[OutsideLine, ...]:
        (level,), (rollout,) = unpack_from("<i", record, 92), unpack_from("<i", record, 224)
        *held, no_double, take, drop = unpack_from("<10f", record, 124)
        taken = unpack_from("<7f", record, 168)
        if level not in _DEEP or not _are_sound([*held, *taken, no_double, take, drop]):
            return ()
        name, first, second = _DEEP[level], *self._rolled(rollout if level == _ROLLOUT else -1)
        return (
            OutsideLine("no-double", no_double, name, *first, _chances(held)),
            OutsideLine("double-take", take, name, *second, _chances(taken)),
            OutsideLine("double-drop", drop, name),
        )

    def _candidates(self, record: memoryview) -> Iterator[tuple[tuple[Hop, ...], OutsideLine]]:
        for place in range(min(unpack_from("<i", record, 188)[0], _CANDIDATES)):
            (level,) = unpack_from("<h", record, 1280 + 4 * place)
            if level not in _DEEP:
                continue
            hops = read_hops(unpack_from("<8b", record, 1024 + 8 * place))
            figures = unpack_from("<7f", record, 1408 + 28 * place)
            (rollout,) = unpack_from("<i", record, 2344 + 4 * place) if level == _ROLLOUT else (-1,)
            if hops and _are_sound(figures):
                text, rolled = (
                    " ".join(f"{source}/{target}" for source, target in hops),
                    self._rolled(rollout),
                )
                yield hops, OutsideLine(text, figures[6], _DEEP[level], *rolled[0], _chances(figures))

    def _rolled(self, index: int) -> list[tuple[int, float]]:
        """The games and the standard error of a rollout: with no double, and then with one that is taken."""
        if not 0 <= index < len(self._rollouts) // _ROLLOUT_SIZE:
            return [(0, 0)] * 2
        games, *intervals, games_taken = unpack_from(
            "<84xi1932x2f112xi", self._rollouts, index * _ROLLOUT_SIZE
        )
        errors = [abs(each) / _INTERVAL if _are_sound([each]) else 0 for each in intervals]
        return [(max(games, 0), errors[0]), (max(games_taken or games, 0), errors[1])]


def read_hops(numbers: Sequence[int]) -> tuple[Hop, ...]:
    """Places count from 0, and any below that is off. The list ends at a pair that is no step forward."""
    pairs = zip(numbers[::2], numbers[1::2], strict=True)
    steps = takewhile(lambda pair: 0 <= pair[0] < BAR and pair[1] < pair[0], pairs)
    return tuple((source + 1, max(target + 1, OFF)) for source, target in steps)


def _are_sound(figures: Sequence[float]) -> bool:
    return all(abs(each) < 100 for each in figures)


def _chances(figures: Sequence[float]) -> tuple[float, ...]:
    lost_backgammon, lost_gammon, _, win, gammon, backgammon, *_ = figures
    return win, gammon, backgammon, lost_gammon, lost_backgammon
