"""A frame's life: added by the intake, attempted by a worker, finished once."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, func, select

from tilesight.db.live import tiles
from tilesight.db.products.recipes import RecipeBook
from tilesight.db.tables import STREAM_NAMES, frames, results, stream_id
from tilesight.findings import Findings
from tilesight.history.reviews import doubt
from tilesight.records import LIVE, Image, Inspection, Origin, Result, first_id

_QUEUED = frames.c.verdict.is_(None)
_ADD = frames.insert().inline()
_UPDATE = frames.update().where(frames.c.id == bindparam("frame"), _QUEUED)
_ATTEMPT = _UPDATE.values(attempts=frames.c.attempts + 1).returning(frames)
_BACKLOG = select(func.count(), func.min(frames.c.received_at)).where(_QUEUED)
_ADD_RESULT = results.insert().inline()


@dataclass(frozen=True)
class Attempt:
    """One try at a queued frame, and what a worker needs for it."""

    number: int
    inspection: Inspection
    file: str
    tile_key: str
    recipe_id: int


def add(
    connection: Connection,
    inspection: Inspection,
    file: str,
    tile: tiles.OpenTile,
    idempotency_key: str | None = None,
) -> None:
    assert inspection.image
    row = {name: getattr(inspection, name) for name in ("id", "received_at", *Origin.model_fields)}
    row |= {"tile_key": tile.key, "recipe_id": tile.recipe_id, "file": file, "attempts": 0}
    row |= {"stream": stream_id(*map(row.get, STREAM_NAMES)), "idempotency_key": idempotency_key}
    connection.execute(_ADD, row | vars(inspection.image))


def attempt(connection: Connection, frame_id: str) -> Attempt | None:
    """Count a try before it is made. None if the frame already has its result."""
    row = connection.execute(_ATTEMPT, {"frame": frame_id}).one_or_none()
    if row is None:
        return None
    return Attempt(row.attempts, as_queued(row), row.file, row.tile_key, row.recipe_id)


def finish(
    connection: Connection,
    attempt: Attempt,
    result: Result,
    findings: Findings | None,
    book: RecipeBook,
) -> Result | None:
    """Store the live result and settle the tile. None if another attempt came first."""
    frame = attempt.inspection
    recipe = book.get(connection, attempt.recipe_id)
    unsure = doubt(findings, recipe.view(frame.camera)) if findings else None
    tile = tiles.hold(connection, attempt.tile_key)
    if recipe.rules.cameras and tiles.is_past(tile, result.finished_at):
        result = result.model_copy(update={"late": True})
    judged = {"frame": frame.id, "verdict": result.verdict, "doubt": unsure}
    if not connection.execute(_UPDATE, judged).rowcount:
        return None
    key = {"frame_id": frame.id, "run": LIVE}
    connection.execute(_ADD_RESULT, key | result.model_dump() | {"detections": findings})
    tiles.settle(connection, tile, book, result.finished_at)
    return result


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
