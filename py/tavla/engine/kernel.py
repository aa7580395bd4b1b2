"""The C kernel as an `Evaluator`."""

import ctypes
import struct
import warnings
from collections.abc import Sequence, Set
from enum import IntEnum
from functools import cache, lru_cache
from itertools import chain
from threading import Lock

from tavla.engine.chances import Value
from tavla.engine.evaluator import LONG, SHORT, Evaluator, Reply, Shortlist
from tavla.engine.janowski import RUNGS, Ladder
from tavla.engine.library import BOARD_SIZE, VALUE_FIELDS, Engine, fastest_library
from tavla.engine.weights import shipped_net, shipped_pruner
from tavla.rules import ROLLS, AnyPosition, HouseRule, Situation
from tavla.rules.plays import end_rules
from tavla.rules.variants import variant_named, variant_of

_BOARD = struct.Struct("26s?5x26s?5x")
"""After each side's counts comes whether it has the last throw."""
_PADDING = bytes(6)
_VALUE = struct.Struct(f"{VALUE_FIELDS}f")

PINNED = 17
"""How the kernel counts a pinned checker."""
_UNPIN = bytes.maketrans(bytes([PINNED]), bytes([1]))


Figures = Sequence[float]
"""A value, flat: its outcomes, and then its equities."""


class Finality(IntEnum):
    """As `finalities` in kernel.c has them."""

    OPEN = 0
    BEAR_OFF = 1
    OVER = 2


class Replies:
    """Every roll of some packed boards, well played, as the side that rolls next sees it.

    A search needs few of them, so each is unpacked only when it is asked for.
    """

    def __init__(self, boards: Sequence[bytes], reached: bytes, values: bytes, means: bytes) -> None:
        self._places = {board: place for place, board in enumerate(boards)}
        self._reached, self._values, self._means = reached, values, means

    def __contains__(self, board: bytes) -> bool:
        return board in self._places

    def mean(self, board: bytes) -> Figures:
        return _VALUE.unpack_from(self._means, self._places[board] * _VALUE.size)

    def played(self, board: bytes, roll: int) -> tuple[bytes, Figures]:
        """Where one of `ROLLS`, by its index, leads, and what that is worth."""
        place = self._places[board] * len(ROLLS) + roll
        reached = self._reached[place * BOARD_SIZE : (place + 1) * BOARD_SIZE]
        return reached, _VALUE.unpack_from(self._values, place * _VALUE.size)


class Kernel:
    deepest = 3

    def __init__(self, library: ctypes.CDLL, variant: str, house_rules: Set[HouseRule] = frozenset()) -> None:
        self.library, self.variant = library, variant
        self._engine = Engine(library)
        self._engine.use(shipped_net(variant), shipped_pruner(variant))
        self._engine.house_rule = bool(house_rules)
        self._address = ctypes.addressof(self._engine)
        self._lock = Lock()
        self.bearoff_table = self._engine.table

    def evaluate(self, positions: Sequence[AnyPosition], ladder: Ladder, *, may_double: bool) -> list[Value]:
        return _unpack_values(self.evaluate_packed(pack_boards(positions), ladder, may_double=may_double))

    def evaluate_packed(self, boards: bytes, ladder: Ladder, *, may_double: bool) -> bytes:
        count = len(boards) // BOARD_SIZE
        values = ctypes.create_string_buffer(count * _VALUE.size)
        with self._lock:
            self.library.evaluate(self._address, pack_ladder(ladder), boards, count, may_double, values)
        return values.raw

    def replies(self, position: AnyPosition, theirs: Ladder) -> list[Reply]:
        boards, values, _ = self._reply([pack_board(position)], theirs, LONG)
        return list(map(Reply, unpack_boards(boards, self.variant), _unpack_values(values)))

    def mean_reply(self, position: AnyPosition, theirs: Ladder) -> Value:
        return _unpack_values(self._reply([pack_board(position)], theirs, SHORT)[2])[0]

    def reply_to(self, boards: Sequence[bytes], theirs: Ladder, shortlist: Shortlist = SHORT) -> Replies:
        """Of those packed *boards* whose game is not over."""
        finalities = dict(zip(boards, self.finalities(boards), strict=True))
        going_on = [board for board, finality in finalities.items() if finality != Finality.OVER]
        return Replies(going_on, *self._reply(going_on, theirs, shortlist))

    def finalities(self, boards: Sequence[bytes]) -> bytes:
        """The `Finality` of each packed board."""
        found = ctypes.create_string_buffer(len(boards))
        self.library.finalities(b"".join(boards), len(boards), found)
        return found.raw

    def _reply(self, boards: Sequence[bytes], theirs: Ladder, shortlist: Shortlist) -> list[bytes]:
        sizes = (len(ROLLS) * BOARD_SIZE, len(ROLLS) * _VALUE.size, _VALUE.size)
        buffers = [ctypes.create_string_buffer(len(boards) * size) for size in sizes]
        with self._lock:
            self._engine.prune_to(shortlist)
            self.library.reply(self._address, pack_ladder(theirs), b"".join(boards), len(boards), *buffers)
        return [buffer.raw for buffer in buffers]


