import random

import pytest

from tavla.notation.record import Record, dump_record, load_record
from tavla.rules import (
    BAR,
    OFF,
    START,
    Accept,
    Award,
    Beaver,
    Cube,
    Double,
    Drop,
    Ending,
    Forfeit,
    Format,
    Match,
    Misplay,
    Move,
    NextGame,
    Opening,
    Phase,
    Position,
    Refuse,
    Resign,
    Roll,
    Score,
    Situation,
    Style,
    Take,
    Throw,
    Verb,
    Win,
)
from tests.rules.helpers import CORAL, FORMATS, GREEN, match_at, play, random_match, refused, win_one_point


def reloaded(match):
    return load_record(dump_record(Record(match))).match


def on_roll(**situation):
    return Match.starting_at(Situation(**situation))


def after_first_play(match):
    return play(match.then(Opening(3, 1)), (8, 5), (6, 5))


class TestStarting:
    def test_a_tie_is_thrown_again_and_the_higher_die_plays_both(self):
        tied = Match().then(Opening(4, 4))
        assert tied.state.phase is Phase.OPENING
        state = tied.then(Opening(coral=2, green=5)).state
        assert (state.actor, state.roll) == (GREEN, Roll(5, 2))

    def test_in_the_cafe_the_starter_rolls_afresh_and_may_open_with_a_double(self):
        match = Match(Format.cafe()).then(Opening(6, 1))
        assert match.state.allowed == (Verb.ROLL, Verb.RESIGN)
        assert match.roll(lambda: 5).state.roll == Roll(5, 5)

    def test_only_in_the_cafe_does_the_last_winner_start(self):
        assert win_one_point(Match(Format.cafe()), GREEN).state.actor is GREEN
        assert win_one_point(Match(), GREEN).state.phase is Phase.OPENING

    @pytest.mark.parametrize(
        "terms", [{"length": 100}, {"length": -1}, {"style": Style.CAFE}, {"jacoby": True}], ids=str
    )
    def test_a_format_that_makes_no_sense_is_refused(self, terms):
        with refused("bad-length" if "length" in terms else "bad-format"):
            Format(**terms)


class TestWinning:
    @pytest.mark.parametrize(
        ("terms", "values"),
        [(Format.match(), [1, 2, 2, 3, 3]), (Format.cafe(), [1, 2, 2, 2, 2]), (Format.single(), [1] * 5)],
    )
    def test_what_a_win_is_worth(self, terms, values):
        losers = [{24: 14}, {6: 15}, {6: 14, 18: 1}, {6: 14, 19: 1}, {6: 14, BAR: 1}]
        ends = [play(match_at({2: 1}, loser, roll=Roll(6, 5), format=terms), (2, OFF)) for loser in losers]
        assert [match.state.score.coral for match in ends] == values

    def test_a_result_shows_its_arithmetic(self):
        match = play(match_at({1: 1}, {6: 15}, roll=Roll(2, 1), cube=Cube(4, GREEN)), (1, OFF))
        assert str(match.state.result) == "Gammon 2 × cube 4 = 8"
        assert (match.state.winner, match.state.allowed) == (CORAL, ())

    def test_under_jacoby_a_gammon_counts_only_once_the_cube_is_turned(self):
        jacoby = {"roll": Roll(2, 1), "format": Format.money(jacoby=True)}
        assert play(match_at({1: 1}, {6: 15}, **jacoby), (1, OFF)).state.score == (1, 0)
        assert play(match_at({1: 1}, {6: 15}, cube=Cube(2, GREEN), **jacoby), (1, OFF)).state.score == (4, 0)

    def test_a_forfeit_ends_the_match_at_any_moment_and_adds_no_points(self):
        for match in (Match(), on_roll(doubled=True), on_roll().then(Award(CORAL, 1))):
            state = match.then(Forfeit(CORAL)).state
            assert (state.winner, state.score) == (GREEN, match.state.score)


class TestCube:
    def test_a_take_doubles_the_cube_and_gives_it_to_the_taker(self):
        match = on_roll().then(Double(CORAL), Take(GREEN))
        assert (match.state.cube, match.state.actor) == (Cube(2, GREEN), CORAL)
        with refused("not-your-cube"):
            match.then(Double(CORAL))

    def test_a_dropped_double_is_never_a_gammon(self):
        state = on_roll().then(Double(CORAL), Drop(GREEN)).state
        assert state.seen_by(GREEN).mine[24] == 2
        assert (state.score, state.result.ending) == ((1, 0), Ending.DROPPED)

    def test_an_idle_double_is_legal_but_not_offered(self):
        match = on_roll(score=Score(2, 0), format=Format.match(3))
        assert Verb.DOUBLE not in match.state.allowed
        assert match.then(Double(CORAL)).state.phase is Phase.DOUBLED

    def test_a_beaver_keeps_the_cube_at_four_times_the_stake(self):
        doubled = on_roll(format=Format.money(beavers=True)).then(Double(CORAL))
        assert doubled.then(Beaver(GREEN)).state.cube == Cube(4, GREEN)
        with refused("no-beavers"):
            on_roll().then(Double(CORAL), Beaver(GREEN))

    def test_there_is_no_double_without_a_cube_or_after_rolling(self):
        with refused("no-cube"):
            on_roll(format=Format.cafe()).then(Double(CORAL))
        with refused("not-now"):
            on_roll(roll=Roll(3, 1)).then(Double(CORAL))

    def test_there_is_one_crawford_game_a_match_reload_or_not(self):
        match = Match(Format.match(5))
        for winner in (GREEN, GREEN, CORAL, CORAL, CORAL, CORAL):
            assert not match.state.crawford
            match = reloaded(win_one_point(match, winner))
        assert match.state.score == (4, 2)
        with refused("crawford"):
            after_first_play(match).then(Double(GREEN))
        match = reloaded(win_one_point(match, GREEN))
        assert Verb.DOUBLE in after_first_play(match).state.allowed
        match = reloaded(win_one_point(match, GREEN))
        assert (match.state.score, match.state.crawford) == ((4, 4), False)

    def test_the_crawford_rule_can_be_off(self):
        match = win_one_point(Match(Format.match(2, crawford=False)), CORAL)
        assert after_first_play(match).state.may_double


