"""The C kernel's functions and structures, as ctypes sees them. The source is in c/."""

import ctypes
from ctypes import Structure, addressof, c_char, c_int, c_int32, c_void_p
from functools import cache
from pathlib import Path

from tavla.engine.evaluator import Shortlist
from tavla.engine.janowski import CUBE_STATES
from tavla.engine.weights import MOST_LAYERS, PRUNER_ONE, WIDEST, Layer, Net

BOARD_SIZE = 64
MOST_PLAYS = 3060
VALUE_FIELDS = 6 + CUBE_STATES

_MEMORY_SIZE = (BOARD_SIZE + 32) << 13
"""As in c/memory.h."""
_BUILDS = ("", "-avx2", "-avx512")
_ARGUMENTS: dict[str, list[type]] = {
    "evaluate": [c_void_p, c_void_p, c_void_p, c_int, c_int, c_void_p],
    "reply": [c_void_p, c_void_p, c_void_p, c_int, c_void_p, c_void_p, c_void_p],
    "results": [c_void_p, c_int, c_int, c_int, c_void_p],
    "prepare_racer": [c_void_p, c_void_p],
    "solve_endings": [c_void_p, c_void_p, c_void_p, c_void_p, c_int, c_void_p],
    "finalities": [c_void_p, c_int, c_void_p],
    "encode": [c_void_p, c_int, c_void_p, c_void_p],
}


class _Layer(Structure):
    _fields_ = (("width", c_int32), ("row_size", c_int32), ("biases", c_void_p), ("weights", c_void_p))


class _Net(Structure):
    _fields_ = (
        ("depth", c_int32),
        ("layers", _Layer * MOST_LAYERS),
        ("inputs", c_int32 * (WIDEST // 2)),
        ("sums", c_int32 * WIDEST),
    )


class Engine(Structure):
    """Everything the kernel reads and scribbles on. One must not be shared between threads."""

    _fields_ = (
        ("net", _Net),
        ("pruner", c_void_p),
        ("shortlist", c_int32 * 2),
        ("house_rule", c_int32),
        ("bearoff", c_void_p),
        ("memory", c_char * _MEMORY_SIZE),
        ("plays", c_char * (BOARD_SIZE * MOST_PLAYS)),
    )

    def __init__(self, library: ctypes.CDLL) -> None:
        self.table = ctypes.create_string_buffer(library.bearoff_size())
        super().__init__(bearoff=addressof(self.table))

    def prune_to(self, shortlist: Shortlist) -> None:
        self.shortlist = shortlist.most, round(shortlist.margin * PRUNER_ONE**2)

    def use(self, net: Net, pruner: bytes) -> None:
        self._buffers: list[ctypes.Array[c_char]] = []
        self.pruner = self._keep(pruner)
        # What the kernel remembers came from the net before.
        self.net = _Net(depth=len(net))
        ctypes.memset(addressof(self) + Engine.memory.offset, 0, _MEMORY_SIZE)
        ctypes.memmove(self.net.sums, net[0].biases, len(net[0].biases))
        for index, layer in enumerate(net):
            rows = _padded_rows(layer)
            addresses = self._keep(layer.biases), self._keep(b"".join(rows))
            self.net.layers[index] = _Layer(layer.width, len(rows[0]), *addresses)

    def _keep(self, data: bytes) -> int:
        """The address of a copy of *data* that starts on a cache line, which wide loads need for speed."""
        self._buffers.append(ctypes.create_string_buffer(len(data) + 63))
        address = addressof(self._buffers[-1]) + 63 & ~63
        ctypes.memmove(address, data, len(data))
        return address


def _padded_rows(layer: Layer) -> list[bytes]:
    """Each input pair's weights. Rows of an even number of cache lines would crowd the same few sets."""
    size = 4 * layer.width
    return [layer.weights[at : at + size] + bytes(64) for at in range(0, len(layer.weights), size)]


def open_library(file: Path) -> ctypes.CDLL:
    library = ctypes.CDLL(str(file))
    for name, arguments in _ARGUMENTS.items():
        function = getattr(library, name)
        function.argtypes = arguments
        # WebAssembly checks a call's signature, so a void function must be declared as one.
        function.restype = c_int if name == "results" else None
    return library


def usable_builds(variant: str) -> list[Path]:
    """The game's builds that this processor can run, slowest first. Raises OSError if there is none."""
    files = [Path(__file__).with_name(f"libkernel-{variant}{build}.so") for build in _BUILDS]
    return [file for file in files[: open_library(files[0]).vector_level() + 1] if file.exists()]


@cache
def fastest_library(variant: str) -> ctypes.CDLL:
    return open_library(usable_builds(variant)[-1])
