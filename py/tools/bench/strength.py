"""How much equity the computer gives away a decision, in the judgement of gnubg at 3 plies."""

import argparse
import json
import statistics
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

from tavla.engine import LEVELS, judge_cube, rank_plays
from tavla.notation.plays import format_play, parse_play
from tavla.notation.xgid import format_xgid, parse_xgid
from tavla.rules import Play, Situation
from tools.bench._games import has_choice, situations
from tools.bench._gnubg import Gnubg

ChoosePlay = Callable[[Situation], Play]
ChooseCube = Callable[[Situation], tuple[bool, bool]]
"""Whether to double, and whether to take."""
Row = dict[str, Any]
"""A judged decision: `xgid`, and each good play's `loss`, or the cube's three `equity` values."""


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="./build.sh bench strength", description=__doc__)
    add = parser.add_argument
    add("--judged", type=Path, nargs="+", help="files of judged decisions; a missing one is made first")
    add("--count", type=int, default=300, help="the checker decisions in a new file (%(default)s)")
    add("--odd", action="store_true", help="draw a new file from back games and primes")
    add("--players", nargs="+", choices=(*LEVELS, "gnubg"), default=["master", "gnubg"])
    add("--ply", type=int)
    args = parser.parse_args(argv)
    rows: list[Row] = []
    for file in args.judged or [Path(f"build/judged-{args.count}{'-odd' * args.odd}.jsonl")]:
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text("".join(json.dumps(row) + "\n" for row in judge(args.count, odd=args.odd)))
        rows += map(json.loads, file.read_text().splitlines())
    for player in args.players:
        if player in LEVELS:
            report(player, rows, *_tavla(player, args.ply))
        else:
            with Gnubg() as gnubg:
                report("gnubg 2-ply", rows, *_theirs(gnubg))


def judge(count: int, *, odd: bool) -> list[Row]:
    """*count* checker decisions and a quarter as many close cube decisions, with gnubg's verdicts."""
    plays = islice(filter(has_choice, situations(1, odd=odd)), count)
    cubes = islice(filter(_is_close_cube, situations(2, odd=odd)), count // 4)
    rows: list[Row] = []
    with Gnubg(ply=3) as gnubg:
        # Always price at least two plays, and up to six more that look close.
        gnubg.ask("set evaluation movefilter 3 0 2 6 0.16", "set evaluation movefilter 3 2 -1 0 0")
        for situation in plays:
            ranked = gnubg.plays(situation, 20)
            losses = {format_play(play.steps): round(ranked[0][1] - equity, 4) for play, equity in ranked}
            rows.append({"xgid": format_xgid(situation), "loss": losses})
        return rows + [{"xgid": format_xgid(each), "equity": gnubg.cube(each)} for each in cubes]


def report(name: str, rows: list[Row], play: ChoosePlay, cube: ChooseCube) -> None:
    checker = [_play_loss(row, play) for row in rows if "loss" in row]
    cubes = [_cube_loss(row, *cube(parse_xgid(row["xgid"]))) for row in rows if "equity" in row]
    print(f"{name:>14}: checker {_score(checker)}, cube {_score(cubes)}", flush=True)


def _tavla(level: str, ply: int | None) -> tuple[ChoosePlay, ChooseCube]:
    return (
        lambda situation: rank_plays(situation, level=level, ply=ply)[0].play,
        lambda situation: judge_cube(situation, level=level, ply=ply)[:2],
    )


def _theirs(gnubg: Gnubg) -> tuple[ChoosePlay, ChooseCube]:
    def cube(situation: Situation) -> tuple[bool, bool]:
        held, taken, passed = gnubg.cube(situation)
        return min(taken, passed) > held, taken < passed

    return lambda situation: gnubg.plays(situation)[0][0], cube


def _is_close_cube(situation: Situation) -> bool:
    if not situation.double_can_gain:
        return False
    advice = judge_cube(situation, ply=0)
    return abs(min(advice.double_take, advice.double_pass) - advice.no_double) < 0.15


def _play_loss(row: Row, choose: ChoosePlay) -> float:
    """A play that the judge did not list costs as much as the worst that it did."""
    situation = parse_xgid(row["xgid"])
    assert situation.roll
    chosen = choose(situation).result
    position, roll = situation.position, situation.roll
    losses = {parse_play(position, roll, text).result: float(loss) for text, loss in row["loss"].items()}
    return losses.get(chosen, max(losses.values()))


def _cube_loss(row: Row, double: bool, take: bool) -> float:
    """The doubler's error and the taker's together."""
    held, taken, passed = map(float, row["equity"])
    doubled = min(taken, passed)
    return max(held, doubled) - (doubled if double else held) + (taken if take else passed) - doubled


def _score(losses: list[float]) -> str:
    """500 times the mean loss, with its standard error."""
    if len(losses) < 2:
        return "not measured"
    error = statistics.stdev(losses) / len(losses) ** 0.5
    return f"{500 * statistics.fmean(losses):.2f} ±{500 * error:.2f} (n={len(losses)})"
