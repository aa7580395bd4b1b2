"""The weights of the net and the pruner, and the files that hold them. All numbers are little-endian.

The net's file is a magic word, then each layer: its input and unit counts as two 32-bit integers, a
32-bit bias for each unit, and 16-bit weights ordered [input pair][unit][2].

The pruner's file is 16-bit numbers: what the checkers on a place add to each unit, ordered
[side][place][checkers][unit], and then each unit's weight in the output.
"""

import math
import struct
import zlib
from functools import cache
from pathlib import Path
from typing import NamedTuple

MAGIC = b"TAVLANET"
ONE = 1024
"""An input or activation of 1.0."""
WEIGHT_BITS = 12
"""A weight of 1.0 is 2 ** 12, which is fine enough to resume training from."""
INPUTS = 216
OUTPUT_WIDTH = 16
"""The six outcomes, padded to the widest vector."""

PRUNER_ROWS = (2, 26, 8)
"""Sides, places, and stacks of 0 to 7 or more."""
PRUNER_WIDTH = 128
PRUNER_ONE = 256
"""A pruner's weight of 1.0."""

NET_FILE = Path(__file__).with_name("net.bin")
PRUNER_FILE = Path(__file__).with_name("pruner.bin")

_SHAPE = struct.Struct("<ii")


class Layer(NamedTuple):
    inputs: int
    width: int
    biases: bytes
    weights: bytes


Net = tuple[Layer, ...]


def pack(net: Net) -> bytes:
    layers = (_SHAPE.pack(each.inputs, each.width) + each.biases + each.weights for each in net)
    return MAGIC + b"".join(layers)


def unpack(data: bytes) -> Net:
    """The net in *data*, checked well enough that the kernel cannot read past its end."""
    if not data.startswith(MAGIC):
        raise ValueError("this is not a Tavla net")
    layers: list[Layer] = []
    at = len(MAGIC)
    while at + _SHAPE.size <= len(data):
        inputs, width = _SHAPE.unpack_from(data, at)
        if inputs != (layers[-1].width if layers else INPUTS) or not 0 < width <= 1024:
            raise ValueError(f"layer {len(layers) + 1} of the net has the wrong shape")
        biases = at + _SHAPE.size
        weights = biases + 4 * width
        at = weights + 2 * inputs * width
        layers.append(Layer(inputs, width, data[biases:weights], data[weights:at]))
    if at != len(data) or not layers or layers[-1].width != OUTPUT_WIDTH:
        raise ValueError("the net is cut short")
    if any(layer.width % 64 for layer in layers[:-1]):
        raise ValueError("a hidden layer's width must be a multiple of 64")
    return tuple(layers)


@cache
def shipped_net() -> Net:
    return unpack(NET_FILE.read_bytes())


@cache
def shipped_pruner() -> bytes:
    data = PRUNER_FILE.read_bytes()
    if len(data) != 2 * (math.prod(PRUNER_ROWS) + 1) * PRUNER_WIDTH:
        raise ValueError("the pruner has the wrong size")
    return data


@cache
def net_version() -> str:
    """A short name for the shipped nets, under which their analysis can be cached."""
    return f"{zlib.crc32(NET_FILE.read_bytes() + PRUNER_FILE.read_bytes()):08x}"