def evaluator(situation: Situation) -> Evaluator:
    """What judges the plays of this game, under those of the house rules that limit them."""
    rules = end_rules(situation.position, situation.format.house_rules)
    house_rules = frozenset(rule.house_rule for rule in rules if rule.house_rule)
    return _evaluator(situation.position.variant, house_rules)


@cache
def _evaluator(variant: str, house_rules: frozenset[HouseRule]) -> Evaluator:
    """The kernel if it loads, or else its slow twin."""
    shipped_net(variant)  # without it there is no engine at all, and nothing to warn of
    try:
        return Kernel(fastest_library(variant), variant, house_rules)
    except OSError as error:
        from tavla.engine.twins import Twin

        warnings.warn(f"Tavla's kernel did not load, so it will not look ahead: {error}", stacklevel=3)
        return Twin(variant, house_rules)


def pack_board(position: AnyPosition) -> bytes:
    last = position.last_throw
    board = bytearray(_BOARD.pack(bytes(position.mine), last is True, bytes(position.theirs), last is False))
    if variant_of(position).has_pins:
        for point in position.pinned:
            board[point] = PINNED
        for point in position.swapped().pinned:
            board[BOARD_SIZE // 2 + point] = PINNED
    return bytes(board)


def pack_boards(positions: Sequence[AnyPosition]) -> bytes:
    """Positions of one game, under one set of rules."""
    if not positions or variant_of(positions[0]).has_pins or positions[0].last_throw is not None:
        return b"".join(map(pack_board, positions))
    return _PADDING.join([*map(bytes, map(tuple, chain.from_iterable(positions))), b""])


def unpack_boards(data: bytes, variant: str) -> list[AnyPosition]:
    game, positions = variant_named(variant), []
    for mine, i_throw_last, theirs, they_throw_last in _BOARD.iter_unpack(data):
        counts = tuple(mine.translate(_UNPIN)), tuple(theirs.translate(_UNPIN))
        position = game.position(*counts, _pins(mine), _pins(theirs))
        is_marked = i_throw_last or they_throw_last
        positions.append(game.with_last_throw(position, i_throw_last) if is_marked else position)
    return positions


def _pins(side: bytes) -> Set[int]:
    return {point for point, count in enumerate(side) if count == PINNED} if PINNED in side else frozenset()


@lru_cache(maxsize=8)
def pack_ladder(ladder: Ladder) -> bytes:
    pays, mine, theirs, beavers = zip(*ladder, strict=True)
    every_pay = (pay for rung in pays for pay in rung)
    return struct.pack(f"{6 * RUNGS}f{3 * RUNGS}i", *every_pay, *mine, *theirs, *beavers)


def _unpack_values(data: bytes) -> list[Value]:
    return [Value(fields[:6], fields[6:]) for fields in _VALUE.iter_unpack(data)]
