from dataclasses import replace

import pytest

from tavla.engine import judge_cube, rank_plays
from tavla.engine.checker_play import rank_beside
from tavla.errors import IllegalError, MalformedError
from tavla.notation.ids import parse_id
from tavla.rules import Position, Roll, Situation, legal_plays
from tavla.rules.position import OFF
from tests.engine.helpers import at, best, played_situations


@pytest.mark.parametrize(
    ("roll", "play"), [((5, 3), "8/3 6/3"), ((6, 5), "24/13"), ((6, 6), "24/18(2) 13/7(2)")]
)
def test_it_knows_the_openings(roll, play):
    assert best(Situation(roll=Roll(*roll))) == play


def test_every_legal_play_is_ranked_once_and_in_order():
    for situation in played_situations(1)[::4]:
        ranked = rank_plays(situation)
        assert sorted(each.play for each in ranked) == sorted(legal_plays(situation.position, situation.roll))
        equities = [each.equity for each in ranked]
        assert equities[1:] == sorted(equities[1:], reverse=True)
        assert equities[0] >= equities[1] - 0.002


def test_a_play_asked_for_is_searched_as_deeply_as_the_best():
    situation = Situation(roll=Roll(3, 1))
    worst = rank_plays(situation)[-1]
    ranked = rank_plays(situation, include=[worst.play])
    assert worst.ply == 0
    assert [each.ply for each in ranked if each.play == worst.play] == [ranked[0].ply]
    assert ranked[0].ply >= 2


@pytest.mark.parametrize("ply", [0, 1, 2, 3])
def test_the_depth_can_be_set(ply):
    situation = Situation(roll=Roll(3, 1))
    assert rank_plays(situation, ply=ply)[0].ply == ply
    assert judge_cube(situation, ply=ply).ply == ply


def test_a_close_decision_is_searched_deeper_than_a_clear_one():
    clear, close = (rank_plays(Situation(roll=Roll(*roll)))[0].ply for roll in ((3, 1), (4, 3)))
    assert clear < close


def test_a_quiet_position_gets_a_narrower_search_unless_a_depth_is_asked_for():
    race = at({12: 2, 9: 2, 8: 2, 6: 4, 5: 3, 4: 2}, {10: 3, 8: 3, 6: 4, 5: 3, 4: 2}, (4, 2))
    thrifty, asked = rank_plays(race), rank_plays(race, ply=2)
    searched, all_searched = ([each.play for each in ranked if each.ply >= 2] for ranked in (thrifty, asked))
    assert 1 < len(searched) < len(all_searched)
    assert set(searched) == set(all_searched[: len(searched)])


def test_a_play_within_an_error_of_the_best_gets_the_second_ply():
    depths = set()
    for situation in played_situations(1)[::4]:
        first, second, *_ = rank_plays(situation, ply=1)
        if first.equity - second.equity < 0.015:
            depths.add(next(each.ply for each in rank_plays(situation) if each.play == second.play))
    assert min(depths) == 2


UNSETTLED = "XGID=aBB-BBC-A-A-e--A-b-bc-bA--:0:0:1:31:0:0:0:0:10"


def test_an_unsettled_pair_of_plays_gets_a_third_ply():
    situation = parse_id(UNSETTLED)
    second, third = (rank_plays(situation, ply=ply)[0] for ply in (2, 3))
    ranked = rank_plays(situation)
    assert second.play != third.play
    assert [(each.play, each.ply) for each in ranked[:2]] == [(third.play, 3), (second.play, 3)]


def test_nobody_is_charged_for_a_play_that_the_second_or_the_third_ply_prefers():
    situation = parse_id(UNSETTLED)
    for ply in 2, 3:
        played = rank_plays(situation, ply=ply)[0].play
        first = rank_beside(situation, played)[0]
        assert (first.play, first.ply) == (played, ply)


def test_a_review_is_quick_where_it_agrees_and_goes_as_deep_as_the_master_where_it_does_not():
    spared = 0
    for situation in played_situations(1)[::3]:
        best, *_, worst = rank_plays(situation)
        spared += rank_beside(situation, best.play)[0].ply < best.ply
        beside = rank_beside(situation, worst.play)[0]
        assert beside.play == best.play
        assert beside.ply >= best.ply
    assert spared


def test_a_roll_that_cannot_be_played_has_no_plays():
    assert rank_plays(at({25: 1, 6: 14}, dict.fromkeys(range(1, 7), 2), (6, 5))) == []


@pytest.mark.parametrize("theirs", [{6: 14}, {1: 1}], ids=["won", "lost"])
def test_with_equal_equities_it_takes_off_as_many_as_it_can(theirs):
    [chosen, *_] = rank_plays(at({4: 1, 3: 1, 2: 2, 1: 1}, theirs, (2, 1)))
    assert chosen.play.result.mine[OFF] == 12


def test_in_a_lost_race_it_saves_the_gammon():
    assert best(at({7: 1, 6: 7, 5: 7}, {1: 2}, (6, 1))) == "7/off"


def test_what_cannot_be_judged_is_refused_with_its_cause():
    opening = Situation(roll=Roll(3, 1))
    with pytest.raises(IllegalError, match="not been rolled"):
        rank_plays(Situation())
    with pytest.raises(IllegalError, match="game is over"):
        judge_cube(at({6: 15}, {}))
    with pytest.raises(MalformedError, match="0 to 3 plies"):
        rank_plays(opening, ply=4)
    with pytest.raises(MalformedError, match="200 checkers"):
        rank_plays(replace(opening, position=Position((0, 200, *[0] * 24), opening.position.theirs)))
