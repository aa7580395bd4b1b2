"""One decision, judged: what could have been done, what was done, and what that cost."""

from dataclasses import replace
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from tavla.coach.grades import ERROR, NOISE, Grade, Tally, pr_weight
from tavla.coach.reasons.cube_reasons import why_answer, why_double, why_not_beaver, why_not_double
from tavla.coach.reasons.kinds import CubeFault
from tavla.coach.reasons.play_reasons import why_worse
from tavla.coach.reasons.reason import Reason
from tavla.engine import Chances, CubeAdvice, RankedPlay, judge_cube, rank_plays
from tavla.engine.checker_play import rank_beside
from tavla.engine.cube import judge_cube_within
from tavla.engine.levels import level_named
from tavla.errors import IllegalError
from tavla.notation.plays import format_play
from tavla.rules import Play, Side, Situation

_OBVIOUS = 0.2
"""Rolling on is no real decision when doubling would lose more than this."""
_HOPELESS = -0.9
_CLEARLY = ERROR / 2
"""A hint explains the best choice that loses this much."""
_TEMPTED = "advanced"
"""A play is hard to find if this level would make an error in its place."""


class Question(StrEnum):
    """What there is to decide."""

    PLAY = "play"
    DOUBLE = "double"
    TAKE = "take"


class CubeChoice(StrEnum):
    NO_DOUBLE = "no-double"
    DOUBLE = "double"
    TAKE = "take"
    DROP = "drop"
    BEAVER = "beaver"


Choice = Play | CubeChoice

_FAULTS = {
    CubeChoice.DOUBLE: CubeFault.MISSED_DOUBLE,
    CubeChoice.NO_DOUBLE: CubeFault.WRONG_DOUBLE,
    CubeChoice.DROP: CubeFault.WRONG_TAKE,
    CubeChoice.TAKE: CubeFault.WRONG_DROP,
}
"""How a decision can go wrong, by its right answer."""


def fault_of(best: CubeChoice, chosen: CubeChoice) -> CubeFault:
    """What a cube decision is counted under, whether or not it went wrong."""
    return CubeFault.WRONG_BEAVER if CubeChoice.BEAVER in (best, chosen) else _FAULTS[best]


class Option(NamedTuple):
    """One thing that could be done. The figures are those of the side that decides."""

    choice: Choice
    equity: float
    chances: Chances

    @property
    def text(self) -> str:
        return format_play(self.choice.steps) if isinstance(self.choice, Play) else self.choice


class Judgement(NamedTuple):
    """A decision that was made, beside the others that were open."""

    situation: Situation
    options: list[Option]
    """Best first."""
    chosen: Option
    real: bool
    """Whether it counts for PR: a forced or obvious decision does not."""
    trap: Option | None = None
    """The tempting error that was passed over for the best play."""
    telling: float = ERROR
    """The least loss that gets a reason."""

    @property
    def reason(self) -> Reason | None:
        """Why the choice was worse, if the coach can say. Each reading works it out, which takes a while."""
        return why_not(self.situation, self.chosen, self.options[0]) if self.loss >= self.telling else None

    @property
    def side(self) -> Side:
        return decider(self.situation)

    @property
    def loss(self) -> float:
        return max(self.options[0].equity - self.chosen.equity, 0.0)

    @property
    def grade(self) -> Grade:
        return Grade.of(self.loss)

    @property
    def tally(self) -> Tally:
        play = isinstance(self.chosen.choice, Play)
        return Tally(
            decisions=int(self.real),
            errors=int(self.grade is Grade.ERROR),
            blunders=int(self.grade is Grade.BLUNDER),
            checker_loss=self.loss if play else 0.0,
            cube_loss=0.0 if play else self.loss,
            weight=pr_weight(self.situation.format),
        )


def decider(situation: Situation) -> Side:
    return situation.side.other if situation.doubled else situation.side


def question(situation: Situation) -> Question | None:
    """What *situation* asks, or None if the only thing to do is to roll."""
    if situation.roll:
        return Question.PLAY
    if situation.doubled:
        return Question.TAKE
    return Question.DOUBLE if situation.double_can_gain else None


def cube_choices(situation: Situation) -> tuple[CubeChoice, ...]:
    """What may be done with the cube, the most timid first."""
    if situation.doubled:
        return (CubeChoice.DROP, CubeChoice.TAKE) + (CubeChoice.BEAVER,) * situation.may_beaver
    return (CubeChoice.NO_DOUBLE, CubeChoice.DOUBLE) if situation.may_double else ()


def judge(situation: Situation, choice: Choice) -> Judgement:
    """Judge *choice*, which must be legal in *situation*."""
    if isinstance(choice, Play):
        return _judge_play(situation, choice)
    if choice not in cube_choices(situation):
        raise IllegalError("not-now", f"{choice} is not a choice here")
    advice = advice_beside(situation, choice)
    options = _options_in(situation, advice)
    chosen = next(option for option in options if option.choice is choice)
    real = choice is not CubeChoice.NO_DOUBLE or _is_worth_a_thought(advice)
    judgement = Judgement(situation, options, chosen, real)
    return judgement._replace(real=real or judgement.grade.is_mistake)


