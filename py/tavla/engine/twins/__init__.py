"""The kernel again, in plain Python. Tests hold the C to this, and it plays where the C cannot load."""

from collections.abc import Sequence

from tavla.engine.chances import Outcomes, Value, mean_over_rolls
from tavla.engine.evaluator import Reply
from tavla.engine.janowski import Ladder, cube_efficiency, hold_cube, turn_cube
from tavla.engine.twins.bearoff import bearoff_outcomes, is_bearoff
from tavla.engine.twins.net import PlainNet
from tavla.engine.twins.pruner import PlainPruner
from tavla.engine.weights import shipped_net, shipped_pruner
from tavla.rules import ROLLS, Position, Roll, legal_plays
from tavla.rules.result import loss_as_it_stands


class Twin:
    deepest = 0

    def __init__(self) -> None:
        self._net, self._pruner = PlainNet(shipped_net()), PlainPruner(shipped_pruner())

    def evaluate(self, positions: Sequence[Position], ladder: Ladder, *, may_double: bool) -> list[Value]:
        return [self._value(position, ladder, may_double=may_double) for position in positions]

    def replies(self, position: Position, theirs: Ladder) -> list[Reply]:
        return [self.reply(position, roll, theirs) for roll in ROLLS]

    def mean_reply(self, position: Position, theirs: Ladder) -> Value:
        return mean_over_rolls(reply.value for reply in self.replies(position, theirs))

    def reply(self, position: Position, roll: Roll, theirs: Ladder) -> Reply:
        results = [play.result.swapped() for play in legal_plays(position, roll)] or [position.swapped()]
        shortlist = results if is_bearoff(position) else self._pruner.shortlist(results)
        best = min(shortlist, key=lambda result: self._value(result, theirs, may_double=False).equity)
        return Reply(best, self._value(best, theirs, may_double=True))

    def _value(self, position: Position, ladder: Ladder, *, may_double: bool) -> Value:
        outcomes = self._outcomes(position)
        held = hold_cube(ladder, outcomes, cube_efficiency(position))
        return Value(outcomes, turn_cube(ladder, held) if may_double and not position.is_over else held)

    def _outcomes(self, position: Position) -> Outcomes:
        if position.is_over:
            return [float(outcome == 2 + loss_as_it_stands(position)) for outcome in range(6)]
        return bearoff_outcomes(position) if is_bearoff(position) else self._net.outcomes(position)
