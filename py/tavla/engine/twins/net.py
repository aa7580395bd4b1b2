"""The net: layers of rectified sums, in integers, and a softmax over the outcomes still possible."""

import math
import struct
from collections.abc import Sequence
from itertools import compress
from operator import mul

from tavla.engine.twins import head, shots, walls
from tavla.engine.weights import ONE, WEIGHT_BITS, Layer, Net
from tavla.rules import AnyPosition, Win
from tavla.rules.variants import Encoding, variant_of

_ENCODERS = {
    Encoding.SHOTS: shots.encode,
    Encoding.WALLS: walls.encode,
    Encoding.WALLS_AND_PINS: walls.encode,
    Encoding.WALLS_AND_HEAD: head.encode,
}

_Layer = tuple[Sequence[int], list[Sequence[int]]]
"""A bias for each unit, and for each input its weight in every unit."""


class PlainNet:
    def __init__(self, net: Net) -> None:
        *self._hidden, self._output = map(_unpacked, net)

    def outcomes(self, position: AnyPosition) -> list[float]:
        signal = encode(position)
        for layer in self._hidden:
            signal = [min(32767, max(0, total >> WEIGHT_BITS)) for total in _sums(layer, signal)]
        logits = [
            total / (ONE << WEIGHT_BITS) if can_happen else -math.inf
            for total, can_happen in zip(_sums(self._output, signal)[:6], possible(position), strict=True)
        ]
        odds = [math.exp(logit - max(logits)) for logit in logits]
        return [each / sum(odds) for each in odds]


def encode(position: AnyPosition) -> list[int]:
    return _ENCODERS[variant_of(position).encoding](position)


def possible(position: AnyPosition) -> list[bool]:
    """Which of the six outcomes can still happen."""
    variant = variant_of(position)
    draw = (Win.BACKGAMMON,) * variant.may_draw(position)
    return [win in variant.losses(loser) + draw for loser in (position.swapped(), position) for win in Win]


def _sums(layer: _Layer, signal: list[int]) -> list[int]:
    biases, rows = layer
    # Most inputs are silent, and are passed over.
    factors = [1, *filter(None, signal)]
    return [sum(map(mul, unit, factors)) for unit in zip(biases, *compress(rows, signal), strict=True)]


def _unpacked(layer: Layer) -> _Layer:
    pairs = struct.iter_unpack(f"<{2 * layer.width}h", layer.weights)
    return struct.unpack(f"<{layer.width}i", layer.biases), [pair[odd::2] for pair in pairs for odd in (0, 1)]
