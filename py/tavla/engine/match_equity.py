"""The chance of winning a match from each score, by recursion over the games still to come."""

from functools import cache, lru_cache
from typing import NamedTuple

from tavla.engine.chances import dot
from tavla.engine.janowski import RUNGS, Ladder, Rung, hold_cube, level
from tavla.rules import Format
from tavla.rules.variants import Odds, variant_named

_GAMMON_GO = (29 / 27, 3 / 2)
"""How many more wins count at least 2, and 3, when only one side need fear them."""
_EFFICIENCY = 0.75
"""Higher than in mid-game: from the first roll, there is time to find a good moment to double."""
_TWO_AWAY_EFFICIENCY = 0.9
"""Higher again against a side that needs two points, since it can never redouble."""
# After the Crawford game every game is doubled, so needing 2n points is like needing 2n - 1, except that the
# leader has one free drop. That takes this share of the trailer's chances, more when it can be saved up.
_FREE_DROP = 0.025
_SAVED_FREE_DROP = 0.045


class Terms(NamedTuple):
    """The part of a format that match equity depends on."""

    win_values: tuple[int, int, int]
    cube: bool
    crawford: bool
    odds: Odds

    @classmethod
    def of(cls, format: Format) -> "Terms":
        return cls(format.win_values, format.cube, format.crawford, variant_named(format.variants[0]).odds)


@cache
def match_equity(terms: Terms, mine: int, theirs: int, *, past_crawford: bool = False) -> float:
    """My chance of the match between games, when I need *mine* points and they need *theirs*."""
    if min(mine, theirs) <= 0 or mine == theirs:
        return 0.5 if mine == theirs else float(mine <= 0)
    if mine < theirs:
        return 1 - match_equity(terms, theirs, mine, past_crawford=past_crawford)
    odds = terms.odds
    if theirs == 1:
        odds = odds._replace(doubles=odds.doubles * _GAMMON_GO[0], triples=odds.triples * _GAMMON_GO[1])
    even_game = [share / 2 for share in odds.shares * 2]
    if not terms.cube or (theirs == 1 and terms.crawford and not past_crawford):
        return dot(even_game, _pays(terms, mine, theirs, 1))
    if theirs == 1 and mine % 2 == 0:
        nearer = match_equity(terms, mine - 1, theirs, past_crawford=True)
        return nearer * (1 - (_FREE_DROP if mine == 2 else _SAVED_FREE_DROP))
    if theirs == 1:
        # I have nothing to lose by doubling at once.
        return dot(even_game, _pays(terms, mine, theirs, 2))
    efficiency = _TWO_AWAY_EFFICIENCY if theirs == 2 else _EFFICIENCY
    return hold_cube(match_ladder(terms, mine, theirs, 1), even_game, level(efficiency))[0]


@lru_cache(maxsize=16)
def match_ladder(terms: Terms, mine: int, theirs: int, cube: int) -> Ladder:
    """My chance of the match after each outcome, from the value *cube* up, as if anyone may turn it."""
    values = (cube << doubles for doubles in range(RUNGS))
    return tuple(Rung(_pays(terms, mine, theirs, value), value < mine, value < theirs) for value in values)


def _pays(terms: Terms, mine: int, theirs: int, cube: int) -> tuple[float, ...]:
    points = [cube * value for value in terms.win_values]
    scores = [(max(0, mine - won), theirs) for won in points] + [
        (mine, max(0, theirs - lost)) for lost in points
    ]
    return tuple(match_equity(terms, *score, past_crawford=1 in (mine, theirs)) for score in scores)
