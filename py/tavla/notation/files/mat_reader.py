"""Reading .mat and .txt: the two-column layout that Jellyfish began and nobody specified.

Columns drift from site to site and from row to row, so a row is cut into cells by what they say.
Where a cell starts matters only when it is alone on its row.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from tavla.errors import MalformedError, TavlaError
from tavla.notation.files.marker import read_marker
from tavla.notation.files.transcript import Entry, Game, Kind, Note, Start, Transcript, not_a_match
from tavla.notation.plays import parse_hops
from tavla.rules import Roll, Score, Side, Situation, Style

_LONGEST_LINE = 1000
_RIGHT_COLUMN = 20  # a lone cell that starts beyond this is the second player's

_TAG = re.compile(r'[;#\s]*\[\s*(\w[\w ]*?)\s*"(.*)"\s*\]', re.I)
_LENGTH = re.compile(
    r"([0-9]{1,5})[- ]*(?:points?|pts?)\.?\s+match|money\s+(?:game|session)|unlimited\s+match", re.I
)
_GAME = re.compile(r"game\s*#?([0-9]{1,6})(?:\s*(?:of\s+[0-9]+|\(.*\)|[.:]))?", re.I)
_SCORES = re.compile(r"(.*?):\s*([0-9]{1,5})\s(.*):\s*([0-9]{1,5})(?:\s[^:]*)?")
_ROW_NUMBER = re.compile(r"(?<!\S)([0-9]{1,4})\)|^\s*([0-9]{1,4})\.(?=\s)")
_MARKER = re.compile(r"illegal\s+play\s*\((.*?;[-0-9; ]{50,})\)", re.I)
_CELL = re.compile(
    r"(?<![0-9/])(?P<dice>[1-6]-?[1-6]) ?:|\b(?:(?P<double>(?:re)?doubles?)|(?P<take>takes?|accepts?)"
    r"|(?P<drop>drops?|pass(?:es)?|rejects?|declines?)|(?P<beaver>beavers?|raccoons?)"
    r"|(?P<wins>wins?)|(?P<loses>loss?es|resigns?|forfeits?)|(?P<over>resigned))\b",
    re.I,
)
_NO_MOVE = re.compile(
    r"(?:can(?:no|'|’)?t\s+move|no\s+(?:legal\s+|possible\s+)?(?:move|play)s?|\(.*\)|[-.]*)\.?", re.I
)
_CUBE_KINDS = {"double": Kind.DOUBLE, "take": Kind.TAKE, "drop": Kind.DROP, "beaver": Kind.BEAVER}


class _Cell(NamedTuple):
    kind: str
    column: int
    head: str
    rest: str


class _Row(NamedTuple):
    number: int
    cells: list[_Cell]


def read_mat(text: str) -> Transcript:
    """The transcript in *text*, or `MalformedError` if it holds no match."""
    lines = [line[:_LONGEST_LINE].expandtabs() for line in text.split("\n")]
    starts = [index for index, line in enumerate(lines) if _GAME.fullmatch(line.strip())]
    if not starts:
        first = next(index for index, line in enumerate(lines) if line.strip() or index == len(lines) - 1)
        raise not_a_match(
            "no-games", first + 1, f"{lines[first].strip()[:40]!r} is not followed by a line like 'Game 1'"
        )
    transcript = Transcript()
    _read_header(transcript, lines[: starts[0]])
    # Some editors and web pages squeeze each run of spaces to one, and the columns are lost.
    aligned = "\t\t" in text or ("\t" not in text and "    " in text)
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        body = [
            (number, line) for number, line in enumerate(lines[start + 1 : end], start + 2) if line.strip()
        ]
        if not body and transcript.games:
            continue
        _read_game(transcript, body or [(start + 1, "")], aligned=aligned)
        if end < len(lines) and any(_LENGTH.fullmatch(line.strip()) for _, line in body):
            message = "another match follows in the same file, and is left out"
            transcript.notes.append(Note("left-out", len(transcript.games), 1, message))
            break
    return transcript


def _read_header(transcript: Transcript, lines: list[str]) -> None:
    tags = {found[1].lower().replace(" ", ""): found[2].strip() for found in map(_TAG.match, lines) if found}
    # A comment may mention a length too, so the line that says nothing else comes first.
    prose = [line.strip() for line in reversed(lines) if not _TAG.match(line)]
    length = next(filter(None, [*map(_LENGTH.match, prose), *map(_LENGTH.search, prose)]), None)
    if length:
        transcript.length = int(length[1] or 0)
    elif re.fullmatch("[0-9]{1,5}", tags.get("matchlength", "")):
        transcript.length = int(tags["matchlength"])
    else:
        raise not_a_match(
            "no-length", len(lines) + 1, "the first game has no line like '5 point match' before it"
        )
    transcript.crawford = tags.get("crawford", "").lower() != "off"
    transcript.jacoby = tags.get("jacoby", "").lower() == "on"
    transcript.beavers = tags.get("beaver", "").lower() == "on"
    transcript.cube = tags.get("cubelimit") != "1"
    transcript.style = next((style for style in Style if style == tags.get("style", "").lower()), Style.MATCH)
    transcript.set_variation(tags.get("variation", ""))
    transcript.set_date(tags.get("eventdate") or tags.get("date") or " ".join(prose))


def _read_game(transcript: Transcript, body: list[tuple[int, str]], *, aligned: bool) -> None:
    number, line = next(((n, line) for n, line in body if _SCORES.fullmatch(line.strip())), body[0])
    scores = _SCORES.fullmatch(line.strip())
    if not scores:
        raise not_a_match(
            "no-scores", number, "a game should begin with the players and scores, as in 'Ada : 0   Bo : 0'"
        )
    names, score = (scores[1].strip(), scores[3].strip()), Score(int(scores[2]), int(scores[4]))
    if not transcript.games:
        transcript.names = names
    sides = (Side.CORAL, Side.GREEN)
    if names != transcript.names and names[::-1] == transcript.names:
        sides, score = (Side.GREEN, Side.CORAL), Score(score.green, score.coral)
    game = Game(score)
    rows = list(_rows([line for n, line in body if n > number]))
    for index, row in enumerate(rows):
        # The second player began if the first row has one cell and the next has two.
        late_start = index == 0 and len(rows) > 1 and [c.kind for c in rows[1].cells[:1]] == ["dice"]
        for cell, column in _columns(row.cells, late_start=late_start and len(rows[1].cells) > 1):
            _read_cell(game, cell, sides[column], row.number, sure=aligned or len(row.cells) > 1)
    transcript.games.append(game)


def _rows(lines: list[str]) -> Iterator[_Row]:
    number = 0
    for line in lines:
        # Blank out, at the same width, what could be mistaken for a cell.
        masked = _MARKER.sub(lambda found: "x" * len(found[0]), line)
        masked = re.split(r"[;#]|//", masked)[0]
        numbered = _ROW_NUMBER.match(masked.lstrip())
        masked = _ROW_NUMBER.sub(lambda found: " " * len(found[0]), masked)
        heads = list(_CELL.finditer(masked))
        before = masked[: heads[0].start()] if heads else masked
        if numbered:
            number = int(numbered[1] or numbered[2])
        elif not heads or (before.strip() and heads[0].lastgroup != "wins"):
            continue
        cells = []
        if re.search("[0-9]/", before) or (before.strip() and _NO_MOVE.fullmatch(before.strip())):
            cells.append(_Cell("dice", len(before) - len(before.lstrip()), "", before.strip()))
        for head, end in zip(heads, [*(head.start() for head in heads[1:]), len(masked)], strict=False):
            rest = (
                line[head.end() : end] if _MARKER.search(line, head.end(), end) else masked[head.end() : end]
            )
            cells.append(_Cell(head.lastgroup or "", head.start(), head[0], rest.strip()))
        if cells:
            yield _Row(number, cells)


def _columns(cells: list[_Cell], *, late_start: bool) -> Iterator[tuple[_Cell, int]]:
    """Each cell with its column: 0 for the first player, 1 for the second."""
    first, *others = cells
    shared = any(cell.kind == "dice" or cell.kind in _CUBE_KINDS for cell in others)
    yield first, int(not shared and (first.column > _RIGHT_COLUMN or (late_start and not others)))
    yield from ((cell, 1) for cell in others)


def _read_cell(game: Game, cell: _Cell, side: Side, move: int, *, sure: bool) -> None:
    text = " ".join(f"{cell.head} {cell.rest}".split())[:60]
    points = re.match("[0-9]{1,9}", cell.rest)
    if cell.kind == "dice":
        _read_play(game, cell, Entry(side, Kind.PLAY, move, text))
    elif cell.kind in _CUBE_KINDS:
        # Some sites write a pass where there is no move, and answer a resignation as they do a double.
        if cell.kind == "double" or (game.entries and game.entries[-1].kind in (Kind.DOUBLE, Kind.BEAVER)):
            answerer = side if cell.kind == "double" else game.entries[-1].side.other
            game.entries.append(Entry(answerer, _CUBE_KINDS[cell.kind], move, text))
    elif cell.kind == "loses":
        game.winner, game.points = game.winner or side.other, int(points[0]) if points else game.points
    elif cell.kind == "wins":
        game.winner = side if sure and game.points is None else game.winner or _likely_winner(game)
        game.points = int(points[0]) if points else game.points
    game.ends_match |= cell.kind in ("wins", "over") and "match" in cell.rest.lower()


def _likely_winner(game: Game) -> Side | None:
    """Who won, by how the game stops: with the loser's roll unplayed, or the loser's cell empty."""
    last = game.entries[-1] if game.entries else None
    if last and last.hops is None:
        return last.side.other
    return last.side if last and last.side is Side.CORAL else None


def _read_play(game: Game, cell: _Cell, entry: Entry) -> None:
    if cell.head:
        entry = entry._replace(roll=Roll(*map(int, re.findall("[1-6]", cell.head))))
    marker = _MARKER.search(cell.rest)
    try:
        if marker and not game.entries and not game.start:
            position, cube = read_marker(marker[1], entry.side.other)
            if Situation(position, cube=cube).checked().position.is_over:
                raise MalformedError("game-over", "the game is over before it starts")
            game.start = Start(entry.side.other, position, cube)
            return
        if marker:
            entry = entry._replace(result=read_marker(marker[1], entry.side.other)[0].swapped())
        elif re.fullmatch(r"\?+", cell.rest):
            entry = entry._replace(hops=None)
        elif not _NO_MOVE.fullmatch(cell.rest):
            hops = tuple(parse_hops(re.sub(r"[?!]|\[.*\]|\{.*\}", " ", cell.rest)))
            entry = entry._replace(hops=hops, kind=Kind.PLAY if entry.roll else Kind.UNREADABLE)
    except TavlaError:
        entry = entry._replace(kind=Kind.UNREADABLE)
    game.entries.append(entry)
