"""The pruner: one small layer over the bare checkers, trained to tell which plays the net will like."""

import struct
from operator import mul

from tavla.engine.evaluator import MARGIN, SHORTLIST
from tavla.engine.weights import PRUNER_ONE, PRUNER_ROWS, PRUNER_WIDTH
from tavla.rules import Position


class PlainPruner:
    def __init__(self, data: bytes) -> None:
        *self._rows, self._output = struct.iter_unpack(f"<{PRUNER_WIDTH}h", data)

    def shortlist(self, results: list[Position]) -> list[Position]:
        """The likeliest few *results*, which are seen from the side that rolls next."""
        if wins := [result for result in results if result.is_over]:
            return wins[:1]
        ranked = sorted(((self._appeal(result), result) for result in results), reverse=True)
        return [result for appeal, result in ranked[:SHORTLIST] if appeal >= ranked[0][0] - MARGIN]

    def _appeal(self, result: Position) -> float:
        stacks = PRUNER_ROWS[-1]
        counts = result.mine + result.theirs
        rows = [self._rows[place * stacks + min(count, stacks - 1)] for place, count in enumerate(counts)]
        units: list[int] = [max(0, sum(column)) for column in zip(*rows, strict=True)]
        total: int = sum(map(mul, units, self._output))
        return total / PRUNER_ONE**2
