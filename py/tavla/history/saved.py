"""Saved positions: each under its ID, with its note, its tags, its collections and its rollouts."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tavla.engine.rollouts.sums import Sums
from tavla.errors import MalformedError
from tavla.history.catalogue import History
from tavla.history.names import name_key
from tavla.history.store import Fields, Schema, check, is_count
from tavla.history.writing import Writing
from tavla.notation.ids import format_id, parse_id
from tavla.notation.names import tidy_name
from tavla.notation.outside import OutsideAnalysis

POSITION = "position."
LONGEST_TAG, MOST_TAGS = 30, 20


class Membership(NamedTuple):
    changes: int
    """How often the position was put in or taken out, so odd while it is in. A merge then needs no clock."""
    order: int


class SavedPosition(NamedTuple):
    """What is stored about one position. It is in the library while it `is_kept`."""

    id: str = ""
    time: int = 0
    """When something was first stored about it."""
    by_hand: bool = False
    """Whether the player saved it for its own sake, so that it stays though nothing else is said of it."""
    writing: Writing = Writing()
    tag_changes: Mapping[str, int] = {}
    """Counted as a `Membership`'s are."""
    memberships: Mapping[str, Membership] = {}
    """By the collection's id."""
    rollouts: Mapping[str, Mapping[str, Sums]] = {}
    """By the engine that played them, and then by the play or the cube's outcome."""
    outside: OutsideAnalysis | None = None

    @property
    def note(self) -> str:
        return self.writing.text

    @property
    def tags(self) -> list[str]:
        on = {name_key(tag): tag for tag, changes in sorted(self.tag_changes.items()) if changes % 2}
        return [on[key] for key in sorted(on)]

    @property
    def collections(self) -> list[str]:
        """Their ids. The deck keeps its own list."""
        return [id for id, each in self.memberships.items() if each.changes % 2]

    @property
    def is_kept(self) -> bool:
        said = self.writing.versions or self.tags or self.collections or self.rollouts or self.outside
        return self.by_hand or bool(said)


def id_of(text: str) -> str:
    """The one ID under which the position in *text* is kept, however it was spelt."""
    return format_id(parse_id(text))


def get(history: History, position: str) -> SavedPosition:
    """What is stored under an ID from `id_of` or `format_id`; blank if nothing is."""
    found = history.read(POSITION + position, SAVED) or SavedPosition(time=history.now)
    return found._replace(id=position)


def all_saved(history: History) -> list[SavedPosition]:
    """The newest first."""
    found = (get(history, position) for position in history.under(POSITION))
    return sorted((each for each in found if each.is_kept), key=lambda each: (-each.time, each.id))


def all_tags(history: History) -> list[str]:
    """In the order of the alphabet."""
    tags = {name_key(tag): tag for each in all_saved(history) for tag in each.tags}
    return [tags[key] for key in sorted(tags)]


def put(history: History, saved: SavedPosition) -> None:
    fields = _fields(saved)
    if fields.keys() - {"time"}:
        history.write(POSITION + saved.id, SAVED, fields)
    else:
        history.put(POSITION + saved.id, None)


def save(history: History, position: str, note: str = "", tags: Iterable[str] = ()) -> str:
    """Keep a position, in any spelling, and return its ID. A second *note* and more *tags* are added."""
    saved = get(history, id_of(position))
    writing = saved.writing if note.strip() in saved.note else saved.writing.edited("", note, history.now)
    put(history, saved._replace(by_hand=True, writing=writing))
    retag(history, saved.id, on=tags)
    return saved.id


def write_note(history: History, position: str, seen: str, text: str) -> None:
    saved = get(history, position)
    put(history, saved._replace(writing=saved.writing.edited(seen, text, history.now)))


