"""Real relays, on loopback."""

import asyncio
import os
import re
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from threading import Event

import pytest
from amqtt.client import MQTTClient

from tests.browser.waiting import wait_for

HOSTING = Path(__file__).parents[3] / "docs/hosting.md"


class Relay:
    """`tavla relay` in a process of its own, so that it can be killed."""

    def __init__(self):
        self.port = 0
        self.start()

    def start(self):
        command = [sys.executable, "-m", "tavla", "relay", "--port", str(self.port)]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.url, self.port = re.search(r"(ws://[\d.]+:(\d+))", self.process.stdout.readline()).groups()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    @contextmanager
    def listening(self):
        """All that a subscriber to `#` is sent, as it comes. What the relay was holding is first."""
        messages, ready, done = [], Event(), Event()

        async def listen():
            client = MQTTClient(config={"auto_reconnect": False, "plugins": {}})
            await client.connect(self.url)
            await client.subscribe([("#", 1)])
            ready.set()
            while not done.is_set():
                with suppress(TimeoutError):
                    messages.append(await client.deliver_message(0.3))
            await client.disconnect()

        with ThreadPoolExecutor() as thread:  # Playwright has this thread's event loop
            listener = thread.submit(asyncio.run, listen())
            wait_for(ready.is_set)
            try:
                yield messages
            finally:
                done.set()
                listener.result()


class Mosquitto(Relay):
    """Mosquitto, set up as the manual says but for the ports."""

    def start(self):
        program = shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")
        if program is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("Mosquitto is not installed")
        with (
            socket.create_server(("127.0.0.1", self.port)) as web,
            socket.create_server(("127.0.0.1", 0)) as plain,
        ):
            self.port, plain_port = web.getsockname()[1], plain.getsockname()[1]
        self.url = f"ws://127.0.0.1:{self.port}/mqtt"
        [recipe] = re.findall(r"```\w*\n(# /etc/mosquitto/.*?)```", HOSTING.read_text(), re.DOTALL)
        with NamedTemporaryFile("w") as config:
            print(
                recipe.replace(" 8286 ", f" {self.port} ").replace(" 1883 ", f" {plain_port} "),
                file=config,
                flush=True,
            )
            self.process = subprocess.Popen([program, "-c", config.name], stdout=subprocess.PIPE)
            wait_for(self._is_listening)

    def _is_listening(self):
        assert self.process.poll() is None, "Mosquitto has stopped"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
