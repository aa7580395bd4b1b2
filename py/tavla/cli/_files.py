"""What the commands that take a match file have in common."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

from tavla.errors import TavlaError

if TYPE_CHECKING:
    from tavla.notation.record import Record


def load_match(path: str) -> Record:
    """The match in the file at *path*, or on standard input for `-`. Notes go to standard error."""
    from tavla.notation.files import MAX_BYTES, read_match

    if path == "-":
        content = sys.stdin.buffer.read(MAX_BYTES + 1)
    else:
        with Path(path).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    try:
        record, notes = read_match(content)
    except TavlaError as error:
        raise type(error)(error.code, f"{path}: {error}", **error.details) from error
    for note in notes:
        print(note, file=sys.stderr)
    return record
