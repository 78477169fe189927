"""Tilesight and the peers behind one interface: a JPEG file in, the time to its answer out."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from benchmarks.frames import AREA_SCAN, distinct
from benchmarks.peers import environment
from benchmarks.processes import awake
from benchmarks.report import progress
from benchmarks.service import Service, serving
from benchmarks.speed.crops import crops, labelled_tiles, write_yolo

INSPECTION = ("decode", "exposure", "survey", "compare", "detect", "marks", "grade")
COMMITS = 2  # one for the frame's row, one for its result
SETTLE_SECONDS = 0.05  # after each answer, for its threads to stop spinning


@dataclass(frozen=True)
class Timing:
    """Milliseconds."""

    total: float
    stages: dict[str, float]


class Contender(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def pids(self) -> dict[str, int]: ...

    def inspect(self, frame: Path) -> Timing: ...


@dataclass(frozen=True)
class Tilesight:
    """From the request's first byte to the stored verdict's last."""

    service: Service
    folder: Path
    name: str = "Tilesight"

    @property
    def pids(self) -> dict[str, int]:
        return self.service.pids

    def inspect(self, frame: Path) -> Timing:
        jpeg = distinct(frame.read_bytes())
        start = time.perf_counter()
        response = self.service.client.post("/inspect", content=jpeg)
        total = 1000 * (time.perf_counter() - start)
        record = response.json()
        stages = record.get("timings_ms") or {}
        # A quick refusal is no inspection. A frame with glare is `error` too, but was searched.
        if "detect" not in stages and not record.get("face"):
            raise RuntimeError(f"{frame} was not inspected: {response.text}")
        syncs = sync_time(jpeg, self.folder)
        overhead = total - sum(stages.get(stage, 0) for stage in INSPECTION) - syncs
        time.sleep(SETTLE_SECONDS)
        return Timing(total, stages | {"disk syncs": syncs, "overhead": overhead})


def sync_time(jpeg: bytes, folder: Path) -> float:
    """This disk's milliseconds for a frame's syncs: its file, its folder and the commits."""

    def timed_sync(descriptor: int) -> float:
        start = time.perf_counter()
        os.fsync(descriptor)
        return 1000 * (time.perf_counter() - start)

    path = folder / "sync-probe"
    with path.open("xb", buffering=0) as file:
        file.write(jpeg)
        directory = os.open(folder, os.O_RDONLY)
        spent = timed_sync(file.fileno()) + timed_sync(directory)
        os.close(directory)
        for _ in range(COMMITS):  # The database's log is written over in place.
            os.pwrite(file.fileno(), bytes(16_384), 0)
            spent += timed_sync(file.fileno())
    path.unlink()
    os.sync()  # or the next frame's sync would pay for the deletion
    return spent


@dataclass(frozen=True)
class Peer:
    """From the file to its boxes, on the peer's own clock: no HTTP, and nothing stored."""

    name: str
    program: environment.Program

    @property
    def pids(self) -> dict[str, int]:
        return {"process": self.program.process.pid}

    def inspect(self, frame: Path) -> Timing:
        with awake(self.program.process):
            stages = self.program.ask(str(frame))
            time.sleep(SETTLE_SECONDS)
        return Timing(sum(stages.values()), stages)


@contextmanager
def contenders(work: Path, overlap: int) -> Iterator[tuple[Tilesight, list[Contender]]]:
    """Us and the peers, each warmed up, and each peer at its fastest setting on this machine."""
    progress("Exporting YOLOv8n, and finding each peer's fastest setting")
    calibration = write_yolo(crops(labelled_tiles(1), 640), work / "calibration")
    environment.call("export", calibration=calibration)
    (frame,) = AREA_SCAN.write(work / "warm-up", 1)
    settings = environment.call("tune", overlap=overlap, frame=frame)
    with ExitStack() as stack:
        peers: list[Contender] = []
        for peer, setting in settings.items():
            program = environment.started("detect", peer=peer, overlap=overlap, setting=setting)
            described = ", ".join(f"{key}={value}" for key, value in setting.items())
            peers.append(Peer(f"{peer} ({described})", stack.enter_context(program)))
        us = Tilesight(stack.enter_context(serving(work)), work)
        for contender in (us, *peers):
            contender.inspect(frame)
        yield us, peers
