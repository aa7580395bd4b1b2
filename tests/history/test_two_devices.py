"""Whatever is done on two devices, in any order: no match twice, nothing lost, and every figure true."""

import json
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from tavla.history import claims, collection, comments, figures, library, matches, saved
from tavla.history.entry import RECORD
from tavla.history.rating import LEVEL_RATINGS, Outcome, ratings_after
from tavla.history.store import hash_of
from tavla.notation.record import Player, Seat, dump_record, load_record
from tavla.rules import Move, Side
from tests.history.device import Device, blunders_in, made_up_review
from tests.history.owed_writing import POSITIONS, OwedWriting
from tests.history.samples import (
    DAY,
    FILE,
    FRIENDS,
    GAME,
    GAMES,
    HINTED,
    PEOPLE,
    RATED,
    RECORDED,
    SOURCES,
    mistyped,
    record_of,
)

MINE = {"GÜLŞEN": "Gülşen", "gülsen": "Gülsen", "IŞIL": "Işıl"}
replayed = cache(load_record)
_SOURCE_BY_ROLLS = {RECORD.read(dump_record(record_of(n, 2))).rolls[:12]: n for n in SOURCES}


def source_of(text):
    return _SOURCE_BY_ROLLS[RECORD.read(text).rolls[:12]]


def plays_in(text):
    return sum(isinstance(action, Move) for action in replayed(text).match.actions)


@dataclass
class Owed:
    """What a device must hold, worked out from what was done to it."""

    plays: dict = field(default_factory=dict)
    """By source, the most plays that it has been given since it was last deleted."""
    results: set = field(default_factory=set)
    """The sources whose result it has had at first hand."""
    switches: Counter = field(default_factory=Counter)
    """How often each name was switched on or off."""
    revision: tuple = (0, "")
    """The time and first name of the latest revision of the recording."""
    writing: OwedWriting = field(default_factory=OwedWriting)

    def gain(self, text):
        source, record = source_of(text), replayed(text)
        self.plays[source] = max(self.plays.get(source, 0), plays_in(text))
        if record.match.state.winner and not record.imported:
            self.results.add(source)
        if source == RECORDED:
            self.revision = max(self.revision, (record.updated, record.players[0].name))


DEVICES, STAGE = st.integers(0, 1), st.integers(0, 2)
PICK = st.integers(0, 4)
MOVE = 9
"""The one that is commented on."""


