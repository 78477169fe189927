"""A whole site on loopback, for the checks of load and faults."""

import json
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from enum import StrEnum
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

import psutil

from testbed.servers import (
    TILESIGHT,
    GatewayProcess,
    PostgresServer,
    Process,
    RedisServer,
    S3Server,
    Site,
    running,
)
from tilesight.db.database import Database

# Beside the checkout, not in /tmp: that may be in memory, where a sync costs nothing.
SCRATCH = Path(__file__).parents[1] / "runs"
OPEN_SCRATCH = Path("/var/tmp")  # noqa: S108 - on a disk too, and open to PostgreSQL's user


class Setup(StrEnum):
    EMBEDDED = "embedded"
    PLANT = "plant"  # Redis and PostgreSQL


@dataclass(frozen=True)
class Rig:
    site: Site
    database: Database
    gateways: list[GatewayProcess]
    workers: list[Process]  # none if embedded
    servers: dict[str, Any]  # likewise

    def processes(self) -> dict[str, list[psutil.Process]]:
        """Those that run now, by role."""

        def family(started: Sequence[Process], skip: int = 0) -> list[psutil.Process]:
            found = []
            for each in started:
                with suppress(psutil.NoSuchProcess):
                    parent = psutil.Process(each.popen.pid)
                    found += [parent, *parent.children()][skip:]
            return found

        children = family(self.gateways, skip=1)
        return {
            "gateway": [each for each in family(self.gateways) if each not in children],
            "worker": children + family(self.workers),
            **{name: family([server]) for name, server in self.servers.items()},
        }

    def add_product(self, views: int, deadline_ms: int) -> None:
        """It is called `views`, and its cameras are numbered from 0."""
        cameras = "".join(f"[cameras.{view}]\n" for view in range(views))
        recipe = f"deadline_ms = {deadline_ms}\n{cameras}"
        self.gateways[0].client.put("/recipes/views", content=recipe).raise_for_status()

    def cpu_seconds(self) -> dict[str, float]:
        return {role: sum(map(_cpu_seconds, found)) for role, found in self.processes().items()}


@contextmanager
def open_rig(
    setup: Setup,
    command: Sequence[str] = TILESIGHT,
    *,
    each: int = 1,
    s3: bool = False,
    model: Path | None = None,
) -> Iterator[Rig]:
    """A plant has `each` gateways, and as many workers."""
    SCRATCH.mkdir(exist_ok=True)
    with ExitStack() as stack:

        def folder(parent: Path | None = SCRATCH) -> Path:
            return Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="rig-", dir=parent)))

        home = folder()
        servers: dict[str, Any] = {}
        settings = {"database_url": f"sqlite:///{home}/data/tilesight.db"}
        if model:
            settings["model"] = str(model)
        if plant := setup == Setup.PLANT:
            servers["redis"] = stack.enter_context(running(RedisServer(home)))
            servers["postgres"] = stack.enter_context(running(PostgresServer(folder(OPEN_SCRATCH))))
            settings["database_url"] = servers["postgres"].new_database()
            settings["redis_url"] = servers["redis"].url
        if s3:
            servers["s3"] = stack.enter_context(running(S3Server(folder())))
            settings |= servers["s3"].new_store()
        site = stack.enter_context(Site(home, command, **settings))
        gateways = [site.serve() for _ in range(each if plant else 1)]
        workers = [site.worker() for _ in range(each if plant else 0)]
        database = stack.enter_context(closing(Database(settings["database_url"])))
        yield Rig(site, database, gateways, workers, servers)


class Uploader:
    """A kept connection for each thread. httpx would take as much CPU as the gateway."""

    def __init__(self, gateway: GatewayProcess) -> None:
        self._address = gateway.url.removeprefix("http://")
        self._local = threading.local()

    def send(
        self, image: bytes, options: Mapping[str, object], key: str | None = None
    ) -> dict[str, Any] | None:
        """The record, or None if the gateway is down or asks for another try."""
        if not hasattr(self._local, "connection"):
            self._local.connection = HTTPConnection(self._address, timeout=60)
        connection, headers = self._local.connection, {"Idempotency-Key": key} if key else {}
        try:
            connection.request("POST", f"/inspect?{urlencode(options)}", image, headers)
            reply = connection.getresponse()
            body: dict[str, Any] = json.loads(reply.read())
        except (OSError, HTTPException):
            connection.close()
            return None
        if reply.status == 503 and reply.getheader("Retry-After"):
            return None
        if reply.status not in (200, 202):
            raise RuntimeError(f"The gateway answered {reply.status}: {body}")
        return body


def _cpu_seconds(process: psutil.Process) -> float:
    with suppress(psutil.NoSuchProcess):
        return float(sum(process.cpu_times()[:4]))  # with that of children that have ended
    return 0
