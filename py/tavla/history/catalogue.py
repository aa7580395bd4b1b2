"""The matches in a store: those that are there, those that were deleted, and whose they are."""

from collections import defaultdict
from collections.abc import Mapping

from tavla.history.entry import RECORD, TRACE, MatchEntry
from tavla.history.findings import FINDINGS, MatchFindings
from tavla.history.names import same_name
from tavla.history.sameness import TELLING, tags_of, tags_to_try
from tavla.history.store import Fields, Schema, Store, check, is_count
from tavla.rules import Side

MATCH, GONE, REVIEWED, SUMMARY = "match.", "gone.", "reviewed.", "cache.match."
"""The keys of one match end with its id."""
ME = "me"


def _switches(fields: Fields) -> dict[str, int]:
    if fields["version"] == 1:
        check(type(fields["names"]) is list and all(type(name) is str for name in fields["names"]))
        return dict.fromkeys(fields["names"], 1)
    check(all(map(is_count, fields["switches"].values())))
    return dict(fields["switches"])


NAMES = Schema(2, _switches)
"""How often each name was switched on or off, so odd while it is on. A merge then needs no clock."""


class History(Store):
    """Everything that the player keeps."""

    def __init__(self, texts: Mapping[str, str] | None = None, now: int = 0) -> None:
        self.touched: set[str] = set()
        """The keys that have changed since `settle` last looked."""
        self.edition = object()
        """Another whenever a match changes, or whose it is. Until then, what follows from them holds."""
        self._counted: list[MatchEntry] | None = None
        self._untagged: set[str] = set()
        self._tagged = defaultdict[str, set[str]](set)
        super().__init__(texts, now)

    def ids(self) -> list[str]:
        """Of every match, deleted or not, oldest first."""
        return sorted({*self.under(MATCH), *self.under(GONE)})

    def entry(self, id: str) -> MatchEntry | None:
        """The match, if its record is here."""
        return _under(id, self.read(MATCH + id, RECORD))

    def trace(self, id: str) -> MatchEntry | None:
        """What was left when the match was deleted."""
        return _under(id, self.read(GONE + id, TRACE))

    def findings(self, id: str) -> MatchFindings | None:
        """Those of the latest review, which may be of another log than the match has now."""
        return self.read(REVIEWED + id, FINDINGS)

    def counted(self, id: str) -> MatchEntry | None:
        """The match as every figure counts it: once, whether it is here, was deleted, or came back."""
        entry, trace = self.entry(id), self.trace(id)
        if not (entry and trace and outranks(trace, entry)):
            return entry or trace
        found = self.findings(id)
        is_reviewed = found and found.mark == entry.mark and entry.is_complete
        return _in_columns_of(entry, trace)._replace(mark=entry.mark) if is_reviewed else trace

    def listed(self, id: str) -> MatchEntry | None:
        """The match as History lists it. A file of a deleted match is still the player's own."""
        entry, trace = self.entry(id), self.trace(id)
        if entry and trace and outranks(trace, entry):
            return entry._replace(seat=_in_columns_of(entry, trace).seat, assisted=trace.assisted)
        return entry

    def all_counted(self) -> list[MatchEntry]:
        """Oldest first. The list is shared between calls, so it must not be changed."""
        if self._counted is None:
            self._counted = [entry for entry in map(self.counted, self.ids()) if entry]
        return self._counted

    def my_names(self) -> list[str]:
        return [name for name, count in (self.read(ME, NAMES) or {}).items() if count % 2]

    def my_side(self, entry: MatchEntry) -> Side | None:
        """The player's seat or, in an imported match, the one side with a name of theirs."""
        if entry.seat or entry.is_original or not (mine := self.my_names()):
            return entry.seat
        coral, green = (any(same_name(name, each) for each in mine) for name in entry.names)
        return None if coral == green else Side.CORAL if coral else Side.GREEN

    def alike(self, entry: MatchEntry) -> list[str]:
        """The few ids under which *entry* may be kept already, its own first."""
        for id in self._untagged:
            for each in filter(None, (self.entry(id), self.trace(id))):
                for tag in tags_of(each):
                    self._tagged[tag].add(id)
        self._untagged = set()
        tags = tags_to_try(entry)
        if 0 < len(entry.rolls) < 2 * TELLING and not entry.is_original:
            tags += [tag for tag in self._tagged if tag.startswith(entry.rolls)]
        return [entry.id, *sorted({id for tag in tags for id in self._tagged.get(tag, ())} - {entry.id})]

    def _set(self, key: str, text: str | None) -> None:
        super()._set(key, text)
        self.touched.add(key)
        if key.startswith((MATCH, GONE, REVIEWED)) or key == ME:
            self.edition, self._counted = object(), None
        if text and key.startswith((MATCH, GONE)):
            self._untagged.add(key.partition(".")[2])


def outranks(one: MatchEntry, other: MatchEntry) -> bool:
    """Whether *one* holds the result of a match that the player played, and the *other* copy does not."""
    return one.is_original and one.finished and not (other.is_original and other.finished)


def _under(id: str, entry: MatchEntry | None) -> MatchEntry | None:
    return entry._replace(id=id) if entry and entry.id != id else entry


def _in_columns_of(entry: MatchEntry, trace: MatchEntry) -> MatchEntry:
    """A file may have the players the other way round."""
    if not (entry.first and trace.first) or entry.first is trace.first:
        return trace
    return trace._replace(
        names=(trace.names[1], trace.names[0]),
        seat=trace.seat.other if trace.seat else None,
        winner=trace.winner.other if trace.winner else None,
        first=entry.first,
    )
