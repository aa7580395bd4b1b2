"""Kinds of decision, and what they add up to."""

from random import Random

import pytest

from tavla.coach.reasons.kinds import kind_of
from tavla.history.weaknesses import cost_of_the_rest, weaknesses
from tavla.notation.ids import parse_id
from tavla.rules import BAR, Position, Roll, Situation

OPENING = {24: 2, 13: 5, 8: 3, 6: 5}
COMING_HOME = {13: 2, 8: 3, 7: 2, 6: 4, 4: 2, 3: 2}


@pytest.mark.parametrize(
    ("mine", "theirs", "kind"),
    [
        (OPENING, {24: 1, 23: 1, 13: 4, 9: 1, 8: 3, 6: 5}, "opening"),
        ({24: 2, 13: 3, 8: 1, 6: 3, 4: 2, 3: 2, 1: 2}, {BAR: 2, 13: 5, 8: 3, 6: 5}, "blitz"),
        ({23: 2, 13: 3, 8: 2, 7: 2, 6: 3, 5: 3}, {24: 2, 13: 3, 7: 2, 6: 4, 5: 2, 4: 2}, "priming"),
        ({20: 2, 13: 4, 8: 3, 6: 4, 4: 2}, COMING_HOME, "holding-game"),
        ({24: 2, 20: 3, 13: 3, 8: 3, 6: 4}, COMING_HOME, "back-game"),
        (
            {22: 1, 15: 1, 13: 2, 10: 1, 6: 4, 4: 3, 2: 3},
            {24: 1, 13: 3, 8: 3, 6: 4, 5: 2, 2: 2},
            "middle-game",
        ),
        ({11: 3, 6: 12}, COMING_HOME, "race"),
    ],
)
def test_both_sides_of_a_position_play_its_kind(mine, theirs, kind):
    position = Position.of(mine, theirs)
    assert [kind_of(Situation(each, roll=Roll(2, 1))) for each in (position, position.swapped())] == [
        kind
    ] * 2


@pytest.mark.parametrize(
    ("position", "kind"),
    [
        ("XGID=-aCEBC----a--------ccbda--:0:0:1:41:0:0:0:0:10", "bearing-off"),
        ("XGID=-aCEBC----a--------ccbda--:0:0:1:00:0:0:0:0:10", "doubling"),
        ("plakoto:24x13,18x2/24x15:21", "opening"),
        ("plakoto:24x14,9/24x14,16p:21", "pins"),
        ("fevga:24x10,10,9,8,7,1/24x14,2:41", "walls"),
    ],
)
def test_each_game_has_its_kinds(position, kind):
    assert kind_of(parse_id(position)) == kind


def test_nothing_is_said_until_the_sample_can_bear_it():
    match = {"race": (60, 0.6), "blitz": (4, 0.9)}
    assert [each.cost for each in weaknesses([match] * 3)] == [None, None]
    race, blitz = weaknesses([match] * 4)
    assert (race.cost, race.change, blitz.cost, blitz.decisions) == (pytest.approx(300 / 64), None, None, 16)
    assert race.cost + cost_of_the_rest([match] * 4, [race, blitz]) == pytest.approx(500 * 1.5 / 64)
    blitz, race = weaknesses([match] * 5)
    assert (blitz.kind, blitz.cost + race.cost) == ("blitz", pytest.approx(500 * 1.5 / 64))
    assert cost_of_the_rest([match] * 5, [blitz, race]) is None
    assert weaknesses([{"race": (500, 1.0)}] * 2)[0].cost is None


def test_a_real_change_is_reported_and_chance_seldom_is():
    rng = Random(1)

    def trend(earlier, later):
        means = [earlier] * 15 + [later] * 15
        matches = [{"race": (30, rng.gammavariate(3, mean / 3))} for mean in means]
        return weaknesses(matches)[0].change.trend

    assert (trend(1.0, 0.2), trend(0.2, 1.0)) == ("better", "worse")
    assert sum(trend(0.5, 0.5) != "steady" for _ in range(200)) <= 6
