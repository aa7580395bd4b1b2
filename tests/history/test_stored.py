"""Whatever a release has stored opens whole, and what cannot be read is never overwritten."""

import json
from pathlib import Path

import pytest

from tavla.history import claims, deck, figures, matches, reviews, saved
from tavla.history.catalogue import History
from tavla.history.findings import Mistake
from tavla.history.rating import Outcome, ratings_after
from tavla.history.settling import settle
from tavla.notation.record import dump_record
from tavla.rules import Side
from tests.history.device import RACE, Device, backup_of, made_up_review
from tests.history.samples import FILE, GAME, RATED, record_of
from tests.rules.helpers import refused

FIXTURES = Path(__file__).parents[1] / "fixtures"


def fixture(name):
    return json.loads((FIXTURES / f"{name}.json").read_text("utf-8"))


@pytest.fixture(params=["stored", "restored"])
def opened(request):
    """A device that has found *items* in its own storage, or in a backup."""

    def open_with(items):
        device = Device(items if request.param == "stored" else {})
        assert device.restore(backup_of({} if device.texts else items)).set_aside == 0
        assert not [
            key for key in device.texts if key.startswith(("performance", "rated.", "deleted.", "met."))
        ]
        return device

    return open_with


def rating(device, game=GAME):
    return [point.value for point in device.do(figures.ratings, game)][1:]


def document(device, key):
    return json.loads(device.texts[key])


def test_the_first_releases_backup(opened):
    entries = fixture("backup-v1")["entries"]
    device = opened(entries)
    assert rating(device) == list(ratings_after([Outcome(7, False, 1900), Outcome(1, True, 1400)]))
    assert device.do(figures.performance, GAME).headline == (14.2, 1)
    assert device.do(figures.results_by_level, GAME)["expert"] == [False]
    kept = {key: text for key, text in entries.items() if not key.startswith(("performance", "rated."))}
    assert kept.items() <= device.backed_up().items()


def test_the_first_releases_reviews_stand_until_they_are_made_again(opened):
    device = opened(fixture("backup-v1-reviewed")["entries"])
    assert device.do(figures.performance, GAME).headline == (pytest.approx((98.19 + 83.09) / 2), 2)
    assert (len(device.deck()), len(rating(device)), len(device.do(reviews.my_unreviewed))) == (4, 2, 2)


def test_what_the_second_release_stored(opened):
    second, third = fixture("storage-v2"), fixture("storage-v3")
    device = opened(second)
    assert device.do(figures.performance, GAME).points == [(1_790_000_000, 14.2)]
    assert device.do(figures.results_by_level, GAME)["expert"] == [True]
    device.restore(backup_of({"practice": fixture("practice-v1")}))
    assert {position[-14:] for position in device.deck()} == {"1:D:0:0:0:5:10", ":0&format=cafe"}

    device = opened(third)
    [position] = device.deck()
    assert device.do(saved.get, position).note == "Πρώτα το πλάκωμα"
    assert (rating(device), rating(device, "fevga")) == ([], list(ratings_after([Outcome(5, True, 1900)])))
    assert device.do(figures.tally, "ışıl", "Νίκος") == (0, 1)


def test_what_this_release_stores(opened):
    device = opened(fixture("storage-v4"))
    assert (len(rating(device)), device.do(figures.tally, "Gülşen", "Gülsen")) == (1, (1, 0))
    assert [point.value for point in device.do(figures.performance, GAME).points] == [4.5, 7.25]
    assert device.summary("0m9000000money")["pr"] == [7.25, 1.5]
    cards = {position: each.card.streak for position, each in device.do(deck.puzzles).items()}
    assert cards == {"XGID=asked-for": 0, "XGID=answered": 1, "XGID=unanswered": 0}


def test_a_deleted_matchs_three_texts_become_one(opened):
    result = {"version": 1, "game": "fevga", "won": True, "level": None}
    device = opened(
        {
            "rated.1": result | {"time": 9000, "length": 5, "opponent": 1700},
            "deleted.1": result | {"started": 5000, "side": "green"},
            "performance": fixture("storage-v3")["performance"]
            | {"matches": {"1": {"coral": 1, "green": 2}}},
        }
    )
    assert rating(device, "fevga") == list(ratings_after([Outcome(5, True, 1700)]))
    assert device.do(figures.performance, "fevga").points == [(5, 2)]


def test_a_match_that_an_earlier_release_deleted_is_known_by_its_link():
    played = record_of(RATED, 2)
    result = {"version": 1, "won": True, "level": "expert"}
    rated, deleted = {"time": 1000 * played.updated, "length": 3}, {"started": 1000 * played.started}
    device = Device({"rated.1": result | rated, "deleted.1": result | deleted | {"side": "coral"}})
    assert (device.take(played, "link").id, len(rating(device))) == ("1", 1)


def test_an_old_pr_is_tied_to_the_log_beside_it_in_the_backup_and_not_to_a_longer_one_here():
    half, whole = record_of(FILE, 0), record_of(FILE, 2)
    old = {"version": 1, "matches": {half.id: {"coral": 3, "green": 4, "method": 3}}}
    device = Device().save(whole)
    device.restore(backup_of({f"match.{half.id}": dump_record(half), "performance": old}))
    assert "pr" not in device.summary(whole.id)


