"""What an embedded game asks before it starts."""

from tavla.bridge import verb
from tavla.notation.xgid import parse_xgid


@verb
def check(position: str) -> None:
    """Raise if no game could reach the XGID *position*, so that the page can say so in place of a board."""
    parse_xgid(position)
