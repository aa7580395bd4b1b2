"""The kernel again, in plain Python. Tests hold the C to this, and it plays where the C cannot load."""

from collections.abc import Sequence, Set

from tavla.engine.chances import Outcomes, Value, mean_over_rolls
from tavla.engine.evaluator import LONG, SHORT, Reply, Shortlist
from tavla.engine.janowski import Ladder, cube_efficiency, hold_cube, turn_cube
from tavla.engine.twins.bearoff import bearoff_outcomes, is_bearoff
from tavla.engine.twins.last_throw import allowing_for_throw, outcomes_of_throw
from tavla.engine.twins.net import PlainNet
from tavla.engine.twins.pruner import PlainPruner
from tavla.engine.weights import shipped_net, shipped_pruner
from tavla.rules import OFF, ROLLS, AnyPosition, HouseRule, Roll, legal_plays
from tavla.rules.position import CHECKERS
from tavla.rules.variants import variant_named


class Twin:
    deepest = 0

    def __init__(self, variant: str, house_rules: Set[HouseRule] = frozenset()) -> None:
        self._variant, self._house_rules = variant_named(variant), house_rules
        self._net, self._pruner = PlainNet(shipped_net(variant)), PlainPruner(shipped_pruner(variant))

    def evaluate(self, positions: Sequence[AnyPosition], ladder: Ladder, *, may_double: bool) -> list[Value]:
        return [self._value(position, ladder, may_double=may_double) for position in positions]

    def replies(self, position: AnyPosition, theirs: Ladder) -> list[Reply]:
        return [self.reply(position, roll, theirs) for roll in ROLLS]

    def mean_reply(self, position: AnyPosition, theirs: Ladder) -> Value:
        return mean_over_rolls(self.reply(position, roll, theirs, SHORT).value for roll in ROLLS)

    def reply(self, position: AnyPosition, roll: Roll, theirs: Ladder, shortlist: Shortlist = LONG) -> Reply:
        plays = legal_plays(position, roll, house_rules=self._house_rules)
        results = [play.result.swapped() for play in plays] or [position.swapped()]
        is_plain = is_bearoff(position) or position.theirs[OFF] == CHECKERS
        listed = results if is_plain else self._pruner.pick(results, shortlist)
        best = min(listed, key=lambda result: self._value(result, theirs, may_double=False).equity)
        return Reply(best, self._value(best, theirs, may_double=True))

    def _value(self, position: AnyPosition, ladder: Ladder, *, may_double: bool) -> Value:
        outcomes = self._outcomes(position)
        held = hold_cube(ladder, outcomes, cube_efficiency(position))
        return Value(outcomes, turn_cube(ladder, held) if may_double and not position.is_over else held)

    def _outcomes(self, position: AnyPosition) -> Outcomes:
        if position.is_over:
            return self._final_outcomes(position)
        if position.theirs[OFF] == CHECKERS:
            return outcomes_of_throw(position)
        if is_bearoff(position):
            return bearoff_outcomes(position)
        outcomes = self._net.outcomes(position)
        return outcomes if position.last_throw is None else allowing_for_throw(outcomes, position)

    def _final_outcomes(self, position: AnyPosition) -> Outcomes:
        for first, loser in ((3, position), (0, position.swapped())):
            if loss := self._variant.loss(loser):
                return [float(outcome == first + loss.win - 1) for outcome in range(6)]
        return [0, 0, 0.5] * 2
