"""Products of a matrix that is mostly zeros with a full one. The loop is in sparse.c."""

import ctypes
import tempfile
from functools import cache
from pathlib import Path

import numpy as np

from tools.kernel import build_for_this_processor
from tools.train.arrays import Floats

_BLOCK = 64
_CACHE_LINE = 64


def product(sparse: Floats, full: Floats, plus: Floats | float = 0) -> Floats:
    """`sparse @ full + plus`."""
    (rows, depth), width = sparse.shape, full.shape[1]
    if width % _BLOCK:
        return sparse @ full + plus
    sums, right = _aligned(plus, rows, width), np.ascontiguousarray(full, np.float32)
    left = sparse.astype(np.float32, copy=False)
    steps = (stride // left.itemsize for stride in left.strides)
    _library().add_product(left.ctypes.data, rows, depth, *steps, right.ctypes.data, width, sums.ctypes.data)
    return sums


def _aligned(values: Floats | float, rows: int, width: int) -> Floats:
    """A copy that starts on a cache line, which wide loads need for speed."""
    room = np.empty(4 * rows * width + _CACHE_LINE, np.uint8)
    copy: Floats = np.ndarray((rows, width), np.float32, room, offset=-room.ctypes.data % _CACHE_LINE)
    copy[:] = values
    return copy


@cache
def _library() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory() as scratch:
        build_for_this_processor(Path(__file__).with_suffix(".c"), Path(scratch, "sparse.so"))
        library = ctypes.CDLL(str(Path(scratch, "sparse.so")))
    address, number = ctypes.c_void_p, ctypes.c_int
    library.add_product.argtypes = [address, number, number, number, number, address, number, address]
    library.add_product.restype = None
    return library
