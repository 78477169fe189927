"""Publishes the feed to an MQTT broker: each tile at least once, and in order."""

import secrets
import socket
import ssl
import time
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from urllib.parse import quote

import structlog
from paho.mqtt.client import Client, MQTTMessageInfo
from paho.mqtt.enums import CallbackAPIVersion, MQTTProtocolVersion
from paho.mqtt.reasoncodes import ReasonCode

from app.gateway.feed_reader import BATCH
from app.gateway.parts import Gateway
from app.line.wiring import Mqtt
from tilesight.db import cursors
from tilesight.db.leases import Lease
from tilesight.errors import BadSettings, Unavailable
from tilesight.records import TileSummary

log = structlog.get_logger()

RETRY_S = 1
SAVE_S = 1  # After a crash, the tiles of this long are sent again.
KEEPALIVE_S = 5
IN_FLIGHT = 10  # An MQTT 5 broker hangs up past its own limit, and HiveMQ's is 10.
VERSIONS = {"5": MQTTProtocolVersion.MQTTv5, "3.1.1": MQTTProtocolVersion.MQTTv311}


def topic_of(prefix: str, tile: TileSummary, *, shadow: bool) -> str:
    kind = "backlog" if tile.backlog else "shadow" if shadow else "tiles"
    return "/".join([prefix, kind, *([quote(tile.line, safe="")] if tile.line else [])])


