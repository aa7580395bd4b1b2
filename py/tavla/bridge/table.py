"""A match in play as the table shows it, whoever sits at it. It changes no record."""

from collections.abc import Sequence

from tavla.bridge import Json, records, verb
from tavla.bridge.automatic import automatic
from tavla.bridge.events import events_of, events_since, moved, played, undone
from tavla.bridge.views import board_view, dice_view, pips_view, read_steps, refusal, result_view, steps_view
from tavla.errors import TavlaError
from tavla.notation.record import Record, Seat
from tavla.rules import Match, Move, NextGame, Opening, Phase, State, Step, Turn, Verb

_LISTED = {"played", "doubled", "took", "dropped", "resigned", "refused", "won"}


@verb
def view(record: str, draft: Json | None = None, shown: Json | None = None, auto: Sequence[str] = ()) -> Json:
    """The table with *draft* played, and the events that lead there from what is *shown*.

    Both hold the `steps` of the turn that comes after `count` actions, so a draft of a turn that is
    over counts for nothing. *auto* names the `automatic.Option`s that are on.
    """
    saved = records.read(record)
    match, state = saved.match, saved.match.state
    ours = _is_ours(saved)
    wanted = draft["steps"] if draft and draft["count"] == len(match.actions) else ()
    turn = _draft(state, wanted) if ours and state.phase is Phase.MOVE else None
    steps = turn.steps if turn else ()
    last = _last_play(match)
    table = {
        "count": len(match.actions),
        "board": _board(match, turn, last),
        "game": state.game,
        "crawford": state.crawford,
        "score": state.score._asdict(),
        "pips": pips_view(turn.position if turn else state.position, state.side),
        "phase": state.phase,
        "actor": state.actor,
        "allowed": state.allowed if ours else (),
        "roll": state.roll,
        "steps": steps_view(steps),
        "diceLeft": turn.dice_left if turn else (),
        "stake": state.cube.value,
        "offer": _offer(state),
        "resignations": _resignations(state) if ours else [],
        "result": result_view(state.result) if state.result else None,
        "winner": state.winner,
        "last": {"from": board_view(last[0]), **played(*last)} if last else None,
        "automatic": automatic(match, turn, auto) if ours else None,
    }
    return {"view": table, "events": _events(match, steps, shown) if shown else []}


@verb
def explain(record: str, steps: Sequence[Json], source: int, target: int | None) -> None:
    """Raise the reason that the checker on *source* cannot go to *target*, or anywhere if that is None."""
    if reason := refusal(_draft(records.read(record).match.state, steps), source, target):
        raise reason


@verb
def moves(record: str) -> list[list[Json]]:
    """The move list: for each game, its plays, cube actions and result."""
    games: list[list[Json]] = [[]]
    for before, action, after in records.read(record).match.walk():
        if isinstance(action, NextGame):
            games.append([])
        games[-1] += [event for event in events_of(before, action, after) if event["type"] in _LISTED]
    return games


def _is_ours(record: Record) -> bool:
    """Whether a person at this screen is to act. Between games, anyone may."""
    actor = record.match.state.actor
    return actor is None or record.player(actor).seat is Seat.HUMAN


def _draft(state: State, steps: Sequence[Json]) -> Turn:
    turn = state.turn()
    try:
        return turn.then(*read_steps(steps))
    except TavlaError:
        return turn  # A stored draft that no longer fits is not worth refusing the match for.


def _last_play(match: Match) -> tuple[State, Move] | None:
    """The latest play of this game, with the state before it."""
    for index in reversed(range(len(match.actions))):
        action = match.actions[index]
        if isinstance(action, NextGame):
            break
        if isinstance(action, Move):
            return match.states[index], action
    return None


def _board(match: Match, turn: Turn | None, last: tuple[State, Move] | None) -> Json:
    state = match.state
    board = board_view(state, turn)
    if match.actions and isinstance(thrown := match.actions[-1], Opening) and not state.roll:
        board["firstRoll"] = {"coral": thrown.coral, "green": thrown.green}
    if last and not (turn and turn.steps):
        before, move = last
        board["lastPlay"] = {"side": move.side, "steps": steps_view(move.steps)}
        # The dice stay where they fell until the next throw, as on a real board.
        if before.roll and state.phase is Phase.ROLL and state.cube == before.cube:
            board["dice"] = dice_view(move.side, before.roll, ())
    return board


def _offer(state: State) -> Json | None:
    if state.offer is None:
        return None
    win = state.offer.win
    return {"win": win.name.lower(), "points": state.value_of(win) * state.cube.value}


def _resignations(state: State) -> list[Json]:
    if Verb.RESIGN not in state.allowed:
        return []
    wins = state.resignations(state.side)
    return [{"win": win.name.lower(), "points": state.value_of(win) * state.cube.value} for win in wins]


def _events(match: Match, draft: tuple[Step, ...], shown: Json) -> list[Json]:
    count, on_board = shown["count"], read_steps(shown["steps"])
    if count > len(match.actions):
        return []
    side = match.states[count].side
    if count == len(match.actions):
        kept = _in_common(on_board, draft)
        return undone(side, on_board[kept:]) + moved(side, draft[kept:])
    # A play's events begin with its steps, and those already made by hand are not shown twice.
    first = match.actions[count]
    kept = _in_common(on_board, first.steps) if isinstance(first, Move) else 0
    return undone(side, on_board[kept:]) + events_since(match, count)[kept:] + moved(match.state.side, draft)


def _in_common(first: Sequence[Step], second: Sequence[Step]) -> int:
    """How many steps both begin with."""
    differences = (index for index, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(differences, min(len(first), len(second)))
