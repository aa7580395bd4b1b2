"""The C kernel is held to its Python twins."""

import ctypes
from dataclasses import replace
from random import Random

import pytest

from tavla.engine import judge_cube, kernel, library, rank_plays, weights
from tavla.engine.kernel import Kernel, pack_board, unpack_boards
from tavla.engine.stakes import Stakes
from tavla.engine.twins import Twin
from tavla.engine.twins.bearoff import is_bearoff, wait
from tavla.engine.twins.inputs import encode
from tavla.rules import ROLLS, Cube, Format, Position, Roll, Score, Side, Situation, legal_plays
from tests.engine.helpers import at, best, random_positions

LADDERS = [
    Stakes.of(situation).mine
    for situation in (
        Situation(format=Format.money()),
        Situation(format=Format.money(jacoby=True)),
        Situation(format=Format.money(), cube=Cube(2, Side.GREEN)),
        Situation(format=Format.match(25), cube=Cube(2, Side.CORAL), score=Score(3, 9)),
        Situation(score=Score(1, 3)),
        Situation(score=Score(1, 4)),
        Situation(score=Score(4, 2), crawford=True),
        Situation(format=Format.single()),
        Situation(format=Format.cafe()),
    )
]
SMALL_BEAROFFS = [
    Position.of({6: 1}, {1: 1}),
    Position.of({5: 2, 2: 2}, {6: 1, 3: 2, 1: 1}),
    Position.of({1: 2, 2: 1}, {1: 13, 6: 2}),
    Position.of({1: 14, 5: 1}, {2: 2}),
]


@pytest.fixture(scope="module")
def twin():
    return Twin()


@pytest.fixture(scope="module")
def fast():
    return Kernel(library.fastest_library())


def sample(count):
    """The twin's bear-off table fills slowly, so it is given only small ones."""
    return Random(count).sample([each for each in random_positions(6) if not is_bearoff(each)], count)


def assert_same(value, expected):
    assert [*value.outcomes, *value.equities] == pytest.approx(
        [*expected.outcomes, *expected.equities], abs=3e-3
    )
    assert value.outcomes == pytest.approx(expected.outcomes, abs=1e-4)


def test_it_finds_the_results_that_the_rules_allow():
    rng, boards = Random(1), ctypes.create_string_buffer(library.MOST_PLAYS * library.BOARD_SIZE)
    for position in random_positions(6):
        roll = rng.choice(ROLLS)
        if not position.is_over:
            count = library.fastest_library().results(pack_board(position), *roll, boards)
            found = unpack_boards(boards[: count * library.BOARD_SIZE])
            results = [play.result for play in legal_plays(position, roll)] or [position]
            assert sorted(found) == sorted(result.swapped() for result in results), (position, roll)


def test_it_shows_the_net_the_same_inputs():
    for position in random_positions(6):
        inputs = (ctypes.c_float * weights.INPUTS)()
        library.fastest_library().encode(pack_board(position), 1, inputs, ctypes.create_string_buffer(1))
        assert [each * weights.ONE for each in inputs] == encode(position), position


@pytest.mark.parametrize("ladder", LADDERS, ids=range(len(LADDERS)))
def test_it_gives_the_same_values(fast, twin, ladder):
    finished = [each for each in random_positions(6) if each.is_over]
    positions = [*sample(90)[LADDERS.index(ladder) :: len(LADDERS)], *SMALL_BEAROFFS, *finished]
    for index, position in enumerate(positions):
        [value], [expected] = (
            each.evaluate([position], ladder, may_double=index % 3 > 0) for each in (fast, twin)
        )
        assert_same(value, expected)


def test_it_finds_the_same_replies(fast, twin):
    rng = Random(2)
    for position in [*sample(16), *SMALL_BEAROFFS]:
        if not position.is_over:
            index, ladder = rng.randrange(len(ROLLS)), rng.choice(LADDERS)
            reply, expected = (
                fast.replies(position, ladder)[index],
                twin.reply(position, ROLLS[index], ladder),
            )
            assert reply.value.equity == pytest.approx(expected.value.equity, abs=1e-3)
    assert_same(*(each.mean_reply(SMALL_BEAROFFS[1], LADDERS[0]) for each in (fast, twin)))


def test_every_build_agrees_to_the_bit(fast):
    for build in library.usable_builds():
        other = Kernel(library.open_library(build))
        for position in [*sample(20), *SMALL_BEAROFFS]:
            assert other.replies(position, LADDERS[3]) == fast.replies(position, LADDERS[3])


@pytest.mark.parametrize(("home", "rolls"), [((14, 0, 0, 0, 0, 0, 1), 1.25), ((3, 2, 2, 2, 2, 2, 2), 6.3603)])
def test_the_mean_rolls_to_bear_off_are_the_known_ones(home, rolls):
    assert sum(wait(home)) == pytest.approx(rolls, abs=1e-4)


def test_the_longest_bearoff_takes_the_known_time(fast):
    # The table's last row is fifteen checkers on the 6 point.
    fast.evaluate(SMALL_BEAROFFS, LADDERS[0], may_double=False)
    last_row = (ctypes.c_float * 32).from_address(fast._engine.bearoff + 4 + 4 * 32 * 54263)
    assert sum(last_row) == pytest.approx(12.2663, abs=2e-4)


def test_the_twin_plays_when_the_kernel_cannot_load(monkeypatch):
    def refuse():
        raise OSError("wrong architecture")

    monkeypatch.setattr(kernel, "fastest_library", refuse)
    kernel.evaluator.cache_clear()
    try:
        with pytest.warns(UserWarning, match="wrong architecture"):
            assert best(Situation(roll=Roll(3, 1))) == "8/5 6/5"
        last_roll = at({6: 1}, {1: 1})
        assert rank_plays(replace(last_roll, roll=Roll(2, 1)))[0].ply == 0
        assert judge_cube(last_roll).chances.win == pytest.approx(0.75)
    finally:
        kernel.evaluator.cache_clear()


@pytest.mark.parametrize("damage", [lambda data: data[:-1], lambda data: data[1:], lambda data: data + data])
def test_a_damaged_net_is_refused_before_the_kernel_reads_it(damage):
    with pytest.raises(ValueError, match="net"):
        weights.unpack(damage(weights.NET_FILE.read_bytes()))
