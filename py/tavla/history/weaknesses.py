"""What each kind of decision costs a player over many matches, and whether that is changing."""

import math
from collections.abc import Hashable, Mapping, Sequence
from enum import StrEnum
from typing import Generic, NamedTuple, TypeVar

_Kind = TypeVar("_Kind", bound=Hashable)

LATEST = 100
"""Older matches say little of how someone plays now."""
LEAST_IN_ALL = 200
LEAST_OF_A_KIND = 20
LEAST_MATCHES = 3
"""With fewer decisions than these, or in fewer matches, one blunder would decide the figure."""
_STANDARD_ERRORS = 2.5
"""More than the usual 2, since a dozen kinds are looked at together and the samples are small."""
_LEAST_FOR_A_TREND = 5
"""Matches with that kind, in each half."""

Sample = tuple[int, float]
"""Real decisions, and the equity lost in them."""


class Trend(StrEnum):
    BETTER = "better"
    WORSE = "worse"
    STEADY = "steady"


class Change(NamedTuple):
    """A kind's cost in the earlier half of the matches and in the later."""

    earlier: float
    later: float
    trend: Trend


class Weakness(NamedTuple, Generic[_Kind]):
    kind: _Kind
    decisions: int
    cost: float | None
    """Its part of the PR, so that all kinds add up to it. None until the sample can bear it."""
    change: Change | None


def weaknesses(matches: Sequence[Mapping[_Kind, Sample]]) -> list[Weakness[_Kind]]:
    """Each kind in *matches*, which come oldest first. The dearest is first, and those not yet known last."""
    matches = matches[-LATEST:]
    half = len(matches) // 2
    found = []
    for kind in dict.fromkeys(kind for match in matches for kind in match):
        known = _count(matches) >= LEAST_IN_ALL and _can_bear(matches, kind, LEAST_MATCHES)
        cost = _cost(matches, kind)[0] if known else None
        change = _change(matches[:half], matches[half:], kind) if known else None
        found.append(Weakness(kind, sum(match.get(kind, (0, 0))[0] for match in matches), cost, change))
    return sorted(found, key=lambda each: (each.cost is None, -(each.cost or 0), -each.decisions))


def cost_of_the_rest(
    matches: Sequence[Mapping[_Kind, Sample]], found: Sequence[Weakness[_Kind]]
) -> float | None:
    """What the kinds with no cost of their own cost together, so that all that is shown adds up to the PR."""
    rest = [each.kind for each in found if each.cost is None]
    return sum(_cost(matches[-LATEST:], kind)[0] for kind in rest) if 0 < len(rest) < len(found) else None


def _count(matches: Sequence[Mapping[_Kind, Sample]]) -> int:
    return sum(decisions for match in matches for decisions, _ in match.values())


def _can_bear(matches: Sequence[Mapping[_Kind, Sample]], kind: _Kind, least_matches: int) -> bool:
    counts = [match[kind][0] for match in matches if kind in match]
    return len(counts) >= least_matches and sum(counts) >= LEAST_OF_A_KIND


def _cost(matches: Sequence[Mapping[_Kind, Sample]], kind: _Kind) -> tuple[float, float]:
    """With its standard error. Errors come in runs, so that is taken from how whole matches differ."""
    losses = [500 * match.get(kind, (0, 0))[1] for match in matches]
    total = _count(matches)
    cost = sum(losses) / total
    squares = sum((loss - cost * _count([match])) ** 2 for loss, match in zip(losses, matches, strict=True))
    return cost, math.sqrt(squares * len(matches) / (len(matches) - 1)) / total


def _change(
    earlier: Sequence[Mapping[_Kind, Sample]], later: Sequence[Mapping[_Kind, Sample]], kind: _Kind
) -> Change | None:
    if not all(_can_bear(half, kind, _LEAST_FOR_A_TREND) for half in (earlier, later)):
        return None
    (was, first_error), (now, second_error) = _cost(earlier, kind), _cost(later, kind)
    if abs(now - was) <= max(_STANDARD_ERRORS * math.hypot(first_error, second_error), 0.1):
        return Change(was, now, Trend.STEADY)
    return Change(was, now, Trend.BETTER if now < was else Trend.WORSE)
