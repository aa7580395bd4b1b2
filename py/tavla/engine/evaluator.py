"""What the search asks of the kernel, or of its Python twin."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from tavla.engine.chances import Value
from tavla.engine.janowski import Ladder
from tavla.rules import AnyPosition


class Shortlist(NamedTuple):
    """Below the root, the net sees only the pruner's best few plays, and only those this near its first."""

    most: int
    margin: float


SHORT = Shortlist(4, 2.0)
LONG = Shortlist(16, 6.0)
"""For the first roll of a deep search. A play missed there counts for much, and there are few to judge."""


class Reply(NamedTuple):
    """The best play of a roll, as the side that rolls next sees it."""

    position: AnyPosition
    value: Value


class Evaluator(Protocol):
    deepest: int
    """How many plies ahead it is quick enough to look."""

    def evaluate(self, positions: Sequence[AnyPosition], ladder: Ladder, *, may_double: bool) -> list[Value]:
        """Each position's value to its side on roll, with no look ahead."""

    def replies(self, position: AnyPosition, theirs: Ladder) -> list[Reply]:
        """The reply to each of `ROLLS`, from a `LONG` shortlist."""

    def mean_reply(self, position: AnyPosition, theirs: Ladder) -> Value:
        """The mean value of the replies from a `SHORT` one."""
