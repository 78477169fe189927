"""A tile's life: its first frame opens it, others join, and it closes once, into the feed."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, bindparam, exists, func, select

from tilesight.db.database import lock
from tilesight.db.live import announcements
from tilesight.db.products import lines
from tilesight.db.products.recipes import RecipeBook
from tilesight.db.tables import feed, frames, results, stream_id, tiles
from tilesight.errors import BadRequest
from tilesight.grading.verdicts import grade_tile
from tilesight.recipes.rules import Rules
from tilesight.records import LIVE, Assessment, Origin, TileAssessment, new_id

# Where the recipe lists no cameras, a tile is complete after this long without another frame.
# Where it does, a view up to this late is still recorded with its tile, and begins no other.
QUIET = timedelta(seconds=2)
# A tile is due this long before its deadline, so that its `error` is at the sorter by then.
LEAD = timedelta(milliseconds=20)
# A backlog tile has no deadline. It waits this long for its views, and for their results for ever.
BACKLOG_WAIT = timedelta(seconds=60)

# Statements on a frame's path are built once: building one costs more than running it.
_OPEN = tiles.insert().inline()
_LATEST = (
    select(*tiles.c["key", "recipe_id", "product", "lot", "joins_until", "due_at", "announced_at"])
    .add_columns(announcements.HAS_CAMERA.label("seen"))
    .where(tiles.c.tile_id == bindparam("joining"), tiles.c.backlog == bindparam("old"))
    .where(tiles.c.line.is_not_distinct_from(bindparam("on_line")))
    .order_by(tiles.c.key.desc())
    .limit(1)
)
_THIS_OPEN_TILE = (tiles.c.key == bindparam("tile")) & tiles.c.closed_at.is_(None)
_HOLD = (
    select(*tiles.c["key", "due_at", "recipe_id", "backlog"])
    .where(_THIS_OPEN_TILE)
    .with_for_update(key_share=True)
)
_VIEWS = (
    select(frames.c.camera, *(results.c[name] for name in Assessment.model_fields))
    .outerjoin(results, (results.c.frame_id == frames.c.id) & (results.c.run == LIVE))
    .where(frames.c.tile_key == bindparam("tile"))
)
_UPDATE = tiles.update().where(_THIS_OPEN_TILE)
_APPEND = feed.insert().inline()
_WAITS = exists().where(frames.c.tile_key == tiles.c.key, frames.c.verdict.is_(None))
_DUE = (
    select(tiles.c.key, tiles.c.recipe_id, tiles.c.backlog, _WAITS)
    .where(tiles.c.due_at <= bindparam("time"))
    .order_by(tiles.c.due_at)
)
_NEXT_DUE = select(func.min(tiles.c.due_at)).where(tiles.c.due_at > bindparam("time"))
_OWN_COLUMNS = {"verdict", "grade"}


@dataclass(frozen=True)
class OpenTile:
    """What the tile's first frame or its trigger fixed, and the view that this frame is."""

    key: str
    recipe_id: int
    product: str | None
    lot: str | None
    tile_id: str | None
    camera: str | None
    due_at: datetime | None  # if this frame set it
    deadline: datetime | None = None  # after which the frame no longer matters to the sorter


def place_frame(
    connection: Connection,
    origin: Origin,
    book: RecipeBook,
    time: datetime,
    *,
    backlog: bool = False,
    allow_unmatched: bool = False,
    began: datetime | None = None,
) -> OpenTile:
    """With `allow_unmatched`, a view that fits no tile opens its own, which ends as error."""
    making = lines.making(connection, origin)
    recipe = book.get(connection, making.recipe_id)
    rules = recipe.rules
    if len(rules.cameras) == 1 and origin.camera is None:
        origin = origin.model_copy(update={"camera": recipe.view(None).name})
    if origin.tile_id:
        _lock(connection, origin.tile_id)  # Two gateways may each hold a first frame.
        if not backlog:
            named, latest = _live_tile(connection, origin, time)
            if tile := _join(connection, named, latest, book, time):
                return tile
            # A trigger has one result. A repeated view is kept, and must not send another.
            backlog = _is_announced(latest, time)
        latest = _latest(connection, origin, backlog=True) if backlog else None
        if tile := _join(connection, origin, latest, book, time):
            return tile
    elif rules.cameras and not backlog:
        tile = _join_trigger(connection, origin, book, time, began or time)
        if tile:
            return tile
    recipe.view(origin.camera)  # Refuses a camera that it does not list.
    if len(rules.cameras) > 1 and not (origin.tile_id or allow_unmatched):
        raise BadRequest(f"tile_id: the recipe {recipe.name!r} has several views, which need one")
    due_at, joins_until = _times(origin, rules, time, backlog)
    row = {"due_at": due_at, "joins_until": joins_until, "backlog": backlog}
    _open(connection, key := new_id(time), origin, making, time, row)
    deadline = due_at if rules.cameras else None
    return OpenTile(key, *making, origin.tile_id, origin.camera, due_at, deadline)


