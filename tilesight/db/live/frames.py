"""From a stored frame to a verdict: the frame is finished once, and its tile closes once."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, exists, func, select

from tilesight.db.database import lock
from tilesight.db.products.recipes import RecipeBook
from tilesight.db.tables import feed, frames, results, tiles
from tilesight.findings import Findings
from tilesight.grading.verdicts import grade_tile
from tilesight.history.reviews import doubt
from tilesight.placement import MISMATCHES, Mismatch, SentFrame, is_frozen
from tilesight.records import LIVE, Assessment, Image, Inspection, Origin, Result, first_id

LOOK_BACK = 8  # frames of a camera, among which one is its last judged frame of another tile

_QUEUED = frames.c.verdict.is_(None)
_UPDATE = frames.update().where(frames.c.id == bindparam("frame"), _QUEUED)
_ATTEMPT = _UPDATE.values(attempts=frames.c.attempts + 1)
_ROW = select(frames).where(frames.c.id == bindparam("frame"))
_BACKLOG = select(func.count(), func.min(frames.c.received_at)).where(_QUEUED)
_ADD_RESULT = results.insert().inline()
_SENT = (
    select(*frames.c[SentFrame._fields])
    .where(frames.c.sender == bindparam("sender"), frames.c.id < bindparam("before"))
    .order_by(frames.c.id.desc())
    .limit(bindparam("most"))
)
_OPEN_TILE = (tiles.c.key == bindparam("tile")) & tiles.c.closed_at.is_(None)
_HOLD = (
    select(*tiles.c["key", "due_at", "recipe_id", "backlog", "refusals"])
    .where(_OPEN_TILE)
    .with_for_update(key_share=True)
)
_VIEWS = (
    select(frames.c.camera, *(results.c[name] for name in Assessment.model_fields))
    .outerjoin(results, (results.c.frame_id == frames.c.id) & (results.c.run == LIVE))
    .where(frames.c.tile_key == bindparam("tile"))
)
_CLOSE = tiles.update().where(_OPEN_TILE)
_APPEND = feed.insert().inline()
_WAITS = exists().where(frames.c.tile_key == tiles.c.key, _QUEUED)
_DUE = (
    select(tiles.c.key, tiles.c.recipe_id, tiles.c.backlog, _WAITS)
    .where(tiles.c.due_at <= bindparam("time"))
    .order_by(tiles.c.due_at)
)
_NEXT_DUE = select(func.min(tiles.c.due_at)).where(tiles.c.due_at > bindparam("time"))


@dataclass(frozen=True)
class Attempt:
    """One try at a queued frame, and what a worker needs for it."""

    number: int
    inspection: Inspection
    file: str
    tile_key: str
    recipe_id: int
    sender: str | None = None
    mismatch: Mismatch | None = None


def attempt(connection: Connection, frame_id: str) -> Attempt | None:
    """Count a try before it is made. None if the frame already has its result."""
    if not connection.execute(_ATTEMPT, {"frame": frame_id}).rowcount:
        return None
    row = connection.execute(_ROW, {"frame": frame_id}).one()
    of_tile = row.tile_key, row.recipe_id
    return Attempt(row.attempts, as_queued(row), row.file, *of_tile, row.sender, row.mismatch)


def finish(
    connection: Connection,
    attempt: Attempt,
    result: Result,
    findings: Findings | None,
    book: RecipeBook,
    pixel_digest: str | None = None,
) -> Result | None:
    """Store the live result and settle the tile. None if another attempt came first."""
    frame, time = attempt.inspection, result.finished_at
    recipe = book.get(connection, attempt.recipe_id)
    unsure = doubt(findings, recipe.view(frame.camera)) if findings else None
    if mismatch := _mismatch(connection, attempt, pixel_digest):
        error = {"verdict": "error", "cause": mismatch, "reasons": (MISMATCHES[mismatch],)}
        result = result.model_copy(update=error | {"grade": None})
    tile = _hold(connection, attempt.tile_key)
    if tile is None or (recipe.rules.cameras and not tile.backlog and tile.due_at <= time):
        result = result.model_copy(update={"late": True})
    judged = {"verdict": result.verdict, "doubt": unsure, "pixel_digest": pixel_digest}
    if not connection.execute(_UPDATE, judged | {"frame": frame.id}).rowcount:
        return None
    key = {"frame_id": frame.id, "run": LIVE}
    connection.execute(_ADD_RESULT, key | result.model_dump() | {"detections": findings})
    if tile:
        _settle(connection, tile, book, time)
    return result


def settle_tile(connection: Connection, key: str, book: RecipeBook, time: datetime) -> None:
    """Close the tile, if it is complete or past its deadline."""
    if tile := _hold(connection, key):
        _settle(connection, tile, book, time)


def due_tiles(connection: Connection, book: RecipeBook, time: datetime) -> list[str]:
    """A tile with no deadline is closed by the worker that judges its last frame."""
    return [
        key
        for key, recipe_id, backlog, waits in connection.execute(_DUE, {"time": time}).all()
        if not waits or (book.get(connection, recipe_id).rules.cameras and not backlog)
    ]


def next_due(connection: Connection, after: datetime) -> datetime | None:
    due_at: datetime | None = connection.scalar(_NEXT_DUE, {"time": after})
    return due_at


def sent_before(connection: Connection, sender: str, before: str, most: int) -> list[SentFrame]:
    """A listed camera's frames with an id under `before`, newest first."""
    rows = connection.execute(_SENT, {"sender": sender, "before": before, "most": most})
    return [SentFrame(*row) for row in rows]


