"""A per-user cache of slow build steps, keyed by what goes into them and shared between checkouts."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(
    os.environ.get("TAVLA_CACHE") or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "tavla")
)

_VERSIONS_KEPT = 24
_GENERATED = {"__pycache__", "node_modules"}


def _sources(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.is_file() and path.suffix != ".so":
            yield path
        elif path.is_dir() and path.name not in _GENERATED:
            yield from _sources(path)


def fingerprint(*inputs: Path | str) -> str:
    """A short hash of some text, files and source folders, whichever checkout they are in."""
    digest = hashlib.sha256()
    for item in inputs:
        if isinstance(item, str):
            digest.update(item.encode() + b"\0")
            continue
        for path in _sources(item) if item.is_dir() else [item]:
            digest.update(path.relative_to(item.parent).as_posix().encode() + b"\0")
            digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()[:16]


def cached(step: str, key: str, fill: Callable[[Path], object]) -> Path:
    """The folder that *fill* wrote for this *key*, now or in an earlier build. Do not write to it."""
    folder = CACHE / step / key
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        # Filled aside and then renamed, so that no build ever sees half a result.
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, key)
            draft.mkdir()
            fill(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.is_dir():  # otherwise another build got there first
                    raise
        for stale in sorted(folder.parent.iterdir(), key=lambda old: old.stat().st_mtime)[:-_VERSIONS_KEPT]:
            shutil.rmtree(stale, ignore_errors=True)
    folder.touch()
    return folder
