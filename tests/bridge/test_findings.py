"""The verbs behind the findings on the analysis board and in a review."""

from dataclasses import replace

import pytest

from tavla import Cube, Format, Position, Roll, Side, Situation, format_id, format_play, parse_id, rollout
from tavla.bridge.judgements import judgement_view, option_view, read_play
from tavla.coach.review.decisions import CubeChoice, judge
from tavla.engine.match_equity import Terms, match_equity
from tavla.notation.files import read_match
from tavla.notation.record import dump_record
from tavla.rules import BAR, ROLLS
from tests.bridge.helpers import ask, error_code
from tools.cache import ROOT

OPENING = format_id(Situation(roll=Roll(3, 1)))
LAST_ROLL = Situation(Position.of({5: 1, 1: 1}, {1: 2}), format=Format.money())
RACE = Situation(Position.of({8: 1, 6: 2, 5: 2, 3: 1}, {8: 1, 6: 3, 4: 2}), format=Format.match(7))
BLUNDERS = dump_record(read_match((ROOT / "tests/fixtures/blunders.mat").read_bytes()).record)


def analysed(situation, **asked):
    return ask("analysis.analyse", position=format_id(situation), **asked)


def test_plays_are_ranked_with_their_depth_and_can_be_deepened():
    plays = ask("analysis.analyse", position=OPENING)["plays"]
    assert (len(plays), plays[0]["text"]) == (16, "8/5 6/5")
    assert [play["loss"] for play in plays] == sorted(play["loss"] for play in plays)
    assert (plays[0]["depth"]["ply"], plays[-1]["depth"]["ply"]) == (2, 0)
    deeper = ask("analysis.analyse", position=OPENING, ply=3, include=[plays[-1]["text"]])["plays"]
    assert {play["text"] for play in deeper if play["depth"]["ply"] == 3} == {"8/5 6/5", plays[-1]["text"]}


def test_a_play_made_on_the_board_is_listed_however_bad_and_in_whatever_order():
    position = format_id(Situation(roll=Roll(2, 2)))
    steps = [{"source": source, "target": source - 2, "die": 2, "hit": False} for source in (6, 8, 8, 8)]
    text = ask("analysis.name", position=position, steps=steps)
    assert text not in [play["text"] for play in ask("analysis.analyse", position=position)["plays"]]
    *_, last = plays = ask("analysis.analyse", position=position, include=[text])["plays"]
    assert (len(plays), last["text"], last["depth"]["ply"]) == (21, text, 2)
    assert error_code("analysis.name", position=position, steps=steps[:3]) == "turn-not-finished"


def test_the_cube_is_judged_or_the_chances_given():
    assert analysed(LAST_ROLL)["cube"]["verdict"] == "double"
    rows = analysed(replace(LAST_ROLL, doubled=True))["cube"]["rows"]
    assert [row["text"] for row in rows if row["right"]] == ["double-take"]
    cafe = analysed(replace(LAST_ROLL, format=Format.cafe()))["cube"]
    assert (cafe["verdict"], len(cafe["rows"]), round(36 * cafe["chances"]["win"])) == (None, 1, 23)


def test_a_mistake_costs_the_same_in_the_table_as_in_its_review():
    moments = ask("review.advance", record=BLUNDERS, start=0, totals=None)["moments"]
    mistakes = [each for moment in moments for each in moment["judgements"] if each["mistake"]]
    assert mistakes
    for mistake in mistakes:
        played = mistake["options"][mistake["chosen"]]
        if plays := ask("analysis.analyse", position=mistake["position"], include=[played["text"]])["plays"]:
            assert played.items() <= next(play for play in plays if play["text"] == played["text"]).items()


