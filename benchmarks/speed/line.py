"""A line at full pace, in an open loop: a tile arrives on time, however late the last verdict."""

import asyncio
import shutil
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from statistics import fmean

import httpx
from prometheus_client.parser import text_string_to_metric_families

from benchmarks import frames
from benchmarks.processes import memory_mb
from benchmarks.report import Row, Tables, percentiles, progress
from benchmarks.service import Service, serving
from benchmarks.speed.products import LINE_SCAN_STONE, STONE

PERIODS = 10  # rows in the table
SAMPLES = 5  # of the queue and of memory, in each period


class Cameras(StrEnum):
    AREA_SCAN = "3x2000x2000"
    LINE_SCAN = "1x8192x6000"


VIEWS = {Cameras.AREA_SCAN: (STONE, 3), Cameras.LINE_SCAN: (LINE_SCAN_STONE, 1)}


@dataclass(frozen=True)
class TileTiming:
    """One tile: milliseconds from its capture to the verdict of its last view."""

    ms: float
    outcomes: list[str]


@dataclass(frozen=True)
class LoadSample:
    queued: float
    memory: dict[str, float]


@dataclass(frozen=True)
class PacedLine:
    client: httpx.AsyncClient
    pids: dict[str, int]
    surfaces: Sequence[bytes]  # A tile's views show one of them.
    views: int

    async def inspect(self, number: int, camera: int) -> str:
        jpeg = frames.distinct(self.surfaces[number % len(self.surfaces)])
        query = {"tile_id": number, "camera": camera}
        response = await self.client.post("/inspect", params=query, content=jpeg)
        if response.status_code == httpx.codes.OK:
            return str(response.json()["verdict"])
        return f"HTTP {response.status_code}"  # 202: still queued when the wait ran out

    async def send_tile(self, number: int, due: float) -> TileTiming:
        """Timed from when the tile was due, so that a late sender hides no delay."""
        await asyncio.sleep(due - time.monotonic())
        outcomes = await asyncio.gather(*(self.inspect(number, view) for view in range(self.views)))
        return TileTiming(1000 * (time.monotonic() - due), outcomes)

    async def sample(self, due: float) -> LoadSample:
        await asyncio.sleep(due - time.monotonic())
        metrics = (await self.client.get("/metrics")).raise_for_status().text
        families = {family.name: family for family in text_string_to_metric_families(metrics)}
        queued = sum(lane.value for lane in families["tilesight_queue_depth"].samples)
        return LoadSample(queued, {name: memory_mb(pid) for name, pid in self.pids.items()})


async def drive(
    service: Service, surfaces: Sequence[bytes], views: int, tiles: int, gap: float
) -> tuple[list[TileTiming], list[LoadSample]]:
    # We drop an idle connection before the server does, or a frame could go down a closed one.
    limits = httpx.Limits(max_connections=None, keepalive_expiry=2)
    url = service.client.base_url
    async with httpx.AsyncClient(
        base_url=url, limits=limits, timeout=120, trust_env=False
    ) as client:
        line = PacedLine(client, service.pids, surfaces, views)
        await line.inspect(-1, 0)  # warm-up
        start, count = time.monotonic() + 1, PERIODS * SAMPLES
        # Each sample falls just before a tile is due, when a service that keeps up is idle.
        moments = [gap * (max(1, (n + 1) * tiles // count) - 0.05) for n in range(count)]
        return await asyncio.gather(
            asyncio.gather(*(line.send_tile(n, start + n * gap) for n in range(tiles))),
            asyncio.gather(*(line.sample(start + moment) for moment in moments)),
        )


def summary(passages: Sequence[TileTiming], samples: Sequence[LoadSample]) -> Row:
    outcomes = Counter(outcome for passage in passages for outcome in passage.outcomes)
    return {
        **percentiles([passage.ms for passage in passages]),
        "most queued": int(max(sample.queued for sample in samples)),
        **{f"{name} MB": max(s.memory[name] for s in samples) for name in samples[0].memory},
        "frames": ", ".join(f"{count} {outcome}" for outcome, count in outcomes.most_common()),
    }


def over_time(
    passages: Sequence[TileTiming], samples: Sequence[LoadSample], minutes: float
) -> list[Row]:
    rows: list[Row] = []
    for period in range(PERIODS):
        tiles = slice(period * len(passages) // PERIODS, (period + 1) * len(passages) // PERIODS)
        figures = summary(passages[tiles], samples[period * SAMPLES : (period + 1) * SAMPLES])
        rows.append({"until minute": f"{minutes * (period + 1) / PERIODS:.3g}", **figures})
    return rows


def run_one(work: Path, kept: Path, cameras: Cameras, minutes: float, rate: float) -> list[Row]:
    product, views = VIEWS[cameras]
    taught = product.prepare(kept, product.faces)
    work.mkdir()
    taught.install(work)
    surfaces = [path.read_bytes() for path in taught.frames]
    tiles = max(round(minutes * rate), PERIODS)
    needed = tiles * views * fmean(map(len, surfaces))
    if shutil.disk_usage(work).free < 1.2 * needed:
        raise SystemExit(f"This run stores {needed / 1e9:.0f} GB; {work} has too little room")
    progress(
        f"Sending {tiles} tiles as {cameras}, which stores {needed / 1e9:.1f} GB until the end"
    )
    with serving(work) as service:
        service.change_over(taught.name)
        passages, samples = asyncio.run(drive(service, surfaces, views, tiles, 60 / rate))
        peaks = {f"{name} MB": memory_mb(pid, peak=True) for name, pid in service.pids.items()}
    whole = {"until minute": "all", **summary(passages, samples), **peaks}
    return [*over_time(passages, samples, tiles / rate), whole]


def run(work: Path, kept: Path, setups: Sequence[Cameras], minutes: float, rate: float) -> Tables:
    tables = {}
    for cameras in setups:
        title = (
            f"{rate:g} tiles a minute as {cameras}: capture to the verdict of a tile's last view"
        )
        tables[title] = run_one(work / cameras, kept, cameras, minutes, rate)
        shutil.rmtree(work / cameras)
    return tables
