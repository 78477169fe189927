"""The faults that faults.py deals. Each returns when its cause is gone again."""

import random
import resource
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from typing import Any

import psutil
from sqlalchemy import select

from benchmarks.rig import Rig
from testbed.servers import Process, eventually
from tilesight.db.tables import frames
from tilesight.threads import in_background

CATCH_S = 3  # for finding a worker in the middle of a frame


class Saboteur:
    def __init__(self, rig: Rig, rng: random.Random, send_poison: Callable[[], str]) -> None:
        self._rig, self._rng, self._send_poison = rig, rng, send_poison
        self.recoveries: list[float] = []  # seconds from a worker's death to its frames' results
        self.takeovers = 0  # frozen workers whose frames were judged before they woke

    def deck(self, size: int) -> list[Callable[[], None]]:
        """Every kind once, and the rest by chance. The slow kinds are rarer."""
        weights = {self.kill_worker: 6, self.kill_gateway: 4, self.fill_disk: 3}
        weights |= {self.freeze_worker: 1, self.poison: 1}
        if self._rig.servers:
            weights |= {self.flush_redis: 3, self.restart_redis: 3, self.restart_postgres: 3}
        more = self._rng.choices([*weights], [*weights.values()], k=max(0, size - len(weights)))
        return self._rng.sample([*weights, *more], len(weights) + len(more))

    def kill_worker(self) -> None:
        worker, held = self._catch_worker()
        worker.kill()
        killed_at = time.monotonic()
        if held:
            self._wait_for(held)
            self.recoveries.append(time.monotonic() - killed_at)

    def freeze_worker(self) -> None:
        worker, held = self._catch_worker()
        self._wait_for(held)
        self.takeovers += bool(held)
        with suppress(psutil.NoSuchProcess):  # A gateway kills its frozen child.
            worker.resume()

    def kill_gateway(self) -> None:
        (popen := self._rng.choice(self._rig.gateways).popen).kill()
        popen.wait()

    def poison(self) -> None:
        self._wait_for({self._send_poison()})

    def fill_disk(self) -> None:
        """With a limit of no bytes, every write fails: images, logs and SQLite."""
        self._limit_files(0)
        time.sleep(self._rng.uniform(0.5, 3))
        self._limit_files(resource.RLIM_INFINITY)

    def flush_redis(self) -> None:
        self._rig.servers["redis"].call("FLUSHALL")

    def restart_redis(self) -> None:
        self._restart(self._rig.servers["redis"], Process.kill)

    def restart_postgres(self) -> None:
        self._restart(server := self._rig.servers["postgres"], type(server).stop)
        self._rig.database.close()  # Our own pooled connections died with it.

    def wait_until_whole(self) -> None:
        def whole() -> bool:
            workers = f"tilesight_workers {len(self._rig.workers) or 1}.0"
            clients = [gateway.client for gateway in self._rig.gateways]
            return all(workers in client.get("/metrics").text for client in clients)

        eventually(whole, ignore=Exception)

    def _restart(self, server: Any, end: Callable[[Any], object]) -> None:
        end(server)
        time.sleep(self._rng.uniform(0, 2))
        server.start()

    def _limit_files(self, size: int) -> None:
        found = self._rig.processes()
        for process in found["gateway"] + found["worker"]:
            with suppress(psutil.NoSuchProcess):
                process.rlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def _catch_worker(self) -> tuple[psutil.Process, set[str]]:
        """A frozen worker, and the frames that it was working on."""
        give_up = time.monotonic() + CATCH_S
        while True:
            (worker := self._rng.choice(self._rig.processes()["worker"])).suspend()
            if held := self._begun():
                time.sleep(0.3)  # Other workers finish theirs.
                held &= self._begun()
            if held or time.monotonic() > give_up:
                return worker, held
            worker.resume()
            time.sleep(self._rng.uniform(0, 0.03))

    def _begun(self) -> set[str]:
        begun = select(frames.c.id).where(frames.c.verdict.is_(None), frames.c.attempts > 0)
        with self._rig.database.reading() as connection:
            return set(connection.scalars(begun))

    def _wait_for(self, ids: set[str]) -> None:
        queued = select(frames.c.id).where(frames.c.id.in_(ids), frames.c.verdict.is_(None))

        def judged() -> bool:
            with self._rig.database.reading() as connection:
                return connection.scalar(queued) is None

        eventually(judged, timeout=180)


def supervising(rig: Rig) -> AbstractContextManager[None]:
    """Start again whatever has ended, as systemd or Compose would."""

    def supervise(stop: threading.Event) -> None:
        while not stop.wait(0.1):
            for process in rig.gateways + rig.workers:
                if process.popen.poll() is not None:
                    Process.start(process)

    return in_background("supervisor", supervise)
