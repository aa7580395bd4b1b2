"""Everything stored, as one file; and merging such a file into what is here."""

import time
from collections import Counter
from collections.abc import Callable, Mapping
from typing import NamedTuple

from tavla.errors import MalformedError
from tavla.history import comments, saved
from tavla.history.analyses import ANALYSIS
from tavla.history.catalogue import GONE, MATCH, REVIEWED, History
from tavla.history.comments import COMMENTS
from tavla.history.documents import merge_document
from tavla.history.matches import Novelty, join
from tavla.history.merging import changed, copy_of
from tavla.history.migrations import OLD_KEYS, migrate
from tavla.history.store import Fields, Schema, check, encode
from tavla.history.writing import Writing

_WELCOME = "welcome"

Merge = Callable[[History, str, str], bool]
"""As `merge_document`. The layers above pass in one that knows their own keys too."""


class Restored(NamedTuple):
    added: int
    updated: int
    known: int
    """These three count matches."""
    set_aside: int
    """How many things could not be read."""
    positions: int = 0
    comments: int = 0
    """How many of each a restore added or changed."""
    rivals: int = 0
    """How many notes and comments had been edited apart, and now show both texts."""
    created: str = ""
    """When the backup says that it was made."""


def _contents(fields: Fields) -> tuple[dict[str, str], str]:
    check(fields["tavla"] == "backup" and all(type(text) is str for text in fields["entries"].values()))
    return dict(fields["entries"]), str(fields.get("created", ""))


_BACKUP = Schema(1, _contents)


def make_backup(history: History) -> str:
    entries = {key: history.text(key) for key in sorted(history.under()) if not _is_local(key)}
    created = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(history.now))
    return encode({"tavla": "backup", "version": _BACKUP.version, "created": created, "entries": entries})


def restore(history: History, backup: str, merge: Merge = merge_document) -> Restored:
    """Merge a backup of any release. It adds, and deletes nothing."""
    try:
        entries, created = _BACKUP.read(backup)
    except MalformedError as error:
        if error.code == "newer-data":
            raise MalformedError("newer-backup", "this backup needs a newer Tavla") from error
        raise MalformedError("bad-backup", "this backup is damaged") from error
    seemed_new = not history.under(MATCH) and _WELCOME not in entries
    old_positions, old_comments = _library(history)
    restored = merge_texts(history, entries, merge)
    new_positions, new_comments = _library(history)
    if seemed_new and restored.added:
        history.put(_WELCOME, None)  # one who has played before keeps the settings that they know
    positions = [(old_positions.get(id, saved.SavedPosition()), each) for id, each in new_positions.items()]
    remarks = [(old_comments.get(at, Writing()), each) for at, each in new_comments.items()]
    writings = [*remarks, *((old.writing, new.writing) for old, new in positions)]
    return restored._replace(
        positions=sum(old._replace(time=new.time) != new for old, new in positions),
        comments=sum(old.text != new.text for old, new in remarks),
        rivals=sum(0 < len(old.shown) < len(new.shown) for old, new in writings),
        created=created,
    )


def _library(
    history: History,
) -> tuple[dict[str, saved.SavedPosition], dict[tuple[str, comments.Anchor], Writing]]:
    return {each.id: each for each in saved.all_saved(history)}, comments.all_stored(history)


def merge_texts(history: History, texts: Mapping[str, str], merge: Merge = merge_document) -> Restored:
    """Merge what was stored elsewhere. It is migrated first, while each PR still lies beside its own log."""
    texts = {key: text for key, text in texts.items() if not _is_local(key)}
    other = History(texts, history.now)
    migrate(other)
    news, joined, moved = Counter[Novelty](), set(), dict[str, str]()
    for id in sorted({*other.ids(), *other.under(REVIEWED)}):
        entry, trace, findings = other.entry(id), other.trace(id), other.findings(id)
        copy = entry and changed(copy_of(other.text(MATCH + id) or ""), {"id": id})
        if copy or trace:
            taken = join(history, copy, trace, findings)
            news[taken.news] += bool(copy)
            moved |= {key + id: key + taken.id for key in (COMMENTS, ANALYSIS)}
            joined |= {key + id for key in (MATCH, GONE, REVIEWED) if not other.is_newer(key + id)}
    unread = 0
    for key in sorted(set(other.under()) - joined):
        text = other.text(key) or ""
        if other.is_newer(key) or key.startswith(OLD_KEYS):
            history.set_aside(key, text)
            unread += 1
        elif not key.startswith(REVIEWED):  # without its match, it says nothing
            is_merged = merge(history, moved.get(key, key), text)
            unread += not is_merged or key not in texts
    return Restored(news["added"], news["updated"], news["known"], unread)


def _is_local(key: str) -> bool:
    """What means something only on this device, such as a half-played turn, or can be made again."""
    return key in ("bookmark", "starting") or key.startswith(("local.", "cache."))