class TwoDevices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.devices, self.owed = [Device(), Device()], [Owed(), Owed()]
        self.backups, self.begun, self.clock = [], set(), count(DAY + 10**6)
        self.shown = [{}, {}]

    def held(self, at):
        """By source, the id and text of each match on a device."""
        texts = self.devices[at].texts
        return {source_of(text): (key[6:], text) for key, text in texts.items() if key.startswith("match.")}

    def pick(self, at, number):
        held = sorted(self.held(at).items())
        return (held[number % len(held)][0], *held[number % len(held)][1]) if held else (None, None, None)

    def save(self, at, record):
        self.devices[at].save(record)
        self.owed[at].gain(dump_record(record))

    @initialize(at=DEVICES, source=st.sampled_from([RATED, HINTED, FRIENDS]), stage=STAGE)
    def begin(self, at, source, stage):
        self.play(at, source, stage)

    @rule(at=DEVICES, source=st.sampled_from([RATED, HINTED, FRIENDS]), stage=STAGE)
    def play(self, at, source, stage):
        """Start a match, or extend one that can be resumed here."""
        record, (_, here) = record_of(source, stage), self.held(at).get(source, (None, None))
        goes_on = here and not replayed(here).imported and plays_in(here) < plays_in(dump_record(record))
        if goes_on or source not in self.begun:
            self.begun.add(source)
            self.save(at, record)

    @rule(at=DEVICES, stage=STAGE, kind=st.sampled_from(["mat", "sgf", "json"]))
    def import_a_file(self, at, stage, kind):
        self.devices[at].take(record_of(FILE, stage), kind)
        self.owed[at].gain(dump_record(record_of(FILE, stage)))

    @precondition(lambda self: RECORDED not in self.begun)
    @rule(at=DEVICES)
    def record_with_a_typo(self, at):
        self.begun.add(RECORDED)
        self.save(at, mistyped())

    @rule(at=DEVICES, name=st.sampled_from(["Gülşen", "Işıl"]))
    def correct(self, at, name):
        if id := self.held(at).get(RECORDED, [None])[0]:
            players = (Player(name), PEOPLE[1])
            self.save(at, replace(record_of(RECORDED, 2), id=id, players=players, updated=next(self.clock)))

    @rule(at=DEVICES, to=DEVICES, number=PICK, kind=st.sampled_from(["link", "json", "mat"]))
    def share(self, at, to, number, kind):
        source, _, text = self.pick(at, number)
        if text:
            # A .mat file cannot say which revision of the recording it holds.
            self.devices[to].take(replayed(text), "link" if source == RECORDED else kind)
            here = self.held(to)[source][1]
            is_grafted = not replayed(here).imported
            self.owed[to].gain(dump_record(replace(replayed(text), imported=True)))
            if is_grafted:
                self.owed[to].gain(here)

    @rule(at=DEVICES, number=PICK)
    def delete(self, at, number):
        source, id, _ = self.pick(at, number)
        if id:
            before = self.figures(self.devices[at])
            self.devices[at].do(matches.delete, id)
            assert self.figures(self.devices[at]) == before
            del self.owed[at].plays[source]
            self.owed[at].revision = (0, "") if source == RECORDED else self.owed[at].revision

    @rule(at=DEVICES, name=st.sampled_from(sorted(MINE)), mine=st.booleans())
    def claim(self, at, name, mine):
        self.devices[at].do(claims.claim, name, mine=mine)
        switches = self.owed[at].switches
        switches[MINE[name]] += switches[MINE[name]] % 2 != mine

    @rule(at=DEVICES, number=PICK)
    def review(self, at, number):
        _, id, text = self.pick(at, number)
        if id:
            self.devices[at].review(id)
            summary, record = self.devices[at].summary(id), replayed(text)
            assert "unreviewed" not in summary
            assert ("pr" in summary) == bool(record.imported or record.match.state.winner)

    @rule(at=DEVICES, number=PICK)
    def comment(self, at, number):
        source, id, _ = self.pick(at, number)
        if id:
            seen, word = self.devices[at].do(comments.of_match, id).get(MOVE, ""), f"w{next(self.clock)}"
            self.devices[at].do(comments.write, id, MOVE, seen, word)
            self.owed[at].writing.replace(source, seen, word)

    @rule(at=DEVICES, position=st.sampled_from(POSITIONS), is_stale=st.booleans())
    def edit_a_position(self, at, position, is_stale):
        """Write its note, and put it in the quiz or take it out. A stale tab has seen no note."""
        device, word = self.devices[at], f"w{next(self.clock)}"
        quiz, seen = device.do(collection.create, "Quiz"), device.do(library.remarks_on, position)
        seen = seen._replace(note="") if is_stale else seen
        device.do(library.edit, position, seen, library.Remarks(word, [], [] if seen.collections else [quiz]))
        self.owed[at].writing.replace(position, seen.note, word)
        self.owed[at].writing.filed[position] += 1

    @rule(at=DEVICES)
    def delete_a_position(self, at):
        self.devices[at].do(library.delete, POSITIONS[0])
        self.owed[at].writing.forget(POSITIONS[0])

    @rule(at=DEVICES)
    def back_up(self, at):
        self.backups.append((self.devices[at].backup(), deepcopy(self.owed[at])))

    @precondition(lambda self: self.backups)
    @rule(at=DEVICES, number=PICK)
    def restore(self, at, number):
        (text, theirs), ours = self.backups[-1 - number % len(self.backups)], self.owed[at]
        assert self.devices[at].restore(text).set_aside == 0
        for key, record in json.loads(text)["entries"].items():
            if key.startswith("match."):
                ours.gain(record)
        for _, here in self.held(at).values():
            if not replayed(here).imported:
                ours.gain(here)
        ours.results |= theirs.results
        ours.switches |= theirs.switches
        ours.writing.gain(theirs.writing)
        once = dict(self.devices[at].texts)
        self.devices[at].restore(text)
        assert self.devices[at].texts == once

    @precondition(lambda self: self.backups)
    @rule(at=DEVICES)
    def restore_with_no_room(self, at):
        before = self.figures(self.devices[at])
        self.devices[at].restore(self.backups[-1][0], commit=False)
        assert self.figures(self.devices[at]) == before

    @rule(at=DEVICES)
    def reload(self, at):
        self.devices[at].restart()

    @staticmethod
    def figures(device):
        def count_all(history):
            return (
                figures.ratings(history, GAME),
                figures.performance(history, GAME),
                figures.results_by_level(history, GAME),
                figures.tally(history, "GÜLŞEN", "GÜLSEN"),
            )

        return *device.do(count_all), device.deck()

    @invariant()
    def all_is_well(self):
        for at, device in enumerate(self.devices):
            counted = self.figures(device)
            self.no_match_twice_and_nothing_lost(at)
            self.nothing_written_is_lost_or_comes_back(at)
            self.results_count_once(at, *counted)
            self.reviews_are_of_the_present_log(at, *counted)
            fresh = Device({key: text for key, text in device.texts.items() if not key.startswith("cache.")})
            assert (self.figures(fresh), fresh.texts) == (counted, device.texts)

    def no_match_twice_and_nothing_lost(self, at):
        held, owed, texts = self.held(at), self.owed[at], self.devices[at].texts
        assert len(held) == sum(key.startswith("match.") for key in texts)
        assert {source: plays_in(text) for source, (_, text) in held.items()} == owed.plays
        counted = [entry.rolls[:12] for entry in self.devices[at].do(lambda history: history.all_counted())]
        assert len(counted) == len(set(counted))
        if RECORDED in held:
            record = replayed(held[RECORDED][1])
            assert (record.updated, record.players[0].name) == owed.revision
            assert (
                record.match
                == (record_of(RECORDED, 2) if record.updated >= DAY + 10**6 else mistyped()).match
            )

    def nothing_written_is_lost_or_comes_back(self, at):
        device, owed, held = self.devices[at], self.owed[at].writing, self.held(at)
        kept = {each.id: each for each in device.do(saved.all_saved)}
        for position in POSITIONS:
            each = kept.get(position, saved.SavedPosition())
            assert sorted(each.note.split()) == owed.words(position)
            assert len(each.collections) == owed.filed[position] % 2
        for source in filter(owed.words, SOURCES):
            if source in held:
                [(move, text)] = device.do(comments.of_match, held[source][0]).items()
                assert (move, sorted(text.split())) == (MOVE, owed.words(source))
            else:
                assert {word for each in kept.values() for word in each.note.split()} >= {*owed.words(source)}

    def results_count_once(self, at, ratings, _, by_level, tally, __):
        results = self.owed[at].results
        won = {source: GAMES[source].state.winner is Side.CORAL for source in results}
        outcomes = [Outcome(3, won[RATED], LEVEL_RATINGS["expert"])] if RATED in results else []
        assert [point.value for point in ratings[1:]] == list(ratings_after(outcomes))
        assert by_level["expert"] == ([won[RATED]] if RATED in results else [])
        assert by_level["casual"] == ([not won[HINTED]] if HINTED in results else [])
        assert tally == ((won[FRIENDS], not won[FRIENDS]) if FRIENDS in results else (0, 0))

    def reviews_are_of_the_present_log(self, at, _, performance, __, ___, deck):
        device, owed, shown = self.devices[at], self.owed[at], {}
        points, allowed, required = [], set(), set()
        for source, (id, text) in self.held(at).items():
            record, summary, log = replayed(text), device.summary(id), json.loads(text)["log"]
            pr = made_up_review(text)[0]
            assert summary["of"] == hash_of(text)
            seats = [side for side in Side if record_of(source, 0).player(side).seat is Seat.HUMAN]
            named = [side for side in Side if owed.switches[record.player(side).name] % 2]
            is_seated = not record.imported or (source in owed.results and len(seats) == 1)
            mine = seats if is_seated else named
            me = mine[0] if len(mine) == 1 else None
            allowed |= blunders_in(log, me)
            if "pr" in summary:
                assert summary["pr"] == list(pr.values())
                shown[source] = log
            elif record.imported or record.match.state.winner:
                assert summary["unreviewed"]
                assert self.shown[at].get(source) != log or source in owed.results
            if "pr" in summary and "unreviewed" not in summary and source not in owed.results - {RATED}:
                required |= blunders_in(log, me) if me else set()
                points += [pr[me]] if me and not record.assisted else []
        self.shown[at] = shown
        values = [point.value for point in performance.points]
        assert all(values.count(value) == 1 for value in points)
        assert required <= deck
        if not any(key.startswith("gone.") for key in device.texts):
            assert deck <= allowed
            assert len(values) <= len(shown)
        if performance.headline:
            losses = [sample for match in performance.samples for sample in match.values()]
            parts = (500 * loss / sum(decisions for decisions, _ in losses) for _, loss in losses)
            assert performance.headline[0] == pytest.approx(sum(parts))


TwoDevices.TestCase.settings = settings(
    max_examples=30, stateful_step_count=40, deadline=None, suppress_health_check=list(HealthCheck)
)
TestTwoDevices = TwoDevices.TestCase
