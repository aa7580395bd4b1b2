"""A match cut into the steps of a replay: a roll with its play, a double, its answer, a new game."""

from typing import NamedTuple

from tavla.rules import Action, Match, NextGame, Opening, SetUp, State, Throw

Happening = tuple[State, Action, State]
"""An action, between the state before it and the state after."""


class Moment(NamedTuple):
    """One step of a replay. Only the very first can be without happenings."""

    happenings: tuple[Happening, ...]
    state: State
    """Where the match stands once they are over."""


def moments_of(match: Match) -> list[Moment]:
    """The starting position, then every step."""
    actions = match.actions
    moments = [] if actions and isinstance(actions[0], SetUp) else [Moment((), match.states[0])]
    gathered: list[Happening] = []
    for happening, following in zip(match.walk(), (*actions[1:], None), strict=False):
        gathered.append(happening)
        _, action, after = happening
        leads_in = isinstance(action, Opening | Throw) or (
            isinstance(action, NextGame) and isinstance(following, SetUp)
        )
        if following is None or not leads_in:
            moments.append(Moment(tuple(gathered), after))
            gathered = []
    return moments
