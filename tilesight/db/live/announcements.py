"""Tiles that a PLC announces before they are photographed, and which of them a frame shows."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, exists, func, select

from tilesight.db.tables import frames, tiles
from tilesight.records import Origin

# A frame up to this long after the deadline is recorded with its announced tile, as late. As a
# tile of its own it could send the sorter a pass after that tile's error.
STRAGGLING = timedelta(seconds=60)
MAX_DIGITS = 20  # of a number that a camera pads with zeros

HAS_CAMERA = exists().where(frames.c.tile_key == tiles.c.key, frames.c.camera == bindparam("by"))
_LAST_TWO = (
    select(tiles.c.tile_id, HAS_CAMERA.label("seen"))
    .add_columns(func.coalesce(tiles.c.due_at, tiles.c.closed_at).label("waits_until"))
    .where(tiles.c.announced_at.between(bindparam("since"), bindparam("until")))
    .where(tiles.c.line.is_not_distinct_from(bindparam("on_line")))
    .order_by(tiles.c.announced_at.desc())
    .limit(2)
)


class Match(NamedTuple):
    tile_id: str
    rival: str | None  # the tile before, if the frame could as well be its


def match(connection: Connection, origin: Origin, began: datetime) -> Match | None:
    """The last tile announced before the frame was taken, unless it has that view already.

    `began` is when the frame began to arrive: a stalled transfer may end after the next trigger.
    """
    taken = min(origin.captured_at or began, began)
    span = {"since": taken - STRAGGLING, "until": taken}
    rows = connection.execute(_LAST_TWO, span | {"on_line": origin.line, "by": origin.camera}).all()
    if not rows or rows[0].seen:
        return None
    waiting = [row.tile_id for row in rows[1:] if not row.seen and row.waits_until > began]
    return Match(rows[0].tile_id, waiting[0] if waiting and not origin.captured_at else None)


def unpadded(tile_id: str) -> str:
    """An id as a PLC would write it."""
    return (tile_id.lstrip("0") or "0") if tile_id.isascii() and tile_id.isdigit() else tile_id


def last_spelling(connection: Connection, line: str | None, number: str) -> str:
    """The id, padded with zeros or not, of the line's latest live tile with this number."""
    spellings = {number.zfill(digits) for digits in range(MAX_DIGITS + 1)}
    named = select(tiles.c.tile_id).where(tiles.c.tile_id.in_(spellings))
    latest = named.filter_by(line=line, backlog=False).order_by(tiles.c.key.desc()).limit(1)
    return connection.scalar(latest) or number


def last_announced(connection: Connection, line: str | None) -> str | None:
    announced = select(tiles.c.tile_id).where(tiles.c.announced_at.is_not(None))
    latest = announced.filter_by(line=line).order_by(tiles.c.announced_at.desc()).limit(1)
    tile_id: str | None = connection.scalar(latest)
    return tile_id and unpadded(tile_id)
