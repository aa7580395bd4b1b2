"""What the strongest level would do in the player's place."""

from tavla.bridge import Json, records, verb
from tavla.bridge.views import steps_view
from tavla.engine import judge_cube, rank_plays
from tavla.errors import IllegalError
from tavla.notation.plays import format_play
from tavla.rules import Phase, Situation, Verb

_PLAYS_SHOWN = 3


@verb
def advise(record: str) -> Json:
    """The best plays, or the right cube action, with the asker's chance of winning this game."""
    state = records.read(record).match.state
    if state.phase is Phase.MOVE:
        return {"plays": _best_plays(state.situation)}
    if state.phase is Phase.DOUBLED:
        advice = judge_cube(state.situation)
        return {"cube": Verb.TAKE if advice.take else Verb.DROP, "chance": 1 - advice.chances.win}
    if Verb.DOUBLE in state.allowed:
        advice = judge_cube(state.situation)
        verdict = "double" if advice.double else "too-good" if advice.too_good else "no-double"
        return {"cube": verdict, "chance": advice.chances.win}
    raise IllegalError("not-now", "there is nothing to decide")


def _best_plays(situation: Situation) -> list[Json]:
    ranked = rank_plays(situation)[:_PLAYS_SHOWN]
    return [
        {
            "steps": steps_view(choice.play.steps),
            "text": format_play(choice.play.steps),
            "chance": choice.chances.win,
            "loss": max(ranked[0].equity - choice.equity, 0),
        }
        for choice in ranked
    ]
