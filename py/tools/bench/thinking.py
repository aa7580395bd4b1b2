"""The master's time for a checker decision, natively and in Chromium, beside gnubg's; and its size."""

import argparse
import gzip
import re
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from statistics import fmean

from tavla.engine import choose_action, weights
from tavla.notation.record import Player, Record, Seat, dump_record, load_record
from tavla.notation.xgid import parse_xgid
from tavla.rules import Format, Match, Phase, Situation
from tools.bench._games import has_choice, situations
from tools.bench._gnubg import Gnubg
from tools.bench._worker import Worker, running_worker

COUNT = 200
MASTERS = (Player("", Seat.COMPUTER, "master"),) * 2


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench thinking", description=__doc__)
    parser.add_argument("--positions", type=Path, help="a file with XGIDs in it, in place of seeded ones")
    parser.add_argument("--games", type=int, default=100, help="games played to watch memory (%(default)s)")
    args = parser.parse_args(argv)
    found = re.findall(r"XGID=[-\w:]+", args.positions.read_text()) if args.positions else []
    decisions = list(islice(filter(has_choice, map(parse_xgid, found) if found else situations(0)), COUNT))

    with Gnubg() as gnubg, running_worker() as worker:
        # The three take turns, so that a busy moment slows all alike. The first round only warms them.
        rounds = [race(situation, gnubg, worker) for situation in [decisions[0], *decisions]][1:]
        theirs, native, browser = (fmean(column) for column in zip(*rounds, strict=True))
        slowest = max(seconds for _, _, seconds in rounds)
        print(f"gnubg 2-ply: {1000 * theirs:.1f} ms a decision, over {len(rounds)}")
        print(f"native:      {1000 * native:.1f} ms, ratio {native / theirs:.2f} (0.5 at most)")
        print(f"Chromium:    {1000 * browser:.1f} ms, ratio {browser / theirs:.2f} (1.0 at most)")
        print(
            f"the slowest in Chromium: {slowest:.2f} s (under 1); it chose as the native build did every time"
        )
        sizes = [play_game(worker) for _ in range(args.games)] or [worker.megabytes()]
    print(f"memory over {args.games} games: from {sizes[0]:.0f} to {sizes[-1]:.0f} MB (128 at most)")
    data = sum(len(gzip.compress(file.read_bytes())) for file in (weights.NET_FILE, weights.PRUNER_FILE))
    print(f"engine data, gzipped: {data / 1e6:.2f} MB (1 at most)")
    return native > theirs / 2 or browser > theirs or slowest >= 1 or sizes[-1] > 128 or data > 1e6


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
