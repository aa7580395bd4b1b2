"""The computer: what to play, when to double, and how the game stands. docs/engine.md explains it."""

from tavla.engine.chances import Chances
from tavla.engine.checker_play import RankedPlay, rank_plays
from tavla.engine.cube import CubeAdvice, judge_cube
from tavla.engine.levels import LEVELS
from tavla.engine.outlook import luck, match_chances
from tavla.engine.player import choose_action
from tavla.engine.weights import net_version

__all__ = [
    "LEVELS",
    "Chances",
    "CubeAdvice",
    "RankedPlay",
    "choose_action",
    "judge_cube",
    "luck",
    "match_chances",
    "net_version",
    "rank_plays",
]
