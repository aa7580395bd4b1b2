"""The master's time for a checker decision, natively and in Chromium, beside gnubg's; and its size.

Then each other game's, beside backgammon's."""

import argparse
import gzip
import re
import time
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import fmean

from tavla.engine import choose_action, weights
from tavla.notation.ids import format_id, parse_id
from tavla.notation.record import Player, Record, Seat, dump_record, load_record
from tavla.notation.xgid import parse_xgid
from tavla.rules import Format, Match, Phase, Situation
from tavla.rules.variants import BACKGAMMON, VARIANTS
from tools.bench._games import checker_decisions, has_choice, situations
from tools.bench._gnubg import Gnubg
from tools.bench._package import running_package
from tools.bench._worker import Worker, running_worker

COUNT = 200
NETS_MB, WIDE_NETS_MB = 0.6, 1.0
MASTERS = (Player("", Seat.COMPUTER, "master"),) * 2
SCATTERED = {
    "backgammon": "XGID=-o-AAA-AAA-AAA-AAA-AAA----:0:0:1:11:0:0:0:0:10",
    "plakoto": "plakoto:24,23,22,21,19,18,17,15,14,13,11,10,9,7,6/24x3,23x3,22x3,21x3,20x3:11",
    "fevga": "fevga:24,23,22,21,20,18,17,16,15,11,10,9,8,7,6/24x12,2,1x2:11",
    "nardy": "nardy:24,23,22,21,20,18,17,16,15,11,10,9,8,7,6/24x12,2,1x2:11",
}
"""Fifteen lone checkers, which give 1-1 the most plays."""
Think = Callable[[Situation, int | None], float]
"""The seconds that the package takes in Chromium to rank the plays, at a depth or as the master."""
_THINK = """
import time, tavla
def think(id, ply):
    situation, start = tavla.parse_id(id), time.perf_counter()
    tavla.rank_plays(situation, ply=ply)
    return time.perf_counter() - start
"""


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench thinking", description=__doc__)
    parser.add_argument("--positions", type=Path, help="a file with XGIDs in it, in place of seeded ones")
    parser.add_argument("--games", type=int, default=100, help="games played to watch memory (%(default)s)")
    args = parser.parse_args(argv)
    found = re.findall(r"XGID=[-\w:]+", args.positions.read_text()) if args.positions else []
    decisions = list(islice(filter(has_choice, map(parse_xgid, found) if found else situations(0)), COUNT))

    missed = against_gnubg(decisions, args.games)
    with running_package() as python:
        python(_THINK)

        def think(situation: Situation, ply: int | None) -> float:
            return float(python(f"think({format_id(situation)!r}, {ply})"))

        return any([missed, at_two_plies(decisions, think), compare_games(decisions, think)])


def against_gnubg(decisions: list[Situation], games: int) -> bool:
    """Print the times and the worker's memory. Returns whether any misses its target."""
    with Gnubg() as gnubg, running_worker() as worker:
        # They take turns, so that a busy moment slows all alike. The first round only warms them.
        rounds = [race(each, gnubg, worker) for each in [decisions[0], *decisions]][1:]
        theirs, native, browser = (fmean(column) for column in zip(*rounds, strict=True))
        slowest = max(seconds for _, _, seconds in rounds)
        print(f"gnubg 2-ply: {1000 * theirs:.1f} ms a decision, over {len(rounds)}")
        print(f"native:      {1000 * native:.1f} ms, ratio {native / theirs:.2f} (0.5 at most)")
        print(f"Chromium:    {1000 * browser:.1f} ms, ratio {browser / theirs:.2f} (0.5 at most)")
        print(
            f"the slowest in Chromium: {slowest:.2f} s (under 1); it chose as the native build did every time"
        )
        sizes = [play_game(worker) for _ in range(games)] or [worker.megabytes()]
    print(f"memory over {games} games: from {sizes[0]:.0f} to {sizes[-1]:.0f} MB (128 at most)")
    return max(native, browser) > theirs / 2 or slowest >= 1 or sizes[-1] > 128


def at_two_plies(decisions: list[Situation], think: Think) -> bool:
    """Print Chromium's time at gnubg's own depth. Returns whether it misses its target."""
    with Gnubg() as gnubg:
        rounds = [(timed(partial(gnubg.plays, each)), think(each, 2)) for each in [decisions[0], *decisions]]
    theirs, ours = (fmean(column) for column in zip(*rounds[1:], strict=True))
    print(f"at ply=2:    {1000 * ours:.1f} ms in Chromium, ratio {ours / theirs:.2f} (0.25 at most)")
    return ours > theirs / 4


def compare_games(backgammon: list[Situation], think: Think) -> bool:
    """Print each game's time in Chromium and its size. Returns whether any misses its target."""
    games = {
        game: backgammon if game == BACKGAMMON else list(islice(checker_decisions(game, 0), len(backgammon)))
        for game in VARIANTS
    }
    turns = list(zip(*games.values(), strict=True))
    rounds = [[think(each, None) for each in turn] for turn in [turns[0], *turns]][1:]
    scattered = {game: think(parse_id(SCATTERED[game]), None) for game in games}
    times = dict(zip(games, zip(*rounds, strict=True), strict=True))
    missed = False
    for game, seconds in times.items():
        ratio = fmean(seconds) / fmean(times[BACKGAMMON])
        size = sum(len(gzip.compress(file.read_bytes())) for file in (weights.NETS / game).iterdir()) / 1e6
        largest = WIDE_NETS_MB if game == BACKGAMMON else NETS_MB
        print(
            f"{game + ':':12}{1000 * fmean(seconds):5.1f} ms in Chromium, ratio {ratio:.2f} (3 at most);"
            f" slowest {max(seconds):.2f} s, a scattered 1-1 {scattered[game]:.2f} s (under 1);"
            f" nets {size:.2f} MB gzipped ({largest} at most)"
        )
        missed |= ratio > 3 or max(*seconds, scattered[game]) >= 1 or size > largest
    return missed


def race(situation: Situation, gnubg: Gnubg, worker: Worker) -> tuple[float, float, float]:
    match = Match.starting_at(situation)
    actions = []
    theirs, native = (
        timed(lambda: gnubg.plays(situation)),
        timed(lambda: actions.append(choose_action(match))),
    )
    if computer_acts(worker, match).actions[-1] != actions[0]:
        raise SystemExit(f"Chromium and the native build disagree on {situation}")
    return theirs, native, worker.seconds


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def computer_acts(worker: Worker, match: Match) -> Match:
    return load_record(worker.ask("play.computer", record=dump_record(Record(match, players=MASTERS)))).match


def play_game(worker: Worker) -> float:
    """The worker's size after the master has played itself once."""
    match = Match(Format.match(5))
    while match.state.phase is Phase.OPENING:
        match = match.roll()
    record = dump_record(Record(match, players=MASTERS))
    while not load_record(record).match.state.result:
        record = worker.ask("play.computer", record=record)
    return worker.megabytes()
