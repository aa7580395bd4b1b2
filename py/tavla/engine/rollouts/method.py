"""What played a rollout, so that a stored one is never added to another engine's."""

from tavla.engine.weights import net_version
from tavla.rules import Situation

_METHOD = 3
"""Raise this when the same nets would play a game differently, or count it otherwise."""


def engine_name(situation: Situation) -> str:
    return f"{net_version(situation.position.variant)}.{_METHOD}"
