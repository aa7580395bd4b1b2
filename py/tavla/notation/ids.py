"""Finding a position's ID in whatever was pasted."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from tavla.errors import MalformedError
from tavla.notation.gnuid import MATCH_ID, POSITION_ID, parse_gnu_id
from tavla.notation.xgid import parse_xgid
from tavla.rules import Situation

_LONGEST_PASTE = 20_000
_ALONE_BEFORE, _ALONE_AFTER = "(?<![A-Za-z0-9+/])", "(?![A-Za-z0-9+/])"
_XGID = re.compile(r"(?:(?i:XGID=)|(?<![-A-Za-z]))[-A-Za-z]{26}(?::-?[0-9A-Za-z]{1,5}){8}:[0-9]{1,2}")
_BROKEN_XGID = re.compile(r"(?i:XGID=)[-\w:]*|[-A-Za-z]{20,30}:[-\w:]*")
# Eighty bits leave four unused in the fourteenth character, which rules out most ordinary words.
_POSITION_ID = re.compile(f"{_ALONE_BEFORE}({POSITION_ID})(?<=[AQgw]){_ALONE_AFTER}")
_JOINED_MATCH_ID = re.compile(rf":([A-Za-z0-9+/]+)|[\s:]+({MATCH_ID})\s*$")
_NAMED_MATCH_ID = re.compile(r"(?i:Match\s*ID)[\s:=]*([A-Za-z0-9+/]+)")


def parse_id(text: str) -> Situation:
    """The situation in an XGID or a GNU Backgammon ID, with any text or line breaks around it.

    >>> parse_id("Your move: XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:5:10. Hard?").roll
    Roll(high=3, low=1)
    """
    faults = []
    for parse, candidate in _candidates(_plain(text)):
        try:
            return parse(candidate)
        except MalformedError as fault:
            faults.append(fault)
    raise faults[0] if faults else MalformedError("no-id", "there is no XGID or GNU Backgammon ID in this")


def _plain(text: str) -> str:
    """Undo what links and web pages do to an ID."""
    text = re.sub("[\u200b\u00ad\ufeff]", "", text[:_LONGEST_PASTE])
    return re.sub("(?i)%(3A|3D|2B|2F|20)", lambda code: chr(int(code[1], 16)), text)


def _candidates(text: str) -> Iterator[tuple[Callable[[str], Situation], str]]:
    """What might be the ID, likeliest first, each with its reader."""
    unwrapped = "".join(text.split())
    for xgid in (*_XGID.findall(text), *_XGID.findall(unwrapped), *_BROKEN_XGID.findall(text)):
        yield parse_xgid, xgid
    for source in (text, unwrapped):
        for found in _POSITION_ID.finditer(source):
            match_id = _JOINED_MATCH_ID.match(source, found.end()) or _NAMED_MATCH_ID.search(source)
            yield parse_gnu_id, f"{found[1]}:{match_id[match_id.lastindex or 0]}" if match_id else found[1]
