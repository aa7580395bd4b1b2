"""The master's deepest look at a play: two plies in full, and three more along a sample of the dice.

Looking one roll ahead changes a position's value a little, and a deeper value is a shallower one plus the
mean of those changes. A few of them give nearly the mean of all, so this costs less than a full third ply,
and sees further.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tavla.engine.chances import Value, mean_over_rolls
from tavla.engine.even_dice import BLOCK, roll_index
from tavla.engine.janowski import Ladder, turn_cube
from tavla.engine.kernel import Kernel, PlayedRoll, pack_board, unpack_boards
from tavla.rules import ROLLS, AnyPosition

_TURNS = 5
_FADE = 0.75
"""The weight of each further turn's change, which says less than the last and is as noisy."""
_LINES = [[roll_index(0, line, turn) for turn in range(_TURNS)] for line in range(2 * BLOCK)]
"""The same dice for every play, so that luck falls on all alike."""


class _Turn(NamedTuple):
    ladder: Ladder
    """That of the side that rolls."""
    played: dict[int, PlayedRoll]
    """By line, for those whose game is not over."""


def sampled_value(kernel: Kernel, position: AnyPosition, mine: Ladder, theirs: Ladder) -> Value:
    """The value to the side on roll, if it does not double now."""
    first, second, *later = _play_lines(kernel, position, mine, theirs)
    changes: dict[int, Value] = {}
    for before, turn in reversed(list(zip([second, *later], later, strict=False))):
        changes = {
            line: _seen_ahead(turn, [line], changes, _FADE).plus(_value(before.played[line].value), -1)
            for line in turn.played
        }

    def after(roll: int) -> Value:
        lines = [line for line, rolls in enumerate(_LINES) if rolls[0] == roll]
        if lines[0] not in second.played:
            return _value(first.played[lines[0]].value)
        return _seen_ahead(second, lines, changes, 1)

    return _within_reach(mean_over_rolls(map(after, range(len(ROLLS)))).flipped(), mine)


def _play_lines(kernel: Kernel, position: AnyPosition, mine: Ladder, theirs: Ladder) -> list[_Turn]:
    boards, turns = dict.fromkeys(range(len(_LINES)), pack_board(position)), []
    for turn in range(_TURNS):
        throws = [(board, _LINES[line][turn]) for line, board in boards.items()]
        played = dict(zip(boards, kernel.throws(throws, theirs), strict=True))
        turns.append(_Turn(mine, played))
        boards = {line: each.board for line, each in played.items() if not _is_over(each, kernel.variant)}
        mine, theirs = theirs, mine
    return turns


def _seen_ahead(turn: _Turn, lines: list[int], changes: dict[int, Value], weight: float) -> Value:
    """The value of the position that *lines* share at this turn, with the *changes* that they meet next."""
    value = _value(turn.played[lines[0]].mean)
    for line in lines:
        if line in changes:
            value = value.plus(changes[line], weight / len(lines))
    outcomes, held = value.flipped()
    return Value(outcomes, turn_cube(turn.ladder, held))


def _within_reach(value: Value, ladder: Ladder) -> Value:
    """A sample may overshoot: no chance is below zero, and no game is worth more than it can pay."""
    outcomes, equities = [max(0.0, chance) for chance in value.outcomes], []
    for state, equity in enumerate(value.equities):
        pays = ladder[(state + 1) // 2].pays
        possible = [pays[0], pays[3], *(pay for pay, chance in zip(pays, outcomes, strict=True) if chance)]
        equities.append(min(max(equity, min(possible)), max(possible)))
    return Value(outcomes, equities)


def _is_over(played: PlayedRoll, variant: str) -> bool:
    return played.is_known and unpack_boards(played.board, variant)[0].is_over


def _value(fields: Sequence[float]) -> Value:
    return Value(fields[:6], fields[6:])
