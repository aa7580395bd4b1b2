"""What the coach found, in the shapes of `web/src/coach/types.ts`."""

from tavla.bridge import Json
from tavla.bridge.positions import position_view
from tavla.bridge.views import steps_view
from tavla.coach.decisions import Judgement, Option, question
from tavla.coach.grades import Grade
from tavla.rules import Play

_OPTIONS_SHOWN = 4
_DIGITS = 4


def option_view(option: Option, best: Option) -> Json:
    loss = max(best.equity - option.equity, 0.0)
    return {
        "text": option.text,
        "steps": steps_view(option.choice.steps) if isinstance(option.choice, Play) else None,
        "equity": round(option.equity, _DIGITS),
        "loss": round(loss, _DIGITS),
        "grade": Grade.of(loss),
        "chances": [round(chance, _DIGITS) for chance in option.chances],
    }


def judgement_view(judgement: Judgement) -> Json:
    """The best few options, and the one chosen wherever it ranks."""
    options, chosen = judgement.options, judgement.chosen
    shown = options[:_OPTIONS_SHOWN]
    if chosen not in shown:
        shown[-1] = chosen
    return {
        "position": position_view(judgement.situation),
        "side": judgement.side,
        "question": question(judgement.situation) or "double",
        "grade": judgement.grade,
        "real": judgement.real,
        "options": [option_view(option, options[0]) for option in shown],
        "chosen": shown.index(chosen),
        "reason": judgement.reason and judgement.reason._asdict(),
    }