def queued_before(connection: Connection, time: datetime) -> list[str]:
    waiting = select(frames.c.id).where(_QUEUED, frames.c.id < first_id(time))
    return list(connection.scalars(waiting.order_by(frames.c.id)))


def backlog(connection: Connection) -> tuple[int, datetime | None]:
    """How many frames lack their result, and when the oldest came."""
    count, oldest = connection.execute(_BACKLOG).one()
    return count, oldest


def as_queued(row: Row[Any]) -> Inspection:
    """The record of a row of `frames`, without its result."""
    columns = row._mapping
    origin = {name: columns[name] for name in Origin.model_fields}
    image = Image.model_validate(columns)
    return Inspection(
        id=row.id, status="queued", image=image, received_at=row.received_at, **origin
    )


def _mismatch(connection: Connection, attempt: Attempt, digest: str | None) -> Mismatch | None:
    frame = attempt.inspection
    if attempt.sender and digest and frame.image:
        this = SentFrame(frame.tile_id, frame.received_at, frame.image.sha256, digest)
        if is_frozen(this, sent_before(connection, attempt.sender, frame.id, LOOK_BACK)):
            return "frozen"
    return attempt.mismatch


def _hold(connection: Connection, key: str) -> Row[Any] | None:
    """Lock the tile if it is open, so that of two racing workers, one sees both results."""
    return connection.execute(_HOLD, {"tile": key}).first()


def _settle(connection: Connection, tile: Row[Any], book: RecipeBook, time: datetime) -> None:
    """The one way in which a tile gets its verdict, and its place in the feed."""
    rules, due = book.get(connection, tile.recipe_id).rules, (tile.due_at or time) <= time
    if not (rules.cameras or due):
        return
    rows = connection.execute(_VIEWS, {"tile": tile.key}).all()
    all_came = due or rules.cameras.keys() <= {row.camera for row in rows}
    late = due and bool(rules.cameras) and not tile.backlog
    if not (late or (all_came and all(row.verdict for row in rows))):
        return
    views = [
        (row.camera, Assessment.model_validate(row._asdict()) if row.verdict else None)
        for row in rows
    ]
    for camera, why in (tile.refusals or {}).items():
        reasons = (f"a frame was refused: {why}",)
        views.append(
            (camera or None, Assessment(verdict="error", cause="refused", reasons=reasons))
        )
    details = grade_tile(views, rules, late=late).model_dump()
    verdict = {"verdict": details.pop("verdict"), "grade": details.pop("grade"), "details": details}
    connection.execute(_CLOSE, verdict | {"tile": tile.key, "closed_at": time, "due_at": None})
    # Without the lock, numbers commit out of order, and a reader skips one.
    lock(connection, "feed")
    connection.execute(_APPEND, {"tile_key": tile.key})
