import pytest

from tavla.engine import LEVELS, choose_action
from tavla.engine.resigning import certain_loss
from tavla.rules import Accept, Format, Match, Refuse, Resign, Side, Situation, Win
from tests.engine.helpers import at

CORAL, GREEN = Side


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("roll", [None, (6, 5)])
def test_a_certain_gammon_refuses_a_single_and_takes_the_gammon(level, roll):
    match = Match.starting_at(at({13: 15}, {1: 3}, roll, cube=(2, CORAL), format=Format.match(7)))
    assert choose_action(match.then(Resign(CORAL, Win.SINGLE)), level) == Refuse(GREEN)
    assert match.then(Resign(CORAL, Win.GAMMON)).state.result.points == 4


def test_an_offer_is_accepted_if_it_beats_playing_on():
    assert choose_action(Match.starting_at(Situation()).then(Resign(CORAL))) == Accept(GREEN)
    assert choose_action(Match.starting_at(Situation()).then(Resign(GREEN))) == Accept(CORAL)


def test_a_single_is_enough_when_it_wins_the_match():
    match = Match.starting_at(at({13: 15}, {1: 3}, format=Format.match(), score=(0, 4)))
    assert choose_action(match.then(Resign(CORAL))) == Accept(GREEN)


def test_a_single_is_accepted_when_the_gammon_is_all_but_saved():
    match = Match.starting_at(at({7: 1, 6: 14}, {3: 5, 2: 5, 1: 4}))
    assert choose_action(match.then(Resign(CORAL))) == Accept(GREEN)


@pytest.mark.parametrize(
    ("mine", "theirs", "loss"),
    [
        ({6: 5}, {1: 2}, Win.SINGLE),
        ({6: 4}, {1: 2}, None),  # 6-6 still wins
        ({7: 4, 6: 11}, {1: 2}, Win.GAMMON),
        ({7: 3, 6: 12}, {1: 2}, None),  # 6-6 still saves the gammon
        ({22: 5, 6: 10}, {1: 2}, Win.BACKGAMMON),
        ({22: 4, 6: 11}, {1: 2}, None),
        ({25: 1, 6: 14}, {1: 2}, None),  # a shot is left
    ],
)
def test_it_resigns_only_what_no_dice_can_change(mine, theirs, loss):
    situation = at(mine, theirs)
    assert certain_loss(situation) == loss
    assert choose_action(Match.starting_at(situation)) == (loss and Resign(CORAL, loss))