def announce(
    connection: Connection, origin: Origin, book: RecipeBook, time: datetime
) -> datetime | None:
    """Open a tile for a PLC's trigger. Returns when it is due, unless it was known."""
    making = lines.making(connection, origin)
    recipe = book.get(connection, making.recipe_id)
    if not recipe.rules.cameras:
        raise BadRequest(f"the recipe {recipe.name!r} lists no cameras, so it has no deadline")
    assert origin.tile_id
    _lock(connection, origin.tile_id)
    if announcements.last_announced(connection, origin.line) == origin.tile_id:
        return None
    spelling = announcements.last_spelling(connection, origin.line, origin.tile_id)
    tile = _latest(connection, origin.model_copy(update={"tile_id": spelling}), backlog=False)
    if tile and tile.announced_at is None and tile.joins_until > time:  # Its frame came first.
        known = {"announced_at": time, "joins_until": tile.joins_until + announcements.STRAGGLING}
        connection.execute(tiles.update().filter_by(key=tile.key), known)
        return None
    due_at = time + _allowed(recipe.rules)
    row = {"due_at": due_at, "joins_until": due_at + announcements.STRAGGLING, "announced_at": time}
    _open(connection, new_id(time), origin, making, time, row)
    return due_at


def hold(connection: Connection, key: str) -> Row[Any] | None:
    """The tile, if it is open. Of two workers with its last frames, one then sees both results."""
    return connection.execute(_HOLD, {"tile": key}).first()


def is_past(held: Row[Any] | None, time: datetime) -> bool:
    """Whether a result that comes now is too late for its tile."""
    return held is None or (held.due_at <= time and not held.backlog)


def settle(connection: Connection, tile: Row[Any] | None, book: RecipeBook, time: datetime) -> None:
    """Close a tile that is held, if it is complete or past its deadline."""
    if tile is None:
        return
    rules, due = book.get(connection, tile.recipe_id).rules, (tile.due_at or time) <= time
    if not (rules.cameras or due):
        return
    rows = connection.execute(_VIEWS, {"tile": tile.key}).all()
    complete = (due or len(rows) >= len(rules.cameras)) and all(row.verdict for row in rows)
    late = due and bool(rules.cameras) and not tile.backlog
    if complete or late:
        views = [
            (row.camera, Assessment.model_validate(row._asdict()) if row.verdict else None)
            for row in rows
        ]
        close(connection, tile.key, grade_tile(views, rules, late=late), time)


def close(connection: Connection, key: str, graded: TileAssessment, time: datetime) -> None:
    """Give the tile its verdict and append it to the feed, unless that has been done."""
    details = graded.model_dump(exclude=_OWN_COLUMNS)
    verdict = {"verdict": graded.verdict, "grade": graded.grade, "details": details}
    if connection.execute(
        _UPDATE, verdict | {"tile": key, "closed_at": time, "due_at": None}
    ).rowcount:
        lock(connection, "feed")  # Without it, numbers commit out of order, and a reader skips one.
        connection.execute(_APPEND, {"tile_key": key})


