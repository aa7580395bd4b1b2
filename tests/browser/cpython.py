"""CPython in Pyodide's place, which saves a test the seconds that Python takes to start.

The bridge is JSON strings, so only the worker's script differs. The page is the one that players get.
"""

import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from threading import Event, Thread

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from tavla.bridge.dispatch import handle

# A socket, since the browser spends several times as much on a request.
WORKER = """
const socket = new WebSocket("%s");
socket.onopen = () => postMessage({ type: "ready" });
addEventListener("message", ({ data: { id, text } }) => {
    socket.onmessage = ({ data }) => postMessage({ type: "reply", id, text: data });
    socket.send(text);
});
"""


class CPython:
    """Answers every page's worker from one process: the kernel is not for two threads."""

    def __init__(self):
        self._process = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        self._server = serve(
            self._answer, "127.0.0.1", 0, compression=None, max_size=None, ping_interval=None
        )
        self._hooks = []
        self.url = f"ws://127.0.0.1:{self._server.socket.getsockname()[1]}/"
        Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._process.shutdown()

    def stand_in(self, server):
        """Have the site's *server* hand out a worker that asks here."""
        (worker,) = server.folder.glob("assets/worker-*.js")
        server.generated[f"assets/{worker.name}"] = (WORKER % self.url).encode()

    @contextmanager
    def noting(self):
        """The requests that are made while the block lasts, as they come."""
        asked = []
        with self._hook(asked.append):
            yield asked

    @contextmanager
    def holding(self, verb=""):
        """While the block lasts, requests go unanswered: all of them, or those of one *verb*."""
        over = Event()
        try:
            with self._hook(lambda request: request["name"].startswith(verb) and over.wait()):
                yield
        finally:
            over.set()

    @contextmanager
    def _hook(self, hook):
        self._hooks.append(hook)
        try:
            yield
        finally:
            self._hooks.remove(hook)

    def _answer(self, socket):
        with suppress(ConnectionClosed):
            for request in socket:
                for hook in [*self._hooks]:
                    hook(json.loads(request))
                socket.send(self._process.submit(handle, request).result())
