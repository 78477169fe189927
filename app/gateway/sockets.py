"""Listening sockets."""

import socket

from tilesight.errors import BadSettings


def bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        raise BadSettings(f"cannot listen on {host} port {port}: {error.strerror}") from error
