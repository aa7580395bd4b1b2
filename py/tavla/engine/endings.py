"""Exact endings: bear-offs so short that every roll, play and double of both sides can be worked out."""

import ctypes
import struct
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise

from tavla.engine.chances import Value, mean_over_rolls
from tavla.engine.evaluator import Reply
from tavla.engine.janowski import CUBE_STATES, RUNGS, Ladder, turn_cube
from tavla.engine.kernel import pack_boards
from tavla.rules import ROLLS, AnyPosition, legal_plays
from tavla.rules.position import CHECKERS, HOME, OFF

MOST_CHECKERS = 6
MOST_HOMES = 924
"""What six checkers can come to. The kernel has room for no more."""
MOST_STACKED_PAIRS = 100_000
"""Of homes, where a side has more checkers. Such endings are common, so they must be quick."""
TO_THE_END = 24
"""The depth that an exact answer reports: no search comes near it."""

_SHARES = struct.Struct(f"{2 * RUNGS}f")
_TABLE_ENTRY = 2 * 2 * RUNGS
_RACER = struct.Struct(f"{4 * RUNGS}fi")
"""How a `Racer` begins in c/endings.h, which explains shares: its bases, slopes and count of homes."""


def is_short_bearoff(position: AnyPosition) -> bool:
    return all(CHECKERS - side[OFF] <= MOST_CHECKERS and not any(side[HOME + 1 :]) for side in position)


def can_be_solved(position: AnyPosition) -> bool:
    """Whether it is a short bear-off, or one whose checkers stand so low that there is little to choose."""
    # The exact endings know of no gammon and no draw.
    if position.last_throw is not None or any(not side[OFF] or any(side[HOME + 1 :]) for side in position):
        return False
    mine, theirs = map(homes_to_come, position)
    return is_short_bearoff(position) or (
        max(mine, theirs) <= MOST_HOMES and mine * theirs <= MOST_STACKED_PAIRS
    )


def homes_to_come(home: Sequence[int]) -> int:
    """How many homes have no more checkers than this one on each point and behind it."""
    ways = [1]  # by the number of checkers that are placed so far
    for point in range(HOME, 0, -1):
        ways = list(accumulate(ways + [0] * home[point]))
    return sum(ways)


class ExactEndings:
    """An `Evaluator` for what `can_be_solved`. It is never wrong, so there is no need to look ahead."""

    deepest = 0

    def __init__(self, library: ctypes.CDLL) -> None:
        self._library = library

    def evaluate(self, positions: Sequence[AnyPosition], ladder: Ladder, *, may_double: bool) -> list[Value]:
        values = [_value(shares, ladder) for shares in self._solve(positions, ladder)]
        return [
            Value(outcomes, turn_cube(ladder, held) if may_double and not position.is_over else held)
            for position, (outcomes, held) in zip(positions, values, strict=True)
        ]

    def replies(self, position: AnyPosition, theirs: Ladder) -> list[Reply]:
        results = [
            [play.result.swapped() for play in legal_plays(position, roll)] or [position.swapped()]
            for roll in ROLLS
        ]
        distinct = list(dict.fromkeys(result for each in results for result in each))
        values = dict(zip(distinct, self.evaluate(distinct, theirs, may_double=True), strict=True))

        def worth(result: AnyPosition) -> tuple[float, float]:
            return values[result].equity, values[result].outcomes[0]

        return [Reply(best, values[best]) for best in (min(each, key=worth) for each in results)]

    def mean_reply(self, position: AnyPosition, theirs: Ladder) -> Value:
        return mean_over_rolls(reply.value for reply in self.replies(position, theirs))

    def _solve(self, positions: Sequence[AnyPosition], ladder: Ladder) -> Iterable[Sequence[float]]:
        me = self._racer([each.mine for each in positions], ladder)
        them = self._racer([each.theirs for each in positions], tuple(rung.flipped() for rung in ladder))
        pairs = _RACER.unpack_from(me)[-1] * _RACER.unpack_from(them)[-1]
        table = ctypes.create_string_buffer(pairs * _TABLE_ENTRY)
        shares = ctypes.create_string_buffer(len(positions) * _SHARES.size)
        self._library.solve_endings(me, them, table, pack_boards(positions), len(positions), shares)
        return _SHARES.iter_unpack(shares)

    def _racer(self, homes: Sequence[Sequence[int]], ladder: Ladder) -> "ctypes.Array[ctypes.c_char]":
        """A side that starts from any of *homes*."""
        bases, slopes = [0.0] * 2 * RUNGS, [0.0] * 2 * RUNGS
        for doubles, (rung, above) in enumerate(pairwise(ladder)):
            # A beaver changes nothing here: with no gammons, whoever doubles rightly is the favourite.
            if rung.i_may_double:
                state, span = max(0, 2 * doubles - 1), rung.pays[0] - rung.pays[3]
                bases[state] = (above.pays[3] - rung.pays[3]) / span
                slopes[state] = (above.pays[0] - above.pays[3]) / span
        racer = ctypes.create_string_buffer(self._library.racer_size())
        _RACER.pack_into(racer, 0, *bases, *slopes, 0)
        behind = bytes(max(sum(home[point:]) for home in homes) for point in range(HOME + 1))
        self._library.prepare_racer(racer, behind)
        return racer


def _value(shares: Sequence[float], ladder: Ladder) -> Value:
    """Both sides have borne off, so every win is a single one."""
    equities = []
    for state, share in enumerate(shares[:CUBE_STATES]):
        win, _, _, loss, _, _ = ladder[(state + 1) // 2].pays
        equities.append(loss + share * (win - loss))
    return Value((shares[-1], 0, 0, 1 - shares[-1], 0, 0), equities)
