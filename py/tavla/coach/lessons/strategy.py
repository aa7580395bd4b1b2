"""The questions that the engine judges, by what a choice costs in points a game.

The engine is imported on first use: the beginner's course should not wait for the net to load.
"""

from tavla.coach.lessons.exercise import Exercise, Verdict, verdict
from tavla.notation.plays import format_play
from tavla.rules import Play

TOLERANCE = 0.02
"""A choice that costs less than this is as right as the best: engines disagree by as much."""


def best_play(exercise: Exercise, play: Play) -> Verdict:
    """A wrong play is told its cost; the best is told what the next best would have cost."""
    from tavla.engine import rank_plays

    best, *others = rank_plays(exercise.state.situation, include=(play,))
    if best.play.result == play.result:
        cost = best.equity - others[0].equity
        return verdict(True, "best-play", cost=cost, other=format_play(others[0].play.steps))
    cost = best.equity - next(other.equity for other in others if other.play.result == play.result)
    return verdict(cost < TOLERANCE, "play-costs", cost=cost, play=format_play(play.steps))


def double(exercise: Exercise, choice: str) -> Verdict:
    """Whether coral, on roll, should double."""
    from tavla.engine import judge_cube

    advice = judge_cube(exercise.state.situation)
    gain = min(advice.double_take, advice.double_pass) - advice.no_double
    return _cube_verdict(gain if choice == "double" else -gain, advice.chances.win)


def take(exercise: Exercise, choice: str) -> Verdict:
    """Whether coral should take green's double. The engine's figures are green's."""
    from tavla.engine import judge_cube

    advice = judge_cube(exercise.state.situation)
    gain = advice.double_pass - advice.double_take
    return _cube_verdict(gain if choice == "take" else -gain, 1 - advice.chances.win)


def _cube_verdict(gain: float, win: float) -> Verdict:
    return verdict(gain > -TOLERANCE, "cube-gains" if gain >= 0 else "cube-costs", cost=abs(gain), win=win)
