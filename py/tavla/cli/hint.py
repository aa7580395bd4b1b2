"""Rank the plays of a position, or judge the cube if the dice have not been rolled.

Equities are for the side on roll, in units of the present cube.
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from typing import Any

from tavla.cli._positions import add_position, answer_each
from tavla.notation.plays import format_play
from tavla.rules import Situation

_SHOWN = 10  # plays listed for a person; JSON has them all
_CHANCES_HEADING = "   win  gammon    back   lose g  lose b"

_Json = dict[str, Any]


def configure(parser: argparse.ArgumentParser) -> None:
    add_position(parser)
    strength = parser.add_mutually_exclusive_group()
    strength.add_argument("--ply", type=int, choices=range(4), help="look exactly this many rolls ahead")
    strength.add_argument(
        "--level",
        type=str.lower,
        default="master",
        metavar="NAME",
        help="beginner, casual, intermediate, advanced, expert or master (the default)",
    )


def run(args: argparse.Namespace) -> None:
    from tavla.engine import judge_cube, rank_plays

    def answer(situation: Situation) -> _Json:
        if situation.roll is None:
            advice = judge_cube(situation, level=args.level, ply=args.ply)
            allowed = situation.may_double or situation.doubled
            return {"cube": advice._asdict() | {"allowed": allowed, "chances": advice.chances._asdict()}}
        return {
            "plays": [
                {
                    "play": format_play(r.play.steps),
                    "equity": r.equity,
                    "chances": r.chances._asdict(),
                    "ply": r.ply,
                }
                for r in rank_plays(situation, level=args.level, ply=args.ply)
            ]
        }

    answer_each(
        args, answer, lambda found: _cube(found["cube"]) if "cube" in found else _plays(found["plays"])
    )


def _plays(plays: list[_Json]) -> Iterator[str]:
    if not plays:
        yield "No legal play."
        return
    width = max(len(play["play"]) for play in plays[:_SHOWN])
    yield f"{'':<{width + 5}} equity {_CHANCES_HEADING}  ply"
    for number, play in enumerate(plays[:_SHOWN], 1):
        text = f"{number:>3}. {play['play']:<{width}}"
        yield f"{text} {play['equity']:+.3f} {_chances(play['chances'])} {play['ply']:>4}"
    if len(plays) > _SHOWN:
        yield f"     and {len(plays) - _SHOWN} more"


def _cube(cube: _Json) -> Iterator[str]:
    yield from (_CHANCES_HEADING, _chances(cube["chances"]), "")
    if not cube["allowed"]:
        yield f"No double is allowed. Equity {cube['no_double']:+.3f}"
        return
    yield f"No double     {cube['no_double']:+.3f}"
    yield f"Double, take  {cube['double_take']:+.3f}"
    yield f"Double, drop  {cube['double_pass']:+.3f}"
    action = "Double" if cube["double"] else "Too good to double" if cube["too_good"] else "No double"
    yield from ("", f"{action}, {'take' if cube['take'] else 'drop'}.")


def _chances(chances: dict[str, float]) -> str:
    win, gammon, backgammon, lose_gammon, lose_backgammon = chances.values()
    return f"{win:6.1%} {gammon:7.1%} {backgammon:7.1%} {lose_gammon:8.1%} {lose_backgammon:7.1%}"
