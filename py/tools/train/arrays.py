"""The kernel, for NumPy arrays of boards."""

import ctypes

import numpy as np
from numpy.typing import NDArray

from tavla.engine import library, weights
from tavla.engine.janowski import RUNGS, Rung
from tavla.engine.kernel import pack_ladder
from tavla.engine.library import BOARD_SIZE, MOST_PLAYS, VALUE_FIELDS

Boards = NDArray[np.uint8]
"""[..., 64]: the counts of the side on roll, then from 32 on the other side's."""
Floats = NDArray[np.float32]

POINTS = np.array([1, 2, 3, -1, -2, -3], np.float32)
"""What each outcome pays in money play."""
OTHER_SIDE = [3, 4, 5, 0, 1, 2]
"""Reorders outcomes as the opponent sees them."""

_CUBELESS = pack_ladder((Rung(tuple(POINTS.tolist()), False, False),) * RUNGS)


def encode(boards: Boards) -> tuple[Floats, NDArray[np.bool_]]:
    """The net's inputs for each board, and which of its outcomes are possible."""
    inputs = np.zeros((len(boards), weights.INPUTS), np.float32)
    possible = np.empty((len(boards), 1), np.uint8)
    library.fastest_library().encode(
        boards.ctypes.data, len(boards), inputs.ctypes.data, possible.ctypes.data
    )
    return inputs, np.unpackbits(possible, axis=1, count=6, bitorder="little").astype(np.bool_)


class Player:
    """Plays money games without a cube, choosing by the net alone."""

    def __init__(self) -> None:
        self._library = library.fastest_library()
        # A short list makes many more lessons an hour, and a near miss hardly changes one.
        self._engine = library.Engine(self._library, shortlist=4, margin=2.0)
        self._address = ctypes.addressof(self._engine)
        self._plays = np.empty((MOST_PLAYS, BOARD_SIZE), np.uint8)
        self.use = self._engine.use

    def chances(self, boards: Boards) -> Floats:
        values = np.empty((len(boards), VALUE_FIELDS), np.float32)
        self._library.evaluate(
            self._address, _CUBELESS, boards.ctypes.data, len(boards), 0, values.ctypes.data
        )
        return values[:, :6]

    def replies(self, boards: Boards) -> tuple[Boards, Floats]:
        """The best play of each roll, seen by the other side; and each board's mean chances after them."""
        replies = np.empty((len(boards), 21, BOARD_SIZE), np.uint8)
        values = np.empty((len(boards), 21, VALUE_FIELDS), np.float32)
        means = np.empty((len(boards), VALUE_FIELDS), np.float32)
        outputs = (replies.ctypes.data, values.ctypes.data, means.ctypes.data)
        self._library.reply(self._address, _CUBELESS, boards.ctypes.data, len(boards), *outputs)
        return replies, means[:, OTHER_SIDE]

    def results(self, board: Boards, high: int, low: int) -> Boards:
        """Every result of the roll, seen by the other side. The next call overwrites them."""
        count = self._library.results(board.ctypes.data, high, low, self._plays.ctypes.data)
        return self._plays[:count]
