"""How far the search's cube equities are from those of rollouts, where a double is close."""

import argparse
from collections.abc import Iterator
from itertools import islice
from statistics import fmean, stdev

from tavla.engine import judge_cube
from tavla.engine.rollouts.games import Batch, LineOfPlay, play_batch
from tavla.rules import Situation
from tools.bench._games import situations

CLOSE = 0.1
GAMES = 144
SEED = 3
"""The cube's efficiency was fitted to the games of other seeds."""
MOST_BIAS = 0.02


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench cube_model", description=__doc__)
    parser.add_argument("--count", type=int, default=150, help="positions (%(default)s)")
    misses: dict[str, list[float]] = {"no double": [], "double, take": []}
    for seed, situation in enumerate(islice(close_cubes(), parser.parse_args(argv).count)):
        advice = judge_cube(situation)
        for name, equity, taken in zip(
            misses, (advice.no_double, advice.double_take), (False, True), strict=True
        ):
            rolled = play_batch(Batch(situation, LineOfPlay(taken=taken), seed, range(GAMES)))
            misses[name].append(equity - rolled.equity)
    for name, each in misses.items():
        print(f"{name}: {fmean(each):+.3f} ±{stdev(each) / len(each) ** 0.5:.3f} ({MOST_BIAS} at most)")
    return any(abs(fmean(each)) > MOST_BIAS for each in misses.values())


def close_cubes() -> Iterator[Situation]:
    for situation in situations(SEED):
        if not situation.roll and situation.double_can_gain:
            advice = judge_cube(situation, ply=1)
            if not advice.exact and advice.no_double > 0 and abs(advice.doubled - advice.no_double) < CLOSE:
                yield situation
