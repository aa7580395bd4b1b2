import json
import random
from itertools import permutations
from pathlib import Path

import pytest

from tavla.errors import IllegalError
from tavla.notation.plays import apply_hops, parse_hops
from tavla.notation.xgid import parse_xgid
from tavla.rules import BAR, ROLLS, START, Position, Roll, Turn, check_play, legal_plays
from tests.rules.helpers import random_position

REPORTED = [
    json.loads(line)
    for line in (Path(__file__).parents[1] / "fixtures/reported.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("row", REPORTED, ids=lambda row: row["case"])
def test_cases_that_players_have_reported(row):
    situation = parse_xgid(row["xgid"])
    expected = [apply_hops(situation.position, parse_hops(text)) for text in row["plays"]]
    assert sorted(play.result for play in legal_plays(situation.position, situation.roll)) == sorted(expected)


def test_the_lower_die_is_played_when_the_higher_cannot_be():
    [play] = legal_plays(Position.of({BAR: 2}, {6: 2}), Roll(6, 1))
    assert [(step.source, step.target) for step in play.steps] == [(BAR, 24)]


def test_a_double_is_played_as_far_as_it_goes():
    [play] = legal_plays(Position.of({24: 1}, {17: 2}), Roll(4, 4))
    assert [step.target for step in play.steps] == [20, 16, 12]


def test_nothing_is_played_once_the_game_is_over():
    assert legal_plays(Position.of({6: 2}, {}), Roll(2, 1)) == []


def test_the_opening_rolls_have_the_known_numbers_of_plays():
    counts = {roll: len(legal_plays(START, Roll(*roll))) for roll in [(1, 1), (2, 2), (5, 5), (6, 5), (6, 6)]}
    assert counts == {(1, 1): 42, (2, 2): 75, (5, 5): 4, (6, 5): 7, (6, 6): 11}


def attempts(position, dice):
    """Every sequence of single steps, whole or not, with no look-ahead."""
    yield (), position
    if dice and not position.is_over:
        for step in position.steps(dice[0]):
            for rest, result in attempts(position.after(step), dice[1:]):
                yield (step, *rest), result


def by_the_book(position, roll):
    """The legal sequences, straight from the wording of the rules, and all the others."""
    tried = dict(found for order in set(permutations(roll.dice)) for found in attempts(position, order))
    used = {steps: len(roll.dice) if result.is_over else len(steps) for steps, result in tried.items()}
    legal = {steps: tried[steps] for steps in tried if used[steps] == max(used.values())}
    if max(used.values()) == 1:
        highest = max(steps[0].die for steps in legal)
        legal = {steps: result for steps, result in legal.items() if steps[0].die == highest}
    return legal, tried.keys() - legal.keys()


def lit_sequences(turn):
    steps = turn.next_steps()
    assert turn.is_complete == (not steps), "a dead end"
    if not steps:
        yield turn.steps
    for step in steps:
        yield from lit_sequences(turn.then(step))


@pytest.mark.parametrize("seed", range(4))
def test_lit_steps_reach_exactly_the_legal_plays_in_every_legal_order(seed):
    rng = random.Random(seed)
    for _ in range(100):
        position, roll = random_position(rng), rng.choice(ROLLS)
        legal, illegal = by_the_book(position, roll)
        assert set(lit_sequences(Turn.begin(position, roll))) == set(legal)
        plays = legal_plays(position, roll)
        assert sorted(play.result for play in plays) == sorted(set(legal.values()) - {position})
        for steps, result in legal.items():
            assert check_play(position, roll, steps).result == result
        for steps in sorted(illegal)[:20]:
            with pytest.raises(IllegalError):
                check_play(position, roll, steps)