def advise(situation: Situation) -> Judgement:
    """The judgement of the best choice that is clearly worse than the best, with its reason.

    If there is none, it is of the best. There must be something to choose.
    """
    if situation.roll:
        options = [Option(each.play, each.equity, each.chances) for each in rank_plays(situation)]
    else:
        options = cube_options(situation)
    best = options[0]
    worse = (option for option in options if best.equity - option.equity >= _CLEARLY)
    # Whoever is told to take wonders why not to drop, and not why not to beaver.
    rival = next((option for option in worse if option.choice is not CubeChoice.BEAVER), None)
    return Judgement(situation, options, rival or best, True, telling=_CLEARLY)


_WHY_NOT = {
    CubeChoice.NO_DOUBLE: why_double,
    CubeChoice.DOUBLE: why_not_double,
    CubeChoice.TAKE: why_answer,
    CubeChoice.DROP: why_answer,
    CubeChoice.BEAVER: why_not_beaver,
}


def why_not(situation: Situation, option: Option, best: Option) -> Reason | None:
    if isinstance(option.choice, CubeChoice):
        return _WHY_NOT[option.choice](replace(situation, doubled=False), cube_advice(situation))
    assert isinstance(best.choice, Play)
    played = RankedPlay(option.choice, option.equity, option.chances, 0)
    return why_worse(situation, played, RankedPlay(best.choice, best.equity, best.chances, 0))


def explain(situation: Situation, chosen: Option, best: Option) -> Reason | None:
    """The reason for a mistake that an earlier review found, from its figures.

    A cube's reason rests on a fresh search, so it has none if a newer engine finds no mistake.
    """
    if isinstance(chosen.choice, CubeChoice):
        return judge(situation, chosen.choice).reason
    return why_not(situation, chosen, best)


def cube_options(situation: Situation) -> list[Option]:
    """To double or not, or else the answers to a double; the best first."""
    return _options_in(situation, cube_advice(situation))


def _options_in(situation: Situation, advice: CubeAdvice) -> list[Option]:
    if situation.doubled:
        win, win_gammon, win_backgammon, lose_gammon, lose_backgammon = advice.chances
        chances = Chances(1 - win, lose_gammon, lose_backgammon, win_gammon, win_backgammon)
        take = Option(CubeChoice.TAKE, -advice.double_take, chances)
        drop = Option(CubeChoice.DROP, -advice.double_pass, chances)
        answers = [take, drop]
        if advice.double_beaver is not None:
            answers.append(Option(CubeChoice.BEAVER, -advice.double_beaver, chances))
        return sorted(answers, key=lambda option: -option.equity)
    hold = Option(CubeChoice.NO_DOUBLE, advice.no_double, advice.chances)
    double = Option(CubeChoice.DOUBLE, advice.doubled, advice.chances)
    return [double, hold] if advice.double else [hold, double]


def cube_advice(situation: Situation) -> CubeAdvice:
    """The engine's advice to the doubler. One search serves a double and its answer."""
    return _remembered_advice(replace(situation, doubled=False))


_remembered_advice = lru_cache(maxsize=2)(judge_cube)
_remembered_glance = lru_cache(maxsize=2)(judge_cube_within)


def advice_beside(situation: Situation, choice: CubeChoice) -> CubeAdvice:
    """The engine's advice to the doubler, to judge *choice* by. It ends at 2-ply if that agrees."""
    glance = _remembered_glance(replace(situation, doubled=False), 2)
    return glance if _options_in(situation, glance)[0].choice is choice else cube_advice(situation)


def _judge_play(situation: Situation, play: Play) -> Judgement:
    ranked = rank_beside(situation, play)
    played = next(each for each in ranked if each.play.result == play.result)
    options = [Option(each.play, each.equity, each.chances) for each in ranked]
    real = ranked[0].equity - ranked[-1].equity >= NOISE
    judgement = Judgement(situation, options, options[ranked.index(played)], real)
    if judgement.grade is Grade.BEST and (habits := level_named(_TEMPTED)):
        tempting = habits.choose(situation.position, [(each.play, each.equity) for each in ranked])
        trap = next(option for option in options if option.choice == tempting)
        return judgement._replace(trap=trap if options[0].equity - trap.equity >= ERROR else None)
    return judgement


def _is_worth_a_thought(advice: CubeAdvice) -> bool:
    """Whether rolling on is a real decision: a double would change something, and is not absurd."""
    cost = advice.no_double - advice.doubled
    return abs(cost) >= NOISE and cost <= _OBVIOUS and advice.no_double > _HOPELESS
