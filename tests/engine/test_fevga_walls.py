"""The master builds a six-point wall in front of the other side's checkers, and rolls it home."""

from dataclasses import replace

import pytest

from tavla.engine import rank_plays
from tavla.notation.ids import parse_id
from tavla.rules import Roll


def walls(position):
    """The nearest point to home of each six in a row that stand in the way of their checkers."""
    last = position.swapped().rearmost - 12
    return [front for front in range(1, last - 5) if all(position.mine[front : front + 6])]


@pytest.mark.parametrize(
    "id",
    [
        "fevga:24x5,20,19,16,14,13,10,9,8,7,6/24x10,16,15,10,9,5:31",
        "fevga:24x4,21,18,15,13,10,9x2,7,6,5/24x9,23,15,14,11,8,4:52",
        "fevga:24x3,22,20,17,14,13,11,9,8,7,5,4/24x8,22,14,13,11,9,7,6:53",
        "fevga:18x2,16,15,11,10x2,8x2,7x2,6,5x2,3/24x4,21,14,11,10x2,8x3,7x3:62",
        "fevga:17,15,13x2,11,9x2,8,6x2,5x2,3,2,1/24x2,22x2,19,11,10x3,8x3,6x3:54",
    ],
)
def test_it_builds_the_wall(id):
    situation = parse_id(id)
    assert not walls(situation.position)
    assert not all(walls(play.result) for play in situation.plays())
    assert walls(rank_plays(situation)[0].play.result)


@pytest.mark.parametrize(
    ("id", "rolls"),
    [
        ("fevga:11x3,10x3,9x3,8x2,7x2,6x2/24x6,12x3,10x3,8x3", ["65", "64", "53", "63", "52", "65"]),
        ("fevga:14,13,10x3,9x2,8x2,7x2,6x2,5x2/24x3,23,11x4,9x4,7x3", ["64", "52", "65", "43", "61"]),
        (
            "fevga:15,13x2,9x3,8x2,7x2,6x2,5,4x2/24x2,22,10x4,8x4,6x4",
            ["65", "54", "63", "42", "53", "31", "64"],
        ),
        ("fevga:16,14,8x3,7x2,6x2,5x2,4x2,3x2/23,21x2,12x4,9x4,7x4", ["62", "65", "53", "41", "43"]),
        ("fevga:13,7x3,6x3,5x2,4x2,3x2,2x2/24,20x2,11x4,9x4,7x4", ["63", "21", "64"]),
    ],
)
def test_it_rolls_the_wall_forward_and_never_opens_it(id, rolls):
    situation = parse_id(f"{id}:00")
    [start] = walls(situation.position)
    for dice in rolls:
        best = rank_plays(replace(situation, roll=Roll(*map(int, dice))))[0].play
        situation = replace(situation, position=best.result)
        assert walls(best.result), dice
    assert max(walls(situation.position)) < start
