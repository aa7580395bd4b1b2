"""What once went wrong at a second step: a longer copy, a correction, another name, a restore."""

import json
from dataclasses import replace

import pytest

from tavla.history import claims, deck, figures, matches
from tavla.history.names import same_name
from tavla.history.weaknesses import weaknesses
from tavla.notation.record import Player, dump_record
from tavla.rules import Format, Match, Side
from tests.history.device import Device, backup_of, blunders_in, made_up_review
from tests.history.samples import FILE, FRIENDS, GAME, GAMES, RATED, RECORDED, mistyped, record_of
from tests.rules.helpers import refused

HALF, WHOLE = 0, 2
PLAYED = record_of(RATED, WHOLE)


def mine(device, name="Gülşen"):
    device.do(claims.claim, name, mine=True)
    return device


def blunders(device, id, side=Side.CORAL):
    return blunders_in(json.loads(device.texts[f"match.{id}"])["log"], side)


def prs(device):
    return [point.value for point in device.do(figures.performance, GAME).points]


def rated_count(device):
    return len(device.do(figures.ratings, GAME)) - 1


@pytest.mark.parametrize("by_restore", [False, True])
def test_the_whole_of_a_match_reviewed_in_half_wants_its_own_review(by_restore):
    device, other = mine(Device()), Device()
    id, _ = device.take(record_of(FILE, HALF))
    device.review(id)
    first = device.deck()
    (other if by_restore else device).take(record_of(FILE, WHOLE))
    assert device.restore(other.backup()).updated == by_restore
    assert (prs(device), device.summary(id).get("pr"), device.summary(id)["unreviewed"]) == ([], None, True)
    device.review(id)
    assert first < device.deck() == blunders(device, id)


def test_a_corrected_recording_loses_the_typos_puzzle_and_pr_and_no_restore_brings_them_back():
    typo = mistyped()
    device = mine(Device()).save(typo)
    device.review(typo.id)
    early = device.backup()
    assert (len(prs(device)), device.deck()) == (1, blunders(device, typo.id))
    right = replace(record_of(RECORDED, WHOLE), updated=typo.updated + 1)
    device.save(right)
    assert (prs(device), device.deck()) == ([], set())
    assert device.restore(early).known == 1
    assert (device.records(), prs(device), device.deck()) == ([right], [], set())


def test_a_recording_that_a_later_correction_replaces_is_set_aside():
    device = Device().save(mistyped())
    right = replace(record_of(RECORDED, WHOLE), updated=mistyped().updated + 1)
    assert device.take(right, "link") == (right.id, "updated")
    assert [text for key, text in device.texts.items() if "aside" in key] == [dump_record(mistyped())]


@pytest.mark.parametrize("kind", ["link", "json", "mat", "sgf"])
def test_a_restore_puts_the_rated_original_in_place_of_its_copy(kind):
    device = Device()
    device.take(PLAYED, kind)
    assert device.restore(Device().save(PLAYED).backup())[:3] == (0, 1, 0)
    assert (device.records(), rated_count(device)) == ([PLAYED], 1)


@pytest.mark.parametrize("kind", ["link", "json", "mat", "sgf"])
def test_a_deleted_match_that_is_imported_counts_once_and_is_still_mine(kind):
    device = mine(Device(), "Işıl").save(PLAYED)
    device.review(PLAYED.id)
    device.do(matches.delete, PLAYED.id)
    assert device.take(PLAYED, kind) == (PLAYED.id, "added")
    assert (rated_count(device), len(prs(device))) == (1, 1)
    device.do(claims.claim, "Işıl", mine=False)
    device.review(PLAYED.id)
    assert (rated_count(device), len(prs(device)), device.summary(PLAYED.id)["me"]) == (1, 1, "coral")


def test_two_copies_that_an_earlier_release_kept_become_one():
    copy = replace(PLAYED, id="0m0000000link", imported=True)
    assert Device().save(copy, PLAYED).records() == [PLAYED]


@pytest.mark.parametrize("source", [RECORDED, FILE])
def test_a_link_with_corrected_names_corrects_them(source):
    first, phone = record_of(source, WHOLE), Device()
    id, _ = phone.take(first, "link")
    corrected = replace(first, players=(Player("Gülşen Ak"), Player("Bo")))
    assert phone.take(corrected, "link") == (id, "updated")
    assert [record.players for record in phone.records()] == [corrected.players]


def test_names_corrected_by_a_file_travel_and_no_earlier_copy_undoes_them():
    desk, phone, first = Device(), Device(), record_of(FILE, WHOLE)
    desk.take(first)
    [shared], early = desk.records(), desk.backup()
    phone.restore(early)
    for name in ("Gülşen Ak", "Gülşen Akın"):
        players = (Player(name), Player("Bo"))
        assert desk.take(replace(first, players=players)).news == "updated"
        assert phone.restore(desk.backup()).updated == 1
        for device in (desk, phone):
            device.restore(early)
            assert device.take(shared, "link").news == device.take(record_of(FILE, HALF)).news == "known"
            assert [record.players for record in device.records()] == [players]


