"""The time to review a 7-point match in Chromium, beside native gnubg's analysis of it at 2 plies."""

import argparse
import time

from tavla.notation.files import write_match
from tavla.notation.record import dump_record
from tools.bench._gnubg import Gnubg
from tools.bench._reviews import mixed_match
from tools.bench._worker import Worker, running_worker

CASUAL_AND_INTERMEDIATE = 1


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench review_speed", description=__doc__)
    parser.add_argument("--length", type=int, default=7, help="default: %(default)s")
    record = mixed_match(CASUAL_AND_INTERMEDIATE, parser.parse_args(argv).length)
    with running_worker() as worker:
        slices = review(worker, dump_record(record))
    with Gnubg() as gnubg:
        start = time.perf_counter()
        gnubg.analyse(write_match(record, "mat"))
        theirs = time.perf_counter() - start
    ours = sum(slices)
    print(f"{record.match.state.game} games, {len(record.match.actions)} actions")
    print(f"gnubg 2-ply: {theirs:.1f} s")
    print(f"Chromium:    {ours:.1f} s, ratio {ours / theirs:.2f} (1.0 at most)")
    print(f"the slowest of its {len(slices)} slices: {max(slices):.2f} s")
    return ours > theirs


def review(worker: Worker, record: str) -> list[float]:
    """The seconds of each request that the page makes, from a worker that has yet to load the net."""
    slices, done, count, totals = [], 0, 1, None
    while done < count:
        reply = worker.ask("review.advance", record=record, start=done, totals=totals)
        done, count, totals = done + len(reply["moments"]), reply["count"], reply["totals"]
        slices.append(worker.seconds)
    return slices
