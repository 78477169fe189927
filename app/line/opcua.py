"""A read-only OPC UA server for one line's sorter."""

import asyncio
import hmac
import logging
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from typing import Any

from anyio.from_thread import start_blocking_portal
from asyncua import Server, ua
from asyncua.crypto.permission_rules import User, UserRole

from app.gateway.parts import Gateway
from app.gateway.sockets import bind
from app.line.certificates import Identity, identity_of
from app.line.sorter import Signal, Sorter
from app.line.wiring import OpcUa
from tilesight.records import now

NAMESPACE = "urn:tilesight"
TICK_S = 0.05
_ENCRYPTED = [
    ua.SecurityPolicyType.Basic256Sha256_SignAndEncrypt,
    ua.SecurityPolicyType.Aes128Sha256RsaOaep_SignAndEncrypt,
]


def _result_values(signal: Signal) -> dict[str, Any]:
    """In the order of writing: `Result` is all in one value, and `Sequence` follows the rest."""
    tile, kinds = signal.tile if signal.grade else None, ua.VariantType
    numbers = [signal.tile_number, int(signal.verdict), signal.grade, signal.shade, signal.size]
    texts = {
        "TileId": signal.tile_id,
        "Grade": tile and tile.grade,
        "ShadeClass": tile and tile.shade and tile.shade.shade_class,
        "SizeClass": tile and tile.dimensions and tile.dimensions.size_class,
    }
    return {
        "Result": ua.Variant([signal.sequence, *numbers], kinds.UInt32),
        **{name: ua.Variant(text or "", kinds.String) for name, text in texts.items()},
        "TileNumber": ua.Variant(signal.tile_number, kinds.UInt32),
        "ResultEvaluation": ua.Variant(int(signal.verdict), kinds.Int32),
        "Sequence": ua.Variant(signal.sequence, kinds.UInt16),
    }


def _status_values(sorter: Sorter) -> dict[str, Any]:
    status, kinds = sorter.status, ua.VariantType
    return {
        "Online": ua.Variant(status.online, kinds.Boolean),
        "Heartbeat": ua.Variant(status.heartbeat, kinds.UInt16),
        "Alarms": ua.Variant(status.alarms, kinds.UInt16),
    }


class _Users:
    """Gives nobody admin rights. asyncua's own manager gives them to the name `admin`."""

    def __init__(self, config: OpcUa) -> None:
        self._user, self._password = config.user, config.password
        self._encrypted_only = config.encrypted_only

    def get_user(
        self,
        _server: Any,
        username: str | None = None,
        password: str | None = None,
        certificate: bytes | None = None,
    ) -> Any:
        if self._encrypted_only and not certificate:  # asyncua opens a plain channel for anyone.
            return None
        if self._password:
            expected = self._password.get_secret_value().encode()
            if username != self._user or not hmac.compare_digest(
                (password or "").encode(), expected
            ):
                return None
        return User(role=UserRole.User)


class _Variables:
    """Lives on the server's event loop."""

    def __init__(self, config: OpcUa, identity: Identity, sorter: Sorter) -> None:
        self._config, self._identity, self._sorter = config, identity, sorter
        self._shown = Signal()
        self._values: dict[str, Any] = {}

    @asynccontextmanager
    async def served(self) -> AsyncIterator[None]:
        config = self._config
        self._server = server = Server(user_manager=_Users(config))
        await server.init()
        host = f"[{config.host}]" if config.host.version == 6 else config.host
        server.set_endpoint(f"opc.tcp://{host}:{config.port}/")
        server.set_server_name("Tilesight")
        await server.set_application_uri(self._identity.uri)
        await server.load_certificate(self._identity.certificate, format="der")
        await server.load_private_key(self._identity.key, format="pem")
        # On the plain endpoint too, a password is then encrypted, for the server's certificate.
        plain = [] if config.encrypted_only else [ua.SecurityPolicyType.NoSecurity]
        server.set_security_policy([*plain, *_ENCRYPTED])
        token = ua.UserNameIdentityToken if config.user else ua.AnonymousIdentityToken
        server.set_identity_tokens([token])
        self._space = space = await server.register_namespace(NAMESPACE)
        line = await server.nodes.objects.add_object(ua.NodeId("Line", space), f"{space}:Line")
        for name, value in (_result_values(self._shown) | _status_values(self._sorter)).items():
            node = await line.add_variable(ua.NodeId(name, space), f"{space}:{name}", value)
            if value.is_array:  # A PLC maps only an array whose length it knows.
                await node.write_value_rank(ua.ValueRank.OneDimension)
                await node.write_array_dimensions([len(value.Value)])
        async with server:
            ticking = asyncio.create_task(self._tick())
            try:
                yield
            finally:
                ticking.cancel()

    async def show(self, signal: Signal) -> None:
        self._shown = signal if signal.expires > time.monotonic() else Signal(signal.sequence)
        await self._write(_result_values(self._shown))

    async def _tick(self) -> None:
        while True:
            await self._write(_status_values(self._sorter))
            if self._shown.tile and self._shown.expires <= time.monotonic():
                await self.show(self._shown)
            await asyncio.sleep(TICK_S)

    async def _write(self, values: dict[str, Any]) -> None:
        for name, value in values.items():
            if self._values.get(name) != value:
                self._values[name] = value
                stamped = ua.DataValue(value, SourceTimestamp=now())
                await self._server.write_attribute_value(ua.NodeId(name, self._space), stamped)


@contextmanager
def serving_opcua(gateway: Gateway, config: OpcUa) -> Iterator[None]:
    logging.getLogger("asyncua").setLevel(logging.ERROR)
    bind(str(config.host), config.port).close()  # for a plain message if the port is taken
    sorter = Sorter(gateway, config)
    variables = _Variables(config, identity_of(config, gateway.settings.data_dir), sorter)
    with (
        start_blocking_portal(backend_options={"use_uvloop": True}) as portal,
        portal.wrap_async_context_manager(variables.served()),
        sorter.sending("opcua", lambda signal: portal.call(variables.show, signal)),
    ):
        yield
