"""Choosing a play: a glance at them all, then ever deeper looks at the few that are still close."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from tavla.engine.chances import Chances, Value, dot
from tavla.engine.endings import TO_THE_END
from tavla.engine.levels import level_named
from tavla.engine.look import SAMPLES
from tavla.engine.search import DEEPEST, Search, checked_ply
from tavla.rules import AnyPosition, Play, Situation
from tavla.rules.position import HOME, OFF


class RankedPlay(NamedTuple):
    """A play, and what it is worth to the mover."""

    play: Play
    equity: float
    """With the cube and the score counted, where a single win is 1 and a single loss is -1."""
    chances: Chances
    ply: int
    """How far ahead the engine looked. If it looked further at others, `equity` is set against theirs."""

    @property
    def exact(self) -> bool:
        """Whether the game was worked out to its end."""
        return self.ply == TO_THE_END


class _Candidate(NamedTuple):
    play: Play
    value: Value
    merit: float
    """The equity, and a trace of cubeless equity to order plays that would all be doubled out."""


class _Filter(NamedTuple):
    most: int
    within: float

    def passing(self, field: list[_Candidate], leverage: float) -> list[_Candidate]:
        return [each for each in field[: self.most] if each.merit >= field[0].merit - self.within * leverage]


# Which plays go on to 1, 2 and 3 plies. The counts are the budget of work: no clock is consulted.
_FILTERS = (_Filter(12, 0.2), _Filter(5, 0.04), _Filter(3, 0.02))
_THRIFTIEST = _Filter(4, 0.02)
"""Where no depth is asked for, this takes the second filter's place, and widens as far as there is doubt."""
_WIDEST = 0.06
_DOUBT = 0.8
"""As a share of the most that the first ply moved one play against another."""
_UNSETTLED = 0.002
"""A sampled look is worth its cost only between plays whose gap an earlier ply has moved by this much."""
_WITHIN_A_SAMPLE = _Filter(3, 0.003)
"""Plays that one sample of the dice leaves this close get a second."""
_LASTING_DOUBT = 0.2
"""Plays get the first if they are within that, and this share of the move."""
_AGREED = 0.01
"""A review looks no further than 1-ply at a play that is the best by this much both there and at 0-ply."""
_TIE = 1e-4


def rank_plays(
    situation: Situation, *, level: str = "master", ply: int | None = None, include: Iterable[Play] = ()
) -> list[RankedPlay]:
    """Every legal play of the roll: the one that *level* chooses, then the rest from best to worst.

    *ply* fixes how far to look ahead, from 0 to 3. Plays in *include* are searched as deeply as the best,
    so that their cost can be told exactly. The list is empty if the roll cannot be played.

    >>> from tavla.rules import Roll
    >>> [step[:2] for step in rank_plays(Situation(roll=Roll(3, 1)))[0].play.steps]
    [(8, 5), (6, 5)]
    """
    if habits := level_named(level):
        ranked = _rank(situation, 0 if ply is None else ply, include)
        chosen = ranked and habits.choose(situation.position, [(each.play, each.equity) for each in ranked])
        return sorted(ranked, key=lambda each: each.play != chosen)
    return _rank(situation, ply, include)


def rank_beside(situation: Situation, played: Play) -> list[RankedPlay]:
    """The master's ranking, to judge *played* by. It ends early once the search agrees with that play."""
    return _rank(situation, None, (played,), played.result)


def _rank(
    situation: Situation, ply: int | None, include: Iterable[Play], played: AnyPosition | None = None
) -> list[RankedPlay]:
    search = Search(situation)
    plays = situation.plays()
    depth = search.limit(DEEPEST if ply is None else checked_ply(ply))
    if not plays:
        return []
    if search.is_exact:
        return _solve(search, plays)
    included = {play.result for play in include}
    rounds = [_judge(search, plays, 0)]
    leverage = search.stakes.leverage(rounds[0][0].value.outcomes)
    for deeper in range(1, depth + 1):
        field = rounds[-1]
        passing = (
            _in_doubt(rounds, leverage) if ply is None else _FILTERS[deeper - 1].passing(field, leverage)
        )
        wanted = included | {each.play.result for each in passing}
        close = [each.play for each in field if each.play.result in wanted]
        settled = len(close) == 1 or (deeper == DEEPEST and len(passing) == 1)
        if ply is None and (settled or _agrees(rounds, played, leverage)):
            break
        is_sampled = ply is None and deeper == DEEPEST
        rounds += _sample(search, close, leverage) if is_sampled else [_judge(search, close, deeper)]
    return _ranking(search, rounds)


