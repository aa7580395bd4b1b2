"""What is known of a match without replaying it. It is all that a deleted match leaves behind."""

import re
from itertools import islice
from typing import Literal, NamedTuple, get_args

from tavla.errors import MalformedError
from tavla.history.rating import LEVEL_RATINGS
from tavla.history.store import Fields, Schema, check, hash_of, is_count
from tavla.notation.record import VERSION, Seat
from tavla.rules import Side, Style
from tavla.rules.format import ROUNDS

Origin = Literal["computer", "hotseat", "online", "imported"]

_ROLLS_KEPT = 12
_PLAYED_ROLL = re.compile(r"([1-6][1-6])(?:\(resign[^)]*\)\(refuse\))*(?:[a-yA-Y]*,|\(misplay)")
_HIGHER_FIRST = {a + b: max(a + b, b + a) for a in "123456" for b in "123456"}
_FIRST_MOVER = re.compile(r"(?:\^(\d)\1)*(?:\^(\d)(\d)|\(setup (\w+))")
_POSITION = re.compile(r"\(setup[^)]*\)(\d\d|\(double\))?")
_SIDES = {side.value: side for side in Side}
_SEATS, _STYLES = {seat.value for seat in Seat}, {style.value for style in Style}


class MatchEntry(NamedTuple):
    id: str
    origin: Origin
    game: str
    length: int = 0
    started: int = 0
    """In seconds since 1970, or 0 if unknown; `updated` likewise."""
    updated: int = 0
    names: tuple[str, str] = ("", "")
    """Coral's, then green's."""
    event: str = ""
    seat: Side | None = None
    """Where the player sat, against the computer or online."""
    level: str | None = None
    opponent: float | None = None
    """The rating that an online opponent gave."""
    winner: Side | None = None
    finished: bool = False
    """Whether it was won, is disputed, or is a money session that was ended."""
    rated: bool = False
    assisted: bool = False
    set_up: bool = False
    real_dice: bool = False
    recorded: bool = False
    """Whether it was recorded by hand, and so may be corrected."""
    first: Side | None = None
    """Who moved first, which tells whether a file has the players the other way round."""
    rolls: str = ""
    """The first twelve that were played, two digits each."""
    mark: str = ""
    """The `mark_of` its log."""
    reviewed_part: str = ""
    """Of a deleted match that went on after its review: the mark of the log as it was then."""
    log: str = ""
    """Empty once the match is deleted."""

    @property
    def is_original(self) -> bool:
        """Whether it was played at the player's own table, and did not come from a file or a link."""
        return self.origin != "imported"

    @property
    def is_complete(self) -> bool:
        """Whether it may count for PR. A file goes no further, even if it holds half a match."""
        return self.finished or not (self.is_original or self.is_position)

    @property
    def is_position(self) -> bool:
        """As a position file gives: it was set up, and nothing was played."""
        return self.set_up and not self.is_original and bool(_POSITION.fullmatch(self.log))

    @property
    def time(self) -> int | None:
        """When it began or, with no date, when it arrived: an id starts with that, in base 36."""
        return self.started or (
            int(self.id[:9], 36) // 1000 if re.match(r"0[a-z][\da-z]{7}", self.id) else None
        )

    def began_as(self, mark: str) -> bool:
        """Whether its log is the one of *mark*, or goes on from that."""
        if mark == self.mark or not mark:
            return mark == self.mark
        return mark in (self.reviewed_part, mark_of(self.log[: length_of(mark)]))


def mark_of(log: str) -> str:
    """The length and the hash of *log*, by which a derived figure names its source."""
    return f"{len(log)}.{hash_of(log):x}"


def length_of(mark: str) -> int:
    return int(mark.partition(".")[0] or 0)


def rolls_in(log: str, most: int | None = None) -> list[str]:
    """Those that were played in *log*, or in a piece of it, each with its higher die first."""
    return [_HIGHER_FIRST[found[1]] for found in islice(_PLAYED_ROLL.finditer(log), most)]


