"""Reading the record: inspections, pages of them, and tiles."""

from collections.abc import Sequence
from typing import Any

from pydantic import Field
from sqlalchemy import Connection, Row, bindparam, select

from tilesight.db.history import filtered_pages
from tilesight.db.history.filtered_pages import UNJUDGED, VERDICTS
from tilesight.db.live.frames import as_queued
from tilesight.db.live.summaries import SUMMARIES, as_summary
from tilesight.db.tables import frames, results, tiles
from tilesight.errors import Gone, NotFound
from tilesight.findings import Findings
from tilesight.records import (
    LIVE,
    Inspection,
    Name,
    Paging,
    Record,
    Result,
    Status,
    Tile,
    Time,
    Verdict,
)

INSPECTIONS = select(
    frames, *(results.c[name] for name in Result.model_fields if name not in frames.c)
).outerjoin(results, (results.c.frame_id == frames.c.id) & (results.c.run == LIVE))
_BY_ID = INSPECTIONS.where(frames.c.id == bindparam("id"))
_BY_KEY = INSPECTIONS.where(frames.c.idempotency_key == bindparam("key"))


class InspectionSearch(Paging):
    """An inspection must match every filter that is given."""

    status: Status | None = None
    verdict: Verdict | None = None
    tile_id: Name | None = None
    camera: Name | None = None
    line: Name | None = None
    product: Name | None = None
    lot: Name | None = None
    since: Time | None = Field(None, description="Received at or after")
    until: Time | None = Field(None, description="Received before")


class Page(Record):
    items: list[Inspection]
    next: str | None


def get(connection: Connection, frame_id: str) -> Inspection:
    return as_inspection(frame_row(connection, frame_id))


def with_file(connection: Connection, frame_id: str) -> tuple[Inspection, str]:
    """The inspection, and its image's name in the store."""
    row = frame_row(connection, frame_id)
    if row.removed_at:
        when = f"{row.removed_at:%Y-%m-%d %H:%M} UTC"
        raise Gone(f"the image of {frame_id} was removed at {when}; its record is kept")
    return as_inspection(row), row.file


def by_idempotency_key(connection: Connection, key: str) -> Inspection | None:
    row = connection.execute(_BY_KEY, {"key": key}).first()
    return as_inspection(row) if row else None


def findings(connection: Connection, frame_id: str, labels: Sequence[str]) -> Findings | None:
    """All that the live run found, also under the thresholds. `labels` are its model's."""
    stored = connection.scalar(select(results.c.detections).filter_by(frame_id=frame_id, run=LIVE))
    return None if stored is None else Findings.unpack(stored, labels)


def page(connection: Connection, search: InspectionSearch) -> Page:
    """Newest first. The cursor is an id, so frames that arrive meanwhile shift nothing."""
    wanted = {"queued": {UNJUDGED}, "done": {*VERDICTS}}.get(search.status or "")
    if search.verdict:
        wanted = (wanted or {*VERDICTS}) & {search.verdict}
    ids = filtered_pages.newest(connection, frames, search, wanted)
    rows = connection.execute(INSPECTIONS.where(frames.c.id.in_(ids)).order_by(frames.c.id.desc()))
    return Page(**search.cut([*map(as_inspection, rows)], lambda frame: frame.id))


def latest_tile(connection: Connection, tile_id: str, line: str | None = None) -> Tile:
    query = SUMMARIES.where(tiles.c.tile_id == tile_id, ~tiles.c.superseded)
    query = query.order_by(tiles.c.key.desc()).limit(1)
    tile = connection.execute(query.where(tiles.c.line == line) if line else query).first()
    if tile is None:
        raise NotFound(f"no tile has the id {tile_id!r}" + (f" on line {line!r}" if line else ""))
    return _with_frames(connection, tile)


def tile_of(connection: Connection, key: str) -> Tile:
    """By its own key, or by the id of one of its frames."""
    owner = connection.scalar(select(frames.c.tile_key).filter_by(id=key))
    tile = connection.execute(SUMMARIES.where(tiles.c.key == (owner or key))).first()
    if tile is None:
        raise NotFound(f"no tile or inspection has the key {key!r}")
    return _with_frames(connection, tile)


def _with_frames(connection: Connection, tile: Row[Any]) -> Tile:
    views = INSPECTIONS.where(frames.c.tile_key == tile.key).order_by(frames.c.id)
    return Tile(**vars(as_summary(tile)), frames=[*map(as_inspection, connection.execute(views))])


def frame_row(connection: Connection, frame_id: str) -> Row[Any]:
    # PostgreSQL refuses a NUL in text, so what cannot be an id is not looked up.
    if frame_id.isalnum() and (row := connection.execute(_BY_ID, {"id": frame_id}).first()):
        return row
    raise NotFound(f"no inspection has the id {frame_id!r}")


def as_inspection(row: Row[Any]) -> Inspection:
    queued = as_queued(row)
    return queued.with_result(Result.model_validate(row._mapping)) if row.verdict else queued
