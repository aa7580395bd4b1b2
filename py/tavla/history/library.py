"""The library as the player edits it: one position's note, tags and collections at a time."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from tavla.coach.drills.posing import asking
from tavla.errors import TavlaError
from tavla.history import analyses, collection, deck, saved
from tavla.history.catalogue import History
from tavla.history.collection import DECK_ID, Collection
from tavla.history.writing import Certainty
from tavla.notation.id_list import parse_ids
from tavla.notation.ids import format_id, parse_id
from tavla.notation.outside import OutsideAnalysis
from tavla.rules import Situation


class Remarks(NamedTuple):
    """What the player can say about a position."""

    note: str = ""
    tags: Sequence[str] = ()
    collections: Sequence[str] = ()
    """Their ids, the deck's among them."""


def remarks_on(history: History, position: str) -> Remarks:
    each, known = saved.get(history, position), collection.names(history)
    dealt = [DECK_ID] if position in deck.puzzles(history) else []
    return Remarks(each.note, each.tags, dealt + [id for id in known if id in each.collections])


def edit(history: History, position: str, seen: Remarks, remarks: Remarks) -> None:
    """Make the changes from what was *seen* to these *remarks*. Another tab's changes stay."""
    position = saved.id_of(position)
    saved.write_note(history, position, seen.note, remarks.note)
    saved.retag(history, position, _more(remarks.tags, seen.tags), _more(seen.tags, remarks.tags))
    for id in _more(remarks.collections, seen.collections):
        collection.add(history, id, [position])
    for id in _more(seen.collections, remarks.collections):
        collection.remove(history, id, [position])


def take(history: History, text: str, into: str | None) -> Sequence[str]:
    """Save every position in a pasted *text*, perhaps *into* a collection, and return their IDs."""
    positions = list(dict.fromkeys(map(format_id, parse_ids(text))))
    if into:
        collection.add(history, into, positions)
    for position in positions:
        saved.put(history, saved.get(history, position)._replace(by_hand=True))
    return positions


def take_from_file(
    history: History,
    position: str,
    note: str,
    outside: Mapping[Situation, OutsideAnalysis],
    into: str | None = None,
    reading: Certainty = "sure",
) -> None:
    """A file with a roll may hold the cube decision before it as well, which is then kept too."""
    [position] = take(history, position, into)
    each = saved.get(history, position)
    saved.put(history, each._replace(writing=each.writing.with_file(note, reading)))
    own = parse_id(position)
    for situation, analysis in outside.items():
        each = saved.get(history, position if situation.roll == own.roll else format_id(situation))
        saved.put(history, each._replace(outside=analysis.or_deeper(each.outside)))


def keep(history: History, position: str) -> None:
    """Save a position with any analysis that its match has, so that this outlasts the match."""
    each = saved.get(history, saved.save(history, position))
    saved.put(history, each._replace(outside=analyses.find(history, parse_id(each.id))))


def places_for(history: History, position: str) -> list[Collection]:
    """The collections that could hold it. The deck takes only what asks a question."""
    the_deck, *others = collection.all_collections(history)
    return [the_deck, *others] if is_puzzle(position) or position in the_deck.positions else others


def is_puzzle(position: str) -> bool:
    """Whether there is a play to make in it, or a cube to turn."""
    with suppress(TavlaError):
        return bool(asking(parse_id(position)))
    return False


def delete(history: History, position: str) -> None:
    """Forget all that is kept about it. As with a match, a backup brings it back."""
    position = saved.id_of(position)
    if position in deck.puzzles(history):
        deck.remove(history, position)
    saved.put(history, saved.SavedPosition(position))


def _more(these: Sequence[str], those: Sequence[str]) -> list[str]:
    return [each for each in these if each not in those]