@pytest.mark.parametrize(
    ("position", "played"),
    [
        ("XGID=-b----ECa---bE---c-cA-bbA-:0:0:1:52:0:0:0:0:10", "20/13"),
        ("XGID=------E-C----B---B-ceCbbb-:1:1:1:44:0:0:0:3:10", "21/17(2) 21/13"),
    ],
)
def test_the_table_looks_as_deeply_as_the_review_did_at_plays_that_are_in_doubt(position, played):
    situation = parse_id(position)
    review = judgement_view(judge(situation, read_play(situation, played)))
    found = analysed(situation, include=[played])
    rows = {play["text"]: play for play in found["plays"]}
    assert (found["ply"], found["plays"][0]["text"]) == (3, review["options"][0]["text"])
    assert all(option.items() <= rows[option["text"]].items() for option in review["options"])
    assert analysed(situation)["plays"][0] == found["plays"][0]


def test_a_figure_just_under_a_half_reaches_the_page_still_under_it():
    option = judge(LAST_ROLL, CubeChoice.DOUBLE).chosen._replace(equity=0.56146)
    assert 0.561 < option_view(Side.CORAL, option, option)["equity"] < 0.5615


def test_a_review_in_slices_side_by_side_adds_up_to_the_same():
    starts = ask("review.slices", record=BLUNDERS, start=0)
    assert len(starts) > 1
    chained, parts = None, []
    for start in starts:
        chained = ask("review.advance", record=BLUNDERS, start=start, totals=chained)["totals"]
        parts.append(ask("review.advance", record=BLUNDERS, start=start, totals=None)["totals"])
    added = ask("review.add", parts=parts)
    assert all(added[side] == pytest.approx(chained[side]) for side in Side)


def in_the_page(situation, texts):
    position = format_id(situation)

    def rolled(text):
        parts = [ask("rollout.play", position=position, text=text, start=n, stop=n + 18) for n in (18, 0)]
        return ask("rollout.add", parts=parts)

    return ask(
        "rollout.figures",
        position=position,
        searched=analysed(situation),
        rolled={t: rolled(t) for t in texts},
    )


def test_the_pages_rollout_is_the_librarys():
    cube, rows = rollout(RACE, games=36).cube, in_the_page(RACE, ["no-double", "double-take"])["cube"]["rows"]
    assert [row["equity"] for row in rows] == [cube.no_double, cube.double_take, 1]
    assert rows[1]["depth"] == {"ply": 0, "games": 36, "error": cube.double_take_error, "exact": False}

    situation = replace(RACE, roll=Roll(4, 2))
    expected = {format_play(p.play.steps): p.equity for p in rollout(situation, games=36).plays if p.games}
    plays = in_the_page(situation, expected)["plays"]
    assert {play["text"]: play["equity"] for play in plays if play["depth"]["games"]} == expected
    assert all(play["loss"] == pytest.approx(plays[0]["equity"] - play["equity"], abs=1e-4) for play in plays)


@pytest.mark.parametrize(
    "position",
    [OPENING, "plakoto:24x15/24x14,7:61", "fevga:24x14,11/24x14,9:53", "nardy:24x14,11/24x14,9:53:money"],
)
def test_the_next_rolls_reply_is_the_best_play_of_that_variation(position):
    play = ask("analysis.analyse", position=position)["plays"][0]["text"]
    reply = ask("variation.reply", position=position, play=play, roll=[6, 2])
    there = ask("variation.follow", position=position, advances=[{"play": play}, {"roll": [6, 2]}])
    best = ask("analysis.analyse", position=there["position"])["plays"][0]
    assert (there["side"], reply["notation"]) == ("green", best["notation"])
    assert reply["equity"] == pytest.approx(-best["equity"], abs=1e-4)


