"""A whole match as frames to step through. It needs no engine."""

from tavla.bridge import Json, records, verb
from tavla.bridge.events import events_of
from tavla.bridge.positions import position_view, standing_view
from tavla.bridge.views import board_view, dice_view, result_view, steps_view
from tavla.coach.moments import Moment, moments_of
from tavla.notation.plays import format_play
from tavla.rules import Misplay, Move, Throw


@verb
def frames(record: str) -> list[Json]:
    return [_frame(moment) for moment in moments_of(records.read(record).match)]


def _frame(moment: Moment) -> Json:
    state = moment.state
    before, action, _ = moment.happenings[-1] if moment.happenings else (state, None, state)
    board, play = board_view(state), None
    if isinstance(action, Move | Misplay):
        # The picture rests on the play just made, not on whoever is next.
        side, roll = action.side, before.roll
        steps = action.steps if isinstance(action, Move) else ()
        board |= {
            "turn": side,
            "dice": dice_view(side, roll, roll.dice) if roll else None,
            "lastPlay": {"side": side, "steps": steps_view(steps)},
        }
        text = format_play(steps) if isinstance(action, Move) else None
        play = {"side": side, "dice": roll, "text": text}
    throw = next((start for start, each, _ in moment.happenings if isinstance(each, Throw)), None)
    asked = before if before.actor else state
    return {
        **standing_view(state),
        "game": state.game,
        "board": board,
        "events": [event for happening in moment.happenings for event in events_of(*happening)],
        "play": play,
        "result": state.result and result_view(state.result),
        "matchOver": state.winner is not None,
        # Where the moment's last decision was taken, and where the roll before it was.
        "decided": board_view(before),
        "rolledAt": board_view(throw) if throw and throw.double_can_gain else None,
        "position": None if asked.result else position_view(asked),
    }