def test_a_file_of_a_recordings_typo_is_not_a_second_match_whichever_comes_first():
    right = record_of(RECORDED, WHOLE)
    desk, phone = Device().save(right), Device()
    assert desk.take(mistyped()) == (right.id, "known")
    phone.take(mistyped())
    assert phone.take(right, "link").news == "updated"
    assert [each.match for each in (*desk.records(), *phone.records())] == [right.match] * 2


TYPED = """; [EventDate "2026.11.02"]
 3 point match
 Game 1
 Gülşen : 0                           Nikos : 0
  1) 31: 8/5 6/5                      42: 8/4 6/4
  2) 61: 13/7 8/7                     53: 8/3 6/3
  3) 21: 13/10                        21: 13/10
  4) 43: 13/9 13/10                   52: 13/8 13/11
  5)  Doubles => 2                     Drops
      Wins 1 point
 Game 2
 Gülşen : 1                           Nikos : 0
  1) 42: 8/4 6/4                      31: 8/5 6/5
  2) 53: 8/3 6/3                      61: 13/7 8/7
  3) 21: 13/10                        43: 13/9 13/10
      Wins 2 points
"""


@pytest.mark.parametrize(
    ("right", "slip"),
    [
        ("43: 13/9 13/10   ", "43: 13/6         "),
        ("61: 13/7 8/7   ", "61: 13/7 13/12 "),
        ("21: 13/10                        21", "41: 13/8                         21"),
    ],
    ids=["a play", "a play that ends the game's moves", "a roll"],
)
def test_a_mended_file_replaces_the_one_with_a_slip_here_and_through_a_backup(right, slip):
    desk, phone, fresh = mine(Device()), Device(), Device()
    id, _ = desk.take(TYPED.replace(right, slip))
    desk.review(id)
    early, typo = desk.backup(), desk.texts[f"match.{id}"]
    phone.restore(early)
    assert desk.take(TYPED) == (id, "updated")
    assert phone.restore(desk.backup())[:3] == (0, 1, 0)
    fresh.take(TYPED)
    for device in (desk, phone):
        assert device.restore(early).known == 1
        assert [each.match for each in device.records()] == [fresh.records()[0].match]
        assert (prs(device), device.deck()) == ([], set())
        assert [text for key, text in device.texts.items() if "aside" in key] == [typo]


@pytest.mark.parametrize(
    "changes",
    [
        {"Nikos": "Petra"},
        {"Nikos": "Gülşen", " Gülşen : 0   ": " Nikos : 0    ", " Gülşen : 1   ": " Nikos : 1    "},
        {"11.02": "11.09"},
        {"43: 13/9 13/10\n": "52: 13/8 13/11\n"},
    ],
    ids=["other people", "the other side", "another day", "played on differently"],
)
def test_the_same_dice_played_otherwise_may_be_another_match(changes):
    device, other = Device(), TYPED.replace("43: 13/9 13/10   ", "43: 13/6         ")
    for old, new in changes.items():
        other = other.replace(old, new)
    assert [device.take(each).news for each in (TYPED, other)] == ["added", "added"]


def test_a_match_played_on_at_another_table_comes_back_by_link_as_the_original():
    device = Device().save(record_of(RATED, HALF))
    assert device.take(PLAYED, "link") == (PLAYED.id, "updated")
    assert device.records() == [PLAYED]


def test_a_match_played_on_differently_is_kept_both_ways_however_often_it_is_restored():
    ours, theirs = (replace(PLAYED, match=GAMES[n].until(30)) for n in (RATED, FRIENDS))
    device, other = Device().save(ours), Device().save(theirs)
    assert device.restore(other.backup()).added == 1
    other.save(further := replace(theirs, match=GAMES[FRIENDS]))
    assert device.restore(other.backup())[:3] == (0, 1, 0)
    assert other.restore(device.backup())[:3] == (1, 0, 1)
    assert [record.match for record in device.records()] == [ours.match, further.match]


def test_a_real_roll_that_was_taken_back_stays_so_through_a_restore():
    wrong = replace(record_of(FRIENDS, WHOLE), real_dice=True)
    device = Device().save(wrong)
    early = device.backup()
    device.save(reopened := replace(wrong, match=wrong.match.until(40), updated=wrong.updated + 1))
    device.restore(early)
    assert (device.records(), device.do(figures.tally, "Gülşen", "Gülsen")) == ([reopened], (0, 0))


def test_an_earlier_backup_does_not_make_a_hinted_match_rated_again():
    device = Device().save(record_of(RATED, HALF))
    early = device.backup()
    other = Device().save(hinted := replace(record_of(RATED, HALF), assisted=True))
    device.restore(other.backup())
    other.restore(early)
    assert device.records() == other.records() == [hinted]


