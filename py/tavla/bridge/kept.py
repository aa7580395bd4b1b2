"""The analysis that is kept of a position: our own rollouts, and what other programs' files said."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TypedDict, get_args

from tavla.bridge import verb
from tavla.bridge.events import Notation, notation_view
from tavla.bridge.judgements import read_play
from tavla.bridge.positions import read_position
from tavla.bridge.rollout import RolledOut, read_sums, rolled_view
from tavla.bridge.stored import Commit, Stored, run
from tavla.coach.analysis.findings import CubeOutcome
from tavla.engine.rollouts.findings import chances_of
from tavla.errors import TavlaError
from tavla.history import analyses, kept_rollouts
from tavla.history.catalogue import History
from tavla.notation.outside import OutsideAnalysis, OutsideLine
from tavla.rules import Situation


class OpinionRow(TypedDict):
    notation: Notation | None
    outcome: CubeOutcome | None
    """It is either a play or an outcome of the cube."""
    level: str
    """Empty for a rollout."""
    games: int
    error: float
    equity: float
    loss: float | None
    """Against the best play."""
    win: float | None


class Opinion(TypedDict):
    program: str
    """Empty for a rollout by another version of our own engine."""
    rows: Sequence[OpinionRow]


class KeptFindings(TypedDict):
    rolled: dict[str, RolledOut]
    opinions: Sequence[Opinion]


@verb
def findings(stored: Stored, position: str) -> Commit[KeptFindings]:
    situation = read_position(position)

    def view(history: History) -> KeptFindings:
        earlier = [
            OutsideLine(
                text, each.equity, "", each.games, min(each.error, 1), chances_of(each, situation.position)
            )
            for text, each in kept_rollouts.of_another_engine(history, situation).items()
        ]
        found = filter(None, (analyses.find(history, situation), OutsideAnalysis("", earlier)))
        return {
            "rolled": {
                text: rolled_view(each) for text, each in kept_rollouts.present(history, situation).items()
            },
            "opinions": [
                {"program": program, "rows": rows}
                for program, lines in found
                if (rows := _rows(situation, lines))
            ],
        }

    return run(stored, view)


@verb
def keep_rollout(stored: Stored, position: str, rolled: dict[str, RolledOut]) -> Commit[None]:
    sums = {text: read_sums(each) for text, each in rolled.items()}
    return run(stored, lambda history: kept_rollouts.keep(history, read_position(position), sums))


def _rows(situation: Situation, lines: Sequence[OutsideLine]) -> list[OpinionRow]:
    if not situation.roll:
        outcomes = get_args(CubeOutcome) if situation.may_double or situation.doubled else ("no-double",)
        return [_row(line, None, name, None) for name in outcomes for line in lines if line.text == name]
    plays = sorted(_legal(situation, lines), key=lambda each: -each[0].equity)
    return [_row(line, notation, None, plays[0][0].equity - line.equity) for line, notation in plays]


def _legal(situation: Situation, lines: Sequence[OutsideLine]) -> Iterator[tuple[OutsideLine, Notation]]:
    """Each play is spelt as our own list spells it."""
    spelt = {play.result: play.steps for play in situation.plays()} if lines else {}
    for line in lines:
        with suppress(TavlaError):
            yield line, notation_view(spelt[read_play(situation, line.text).result])


def _row(
    line: OutsideLine, notation: Notation | None, outcome: CubeOutcome | None, loss: float | None
) -> OpinionRow:
    return {
        "notation": notation,
        "outcome": outcome,
        "level": line.level,
        "games": line.games,
        "error": line.error,
        "equity": line.equity,
        "loss": loss,
        "win": line.chances[0] if line.chances else None,
    }
