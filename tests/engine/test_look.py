from statistics import fmean

import pytest

from tavla.engine.chances import mean_over_rolls
from tavla.engine.look import SAMPLES, Look
from tavla.engine.search import Search
from tavla.rules import VARIANTS, Format
from tests.engine.helpers import at, played_situations


def looks(situation, *plies):
    """The sampled value, and then those of full searches."""
    search, position = Search(situation), situation.position
    look = Look(search.evaluator, position, search.stakes.mine, search.stakes.theirs)
    return [look.sampled(SAMPLES), *(search.before_rolling(position, ply) for ply in plies)]


@pytest.mark.parametrize("variant", VARIANTS)
def test_two_plies_are_the_mean_of_one_after_each_reply(variant):
    last_turns = at({7: 1}, {2: 1, 1: 14})
    for situation in [*played_situations(1, variant=variant)[::16], last_turns]:
        search = Search(situation)
        replies = search.evaluator.replies(situation.position, search.stakes.theirs)
        expected = mean_over_rolls(search.after_playing([reply.position.swapped() for reply in replies], 1))
        found = search.before_rolling(situation.position, 2)
        assert [*found.outcomes, *found.equities] == pytest.approx([*expected.outcomes, *expected.equities])


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_first_roll_finds_plays_that_the_short_list_misses(variant):
    gains = []
    for situation in played_situations(2, variant=variant):
        search = Search(situation)
        asked = situation.position, search.stakes.theirs
        long = mean_over_rolls(reply.value for reply in search.evaluator.replies(*asked))
        gains.append(search.evaluator.mean_reply(*asked).equity - long.equity)
    assert min(gains) > -1e-3
    assert max(gains) > 1e-3


def test_a_second_sample_gives_the_same_whether_or_not_the_first_was_asked_for():
    situation = played_situations(1)[5]
    results, search = [play.result for play in situation.plays()[:2]], Search(situation)
    first = search.after_sampling(results, 1)
    assert search.after_sampling(results, 2) == Search(situation).after_sampling(results, 2) != first
    assert search.after_sampling(results, 1) == first


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_sample_stays_near_the_full_search(variant):
    for situation in played_situations(1, variant=variant)[::16]:
        sampled, full = looks(situation, 2)
        assert sampled.equity == pytest.approx(full.equity, abs=0.05)
        assert sum(sampled.outcomes) == pytest.approx(1, abs=1e-3)
        assert min(sampled.outcomes) >= 0


def test_it_is_nearer_than_two_plies_to_what_five_see(monkeypatch):
    """Bear-offs with a live cube, where the leaves misjudge it, and five plies are quick."""
    monkeypatch.setattr("tavla.engine.search.can_be_solved", lambda _: False)
    homes = [{1: 3, 2: 2, 3: 2}, {1: 5, 4: 2}, {1: 4, 2: 3}]
    misses = []
    for mine, theirs in zip(homes, homes[1:] + homes[:1], strict=True):
        sampled, shallow, deep = looks(at(mine, theirs), 2, 5)
        misses.append((abs(sampled.equity - deep.equity), abs(shallow.equity - deep.equity)))
    sampled, shallow = map(fmean, zip(*misses, strict=True))
    assert sampled < shallow / 2


def test_a_line_ends_with_its_game():
    sampled, full = looks(at({7: 1}, {2: 1, 1: 14}, format=Format.cafe()), 5)
    assert sampled.outcomes == pytest.approx(full.outcomes, abs=1e-3)


def test_no_game_is_worth_more_than_it_can_pay():
    closed = dict.fromkeys(range(1, 7), 2) | {7: 2, 8: 1}
    situation = at(closed, {25: 3, 13: 4, 8: 3, 6: 5}, format=Format.money(jacoby=True))
    assert looks(situation)[0].equity == pytest.approx(1, abs=1e-9)
