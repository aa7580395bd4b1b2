"""The C kernel as an `Evaluator`."""

import ctypes
import struct
import warnings
from collections.abc import Sequence
from functools import cache, lru_cache
from threading import Lock

from tavla.engine.chances import Value
from tavla.engine.evaluator import MARGIN, SHORTLIST, Evaluator, Reply
from tavla.engine.janowski import RUNGS, Ladder
from tavla.engine.library import BOARD_SIZE, VALUE_FIELDS, Engine, fastest_library
from tavla.engine.weights import shipped_net, shipped_pruner
from tavla.rules import ROLLS, Position

_BOARD = struct.Struct("26s6x26s6x")
_VALUE = struct.Struct(f"{VALUE_FIELDS}f")


class Kernel:
    deepest = 3

    def __init__(self, library: ctypes.CDLL) -> None:
        self._library = library
        self._engine = Engine(library, SHORTLIST, MARGIN)
        self._engine.use(shipped_net(), shipped_pruner())
        self._address = ctypes.addressof(self._engine)
        self._lock = Lock()

    def evaluate(self, positions: Sequence[Position], ladder: Ladder, *, may_double: bool) -> list[Value]:
        boards = b"".join(map(pack_board, positions))
        values = ctypes.create_string_buffer(len(positions) * _VALUE.size)
        with self._lock:
            self._library.evaluate(
                self._address, pack_ladder(ladder), boards, len(positions), may_double, values
            )
        return _unpack_values(values.raw)

    def replies(self, position: Position, theirs: Ladder) -> list[Reply]:
        boards, values, _ = self._reply(position, theirs)
        return list(map(Reply, unpack_boards(boards), _unpack_values(values)))

    def mean_reply(self, position: Position, theirs: Ladder) -> Value:
        return _unpack_values(self._reply(position, theirs)[2])[0]

    def _reply(self, position: Position, theirs: Ladder) -> list[bytes]:
        sizes = (len(ROLLS) * BOARD_SIZE, len(ROLLS) * _VALUE.size, _VALUE.size)
        buffers = [ctypes.create_string_buffer(size) for size in sizes]
        with self._lock:
            self._library.reply(self._address, pack_ladder(theirs), pack_board(position), 1, *buffers)
        return [buffer.raw for buffer in buffers]


@cache
def evaluator() -> Evaluator:
    """The kernel if it loads, or else its slow twin."""
    try:
        return Kernel(fastest_library())
    except OSError as error:
        from tavla.engine.twins import Twin

        warnings.warn(f"Tavla's kernel did not load, so it will not look ahead: {error}", stacklevel=2)
        return Twin()


def pack_board(position: Position) -> bytes:
    return _BOARD.pack(bytes(position.mine), bytes(position.theirs))


def unpack_boards(data: bytes) -> list[Position]:
    return [Position(tuple(mine), tuple(theirs)) for mine, theirs in _BOARD.iter_unpack(data)]


@lru_cache(maxsize=8)
def pack_ladder(ladder: Ladder) -> bytes:
    pays, mine, theirs = zip(*ladder, strict=True)
    return struct.pack(f"{6 * RUNGS}f{2 * RUNGS}i", *(pay for rung in pays for pay in rung), *mine, *theirs)


def _unpack_values(data: bytes) -> list[Value]:
    return [Value(fields[:6], fields[6:]) for fields in _VALUE.iter_unpack(data)]