class TestResigning:
    @pytest.mark.parametrize(
        ("mine", "theirs", "worst"),
        [
            ({24: 14}, {24: 1}, Win.SINGLE),
            ({12: 15}, {6: 2}, Win.GAMMON),
            ({6: 15}, {24: 1}, Win.BACKGAMMON),
            ({6: 14, 19: 1}, {1: 2}, Win.BACKGAMMON),
        ],
    )
    def test_only_what_can_still_be_lost_may_be_offered(self, mine, theirs, worst):
        assert match_at(mine, theirs).state.resignations(CORAL) == tuple(Win)[:worst]

    def test_sizes_that_the_format_does_not_count_are_not_offered(self):
        assert on_roll(format=Format.cafe()).state.resignations(CORAL) == (Win.SINGLE, Win.GAMMON)
        with refused("cannot-lose-that"):
            on_roll(format=Format.single()).then(Resign(CORAL, Win.GAMMON))

    def test_an_offer_is_accepted_or_play_goes_on_with_the_same_roll(self):
        match = on_roll(roll=Roll(6, 2), cube=Cube(2, CORAL))
        offered = match.then(Resign(CORAL, Win.GAMMON))
        assert offered.then(Accept(GREEN)).state.score == (0, 4)
        assert offered.then(Refuse(GREEN)).state == match.state
        with refused("not-your-turn"):
            offered.then(Accept(CORAL))

    def test_the_largest_possible_needs_no_consent(self):
        assert on_roll().then(Resign(GREEN, Win.BACKGAMMON)).state.score == (3, 0)


class TestLog:
    def test_a_refused_action_changes_nothing(self):
        match = on_roll()
        with refused("not-your-turn"):
            match.then(Throw(CORAL, Roll(3, 1)), Move(GREEN))
        assert match == on_roll()

    def test_a_pass_is_refused_while_a_play_exists(self):
        with refused("turn-not-finished"):
            on_roll(roll=Roll(3, 1)).then(Move(CORAL))

    def test_a_roll_survives_a_reload_and_cannot_be_thrown_again(self):
        match = on_roll().roll()
        assert reloaded(match).state.roll == match.state.roll
        with refused("not-now"):
            reloaded(match).roll()

    def test_passes_against_a_closed_board_keep_their_rolls(self):
        match = match_at({BAR: 1}, dict.fromkeys(range(1, 7), 2)).roll(lambda: 6).then(Move(CORAL))
        assert reloaded(match).actions[-2:] == (Throw(CORAL, Roll(6, 6)), Move(CORAL))

    def test_it_holds_an_illegal_play_and_a_game_cut_short(self):
        result = Position.of({24: 2, 13: 5, 8: 2, 6: 6}, {24: 2, 13: 5, 8: 3, 6: 5})
        match = on_roll(roll=Roll(6, 5)).then(Misplay(CORAL, result))
        assert match.state.seen_by(CORAL) == result
        match = match.then(Award(GREEN, 2), NextGame())
        assert (match.state.score, match.state.position) == ((0, 2), START)
        assert reloaded(match) == match

    @pytest.mark.parametrize("terms", FORMATS, ids=str)
    def test_random_matches_conserve_checkers_and_replay_to_the_same_state(self, terms):
        rng = random.Random(7)
        for _ in range(3):
            match = random_match(rng, terms)
            assert all(state.position.checked() for state in match.states)
            assert sum(result.points for result in match.results) == sum(match.state.score)
            assert len({state.game for state in match.states if state.crawford}) <= 1
            assert reloaded(match).states == match.states
            half = len(match.actions) // 2
            assert match.until(half).then(*match.actions[half:]).states == match.states


@pytest.mark.parametrize(
    ("action", "cause"), [(None, "None is not an action"), (Forfeit("coral"), "'coral' is not a Side")]
)
def test_what_is_no_action_or_no_side_is_named(action, cause):
    with pytest.raises(TypeError, match=cause):
        Match().then(action)
