"""Other programs' analysis, as it came with a match's file. It is found by position, on any screen."""

import zlib
from binascii import Error as NotBase64
from binascii import a2b_base64, b2a_base64
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from tavla.history import saved
from tavla.history.catalogue import History
from tavla.history.store import Fields, Schema, check
from tavla.notation.ids import format_id
from tavla.notation.outside import OutsideAnalysis
from tavla.rules import Cube, Score, Side, Situation

ANALYSIS = "analysis."
_SHARE, _CROWDED = 1_500_000, 3_500_000
"""In characters: the most that searches may take of the store, and how full they may make it."""
_LARGEST = 20_000_000


class _Packed(NamedTuple):
    positions: str
    """A name for each, between spaces."""
    lines: str
    """The analysis of each on a line, compressed."""

    def opened(self) -> dict[str, OutsideAnalysis]:
        with suppress(ValueError, NotBase64, zlib.error):
            text = zlib.decompressobj().decompress(a2b_base64(self.lines), _LARGEST).decode()
            return dict(
                zip(self.positions.split(), map(OutsideAnalysis.unpacked, text.split("\n")), strict=True)
            )
        return {}


def _parse(fields: Fields) -> _Packed:
    check(type(fields["positions"]) is type(fields["lines"]) is str)
    return _Packed(fields["positions"], fields["lines"])


PACKED = Schema(1, _parse)


def merge_analyses(ours: _Packed, theirs: _Packed) -> Fields:
    return _with(ours, theirs.opened())._asdict()


def find(history: History, situation: Situation) -> OutsideAnalysis | None:
    """The deepest that is kept, with a saved position or with any match."""
    name, found = _name(situation), saved.get(history, format_id(situation)).outside
    for id in sorted(history.under(ANALYSIS)):
        packed = _stored(history, id)
        if name in packed.positions and (each := packed.opened().get(name)):
            found = found.or_deeper(each) if found else each
    return found


def keep(history: History, id: str, analyses: Mapping[Situation, OutsideAnalysis]) -> bool:
    """Keep those of a match. False if, for want of room, only its rollouts were kept."""
    new, ours = {_name(situation): each for situation, each in analyses.items()}, _stored(history, id)
    sizes = {
        key: len(key) + len(history.text(key) or "")
        for key in history.under()
        if not key.startswith("cache.")
    }
    share = sum(size for key, size in sizes.items() if key.startswith(ANALYSIS))
    whole = _with(ours, new, is_newer=True)
    growth = sum(map(len, whole)) - sum(map(len, ours))
    has_room = growth <= 0 or (share + growth <= _SHARE and sum(sizes.values()) + growth <= _CROWDED)
    rolled = {name: each for name, each in new.items() if not all(line.level for line in each.lines)}
    kept = whole if has_room else _with(ours, rolled, is_newer=True)
    if kept.positions:
        history.write(ANALYSIS + id, PACKED, kept._asdict())
    return has_room or len(rolled) == len(new)


def carry(history: History, old: str, new: str) -> None:
    """The match that was kept under the id *old* is now under *new*."""
    if old != new and (packed := _stored(history, old)).positions:
        history.write(ANALYSIS + new, PACKED, merge_analyses(_stored(history, new), packed))
        forget(history, old)


def forget(history: History, id: str) -> None:
    if _stored(history, id).positions:
        history.put(ANALYSIS + id, None)


def _stored(history: History, id: str) -> _Packed:
    return history.read(ANALYSIS + id, PACKED) or _Packed("", "")


def _with(packed: _Packed, more: Mapping[str, OutsideAnalysis], *, is_newer: bool = False) -> _Packed:
    ours = packed.opened()
    first, second = (more, ours) if is_newer else (ours, more)
    both = {**second, **{name: each.or_deeper(second.get(name)) for name, each in first.items()}}
    lines = {name: both[name].packed() for name in sorted(both)}
    if lines == {name: each.packed() for name, each in ours.items()}:
        return packed
    squeezed = zlib.compress("\n".join(lines.values()).encode(), 9)
    return _Packed(" ".join(lines), b2a_base64(squeezed, newline=False).decode())


def _name(situation: Situation) -> str:
    """The same whichever colour is on roll, and for a double as for its answer."""
    side, (value, owner), score = situation.side, situation.cube, situation.score
    seen = replace(
        situation,
        side=Side.CORAL,
        cube=Cube(value, owner and (Side.CORAL if owner is side else Side.GREEN)),
        score=Score(0, 0) if situation.format.is_money else Score(score.of(side), score.of(side.other)),
        doubled=False,
    )
    return b2a_base64(sha256(format_id(seen).encode()).digest()[:6], newline=False).decode()
