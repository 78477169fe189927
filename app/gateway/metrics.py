"""The gateway's metrics. One gateway counts each frame and tile, so their counters add up."""

import math
import shutil
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import get_args

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from app.operations.disk_usage import Storage
from tilesight.db.database import Database
from tilesight.db.history import alarms
from tilesight.db.live import frames
from tilesight.errors import Unavailable
from tilesight.history.alarms import Kind
from tilesight.queue import Dispatch
from tilesight.records import Cause, Inspection, TileSummary, Verdict, now

MAX_LINES, MAX_CAMERAS = 50, 16  # cameras of each line
OTHER = "(other)"
BUCKETS = (0.001, 0.002, 0.005, 0.01, 0.02, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5, 1, 2, 5, 10, 30)


class _Names:
    """Bounds a label whose values clients choose: the first ones stay, and the rest are OTHER."""

    def __init__(self, most: int) -> None:
        self._most, self._lock = most, threading.Lock()
        self._known: set[str] = set()

    def label(self, name: str | None) -> str:
        name = name or ""
        with self._lock:
            if len(self._known) < self._most:
                self._known.add(name)
            return name if name in self._known else OTHER


class Metrics:
    """Series start at 0 where they can: Prometheus sees no increase in a series' first sample."""

    def __init__(
        self,
        database: Database,
        dispatch: Dispatch,
        disks: Mapping[str, Path] | None = None,
        storage: Callable[[], Storage] | None = None,
    ) -> None:
        self.registry = registry = CollectorRegistry()
        self._lines = _Names(MAX_LINES)
        self._cameras: dict[str, _Names] = defaultdict(lambda: _Names(MAX_CAMERAS))
        self._frames = Counter(
            "tilesight_frames", "Frames judged", ["verdict", "line", "camera"], registry=registry
        )
        self._tiles = Counter(
            "tilesight_tiles", "Tiles closed", ["verdict", "line"], registry=registry
        )
        self._missed = Counter(
            "tilesight_missed_deadlines", "Tiles not judged in time", ["line"], registry=registry
        )
        self._defects = Counter(
            "tilesight_defects", "Defects found in frames", ["label", "line"], registry=registry
        )
        self._errors = Counter(
            "tilesight_errors", "Refusals and `error` verdicts", ["cause"], registry=registry
        )
        self._stages = Histogram(
            "tilesight_stage_seconds",
            "A frame's time in each stage",
            ["stage"],
            buckets=BUCKETS,
            registry=registry,
        )
        self.lost_frames = Counter(
            "tilesight_lost_frames", "Taken and not stored", ["line", "camera"], registry=registry
        )
        self.connections = Gauge(
            "tilesight_connected", "1 while connected", ["kind", "line", "name"], registry=registry
        )
        for cause in get_args(Cause):
            self._errors.labels(cause)
        registry.register(_SiteGauges(database, dispatch, self._lines))
        registry.register(_DiskGauges(disks or {}))
        if storage:
            registry.register(_StorageGauges(storage))
        ProcessCollector(namespace="tilesight", registry=registry)

    def count_frame(self, frame: Inspection) -> None:
        line = self._lines.label(frame.line)
        camera = self._cameras[line].label(frame.camera)
        for verdict in get_args(Verdict):
            self._frames.labels(verdict, line, camera).inc(verdict == frame.verdict)
        for defect in frame.defects:
            self._defects.labels(defect.label, line).inc()
        for stage, ms in frame.timings_ms.items():
            self._stages.labels(stage).observe(ms / 1000)
        if frame.cause:
            self.count_error(frame.cause)

    def count_tile(self, tile: TileSummary) -> None:
        line = self._lines.label(tile.line)
        for verdict in get_args(Verdict):
            self._tiles.labels(verdict, line).inc(verdict == tile.verdict)
        self._missed.labels(line).inc(tile.cause == "deadline")

    def count_error(self, cause: str) -> None:
        self._errors.labels(cause).inc()


class _SiteGauges(Collector):
    """Read at each scrape. What cannot be read is left out, rather than shown as zero."""

    def __init__(self, database: Database, dispatch: Dispatch, lines: _Names) -> None:
        self._database, self._dispatch, self._lines = database, dispatch, lines

    def collect(self) -> Iterator[GaugeMetricFamily]:
        with suppress(Unavailable):
            with self._database.reading() as connection:
                depth, oldest = frames.backlog(connection)
            age = (now() - oldest).total_seconds() if oldest else 0
            yield GaugeMetricFamily("tilesight_queue_depth", "Frames without a result", depth)
            yield GaugeMetricFamily("tilesight_queue_age_seconds", "Age of the oldest one", age)
        with suppress(Unavailable):
            yield self._alarms()
        with suppress(Unavailable):
            yield GaugeMetricFamily("tilesight_workers", "Live workers", self._dispatch.workers())

    def _alarms(self) -> GaugeMetricFamily:
        with self._database.reading() as connection:
            standing = alarms.standing(connection)
        counts = {(kind, ""): 0 for kind in get_args(Kind)}  # so that a calm site has the series
        for kind, line, count in standing:
            key = kind, self._lines.label(line)
            counts[key] = counts.get(key, 0) + count
        gauge = GaugeMetricFamily("tilesight_alarms", "Alarms that stand", labels=["kind", "line"])
        for labels, count in counts.items():
            gauge.add_metric(labels, count)
        return gauge


class _StorageGauges(Collector):
    def __init__(self, storage: Callable[[], Storage]) -> None:
        self._storage = storage

    def collect(self) -> Iterator[GaugeMetricFamily]:
        with suppress(Unavailable):
            state = self._storage()
            days = math.inf if state.days_left is None else state.days_left
            yield GaugeMetricFamily("tilesight_disk_days_left", "Until a disk is full", days)
            yield GaugeMetricFamily("tilesight_image_bytes", "Of stored frames", state.image_bytes)


class _DiskGauges(Collector):
    def __init__(self, folders: Mapping[str, Path]) -> None:
        self._folders = folders

    def collect(self) -> Iterator[GaugeMetricFamily]:
        free = GaugeMetricFamily("tilesight_disk_free_bytes", "Room left", labels=["folder"])
        size = GaugeMetricFamily("tilesight_disk_size_bytes", "Used and free", labels=["folder"])
        for name, folder in self._folders.items():
            with suppress(OSError):
                usage = shutil.disk_usage(folder)
                free.add_metric([name], usage.free)
                size.add_metric([name], usage.used + usage.free)  # without root's reserve
        yield from (free, size)
