"""What a screen at the line asks: how fast tiles come, how many, and where a view's file is."""

from datetime import datetime, timedelta
from typing import NamedTuple

import numpy as np
from pydantic import Field
from sqlalchemy import Connection, bindparam, func, select

from tilesight.db.history import tallies
from tilesight.db.live import inspections
from tilesight.db.live.summaries import TileSearch, matching
from tilesight.db.tables import frames, tiles
from tilesight.errors import NotFound
from tilesight.history.stats import Selection, StatsQuery
from tilesight.records import Record, first_id, now

PACE_SPAN = timedelta(minutes=1)
PACE_TILES = 200  # the most that are read

_FILES = (
    select(*frames.c["id", "file", "width", "height", "camera"])
    .where((frames.c.id == bindparam("key")) | (frames.c.tile_key == bindparam("key")))
    .order_by(frames.c.camera, frames.c.id)
)


class Pace(Record):
    tiles_per_minute: float
    latency_p50_ms: float | None = Field(description="From a tile's beginning to its verdict")
    latency_p99_ms: float | None


class TileCount(Record):
    closed: int
    until: datetime = Field(
        description="As asked, but not after now. Pass it on to get the same tiles"
    )


class FrameFile(NamedTuple):
    id: str
    file: str
    width: int
    height: int
    camera: str | None


def pace(connection: Connection, line: str | None) -> Pace:
    time = now()
    query = select(tiles.c.opened_at, tiles.c.closed_at).where(
        tiles.c.key > first_id(time - PACE_SPAN), tiles.c.closed_at.is_not(None)
    )
    query = query.where(tiles.c.line == line) if line else query
    rows = connection.execute(query.order_by(tiles.c.key.desc()).limit(PACE_TILES)).all()
    if not rows:
        return Pace(tiles_per_minute=0, latency_p50_ms=None, latency_p99_ms=None)
    span = time - rows[-1].opened_at if len(rows) == PACE_TILES else PACE_SPAN
    waits = [(closed - opened) / timedelta(milliseconds=1) for opened, closed in rows]
    usual, slow = np.percentile(waits, [50, 99]).round(1).tolist()
    rate = round(len(rows) * (timedelta(minutes=1) / span), 1)
    return Pace(tiles_per_minute=rate, latency_p50_ms=usual, latency_p99_ms=slow)


def count(connection: Connection, search: TileSearch) -> TileCount:
    search = search.model_copy(update={"until": (until := min(search.until or now(), now()))})
    whole, ends = (None, [search]) if search.tile_id else tallies.cut_at_quarters(search)
    rows = select(func.count()).where(tiles.c.closed_at.is_not(None))
    closed = sum(connection.scalar(rows.where(*matching(end, ""))) or 0 for end in ends)
    if whole:
        query = StatsQuery(**whole.model_dump(include={*Selection.model_fields}))
        closed += sum(
            total
            for tally, total in tallies.of_quarters(connection, query)
            if tally.kind == "verdicts" and search.verdict in (None, tally.name)
        )
    return TileCount(closed=closed, until=until)


def frame_file(connection: Connection, key: str, camera: str | None) -> FrameFile:
    """By the frame's id, or by its tile's key. Raises Gone if retention has removed the file."""
    views = [FrameFile(*row) for row in connection.execute(_FILES, {"key": key})]
    for view in views:
        # A recipe with one camera gives its name to a frame that has none.
        if camera in (None, view.camera) or (view.camera is None and len(views) == 1):
            return view._replace(file=inspections.with_file(connection, view.id)[1])
    raise NotFound(f"no frame{f' of camera {camera!r}' if camera else ''} has the key {key!r}")
