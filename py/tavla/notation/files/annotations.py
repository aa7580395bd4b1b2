"""A file's comments and analysis, tied to the match that has been made of it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from tavla.notation.files.limits import LONGEST_COMMENT
from tavla.notation.files.transcript import Aside, Note
from tavla.notation.outside import OutsideAnalysis
from tavla.notation.record import Record
from tavla.rules import Double, Match, Misplay, Move, Situation


class Annotations(NamedTuple):
    comments: Mapping[int, str] = {}
    """By how many of the match's actions have been made when each is said."""
    analyses: Mapping[Situation, OutsideAnalysis] = {}


class Annotated(NamedTuple):
    """An `Imported`, with what else its file holds."""

    record: Record
    notes: tuple[Note, ...]
    annotations: Annotations = Annotations()


class Placed(NamedTuple):
    aside: Aside
    made: int
    """How many actions had been made once its entry was."""


def annotations_of(match: Match, placed: Iterable[Placed], program: str) -> Annotations:
    comments: dict[int, str] = {}
    analyses: dict[Situation, OutsideAnalysis] = {}
    for aside, count in placed:
        if text := aside.comment.strip():
            comments[count] = f"{comments.get(count, '')}\n\n{text}".strip()[:LONGEST_COMMENT]
        if aside.plays or aside.cube:
            analyses.update(_analyses(match, aside, count, program))
    return Annotations(comments, analyses)


def _analyses(
    match: Match, aside: Aside, count: int, program: str
) -> Iterator[tuple[Situation, OutsideAnalysis]]:
    """Nothing, unless the board that was analysed is the one that the match has there."""
    is_made = count and isinstance(match.actions[count - 1], Move | Misplay | Double)
    states = [match.states[count - 1], match.states[count]] if is_made else [match.states[count]]
    if state := next((each for each in states if (each.side, each.position) == aside.board), None):
        if aside.plays and state.roll:
            yield state.situation, OutsideAnalysis(program, aside.plays)
        if aside.cube:
            yield replace(state.situation, roll=None, doubled=False), OutsideAnalysis(program, aside.cube)
