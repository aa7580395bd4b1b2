"""What happened, spelled out for the page to animate and announce, so that it never has to guess."""

from collections.abc import Iterable

from tavla.bridge import Json
from tavla.bridge.views import result_view, step_view, steps_view
from tavla.notation.plays import format_play
from tavla.rules import (
    Action,
    Beaver,
    Double,
    Drop,
    Match,
    Move,
    NextGame,
    Opening,
    Refuse,
    Resign,
    Side,
    State,
    Step,
    Take,
    Throw,
)


def moved(side: Side, steps: Iterable[Step]) -> list[Json]:
    return [{"type": "moved", "side": side, **step_view(step)} for step in steps]


def undone(side: Side, steps: Iterable[Step]) -> list[Json]:
    """The taking back of *steps*, last first."""
    return [{**event, "type": "undone"} for event in reversed(moved(side, steps))]


def played(before: State, move: Move) -> Json:
    """A whole turn, in words as well as steps. The text is in the mover's own numbering."""
    steps, text = steps_view(move.steps), format_play(move.steps)
    return {"type": "played", "side": move.side, "dice": before.roll, "steps": steps, "text": text}


def events_of(before: State, action: Action, after: State) -> list[Json]:
    """The events of one action, as `Match.walk` yields it."""
    events = _action_events(before, action, after)
    if after.result and after.result != before.result:
        standing = {"score": after.score._asdict(), "matchOver": after.winner is not None}
        events.append({"type": "won", "side": after.result.winner, **result_view(after.result), **standing})
    return events


def events_since(match: Match, count: int) -> list[Json]:
    """The events of every action after the first *count*."""
    return [event for happening in list(match.walk())[count:] for event in events_of(*happening)]


def _action_events(before: State, action: Action, after: State) -> list[Json]:
    match action:
        case Opening(coral, green):
            return [{"type": "firstRoll", "coral": coral, "green": green}]
        case Throw(side, roll):
            return [{"type": "rolled", "side": side, "dice": roll}]
        case Move(side, steps):
            return [*(moved(side, steps) or [{"type": "passed", "side": side}]), played(before, action)]
        case Double(side):
            return [{"type": "doubled", "side": side, "value": 2 * after.cube.value}]
        case Take(side) | Beaver(side):
            return [{"type": "took", "side": side, "value": after.cube.value}]
        case Drop(side):
            return [{"type": "dropped", "side": side}]
        case Resign(side, win):
            return [{"type": "resigned", "side": side, "win": win.name.lower()}]
        case Refuse(side):
            return [{"type": "refused", "side": side}]
        case NextGame():
            return [{"type": "newGame", "game": after.game}]
        case _:
            return []
