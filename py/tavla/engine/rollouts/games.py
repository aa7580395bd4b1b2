"""Playing a rollout's games, side by side, with the cube and with the luck taken out.

At each turn the kernel plays all 21 rolls. Their mean is a look one roll ahead, which decides the cube; and
the roll that comes up is as lucky as it is better than that mean. Luck averages nothing, so taking it off a
game's result leaves the mean as it was, and removes nearly all the spread.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from typing import NamedTuple

from tavla.engine.even_dice import roll_index
from tavla.engine.janowski import Ladder
from tavla.engine.kernel import Figures, Finality, Kernel, evaluator, pack_board, unpack_boards
from tavla.engine.rollouts.sums import Sums
from tavla.engine.stakes import Stakes
from tavla.errors import TavlaError
from tavla.rules import AnyPosition, Situation

_SETTLED = 0.998
"""A race is played no further once one outcome is this likely."""


class LineOfPlay(NamedTuple):
    """What the side on roll does before the games take over: a play, a double that is taken, or nothing."""

    result: AnyPosition | None = None
    taken: bool = False


class Batch(NamedTuple):
    """Some games of one line: all that a worker needs to play them."""

    situation: Situation
    line: LineOfPlay
    seed: int
    games: range
    turns: int | None = None
    """If given, a game is cut short after this many rolls, where the net has the last word."""


@dataclass(slots=True)
class _Game:
    """Its figures are six outcomes and an equity, for the side on roll."""

    number: int
    board: bytes
    ladder: Ladder
    may_double: bool
    luck: Sequence[float] = (0.0,) * 7
    value: Sequence[float] = ()
    is_over: bool = False


def play_batch(batch: Batch) -> Sums:
    """What these games come to, for the side on roll in the situation."""
    situation, (result, taken), seed, numbers, turns = batch
    kernel, stakes = evaluator(situation), Stakes.of(situation)
    if not isinstance(kernel, Kernel):
        raise TavlaError("no-kernel", "a rollout needs Tavla's kernel, which did not load")
    start, ladder = (result.swapped(), stakes.theirs) if result else (situation.position, stakes.mine)
    if start.is_over:
        outcomes, equities = kernel.evaluate([start], ladder, may_double=False)[0].flipped()
        return reduce(Sums.plus, (Sums.of_game(outcomes, equities[0]) for _ in numbers), Sums())
    ladder = _after_take(ladder) if taken else ladder
    games = [_Game(number, pack_board(start), ladder, may_double=bool(result)) for number in numbers]
    sums, turn, mine = Sums(), 0, not result
    while games and turn != turns:
        _play_turn(kernel, games, seed, turn)
        turn, mine = turn + 1, not mine
        for game in games:
            if game.is_over or turn == turns:
                figures = [figure - luck for figure, luck in zip(game.value, game.luck, strict=False)]
                *outcomes, equity = figures if mine else _flipped(figures)
                sums = sums.plus(Sums.of_game(outcomes, equity))
        games = [game for game in games if not game.is_over]
    return sums


def _play_turn(kernel: Kernel, games: list[_Game], seed: int, turn: int) -> None:
    """Leaves each game as the other side sees it."""
    taken = []
    for game, theirs, board, value, mean, is_known in _throws(kernel, games, seed, turn):
        # Their equities if I roll on, and if I double and they take or drop.
        held, take, drop = mean[6], mean[7], theirs[0].pays[3]
        if game.may_double and _doubles(game.ladder, held=-held, taken=-take):
            if take > drop:
                game.ladder = _after_take(game.ladder)
                if theirs[0].beavers and take > 0:
                    game.ladder = _after_take(game.ladder)  # a beaver doubles the stake again
                taken.append(game)
            else:
                game.luck, game.value, game.is_over = _flipped(game.luck), (*mean[:6], drop), True
            continue
        game.luck = [
            luck + now - usual for luck, now, usual in zip(_flipped(game.luck), value, mean, strict=False)
        ]
        game.board, game.value, game.ladder, game.may_double = board, value, theirs, True
        cube_is_dead = not (theirs[0].i_may_double or theirs[0].they_may_double)
        # A draw is kept as two halves.
        is_settled = max(*value[:6], value[2] + value[5]) >= _SETTLED and _is_decided(board, kernel.variant)
        game.is_over = is_settled or (is_known and cube_is_dead)
    if taken:
        # The best play of a roll depends on who holds the cube.
        _play_turn(kernel, taken, seed, turn)


class _Throw(NamedTuple):
    """A game's roll, well played, as the side that rolls next sees it."""

    game: _Game
    theirs: Ladder
    board: bytes
    value: Figures
    mean: Figures
    """The mean value over all rolls."""
    is_known: bool
    """Whether the game is over, or left to the bear-off table."""


def _throws(kernel: Kernel, games: list[_Game], seed: int, turn: int) -> Iterator[_Throw]:
    """Games with the same cube share one call."""
    by_cube: defaultdict[int, list[_Game]] = defaultdict(list)
    for game in games:
        by_cube[id(game.ladder)].append(game)  # a ladder is slow to hash, and the caches share them out
    for alike in by_cube.values():
        theirs = _their_ladder(alike[0].ladder)
        replies = kernel.reply_to([game.board for game in alike], theirs)
        played = [replies.played(game.board, roll_index(seed, game.number, turn)) for game in alike]
        finalities = kernel.finalities([board for board, _ in played])
        for game, (board, value), finality in zip(alike, played, finalities, strict=True):
            yield _Throw(game, theirs, board, value, replies.mean(game.board), finality != Finality.OPEN)


def _doubles(ladder: Ladder, *, held: float, taken: float) -> bool:
    now, next_rung = ladder[:2]
    # If any loss costs the match already, there is nothing to wait for.
    free = now.pays[3] == next_rung.pays[3] and held <= now.pays[0]
    return now.i_may_double and (now.doubled(taken) > held or free)


def _is_decided(board: bytes, variant: str) -> bool:
    [position] = unpack_boards(board, variant)
    return position.is_over or not position.has_contact


def _flipped(figures: Sequence[float]) -> Sequence[float]:
    win, gammon, backgammon, loss, lost_gammon, lost_backgammon, equity = figures
    return loss, lost_gammon, lost_backgammon, win, gammon, backgammon, -equity


@lru_cache(maxsize=64)
def _their_ladder(ladder: Ladder) -> Ladder:
    return tuple(rung.flipped() for rung in ladder)


@lru_cache(maxsize=64)
def _after_take(ladder: Ladder) -> Ladder:
    """The doubler's ladder once the other side holds the cube. It still pays in units of the first cube."""
    top = ladder[-1]._replace(i_may_double=False, they_may_double=False)
    return (ladder[1]._replace(i_may_double=False), *ladder[2:-1], top, top)
