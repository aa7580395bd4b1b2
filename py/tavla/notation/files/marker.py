"""`Illegal play (...)`: how a .mat file gives a position that no play leads to.

In the brackets are forty values: the match length, four flags, two names, the Crawford flag, two
scores, the cube and its owner, 26 counts, and the next roll. The counts run from the second
player's bar, over the first player's points, to the first player's bar; the second's are negative.
"""

from __future__ import annotations

import re

from tavla.errors import MalformedError
from tavla.rules import BAR, POINTS, Cube, Position, Roll, Side, Situation, opposite

MARKER = re.compile(r"illegal\s+play\s*\((.*?;[-0-9; ]{50,})\)", re.IGNORECASE)
SETTING_UP = Roll(2, 1)
"""By custom, a game from a set position begins with the other side "playing" it with this roll."""
_AFTER_NAMES = 30  # from the cube to the end; counted from the end, since a name may hold anything


def read_marker(values: str, side: Side) -> tuple[Position, Cube]:
    """The position, seen from *side*, who is next to roll and is named first; and the cube."""
    try:
        cube, owner, *counts, _, _ = map(int, values.strip("; ").split(";")[-_AFTER_NAMES:])
        mine = {place: abs(counts[place]) for place in (*POINTS, BAR) if counts[place] > 0 or place == BAR}
    except (ValueError, IndexError) as error:
        raise MalformedError("bad-play", "the position after the illegal play cannot be read") from error
    theirs = {opposite(place): abs(counts[place]) for place in (0, *POINTS) if counts[place] < 0 or not place}
    return Position.of(mine, theirs), Cube(cube, {1: side, -1: side.other}.get(owner))


def write_marker(situation: Situation, names: dict[Side, str]) -> str:
    """The marker that leads to *situation*."""
    side, (mine, theirs) = situation.side, situation.position
    values = (
        situation.format.length,
        int(situation.format.jacoby),
        1,
        0,
        0,
        names[side],
        names[side.other],
        int(situation.crawford),
        situation.score.of(side),
        situation.score.of(side.other),
        situation.cube.value,
        {side: 1, side.other: -1, None: 0}[situation.cube.owner],
        -theirs[BAR],
        *(mine[point] - theirs[opposite(point)] for point in POINTS),
        mine[BAR],
        0,
        0,
    )
    return f"Illegal play ({''.join(f'{value};' for value in values)})"
