"""A tile's life: its first frame opens it, others join, and it closes once, into the feed."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, bindparam, exists, func, select

from tilesight.db import lines
from tilesight.db.database import lock
from tilesight.db.recipes import RecipeBook
from tilesight.db.tables import feed, frames, results, tiles
from tilesight.errors import BadRequest
from tilesight.grading import grade_tile
from tilesight.recipes import Recipe
from tilesight.records import LIVE, Assessment, Origin, TileAssessment, new_id

# Where the recipe lists no cameras, a tile is complete after this long without another frame.
# Where it does, a view up to this late is still recorded with its tile, and begins no other.
QUIET = timedelta(seconds=2)

# Statements on a frame's path are built once: building one costs more than running it.
_OPEN = tiles.insert()
_HAS_CAMERA = exists().where(frames.c.tile_key == tiles.c.key, frames.c.camera == bindparam("by"))
_LATEST = (
    select(*tiles.c["key", "recipe_id", "product", "lot", "joins_until"], _HAS_CAMERA.label("seen"))
    .where(tiles.c.tile_id == bindparam("joining"))
    .where(tiles.c.line.is_not_distinct_from(bindparam("on_line")))
    .order_by(tiles.c.key.desc())
    .limit(1)
)
_THIS_OPEN_TILE = (tiles.c.key == bindparam("tile")) & tiles.c.closed_at.is_(None)
_HOLD = (
    select(*tiles.c["due_at", "recipe_id"]).where(_THIS_OPEN_TILE).with_for_update(key_share=True)
)
_VIEWS = (
    select(frames.c.camera, *(results.c[name] for name in Assessment.model_fields))
    .outerjoin(results, (results.c.frame_id == frames.c.id) & (results.c.run == LIVE))
    .where(frames.c.tile_key == bindparam("tile"))
)
_UPDATE = tiles.update().where(_THIS_OPEN_TILE)
_APPEND = feed.insert().inline()
_OWN_COLUMNS = {"verdict", "grade"}


@dataclass(frozen=True)
class OpenTile:
    """What the tile's first frame fixed, and the view that this frame is."""

    key: str
    recipe_id: int
    product: str | None
    lot: str | None
    camera: str | None
    due_at: datetime | None  # if this frame set it


def join_or_open(
    connection: Connection, origin: Origin, book: RecipeBook, time: datetime
) -> OpenTile:
    making = lines.making(connection, origin)
    if origin.tile_id:
        lock(connection, f"tile {origin.tile_id}")  # Two gateways may each hold a first frame.
        if tile := _join(connection, origin, book, time):
            return tile
    recipe = book.get(connection, making.recipe_id)
    camera = recipe.view(origin.camera).name or origin.camera
    due_at, joins_until = _times(origin, recipe, time)
    row = {"key": (key := new_id(time)), "opened_at": time, "joins_until": joins_until}
    names = {"tile_id": origin.tile_id, "line": origin.line}
    connection.execute(_OPEN, row | names | making._asdict() | {"due_at": due_at})
    return OpenTile(key, *making, camera, due_at)


def settle(connection: Connection, key: str, book: RecipeBook, time: datetime) -> None:
    """Close the tile, if it is complete or past its deadline."""
    # The row is held first, so that of two workers with its last frames one sees both results.
    tile = connection.execute(_HOLD, {"tile": key}).first()
    if tile is None or tile.due_at is None:
        return
    rules, due = book.get(connection, tile.recipe_id).rules, tile.due_at <= time
    if not (rules.cameras or due):
        return
    rows = connection.execute(_VIEWS, {"tile": key}).all()
    complete = len(rows) >= len(rules.cameras) and all(row.verdict for row in rows)
    late = due and bool(rules.cameras)
    if complete or late:
        views = [
            (row.camera, Assessment.model_validate(row._asdict()) if row.verdict else None)
            for row in rows
        ]
        close(connection, key, grade_tile(views, rules, late=late), time)


def close(connection: Connection, key: str, graded: TileAssessment, time: datetime) -> None:
    """Give the tile its verdict and append it to the feed, unless that has been done."""
    details = graded.model_dump(exclude=_OWN_COLUMNS)
    verdict = {"verdict": graded.verdict, "grade": graded.grade, "details": details}
    closing = {"tile": key, "closed_at": time, "due_at": None}
    if connection.execute(_UPDATE, verdict | closing).rowcount:
        # Held until the commit. Otherwise numbers commit out of order, and a reader skips one.
        lock(connection, "feed")
        connection.execute(_APPEND, {"tile_key": key})


def ready_to_close(connection: Connection, book: RecipeBook, time: datetime) -> list[str]:
    """Tiles that are due. One with no deadline is left to the worker of its last frame."""
    waiting = exists().where(frames.c.tile_key == tiles.c.key, frames.c.verdict.is_(None))
    due = select(tiles.c.key, tiles.c.recipe_id, waiting).where(tiles.c.due_at <= time)
    return [
        key
        for key, recipe_id, waits in connection.execute(due.order_by(tiles.c.due_at)).all()
        if not waits or book.get(connection, recipe_id).rules.cameras
    ]


def next_due(connection: Connection, after: datetime) -> datetime | None:
    soonest = select(func.min(tiles.c.due_at)).where(tiles.c.due_at > after)
    due_at: datetime | None = connection.scalar(soonest)
    return due_at


def read_feed(connection: Connection, after: int, limit: int = 100) -> list[tuple[int, str]]:
    """The numbers and keys of closed tiles, in the order of closing. Numbers may have gaps."""
    entries = select(feed).where(feed.c.number > after).order_by(feed.c.number).limit(limit)
    return [(row.number, row.tile_key) for row in connection.execute(entries)]


def _join(
    connection: Connection, origin: Origin, book: RecipeBook, time: datetime
) -> OpenTile | None:
    wanted = {"joining": origin.tile_id, "on_line": origin.line, "by": origin.camera}
    tile = connection.execute(_LATEST, wanted).first()
    if tile is None or tile.joins_until <= time:
        return None
    fixed = tile.key, tile.recipe_id, tile.product, tile.lot, origin.camera
    if cameras := book.get(connection, tile.recipe_id).rules.cameras:
        # A camera's second frame is of another tile. Joined, it could complete this one with it.
        return OpenTile(*fixed, None) if origin.camera in cameras and not tile.seen else None
    later = {"tile": tile.key, "due_at": time + QUIET, "joins_until": time + QUIET}
    return OpenTile(*fixed, time + QUIET) if connection.execute(_UPDATE, later).rowcount else None


def _times(
    origin: Origin, recipe: Recipe, time: datetime
) -> tuple[datetime | None, datetime | None]:
    """When a new tile is due, and until when frames may join it."""
    rules = recipe.rules
    if not rules.cameras:
        return (time + QUIET, time + QUIET) if origin.tile_id else (None, None)
    if len(rules.cameras) > 1 and not origin.tile_id:
        raise BadRequest(f"tile_id: the recipe {recipe.name!r} has several views, which need one")
    allowed = timedelta(milliseconds=rules.deadline_ms)
    captured = origin.captured_at if rules.deadline_from == "capture" else None
    return min(captured or time, time) + allowed, time + allowed + QUIET
