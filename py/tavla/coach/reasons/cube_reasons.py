"""Why a cube decision was wrong: what it rests on, and then the market, the gammons or the score."""

from dataclasses import replace

from tavla.coach.grades import ERROR
from tavla.coach.reasons import cube_grounds
from tavla.coach.reasons.market import NextRolls, market_of
from tavla.coach.reasons.reason import Phrase, Proof, Reason, percent, percents, phrase
from tavla.coach.reasons.scales import mean
from tavla.engine import Chances, CubeAdvice, judge_cube
from tavla.engine.cube import DOUBLE_PASS
from tavla.engine.endings import is_short_bearoff
from tavla.engine.stakes import Stakes
from tavla.rules import Format, Score, Situation

_MANY_GAMMONS = 0.2
_FAVOURITE = 0.55
_HARDLY_EVER = 3
"""In percent."""
_RECUBE = 0.17
"""How much faster equity grows with winning chances for the cube's owner: a quarter of its efficiency."""
_PLAIN_TAKE = 0.25
"""The take point for money, with no gammons and no use for the cube."""
_USUAL_TAKE = 0.19, 0.255
_A_CAUSE = 0.02
"""What moves a take point by this much is named."""
_PLAYER, _OPPONENT = "player-has", "opponent-has"


def why_double(situation: Situation, advice: CubeAdvice) -> Reason:
    """Why rolling on was wrong."""
    win = percent(advice.chances.win)
    mine, theirs = _aways(situation)
    if not situation.format.is_money and theirs <= situation.cube.value:
        return Reason(*phrase("free-double"))
    grounds = cube_grounds.for_doubler(situation, _PLAYER, _gammons(situation, advice))
    for_money = _for_money(situation, advice)
    if not advice.take:
        code = "cash-at-score" if for_money and for_money.take else "cash"
        return _told(*grounds, phrase(code, win=win))
    market = market_of(situation)
    losers, regrets = percent(mean(market.losers)), percent(mean(market.regrets))
    if market.is_last and advice.chances.win > 1 / 2:
        verdict = phrase("last-roll", win=win)
    elif for_money and for_money.double_take < for_money.no_double - ERROR:
        cause = _why_early(situation, advice)
        verdict = phrase("double-at-score", win=win, away=mine, other=theirs, cause=cause)
    elif losers > regrets:
        verdict = phrase("market", losers=losers, regrets=regrets)
    else:
        verdict = phrase("market-by-far", losers=losers) if losers else phrase("little-risk", win=win)
    return _told(*grounds, verdict, proof=_losing_rolls(market))


def why_not_double(situation: Situation, advice: CubeAdvice) -> Reason:
    """Why doubling was wrong."""
    win = percent(advice.chances.win)
    mine, theirs = _aways(situation)
    if not situation.double_can_gain:
        return Reason(*phrase("idle-double"))
    if advice.too_good and not advice.take:
        verdict = phrase("too-good", gammon=percent(advice.chances.win_gammon))
        return _told(*cube_grounds.for_doubler(situation, _PLAYER), verdict)
    for_money, market = _for_money(situation, advice), market_of(situation)
    losers, regrets = percent(mean(market.losers)), percent(mean(market.regrets))
    if advice.beaver:
        verdict = phrase("beavered", win=win)
    elif for_money and for_money.doubled > for_money.no_double + ERROR:
        cause = _why_late(situation, advice)
        verdict = phrase("hold-at-score", win=win, away=mine, other=theirs, cause=cause)
    elif advice.chances.win <= _FAVOURITE:
        verdict = phrase("early-double", win=win)
    elif losers < _HARDLY_EVER:
        verdict = phrase("no-threat")
    elif losers < regrets:
        verdict = phrase("no-hurry", losers=losers, regrets=regrets)
    else:
        verdict = phrase("no-hurry-by-little", losers=losers)
    return _told(*cube_grounds.for_taker(situation, _OPPONENT, _PLAYER), verdict, proof=_losing_rolls(market))


def why_answer(situation: Situation, advice: CubeAdvice) -> Reason:
    """Why the double had to be taken, dropped or beavered."""
    win = 1 - advice.chances.win
    if advice.beaver:
        verdict = phrase("beaver", win=percent(win))
        return _told(*cube_grounds.for_taker(situation, _PLAYER, _OPPONENT), verdict)
    if advice.take and not situation.format.is_money and not situation.double_can_gain:
        return Reason(*phrase("drop-loses-match"))
    needed = take_point(situation, advice)
    shown, limit = percents(win, needed)
    for_money = _for_money(situation, advice)
    at_score = for_money and for_money.take != advice.take
    cause = _take_point_cause(situation, advice, needed)
    if advice.take:
        verdict = phrase("take-at-score" if at_score else "take", win=shown, needed=limit, cause=cause)
        return _told(*cube_grounds.for_taker(situation, _PLAYER, _OPPONENT), verdict)
    verdict = phrase("drop-at-score" if at_score else "drop", win=shown, needed=limit, cause=cause)
    return _told(*cube_grounds.for_doubler(situation, _OPPONENT, _gammons(situation, advice)), verdict)


