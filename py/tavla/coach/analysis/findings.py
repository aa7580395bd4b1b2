"""What is listed of a position, alike on the analysis board and in a review."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from tavla.coach.review.decisions import CubeChoice, Question, cube_advice, question
from tavla.engine import Chances, CubeAdvice, RankedPlay, judge_cube, rank_plays
from tavla.engine.chances import dot
from tavla.engine.rollouts import RolledCube
from tavla.engine.rollouts.games import LineOfPlay
from tavla.engine.stakes import Stakes
from tavla.rules import Play, Situation

USUAL_PLY = 2
"""Even an obvious play is looked at this deeply, so that its figures are the same wherever it is shown."""
_PLAYS_LISTED = 20

CubeVerdict = Literal["double", "no-double", "too-good"]
CubeAnswer = Literal["take", "drop", "beaver"]
CubeOutcome = Literal["no-double", "double-take", "double-beaver", "double-drop"]

CUBE_LINES: dict[CubeOutcome, LineOfPlay] = {"no-double": LineOfPlay(), "double-take": LineOfPlay(taken=True)}
"""What there is to roll out. A drop is certain, and a beaver is worth two takes."""


class CubeEquity(NamedTuple):
    """What one outcome is worth to the side on roll."""

    outcome: CubeOutcome
    equity: float
    error: float | None
    """The standard error, if it was rolled out."""
    is_right: bool
    """Whether it is the one that should come about."""


def listed_plays(situation: Situation, ply: int | None, include: Sequence[Play]) -> list[RankedPlay]:
    """The best plays, and those in *include* wherever they rank, searched as deeply as the best.

    With no *ply* the search is the master's, by which a review grades a mistake.
    """
    ranked, results = rank_plays(situation, ply=ply, include=include), {play.result for play in include}
    if ply is None and ranked and ranked[0].ply < USUAL_PLY:
        ranked = rank_plays(situation, ply=USUAL_PLY, include=include)
    return [each for place, each in enumerate(ranked) if place < _PLAYS_LISTED or each.play.result in results]


def first_compared(ranked: Sequence[RankedPlay], include: Sequence[Play]) -> list[Play]:
    """The best play, and its rival: one that was asked about, or else the next best."""
    results = {play.result for play in include}
    rivals = sorted(ranked[1:], key=lambda each: each.play.result not in results)
    return [each.play for each in (*ranked[:1], *rivals[:1])]


def searched_cube(situation: Situation, ply: int | None) -> CubeAdvice:
    return cube_advice(situation) if ply is None else judge_cube(replace(situation, doubled=False), ply=ply)


def verdict_of(advice: CubeAdvice | RolledCube) -> CubeVerdict:
    return "too-good" if advice.too_good else "double" if advice.double else "no-double"


def answer_of(advice: CubeAdvice | RolledCube) -> CubeAnswer:
    return "beaver" if advice.beaver else "take" if advice.take else "drop"


def cube_equities(situation: Situation, advice: CubeAdvice | RolledCube) -> list[CubeEquity]:
    """Each outcome that the rules allow."""
    asked = question(situation)
    right = f"double-{answer_of(advice)}" if advice.double or asked is Question.TAKE else "no-double"
    held = taken = None
    if isinstance(advice, RolledCube):
        held, taken = advice.no_double_error, advice.double_take_error
    rows: list[tuple[CubeOutcome, float | None, float | None]] = [
        ("no-double", advice.no_double, held),
        ("double-take", advice.double_take, taken),
        ("double-beaver", advice.double_beaver, taken and 2 * taken),
        ("double-drop", advice.double_pass, None),
    ]
    return [
        CubeEquity(outcome, equity, error, outcome == right)
        for outcome, equity, error in (rows if asked else rows[:1])
        if equity is not None
    ]


def cube_losses(situation: Situation, advice: CubeAdvice | RolledCube) -> dict[CubeChoice, float]:
    """The equity that each wrong choice gives up: the doubler's, and then the other side's."""
    if not question(situation):
        return {}
    answers = {CubeChoice.TAKE: advice.double_take, CubeChoice.DROP: advice.double_pass}
    if advice.double_beaver is not None:
        answers[CubeChoice.BEAVER] = advice.double_beaver
    doubled, right = min(answers.values()), answer_of(advice)
    wrong = CubeChoice.NO_DOUBLE if advice.double else CubeChoice.DOUBLE
    losses = {wrong: abs(doubled - advice.no_double)}
    return losses | {answer: equity - doubled for answer, equity in answers.items() if answer != right}


def cubeless_equity(situation: Situation, chances: Chances) -> float:
    """For the side on roll, at this score, if the cube were to stay as it is."""
    win, gammon, backgammon, lose_gammon, lose_backgammon = chances
    wins = win - gammon, gammon - backgammon, backgammon + chances.draw / 2
    lose = 1 - win - chances.draw
    losses = lose - lose_gammon, lose_gammon - lose_backgammon, lose_backgammon + chances.draw / 2
    return dot((*wins, *losses), Stakes.of(situation).mine[0].pays)
