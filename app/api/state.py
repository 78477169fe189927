"""How a handler reaches the gateway, and learns who is calling."""

from fastapi import Request

from app.gateway.parts import Gateway
from tilesight.db.access.keys import Holder


def gateway_of(request: Request) -> Gateway:
    gateway: Gateway = request.app.state.gateway
    return gateway


def caller_of(request: Request) -> Holder:
    caller: Holder = request.state.caller
    return caller
