"""What stands downstream of the gateway: a PLC, an OPC UA client and an MQTT subscriber."""

import asyncio
import json
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from asyncua import Client as UaClient
from paho.mqtt.client import Client as MqttClient
from paho.mqtt.enums import CallbackAPIVersion
from pymodbus.client import ModbusTcpClient

VERDICTS = {1: "pass", 2: "fail", 3: "error"}
POLL_S = 0.001


class Heard(NamedTuple):
    tile_id: str
    verdict: str
    at: float


class Plc(ModbusTcpClient):
    def __init__(self, port: int) -> None:
        super().__init__("127.0.0.1", port=port, timeout=30)

    def words(self) -> list[int]:
        return list(self.read_holding_registers(0, count=20).registers)

    def announce(self, number: int) -> bool:
        return not self.write_registers(102, list(divmod(number, 2**16))).isError()

    def take(self) -> Heard | None:
        """Read the result, if there is one, and acknowledge it."""
        words, at = self.words(), time.time()
        if not words[7]:
            return None
        self.write_register(100, words[5])
        return Heard(str(words[8] << 16 | words[9]), VERDICTS[words[10]], at)


@contextmanager
def _listening(
    listen: Callable[[list[Heard], threading.Event, threading.Event], None],
) -> Iterator[list[Heard]]:
    heard: list[Heard] = []
    ready, stop = threading.Event(), threading.Event()
    thread = threading.Thread(target=listen, args=[heard, ready, stop])
    thread.start()
    try:
        if not ready.wait(30):
            raise TimeoutError("a listener did not connect")
        yield heard
    finally:
        stop.set()
        thread.join()


@contextmanager
def polling_modbus(port: int) -> Iterator[list[Heard]]:
    def listen(heard: list[Heard], ready: threading.Event, stop: threading.Event) -> None:
        with Plc(port) as plc:
            ready.set()
            while not stop.wait(POLL_S):
                if result := plc.take():
                    heard.append(result)

    with _listening(listen) as heard:
        yield heard


@contextmanager
def subscribed_to_opcua(port: int) -> Iterator[list[Heard]]:
    async def listen(heard: list[Heard], ready: threading.Event, stop: threading.Event) -> None:
        class Changes:
            def datachange_notification(self, _node: Any, value: list[int], _data: Any) -> None:
                if value[2]:
                    heard.append(Heard(str(value[1]), VERDICTS[value[2]], time.time()))

        async with UaClient(f"opc.tcp://127.0.0.1:{port}/") as client:
            subscription = await client.create_subscription(0, Changes())
            await subscription.subscribe_data_change(
                client.get_node("ns=2;s=Result"), queuesize=100
            )
            ready.set()
            await asyncio.to_thread(stop.wait)

    with _listening(lambda *arguments: asyncio.run(listen(*arguments))) as heard:
        yield heard


@contextmanager
def subscribed_to_mqtt(port: int) -> Iterator[list[Heard]]:
    """Its session lasts, so a broker that keeps its state holds messages while it is away."""

    def listen(heard: list[Heard], ready: threading.Event, stop: threading.Event) -> None:
        def hear(_client: Any, _data: Any, message: Any) -> None:
            tile = json.loads(message.payload)
            heard.append(Heard(tile["tile_id"], tile["verdict"], time.time()))

        client = MqttClient(CallbackAPIVersion.VERSION2, "listener", clean_session=False)
        client.on_connect = lambda *_: client.subscribe("tilesight/tiles/#", 1) and None
        client.on_subscribe, client.on_message = lambda *_: ready.set(), hear
        while not stop.wait(0.1):
            with suppress(OSError):
                client.connect("127.0.0.1", port)
                while not stop.is_set() and not client.loop(0.1):
                    pass
        client.disconnect()
        client.loop(0.1)

    with _listening(listen) as heard:
        yield heard


def mosquitto_config(port: int, folder: str, user: str) -> str:
    return (
        f"listener {port} 127.0.0.1\nallow_anonymous true\nset_tcp_nodelay true\nuser {user}\n"
        f"persistence true\npersistence_location {folder}/\nmax_queued_messages 100000\n"
    )


def wiring(ftp: int, modbus: int, opcua: int, mqtt: int) -> str:
    """Line 1, with cameras CAM1 to CAM3 and every output, on these ports."""
    logins = "".join(
        f'[[ftp.logins]]\nuser = "CAM{n}"\npassword = "password{n}"\nline = "1"\n'
        for n in (1, 2, 3)
    )
    return f"""
names.pattern = '(?P<tile>.+)_t\\d+_CAM'
mqtt.port = {mqtt}
opcua = [{{ line = "1", port = {opcua} }}]
modbus = [{{ line = "1", port = {modbus}, writers = ["127.0.0.1"], acknowledge = true }}]
[ftp]
port = {ftp}
{logins}"""