def ready_to_close(connection: Connection, book: RecipeBook, time: datetime) -> list[str]:
    """Tiles that are due. One with no deadline is left to the worker of its last frame."""
    return [
        key
        for key, recipe_id, backlog, waits in connection.execute(_DUE, {"time": time}).all()
        if not waits or (book.get(connection, recipe_id).rules.cameras and not backlog)
    ]


def next_due(connection: Connection, after: datetime) -> datetime | None:
    due_at: datetime | None = connection.scalar(_NEXT_DUE, {"time": after})
    return due_at


def _open(
    connection: Connection,
    key: str,
    origin: Origin,
    making: lines.Production,
    time: datetime,
    row: Mapping[str, object],
) -> None:
    names = {"key": key, "tile_id": origin.tile_id, "line": origin.line}
    stream = stream_id(origin.line, None, making.product, making.lot)
    connection.execute(
        _OPEN, {**row, **names, **making._asdict(), "stream": stream, "opened_at": time}
    )


def _latest(connection: Connection, origin: Origin, backlog: bool) -> Row[Any] | None:
    wanted = {"joining": origin.tile_id, "on_line": origin.line, "by": origin.camera}
    return connection.execute(_LATEST, wanted | {"old": backlog}).first()


def _lock(connection: Connection, tile_id: str) -> None:
    lock(connection, f"tile {announcements.unpadded(tile_id)}")


def _live_tile(
    connection: Connection, origin: Origin, time: datetime
) -> tuple[Origin, Row[Any] | None]:
    """The frame and the latest tile of its id. An announced tile's id may lack the zeros."""
    assert origin.tile_id
    if (unpadded := announcements.unpadded(origin.tile_id)) != origin.tile_id:
        named = origin.model_copy(update={"tile_id": unpadded})
        if _is_announced(tile := _latest(connection, named, backlog=False), time):
            return named, tile
    return origin, _latest(connection, origin, backlog=False)


def _is_announced(tile: Row[Any] | None, time: datetime) -> bool:
    return bool(tile and tile.announced_at and tile.joins_until > time)


def _join(
    connection: Connection, origin: Origin, tile: Row[Any] | None, book: RecipeBook, time: datetime
) -> OpenTile | None:
    if tile is None or tile.joins_until <= time:
        return None
    fixed = tile.key, tile.recipe_id, tile.product, tile.lot, origin.tile_id, origin.camera
    if cameras := book.get(connection, tile.recipe_id).rules.cameras:
        # A camera's second frame is of another tile. Joined, it could complete this one with it.
        fits = origin.camera in cameras and not tile.seen
        return OpenTile(*fixed, None, tile.due_at or time) if fits else None
    later = {"tile": tile.key, "due_at": time + QUIET, "joins_until": time + QUIET}
    return OpenTile(*fixed, time + QUIET) if connection.execute(_UPDATE, later).rowcount else None


def _join_trigger(
    connection: Connection, origin: Origin, book: RecipeBook, time: datetime, began: datetime
) -> OpenTile | None:
    if (match := announcements.match(connection, origin, began)) is None:
        return None
    _lock(connection, match.tile_id)
    named = origin.model_copy(update={"tile_id": match.tile_id})
    tile = _join(connection, named, _latest(connection, named, backlog=False), book, time)
    if tile and match.rival:
        reason = f"{origin.camera}: its frame has no id, and may be that of tile {match.rival}"
        doubt = TileAssessment(verdict="error", cause="unmatched", reasons=(reason,))
        close(connection, tile.key, doubt, time)
    return tile


def _allowed(rules: Rules) -> timedelta:
    deadline = timedelta(milliseconds=rules.deadline_ms)
    return deadline - min(LEAD, deadline / 10)


def _times(
    origin: Origin, rules: Rules, time: datetime, backlog: bool
) -> tuple[datetime | None, datetime | None]:
    """When a new tile is due, and until when frames may join it."""
    if not rules.cameras:
        return (time + QUIET, time + QUIET) if origin.tile_id else (None, None)
    if backlog:
        return time + BACKLOG_WAIT, time + BACKLOG_WAIT
    captured = origin.captured_at if rules.deadline_from == "capture" else None
    return min(captured or time, time) + _allowed(rules), time + _allowed(rules) + QUIET
