"""A turn as it is played on a board: one step at a time, with undo, and a reason for each no."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations

from tavla.errors import IllegalError
from tavla.rules.dice import Roll
from tavla.rules.plays import Play, can_play, required_dice, without
from tavla.rules.position import BAR, OFF, Position, Step

Route = tuple[Step, ...]
"""The steps that carry one checker to its destination."""

REASONS = {
    "no-checker": "there is no checker of yours to move from there",
    "enter-from-bar-first": "enter from the bar first",
    "blocked": "the {point} point is blocked",
    "not-all-home": "bring every checker home before bearing off",
    "higher-checker-first": "a larger die bears off only from the highest occupied point",
    "wrong-direction": "checkers move only towards home",
    "no-such-die": "the dice do not reach there",
    "must-play-higher": "only one die can be played, so it must be the {die}",
    "must-play-both": "both dice must be played, and that leaves no way to play the {die}",
    "no-dice-left": "there is nothing left to play",
    "turn-not-finished": "the {die} has still to be played",
    "wrong-step": "the step does not match the board",
}
"""Why an attempt is refused, by the code of its `IllegalError`."""


@dataclass(frozen=True, slots=True)
class Turn:
    """A part-played turn. Only steps that begin a complete legal play are ever accepted.

    >>> from tavla.rules import START
    >>> turn = Turn.begin(START, Roll(3, 1)).move(8, 5)
    >>> turn.dice_left, sorted(turn.routes(6))
    ((1,), [5])
    >>> turn.move(6, 5).is_complete
    True
    """

    start: Position
    roll: Roll
    steps: tuple[Step, ...]
    position: Position
    """The board as it stands, after `steps`."""
    dice_left: tuple[int, ...]
    """The dice still to be played. A die that cannot be played is never among them."""

    @classmethod
    def begin(cls, position: Position, roll: Roll) -> Turn:
        """The turn before any checker has moved."""
        return cls(position, roll, (), position, required_dice(position, roll))

    @property
    def is_complete(self) -> bool:
        """Whether the turn may end. One with no legal play is complete from the start."""
        return not self.dice_left

    @property
    def is_played(self) -> bool:
        """Whether it was completed by moving, and not for want of a legal play."""
        return bool(self.steps) and self.is_complete

    def next_steps(self) -> list[Step]:
        """The single steps that may come next, higher die first."""
        return [step for die in dict.fromkeys(self.dice_left) for step in self._steps_of(die)]

    def routes(self, source: int) -> dict[int, list[Route]]:
        """Where the checker on *source* may go, by one die or several, and how.

        A destination has more than one route only where they differ by a hit. The first is
        the one that `move` takes: the fewest dice, then the higher die first.
        """
        found: dict[int, dict[Position, Route]] = {}
        for route, result in sorted(self._journeys(source), key=lambda journey: len(journey[0])):
            found.setdefault(route[-1].target, {}).setdefault(result, route)
        return {target: list(ways.values()) for target, ways in found.items()}

    def move(self, source: int, target: int) -> Turn:
        """Carry a checker from *source* to *target*, or raise `IllegalError` with the reason."""
        routes = self.routes(source).get(target)
        if not routes:
            raise self._why_not(source, target)
        return self.then(*routes[0])

    def step(self, source: int, die: int) -> Turn:
        """Play *die* from *source*, or raise `IllegalError` with the reason."""
        if self.is_played:
            raise _refusal("no-dice-left")
        if die not in self.roll.dice or (self.steps and die not in self.dice_left):
            raise _refusal("no-such-die")
        if code := self.position.obstacle(source, die):
            raise _refusal(code, point=source - die) if code == "blocked" else _refusal(code)
        if die not in self.dice_left:
            raise _refusal("must-play-higher", die=self.roll.high)
        turn = self._after(self.position.step(source, die))
        if not can_play(turn.position, turn.dice_left):
            raise _refusal("must-play-both", die=turn.dice_left[0])
        return turn

    def then(self, *steps: Step) -> Turn:
        """Play *steps* in order, checking each."""
        turn = self
        for step in steps:
            turn = turn.step(step.source, step.die)
            if turn.steps[-1] != step:
                raise _refusal("wrong-step")
        return turn

    def undo(self, count: int = 1) -> Turn:
        """Take back the last *count* steps, or all there are."""
        kept = max(len(self.steps) - count, 0)
        return Turn.begin(self.start, self.roll).then(*self.steps[:kept])

    def finish(self) -> Play:
        """The whole play, or `IllegalError` if a die has still to be played."""
        if self.dice_left:
            raise _refusal("turn-not-finished", die=self.dice_left[0])
        return Play(self.steps, self.position)

    def _after(self, step: Step) -> Turn:
        position = self.position.after(step)
        dice_left = () if position.is_over else without(self.dice_left, step.die)
        return Turn(self.start, self.roll, (*self.steps, step), position, dice_left)

    def _steps_of(self, die: int) -> Iterator[Step]:
        rest = without(self.dice_left, die)
        return (step for step in self.position.steps(die) if can_play(self.position.after(step), rest))

    def _journeys(self, source: int) -> Iterator[tuple[Route, Position]]:
        for step in self.next_steps():
            if step.source == source:
                turn = self._after(step)
                yield (step,), turn.position
                for onward, result in turn._journeys(step.target):
                    yield (step, *onward), result

    def _why_not(self, source: int, target: int) -> IllegalError:
        """The rule that a player who tried this most likely overlooked."""
        if not (OFF < source <= BAR and self.position.mine[source]):
            return _refusal("no-checker")
        if self.position.mine[BAR] and source != BAR:
            return _refusal("enter-from-bar-first")
        if target >= source:
            return _refusal("wrong-direction")
        for dice in self._dice_covering(source, target):
            turn, point = self, source
            try:
                for die in dice:
                    turn, point = turn.step(point, die), point - die
            except IllegalError as refusal:
                return refusal
        if target == OFF and self.position.obstacle(source, source):
            return _refusal("not-all-home")
        return _refusal("no-dice-left" if self.is_played else "no-such-die")

    def _dice_covering(self, source: int, target: int) -> Iterator[tuple[int, ...]]:
        """The orders of the unplayed dice that would go the distance on an empty board."""
        unplayed = self.roll.dice
        for step in self.steps:
            unplayed = without(unplayed, step.die)
        for count in range(1, len(unplayed) + 1):
            for dice in permutations(unplayed, count):
                if max(source - sum(dice), OFF) == target:
                    yield dice


def check_play(position: Position, roll: Roll, steps: tuple[Step, ...]) -> Play:
    """The play that *steps* make, or `IllegalError` with the reason it is not one."""
    # Steps that use the whole roll need no look-ahead, which keeps replaying a match quick.
    if sorted((step.die for step in steps), reverse=True) == list(roll.dice):
        result = position
        for step in steps:
            if result.obstacle(step.source, step.die) or step != result.step(step.source, step.die):
                break
            result = result.after(step)
        else:
            return Play(steps, result)
    return Turn.begin(position, roll).then(*steps).finish()


def _refusal(code: str, **details: int) -> IllegalError:
    return IllegalError(code, REASONS[code].format(**details), **details)