def _agrees(rounds: list[list[_Candidate]], played: AnyPosition | None, leverage: float) -> bool:
    if rounds[-1][0].play.result != played or len(rounds) < 2:
        return False
    return len(rounds) > 2 or all(
        best.play.result == played and best.merit - second.merit >= _AGREED * leverage
        for best, second, *_ in rounds
    )


def _solve(search: Search, plays: list[Play]) -> list[RankedPlay]:
    values = search.after_playing([play.result for play in plays], TO_THE_END)
    ranked = [
        RankedPlay(play, value.equity, search.chances(value), TO_THE_END)
        for play, value in zip(plays, values, strict=True)
    ]
    return sorted(ranked, key=lambda each: (-each.equity, -each.chances.win, _delay(each.play)))


def _ranking(search: Search, rounds: list[list[_Candidate]]) -> list[RankedPlay]:
    best = _break_tie(rounds[-1])
    ranked: dict[AnyPosition, RankedPlay] = {}
    for ply, field in zip((*range(DEEPEST + 1), DEEPEST), rounds, strict=False):
        # Plays are compared only at equal depth: one that dropped out stays as far behind as it was then.
        shift = 0 if field is rounds[-1] else best.value.equity - field[0].value.equity
        for play, value, _ in field:
            ranked[play.result] = RankedPlay(play, value.equity + shift, search.chances(value), ply)
    return sorted(ranked.values(), key=lambda each: (each.play != best.play, -each.equity))


def _in_doubt(rounds: list[list[_Candidate]], leverage: float) -> list[_Candidate]:
    """The best play so far, and those that one more ply might prefer."""
    match rounds:
        case [glance]:
            return _FILTERS[0].passing(glance, leverage)
        case [glance, look]:
            return _thrifty_filter(glance, look, leverage).passing(look, leverage)
    # A sampled look costs several times the second ply, so only one rival gets it.
    best, *others = rounds[-1]
    return [best, *[other for other in others if _is_unsettled(rounds, best.play, other.play, leverage)][:1]]


def _is_unsettled(rounds: list[list[_Candidate]], best: Play, rival: Play, leverage: float) -> bool:
    merits = [{each.play.result: each.merit for each in field} for field in rounds]
    gaps = [merit[best.result] - merit[rival.result] for merit in merits]
    moved = max(abs(later - earlier) for earlier, later in pairwise(gaps))
    doubt = _WITHIN_A_SAMPLE.within * leverage + _LASTING_DOUBT * moved
    return moved >= _UNSETTLED * leverage and gaps[-1] <= doubt


def _thrifty_filter(glance: list[_Candidate], look: list[_Candidate], leverage: float) -> _Filter:
    """Where one ply changed little between the plays, a second seldom changes more."""
    merits = {each.play.result: each.merit for each in look}
    changes = [merits[each.play.result] - each.merit for each in _FILTERS[0].passing(glance, leverage)]
    within = max(_DOUBT * (max(changes) - min(changes)) / leverage, _THRIFTIEST.within)
    return _THRIFTIEST._replace(within=min(within, _WIDEST))


def _judge(search: Search, plays: list[Play], ply: int) -> list[_Candidate]:
    return _field(search, plays, search.after_playing([play.result for play in plays], ply))


def _sample(search: Search, plays: list[Play], leverage: float) -> list[list[_Candidate]]:
    rounds: list[list[_Candidate]] = []
    while len(plays) > 1 and len(rounds) < SAMPLES:
        values = search.after_sampling([play.result for play in plays], len(rounds) + 1)
        rounds.append(_field(search, plays, values))
        plays = [each.play for each in _WITHIN_A_SAMPLE.passing(rounds[-1], leverage)]
    return rounds


def _field(search: Search, plays: list[Play], values: list[Value]) -> list[_Candidate]:
    pays = search.stakes.mine[0].pays
    field = [
        _Candidate(play, value, value.equity + 0.01 * dot(value.outcomes, pays))
        for play, value in zip(plays, values, strict=True)
    ]
    return sorted(field, key=lambda each: (-each.merit, _delay(each.play)))


def _break_tie(field: list[_Candidate]) -> _Candidate:
    """Of plays that the net cannot tell apart, the one that gets on with the game."""
    return min(
        (each for each in field if each.merit >= field[0].merit - _TIE), key=lambda each: _delay(each.play)
    )


def _delay(play: Play) -> tuple[int, int]:
    """Smaller for more checkers off, and then for fewer dice needed to bring the rest home."""
    mine = play.result.mine
    return -mine[OFF], sum(count * (outside // 6 + 1) for outside, count in enumerate(mine[HOME + 1 :]))
