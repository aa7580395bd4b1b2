"""What a review was made by, so that a stored one is known to be out of date."""

from tavla.coach.moments import moments_of
from tavla.engine import net_version
from tavla.rules import Match

_METHOD = 5
"""Raise this when the same net would give another review."""


def review_version(match: Match) -> str:
    """The nets of the games played in *match*, and the method."""
    games = dict.fromkeys(moment.state.position.variant for moment in moments_of(match))
    return f"{'+'.join(map(net_version, games))}.{_METHOD}"
