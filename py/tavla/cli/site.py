"""Write the game's static files to a folder, to host anywhere."""

import argparse
from pathlib import Path

from tavla.errors import TavlaError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder, or an earlier site")


def run(args: argparse.Namespace) -> None:
    import shutil

    from tavla.cli._hosting import site_folder

    source, target = site_folder(), args.folder
    try:
        is_ours = (target / "embed.js").is_file() and (target / "sw.js").is_file()
        if not is_ours and target.exists() and any(target.iterdir()):
            raise TavlaError("not-empty", f"{target} already holds other files; name a new or empty folder.")
        # An update keeps the owner's relays, and the old assets that pages still open may ask for.
        keep = ["config.json"] if (target / "config.json").exists() else []
        shutil.copytree(source, target, ignore=shutil.ignore_patterns(*keep), dirs_exist_ok=True)
    except OSError as error:
        raise TavlaError("cannot-write", f"Cannot write the site to {target}: {error}") from error
    print(f"The site is in {target}")
