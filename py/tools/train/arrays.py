"""The kernel, for NumPy arrays of boards."""

import ctypes

import numpy as np
from numpy.typing import NDArray

from tavla.engine import library, weights
from tavla.engine.evaluator import Shortlist
from tavla.engine.janowski import RUNGS, Rung
from tavla.engine.kernel import pack_board, pack_ladder
from tavla.engine.library import BOARD_SIZE, MOST_PLAYS, VALUE_FIELDS
from tavla.rules import AnyPosition
from tavla.rules.variants import variant_named

Boards = NDArray[np.uint8]
"""[..., 64]: the counts of the side on roll, then from 32 on the other side's."""
Floats = NDArray[np.float32]

_SHORTLIST = Shortlist(6, 2.5)
"""Longer than the search's, or the net would learn to count on the plays that the pruner misses."""
OTHER_SIDE = [3, 4, 5, 0, 1, 2]
"""Reorders outcomes as the opponent sees them."""


def points_of(variant: str) -> Floats:
    """What each outcome pays in money play."""
    third = 0 if variant_named(variant).can_draw else 3
    return np.array([1, 2, third, -1, -2, -third], np.float32)


def board_of(position: AnyPosition) -> Boards:
    return np.frombuffer(pack_board(position), np.uint8)


def encode(boards: Boards, variant: str) -> tuple[Floats, NDArray[np.bool_]]:
    """The net's inputs for each board, and which of its outcomes are possible."""
    inputs = np.empty((len(boards), weights.inputs_of(variant)), np.float32)
    possible = np.empty((len(boards), 1), np.uint8)
    library.fastest_library(variant).encode(
        boards.ctypes.data, len(boards), inputs.ctypes.data, possible.ctypes.data
    )
    return inputs, np.unpackbits(possible, axis=1, count=6, bitorder="little").astype(np.bool_)


class Player:
    """Plays money games without a cube, choosing by the net alone."""

    def __init__(self, variant: str) -> None:
        self.points = points_of(variant)
        self._ladder = pack_ladder((Rung(tuple(self.points.tolist()), False, False),) * RUNGS)
        self._library = library.fastest_library(variant)
        self._engine = library.Engine(self._library)
        self._engine.prune_to(_SHORTLIST)
        self._address = ctypes.addressof(self._engine)
        self._plays = np.empty((MOST_PLAYS, BOARD_SIZE), np.uint8)
        self.use = self._engine.use

    def settled(self, boards: Boards) -> NDArray[np.bool_]:
        """Which games are over, or left to the bear-off table."""
        finalities = np.empty(len(boards), np.uint8)
        self._library.finalities(boards.ctypes.data, len(boards), finalities.ctypes.data)
        return finalities.astype(np.bool_)

    def chances(self, boards: Boards) -> Floats:
        values = np.empty((len(boards), VALUE_FIELDS), np.float32)
        self._library.evaluate(
            self._address, self._ladder, boards.ctypes.data, len(boards), 0, values.ctypes.data
        )
        return values[:, :6]

    def replies(self, boards: Boards) -> tuple[Boards, Floats]:
        """The best play of each roll, seen by the other side; and each board's mean chances after them."""
        replies = np.empty((len(boards), 21, BOARD_SIZE), np.uint8)
        values = np.empty((len(boards), 21, VALUE_FIELDS), np.float32)
        means = np.empty((len(boards), VALUE_FIELDS), np.float32)
        outputs = (replies.ctypes.data, values.ctypes.data, means.ctypes.data)
        self._library.reply(self._address, self._ladder, boards.ctypes.data, len(boards), *outputs)
        return replies, means[:, OTHER_SIDE]

    def results(self, board: Boards, high: int, low: int) -> Boards:
        """Every result of the roll, seen by the other side. The next call overwrites them."""
        count = self._library.results(board.ctypes.data, high, low, 0, self._plays.ctypes.data)
        return self._plays[:count]
