"""What a player asks for at the table: the page's `Command`, turned into an action of the match."""

from tavla.bridge import Json
from tavla.bridge.views import read_steps
from tavla.errors import IllegalError, MalformedError
from tavla.rules import (
    Accept,
    Action,
    Beaver,
    Double,
    Drop,
    Move,
    NextGame,
    Refuse,
    Resign,
    State,
    Take,
    Verb,
    Win,
)

_PLAIN: dict[str, type[Double | Take | Drop | Beaver | Accept | Refuse]] = {
    Verb.DOUBLE: Double,
    Verb.TAKE: Take,
    Verb.DROP: Drop,
    Verb.BEAVER: Beaver,
    Verb.ACCEPT: Accept,
    Verb.REFUSE: Refuse,
}
_WINS = {win.name.lower(): win for win in Win}


def read_command(state: State, command: Json) -> Action:
    """The action that *command* means for whoever is to act. For a roll, this throws the dice."""
    side = state.actor or state.side
    match command:
        case {"type": Verb.ROLL}:
            return state.throw()
        case {"type": Verb.NEXT_GAME}:
            return NextGame()
        case {"type": Verb.MOVE, "steps": list(steps)}:
            return Move(side, read_steps(steps))
        case {"type": Verb.RESIGN, "win": str(win)} if win in _WINS:
            if Verb.RESIGN not in state.allowed:
                raise IllegalError("not-now", "there is no game to resign just now")
            return Resign(side, _WINS[win])
        case {"type": str(name)} if name in _PLAIN:
            return _PLAIN[name](side)
    raise MalformedError("bad-action", f"{str(command)[:60]} is not a command")
