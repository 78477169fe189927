"""`tilesight serve` with its defaults, on a free loopback port."""

import os
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

from benchmarks.processes import running

TILESIGHT = Path(sys.executable).with_name("tilesight")
START_SECONDS = 120


@dataclass(frozen=True)
class Service:
    client: httpx.Client
    pids: dict[str, int]  # of the gateway and the worker

    def change_over(self, product: str) -> None:
        self.client.post("/changeover", json={"product": product}).raise_for_status()


def default_settings() -> dict[str, str]:
    """The environment with no setting of Tilesight's but the choice of model."""
    settings = {name for name in os.environ if name.startswith("TILESIGHT_")} - {"TILESIGHT_MODEL"}
    return {name: value for name, value in os.environ.items() if name not in settings}


@contextmanager
def serving(folder: Path) -> Iterator[Service]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    command, log = [TILESIGHT, "serve", "--port", port], folder / "serve.log"
    with (
        running(command, log, cwd=folder, env=default_settings()) as gateway,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as client,
    ):
        deadline = time.monotonic() + START_SECONDS
        while not ready(client):
            if gateway.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"The service did not start:\n{log.read_text()}")
            time.sleep(0.1)
        children = psutil.Process(gateway.pid).children()
        worker = max(children, key=lambda child: child.memory_info().rss)
        yield Service(client, {"gateway": gateway.pid, "worker": worker.pid})


def ready(client: httpx.Client) -> bool:
    with suppress(httpx.TransportError):
        return client.get("/readyz").is_success
    return False
