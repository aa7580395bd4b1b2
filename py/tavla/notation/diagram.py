"""A board in plain text. The side on roll is X, and moves towards the bottom right."""

from __future__ import annotations

from tavla.rules import BAR, OFF, Position, Side, Situation, opposite

_STACK = 5
_TOP, _BOTTOM = range(13, 25), range(12, 0, -1)


def diagram(situation: Situation) -> str:
    """The checkers, then each side's standing, then the stakes and whose turn it is."""
    position, side = situation.position, situation.side
    return "\n".join(
        [
            _edge(_TOP),
            *(_row(position, _TOP, depth) for depth in range(_STACK)),
            _across([" " * 3] * 12, "|", "BAR"),
            *(_row(position, _BOTTOM, depth) for depth in reversed(range(_STACK))),
            _edge(_BOTTOM),
            _standing("O", situation, side.other),
            _standing("X", situation, side),
            f"{_stakes(situation)}. {_turn(situation)}.",
        ]
    )


def _edge(points: range) -> str:
    return _across([f"{point:->2}-" for point in points], "+", "---")


def _row(position: Position, points: range, depth: int) -> str:
    cells = [
        _checker("X", position.mine[point], depth) or _checker("O", position.theirs[opposite(point)], depth)
        for point in points
    ]
    mark, counts = ("X", position.mine) if points is _TOP else ("O", position.theirs)
    return _across([f"{cell:>2} " for cell in cells], "|", f"{_checker(mark, counts[BAR], depth):>2} ")


def _checker(mark: str, count: int, depth: int) -> str:
    if count > _STACK and depth == _STACK - 1:
        return str(count)
    return mark if count > depth else ""


def _across(cells: list[str], wall: str, bar: str) -> str:
    return wall.join(["", "".join(cells[:6]), bar, "".join(cells[6:]), ""])


def _standing(mark: str, situation: Situation, side: Side) -> str:
    position = situation.seen_by(side)
    return (
        f"{mark} {side}: {position.pips[0]} pips, {position.mine[OFF]} off, score {situation.score.of(side)}"
    )


def _stakes(situation: Situation) -> str:
    terms, (value, owner) = situation.format, situation.cube
    playing = "Money play" + ", Jacoby rule" * terms.jacoby if terms.is_money else f"Match to {terms.length}"
    if situation.crawford:
        return f"{playing}, Crawford game"
    if not terms.cube:
        return f"{playing}, no cube"
    return f"{playing}, cube {value} " + (f"with {owner}" if owner else "in the centre")


def _turn(situation: Situation) -> str:
    if situation.roll:
        return f"X to play {situation.roll}"
    return "X has doubled" if situation.doubled else "X on roll"
