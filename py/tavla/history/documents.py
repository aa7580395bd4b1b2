"""How each stored thing that is not a match merges with its copy in a backup.

A new kind of thing is in every backup as it is, and merges by `_union`. It needs a line in `_KINDS` only if
it has older versions, or a better way to merge.
"""

from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

from tavla.errors import MalformedError
from tavla.history.analyses import ANALYSIS, PACKED, merge_analyses
from tavla.history.catalogue import ME, NAMES, History
from tavla.history.claims import merge_claims
from tavla.history.collection import COLLECTION, TITLE, merge_titles
from tavla.history.comments import COMMENTS, WRITTEN, merge_comments
from tavla.history.deck import DECK, PROGRESS, merge_progress
from tavla.history.drills import DRILLS, RECORDS, merge_records
from tavla.history.saved import POSITION, SAVED, merge_saved
from tavla.history.store import Fields, Schema, check

_FIRST_SETTINGS = {
    **dict.fromkeys(("oneTap", "autoRoll", "autoPass", "autoForced", "autoBearOff", "tutor"), False),
    **dict.fromkeys(("pips", "diceCalls", "sound"), True),
    **{"language": None, "theme": "walnut", "home": "right", "numbers": "fixed"},
    **{"seating": "side", "speed": "normal"},
}
_FIRST_CHOICES = {
    **{"opponent": "computer", "level": "casual", "length": 5, "cube": True},
    **{"colour": "coral", "name": "", "friend": ""},
}


class _Kind(NamedTuple):
    schema: Schema[Any]
    merge: Callable[[Any, Any], Fields]
    """Ours and theirs, as the schema reads them, to the fields that are kept."""


def merge_document(history: History, key: str, theirs: str) -> bool:
    """Merge a text from elsewhere. False if it had to be set aside, because one of the two cannot be read."""
    kind = _KINDS.get(key) or _KINDS.get(key.partition(".")[0] + ".")
    if history.text(key) == theirs or (not kind and history.text(key) is None):
        history.put(key, theirs)
        return True
    try:
        schema, merge = kind or _unknown_kind(history.text(key) or "", theirs)
        other, ours = schema.read(theirs), history.read(key, schema)
        if ours is None:
            history.put(key, theirs)
        else:
            history.write(key, schema, merge(ours, other))
    except MalformedError:
        history.set_aside(key, theirs)
        return False
    return True


def _unknown_kind(ours: str, theirs: str) -> _Kind:
    """With nothing known of it, it can be merged only with a text of the same version."""
    versions = {Schema(2**31, lambda fields: int(fields["version"])).read(text) for text in (ours, theirs)}
    if len(versions) > 1:
        raise MalformedError("newer-data", "two versions of it cannot be merged")
    return _Kind(Schema(versions.pop(), dict), _union)


def _union(ours: Fields, theirs: Fields) -> Fields:
    """Ours, with every entry that only they have. A list of names, such as lessons done, is a set."""

    def both(mine: Any, other: Any) -> Any:
        if type(mine) is type(other) is list and all(type(item) is str for item in mine + other):
            return list(dict.fromkeys(mine + other))
        return _union(mine, other) if type(mine) is type(other) is dict else mine

    return ours | {name: both(ours[name], other) if name in ours else other for name, other in theirs.items()}


def _preferences(defaults: Fields) -> _Kind:
    """What was chosen here stays. Version 1 stored its *defaults* as well, and those were not chosen."""

    def chosen(fields: Fields) -> Fields:
        unchosen = defaults if fields.pop("version") == 1 else {}
        return {name: value for name, value in fields.items() if unchosen.get(name, ...) != value}

    return _Kind(Schema(2, chosen), lambda ours, theirs: theirs | ours)


def _dailies(fields: Fields) -> Fields:
    check(all(date.fromisoformat(day) and type(right) is bool for day, right in fields["answers"].items()))
    return fields


def _merge_dailies(ours: Fields, theirs: Fields) -> Fields:
    ours_first = {name: ours.get(name) or theirs.get(name) for name in ("last", "game")}
    return {"answers": theirs["answers"] | ours["answers"], **ours_first}


def _list_of(name: str) -> _Kind:
    def parse(fields: Fields) -> Fields:
        check(type(fields[name]) is list and all(type(item) is str for item in fields[name]))
        return fields

    return _Kind(Schema(1, parse), _union)


_KINDS = {
    "settings": _preferences(_FIRST_SETTINGS),
    "choices": _preferences(_FIRST_CHOICES),
    "welcome": _list_of("told"),
    "lessons": _list_of("done"),
    "daily": _Kind(Schema(1, _dailies), _merge_dailies),
    DRILLS: _Kind(RECORDS, merge_records),
    ME: _Kind(NAMES, merge_claims),
    DECK: _Kind(PROGRESS, merge_progress),
    ANALYSIS: _Kind(PACKED, merge_analyses),
    POSITION: _Kind(SAVED, merge_saved),
    COLLECTION: _Kind(TITLE, merge_titles),
    COMMENTS: _Kind(WRITTEN, merge_comments),
}
"""By key or, where it ends with a dot, by what the keys begin with."""
