"""Cubeful equity from cubeless chances, after Rick Janowski's model.

A dead cube is never turned again. A live one is turned at just the right moment, as if the winning
chance moved smoothly, so that equity runs in straight lines between a certain loss, the take point, the
cash point and a certain win. Real games lie between the two, and the cube's *efficiency* says where.
Rollouts show that it depends on how near the side that may double is to its cash point.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tavla.engine.chances import Outcomes, dot
from tavla.rules import OFF, AnyPosition
from tavla.rules.position import CHECKERS
from tavla.rules.variants import variant_of

RUNGS = 8
"""How many values of the cube are looked at. Each matters about a quarter as much as the last."""
CUBE_STATES = 9
"""The length of `Value.equities`: enough for a double at every turn that the search looks at."""

Efficiency = Sequence[float]
"""Its value at each of `_NEARNESS`. It runs straight between them, and level beyond."""
_NEARNESS = (0, 0.65, 0.85)
"""The winning chance of the side that may double, as a share of its cash point."""
_BEND = (-0.12, -0.04, 0.13)
"""What nearness adds to a position's usual efficiency."""


class Rung(NamedTuple):
    """The terms at one value of the cube."""

    pays: tuple[float, ...]
    """What each outcome is worth to me."""
    i_may_double: bool
    they_may_double: bool
    beavers: bool = False
    """Whether a double from here may be beavered."""

    def flipped(self) -> "Rung":
        pays = tuple(-pay for pay in self.pays[3:] + self.pays[:3])
        return Rung(pays, self.they_may_double, self.i_may_double, self.beavers)

    def doubled(self, taken: float) -> float:
        """What my double is worth after their best answer, given its worth after a plain take."""
        return min(taken, self.pays[0], 2 * taken if self.beavers else taken)


Ladder = tuple[Rung, ...]
"""A rung for the cube as it stands, and one for each further double."""


class _Knot(NamedTuple):
    chance: float
    equity: float


class _Line(NamedTuple):
    """A live cube's equity on one rung. Where a side may not double, two of the knots coincide."""

    loss: _Knot
    take: _Knot
    cash: _Knot
    win: _Knot

    def nearness(self, chance: float, *, mine: bool, theirs: bool) -> float:
        """Of the side that is nearer to its cash point, if both hold the cube."""
        sides = (mine, chance, self.cash.chance), (theirs, 1 - chance, 1 - self.take.chance)
        return max((own / max(cash, 0.01) for holds, own, cash in sides if holds), default=0)

    def at(self, chance: float, dead: float, *, mine: bool, theirs: bool) -> float:
        """Past a cash point, playing on for the gammon is not as safe as the line has it, so half counts."""
        low, high = self.take if theirs else self.loss, self.cash if mine else self.win
        if chance < low.chance:
            return (_between(self.loss, low, chance) + min(low.equity, dead)) / 2
        if chance > high.chance:
            return (_between(high, self.win, chance) + max(high.equity, dead)) / 2
        return _between(low, high, chance)


def _between(low: _Knot, high: _Knot, chance: float) -> float:
    span = high.chance - low.chance
    return low.equity + (high.equity - low.equity) * (chance - low.chance) / span if span > 0 else high.equity


def level(efficiency: float) -> Efficiency:
    return (efficiency,) * len(_NEARNESS)


def cube_efficiency(position: AnyPosition) -> Efficiency:
    """Short races swing the most from one roll to the next, so their doubles are the least well timed."""
    variant = variant_of(position)
    if position.is_over or position.theirs[OFF] == CHECKERS or not variant.has_cube:
        return level(0)
    if position.has_contact:
        return [variant.cube_efficiency + bend for bend in _BEND]
    pips = position.pips[0]
    usual = min(0.3 + 0.0075 * pips, 0.55 + 0.00125 * pips, 0.7)
    # Many checkers take many rolls, however few their pips.
    least = 0.64 - position.mine[OFF] / 30
    return [max(usual + bend, least) for bend in _BEND]


def hold_cube(ladder: Ladder, outcomes: Outcomes, efficiency: Efficiency) -> list[float]:
    """The equity in each cube state, if the side on roll does not double now."""
    lines = _live_lines(ladder, outcomes)
    win = outcomes[0] + outcomes[1] + outcomes[2]
    equities = []
    for state in range(CUBE_STATES):
        line, rung = lines[(state + 1) // 2], ladder[(state + 1) // 2]
        mine, theirs = state == 0 or state % 2 == 1, state % 2 == 0
        near = line.nearness(win, mine=mine and rung.i_may_double, theirs=theirs and rung.they_may_double)
        share, dead = _efficiency_at(efficiency, near), dot(outcomes, rung.pays)
        equities.append(share * line.at(win, dead, mine=mine, theirs=theirs) + (1 - share) * dead)
    return equities


def _efficiency_at(efficiency: Efficiency, nearness: float) -> float:
    for low, high in pairwise(map(_Knot, _NEARNESS, efficiency)):
        if nearness < high.chance:
            return _between(low, high, nearness)
    return efficiency[-1]


def turn_cube(ladder: Ladder, held: Sequence[float]) -> list[float]:
    """The equity in each cube state, once the side on roll doubles wherever that pays."""
    equities = list(held)
    for doubles, rung in enumerate(ladder[: len(held) // 2]):
        if rung.i_may_double:
            mine = max(0, 2 * doubles - 1)
            equities[mine] = max(held[mine], rung.doubled(held[2 * doubles + 2]))
    return equities


def _live_lines(ladder: Ladder, outcomes: Outcomes) -> list[_Line]:
    """From the top rung down, since a take is worth what the next rung says."""
    lines: list[_Line] = []
    for pays, i_may_double, they_may_double, _ in reversed(ladder):
        mean_win, mean_loss = mean_pays(outcomes, pays)
        take = loss = _Knot(0, mean_loss)
        cash = win = _Knot(1, mean_win)
        if lines and i_may_double:
            cash = _crossing(lines[0].take, lines[0].win, pays[0])
        if lines and they_may_double:
            take = _crossing(lines[0].loss, lines[0].cash, pays[3])
        lines.insert(0, _Line(loss, take, cash, win))
    return lines


def mean_pays(outcomes: Outcomes, pays: Outcomes) -> tuple[float, float]:
    """What a win pays on average, and what a loss does. A draw counts as half a single one of each."""
    wins, losses = (*pays[:2], max(pays[0], pays[2])), (*pays[3:5], min(pays[3], pays[5]))
    return _mean_pay(outcomes[:3], wins), _mean_pay(outcomes[3:], losses)


def _mean_pay(chances: Outcomes, pays: Outcomes) -> float:
    total = chances[0] + chances[1] + chances[2]
    return dot(chances, pays) / total if total >= 1e-7 else pays[0]


def _crossing(low: _Knot, high: _Knot, equity: float) -> _Knot:
    rise = high.equity - low.equity
    chance = low.chance + (high.chance - low.chance) * (equity - low.equity) / rise if rise > 0 else 0.5
    return _Knot(chance, equity)