def test_a_variation_passes_takes_and_ends():
    closed_out = format_id(Situation(Position.of({BAR: 1}, dict.fromkeys(range(1, 7), 2)), roll=Roll(6, 5)))
    assert ask("variation.follow", position=closed_out, advances=[{"play": None}])["side"] == "green"
    assert error_code("variation.follow", position=OPENING, advances=[{"play": None}]) == "not-now"
    advances = [{"answer": "take"}, {"roll": [6, 1]}, {"play": "5/off 1/off"}]
    taken, _, over = (
        ask("variation.follow", position=format_id(LAST_ROLL), advances=advances[:n]) for n in (1, 2, 3)
    )
    assert parse_id(taken["position"]).cube == Cube(2, Side.GREEN)
    assert (taken["mayRoll"], taken["answers"], over["position"], over["mayRoll"]) == (
        True,
        [],
        None,
        False,
    )


def test_the_last_roll_at_every_score_has_the_books_take_points():
    position = format_id(replace(LAST_ROLL, side=Side.GREEN))
    outline = ask("scores.outline", position=position)
    assert (outline["rows"][0], outline["present"]) == ([[2, 1], [2, 2], [2, 3], [2, 4], [2, 5]], [0, 0])
    found = {
        aways: ask("scores.judge", position=position, aways=aways)
        for aways in ((0, 0), (2, 2), (4, 2), (2, 4))
    }
    assert all(each["takerWins"] == pytest.approx(13 / 36) for each in found.values())
    assert found[0, 0]["takePoint"] == pytest.approx(0.25, abs=0.01)
    assert found[2, 2]["takePoint"] == pytest.approx(0.32, abs=0.01)
    assert found[4, 2]["takePoint"] == pytest.approx(0.19, abs=0.02)
    # Every roll that wins loses the market, and after any other the game is lost.
    assert outline["lost"] == pytest.approx(23 / 36)
    assert len(outline["losers"]) < len(ROLLS)


@pytest.mark.parametrize(("cube", "rows"), [(2, 4), (64, 4), (128, 0)])
def test_a_redouble_is_shown_at_the_scores_where_it_could_gain(cube, rows):
    position = format_id(replace(LAST_ROLL, cube=Cube(cube, Side.CORAL)))
    outline = ask("scores.outline", position=position)
    assert len(outline["rows"]) == rows
    assert all(
        ask("scores.judge", position=position, aways=row[0])["verdict"] == "double" for row in outline["rows"]
    )


def test_an_ending_that_is_worked_out_says_so():
    assert analysed(LAST_ROLL)["cube"]["rows"][0]["depth"]["exact"]
    assert all(play["depth"]["exact"] for play in analysed(replace(LAST_ROLL, roll=Roll(2, 1)))["plays"])
    assert not any(play["depth"]["exact"] for play in ask("analysis.analyse", position=OPENING)["plays"])


def test_a_last_throw_shows_its_draws_and_no_backgammons():
    cube = ask("analysis.analyse", position="nardy:1/6:00:money:last-throw")["cube"]
    assert (cube["drawing"], cube["triples"]) == (pytest.approx(0.75), False)


def test_a_cube_decision_has_its_cubeless_equity_and_the_cost_of_each_wrong_choice():
    # The last roll, which 19 of 36 win. At 2-away each, a take is for the match.
    def cube(score, length):
        xgid = f"XGID=--A--A------------------a-:0:0:1:00:{score}:{score}:0:{length}:10"
        return ask("analysis.analyse", position=xgid)["cube"]

    money, lead = cube(0, 0), 2 / 36
    assert (money["away"], money["cubeless"]) == (None, pytest.approx(lead, abs=1e-3))
    assert money["losing"] == pytest.approx(17 / 36, abs=1e-3)
    assert [tuple(each.values()) for each in money["costs"]] == [
        ("no-double", pytest.approx(lead, abs=1e-3), None),
        ("drop", pytest.approx(1 - 2 * lead, abs=1e-3), None),
    ]
    match, one_ahead = cube(3, 5), match_equity(Terms.of(Format.match(5)), 1, 2)
    assert match["away"] == {"coral": 2, "green": 2}
    assert match["costs"][1]["match"] == pytest.approx(one_ahead - 19 / 36, abs=1e-3)
