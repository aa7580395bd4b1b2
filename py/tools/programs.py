"""Finding the programs that tests and benchmarks drive."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Playwright

_CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_CHROMIUM_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    # Replaces Playwright's own list, which turns off the storage partitioning that real embeds live with.
    "--disable-features=Translate,MediaRouter,OptimizationHints,PaintHolding,HttpsUpgrades",
)


def find_gnubg() -> str | None:
    """GNU Backgammon, which Debian keeps off root's PATH."""
    return shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")


def launch_chromium(playwright: "Playwright") -> "Browser":
    """Start the Chromium that $CHROMIUM names, or one on PATH, or else Playwright's own."""
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None)
    if program is None and not Path(playwright.chromium.executable_path).exists():
        install = subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
        if install.returncode:
            raise RuntimeError(
                "No Chromium was found or could be downloaded. Install one "
                "(on Debian: apt-get install chromium), or set CHROMIUM to its path."
            )
    return playwright.chromium.launch(executable_path=program, args=_CHROMIUM_FLAGS)
