"""The pruner: one small layer over the bare checkers, trained to tell which plays the net will like."""

import struct
from operator import mul

from tavla.engine.evaluator import Shortlist
from tavla.engine.weights import PRUNER_ONE, PRUNER_ROWS, PRUNER_WIDTH
from tavla.rules import AnyPosition
from tavla.rules.variants import variant_of


class PlainPruner:
    def __init__(self, data: bytes) -> None:
        *self._rows, self._output = struct.iter_unpack(f"<{PRUNER_WIDTH}h", data)

    def pick(self, results: list[AnyPosition], shortlist: Shortlist) -> list[AnyPosition]:
        """The likeliest few *results*, which are seen from the side that rolls next."""
        if wins := [result for result in results if variant_of(result).loss(result)]:
            return wins[:1]
        ranked = sorted(((self._appeal(result), result) for result in results), key=lambda each: -each[0])
        least = ranked[0][0] - shortlist.margin
        return [result for appeal, result in ranked[: shortlist.most] if appeal >= least]

    def _appeal(self, result: AnyPosition) -> float:
        stacks = PRUNER_ROWS[-1]
        tallest = stacks - 1 - variant_of(result).has_pins
        heights = [
            stacks - 1 if place in side.pinned else min(count, tallest)
            for side in (result, result.swapped())
            for place, count in enumerate(side.mine)
        ]
        rows = [self._rows[place * stacks + height] for place, height in enumerate(heights)]
        units: list[int] = [max(0, sum(column)) for column in zip(*rows, strict=True)]
        total: int = sum(map(mul, units, self._output))
        return total / PRUNER_ONE**2
