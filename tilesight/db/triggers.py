"""Tiles that a PLC announces before they are photographed, and which of them a frame shows."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, exists, select

from tilesight.db.tables import frames, tiles
from tilesight.records import Origin

# A frame up to this long after the deadline is recorded with its announced tile, as late. As a
# tile of its own it could send the sorter a pass after that tile's error.
STRAGGLING = timedelta(seconds=60)

HAS_CAMERA = exists().where(frames.c.tile_key == tiles.c.key, frames.c.camera == bindparam("by"))
_LAST_TWO = (
    select(*tiles.c["tile_id", "due_at"], HAS_CAMERA.label("seen"))
    .where(tiles.c.announced_at.between(bindparam("since"), bindparam("until")))
    .where(tiles.c.line.is_not_distinct_from(bindparam("on_line")))
    .order_by(tiles.c.announced_at.desc())
    .limit(2)
)


class Match(NamedTuple):
    tile_id: str
    rival: str | None  # the tile before, if the frame could as well be its


def match(connection: Connection, origin: Origin, time: datetime) -> Match | None:
    """The last tile announced before the frame was taken, unless it has that view already."""
    taken = min(origin.captured_at or time, time)
    span = {"since": taken - STRAGGLING, "until": taken}
    rows = connection.execute(_LAST_TWO, span | {"on_line": origin.line, "by": origin.camera}).all()
    if not rows or rows[0].seen:
        return None
    waiting = [row.tile_id for row in rows[1:] if not row.seen and row.due_at and row.due_at > time]
    return Match(rows[0].tile_id, waiting[0] if waiting and not origin.captured_at else None)


def last_announced(connection: Connection, line: str | None) -> str | None:
    announced = select(tiles.c.tile_id).where(tiles.c.announced_at.is_not(None))
    latest = announced.filter_by(line=line).order_by(tiles.c.announced_at.desc()).limit(1)
    tile_id: str | None = connection.scalar(latest)
    return tile_id
