"""The built site's own worker in Chromium, asked directly, as the page asks it."""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Page, sync_playwright

from tavla.cli._hosting import SiteServer
from tools.programs import launch_chromium
from tools.site.build import build_site

# The worker is wrapped only to catch its WebAssembly memory, so that the size can be read.
_START = """(url) => new Promise((resolve, reject) => {
  const wrapper = `
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (module, imports) => {
      const made = await instantiate(module, imports);
      self.memory ??= imports?.env?.memory ?? (made.instance ?? made).exports.memory;
      return made;
    };
    import(${JSON.stringify(url)});`;
  const script = new Blob([wrapper], { type: "text/javascript" });
  window.worker = new Worker(URL.createObjectURL(script), { type: "module" });
  worker.onmessage = ({ data }) => (data.type === "ready" ? resolve() : data.detail && reject(data.detail));
})"""
_ASK = """(text) => new Promise((resolve) => {
  const start = performance.now();
  worker.onmessage = ({ data }) => resolve([data.text, (performance.now() - start) / 1000]);
  worker.postMessage({ id: 0, text });
})"""


class Worker:
    def __init__(self, page: Page) -> None:
        self._page = page
        self.seconds = 0.0
        """How long the last request took, there and back."""

    def ask(self, name: str, **params: object) -> Any:
        text, self.seconds = self._page.evaluate(_ASK, json.dumps({"name": name, "params": params}))
        reply = json.loads(text)
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply["result"]

    def megabytes(self) -> float:
        """The size of Python's whole memory, which never shrinks."""
        return float(self._page.workers[0].evaluate("memory.buffer.byteLength")) / 2**20


@contextmanager
def running_worker() -> Iterator[Worker]:
    site = build_site()
    [script] = site.glob("assets/worker-*.js")
    with SiteServer(site, "127.0.0.1", 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{server.server_port}/"
        page = launch_chromium(playwright).new_page(bypass_csp=True)
        page.route(address, lambda route: route.fulfill(content_type="text/html", body=""))
        page.goto(address)
        page.evaluate(_START, address + script.relative_to(site).as_posix())
        yield Worker(page)
        server.shutdown()
