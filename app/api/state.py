"""How a handler reaches the gateway."""

from fastapi import Request

from app.gateway import Gateway


def gateway_of(request: Request) -> Gateway:
    gateway: Gateway = request.app.state.gateway
    return gateway
