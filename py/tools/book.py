"""`python -m tools.book`: make the opening book by rollout. docs/drills.md has the method.

Its games are kept in `build/book/`, so a run that is stopped goes on where it was, and one that asks for more
games adds to them. Another net, or another method of rollouts, starts afresh.
"""

import argparse
import json
import time
from collections.abc import Iterator
from pathlib import Path

from tavla.coach.drills.book import FIRST_ROLLS, FOLDER, BookPlay, FirstTurn, Page, Stake, line_of
from tavla.engine import rank_plays
from tavla.engine.rollouts.games import Batch, LineOfPlay, play_batch
from tavla.engine.rollouts.method import engine_name
from tavla.engine.rollouts.sums import Sums
from tavla.notation.plays import format_play, parse_play
from tavla.rules import ROLLS, Situation
from tools.cache import ROOT

TURNS = 8
FEWEST_GAMES = 36
CANDIDATES, WITHIN = 5, 0.035
"""It rolls out the first two plays at 2-ply, and up to five that are this close."""
STILL_CLOSE, ENOUGH = 2.5, 0.0015
"""The games double for plays within so many standard errors of the best, until the error is this small."""
USUAL = 0.02
"""An opening play that loses less than this has its replies in the book, and so counts as close."""

Book = dict[Page, list[BookPlay]]


class Journal:
    """What each play of each page has come to. The file only grows, and a page's last line counts."""

    def __init__(self, file: Path) -> None:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
        self._file, self._pages = file, dict(map(json.loads, file.read_text("ascii").splitlines()))

    def read(self, page: Page) -> dict[str, Sums]:
        return {play: Sums(*sums) for play, sums in self._pages.get(self._key(page), {}).items()}

    def write(self, page: Page, sums: dict[str, Sums]) -> None:
        self._pages[self._key(page)] = sums
        with self._file.open("a", encoding="ascii") as file:
            print(json.dumps([self._key(page), sums]), file=file)

    @staticmethod
    def _key(page: Page) -> str:
        return f"{page.stake}\t{line_of(page, ())}"


def candidates(page: Page) -> list[str]:
    ranked = rank_plays(page.situation, ply=2)
    within = WITHIN if page.after else 2 * WITHIN
    return [
        format_play(each.play.steps)
        for place, each in enumerate(ranked[:CANDIDATES])
        if place < 2 or each.equity >= ranked[0].equity - within
    ]


def best_first(sums: dict[str, Sums]) -> list[BookPlay]:
    plays = (BookPlay(play, each.equity, each.error, each.games) for play, each in sums.items())
    return sorted(plays, key=lambda each: -each.equity)


def roll_out(page: Page, goal: int, journal: Journal) -> list[BookPlay]:
    """Brings the plays that are still close up to *goal* games."""
    situation = page.situation
    sums = journal.read(page) or dict.fromkeys(candidates(page), Sums())
    margin = 0 if page.after else USUAL
    while behind := [
        play for play in _close(sums, margin) if sums[play].games < goal and sums[play].error > ENOUGH
    ]:
        for play in behind:
            line = LineOfPlay(parse_play(situation.position, page.roll, play).result)
            games = range(sums[play].games, max(FEWEST_GAMES, 2 * sums[play].games))
            sums[play] = sums[play].plus(play_batch(Batch(situation, line, 0, games, TURNS)))
        journal.write(page, sums)
    return best_first(sums)


def _close(sums: dict[str, Sums], margin: float) -> list[str]:
    if not all(each.games for each in sums.values()):
        return list(sums)
    ranked = best_first(sums)
    bar = ranked[0]._replace(equity=ranked[0].equity - margin)
    close = [each.play for each in ranked if each.is_near(bar, STILL_CLOSE)]
    return close if len(close) > 1 else []


def replies_to(firsts: Book) -> Iterator[Page]:
    for (stake, _, first), plays in firsts.items():
        for each in plays:
            if plays[0].equity - each.equity < USUAL:
                yield from (Page(stake.other, FirstTurn(first, each.play), roll) for roll in ROLLS)


def publish(book: Book) -> None:
    for stake in Stake:
        lines = (line_of(page, plays) for page, plays in book.items() if page.stake is stake)
        (FOLDER / f"{stake}.txt").write_text("".join(f"{line}\n" for line in lines), "ascii")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-games", type=int, default=1152, help="the most for a play of a first roll")
    parser.add_argument("--reply-games", type=int, default=576, help="the most for a reply")
    args = parser.parse_args()
    journal = Journal(ROOT / "build" / "book" / f"{engine_name(Situation())}.jsonl")
    pages = [Page(stake, None, roll) for stake in Stake for roll in FIRST_ROLLS]
    firsts = {page: roll_out(page, args.first_games, journal) for page in pages}
    replies, goal = list(replies_to(firsts)), FEWEST_GAMES
    while goal <= args.reply_games:
        publish(firsts | {page: roll_out(page, goal, journal) for page in replies})
        print(f"{len(replies)} replies to {goal} games, after {time.process_time():.0f} s", flush=True)
        goal *= 2


if __name__ == "__main__":
    main()
