"""The C kernel is held to its Python twins."""

import ctypes
import struct
from dataclasses import replace
from random import Random

import pytest

from tavla.engine import judge_cube, kernel, library, rank_plays, weights
from tavla.engine.kernel import Kernel, pack_board, unpack_boards
from tavla.engine.stakes import Stakes
from tavla.engine.twins import Twin
from tavla.engine.twins.bearoff import is_bearoff, wait
from tavla.engine.twins.net import encode, possible
from tavla.notation.ids import parse_id
from tavla.rules import ROLLS, VARIANTS, Cube, Format, Position, Roll, Score, Side, Situation, legal_plays
from tavla.rules.format import for_money
from tavla.rules.variants import variant_named, variant_of
from tests.engine.helpers import at, best
from tests.rules.helpers import random_positions

LADDERS = [
    Stakes.of(situation).mine
    for situation in (
        Situation(format=Format.money()),
        Situation(format=Format.money(jacoby=True)),
        Situation(format=Format.money(jacoby=True, beavers=True)),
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
RARE = [
    "plakoto:24,7,6x13/24,12x13,5:00",
    "plakoto:24x2,13x12,1/24p,10x13,4:00",
    "plakoto:24p,13x13,3/24,10x13,1:00",
    "plakoto:6x5,5p,3x9/20,6x14:00",
    "fevga:24x8,23,22,21,20,11,5x2/24x14,6:00",
    "fevga:24x5,15,13,11,10,9,8,7,3x3/24x12,4x3:00",
    "fevga:20,17,11,10,9,8,7,6x8/24x3,1x12:00",
    "fevga:24x14,15/24x14,20:00",
    "nardy:24x15/24x14,8:00",
    "nardy:24x8,14,11,10,9,8,7x2/24x15:00",
    "nardy:24x7,13,9,8,7,6,5,3,1/23x3,22x12:00",
    "nardy:8,6x4,5x3,4x3,3x2,2x2/24x15:00",
    "nardy:24x6,16,15,14,13,12,11,10x3/20x15:00",
]


@pytest.fixture(scope="module", params=VARIANTS)
def variant(request):
    return request.param


@pytest.fixture(scope="module")
def twin(variant):
    return Twin(variant)


@pytest.fixture(scope="module")
def fast(variant):
    return Kernel(library.fastest_library(variant), variant)


def positions(variant):
    """Random games seldom reach a wall or a pinned mother, so some are added."""
    set_up = [parse_id(id).position for id in RARE if id.startswith(variant)]
    return [*random_positions(6 if variant == "backgammon" else 2, variant), *set_up]


def sample(count, variant):
    """The twin's bear-off table fills slowly, so it is given only small ones."""
    return Random(count).sample([each for each in positions(variant) if not is_bearoff(each)], count)


def small_bearoffs(variant):
    return [variant_named(variant).position(*each, frozenset(), frozenset()) for each in SMALL_BEAROFFS]


def results(position, roll, house_rule=False):
    boards = ctypes.create_string_buffer(library.MOST_PLAYS * library.BOARD_SIZE)
    count = library.fastest_library(position.variant).results(pack_board(position), *roll, house_rule, boards)
    return unpack_boards(boards[: count * library.BOARD_SIZE], position.variant)


def gist(position):
    """Once a mother has ended the game, the kernel does not list every place where the rest could stand."""
    ended_early = position.is_over and 24 in position.pinned
    return variant_of(position).loss(position) if ended_early else position


def ladders(variant):
    if variant == "backgammon":
        return LADDERS
    last = Format.match(7, variant=variant) if variant_named(variant).has_cube else Format.tavli(3)
    formats = (for_money(variant), Format.single(variant=variant), last)
    return [Stakes.of(Situation(variant_named(variant).start, format=each)).mine for each in formats]


def assert_same(value, expected, variant):
    """The kernel of a game without a cube works out only the first equity."""
    count = None if variant_named(variant).has_cube else 1
    assert value.equities[:count] == pytest.approx(expected.equities[:count], abs=3e-3)
    assert value.outcomes == pytest.approx(expected.outcomes, abs=1e-4)


def test_it_finds_the_results_that_the_rules_allow(variant):
    rng, house_rules = Random(1), variant_named(variant).house_rules
    trials = [(position, rng.choice(ROLLS), rng.random() < 0.5) for position in positions(variant)]
    rare = [parse_id(id).position for id in RARE if id.startswith(variant)]
    trials += [(position, roll, bound) for position in rare for roll in ROLLS for bound in (False, True)]
    for position, roll, bound in trials:
        if not position.is_over:
            plays = legal_plays(position, roll, house_rules=set(house_rules if bound else ()))
            expected = {play.result.swapped() for play in plays} or {position.swapped()}
            found = results(position, roll, bound)
            assert len(found) == len(set(found))
            assert set(map(gist, found)) == set(map(gist, expected)), (position, roll, bound)


def test_it_shows_the_net_the_same_inputs(variant):
    compiled = library.fastest_library(variant)
    assert compiled.input_count() == weights.inputs_of(variant)
    for position in positions(variant):
        inputs, outcomes = (ctypes.c_float * compiled.input_count())(), ctypes.c_uint8()
        compiled.encode(pack_board(position), 1, inputs, ctypes.addressof(outcomes))
        if not position.is_over:
            assert [each * weights.ONE for each in inputs] == encode(position), position
            assert [bool(outcomes.value >> bit & 1) for bit in range(6)] == possible(position), position


def test_it_gives_the_same_values(variant, fast, twin):
    finished = [each for each in positions(variant) if each.is_over]
    others = sample(90 if variant == "backgammon" else 27, variant)
    for number, ladder in enumerate(ladders(variant)):
        trials = [*others[number :: len(ladders(variant))], *small_bearoffs(variant), *finished]
        for index, position in enumerate(trials):
            may_double = index % 3 > 0
            [value], [expected] = (
                each.evaluate([position], ladder, may_double=may_double) for each in (fast, twin)
            )
            assert_same(value, expected, variant)


def test_boards_together_get_the_values_that_each_gets_alone(variant):
    together, alone = (Kernel(library.fastest_library(variant), variant) for _ in range(2))
    boards = [board for position in positions(variant) for board in (position, position.swapped(), position)]
    ladder = ladders(variant)[0]
    expected = [alone.evaluate([board], ladder, may_double=True)[0] for board in boards]
    assert together.evaluate(boards, ladder, may_double=True) == expected


def test_it_finds_the_same_replies(variant, fast, twin):
    rng, bearoffs = Random(2), small_bearoffs(variant)
    for position in [*sample(12, variant), *bearoffs]:
        if not position.is_over:
            index, ladder = rng.randrange(len(ROLLS)), rng.choice(ladders(variant))
            reply, expected = (
                fast.replies(position, ladder)[index],
                twin.reply(position, ROLLS[index], ladder),
            )
            assert reply.value.equity == pytest.approx(expected.value.equity, abs=1e-3)
    assert_same(*(each.mean_reply(bearoffs[1], ladders(variant)[0]) for each in (fast, twin)), variant)


def test_every_build_agrees_to_the_bit(variant, fast):
    for build in library.usable_builds(variant):
        other = Kernel(library.open_library(build), variant)
        for position in [*sample(20, variant), *small_bearoffs(variant)]:
            assert other.replies(position, LADDERS[3]) == fast.replies(position, LADDERS[3])


def test_no_answer_depends_on_what_was_asked_before(variant, fast):
    def fresh():
        return Kernel(library.fastest_library(variant), variant)

    asked = [each for each in sample(12, variant) if not each.is_over]
    expected = [fresh().replies(position, LADDERS[3]) for position in asked]
    assert [fast.replies(position, LADDERS[3]) for position in asked * 2] == expected * 2


def test_a_new_net_remembers_nothing_of_the_last():
    engine, start = Kernel(library.fastest_library("backgammon"), "backgammon"), Situation().position
    net, pruner = weights.shipped_net("backgammon"), weights.shipped_pruner("backgammon")
    answers = []
    for first in (net[0], net[0]._replace(weights=bytes(len(net[0].weights))), net[0]):
        engine._engine.use((first, *net[1:]), pruner)
        answers.append(engine.evaluate([start], LADDERS[0], may_double=False))
    assert answers[0] == answers[2] != answers[1]


@pytest.mark.parametrize(("home", "rolls"), [((14, 0, 0, 0, 0, 0, 1), 1.25), ((3, 2, 2, 2, 2, 2, 2), 6.3603)])
def test_the_mean_rolls_to_bear_off_are_the_known_ones(home, rolls):
    assert sum(wait(home)) == pytest.approx(rolls, abs=1e-4)


def test_outputs_too_far_apart_to_subtract_still_give_chances():
    *hidden, last = weights.shipped_net("backgammon")
    biases = struct.pack("<16i", 2**31 - 1, 1 - 2**31, *[0] * 14)
    engine = Kernel(library.fastest_library("backgammon"), "backgammon")
    net = (*hidden, last._replace(biases=biases, weights=bytes(len(last.weights))))
    engine._engine.use(net, weights.shipped_pruner("backgammon"))
    [value] = engine.evaluate([Situation().position], LADDERS[0], may_double=False)
    assert value.outcomes[0] == pytest.approx(1)


def test_the_longest_bearoff_takes_the_known_time():
    fast = Kernel(library.fastest_library("backgammon"), "backgammon")
    # The table's last row is fifteen checkers on the 6 point.
    fast.evaluate(SMALL_BEAROFFS, LADDERS[0], may_double=False)
    last_row = (ctypes.c_float * 32).from_address(fast._engine.bearoff + 4 + 4 * 32 * 54263)
    assert sum(last_row) == pytest.approx(12.2663, abs=2e-4)


def test_the_twin_plays_when_the_kernel_cannot_load(monkeypatch):
    def refuse(variant):
        raise OSError("wrong architecture")

    monkeypatch.setattr(kernel, "fastest_library", refuse)
    kernel._evaluator.cache_clear()
    try:
        with pytest.warns(UserWarning, match="wrong architecture"):
            assert best(Situation(roll=Roll(3, 1))) == "8/5 6/5"
        last_roll = at({6: 1}, {1: 1})
        assert rank_plays(replace(last_roll, roll=Roll(2, 1)))[0].ply == 0
        assert judge_cube(last_roll).chances.win == pytest.approx(0.75)
    finally:
        kernel._evaluator.cache_clear()


@pytest.mark.parametrize("damage", [lambda data: data[:-1], lambda data: data[1:], lambda data: data + data])
def test_a_damaged_net_is_refused_before_the_kernel_reads_it(damage):
    with pytest.raises(ValueError, match="net"):
        weights.unpack(damage((weights.NETS / "backgammon" / weights.NET_FILE).read_bytes()), "backgammon")


def test_one_games_net_is_refused_for_another():
    with pytest.raises(ValueError, match="net for fevga"):
        weights.unpack((weights.NETS / "plakoto" / weights.NET_FILE).read_bytes(), "fevga")
