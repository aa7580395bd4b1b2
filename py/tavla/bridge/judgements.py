"""What the coach found of one decision."""

from collections.abc import Sequence
from typing import TypedDict

from tavla.bridge.board import Arrow
from tavla.bridge.events import Notation, notation_view
from tavla.bridge.formats import Variant, variant_view
from tavla.bridge.positions import position_view
from tavla.coach.grades import Grade
from tavla.coach.reasons.kinds import Kind, kind_of
from tavla.coach.reasons.reason import Phrase, Reason
from tavla.coach.review.decisions import CubeChoice, Judgement, Option, Question, question
from tavla.engine import Chances
from tavla.errors import IllegalError
from tavla.notation.plays import parse_play
from tavla.rules import Play, Roll, Side, Situation, Step

_OPTIONS_SHOWN = 4
_DIGITS = 6
"""The page rounds again, to three places. From four, its last one would often be wrong."""


class ChancesJson(TypedDict):
    win: float
    winGammon: float
    winBackgammon: float
    loseGammon: float
    loseBackgammon: float


class OptionJson(TypedDict):
    """One thing that could be done. The figures are those of the side that decides."""

    text: str
    """A play in the mover's numbering, or a `CubeChoice`."""
    notation: Notation | None
    """Only a play has it."""
    arrows: Sequence[Arrow]
    equity: float
    loss: float
    grade: Grade
    chances: ChancesJson


class Clause(TypedDict):
    code: str
    facts: dict[str, float | str]


class Evidence(TypedDict):
    """The next rolls that make the difference, and the code of what they have in common."""

    code: str
    rolls: Sequence[Roll]


class ReasonJson(Clause):
    more: Sequence[Clause]
    proof: Evidence | None


class Subject(TypedDict):
    """One kind of position, in one game."""

    variant: Variant
    kind: Kind


class JudgementJson(TypedDict):
    position: str
    subject: Subject
    side: Side
    question: Question
    grade: Grade
    mistake: bool
    real: bool
    """False for a forced play, and for a roll when nobody would think of doubling."""
    options: Sequence[OptionJson]
    """Best first."""
    chosen: int
    reason: ReasonJson | None
    """A review leaves it out, for `review.why` to give when it is read."""
    trap: OptionJson | None
    """The tempting error that was passed over for the best play."""


def arrows_view(side: Side, steps: Sequence[Step]) -> list[Arrow]:
    """One arrow for each checker's journey, broken only where it hits."""
    journeys: list[Step] = []
    for step in steps:
        ends = [None if journey.hit else journey.target for journey in journeys]
        if step.source in ends:
            index = ends.index(step.source)
            journeys[index] = step._replace(source=journeys[index].source)
        else:
            journeys.append(step)
    return [{"side": side, "source": each.source, "target": each.target} for each in journeys]


def chances_view(chances: Sequence[float]) -> ChancesJson:
    win, gammon, backgammon, lost_gammon, lost_backgammon = (round(chance, _DIGITS) for chance in chances)
    return {
        "win": win,
        "winGammon": gammon,
        "winBackgammon": backgammon,
        "loseGammon": lost_gammon,
        "loseBackgammon": lost_backgammon,
    }


def reason_view(reason: Reason | None) -> ReasonJson | None:
    if reason is None:
        return None
    code, facts, more, proof = reason
    return {
        "code": code,
        "facts": facts,
        "more": [_clause(each) for each in more],
        "proof": proof and {"code": proof.code, "rolls": sorted(proof.rolls)},
    }


def _clause(phrase: Phrase) -> Clause:
    return {"code": phrase.code, "facts": phrase.facts}


def subject_view(situation: Situation) -> Subject:
    return {"variant": variant_view(situation.position.variant), "kind": kind_of(situation)}


def read_play(situation: Situation, text: str) -> Play:
    """The play of an option's *text*."""
    if not situation.roll:
        raise IllegalError("not-now", "the dice have not been rolled")
    return parse_play(situation.position, situation.roll, text, house_rules=situation.format.house_rules)


def read_chances(odds: ChancesJson) -> Chances:
    return Chances(
        odds["win"], odds["winGammon"], odds["winBackgammon"], odds["loseGammon"], odds["loseBackgammon"]
    )


def read_option(situation: Situation, view: OptionJson) -> Option:
    text, chances = view["text"], read_chances(view["chances"])
    return Option(read_play(situation, text) if situation.roll else CubeChoice(text), view["equity"], chances)


def option_view(side: Side, option: Option, best: Option) -> OptionJson:
    loss = max(best.equity - option.equity, 0.0)
    steps = option.choice.steps if isinstance(option.choice, Play) else ()
    return {
        "text": option.text,
        "notation": notation_view(steps) if steps else None,
        "arrows": arrows_view(side, steps),
        "equity": round(option.equity, _DIGITS),
        "loss": round(loss, _DIGITS),
        "grade": Grade.of(loss),
        "chances": chances_view(option.chances),
    }


def judgement_view(judgement: Judgement, *, explained: bool = True) -> JudgementJson:
    """The best few options, and the one chosen wherever it ranks."""
    options, chosen = judgement.options, judgement.chosen
    shown = options[:_OPTIONS_SHOWN]
    if chosen not in shown:
        shown[-1] = chosen
    return {
        "position": position_view(judgement.situation),
        "subject": subject_view(judgement.situation),
        "side": judgement.side,
        "question": question(judgement.situation) or Question.DOUBLE,
        "grade": judgement.grade,
        "mistake": judgement.grade.is_mistake,
        "real": judgement.real,
        "options": [option_view(judgement.side, option, options[0]) for option in shown],
        "chosen": shown.index(chosen),
        "reason": reason_view(judgement.reason) if explained else None,
        "trap": judgement.trap and option_view(judgement.side, judgement.trap, options[0]),
    }
