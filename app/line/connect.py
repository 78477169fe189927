"""Starts the adapters that are configured."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from app.gateway.parts import Gateway
from app.line.wiring import Wiring
from tilesight.errors import BadSettings

_EXTRAS = {"asyncua": "opcua", "pypylon": "pylon"}


@contextmanager
def connected(gateway: Gateway, wiring: Wiring) -> Iterator[None]:
    with ExitStack() as stack:
        try:
            _start_outputs(stack, gateway, wiring)  # first, so that they miss no frame's verdict
            _start_inputs(stack, gateway, wiring)
        except ModuleNotFoundError as error:
            if error.name not in _EXTRAS:
                raise
            extra = f"pip install 'tilesight[{_EXTRAS[error.name]}]'"
            raise BadSettings(f"{error.name} is not installed: {extra}") from None
        yield


def _start_outputs(stack: ExitStack, gateway: Gateway, wiring: Wiring) -> None:
    for server in wiring.opcua:
        from app.line.opcua import serving_opcua

        stack.enter_context(serving_opcua(gateway, server))
    for plc in wiring.modbus:
        from app.line.modbus import serving_modbus

        stack.enter_context(serving_modbus(gateway, plc))
    if wiring.mqtt:
        from app.line.mqtt import publishing

        stack.enter_context(publishing(gateway, wiring.mqtt))


def _start_inputs(stack: ExitStack, gateway: Gateway, wiring: Wiring) -> None:
    if wiring.ftp:
        from app.line.ftp import serving_ftp

        stack.enter_context(serving_ftp(gateway, wiring.ftp, wiring.names))
    if folder := gateway.settings.watch_dir:
        from app.line.folder import watching

        stack.enter_context(watching(gateway, folder, wiring.watch, wiring.names))
    for camera in wiring.cameras:
        from app.line.pylon import grabbing

        stack.enter_context(grabbing(gateway, camera))
