"""Serve the game, to play it in a browser.

With the relay extra installed, a relay for online play runs beside it, on the next port.
"""

import argparse
import contextlib

from tavla.errors import TavlaError

# Browsers keep saved matches by address, port included, so the default must never change.
DEFAULT_PORT = 8285


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, help="default: %(default)s; 0 for any free one"
    )
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 opens the game to your home network")


def run(args: argparse.Namespace) -> None:
    from tavla.cli._hosting import SiteServer, site_folder
    from tavla.cli._relay import start_relay

    with contextlib.suppress(KeyboardInterrupt), contextlib.ExitStack() as running:
        server = running.enter_context(SiteServer(site_folder(), args.host, args.port))
        here, *elsewhere = server.addresses()
        lines = [f"Tavla is at {here}  (Ctrl+C stops it)"]
        lines += [f"From other devices: {address}" for address in elsewhere]
        try:
            try:
                relay = running.enter_context(start_relay(args.host, args.port and args.port + 1))
            except TavlaError:  # the page learns the relay's port from config.json, so any will do
                relay = running.enter_context(start_relay(args.host, 0))
            server.generated["config.json"] = relay.config()
        except TavlaError as error:
            lines.append(str(error))
        print(*lines, sep="\n", flush=True)
        server.serve_forever()
