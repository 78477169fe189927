"""A worker's one route, GET /metrics. It lets in whom the gateway would, and no web page."""

import errno
import ipaddress
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from socketserver import ThreadingTCPServer
from typing import Any

import structlog
from prometheus_client import MetricsHandler
from prometheus_client.registry import Collector

from tilesight.authentication import Authenticator, bearer
from tilesight.db.database import Database
from tilesight.errors import BadSettings, Unavailable
from tilesight.settings import Settings
from tilesight.threads import in_background

log = structlog.get_logger()

# Unless a port is set, each worker on a machine takes the first that is free; 0 is any at all.
PORTS = (*range(9810, 9818), 0)


@contextmanager
def serving_metrics(settings: Settings, database: Database, metrics: Collector) -> Iterator[str]:
    """Yields the URL."""
    with _listen(settings, database, metrics) as server:
        server.authenticator.require_a_key(f"serving a worker's metrics on {settings.worker_host}")
        with in_background("metrics", lambda _: server.serve_forever(), server.shutdown):
            host, port = server.socket.getsockname()[:2]
            yield f"http://{f'[{host}]' if ':' in host else host}:{port}/metrics"


def _listen(settings: Settings, database: Database, metrics: Collector) -> "_Server":
    for port in PORTS if settings.worker_port is None else [settings.worker_port]:
        try:
            return _Server(port, settings, database, metrics)
        except OSError as error:
            why = f"cannot serve metrics on {settings.worker_host} port {port}: {error.strerror}"
            if error.errno != errno.EADDRINUSE:
                break
    raise BadSettings(f"{why}; see TILESIGHT_WORKER_HOST and TILESIGHT_WORKER_PORT")


class _Server(ThreadingTCPServer):
    """Not an HTTPServer, which looks its own name up and so stalls in a plant without DNS."""

    allow_reuse_address = daemon_threads = True

    def __init__(
        self, port: int, settings: Settings, database: Database, metrics: Collector
    ) -> None:
        self.address_family = socket.AF_INET6 if ":" in settings.worker_host else socket.AF_INET
        super().__init__((settings.worker_host, port), _Handler.factory(metrics))
        loopback = ipaddress.ip_address(self.socket.getsockname()[0]).is_loopback
        self.authenticator = Authenticator(settings, database, loopback=loopback)

    def handle_error(self, *_: Any) -> None:
        log.warning("a scrape failed", error=repr(sys.exception()))


class _Handler(MetricsHandler):
    server: _Server
    timeout = 10  # A silent client gives its thread back.

    def do_GET(self) -> None:  # noqa: N802
        try:
            status = self._status()
        except Unavailable:
            status = HTTPStatus.SERVICE_UNAVAILABLE
        if status == HTTPStatus.OK:
            super().do_GET()
        else:
            self.send_error(status)

    def _status(self) -> HTTPStatus:
        authenticator = self.server.authenticator
        if "origin" in self.headers or not authenticator.answers_to(self.headers.get("host", "")):
            return HTTPStatus.FORBIDDEN
        holder = authenticator.holder(bearer(self.headers.get("authorization", "")))
        if holder is None or holder.role == "camera":
            return HTTPStatus.UNAUTHORIZED
        return HTTPStatus.OK if self.path.partition("?")[0] == "/metrics" else HTTPStatus.NOT_FOUND
