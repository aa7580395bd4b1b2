"""How long a test waits for what it expects. Only a failing one waits that long."""

import os
import time

PATIENCE_MS = 1000 * int(os.environ.get("TAVLA_PATIENCE", "90"))


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (found := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.05)
    return found
