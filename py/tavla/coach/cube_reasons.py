"""Why a cube decision was wrong: the score, the gammons, the race, or plain winning chances."""

from dataclasses import replace

from tavla.coach.grades import ERROR
from tavla.coach.reason import Reason, percent, percents, reason
from tavla.engine import Chances, CubeAdvice, judge_cube
from tavla.engine.stakes import Stakes
from tavla.rules import Format, Score, Situation

_MANY_GAMMONS = 0.2
_RECUBE = 0.17
"""How much faster equity grows with winning chances for the cube's owner: a quarter of its efficiency."""


def why_double(situation: Situation, advice: CubeAdvice) -> Reason:
    """Why rolling on was wrong."""
    win, gammon = percent(advice.chances.win), percent(advice.chances.win_gammon)
    mine, theirs = _aways(situation)
    if not situation.format.is_money and theirs <= situation.cube.value:
        return reason("free-double")
    for_money = _for_money(situation, advice)
    if not advice.take:
        return reason("cash-at-score" if for_money and for_money.take else "cash", win=win)
    if for_money and for_money.double_take < for_money.no_double - ERROR:
        return reason("double-at-score", win=win, away=mine, other=theirs)
    pips, other = situation.position.pips
    if not situation.position.has_contact and pips < other:
        return reason("double-race", win=win, pips=pips, other=other)
    if advice.chances.win_gammon >= _MANY_GAMMONS and _gammons_count(situation):
        return reason("double-gammons", win=win, gammon=gammon)
    return reason("double", win=win)


def why_not_double(situation: Situation, advice: CubeAdvice) -> Reason:
    """Why doubling was wrong."""
    win = percent(advice.chances.win)
    mine, theirs = _aways(situation)
    if not situation.double_can_gain:
        return reason("idle-double")
    if advice.too_good:
        return reason("too-good", gammon=percent(advice.chances.win_gammon))
    for_money = _for_money(situation, advice)
    if for_money and for_money.double_take > for_money.no_double + ERROR:
        return reason("hold-at-score", win=win, away=mine, other=theirs)
    return reason("early-redouble" if situation.cube.owner else "early-double", win=win)


def why_answer(situation: Situation, advice: CubeAdvice) -> Reason:
    """Why the double had to be taken, or had to be dropped."""
    chances = advice.chances
    win = 1 - chances.win
    needed = win + (advice.double_take - advice.double_pass) / _slope(situation, chances)
    shown, limit = percents(win, min(max(needed, 0), 1))
    if advice.take and not situation.format.is_money and not situation.double_can_gain:
        return reason("drop-loses-match")
    if (for_money := _for_money(situation, advice)) and for_money.take != advice.take:
        code = "take-at-score" if advice.take else "drop-at-score"
        return reason(code, win=shown, needed=limit)
    if not advice.take and chances.win_gammon >= _MANY_GAMMONS and _gammons_count(situation):
        return reason("drop-gammons", win=shown, gammon=percent(chances.win_gammon))
    return reason("take" if advice.take else "drop", win=shown, needed=limit)


def _aways(situation: Situation) -> tuple[int, int]:
    return situation.away(situation.side), situation.away(situation.side.other)


def _gammons_count(situation: Situation) -> bool:
    """Whether a gammon would be worth more to the doubler than a plain win, once the cube is turned."""
    return situation.format.is_money or situation.away(situation.side) > 2 * situation.cube.value


def _for_money(situation: Situation, advice: CubeAdvice) -> CubeAdvice | None:
    """The same decision with no score. Where it differs, the score is the reason."""
    if situation.format.is_money:
        return None
    return judge_cube(replace(situation, format=Format.money(), score=Score()), ply=min(advice.ply, 2))


def _slope(situation: Situation, chances: Chances) -> float:
    """What the taker gains by turning one loss into one win, at the doubled stake."""
    rung = Stakes.of(situation).mine[1]
    win, gammon, _, loss, lost_gammon, _ = rung.pays
    mean_win = win + (gammon - win) * chances.win_gammon / max(chances.win, 1e-6)
    mean_loss = loss + (lost_gammon - loss) * chances.lose_gammon / max(1 - chances.win, 1e-6)
    return max(mean_win - mean_loss + _RECUBE * (win - loss) * rung.they_may_double, 1e-6)
