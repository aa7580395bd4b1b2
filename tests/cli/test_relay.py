import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from amqtt.client import MQTTClient

from tavla.cli import _relay, main
from tavla.cli._relay import start_relay


def test_the_relay_sends_a_message_back_to_its_subscriber():
    async def echo(url):
        client = MQTTClient(config={"auto_reconnect": False, "plugins": {}})
        await client.connect(url)
        await client.subscribe([("tavla/room/ABEHKM", 0)])
        await client.publish("tavla/room/ABEHKM", b"hello")
        message = await client.deliver_message(timeout_duration=60)
        await client.disconnect()
        return bytes(message.data)

    # On a thread, since Playwright may have left its event loop running on this one.
    with start_relay("127.0.0.1", 0) as relay, ThreadPoolExecutor() as thread:
        [url] = json.loads(relay.config())["relays"]
        assert thread.submit(asyncio.run, echo(url.format(host="127.0.0.1"))).result() == b"hello"


@pytest.mark.parametrize("port", ["taken", "70000"])
def test_a_port_that_cannot_be_had_is_named(port, capsys):
    with start_relay("127.0.0.1", 0) as relay:
        port = str(relay.port) if port == "taken" else port
        assert main(["relay", "--port", port]) == 1
    assert f"Cannot start the relay on 127.0.0.1, port {port}" in capsys.readouterr().err


def test_without_the_extra_the_command_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setattr(_relay, "find_spec", lambda name: None)
    assert main(["relay", "--port", "0"]) == 1
    assert "pip install amqtt" in capsys.readouterr().err
