"""A look at a position: two plies in full and, for close plays, two more along a sample of the dice.

Looking one roll ahead changes a position's value a little, and a deeper value is a shallower one plus the
mean of those changes. A few of them give nearly the mean of all, so this costs far less than a full third
ply, and sees further.
"""

from tavla.engine.chances import Value, mean_over_rolls
from tavla.engine.evaluator import LONG
from tavla.engine.even_dice import BLOCK, roll_index
from tavla.engine.janowski import Ladder, turn_cube
from tavla.engine.kernel import Figures, Kernel, pack_board
from tavla.rules import ROLLS, AnyPosition

SAMPLES = 2
_LINES = [
    [[roll_index(0, sample * BLOCK + line, turn) for turn in range(3)] for line in range(BLOCK)]
    for sample in range(SAMPLES)
]
"""The same dice for every play, so that luck falls on all alike."""
_FADE = 0.75
"""The weight of the fourth roll's change, which says less than the third's and is as noisy."""


class Look:
    """Its values are to the side on roll, if it does not double now."""

    def __init__(self, kernel: Kernel, position: AnyPosition, mine: Ladder, theirs: Ladder) -> None:
        self._kernel, self._mine, self._theirs = kernel, mine, theirs
        board = pack_board(position)
        first = kernel.reply_to([board], theirs, LONG)
        self._reached = [first.played(board, roll) for roll in range(len(ROLLS))]
        self._second = kernel.reply_to([board for board, _ in self._reached], mine)
        self._samples: list[list[tuple[int, Figures]]] = []

    def in_full(self) -> Value:
        return self._value([])

    def sampled(self, samples: int) -> Value:
        """With up to `SAMPLES` sets of lines, each of which has every throw once at each turn."""
        self._samples += map(self._changes_along, _LINES[len(self._samples) : samples])
        changes = [change for sample in self._samples[:samples] for change in sample]
        return _within_reach(self._value(changes, 1 / samples), self._mine)

    def _value(self, changes: list[tuple[int, Figures]], weight: float = 0) -> Value:
        means = {
            roll: self._second.mean(board)
            for roll, (board, _) in enumerate(self._reached)
            if board in self._second
        }
        for roll, change in changes:
            means[roll] = _plus(means[roll], change, weight / ROLLS[roll].ways)
        return mean_over_rolls(
            _before_rolling(means[roll], self._theirs) if roll in means else Value(glance[:6], glance[6:])
            for roll, (_, glance) in enumerate(self._reached)
        ).flipped()

    def _changes_along(self, lines: list[list[int]]) -> list[tuple[int, Figures]]:
        """Each line's first roll, and how much more is seen of the position that its second leads to."""
        after_two = [
            (first, third, *self._second.played(self._reached[first][0], second))
            for first, second, third in lines
            if self._reached[first][0] in self._second
        ]
        thirds = self._kernel.reply_to([board for _, _, board, _ in after_two], self._theirs)
        after_two = [line for line in after_two if line[2] in thirds]
        after_three = [thirds.played(board, roll) for _, roll, board, _ in after_two]
        fourths = self._kernel.reply_to([board for board, _ in after_three], self._mine)
        changes = []
        for (first, _, board, glance), (later, later_glance) in zip(after_two, after_three, strict=True):
            mean = thirds.mean(board)
            if later in fourths:
                mean = _plus(mean, _change(later_glance, fourths.mean(later), self._theirs), _FADE)
            changes.append((first, _change(glance, mean, self._mine)))
        return changes


def _before_rolling(mean_reply: Figures, ladder: Ladder) -> Value:
    """The value to the side on roll, who may double first."""
    outcomes, held = Value(mean_reply[:6], mean_reply[6:]).flipped()
    return Value(outcomes, turn_cube(ladder, held))


def _change(glance: Figures, mean_reply: Figures, ladder: Ladder) -> Figures:
    """What looking one roll ahead adds to a position's value at a *glance*."""
    outcomes, equities = _before_rolling(mean_reply, ladder)
    return _plus([*outcomes, *equities], glance, -1)


def _plus(figures: Figures, more: Figures, weight: float) -> Figures:
    return [figure + weight * added for figure, added in zip(figures, more, strict=True)]


def _within_reach(value: Value, ladder: Ladder) -> Value:
    """A sample may overshoot: no chance is below zero, and no game is worth more than it can pay."""
    outcomes, equities = [max(0.0, chance) for chance in value.outcomes], []
    for state, equity in enumerate(value.equities):
        pays = ladder[(state + 1) // 2].pays
        possible = [pays[0], pays[3], *(pay for pay, chance in zip(pays, outcomes, strict=True) if chance)]
        equities.append(min(max(equity, min(possible)), max(possible)))
    return Value(outcomes, equities)