def test_cards_that_an_earlier_release_dealt_follow_their_review_once_it_is_made_again():
    record, card = record_of(FILE, 2), {"due": 5, "streak": 1, "answered": 2}
    text = dump_record(record)
    old = {"coral": 3, "green": 4, "method": 3, "practised": "green"}
    device = Device(
        {
            "performance": {"version": 1, "matches": {record.id: old}},
            "practice": {"version": 3, "cards": {"XGID=theirs": card, "XGID=other": card}},
            "me": {"version": 1, "names": ["Gülşen"]},
        }
    ).save(record)
    assert device.summary(record.id)["unreviewed"]
    mistakes = [Mistake("XGID=theirs", RACE, Side.GREEN, made_up_review(text)[2][0].grade, 0.1)]
    device.do(reviews.keep_findings, record.id, text, *made_up_review(text)[:2], mistakes)
    assert device.deck() == {"XGID=other"}


def test_a_restore_supplies_what_was_not_chosen_here_and_adds_to_every_list():
    first, third = fixture("storage-v1"), fixture("storage-v3")
    defaults = fixture("backup-v1-reviewed")["entries"]
    device = Device(
        {
            **{key: defaults[key] for key in ("settings", "choices")},
            "me": fixture("me-v1"),
            "welcome": {"version": 1, "told": ["cube"]},
            "daily": {"version": 1, "answers": {"2026-09-21": True}},
            "library": {"version": 1, "saved": {"a": 1}},
        }
    )
    theirs = {
        "me": {"version": 1, "names": ["Ada", "ışık"]},
        "library": {"version": 1, "saved": {"a": 2, "b": 3}},
    }
    assert device.restore(backup_of(first | third | theirs)).set_aside == 0
    here = {"version": 2, "speed": "instant"}
    assert document(device, "settings") == first["settings"] | here
    assert document(device, "choices").items() >= {"style": "match", "level": "expert", "length": 7}.items()
    assert device.do(History.my_names) == ["Ελένη", "IŞIK", "Ada"]
    assert document(device, "welcome")["told"] == ["cube", "hit"]
    assert document(device, "daily")["answers"] == {"2026-09-20": True, "2026-09-21": True}
    assert document(device, "library")["saved"] == {"a": 1, "b": 3}
    assert not {"bookmark", "starting"} & device.texts.keys()


@pytest.mark.parametrize("order", [("me-v1", "me-v2"), ("me-v2", "me-v1")])
def test_a_name_that_was_switched_off_stays_off_whichever_copy_is_restored(order):
    ours, theirs = ({"me": fixture(name)} for name in order)
    device = Device(ours)
    device.restore(backup_of(theirs))
    assert device.do(History.my_names) == ["Ελένη", "Ada"]


def test_a_note_outlasts_a_later_answer_from_another_device():
    practice = fixture("storage-v3")["practice"]
    [position] = practice["cards"]
    later = {"due": 2 * 10**9, "streak": 2, "answered": 1_900_000_000}
    device = Device({"practice": {"version": 3, "cards": {position: later}}})
    device.restore(backup_of({"practice": practice}))
    assert device.do(deck.puzzles)[position].card.streak == 2
    assert device.do(saved.get, position).note == "Πρώτα το πλάκωμα"


def test_one_who_seemed_new_loses_the_newcomers_settings_when_their_old_matches_come():
    device = Device({"welcome": {"version": 1, "told": []}})
    device.restore((FIXTURES / "backup-v1.json").read_text())
    assert "welcome" not in device.texts


KEYS = ["match.1", "gone.1", "reviewed.1", "rated.1", "deleted.1", "met.1", "performance", "practice", "me"]


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize("text", ["{damaged", "[]", '{"version":1}', '{"version":99}', "[" * 100_000])
def test_what_cannot_be_read_is_kept_as_it_is(key, text):
    stored, restored = Device({key: text}), Device()
    stored.deck(), stored.do(figures.ratings, GAME), stored.do(claims.is_mine, "Bo")
    assert list(stored.texts.values()) == [text]
    assert (key in stored.texts) == ("99" in text)
    assert restored.restore(backup_of({key: text})).set_aside == 1
    assert [(name.startswith(f"aside.{key}."), each) for name, each in restored.texts.items()] == [
        (True, text)
    ]


def test_what_a_newer_release_stored_is_not_written_over():
    record = record_of(RATED, 2)
    newer = {"practice": '{"version":99}', f"match.{record.id}": '{"version":99}'}
    device = Device(newer)
    with refused("newer-data"):
        device.do(deck.add, "XGID=a", None)
    assert device.restore(backup_of({"practice": fixture("practice-v1")})).set_aside == 1
    assert device.do(matches.take_in, dump_record(record)).id != record.id
    assert newer.items() <= device.texts.items()


@pytest.mark.parametrize(
    ("text", "code"),
    [("{", "bad-backup"), (backup_of({})[:-2] + '"a":1}}', "bad-backup"), ('{"version":2}', "newer-backup")],
)
def test_a_backup_that_cannot_be_read_is_refused(text, code):
    with refused(code):
        Device().restore(text)


def test_catching_up_leaves_a_record_as_it_is_and_then_has_nothing_to_write():
    text = dump_record(record_of(RATED, 2))[:-1] + ',"unheardOf":1}'
    device = Device({"match.1": text})
    device.do(settle)
    device.restart()
    device.history.learn(device.texts)
    settle(device.history)
    assert (device.texts["match.1"], device.history.take_writes()) == (text, {})