def test_the_right_name_takes_the_wrong_names_blunders_away_even_those_answered():
    device = mine(Device(), "Gülsen")
    id, _ = device.take(record_of(FILE, WHOLE))
    device.review(id)
    answered, asked_for, *_ = sorted(blunders(device, id, Side.GREEN))
    device.do(deck.answer, answered, None, right=True)
    device.do(deck.add, asked_for, None)
    device.do(claims.claim, "GÜLSEN", mine=False)
    assert mine(device).deck() == blunders(device, id) | {asked_for}


def test_two_of_my_names_are_opposed_only_if_they_met_in_an_imported_match():
    device = mine(mine(Device()), "gulsen77")
    device.take(record_of(FILE, WHOLE))
    assert device.do(claims.opposed_names) == ()
    device.restore(mine(Device(), "GÜLSEN").backup())
    assert device.do(claims.opposed_names) == ("Gülşen", "Gülsen")
    assert mine(mine(Device()), "Gülsen").save(record_of(FRIENDS, WHOLE)).do(claims.opposed_names) == ()


def test_a_money_session_counts_for_pr_once_it_is_ended():
    games = Match(Format.money()).then(*GAMES[RATED].actions[:30])
    device = Device().save(replace(PLAYED, match=games), replace(PLAYED, id="1"))
    early = device.backup()
    device.review(PLAYED.id)
    assert prs(device) == []
    device.do(matches.end_session, PLAYED.id)
    device.restore(early)
    assert prs(device) == [made_up_review(device.texts[f"match.{PLAYED.id}"])[0][Side.CORAL]]
    assert (rated_count(device), len(device.do(figures.results_by_level, GAME)["expert"])) == (1, 1)
    with refused("not-now"):
        device.do(matches.end_session, "1")


def test_a_restore_tidies_names():
    untidy = dump_record(PLAYED).replace("I\\u015f", " \\u202eI\\n\\u015f" + "x" * 99)
    device = Device()
    device.restore(backup_of({f"match.{PLAYED.id}": untidy}))
    assert json.loads(device.texts[f"match.{PLAYED.id}"])["players"][0]["name"] == "I ş" + "x" * 37


def test_the_headline_pr_is_the_sum_of_its_parts():
    device = Device().save(*(replace(PLAYED, id=f"{n}", match=GAMES[n]) for n in range(5)))
    for n in range(5):
        device.review(f"{n}")
    performance = device.do(figures.performance, GAME)
    assert performance.headline == (
        pytest.approx(sum(each.cost for each in weaknesses(performance.samples))),
        5,
    )
    assert performance.headline[0] != pytest.approx(sum(prs(device)) / 5, abs=0.1)


def test_an_undated_import_is_drawn_where_it_arrived_or_with_no_date():
    undated = replace(record_of(FILE, WHOLE), id="", started=0, updated=0)
    device = mine(Device()).save(replace(undated, id="000000000abc", match=GAMES[FRIENDS]))
    for id in (device.take(undated).id, "000000000abc"):
        device.review(id)
    old, new = (point.time for point in device.do(figures.performance, GAME).points)
    assert (old, new > 1_700_000_000) == (None, True)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Işıl", "IŞIL"),
        ("İpek", "ipek"),
        ("IPEK", "İpek"),
        ("Νίκος", "ΝΙΚΟΣ"),
        ("Μάιος", "ΜΑΪΟΣ"),
        ("Семён Королёв", "СЕМЕН КОРОЛЕВ"),
        ("é", "e\u0301"),
    ],
)
def test_letter_case_does_not_matter_in_a_name(one, other):
    assert (same_name(one, other), same_name(other, one)) == (True, True)


@pytest.mark.parametrize(
    ("one", "other"), [("Gülsen", "Gülşen"), ("Sıla", "Sila"), ("René", "Rene"), ("Майя", "Маия"), ("", " ")]
)
def test_any_other_difference_does(one, other):
    assert (same_name(one, other), same_name(other, one)) == (False, False)


def test_a_deletion_is_undone_exactly():
    device = Device().save(PLAYED)
    device.review(PLAYED.id)
    before = dict(device.texts)
    device.do(matches.delete, PLAYED.id)
    device.do(matches.take_in, before[f"match.{PLAYED.id}"])
    assert device.texts == before


def test_a_recording_in_hand_is_left_alone_though_a_file_of_it_is_here():
    device = Device()
    device.take(record_of(RECORDED, WHOLE), "mat")
    begun = replace(record_of(RECORDED, HALF), started=1_795_000_000)
    assert len(device.save(begun).records()) == 2
    assert [record.id for record in device.save(replace(begun, match=GAMES[RECORDED])).records()] == [
        begun.id
    ]
