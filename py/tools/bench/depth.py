"""How near each depth of search comes to a rollout, in the gap between two close plays; and at what cost."""

import argparse
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from statistics import fmean

from tavla.engine import rank_plays
from tavla.engine.chances import Value
from tavla.engine.rollouts.games import Batch, LineOfPlay, play_batch
from tavla.engine.search import DEEPEST, Search
from tavla.rules import VARIANTS, AnyPosition, Situation
from tavla.rules.variants import BACKGAMMON
from tools.bench._games import checker_decisions

CLOSE = 0.025
GAMES, TURNS = 432, 10
SEED = 1
"""Not that of the sampled look, whose luck the rollout must not share."""
LOOKS: dict[str, Callable[[Search, list[AnyPosition]], list[Value]]] = {
    **{f"{ply}-ply": partial(Search.after_playing, ply=ply) for ply in range(DEEPEST + 1)},
    "one sample": partial(Search.after_sampling, samples=1),
    "two samples": partial(Search.after_sampling, samples=2),
}


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="./build.sh bench depth", description=__doc__)
    parser.add_argument("--variant", choices=VARIANTS, default=BACKGAMMON)
    parser.add_argument("--count", type=int, default=100, help="pairs of plays (%(default)s)")
    args = parser.parse_args(argv)
    misses: dict[str, list[float]] = {name: [] for name in LOOKS}
    seconds = dict.fromkeys(LOOKS, 0.0)
    for situation, results in islice(close_pairs(args.variant), args.count):
        batches = (Batch(situation, LineOfPlay(each), SEED, range(GAMES), TURNS) for each in results)
        first, second = (play_batch(batch).equity for batch in batches)
        for name, look in LOOKS.items():
            start = time.process_time()
            one, other = look(Search(situation), results)
            seconds[name] += time.process_time() - start
            misses[name].append(one.equity - other.equity - (first - second))
    errors = {name: fmean(miss**2 for miss in each) ** 0.5 for name, each in misses.items()}
    for name, error in errors.items():
        print(f"{name:11} off by {error:.4f}, in {seconds[name] / seconds['3-ply']:.3f} of 3-ply's time")
    return bool(errors["two samples"] > errors["3-ply"])


def close_pairs(variant: str) -> Iterator[tuple[Situation, list[AnyPosition]]]:
    """The two best plays at 1-ply, where the sides are in contact and those are close."""
    for situation in checker_decisions(variant, 0):
        best, second, *_ = rank_plays(situation, ply=1)
        if situation.position.has_contact and best.equity - second.equity < CLOSE:
            yield situation, [best.play.result, second.play.result]
