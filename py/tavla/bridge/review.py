"""The review of a match, a slice at a time, and the tutor's look at one decision."""

from collections.abc import Mapping, Sequence
from functools import lru_cache, reduce
from typing import Any, TypedDict

from tavla.bridge import records, verb
from tavla.bridge.commands import Command, read_command
from tavla.bridge.judgements import (
    JudgementJson,
    OptionJson,
    ReasonJson,
    judgement_view,
    read_option,
    reason_view,
)
from tavla.bridge.positions import read_position
from tavla.coach.grades import Band, Tally
from tavla.coach.moments import Moment, moments_of
from tavla.coach.review.advice import Tutoring, tutor_on
from tavla.coach.review.decisions import explain
from tavla.coach.review.head_start import settled, still_holds
from tavla.coach.review.judged_moments import Reviewed, add_up, review_moments
from tavla.coach.review.method import review_version
from tavla.rules import Side

_SLICE = 6
"""Few enough moments that a game in play never waits long behind a review."""


class ReviewedJson(TypedDict):
    """What the review found at one frame."""

    judgements: Sequence[JudgementJson]
    luck: float
    """Of the roll, for the side that rolled."""
    coral: float
    """Coral's chance of winning the match afterwards."""


class Totals(TypedDict):
    decisions: int
    errors: int
    blunders: int
    checker_loss: float
    cube_loss: float
    luck: float
    weight: float
    pr: float | None
    band: Band | None


class ReviewJson(TypedDict):
    """A review, whole or begun."""

    count: int
    """How many frames the match has."""
    moments: Sequence[ReviewedJson]
    totals: dict[Side, Totals]


@verb
def version(record: str) -> str:
    """What a cached review of *record* must have been made by."""
    return review_version(records.read(record).match)


@verb
def advance(record: str, start: int, totals: dict[Side, Totals] | None) -> ReviewJson:
    """Review the next few moments from *start*, and add them to the *totals* of those before."""
    return _advance(_moments(record), start, totals)


@verb
def ahead(record: str, start: int, totals: dict[Side, Totals] | None) -> ReviewJson:
    """As `advance`, for a match in play: it counts and reviews only the moments that are settled."""
    return _advance(settled(_moments(record)), start, totals)


@verb
def holds(record: str, count: int, log: str, version: str) -> bool:
    """Whether the review of *record* may go on from *count* moments of an earlier *log*."""
    return still_holds(records.read(record).match, _moments(record), count, log, version)


@verb
def slices(record: str, start: int) -> Sequence[int]:
    """Where each call of `advance` is to start, for workers that review from *start* side by side."""
    return list(range(start, len(_moments(record)), _SLICE))


@verb
def add(parts: Sequence[dict[Side, Totals]]) -> dict[Side, Totals]:
    return {
        side: _tally_view(reduce(Tally.plus, (read_tally(part[side]) for part in parts))) for side in Side
    }


@verb
def why(position: str, chosen: OptionJson, best: OptionJson) -> ReasonJson | None:
    """The reason for one of a review's mistakes."""
    situation = read_position(position)
    return reason_view(explain(situation, read_option(situation, chosen), read_option(situation, best)))


@verb
def tutor(record: str, command: Command, tutoring: Tutoring = Tutoring.BLUNDERS) -> JudgementJson | None:
    """The judgement of *command*, if the tutor has something to say. Only a warning gives its reason."""
    state = records.read(record).match.state
    judgement = tutor_on(state, read_command(state, command), Tutoring(tutoring))
    return judgement and judgement_view(judgement, explained=tutoring != Tutoring.GRADES)


@lru_cache(maxsize=1)
def _moments(record: str) -> list[Moment]:
    saved = records.read(record)
    return moments_of(saved.match, saved.given)


def _advance(moments: list[Moment], start: int, totals: dict[Side, Totals] | None) -> ReviewJson:
    reviewed = list(review_moments(moments, start, start + _SLICE))
    so_far = {side: read_tally(totals[side]) for side in Side} if totals else None
    return {
        "count": len(moments),
        "moments": [_reviewed_view(each) for each in reviewed],
        "totals": {side: _tally_view(tally) for side, tally in add_up(reviewed, so_far).items()},
    }


def _reviewed_view(reviewed: Reviewed) -> ReviewedJson:
    return {
        "judgements": [judgement_view(judgement, explained=False) for judgement in reviewed.judgements],
        "luck": round(sum(reviewed.luck.values()), 3),
        "coral": round(reviewed.coral_chances, 4),
    }


def read_tally(view: Mapping[str, Any]) -> Tally:
    return Tally._make(view[name] for name in Tally._fields)


def _tally_view(tally: Tally) -> Totals:
    return Totals(
        decisions=tally.decisions,
        errors=tally.errors,
        blunders=tally.blunders,
        checker_loss=tally.checker_loss,
        cube_loss=tally.cube_loss,
        luck=tally.luck,
        weight=tally.weight,
        pr=tally.pr,
        band=tally.band,
    )