def retag(history: History, position: str, on: Iterable[str] = (), off: Iterable[str] = ()) -> None:
    """A tag is spelt as it is elsewhere in the library, whatever its capitals here."""
    saved, going = get(history, position), set(map(name_key, off))
    changes = {tag: n + (n % 2 and name_key(tag) in going) for tag, n in saved.tag_changes.items()}
    put(history, saved._replace(tag_changes=changes))
    if new := [tag for each in on if (tag := tidy_name(each.lstrip("# "), LONGEST_TAG))]:
        spellings = {name_key(tag): tag for tag in (*reversed(new), *all_tags(history))}
        for tag in (spellings[name_key(each)] for each in new):
            changes[tag] = changes.get(tag, 0) | 1
        tagged = saved._replace(tag_changes=changes)
        if len(tagged.tags) > max(MOST_TAGS, len(saved.tags)):
            raise MalformedError("many-tags", f"a position has {MOST_TAGS} tags at most", most=MOST_TAGS)
        put(history, tagged)


def merge_saved(ours: SavedPosition, theirs: SavedPosition) -> Fields:
    rollouts = {
        engine: longer_rollouts(ours.rollouts.get(engine, {}), theirs.rollouts.get(engine, {}))
        for engine in {*ours.rollouts, *theirs.rollouts}
    }
    both = SavedPosition(
        time=min(ours.time, theirs.time),
        by_hand=ours.by_hand or theirs.by_hand,
        writing=ours.writing.merged(theirs.writing),
        # Sorted, so that the greater count of each comes last and wins.
        tag_changes=dict(sorted([*ours.tag_changes.items(), *theirs.tag_changes.items()])),
        memberships=dict(sorted([*ours.memberships.items(), *theirs.memberships.items()])),
        rollouts=rollouts,
        outside=ours.outside.or_deeper(theirs.outside) if ours.outside else theirs.outside,
    )
    return _fields(both)


def longer_rollouts(ours: Mapping[str, Sums], theirs: Mapping[str, Sums]) -> dict[str, Sums]:
    """One engine always plays the same games, so the longer rollout holds the shorter. They are not added."""
    return dict(sorted([*theirs.items(), *ours.items()], key=lambda each: (each[0], each[1].games)))


def _fields(saved: SavedPosition) -> Fields:
    fields = {
        "time": saved.time,
        "by_hand": saved.by_hand,
        "note": saved.writing.fields(),
        "tags": dict(sorted(saved.tag_changes.items())),
        "collections": dict(sorted(saved.memberships.items())),
        "rollouts": {
            engine: {line: [*sums[:3], *sums.outcomes] for line, sums in sorted(lines.items())}
            for engine, lines in sorted(saved.rollouts.items())
        },
        "outside": saved.outside and saved.outside.packed(),
    }
    return {name: value for name, value in fields.items() if value or name == "time"}


def _read_sums(numbers: list[int]) -> Sums:
    games, equities, squares, *outcomes = numbers
    check(all(type(each) is int for each in numbers) and len(outcomes) == len(Sums().outcomes))
    check(games > 0 and games * squares >= equities**2 and max(outcomes) > 0)
    return Sums(games, equities, squares, tuple(outcomes))


def _parse(fields: Fields) -> SavedPosition:
    saved = SavedPosition(
        time=fields["time"],
        by_hand=bool(fields.get("by_hand")),
        writing=Writing.read(fields.get("note", {})),
        tag_changes=fields.get("tags", {}),
        memberships={id: Membership(*each) for id, each in fields.get("collections", {}).items()},
        rollouts={
            engine: {line: _read_sums(numbers) for line, numbers in lines.items()}
            for engine, lines in fields.get("rollouts", {}).items()
        },
        outside=OutsideAnalysis.unpacked(fields["outside"]) if "outside" in fields else None,
    )
    counts = (count for each in saved.memberships.values() for count in each)
    check(all(map(is_count, (saved.time, *saved.tag_changes.values(), *counts))))
    return saved


SAVED = Schema(1, _parse)
