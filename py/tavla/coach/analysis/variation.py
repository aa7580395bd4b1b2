"""Looking past a position: a line of play a step at a time, and each roll's best reply."""

from dataclasses import replace
from typing import Literal, NamedTuple

from tavla.coach.analysis.findings import USUAL_PLY
from tavla.engine import rank_plays
from tavla.engine.search import Search
from tavla.errors import IllegalError
from tavla.rules import Play, Roll, Situation

Acceptance = Literal["take", "beaver"]
"""An answer to a double after which the game goes on."""


class Rejoinder(NamedTuple):
    """The best play of a roll, if it has one, and the equity then of the side that played before."""

    play: Play | None
    equity: float
    ply: int


def may_roll(situation: Situation) -> bool:
    return not (situation.position.is_over or situation.roll or situation.doubled)


def acceptances(situation: Situation) -> tuple[Acceptance, ...]:
    """Of a double that has been made, or is worth making."""
    if situation.position.is_over or not (situation.doubled or situation.double_can_gain):
        return ()
    return ("take", "beaver") if situation.may_beaver else ("take",)


def after_play(situation: Situation, play: Play | None) -> Situation:
    """None passes."""
    _require(bool(play) or not situation.plays())
    position = play.result if play else situation.position
    return replace(situation, position=position.swapped(), side=situation.side.other, roll=None)


def after_roll(situation: Situation, roll: Roll) -> Situation:
    _require(may_roll(situation))
    return replace(situation, roll=roll)


def after_double(situation: Situation, answer: Acceptance) -> Situation:
    _require(answer in acceptances(situation))
    taker = situation.side.other
    cube = situation.cube.taken_by(taker)
    return replace(situation, cube=cube.taken_by(taker) if answer == "beaver" else cube, doubled=False)


def rejoinder(situation: Situation, play: Play, roll: Roll) -> Rejoinder:
    """The answer to *play* with *roll*, with the cube left where it is."""
    theirs = after_roll(after_play(situation, play), roll)
    if ranked := rank_plays(theirs, ply=USUAL_PLY):
        return Rejoinder(ranked[0].play, -ranked[0].equity, ranked[0].ply)
    search = Search(theirs)
    [value] = search.after_playing([theirs.position], ply := search.limit(USUAL_PLY))
    return Rejoinder(None, -value.equity, ply)


def _require(possible: bool) -> None:
    if not possible:
        raise IllegalError("not-now", "the variation cannot go on like that")
