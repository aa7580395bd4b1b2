"""Seeded matches between mixed levels, for the review's benchmarks."""

from random import Random

from tavla.engine import LEVELS
from tavla.notation.record import Player, Record, Seat
from tavla.rules import Format, Match, Side
from tools.bench._games import at_level, play_out


def mixed_match(number: int, length: int) -> Record:
    """The levels take coral's seat in turn, and meet a different opponent each time round."""
    rounds, seat = divmod(number, len(LEVELS))
    levels = LEVELS[seat], LEVELS[(seat + rounds + 1) % len(LEVELS)]
    match = play_out(
        Match(Format.match(length)),
        dict(zip(Side, map(at_level, levels), strict=True)),
        lambda game: Random(f"review {number} {game}"),
    )
    coral, green = (
        Player(side.title(), Seat.COMPUTER, level) for side, level in zip(Side, levels, strict=True)
    )
    return Record(match, players=(coral, green))
