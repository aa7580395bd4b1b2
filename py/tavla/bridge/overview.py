"""The Statistics screens. They load neither the engine nor the coach, which would double their wait."""

from collections.abc import Sequence
from itertools import islice
from typing import TypedDict

from tavla.bridge import verb
from tavla.bridge.formats import Game, Variant, variant_view
from tavla.bridge.stats import LevelRecord, ladder_view
from tavla.bridge.stored import Commit, Stored, run
from tavla.coach.reasons.kinds import CubeFault, Kind
from tavla.history import figures, players, reviews
from tavla.history.catalogue import History
from tavla.history.entry import MatchEntry
from tavla.history.weaknesses import LEAST_IN_ALL, Trend, cost_of_the_rest, weaknesses
from tavla.rules.variants import BACKGAMMON

_NAMED: dict[str, Kind | CubeFault] = {each: each for each in (*Kind, *CubeFault)}
_OFFERED = 10


class PointJson(TypedDict):
    time: int | None
    """In seconds since 1970."""
    value: float


class ChangeJson(TypedDict):
    earlier: float
    later: float
    trend: Trend


class WeaknessJson(TypedDict):
    variant: Variant
    kind: Kind | CubeFault
    practised: Kind
    """What to practise for it."""
    decisions: int
    cost: float | None
    change: ChangeJson | None


class PerformanceJson(TypedDict):
    game: Game
    prs: Sequence[PointJson]
    headline: tuple[float, int] | None
    """The PR, and how many matches it is of."""
    kinds: Sequence[WeaknessJson]
    rest: float | None
    """The cost of all the kinds that have none of their own."""
    needed: int
    """The decisions in all below which no kind has a cost."""
    unreviewed: Sequence[str]
    """The ids of matches whose review would add to the PR."""


class Statistics(PerformanceJson):
    ratings: Sequence[PointJson]
    """Before the first rated match, and after each."""
    ladder: Sequence[LevelRecord]
    hasPlayers: bool
    """Whether any match is between people with names."""


class PlayerStatistics(PerformanceJson):
    played: int
    won: int


class PlacingJson(TypedDict):
    name: str
    played: int
    won: int
    reviewed: int
    decisions: int
    pr: float | None


class ClubTable(TypedDict):
    game: Game
    games: Sequence[Game]
    """Those that people have played."""
    events: Sequence[str]
    placings: Sequence[PlacingJson]
    unreviewed: Sequence[str]


@verb
def view(stored: Stored, game: Game | None) -> Commit[Statistics]:
    """With no *game*, that of the player's latest match."""
    return run(stored, lambda history: _view(history, game or figures.latest_game(history)))


@verb
def player(stored: Stored, name: str, game: Game | None, event: str | None) -> Commit[PlayerStatistics]:
    """With no *game*, that of their latest match."""

    def of_player(history: History) -> PlayerStatistics:
        everywhere = players.appearances_of(name, players.between_people(history.all_counted(), event))
        chosen = game or _latest([entry for entry, _ in everywhere])
        seats = [(entry, side) for entry, side in everywhere if entry.game == chosen]
        unreviewed = players.unreviewed_among(history, seats)
        placing = players.placing(history, name, seats)
        shown = _performance_view(chosen, figures.performance_in(history, seats), unreviewed)
        return {**shown, "played": placing.played, "won": placing.won}

    return run(stored, of_player)


@verb
def club(stored: Stored, game: Game | None, event: str | None) -> Commit[ClubTable]:
    """Every name with its PR. With no *game*, that of the latest match."""

    def table(history: History) -> ClubTable:
        everything = players.between_people(history.all_counted())
        at_event = players.between_people(everything, event)
        chosen = game or _latest(at_event)
        entries = [entry for entry in at_event if entry.game == chosen]
        seats = [seat for each in players.by_name(entries).values() for seat in each]
        return {
            "game": chosen,
            "games": [Game(each) for each in dict.fromkeys(entry.game for entry in everything)],
            "events": players.events_of(everything),
            "placings": [_placing_view(each) for each in players.table_of(history, entries)],
            "unreviewed": players.unreviewed_among(history, seats),
        }

    return run(stored, table)


def _latest(entries: Sequence[MatchEntry]) -> Game:
    return Game(entries[-1].game if entries else BACKGAMMON)


def _placing_view(placing: players.Placing) -> PlacingJson:
    name, played, won, reviewed, decisions, pr = placing
    return {
        "name": name,
        "played": played,
        "won": won,
        "reviewed": reviewed,
        "decisions": decisions,
        "pr": pr,
    }


def _view(history: History, game: str) -> Statistics:
    wanting = (
        each.id for each in reviews.each_unreviewed(history) if each.game == game and not each.assisted
    )
    return {
        **_performance_view(game, figures.performance(history, game), list(islice(wanting, _OFFERED))),
        "ratings": [{"time": time, "value": value} for time, value in figures.ratings(history, game)],
        "ladder": ladder_view(history, game),
        "hasPlayers": bool(players.between_people(history.all_counted())),
    }


def _performance_view(game: str, performance: figures.Performance, unreviewed: list[str]) -> PerformanceJson:
    kinds = weaknesses(performance.samples)
    return {
        "game": Game(game),
        "prs": [{"time": time, "value": value} for time, value in performance.points],
        "headline": performance.headline,
        "kinds": [
            {
                "variant": variant_view(variant),
                "kind": _NAMED[name],
                "practised": _practised_as(_NAMED[name]),
                "decisions": decisions,
                "cost": cost,
                "change": change
                and {"earlier": change.earlier, "later": change.later, "trend": change.trend},
            }
            for (variant, name), decisions, cost, change in kinds
            if name in _NAMED  # a later release may have more
        ],
        "rest": cost_of_the_rest(performance.samples, kinds),
        "needed": LEAST_IN_ALL,
        "unreviewed": unreviewed,
    }


def _practised_as(kind: Kind | CubeFault) -> Kind:
    return kind.kind if isinstance(kind, CubeFault) else kind
