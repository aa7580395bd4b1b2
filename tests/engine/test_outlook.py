from dataclasses import replace

import pytest

from tavla.engine import luck, match_chances
from tavla.engine.match_equity import Terms, match_equity
from tavla.rules import ROLLS, Format, Roll, Score, Situation
from tests.engine.helpers import at, played_situations


def test_luck_averages_to_nothing():
    for situation in played_situations(1)[::10]:
        assert sum(roll.ways * luck(replace(situation, roll=roll)) for roll in ROLLS) == pytest.approx(
            0, abs=1e-6
        )


def test_the_last_roll_is_all_luck():
    last_roll = at({6: 1}, {1: 1})
    assert luck(replace(last_roll, roll=Roll(6, 5))) == pytest.approx(0.5)
    assert luck(replace(last_roll, roll=Roll(2, 1))) == pytest.approx(-1.5)


def test_winning_the_first_roll_is_a_little_lucky():
    lucks = [luck(Situation(roll=roll), opening=True) for roll in ROLLS if not roll.is_double]
    assert 0.01 < sum(lucks) / len(lucks) < 0.12


def test_match_chances_follow_the_score_and_the_dice():
    terms = Terms.of(Format.match())
    assert match_chances(Situation(score=Score(3, 0))) == pytest.approx(match_equity(terms, 2, 5), abs=0.02)
    decider = at({6: 1}, {1: 1}, format=Format.match(), score=(4, 4))
    assert match_chances(decider) == pytest.approx(0.75)
    assert match_chances(replace(decider, roll=Roll(2, 1))) == pytest.approx(0)
