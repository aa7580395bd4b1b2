"""Run a relay for online play by itself, for a site that is hosted elsewhere.

`tavla serve` already starts one. It needs the relay extra: pip install amqtt.
"""

import argparse
import contextlib
import time

DEFAULT_PORT = 8286


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=DEFAULT_PORT, help="default: %(default)s; 0 for any free one"
    )
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 opens the relay to your network")


def run(args: argparse.Namespace) -> None:
    from tavla.cli._relay import start_relay

    with start_relay(args.host, args.port) as relay, contextlib.suppress(KeyboardInterrupt):
        host = f"[{args.host}]" if ":" in args.host else args.host
        print(f"The relay is at ws://{host}:{relay.port}  (Ctrl+C stops it)", flush=True)
        while True:
            time.sleep(3600)  # unlike waiting on a lock, this lets Ctrl+C through on Windows
