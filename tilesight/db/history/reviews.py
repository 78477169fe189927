"""Reviews, which only ever add rows, and the queue of frames that wait for one."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, Row, Text, func, select, tuple_

from tilesight.db.database import lock
from tilesight.db.history import filtered_pages
from tilesight.db.live import inspections
from tilesight.db.live.inspections import INSPECTIONS, as_inspection
from tilesight.db.live.summaries import matching
from tilesight.db.products import models
from tilesight.db.products.recipes import RecipeBook
from tilesight.db.tables import STREAM_WIDTH, frames, reviews, tiles
from tilesight.errors import Conflict, Outdated
from tilesight.findings import STEP_LABELS
from tilesight.history.reviews import (
    Remarks,
    Review,
    Ruling,
    Sheet,
    check,
    near_misses,
    ruling,
    sheet_of,
)
from tilesight.history.stats import Selection
from tilesight.records import (
    Defect,
    Inspection,
    Name,
    Paging,
    Record,
    Verdict,
    new_id,
    now,
)


class Worksheet(Sheet):
    labels: tuple[str, ...] = Field(description="The classes that this frame could have got")
    near_misses: tuple[Defect, ...] = Field(description="Detections a little under the threshold")


class QueueSearch(Selection, Paging):
    cursor: str | None = Field(default=None, pattern=r"^[0-9]{1,3}-[0-9a-f]{32}$")
    camera: Name | None = None


class Doubtful(Inspection):
    doubt: int = Field(description="100 if a detection is at its threshold; 0 if all are sure")


class QueuePage(Record):
    items: list[Doubtful]
    next: str | None


class ReviewedFrame(NamedTuple):
    inspection: Inspection
    file: str
    sheet: Sheet


class ReviewedTile(NamedTuple):
    key: str
    live_verdict: Verdict | None
    verdict: Ruling | None
    frames: list[ReviewedFrame]


def add(
    connection: Connection, frame_id: str, remarks: Remarks, by: str, seen: int | None = None
) -> None:
    """`seen` is how many of the frame's reviews its author had read."""
    row = inspections.frame_row(connection, frame_id)
    lock(connection, f"review {row.id}")
    frame, earlier = as_inspection(row), _reviews(connection, frame_id=row.id)
    if frame.verdict is None:
        raise Conflict("the frame is still queued; review it once it has its result")
    if seen not in (None, len(earlier)):
        raise Outdated("someone else has reviewed this frame in the meantime")
    known = [label for model in models.every(connection) for label in model.labels]
    check(remarks, frame, sheet_of(frame, earlier), dict.fromkeys([*known, *STEP_LABELS]))
    time = now()
    stamp = {"id": new_id(time), "frame_id": row.id, "by": by, "at": time}
    said = remarks.model_dump(mode="json", exclude_defaults=True)
    connection.execute(reviews.insert(), stamp | {"tile_key": row.tile_key, "findings": said})
    if sheet_of(frame, [*earlier, Review(**stamp, **dict(remarks))]).settled:
        connection.execute(frames.update().filter_by(id=row.id), {"doubt": None})


def worksheet(connection: Connection, frame_id: str, book: RecipeBook) -> Worksheet:
    row = inspections.frame_row(connection, frame_id)
    view = book.get(connection, row.recipe_id).view(row.camera)
    found = inspections.findings(connection, row.id, view.labels)
    sheet = sheet_of(frame := as_inspection(row), _reviews(connection, frame_id=row.id))
    near = near_misses(found, view, frame) if found else ()
    labels = (*dict.fromkeys([*view.labels, *STEP_LABELS]),)
    return Worksheet(**dict(sheet), labels=labels, near_misses=near)


def of_tile(connection: Connection, key: str) -> list[Review]:
    return _reviews(connection, tile_key=key)


def of_tiles(connection: Connection, keys: Sequence[str]) -> list[ReviewedTile]:
    """Those of these tiles that have reviews, each with its reviewed frames."""
    said: defaultdict[str, list[Review]] = defaultdict(list)  # by tile, and by frame
    for row in connection.execute(
        select(reviews).where(reviews.c.tile_key.in_(keys)).order_by("id")
    ):
        said[row.tile_key].append(review := _as_review(row))
        said[row.frame_id].append(review)
    views = INSPECTIONS.add_columns(tiles.c.verdict.label("sorted_as")).join(tiles)
    found: dict[str, ReviewedTile] = {}
    for row in connection.execute(views.where(frames.c.tile_key.in_(keys)).order_by(frames.c.id)):
        if row.id in said:
            key, frame = row.tile_key, as_inspection(row)
            tile = found.setdefault(key, ReviewedTile(key, row.sorted_as, ruling(said[key]), []))
            tile.frames.append(ReviewedFrame(frame, row.file, sheet_of(frame, said[row.id])))
    return [*found.values()]


def reviewed_keys(connection: Connection, wanted: Selection, after: str, limit: int) -> list[str]:
    query = select(reviews.c.tile_key).distinct().join(tiles).where(*matching(wanted, after))
    return [*connection.scalars(query.order_by(reviews.c.tile_key).limit(limit))]


def queue(connection: Connection, search: QueueSearch) -> QueuePage:
    """The most doubtful first, and among equals the newest."""
    ids = [rank[-32:] for rank in _most_doubtful(connection, search)]
    query = INSPECTIONS.where(frames.c.id.in_(ids))
    found = [
        Doubtful(**dict(as_inspection(row)), doubt=row.doubt)
        for row in connection.execute(query)
        if row.doubt is not None  # It may have been reviewed just now.
    ]
    found.sort(key=lambda frame: (frame.doubt, frame.id), reverse=True)
    return QueuePage(**search.cut(found, lambda frame: f"{frame.doubt}-{frame.id}"))


def _most_doubtful(connection: Connection, search: QueueSearch) -> list[str]:
    """Ranks, which end in their frames' ids."""
    doubt, frame_id, place = frames.c["doubt", "id", "queue_place"]
    walk = select(frame_id).where(doubt.is_not(None)).order_by(doubt.desc(), frame_id.desc())
    names, most = filtered_pages.names_of(search), search.limit + 1
    among, high = filtered_pages.named(names), filtered_pages.END
    only: list[ColumnElement[bool]] = [place.is_not(None)]
    if search.cursor:
        level, _, last = search.cursor.partition("-")
        walk = walk.where(tuple_(doubt, frame_id) < (int(level), last))
        high = f"{min(int(level), 101) + 100}{last}"
    if search.since or search.until:
        since, until = filtered_pages.span_of(search)
        # Listing every value of `doubt` lets the index seek to the time within each.
        walk = walk.where(doubt.in_(range(101)), frame_id >= since, frame_id < until)
        time = func.substr(place, STREAM_WIDTH + 4, type_=Text)
        # Wrapped, or PostgreSQL expects few matches, and sorts instead of walking the index.
        only.append(func.coalesce((time >= since) & (time < until), False))
        among &= filtered_pages.judged_in((since, until))
    wanted = [frames.c[name] == value for name, value in names.items()]
    if (found := filtered_pages.probe(connection, walk, wanted, most)) is not None:
        return found
    return filtered_pages.merge(connection, place, among, [""], ("", high), most, *only)


def _reviews(connection: Connection, **of: str) -> list[Review]:
    return [*map(_as_review, connection.execute(select(reviews).filter_by(**of).order_by("id")))]


def _as_review(row: Row[Any]) -> Review:
    return Review(**row.findings, id=row.id, frame_id=row.frame_id, by=row.by, at=row.at)
