"""Cube decisions: whether to double, and whether to take."""

from typing import NamedTuple

from tavla.engine.chances import Chances, Value
from tavla.engine.endings import TO_THE_END
from tavla.engine.levels import Habits, level_named
from tavla.engine.search import DEEPEST, Search, checked_ply
from tavla.engine.stakes import Stakes
from tavla.rules import Situation

DOUBLE_PASS = 1.0
_TIE = 1e-4
_CLOSE = (0.35, 0.2, 0.025)
"""A decision nearer than these at 0, 1 and 2 plies is looked at one ply deeper."""


class _Figures(NamedTuple):
    double: bool
    """False where the rules allow no double, or one could gain nothing."""
    take: bool
    """True of a beaver too."""
    too_good: bool
    """Whether playing on for a gammon is worth more than the point that a double would win."""
    no_double: float
    double_take: float
    double_pass: float
    chances: Chances
    ply: int
    """How far ahead the engine looked."""


class Beavers:
    """What beavers add to advice on the cube. These are not fields of its tuple, which programs unpack."""

    beaver: bool = False
    """Whether the double should be beavered."""
    double_beaver: float | None = None
    """The equity after a beaver, where the rules allow one."""


class CubeAdvice(_Figures, Beavers):
    """A cube decision. The equities are the doubler's, where a single win at the present cube is 1."""

    @property
    def exact(self) -> bool:
        """Whether the game was worked out to its end."""
        return self.ply == TO_THE_END

    @property
    def doubled(self) -> float:
        """The equity of a double that gets its best answer."""
        return min(self.double_take, self.double_pass, self.double_beaver or self.double_take)


def judge_cube(situation: Situation, *, level: str = "master", ply: int | None = None) -> CubeAdvice:
    """What *level* would do with the cube for the side on roll, and in answer to its double.

    Any dice already rolled are ignored. *ply* sets how far to look ahead, from 0 to 3.

    >>> advice = judge_cube(Situation())
    >>> advice.double, advice.take
    (False, True)
    """
    habits = level_named(level)
    if ply is None and not habits:
        return judge_cube_within(situation, DEEPEST)
    search = Search(situation)
    return _look(search, situation, search.limit(checked_ply(ply or 0)), habits)[0]


def judge_cube_within(situation: Situation, deepest: int) -> CubeAdvice:
    """The master's advice: a ply deeper for as long as it is close, but no further than *deepest*."""
    search = Search(situation)
    advice, value = _look(search, situation, search.limit(0))
    while advice.ply < search.limit(deepest) and _margin(value, search.stakes) <= _CLOSE[advice.ply]:
        advice, value = _look(search, situation, advice.ply + 1)
    return advice


def advise(
    situation: Situation,
    stakes: Stakes,
    held: float,
    taken: float,
    chances: Chances,
    ply: int,
    habits: Habits | None = None,
) -> CubeAdvice:
    """What to do, given the equity with no double and after a take."""
    rung = stakes.mine[0]
    can_gain = rung.i_may_double
    too_good = can_gain and held > DOUBLE_PASS + _TIE
    # If any loss costs the match already, there is nothing to wait for.
    free = not situation.format.is_money and situation.away(situation.side.other) <= situation.cube.value
    lateness, stubbornness = (habits.lateness, habits.stubbornness) if habits else (0, 0)
    # The taker who is the favourite with the cube in hand wants the stake twice as high.
    beaver = can_gain and rung.beavers and taken < 0
    double = can_gain and not too_good and (free or (2 * taken if beaver else taken) > held + lateness)
    take = taken <= DOUBLE_PASS + stubbornness
    advice = CubeAdvice(double, take, too_good, held, taken, DOUBLE_PASS, chances, ply)
    if can_gain and rung.beavers:
        advice.beaver, advice.double_beaver = beaver, 2 * taken
    return advice


def _look(
    search: Search, situation: Situation, ply: int, habits: Habits | None = None
) -> tuple[CubeAdvice, Value]:
    value = search.before_rolling(situation.position, ply)
    figures = value.equity, value.equity_if_taken, search.chances(value)
    return advise(situation, search.stakes, *figures, ply, habits), value


def _margin(value: Value, stakes: Stakes) -> float:
    """How far either side's decision is from changing, on the scale of money play."""
    held, taken, rung = value.equity, value.equity_if_taken, stakes.mine[0]
    margin = min(abs(rung.doubled(taken) - held), abs(taken - DOUBLE_PASS))
    return (min(margin, abs(taken)) if rung.beavers else margin) / stakes.leverage(value.outcomes)