class Publisher:
    """Each connection has a new client, and starts after what the broker has confirmed.

    So the database is the only buffer, and an outage of any length takes no memory.
    """

    def __init__(self, gateway: Gateway, config: Mqtt) -> None:
        self._gateway, self._config = gateway, config
        self._reader, self._status = f"mqtt {config.topic}", f"{config.topic}/status"
        self._tls = _tls(config)
        self._lease = Lease(gateway.database, self._reader, gateway.name)
        self._client: Client | None = None
        self._unconfirmed: deque[tuple[int, MQTTMessageInfo]] = deque()
        self._refusals: dict[int, str] = {}  # by message id, from the client's thread
        self._refused = False  # then one tile at a time is tried, so that no others repeat
        self._version = config.version
        self._next_try = self._next_save = 0.0
        self._trouble: str | None = None
        self._greeted = False
        self._saved: int | None = None
        self._confirmed = self._sent = 0
        self._leading = False
        self._leads()

    def step(self) -> bool:
        if not self._leads():
            return False
        self._note_confirmed()
        if self._client and self._client.socket() is None:
            self._report("the connection ended")
            self._hang_up()
        if self._client is None and time.monotonic() >= self._next_try:
            self._connect()
        more = bool(self._client and self._client.is_connected() and self._publish(self._client))
        if time.monotonic() >= self._next_save:
            self._save()
        return more

    def close(self) -> None:
        if not self._leading:
            return
        if self._client and self._client.is_connected():
            # After a clean disconnect, the broker does not publish the last will.
            with suppress(RuntimeError):
                self._client.publish(self._status, "offline", 1, retain=True).wait_for_publish(2)
        self._note_confirmed()
        self._hang_up()
        with suppress(Unavailable):
            self._save()
        self._lease.close()

    def _leads(self) -> bool:
        """Only one gateway publishes a topic. It goes on where the previous one stopped."""
        held = self._lease.held()
        if held and not self._leading:
            with self._gateway.database.reading() as connection:
                cursor = cursors.read(connection, self._reader)
            self._saved = cursor.number if cursor.turn else None
            self._confirmed = self._sent = (
                cursor.number if cursor.turn else self._gateway.feed.end()
            )
            self._up = self._gateway.metrics.connections.labels("mqtt", "", self._config.topic)
            self._save()
        elif self._leading and not held:
            self._hang_up()
            self._gateway.metrics.connections.remove("mqtt", "", self._config.topic)
        self._leading = held
        return held

    def _publish(self, client: Client) -> bool:
        shadow = self._gateway.settings.shadow
        if not self._greeted:
            client.publish(self._status, "offline" if shadow else "online", 1, retain=True)
            self._greeted, self._trouble = True, None
            self._up.set(1)
            log.info("MQTT connected", after=self._sent)
        if self._refused and (self._unconfirmed or time.monotonic() < self._next_try):
            return False
        if len(self._unconfirmed) >= BATCH:
            with suppress(RuntimeError):
                self._unconfirmed[0][1].wait_for_publish(RETRY_S)
                return True
            return False
        entries = self._gateway.feed.after(self._sent)[: 1 if self._refused else None]
        for entry in entries:
            topic = topic_of(self._config.topic, entry.tile, shadow=shadow)
            self._unconfirmed.append((entry.number, client.publish(topic, entry.as_json(), 1)))
            self._sent = entry.number
        return len(entries) == BATCH

    def _note_confirmed(self) -> None:
        with suppress(RuntimeError):  # paho's word for a message that found no connection
            while self._unconfirmed and self._unconfirmed[0][1].is_published():
                number, message = self._unconfirmed.popleft()
                if refusal := self._refusals.pop(message.mid, None):
                    self._report(f"it refuses tiles under {self._config.topic}/: {refusal}")
                    self._refused, self._next_try = True, time.monotonic() + RETRY_S
                    self._sent = self._confirmed
                    self._unconfirmed.clear()
                else:
                    self._confirmed, self._refused, self._trouble = number, False, None
                self._up.set(not self._refused)

    def _on_connect(self, code: ReasonCode) -> None:
        if code == "Unsupported protocol version" and self._version == "5":
            log.warning("the broker lacks MQTT 5, so it will not tell if it refuses a tile")
            self._version = "3.1.1"
        elif code.is_failure:
            self._report(str(code))

    def _on_publish(self, message_id: int, code: ReasonCode) -> None:
        self._refusals[message_id] = str(code) if code.is_failure else ""  # Ids are used again.

    def _connect(self) -> None:
        config, name = self._config, f"tilesight{secrets.token_hex(7)}"
        protocol = VERSIONS[self._version]
        client = Client(
            CallbackAPIVersion.VERSION2, name, protocol=protocol, reconnect_on_failure=False
        )
        client.max_inflight_messages = IN_FLIGHT
        client.will_set(self._status, "offline", 1, retain=True)
        password = config.password.get_secret_value() if config.password else None
        client.username_pw_set(config.user, password)
        client.on_connect = lambda _c, _u, _f, code, _p: self._on_connect(code)
        client.on_publish = lambda _c, _u, message_id, code, _p: self._on_publish(message_id, code)
        if self._tls:
            client.tls_set_context(self._tls)
        self._next_try = time.monotonic() + RETRY_S
        try:
            client.connect(config.host, config.port, KEEPALIVE_S)
        except OSError as error:
            self._report(str(error))
            return
        if isinstance(stream := client.socket(), socket.socket):
            stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        client.loop_start()
        self._client, self._greeted = client, False

    def _hang_up(self) -> None:
        if self._client:
            self._client.disconnect()
            self._client.loop_stop()
        self._client, self._sent = None, self._confirmed
        self._unconfirmed.clear()
        self._up.set(0)

    def _report(self, trouble: str) -> None:
        if self._trouble is None:
            log.warning("MQTT broker unavailable; results wait for it", error=trouble)
        self._trouble = trouble

    def _save(self) -> None:
        self._next_save = time.monotonic() + SAVE_S
        if self._confirmed != self._saved:
            with self._gateway.database.transaction() as connection:
                start = cursors.read(connection, self._reader)
                cursors.move(connection, self._reader, start, self._confirmed)
            self._saved = self._confirmed


def _tls(config: Mqtt) -> ssl.SSLContext | None:
    try:
        return ssl.create_default_context(cafile=config.ca_file) if config.ca_file else None
    except OSError as error:
        raise BadSettings(f"mqtt.ca_file: {config.ca_file}: {error.strerror}") from error


@contextmanager
def publishing(gateway: Gateway, config: Mqtt) -> Iterator[None]:
    with (
        closing(Publisher(gateway, config)) as publisher,
        gateway.feed.following("mqtt", publisher.step),
    ):
        yield
