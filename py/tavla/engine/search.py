"""Looking ahead: the mean over every roll, with each side's best play and best use of the cube."""

from tavla.engine.chances import Chances, Value, mean_over_rolls
from tavla.engine.endings import TO_THE_END, ExactEndings, can_be_solved
from tavla.engine.evaluator import Evaluator
from tavla.engine.janowski import Ladder, turn_cube
from tavla.engine.kernel import Kernel, evaluator
from tavla.engine.look import Look
from tavla.engine.stakes import Stakes
from tavla.errors import IllegalError, MalformedError
from tavla.rules import AnyPosition, Situation
from tavla.rules.variants import variant_of

DEEPEST = 3


class Search:
    """One decision's look ahead, from the side on roll in a situation. Depth is counted in rolls."""

    def __init__(self, situation: Situation) -> None:
        if situation.checked().position.is_over:
            raise IllegalError("game-over", "the game is over")
        self.stakes = Stakes.of(situation)
        self.evaluator = _best_evaluator(situation)
        self.is_exact = isinstance(self.evaluator, ExactEndings)
        self.variant = variant_of(situation.position)
        self._looks: dict[tuple[AnyPosition, bool], Look] = {}
        self._known: dict[tuple[AnyPosition, bool, int], Value] = {}

    def before_rolling(self, position: AnyPosition, ply: int) -> Value:
        """My value when I am on roll and do not double."""
        if ply == 0 or self.is_exact:
            return self.evaluator.evaluate([position], self.stakes.mine, may_double=False)[0]
        return self._held(position, True, ply)

    def on_roll(self, position: AnyPosition, ply: int) -> Value:
        """My value when I am on roll, and may double first."""
        if ply == 0 or self.is_exact:
            return self.evaluator.evaluate([position], self.stakes.mine, may_double=True)[0]
        return self._value(position, True, ply)

    def after_playing(self, results: list[AnyPosition], ply: int) -> list[Value]:
        """My value of each position that I could leave them."""
        positions = [result.swapped() for result in results]
        if ply == 0 or self.is_exact:
            values = self.evaluator.evaluate(positions, self.stakes.theirs, may_double=True)
        else:
            values = [self._value(position, False, ply) for position in positions]
        return [value.flipped() for value in values]

    def after_sampling(self, results: list[AnyPosition], samples: int) -> list[Value]:
        """As `after_playing`, at the depth of a sampled `Look`."""
        values = []
        for position in (result.swapped() for result in results):
            if position.is_over:
                values.append(self._value(position, False, DEEPEST))
            else:
                outcomes, held = self._look(position, False).sampled(samples)
                values.append(Value(outcomes, turn_cube(self.stakes.theirs, held)))
        return [value.flipped() for value in values]

    def _value(self, position: AnyPosition, my_turn: bool, ply: int) -> Value:
        """The value to the side on roll, who may double first."""
        ladder = self._ladder(my_turn)
        if position.is_over:
            return self.evaluator.evaluate([position], ladder, may_double=False)[0]
        key = position, my_turn, ply
        if key not in self._known:
            outcomes, held = self._held(position, my_turn, ply)
            self._known[key] = Value(outcomes, turn_cube(ladder, held))
        return self._known[key]

    def _held(self, position: AnyPosition, my_turn: bool, ply: int) -> Value:
        next_ladder = self._ladder(not my_turn)
        if ply == 1:
            return self.evaluator.mean_reply(position, next_ladder).flipped()
        if ply == 2:
            return self._look(position, my_turn).in_full()
        replies = self.evaluator.replies(position, next_ladder)
        return mean_over_rolls(
            self._value(reply.position, not my_turn, ply - 1) for reply in replies
        ).flipped()

    def _look(self, position: AnyPosition, my_turn: bool) -> Look:
        assert isinstance(self.evaluator, Kernel), "no other evaluator is asked for two plies"
        if (position, my_turn) not in self._looks:
            ladders = self._ladder(my_turn), self._ladder(not my_turn)
            self._looks[position, my_turn] = Look(self.evaluator, position, *ladders)
        return self._looks[position, my_turn]

    def _ladder(self, my_turn: bool) -> Ladder:
        return self.stakes.mine if my_turn else self.stakes.theirs

    def chances(self, value: Value) -> Chances:
        return Chances.of(value.outcomes, can_draw=not self.variant.has_triples)

    def limit(self, ply: int) -> int:
        """*ply*, or as near to it as the evaluator can go. An exact ending is always seen to its end."""
        return TO_THE_END if self.is_exact else min(ply, self.evaluator.deepest)


def checked_ply(ply: int) -> int:
    if not 0 <= ply <= DEEPEST:
        raise MalformedError("bad-ply", f"the engine looks 0 to {DEEPEST} plies ahead, not {ply}", ply=ply)
    return ply


def _best_evaluator(situation: Situation) -> Evaluator:
    usual = evaluator(situation)
    if isinstance(usual, Kernel) and can_be_solved(situation.position):
        return ExactEndings(usual.library)
    return usual
