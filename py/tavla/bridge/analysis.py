"""The analysis board: a position being edited, and what the engine makes of it."""

from dataclasses import replace

from tavla.bridge import Json, verb
from tavla.bridge.judgements import option_view
from tavla.bridge.play import read_format
from tavla.bridge.positions import position_view, read_position, standing_view
from tavla.bridge.views import board_view, checkers_view
from tavla.coach.decisions import Option, cube_advice, cube_options, decider, question
from tavla.coach.editor import move_checker, settled
from tavla.engine import rank_plays
from tavla.notation.gnuid import format_gnu_id
from tavla.rules import Cube, Format, Position, Roll, Score, Side, Situation

_PLAYS_SHOWN = 20


@verb
def load(text: str | None, style: str = "match") -> Json:
    """The position whose ID is somewhere in *text*; without one, the start of a match."""
    return _view(Situation() if text is None else read_position(text, style))


@verb
def edit(setup: Json, move: Json | None = None) -> Json:
    """The *setup* as the page's controls have left it, put right, and with one checker moved if asked."""
    situation = settled(_read_setup(setup))
    if move:
        situation = move_checker(situation, Side(move["side"]), move["source"], move["target"])
    return _view(situation)


@verb
def analyse(xgid: str, style: str) -> Json:
    """The ranked plays if the dice are rolled; else the chances, and the cube decision if there is one."""
    situation = read_position(xgid, style)
    found: Json = {"side": decider(situation), "question": question(situation), "cube": None}
    if situation.roll:
        options = [Option(each.play, each.equity, each.chances) for each in rank_plays(situation)]
    else:
        options, advice = cube_options(situation), cube_advice(situation)
        found["chances"] = options[0].chances
        if found["question"]:
            verdict = "too-good" if advice.too_good else "double" if advice.double else "no-double"
            equities = [advice.no_double, advice.double_take, advice.double_pass]
            found["cube"] = {"verdict": verdict, "take": advice.take, "equities": equities}
        else:
            options = []
    return found | {"options": [option_view(option, options[0]) for option in options[:_PLAYS_SHOWN]]}


def _read_setup(setup: Json) -> Situation:
    side, terms, cube = Side(setup["side"]), setup["format"], setup["cube"]
    return Situation(
        position=Position(tuple(setup["checkers"][side]), tuple(setup["checkers"][side.other])),
        side=side,
        roll=Roll(*setup["dice"]) if setup["dice"] else None,
        cube=Cube(cube["value"], Side(cube["owner"]) if cube["owner"] else None),
        score=Score(**setup["score"]),
        format=read_format(terms) if terms["length"] else Format.money(jacoby=setup["jacoby"]),
        crawford=setup["crawford"],
        doubled=setup["doubled"],
    )


def _view(situation: Situation) -> Json:
    standing = standing_view(situation)
    # A side with no checker in play is a board half set up, which no ID can name.
    ready = not situation.position.is_over
    return {
        "setup": {
            "checkers": checkers_view(situation.position, situation.side),
            "side": situation.side,
            "dice": situation.roll,
            "cube": situation.cube._asdict(),
            "score": standing["score"],
            "format": standing["format"],
            "jacoby": situation.format.jacoby,
            "crawford": situation.crawford,
            "doubled": situation.doubled,
        },
        "standing": standing,
        "board": board_view(situation),
        "position": position_view(situation) if ready else None,
        "gnuId": format_gnu_id(situation) if ready else None,
        "mayCrawford": settled(replace(situation, crawford=True)).crawford,
        "mayDouble": situation.doubled or situation.may_double,
    }