def trace_fields(entry: MatchEntry) -> Fields:
    """What is stored of a deleted match. Whatever is empty is left out."""
    fields = entry._replace(log="")._asdict()
    return {name: value for name, value in fields.items() if value != MatchEntry._field_defaults.get(name)}


def _from_record(fields: Fields) -> MatchEntry:
    terms, log, (coral, green) = fields["format"], fields["log"], fields["players"]
    if type(fields["variant"]) is str and fields["variant"] not in ROUNDS:
        raise MalformedError("newer-data", "a newer Tavla stored this game")
    seats = (coral["seat"], green["seat"])
    check(_SEATS.issuperset(seats) and terms["style"] in _STYLES)
    check(len(fields["score"]) == 2 and all(map(is_count, fields["score"])))
    origin: Origin = "online" if "remote" in seats else "computer" if "computer" in seats else "hotseat"
    origin = "imported" if fields.get("imported") else origin
    is_seated = origin != "imported" and seats.count("human") == 1
    seat = (Side.CORAL if seats[0] == "human" else Side.GREEN) if is_seated else None
    ratings = (fields.get("online") or {}).get("ratings")
    opponent = ratings.get(seat.other) if seat and isinstance(ratings, dict) else None
    level = coral.get("level") or green.get("level")
    winner = _SIDES.get(fields.get("winner", ""))
    real_dice = fields["version"] > 1 and bool(fields.get("real_dice"))
    event = fields["occasion"].get("event") if type(fields.get("occasion")) is dict else ""
    return _checked(
        MatchEntry(
            id=fields["id"],
            origin=origin,
            game=fields["variant"],
            length=terms["length"],
            started=max(fields["started"], 0),
            updated=max(fields["updated"], 0),
            names=(coral["name"], green["name"]),
            event=event if type(event) is str else "",
            seat=seat,
            level=level if level in LEVEL_RATINGS else None,
            opponent=opponent if type(opponent) in (int, float) and abs(opponent or 0) < 10_000 else None,
            winner=winner,
            finished=bool(winner or fields.get("disputed") or fields.get("ended")),
            rated=fields.get("rated") is True and is_seated,
            assisted=fields.get("assisted") is True,
            set_up=log.startswith("(setup"),
            real_dice=real_dice,
            recorded=real_dice and origin == "imported" and "occasion" in fields,
            first=_first_mover(log),
            rolls="".join(rolls_in(log[:400], _ROLLS_KEPT)),
            mark=mark_of(log),
            log=log,
        )
    )


def _first_mover(log: str) -> Side | None:
    if not (found := _FIRST_MOVER.match(log)):
        return None
    return _SIDES.get(found[4]) if found[4] else Side.CORAL if found[2] > found[3] else Side.GREEN


def _from_trace(fields: Fields) -> MatchEntry:
    known = {name: fields[name] for name in MatchEntry._fields if name in fields}
    sides: Fields = {name: Side(known[name]) for name in ("seat", "winner", "first") if name in known}
    coral, green = known.get("names", ("", ""))
    entry = MatchEntry(**known | sides)._replace(names=(coral, green))
    check(entry.origin in get_args(Origin) and entry.game in ROUNDS and entry.level in (None, *LEVEL_RATINGS))
    check(type(entry.rolls) is type(entry.mark) is type(entry.event) is str)
    check(abs(entry.opponent or 0) < 10_000)
    return _checked(entry)


def _checked(entry: MatchEntry) -> MatchEntry:
    check(type(entry.id) is type(entry.game) is type(entry.names[0]) is type(entry.names[1]) is str)
    check(is_count(entry.length) and is_count(entry.started) and is_count(entry.updated))
    return entry


RECORD = Schema(VERSION, _from_record)
TRACE = Schema(1, _from_trace)
