"""The verbs that only hand a question on, each asked once. Their rules are tested where they live."""

from dataclasses import replace
from pathlib import Path

from tavla import parse_id
from tavla.notation.files import read_match
from tavla.notation.record import Player, Record, dump_record
from tavla.rules import Format, Match, Opening, Resign, Side
from tests.bridge.helpers import ask
from tests.history.samples import DAY, FILE, FRIENDS, GAME, RATED, record_of

BLUNDERS = read_match((Path(__file__).parents[1] / "fixtures/blunders.mat").read_bytes()).record
OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:5:10"


class Device:
    """Tells the worker all that is stored with every request, and commits the writes."""

    def __init__(self, *records):
        self.texts = {}
        self.ids = [self.ask("history.take_in", record=dump_record(each))["id"] for each in records]

    def ask(self, name, /, **params):
        reply = ask(name, stored={"since": None, "state": "", "changes": self.texts, "now": DAY}, **params)
        self.texts = {key: text for key, text in (self.texts | reply["writes"]).items() if text is not None}
        return reply["result"]


def test_a_history_is_counted_backed_up_and_restored():
    device = Device(record_of(RATED, 2), record_of(FRIENDS, 2))
    assert sum(device.ask("stats.tally", one="Gülşen", other="Gülsen")) == 1
    assert [each["level"] for each in device.ask("stats.ladder", game=GAME) if each["played"]] == ["expert"]
    now, before = device.ask("stats.rating", game=GAME)
    assert now != before == 1500
    assert len(device.ask("overview.view", game=None)["ratings"]) == 2
    assert Device().ask("history.restore", text=device.ask("history.back_up"))["added"] == 2
    assert Device().ask("history.merge", texts=device.texts)["added"] == 2
    device.ask("history.delete", id=device.ids[0])
    assert Device().ask("history.restore", text=device.ask("history.back_up"))["added"] == 1


def test_a_name_is_corrected_and_claimed():
    record = record_of(FILE, 2)
    device, reading = Device(record), replace(record, players=(Player("Ada"), Player("Bo")))
    device.ask("history.rename", id=device.ids[0], reading=dump_record(reading))
    device.ask("history.claim", name="Ada", mine=True)
    names = device.ask("history.names", ids=None, most=5)
    assert names == [{"name": "Ada", "mine": True}, {"name": "Bo", "mine": False}]
    device.ask("history.claim", name="Bo", mine=True)
    assert device.ask("history.opposed_names") == ["Ada", "Bo"]


def test_a_session_is_ended():
    device = Device(Record(Match(Format.money()).then(Opening(3, 1), Resign(Side.GREEN)), "money"))
    device.ask("history.end_session", id=device.ids[0])
    assert any('"ended"' in text for key, text in device.texts.items() if "match." in key)


def test_a_reviews_blunders_are_explained_and_practised():
    device = Device(BLUNDERS)
    [id], record, moments, review = device.ids, dump_record(BLUNDERS), [], {"count": 1, "totals": None}
    while len(moments) < review["count"]:
        review = ask("review.advance", record=record, start=len(moments), totals=review["totals"])
        moments += review["moments"]
    judged = [each for moment in moments for each in moment["judgements"]]
    blunder = next(each for each in judged if each["grade"] == "blunder" and each["question"] == "play")
    position, options = blunder["position"], blunder["options"]
    assert ask("review.why", position=position, chosen=options[blunder["chosen"]], best=options[0])["code"]

    device.ask("history.claim", name=BLUNDERS.players[blunder["side"] == "green"].name, mine=True)
    assert device.ask("deck.own_error", id=id, moments=moments, subject=blunder["subject"]) == position
    device.ask("findings.keep", id=id, record=record, review=review | {"moments": moments})
    assert device.ask("stats.due") > 0
    assert device.ask("deck.answer", position=position, right=True, fresh=False)["wait"] > 0
    device.ask("deck.write_note", position=position, seen="", text="Count")
    assert device.ask("deck.kept", position=position) == [{"position": position, "note": "Count"}]
    device.ask("deck.remove", position=position)
    assert device.ask("deck.kept", position=position) == []


def test_small_questions():
    for chosen, game in (None, "fevga"), ("plakoto", "plakoto"):
        puzzle = ask("daily.puzzle", day="2026-03-01", chosen=chosen, played=["fevga"])
        assert (puzzle["game"], parse_id(puzzle["position"]).position.variant) == (game, game)
    assert ask("daily.streak", answers={"2026-02-28": True, "2026-03-01": True}, today="2026-03-01") == 2
    assert parse_id(ask("embed.position", id=OPENING, format="cafe5")).position == parse_id(OPENING).position
    assert ask("online.code", typed="abe hkm") == "ABEHKM"


def test_a_lessons_answer_is_judged():
    verdicts = [ask("lessons.judge", lesson="gammon", exercise=0, answer=points) for points in (1, 2)]
    assert [verdict["right"] for verdict in verdicts] == [True, False]