def why_not_beaver(situation: Situation, advice: CubeAdvice) -> Reason:
    """Why a beaver was wrong."""
    if not advice.take:
        return why_answer(situation, advice)
    verdict = phrase("no-beaver", win=percent(1 - advice.chances.win))
    return _told(*cube_grounds.for_doubler(situation, _OPPONENT, _gammons(situation, advice)), verdict)


def take_point(situation: Situation, advice: CubeAdvice) -> float:
    """The chance of winning at which a take is as good as a drop, with this position's share of gammons."""
    excess = (advice.double_take - advice.double_pass) / _slope(situation, advice.chances)
    return min(max(1 - advice.chances.win + excess, 0), 1)


def _told(first: Phrase, *more: Phrase, proof: Proof | None = None) -> Reason:
    return Reason(*first, more, proof=proof)


def _losing_rolls(market: NextRolls) -> Proof | None:
    rolls = {roll for roll, share in market.losers.items() if share >= 1 / 2}
    return Proof("market", rolls) if rolls else None


def _take_point_cause(situation: Situation, advice: CubeAdvice, needed: float) -> str:
    """What puts the take point where it is."""
    win, gammon, _, loss, lost_gammon, _ = Stakes.of(situation).mine[1].pays
    chances, (low, high) = advice.chances, _USUAL_TAKE
    by_score = (win - DOUBLE_PASS) / (win - loss) - _PLAIN_TAKE
    by_gammons = chances.win_gammon * (gammon - win) + chances.lose_gammon * (lost_gammon - loss)
    by_gammons /= win - loss
    if needed < low:
        return "low-gammons" if situation.format.is_money else "low-score"
    if needed <= high:
        return "usual-point"
    if by_score < _A_CAUSE:
        return "high-gammons" if by_gammons >= _A_CAUSE / 2 else "usual-point"
    if by_gammons >= _A_CAUSE:
        return "high-both"
    return "high-score" if _gammons_count(situation) else "high-match"


def _why_early(situation: Situation, advice: CubeAdvice) -> str:
    """What it is about the score that calls for a double."""
    (mine, theirs), stake = _aways(situation), 2 * situation.cube.value
    if theirs <= stake:
        return "early-no-recube"
    if stake < mine <= 2 * stake and advice.chances.win_gammon >= _MANY_GAMMONS / 2:
        return "early-gammon"
    return "early-trailer" if mine > theirs else "early-match" if mine <= stake else "early-other"


def _why_late(situation: Situation, advice: CubeAdvice) -> str:
    """What it is about the score that speaks against one."""
    mine, theirs = _aways(situation)
    if not _gammons_count(situation):
        return "late-gammon" if advice.chances.win_gammon >= _MANY_GAMMONS / 2 else "late-recube"
    return "late-leader" if mine < theirs else "late-other"


def _gammons(situation: Situation, advice: CubeAdvice) -> int | None:
    many = advice.chances.win_gammon >= _MANY_GAMMONS and _gammons_count(situation)
    return percent(advice.chances.win_gammon) if many else None


def _aways(situation: Situation) -> tuple[int, int]:
    return situation.away(situation.side), situation.away(situation.side.other)


def _gammons_count(situation: Situation) -> bool:
    """Whether a gammon would be worth more to the doubler than a plain win, once the cube is turned."""
    return situation.format.is_money or situation.away(situation.side) > 2 * situation.cube.value


def _for_money(situation: Situation, advice: CubeAdvice) -> CubeAdvice | None:
    """The same decision with no score. Where it differs, the score is the reason."""
    if situation.format.is_money:
        return None
    money = replace(
        Format.money(variant=situation.position.variant), house_rules=situation.format.house_rules
    )
    return judge_cube(replace(situation, format=money, score=Score()), ply=min(advice.ply, 2))


def _slope(situation: Situation, chances: Chances) -> float:
    """What the taker gains by turning one loss into one win, at the doubled stake."""
    rung = Stakes.of(situation).mine[1]
    win, gammon, _, loss, lost_gammon, _ = rung.pays
    mean_win = win + (gammon - win) * chances.win_gammon / max(chances.win, 1e-6)
    mean_loss = loss + (lost_gammon - loss) * chances.lose_gammon / max(1 - chances.win, 1e-6)
    may_recube = rung.they_may_double and not is_short_bearoff(situation.position)
    return max(mean_win - mean_loss + _RECUBE * (win - loss) * may_recube, 1e-6)
