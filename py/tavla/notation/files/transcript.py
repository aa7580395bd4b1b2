"""What a match file says, before any of it is checked against the rules."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum, auto
from typing import Literal, NamedTuple

from tavla.errors import MalformedError
from tavla.notation.names import tidy_name
from tavla.notation.outside import OutsideLine
from tavla.notation.plays import Hop
from tavla.notation.record import Occasion, Record
from tavla.rules import Cube, Ending, Format, Position, Roll, Score, Side, Style
from tavla.rules.variants.backgammon import NACKGAMMON, Backgammon

_OTHER_GAMES = re.compile("(?i)hyper|plakoto|fevga|acey|long|nard|gul|tapa")


NoteCode = Literal[
    "illegal-play",
    "cut-short",
    "score-differs",
    "winner-unclear",
    "left-out",
    "forfeit",
    "unreadable",
    "cube-set",
    "unknown-encoding",
]


class Note(NamedTuple):
    """Something in a file that was not as the rules would have it, and what was done about it."""

    code: NoteCode
    game: int
    """0 for a note on the whole file."""
    move: int
    """The row of the game, as .mat files number them."""
    message: str

    def __str__(self) -> str:
        return f"game {self.game}, move {self.move}: {self.message}" if self.game else self.message


class Imported(NamedTuple):
    """A match read from a file."""

    record: Record
    notes: tuple[Note, ...]


class EntryKind(Enum):
    """What an entry records."""

    PLAY = auto()
    DOUBLE = auto()
    TAKE = auto()
    DROP = auto()
    BEAVER = auto()
    UNREADABLE = auto()


class Aside(NamedTuple):
    """What a file says about a move, as against what was done."""

    comment: str = ""
    plays: tuple[OutsideLine, ...] = ()
    cube: tuple[OutsideLine, ...] = ()
    """Of the decision to double, or not to before this roll."""
    board: tuple[Side, Position | None] | None = None
    """Who was on roll in what was analysed, and the checkers as they saw them."""

    def then(self, later: Aside) -> Aside:
        comment = f"{self.comment}\n\n{later.comment}".strip()
        return Aside(comment, later.plays or self.plays, later.cube or self.cube, later.board or self.board)


class Entry(NamedTuple):
    """One side's half of a row."""

    side: Side
    kind: EntryKind
    move: int
    text: str = ""
    roll: Roll | None = None
    hops: tuple[Hop, ...] | None = ()
    """None if the file does not know what was played."""
    result: Position | None = None
    """Given instead of the hops for an illegal play; seen from the mover."""
    cube: int = 0
    """The value that a double says that it offers."""
    reached: Position | None = None
    """Where the play ended, if the file says that as well; seen from the mover. It outranks the hops."""
    aside: Aside = Aside()


class Start(NamedTuple):
    """A game's first position, seen from `side`, who is on roll unless the plays show otherwise."""

    side: Side
    position: Position
    cube: Cube


@dataclass
class Game:
    """One game as written. Any part may be missing."""

    score: Score | None = None
    crawford: bool | None = None
    start: Start | None = None
    entries: list[Entry] = field(default_factory=list)
    winner: Side | None = None
    points: int | None = None
    ends_match: bool = False
    ending: Ending | None = None
    """Only our own files say this, where the points alone would pass for a resignation."""
    stake: int = 1
    """How many times higher than usual the cube began."""
    opening: str = ""
    """A comment on its start."""
    closing: Aside = field(default_factory=Aside)
    """What is said after its last entry."""
    notes: list[Note] = field(default_factory=list)

    def note(self, code: NoteCode, move: int, message: str) -> None:
        """The game's number is filled in when it is followed."""
        self.notes.append(Note(code, 0, max(move, 1), message))

    def note_unreadable(self, move: int, text: str) -> None:
        self.note("unreadable", move, f"{text[:60]!r} cannot be read, and is left out")

    def set_ending(self, name: str) -> None:
        """Take note of how the game ended, if *name* is one of our words for that."""
        self.ending = next((ending for ending in Ending if ending == name.lower()), None)


@dataclass
class Transcript:
    """A whole file as written."""

    length: int = 0
    style: Style = Style.MATCH
    cube: bool = True
    crawford: bool = True
    jacoby: bool = False
    beavers: bool = False
    start: str | None = None
    """As in `Format`."""
    names: tuple[str, str] = ("", "")
    unicode: bool = True
    """False if the reader had to decode words itself, in the encoding that it was given."""
    date: int = 0
    occasion: Occasion = field(default_factory=Occasion)
    program: str = ""
    """The one whose analysis it holds."""
    games: list[Game] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)

    @property
    def format(self) -> Format:
        """The format that the file claims, less any rule that has no meaning in it."""
        if self.style is Style.SINGLE and self.length == 1:
            return Format.single(start=self.start)
        if self.style is Style.CAFE:
            return Format.cafe(self.length, start=self.start)
        if self.length or not self.cube:
            return Format.match(self.length, cube=self.cube, crawford=self.crawford, start=self.start)
        beavered = any(entry.kind is EntryKind.BEAVER for game in self.games for entry in game.entries)
        return Format.money(jacoby=self.jacoby, beavers=self.beavers or beavered, start=self.start)

    @property
    def position(self) -> Position:
        """Where a game starts unless the file sets it up."""
        return Backgammon.other_starts[self.start] if self.start else Backgammon.start

    def set_variation(self, name: str) -> None:
        """Take note of which game this is. Nackgammon differs only in where the checkers start."""
        if _OTHER_GAMES.search(name):
            name = tidy_name(name)
            raise MalformedError("other-game", f"this is {name!r}, not backgammon", name=name)
        if "nack" in name.lower():
            self.start = NACKGAMMON

    def set_date(self, text: str) -> None:
        """Take the day from *text*, if it has one, as noon by the clock of this device."""
        if found := re.search(r"([0-9]{4})[-./]([0-9]{1,2})[-./]([0-9]{1,2})", text):
            year, month, day = map(int, found.groups())
            try:
                self.date = max(int(datetime(year, month, day, 12).timestamp()), 0)
            except (ValueError, OverflowError, OSError):
                self.date = 0


def not_a_match(code: str, line: int, cause: str) -> MalformedError:
    """The error for a file that cannot be read as a match at all."""
    return MalformedError(code, f"this is not a match file: line {line}: {cause}", line=line)
