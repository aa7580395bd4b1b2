"""An .sgf with our analysis and the comments, in the properties that GNU Backgammon shows."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tavla.coach.analysis.findings import cube_equities, cubeless_equity
from tavla.coach.grades import Grade
from tavla.coach.moments import Moment, moments_of
from tavla.coach.review.decisions import CubeChoice, Judgement, advice_beside, judge
from tavla.coach.review.judged_moments import choice_in
from tavla.engine import CubeAdvice, RankedPlay, luck
from tavla.engine.checker_play import rank_beside
from tavla.engine.search import DEEPEST
from tavla.engine.stakes import Stakes
from tavla.notation.files.sgf_points import OUR_REMARK
from tavla.notation.files.sgf_writer import NODE_ACTIONS, escaped, hops_of, write_sgf
from tavla.notation.foreign import require_plain
from tavla.notation.record import Record
from tavla.publish.voice import plain_text
from tavla.rules import Opening, Play, Situation, Throw
from tavla.words import Wording

_PLAYS_LISTED = 10
_TABLES_DIFFER = 0.006
"""How far our match equities may be from GNU Backgammon's."""
_MARKS = {Grade.ERROR: "DO[]", Grade.BLUNDER: "BM[1]"}
_MISSED_DOUBLE_MARKS = {Grade.ERROR: "DC[]", Grade.BLUNDER: "BC[1]"}
_CONTEXT = "1 0.000000 1"  # with no noise, and with pruning


class Annotation(NamedTuple):
    """The analysis of one moment."""

    properties: str = ""
    cube: Sequence[tuple[str, float]] = ()
    """The equity of each outcome, to be said in words where the properties cannot be relied on for it."""


def annotated_moments(record: Record) -> list[Moment]:
    """Those to `annotate`. A match that the format cannot hold is refused before that work is done."""
    require_plain(record.match.format, "a .sgf file")
    return moments_of(record.match, record.given)


def annotate(moments: Sequence[Moment]) -> list[Annotation]:
    return [_annotation(moment) for moment in moments]


def write_annotated(
    say: Wording, record: Record, annotations: Sequence[Annotation], comments: Mapping[int, str]
) -> str:
    """There is an annotation for each moment, or none at all. *comments* go by their moment's index."""
    moments = annotated_moments(record)
    annotations = annotations or [Annotation()] * len(moments)
    nodes = [index for index, moment in enumerate(moments) if isinstance(moment.action, NODE_ACTIONS)]
    remarks: dict[int, list[str]] = {index: [] for index in nodes}
    preface = []
    for index, comment in sorted(comments.items()):
        if index in remarks or (index and nodes):
            remarks[_nearest(moments, nodes, index)].append(plain_text(comment))
        else:
            preface.append(plain_text(comment))

    def properties(index: int) -> str:
        figures, cube = annotations[index]
        if cube:
            outcomes = (f"{say(f'findings-outcome-{outcome}')} {equity:+z.3f}" for outcome, equity in cube)
            remarks[index].append(OUR_REMARK + "; ".join(outcomes))
        comment = escaped("\n\n".join(remarks[index]))
        return figures + f"C[{comment}]" * bool(comment)

    return write_sgf(record, map(properties, nodes), "\n\n".join(preface))


def _nearest(moments: Sequence[Moment], nodes: Sequence[int], index: int) -> int:
    """A later game's start and a resignation have no node, so their comments go on the move beside them."""
    game = moments[min(index, len(moments) - 1)].state.game
    return min(nodes, key=lambda node: (moments[node].state.game != game, abs(node - index)))


def _annotation(moment: Moment) -> Annotation:
    properties, cube = "", Annotation().cube
    for index, (before, action, after) in enumerate(moment.happenings):
        choice = None if moment.given and index == 0 else choice_in(before, action)
        if isinstance(choice, Play):
            properties += _plays(before.situation, choice)
        elif choice:
            figures, cube = _cube(judge(before.situation, choice))
            properties += figures
        if isinstance(action, Opening | Throw) and after.roll:
            properties += f"LU[{luck(after.situation, opening=isinstance(action, Opening)):.5f}]"
    return Annotation(properties, cube)


def _plays(situation: Situation, played: Play) -> str:
    ranked = rank_beside(situation, played)
    chosen = next(each for each in ranked if each.play.result == played.result)
    listed = [each for rank, each in enumerate(ranked) if rank < _PLAYS_LISTED or each is chosen]

    def value(each: RankedPlay) -> str:
        hops = hops_of(situation.side, (played if each is chosen else each.play).steps)
        return f"[{hops} E ver 3 {_figures(*each.chances, each.equity)} {_depth(each.ply)} 0 {_CONTEXT}]"

    mark = _MARKS.get(Grade.of(ranked[0].equity - chosen.equity), "")
    return f"A[{listed.index(chosen)}]{''.join(map(value, listed))}{mark}"


def _cube(judgement: Judgement) -> Annotation:
    situation, choice = replace(judgement.situation, doubled=False), judgement.chosen.choice
    assert isinstance(choice, CubeChoice)
    advice = advice_beside(judgement.situation, choice)
    mark = (_MISSED_DOUBLE_MARKS if choice is CubeChoice.NO_DOUBLE else _MARKS).get(judgement.grade, "")
    analysis = "" if choice is CubeChoice.BEAVER else "".join(_cube_analysis(situation, advice))
    is_exact = analysis and situation.format.is_money
    said = [] if is_exact or not judgement.real else cube_equities(situation, advice)
    return Annotation(analysis + mark, [(each.outcome, each.equity) for each in said])


def _cube_analysis(situation: Situation, advice: CubeAdvice) -> Iterator[str]:
    """In a match the file holds chances of winning it, which GNU Backgammon reads by its own match equities.

    So a decision gets no property if the difference between the tables could turn its verdict.
    """
    equities = [advice.no_double, advice.double_take]
    if not situation.format.is_money:
        stakes = Stakes.of(situation)
        if any(abs(each - advice.double_pass) * stakes.swing <= _TABLES_DIFFER for each in equities):
            return
        equities = [stakes.middle + stakes.swing * each for each in equities]
    cubeless = cubeless_equity(situation, advice.chances)
    outputs = " ".join(_figures(*advice.chances, cubeless, each) for each in equities)
    yield f"DA[E ver 3 {_depth(advice.ply)} {_CONTEXT} {outputs}]"


def _depth(ply: int) -> str:
    """It has no word for a game that was worked out to its end."""
    return f"{min(ply, DEEPEST)}C"


def _figures(*figures: float) -> str:
    return " ".join(f"{each:.6f}" for each in figures)
