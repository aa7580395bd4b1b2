"""The matches that a player keeps, whose they are, and the backup."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, TypedDict

from tavla.bridge import verb
from tavla.bridge.stored import Commit, Stored, run, undoably
from tavla.history import claims, matches
from tavla.history.catalogue import History
from tavla.history.matches import Novelty

if TYPE_CHECKING:  # it brings in every kind of stored thing, which `catch_up` should not wait for
    from tavla.history.backup import Merge, Restored


class ArrivalJson(TypedDict):
    id: str
    news: Novelty


class RestoredJson(TypedDict):
    added: int
    updated: int
    known: int
    setAside: int
    positions: int
    comments: int
    rivals: int
    created: str


class Deleted(TypedDict):
    texts: dict[str, str]
    """With these, `merge` undoes it."""
    commented: bool


class NameClaim(TypedDict):
    name: str
    mine: bool


@verb
def catch_up(stored: Stored) -> Commit[None]:
    """Do only what every verb does: migrate, take in what has been saved since, and write the summaries."""
    return run(stored, lambda _: None)


@verb
def take_in(stored: Stored, record: str, renames: bool = False, is_file: bool = False) -> Commit[ArrivalJson]:
    def take(history: History) -> ArrivalJson:
        id, news = matches.take_in(history, record, renames=renames, is_file=is_file)
        return {"id": id, "news": news}

    return run(stored, take)


@verb
def rename(stored: Stored, id: str, reading: str) -> Commit[None]:
    return run(stored, lambda history: matches.rename(history, id, reading))


@verb
def delete(stored: Stored, id: str) -> Commit[Deleted]:
    from tavla.history import comments  # see `settling`

    def remove(history: History) -> Deleted:
        commented = comments.are_written(history, id)
        return {"texts": undoably(history, matches.delete, id), "commented": commented}

    return run(stored, remove)


@verb
def end_session(stored: Stored, id: str) -> Commit[None]:
    return run(stored, lambda history: matches.end_session(history, id))


@verb
def names(stored: Stored, ids: Sequence[str] | None, most: int) -> Commit[Sequence[NameClaim]]:
    """The commonest names in the matches of *ids*; with none, the player's own and then those of all."""

    def listed(history: History) -> Sequence[NameClaim]:
        found = claims.names_to_offer(history, ids, most)
        return [{"name": name, "mine": claims.is_mine(history, name)} for name in found]

    return run(stored, listed)


@verb
def opposed_names(stored: Stored) -> Commit[Sequence[str]]:
    return run(stored, claims.opposed_names)


@verb
def claim(stored: Stored, name: str, mine: bool) -> Commit[None]:
    return run(stored, lambda history: claims.claim(history, name, mine=mine))


@verb
def back_up(stored: Stored) -> Commit[str]:
    from tavla.history.backup import make_backup

    return run(stored, make_backup)


@verb
def restore(stored: Stored, text: str) -> Commit[RestoredJson]:
    from tavla.history import backup

    return _merging(stored, lambda history, merge: backup.restore(history, text, merge))


@verb
def merge(stored: Stored, texts: dict[str, str]) -> Commit[RestoredJson]:
    """Merge *texts* that waited for room until another tab saved their keys."""
    from tavla.history import backup

    return _merging(stored, lambda history, merge: backup.merge_texts(history, texts, merge))


def _merging(stored: Stored, take: "Callable[[History, Merge], Restored]") -> Commit[RestoredJson]:
    # These bring in the online protocol, which no other verb here should wait for.
    from tavla.bridge.friend_list import with_friends
    from tavla.friends.restoring import merge_document

    return with_friends(stored, lambda book: _restored_view(take(book.history, merge_document)))


def _restored_view(restored: "Restored") -> RestoredJson:
    return {
        "added": restored.added,
        "updated": restored.updated,
        "known": restored.known,
        "setAside": restored.set_aside,
        "positions": restored.positions,
        "comments": restored.comments,
        "rivals": restored.rivals,
        "created": restored.created,
    }
