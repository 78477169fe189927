"""A Modbus TCP server for one line's PLC."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from ipaddress import ip_address
from typing import Any, cast

from anyio.from_thread import start_blocking_portal
from pymodbus.constants import ExcCodes
from pymodbus.pdu import ExceptionResponse, ModbusPDU
from pymodbus.server import ModbusTcpServer
from pymodbus.server.requesthandler import ServerRequestHandler
from pymodbus.simulator import SimData, SimDevice

from app.gateway.parts import Gateway
from app.gateway.sockets import bind
from app.line.mailbox import Mailbox
from app.line.registers import Registers
from app.line.sorter import Sorter
from app.line.wiring import Modbus

_READS, _WRITES = {3, 4}, {6, 16, 23}  # function codes


class _Store:
    """The registers, under the names by which pymodbus's requests reach them."""

    def __init__(self, registers: Registers) -> None:
        self._registers = registers

    async def async_getValues(  # noqa: N802
        self, _unit: int, _function: int, address: int, count: int = 1
    ) -> list[int] | ExcCodes:
        return self._registers.read(address, count)

    async def async_setValues(  # noqa: N802
        self, _unit: int, _function: int, address: int, values: list[int]
    ) -> ExcCodes | None:
        return await self._registers.write(address, values)


class _Client(ServerRequestHandler):
    """pymodbus's own store is not told who asks, so requests are answered here."""

    async def handle_request(self, pdu: ModbusPDU, addr: tuple[Any, ...] | None = None) -> None:
        if self.transport is None:
            return
        peer, config = ip_address(self.transport.get_extra_info("peername")[0]), self.server.config
        allowed = _READS if config.host.is_loopback or peer in config.readers else set()
        response: ModbusPDU = ExceptionResponse(pdu.function_code, ExcCodes.ILLEGAL_FUNCTION)
        if pdu.function_code in (_READS | _WRITES if peer in config.writers else allowed):
            response = await pdu.datastore_update(cast(Any, self.server.store), pdu.dev_id)
        response.transaction_id, response.dev_id = pdu.transaction_id, pdu.dev_id
        self.pdu_send(response, addr=addr)


class _Server(ModbusTcpServer):
    def __init__(self, config: Modbus, registers: Registers) -> None:
        super().__init__(SimDevice(0, [SimData(0)]), address=(str(config.host), config.port))
        self.config, self.store = config, _Store(registers)

    def callback_new_connection(self) -> _Client:
        return _Client(self, None, None, None)  # type: ignore[no-untyped-call]


@contextmanager
def serving_modbus(gateway: Gateway, config: Modbus) -> Iterator[None]:
    sorter, mailbox = Sorter(gateway, config), Mailbox(acknowledge=config.acknowledge)

    @asynccontextmanager
    async def listening() -> AsyncIterator[None]:
        server = _Server(config, Registers(gateway, config, sorter, mailbox))
        await server.serve_forever(background=True)
        try:
            yield
        finally:
            await server.shutdown()  # type: ignore[no-untyped-call]

    bind(str(config.host), config.port).close()  # pymodbus would not say why it cannot listen.
    # A loop of its own, so that no upload or query keeps the PLC waiting.
    with (
        sorter.sending("modbus", mailbox.put),
        start_blocking_portal(backend_options={"use_uvloop": True}) as portal,
        portal.wrap_async_context_manager(listening()),
    ):
        yield
