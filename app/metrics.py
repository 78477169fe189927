"""The gateway's metrics. It counts the frames that it accepted, so gateways' figures add up."""

from collections.abc import Iterator
from contextlib import suppress
from typing import get_args

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from tilesight.alarms import Kind
from tilesight.db import alarms, frames
from tilesight.db.database import Database
from tilesight.errors import Unavailable
from tilesight.queue import Dispatch
from tilesight.records import Inspection, now

MAX_SOURCES = 200  # pairs of line and camera; clients choose the names, so they must be bounded
OTHER = "(other)"
BUCKETS = (0.001, 0.002, 0.005, 0.01, 0.02, 0.03, 0.05, 0.1, 0.2, 0.3, 0.5, 1, 2, 5, 10, 30)


class Metrics:
    def __init__(self, database: Database, dispatch: Dispatch) -> None:
        self.registry = registry = CollectorRegistry()
        self._sources: set[tuple[str, str]] = set()
        self._frames = Counter(
            "tilesight_frames", "Frames judged", ["verdict", "line", "camera"], registry=registry
        )
        self._defects = Counter("tilesight_defects", "Defects found", ["label"], registry=registry)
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
        registry.register(_SiteGauges(database, dispatch))
        ProcessCollector(namespace="tilesight", registry=registry)

    def count_frame(self, frame: Inspection) -> None:
        self._frames.labels(frame.verdict, *self._source(frame)).inc()
        for defect in frame.defects:
            self._defects.labels(defect.label).inc()
        for stage, ms in frame.timings_ms.items():
            self._stages.labels(stage).observe(ms / 1000)
        if frame.cause:
            self.count_error(frame.cause)

    def count_error(self, cause: str) -> None:
        self._errors.labels(cause).inc()

    def _source(self, frame: Inspection) -> tuple[str, str]:
        source = (frame.line or "", frame.camera or "")
        if len(self._sources) < MAX_SOURCES:
            self._sources.add(source)
        return source if source in self._sources else (OTHER, OTHER)


class _SiteGauges(Collector):
    """Read at each scrape. What cannot be read is left out, rather than shown as zero."""

    def __init__(self, database: Database, dispatch: Dispatch) -> None:
        self._database, self._dispatch = database, dispatch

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
        counts |= {(kind, line or ""): count for kind, line, count in standing}
        gauge = GaugeMetricFamily("tilesight_alarms", "Alarms that stand", labels=["kind", "line"])
        for labels, count in counts.items():
            gauge.add_metric(labels, count)
        return gauge
