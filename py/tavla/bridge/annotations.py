"""Keeping what came with a file besides its moves. `files.read` finds it."""

from collections.abc import Mapping

from tavla.bridge import verb
from tavla.bridge.files import AnnotationsJson
from tavla.bridge.positions import read_position
from tavla.bridge.stored import Commit, Stored, run
from tavla.history import analyses, comments, library
from tavla.history.catalogue import History
from tavla.history.writing import Certainty
from tavla.notation.outside import OutsideAnalysis
from tavla.rules import Situation


@verb
def of_match(
    stored: Stored, id: str, record: str, found: AnnotationsJson, reading: Certainty
) -> Commit[bool]:
    """*record* is the file's, and *id* where its match is kept. False if some analysis found no room."""

    def keep(history: History) -> bool:
        comments.take_from_file(history, id, record, dict(found["comments"]), reading)
        return not found["analyses"] or analyses.keep(history, id, _read_analyses(found))

    return run(stored, keep)


@verb
def of_position(
    stored: Stored,
    position: str,
    found: AnnotationsJson | None,
    into: str | None = None,
    reading: Certainty = "sure",
) -> Commit[None]:
    """Save the position of a file, perhaps *into* a collection, with its comments as its note."""
    note = "\n\n".join(text for _, text in found["comments"]) if found else ""
    outside = _read_analyses(found) if found else {}
    return run(
        stored, lambda history: library.take_from_file(history, position, note, outside, into, reading)
    )


def _read_analyses(found: AnnotationsJson) -> Mapping[Situation, OutsideAnalysis]:
    return {read_position(id): OutsideAnalysis.unpacked(text) for id, text in found["analyses"].items()}
