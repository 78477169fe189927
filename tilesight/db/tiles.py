"""A tile's life: its first frame opens it, others join, and it closes once, into the feed."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, bindparam, exists, func, select

from tilesight.db.database import lock
from tilesight.db.tables import feed, frames, results, tiles
from tilesight.grading import grade_tile
from tilesight.records import LIVE, Judgement, Origin, new_id

QUIET = timedelta(seconds=2)  # a tile is complete after this long without another frame

# Statements on a frame's path are built once: building one costs more than running it.
_OPEN = tiles.insert()
_LATEST = (
    select(tiles.c.key)
    .where(tiles.c.tile_id == bindparam("joining"))
    .where(tiles.c.line.is_not_distinct_from(bindparam("on_line")))
    .order_by(tiles.c.key.desc())
    .limit(1)
    .correlate(None)
)
_JOIN = (
    tiles.update()
    .where(tiles.c.key == _LATEST.scalar_subquery(), tiles.c.due_at > bindparam("time"))
    .returning(tiles.c.key, tiles.c.recipe_id, tiles.c.product, tiles.c.lot)
)
_THIS_OPEN_TILE = (tiles.c.key == bindparam("tile")) & tiles.c.closed_at.is_(None)
_HOLD = select(tiles.c.due_at).where(_THIS_OPEN_TILE).with_for_update(key_share=True)
_VIEWS = (
    select(frames.c.camera, results.c.verdict, results.c.grade, results.c.reasons)
    .outerjoin(results, (results.c.frame_id == frames.c.id) & (results.c.run == LIVE))
    .where(frames.c.tile_key == bindparam("tile"))
)
_CLOSE = tiles.update().where(_THIS_OPEN_TILE)
_APPEND = feed.insert().inline()


@dataclass(frozen=True)
class OpenTile:
    """What the tile's first frame fixed, and until when others may join."""

    key: str
    recipe_id: int
    product: str | None
    lot: str | None
    due_at: datetime | None


def join_or_open(
    connection: Connection, origin: Origin, recipe_id: int, time: datetime
) -> OpenTile:
    due_at = time + QUIET if origin.tile_id else None
    if origin.tile_id:
        lock(connection, f"tile {origin.tile_id}")  # Two gateways may each hold a first frame.
        wanted = {"joining": origin.tile_id, "on_line": origin.line, "time": time}
        if row := connection.execute(_JOIN, wanted | {"due_at": due_at}).first():
            return OpenTile(row.key, row.recipe_id, row.product, row.lot, due_at)
    tile = OpenTile(new_id(time), recipe_id, origin.product, origin.lot, due_at)
    names = {"tile_id": origin.tile_id, "line": origin.line, "opened_at": time}
    connection.execute(_OPEN, vars(tile) | names)
    return tile


def settle(connection: Connection, key: str, time: datetime) -> None:
    """Close the tile, if no more frames can join it and each has its result."""
    # The row is held first, so that of two workers with its last frames one sees both results.
    due_at = connection.execute(_HOLD, {"tile": key}).scalar()
    if due_at is None or due_at > time:
        return
    rows = connection.execute(_VIEWS, {"tile": key}).all()
    if all(row.verdict for row in rows):
        views = [(row.camera, Judgement.model_validate(row, from_attributes=True)) for row in rows]
        close(connection, key, grade_tile(views), time)


def close(connection: Connection, key: str, judgement: Judgement, time: datetime) -> None:
    """Give the tile its verdict and append it to the feed, unless that has been done."""
    verdict = {name: getattr(judgement, name) for name in Judgement.model_fields}
    closing = {"tile": key, "closed_at": time, "due_at": None}
    if connection.execute(_CLOSE, verdict | closing).rowcount:
        # Held until the commit. Otherwise numbers commit out of order, and a reader skips one.
        lock(connection, "feed")
        connection.execute(_APPEND, {"tile_key": key})


def ready_to_close(connection: Connection, time: datetime) -> list[str]:
    """Tiles that are due and wait for no result. The worker of the last frame closes the others."""
    waiting = exists().where(frames.c.tile_key == tiles.c.key, frames.c.verdict.is_(None))
    due = select(tiles.c.key).where(tiles.c.due_at <= time, ~waiting).order_by(tiles.c.due_at)
    return list(connection.scalars(due))


def next_due(connection: Connection, after: datetime) -> datetime | None:
    soonest = select(func.min(tiles.c.due_at)).where(tiles.c.due_at > after)
    due_at: datetime | None = connection.scalar(soonest)
    return due_at


def read_feed(connection: Connection, after: int, limit: int = 100) -> list[tuple[int, str]]:
    """The numbers and keys of closed tiles, in the order of closing. Numbers may have gaps."""
    entries = select(feed).where(feed.c.number > after).order_by(feed.c.number).limit(limit)
    return [(row.number, row.tile_key) for row in connection.execute(entries)]
