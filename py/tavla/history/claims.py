""" "This is me": the names under which the player appears in imported matches."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tavla.history.catalogue import ME, NAMES, History
from tavla.history.names import Spellings, name_key, same_name
from tavla.history.store import Fields


def claim(history: History, name: str, *, mine: bool) -> None:
    switches = history.read(ME, NAMES) or {}
    count = _count_of(name, switches)
    others = {each: n for each, n in switches.items() if not same_name(each, name)}
    history.write(ME, NAMES, {"switches": others | {name: count + (count % 2 != mine)}})


def merge_claims(ours: dict[str, int], theirs: dict[str, int]) -> Fields:
    """So an earlier backup does not bring back a name that was switched off since."""
    kept = {name: max(count, _count_of(name, theirs)) for name, count in ours.items()}
    new = {name: n for name, n in theirs.items() if not any(same_name(name, each) for each in ours)}
    return {"switches": kept | new}


def _count_of(name: str, switches: dict[str, int]) -> int:
    return max((count for each, count in switches.items() if same_name(each, name)), default=0)


def is_mine(history: History, name: str) -> bool:
    return any(same_name(name, each) for each in history.my_names())


def opposed_names(history: History) -> Sequence[str]:
    """Two of the player's names that met in an imported match, which so is nobody's. Empty if none did."""
    if len(history.my_names()) > 1:
        for entry in history.all_counted():
            is_claimed = not (entry.is_original or entry.seat) and not same_name(*entry.names)
            if is_claimed and all(is_mine(history, name) for name in entry.names):
                return entry.names
    return ()


def names_to_offer(history: History, ids: Iterable[str] | None, most: int) -> list[str]:
    """The commonest in the matches of *ids*. With none, the player's own, and then the commonest in all."""
    if ids is not None:
        return _commonest(history, ids)[:most]
    others = [name for name in _commonest(history, history.ids())[:most] if not is_mine(history, name)]
    return [*history.my_names(), *others]


def _commonest(history: History, ids: Iterable[str]) -> list[str]:
    """The players of the imported matches among *ids*, each in one spelling, the commonest first."""
    counts, spellings = Counter[str](), Spellings()
    for entry in map(history.listed, ids):
        if entry and not (entry.is_original or entry.seat or entry.is_position):
            counts.update(map(spellings.of, filter(name_key, entry.names)))
    return [name for name, _ in counts.most_common()]
