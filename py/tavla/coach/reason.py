"""Why a decision was a mistake, as a code and numbers that any language can put into words."""

from typing import NamedTuple


class Reason(NamedTuple):
    """Points are in the mover's numbering, shots are out of 36, and chances are in percent."""

    code: str
    facts: dict[str, float]


def reason(code: str, **facts: float) -> Reason:
    return Reason(code, facts)


def percent(share: float) -> int:
    return round(100 * share)


def percents(first: float, second: float) -> tuple[float, float]:
    """Two chances to be compared: in whole percent, unless that would hide how they differ."""
    if abs(first - second) >= 0.03:
        return percent(first), percent(second)
    return round(100 * first, 1), round(100 * second, 1)
