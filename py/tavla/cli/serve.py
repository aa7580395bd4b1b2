"""Serve the game, to play it in a browser."""

import argparse
import contextlib

# Browsers keep saved matches by address, port included, so the default must never change.
DEFAULT_PORT = 8285


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, help="default: %(default)s; 0 for any free one"
    )
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 opens the game to your home network")


def run(args: argparse.Namespace) -> None:
    from tavla.cli._hosting import SiteServer, site_folder

    with SiteServer(site_folder(), args.host, args.port) as server, contextlib.suppress(KeyboardInterrupt):
        print(f"Tavla is at http://{args.host}:{server.server_port}/  (Ctrl+C stops it)", flush=True)
        server.serve_forever()
