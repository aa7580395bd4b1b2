"""What the engine makes of a position, on the analysis board and in a review. Plays go by their text."""

from collections.abc import Sequence
from typing import TypedDict

from tavla.bridge import verb
from tavla.bridge.board import Steps, read_steps
from tavla.bridge.judgements import ChancesJson, OptionJson, chances_view, option_view, read_play
from tavla.bridge.positions import Standing, read_position, standing_view
from tavla.coach.analysis import findings
from tavla.coach.analysis.findings import CubeAnswer, CubeOutcome, CubeVerdict
from tavla.coach.review.costs import worth
from tavla.coach.review.decisions import CubeChoice, Option, question
from tavla.engine import CubeAdvice, RankedPlay
from tavla.engine.endings import TO_THE_END
from tavla.engine.rollouts import RolledCube
from tavla.engine.search import DEEPEST
from tavla.notation.plays import format_play
from tavla.rules import Side, Situation
from tavla.rules.variants import variant_of


class Depth(TypedDict):
    ply: int
    games: int
    """If there are any, the figures are a rollout's."""
    error: float | None
    exact: bool
    """Whether the game was worked out to its end, so that there is nothing more to find."""


class RankedJson(OptionJson):
    depth: Depth
    ends: bool
    """Whether it ends the game."""


class CubeRow(TypedDict):
    text: CubeOutcome
    equity: float
    depth: Depth | None
    """A drop's equity is certain."""
    right: bool
    """Whether it is the one that should come about."""


class CubeCost(TypedDict):
    """What a wrong choice gives up."""

    choice: CubeChoice
    loss: float
    match: float | None
    """Of the chance of winning the match."""


class CubeFindings(TypedDict):
    """For the side on roll. Where it cannot double there is one row, and no verdict."""

    verdict: CubeVerdict | None
    answer: CubeAnswer
    rows: Sequence[CubeRow]
    costs: Sequence[CubeCost]
    chances: ChancesJson
    losing: float
    """What is left of the chances after wins and draws."""
    drawing: float
    triples: bool
    """Whether the game has backgammons."""
    cubeless: float
    away: dict[Side, int] | None
    """The points that each side needs for the match."""


class Findings(TypedDict):
    side: Side
    """On roll."""
    standing: Standing
    plays: Sequence[RankedJson] | None
    """Once the dice are rolled. Until then there is the `cube`."""
    cube: CubeFindings | None
    compared: Sequence[str]
    """The texts of what is ticked at first, to be deepened or rolled out."""
    ply: int
    """How far the search looked at the best."""
    deepest: int


@verb
def analyse(position: str, ply: int | None = None, include: Sequence[str] = ()) -> Findings:
    """The plays in *include* are listed wherever they rank, and searched as deeply as the best."""
    situation = read_position(position)
    plays = cube = None
    if situation.roll:
        included = [read_play(situation, text) for text in include]
        ranked = findings.listed_plays(situation, ply, included)
        ply = ranked[0].ply if ranked else 0
        plays = [ranked_view(situation.side, each, ranked[0]) for each in ranked]
        compared = [format_play(play.steps) for play in findings.first_compared(ranked, included)]
    else:
        advice = findings.searched_cube(situation, ply)
        ply, cube = advice.ply, cube_findings(situation, advice)
        compared = [row["text"] for row in cube["rows"] if row["text"] in findings.CUBE_LINES]
    standing = standing_view(situation)
    return {
        "side": situation.side,
        "standing": standing,
        "plays": plays,
        "cube": cube,
        "compared": compared,
        "ply": ply,
        "deepest": DEEPEST,
    }


@verb
def name(position: str, steps: Steps) -> str:
    """The text under which `analyse` lists a play that was made on the board."""
    situation = read_position(position)
    result = situation.turn().then(*read_steps(steps)).finish().result
    return next(format_play(play.steps) for play in situation.plays() if play.result == result)


def depth_view(ply: int, games: int = 0, error: float | None = None) -> Depth:
    return {"ply": ply, "games": games, "error": error, "exact": ply == TO_THE_END}


def ranked_view(side: Side, ranked: RankedPlay, best: RankedPlay) -> RankedJson:
    option = option_view(side, Option(*ranked[:3]), Option(*best[:3]))
    return {
        **option,
        "depth": depth_view(ranked.ply),
        "ends": ranked.play.ends_game,
    }


def cube_findings(situation: Situation, advice: CubeAdvice | RolledCube) -> CubeFindings:
    games = advice.games if isinstance(advice, RolledCube) else 0
    is_money, chances = situation.format.is_money, advice.chances
    return {
        "verdict": findings.verdict_of(advice) if question(situation) else None,
        "answer": findings.answer_of(advice),
        "rows": [
            {
                "text": outcome,
                "equity": equity,
                "depth": None if outcome == "double-drop" else depth_view(advice.ply, games, error),
                "right": is_right,
            }
            for outcome, equity, error, is_right in findings.cube_equities(situation, advice)
        ],
        "costs": [
            {"choice": choice, "loss": loss, "match": None if is_money else loss * worth(situation)}
            for choice, loss in findings.cube_losses(situation, advice).items()
        ],
        "chances": chances_view(chances),
        "losing": max(0.0, 1 - chances.win - chances.draw),
        "drawing": chances.draw,
        "triples": variant_of(situation.position).has_triples,
        "cubeless": findings.cubeless_equity(situation, chances),
        "away": None if is_money else {side: situation.away(side) for side in Side},
    }
