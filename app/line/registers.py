"""The Modbus register map, and what a write to it does. docs/line.md lists the registers."""

import asyncio
import struct
from collections.abc import Sequence
from enum import IntEnum

import structlog
from pymodbus.constants import ExcCodes

from app.gateway.parts import Gateway
from app.line.mailbox import Mailbox
from app.line.sorter import Sorter
from app.line.wiring import Modbus
from app.operations.changeover import Changeover, change_over
from mcaw.errors import Refusal
from tilesight.db.live import arrivals
from tilesight.db.products import recipes
from tilesight.errors import BadRequest, Unavailable

log = structlog.get_logger()

TEXT = 16  # registers, of two bytes each
ACKNOWLEDGE, CLEAR_OVERRUN, TRIGGER, CHANGEOVER, PRODUCT = 100, 101, 102, 104, 105
LOT = PRODUCT + TEXT
END = LOT + TEXT


class ChangeoverState(IntEnum):
    NONE = 0
    BUSY = 1
    DONE = 2
    REFUSED = 3


def pack_text(text: str) -> list[int]:
    """Text that does not fit is left out: cut short, it could name another tile."""
    data = text.encode()
    return list(struct.unpack(f">{TEXT}H", (data * (len(data) <= 2 * TEXT)).ljust(2 * TEXT, b"\0")))


def unpack_text(words: Sequence[int]) -> str | None:
    return struct.pack(f">{len(words)}H", *words).partition(b"\0")[0].decode().strip() or None


class Registers:
    """Lives on the server's event loop."""

    def __init__(self, gateway: Gateway, config: Modbus, sorter: Sorter, mailbox: Mailbox) -> None:
        self._gateway, self._line = gateway, config.line
        self._sorter, self._mailbox = sorter, mailbox
        self._written = [0] * END
        with gateway.database.reading() as connection:
            self._announced = int(arrivals.last_announced(connection, config.line) or 0)
        self._request, self._change = 0, ChangeoverState.NONE
        self._changing: asyncio.Task[None] | None = None

    def read(self, address: int, count: int) -> list[int] | ExcCodes:
        if address + count > END:
            return ExcCodes.ILLEGAL_ADDRESS
        if address >= ACKNOWLEDGE:
            return self._written[address : address + count]
        status, (signal, valid, overrun, lost, toggle) = self._sorter.status, self._mailbox.read()
        words = [
            *(status.online, status.heartbeat, status.alarms, overrun, lost % 2**16),
            *(signal.sequence, toggle, valid, *divmod(signal.tile_number, 2**16)),
            *(signal.verdict, signal.grade, signal.shade, signal.size, signal.sequence),
            *(self._request, self._change, *divmod(self._announced, 2**16), 0),
            *pack_text(signal.tile_id),
        ]
        return [*map(int, words), *self._written[len(words) :]][address : address + count]

    async def write(self, address: int, values: list[int]) -> ExcCodes | None:
        """A PLC may write the same values in every cycle, so only a change is a command."""
        span = range(address, address + len(values))
        if address < ACKNOWLEDGE or span.stop > END or (TRIGGER in span) != (TRIGGER + 1 in span):
            return ExcCodes.ILLEGAL_ADDRESS
        clearing = self._written[CLEAR_OVERRUN]
        self._written[address : span.stop] = values
        words = self._written.copy()
        if ACKNOWLEDGE in span:
            self._mailbox.acknowledge(words[ACKNOWLEDGE])
        if words[CLEAR_OVERRUN] and not clearing:
            self._mailbox.clear_overrun()
        if words[CHANGEOVER] not in (0, self._request) and self._change != ChangeoverState.BUSY:
            self._request, self._change = words[CHANGEOVER], ChangeoverState.BUSY
            self._changing = asyncio.create_task(self._change_over(words))
        number = words[TRIGGER] << 16 | words[TRIGGER + 1]
        if TRIGGER in span and number not in (0, self._announced):
            return await self._announce(number)
        return None

    async def _announce(self, number: int) -> ExcCodes | None:
        try:
            await asyncio.to_thread(self._gateway.intake.announce, self._line, str(number))
        except Refusal as refusal:
            log.warning("trigger refused", line=self._line, tile=number, detail=str(refusal))
            busy = isinstance(refusal, Unavailable)
            return ExcCodes.DEVICE_BUSY if busy else ExcCodes.DEVICE_FAILURE
        self._announced = number
        return None

    async def _change_over(self, words: list[int]) -> None:
        outcome = ChangeoverState.REFUSED
        try:
            product, lot = unpack_text(words[PRODUCT:LOT]), unpack_text(words[LOT:END])
            change = Changeover(line=self._line, product=product, lot=lot)
            await asyncio.to_thread(self._apply, change)
            outcome = ChangeoverState.DONE
        except (Refusal, ValueError) as error:
            log.warning("changeover refused", line=self._line, detail=str(error))
        finally:
            self._change = outcome

    def _apply(self, change: Changeover) -> None:
        if change.product:
            with self._gateway.database.reading() as connection:
                if not recipes.find(connection, change.product).rules.cameras:
                    raise BadRequest(f"the recipe {change.product!r} lists no cameras")
        change_over(self._gateway.database, self._gateway.dispatch, change)
