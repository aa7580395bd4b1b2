"""One position as a question: a roll to play, or a cube decision."""

from tavla.bridge import Json, verb
from tavla.bridge.judgements import judgement_view
from tavla.bridge.positions import read_position, standing_view
from tavla.bridge.views import board_view, read_steps, refusal
from tavla.coach.decisions import CubeChoice, decider, judge, question
from tavla.errors import IllegalError
from tavla.rules import Situation, Turn


@verb
def view(xgid: str, style: str, steps: list[Json]) -> Json:
    """The question, and the board after *steps*."""
    situation = read_position(xgid, style)
    if situation.position.is_over:
        raise IllegalError("game-over", "the game is over")
    asked = question(situation)
    turn = _turn(situation, steps) if situation.roll else None
    if asked is None or (turn and turn.is_complete and not steps):
        raise IllegalError("no-decision", "there is no play to make and no cube to turn in this position")
    return {
        **standing_view(situation),
        "question": asked,
        "side": decider(situation),
        "dice": situation.roll,
        "board": board_view(situation, turn),
        "complete": turn is not None and turn.is_complete,
    }


@verb
def attempt(xgid: str, style: str, steps: list[Json], source: int, target: int | None) -> None:
    """Raise the reason that the rules give against a move."""
    if reason := refusal(_turn(read_position(xgid, style), steps), source, target):
        raise reason


@verb
def answer(xgid: str, style: str, choice: list[Json] | str) -> Json:
    """The verdict on a play's steps, or on a cube choice. Anything short of an error is right."""
    situation = read_position(xgid, style)
    chosen = CubeChoice(choice) if isinstance(choice, str) else _turn(situation, choice).finish()
    judgement = judge(situation, chosen)
    return {"right": not judgement.grade.is_mistake, "judgement": judgement_view(judgement)}


def _turn(situation: Situation, steps: list[Json]) -> Turn:
    if situation.roll is None:
        raise IllegalError("not-now", "the dice have not been rolled")
    return Turn.begin(situation.position, situation.roll).then(*read_steps(steps))
