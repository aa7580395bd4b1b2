"""An exhibit in sentences and tables of plain text, for each edition to lay out and escape."""

import re
import unicodedata
from collections.abc import Mapping

from tavla.coach.grades import Grade, Tally
from tavla.coach.reasons.english import in_words
from tavla.coach.review.decisions import decider
from tavla.engine.endings import TO_THE_END
from tavla.notation.description import stakes
from tavla.notation.names import tidy_name
from tavla.publish.exhibit import Exhibit, Figures
from tavla.rules import Side, Situation
from tavla.words import Wording

Table = list[list[str]]
"""The headings, and then the rows. The first column is words, and the rest are figures."""

_REORDERING = re.compile("[\u202a-\u202e\u2066-\u2069]")


def plain_text(text: str) -> str:
    """What someone wrote, with its lines, and without characters that control or reorder other text."""
    lines = _REORDERING.sub("", text).expandtabs(1).strip().splitlines()
    return "\n".join(
        "".join(c for c in line if unicodedata.category(c) not in ("Cc", "Cs")) for line in lines
    )


class Voice:
    """Speaks in one language, of two sides that may have names."""

    def __init__(self, say: Wording, names: Mapping[Side, str]) -> None:
        self.say = say
        self.names = {side: tidy_name(names.get(side, "")) for side in Side}

    def name(self, side: Side) -> str:
        return self.names[side] or self.say(f"diagram-{side}")

    def place(self, exhibit: Exhibit) -> str:
        if not exhibit.place:
            return ""
        game, move = exhibit.place
        return (
            self.say("publish-place", game=game, move=move) if move else self.say("table-game", number=game)
        )

    def question(self, exhibit: Exhibit) -> str:
        situation = exhibit.situation
        if situation.doubled:
            asking = "beaver" if situation.may_beaver else "take"
        else:
            asking = "play" if situation.roll else "double" if exhibit.best else "on-roll"
        dice = "–".join(map(str, situation.roll or ()))
        return self.say(f"coach-puzzle-{asking}", side=self.name(decider(situation)), dice=dice)

    def terms(self, situation: Situation) -> list[str]:
        """What a picture of the board leaves out: the stakes, and then each side's score and pip count."""
        sides = decider(situation), decider(situation).other
        return [f"{stakes(self.say, situation)}.", *(self._standing(situation, side) for side in sides)]

    def answer(self, exhibit: Exhibit) -> str:
        if not exhibit.best:
            return self.say("findings-no-play" if exhibit.situation.roll else "findings-no-cube")
        if exhibit.situation.roll or exhibit.situation.doubled:
            return self._choice(exhibit, exhibit.best)
        doubling, answer = exhibit.verdict
        return f"{self.say(f'findings-verdict-{doubling}')}, {self.say(f'findings-answers-{answer}')}"

    def played(self, exhibit: Exhibit) -> str:
        """What was done in the game, with its grade."""
        if not exhibit.played:
            return ""
        grade = Grade.of(exhibit.loss)
        cost = f" ({self._signed(-exhibit.loss)})" * (grade is not Grade.BEST)
        choice = self._choice(exhibit, exhibit.played)
        return self.say("publish-played", choice=choice, grade=self.say(f"coach-grade-{grade}") + cost)

    def why(self, exhibit: Exhibit) -> str:
        if not exhibit.reason:
            return ""
        reason = in_words(self.say, exhibit.reason)
        if exhibit.rival == exhibit.played:
            return reason
        return f"{self.say('coach-why-not', rival=self._choice(exhibit, exhibit.rival))} {reason}"

    def table(self, exhibit: Exhibit) -> Table:
        """The figures, less any column that has nothing in it."""
        if not exhibit.figures:
            return []
        rows = self._plays(exhibit) if exhibit.situation.roll else self._outcomes(exhibit)
        used = [index for index in range(len(rows[0])) if any(row[index] for row in rows[1:])]
        return [[row[index] for index in used] for row in rows]

    def chances(self, exhibit: Exhibit) -> str:
        """Those of the side on roll, which a table of plays has in its columns."""
        if exhibit.situation.roll:
            return ""
        win, gammon, lost = (
            self.say("publish-percent", figure=each) for each in self._percents(exhibit.figures[0])
        )
        chances = self.say("coach-chances", win=win, gammon=gammon, lost=lost)
        return f"{self.name(exhibit.situation.side)}: {chances}"

    def totals(self, totals: Mapping[Side, Tally]) -> Table:
        if not totals:
            return []
        headings = (self.say(f"review-total-{each}") for each in ("pr", "errors", "blunders", "luck"))
        return [["", *headings], *(self._total(side, tally) for side, tally in totals.items())]

    def _total(self, side: Side, tally: Tally) -> list[str]:
        pr = "–" if tally.pr is None else self._decimal(f"{tally.pr:.1f}")
        return [self.name(side), pr, str(tally.errors), str(tally.blunders), self._signed(tally.luck, 2)]

    def _standing(self, situation: Situation, side: Side) -> str:
        colour = self.say(f"diagram-{side}")
        who = f"{self.names[side]} ({colour})" if self.names[side] not in ("", colour) else colour
        score = self.say("diagram-score", score=situation.score.of(side))
        return f"{who}: {score}, {self.say('diagram-pips', count=situation.seen_by(side).pips[0])}."

    def _choice(self, exhibit: Exhibit, text: str) -> str:
        return text if exhibit.situation.roll else self.say(f"coach-choice-{text}")

    def _plays(self, exhibit: Exhibit) -> Table:
        columns = "play", "depth", "equity", "loss", "wins", "gammons", "lost-gammons"
        rows = [[self.say(f"findings-{each}") for each in columns]]
        for each in exhibit.figures:
            loss = self._signed(-each.loss) if round(_halves_up(each.loss), 3) else ""
            rows.append([each.text, self._depth(each), self._equity(each), loss, *self._percents(each)])
        return rows

    def _outcomes(self, exhibit: Exhibit) -> Table:
        rows = [[self.name(exhibit.situation.side), self.say("findings-depth"), self.say("findings-equity")]]
        for each in exhibit.figures:
            outcome = self.say(f"findings-outcome-{each.text}" if exhibit.best else "findings-as-it-stands")
            rows.append([outcome, self._depth(each), self._equity(each)])
        return rows

    def _depth(self, figures: Figures) -> str:
        if figures.games:
            return self.say("findings-games", games=figures.games)
        if figures.ply is None:
            return ""
        return self.say("findings-exact" if figures.ply == TO_THE_END else "findings-ply", ply=figures.ply)

    def _equity(self, figures: Figures) -> str:
        error = "" if figures.error is None else self._decimal(f" ±{figures.error:.3f}")
        return self._signed(figures.equity) + error

    def _percents(self, figures: Figures) -> list[str]:
        win, gammon, _, lose_gammon, _ = figures.chances
        return [self._decimal(f"{_halves_up(100 * each):.1f}") for each in (win, gammon, lose_gammon)]

    def _signed(self, equity: float, places: int = 3) -> str:
        return self._decimal(f"{_halves_up(equity):+z.{places}f}")

    def _decimal(self, figure: str) -> str:
        return figure.replace(".", self.say("publish-decimal-sign"))


def _halves_up(figure: float) -> float:
    """The screen rounds a last 5 up. Python would round it down wherever its float falls a little short."""
    return figure * (1 + 1e-12)
