"""How much the images take, by quarter of an hour and verdict, counted off the frames' path."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Connection, Row, case, func, select

from tilesight.db.database import Database, lock
from tilesight.db.history.filtered_pages import UNJUDGED
from tilesight.db.tables import frames, volumes
from tilesight.history.stats import QUARTER, quarter_of
from tilesight.records import EPOCH, first_id, now
from tilesight.storage.retention import UNNAMED, Volume

DAY = timedelta(days=1)

_STORED = frames.c.removed_at.is_(None)
_COUNT = select(
    frames.c.verdict,
    func.count().label("frames"),
    func.sum(frames.c.size).label("size"),
    func.sum(case((_STORED, 1), else_=0)).label("stored"),
    func.sum(case((_STORED, frames.c.size), else_=0)).label("stored_size"),
).group_by(frames.c.verdict)


def count(database: Database) -> Iterator[None]:
    """Count the quarters that may have changed. It yields after each, so the caller can pause."""
    for quarter in _unsettled(database):
        span = frames.c.id >= _first_id(quarter), frames.c.id < _first_id(quarter + 1)
        with database.reading() as connection:
            counted = {
                (verdict or UNJUDGED, *map(int, sums))
                for verdict, *sums in connection.execute(_COUNT.where(*span))
            }
            before = connection.execute(select(volumes).filter_by(quarter=quarter))
            changed = counted != {row[1:] for row in before}
        if changed:
            with database.transaction() as connection:
                lock(connection, "volumes")
                connection.execute(volumes.delete().filter_by(quarter=quarter))
                for row in counted:
                    connection.execute(volumes.insert().values((quarter, *row)))
        yield


def set_unnamed(database: Database, volume: Volume) -> None:
    """They take room, but are no part of any day's pace, so they count in the quarter 0."""
    with database.reading() as connection:
        if stored(connection).get(UNNAMED, Volume()) == volume:
            return
    with database.transaction() as connection:
        lock(connection, "volumes")
        connection.execute(volumes.delete().filter_by(quarter=0, verdict=UNNAMED))
        if volume.frames:
            connection.execute(volumes.insert().values((0, UNNAMED, 0, 0, *volume)))


def subtract(connection: Connection, removed: Sequence[Row[Any]]) -> None:
    lock(connection, "volumes")
    keys = [(quarter_of(row.received_at), row.verdict) for row in removed]
    for (quarter, verdict), gone in Counter(keys).items():
        size = sum(
            r.size for r, key in zip(removed, keys, strict=True) if key == (quarter, verdict)
        )
        less = {"stored": volumes.c.stored - gone, "stored_size": volumes.c.stored_size - size}
        connection.execute(
            volumes.update().filter_by(quarter=quarter, verdict=verdict).values(less)
        )


def stored(connection: Connection) -> dict[str, Volume]:
    sums = select(volumes.c.verdict, *map(func.sum, volumes.c["stored", "stored_size"]))
    rows = connection.execute(sums.group_by(volumes.c.verdict))
    return {verdict: Volume(int(count), int(size)) for verdict, count, size in rows}


def ever(connection: Connection) -> int:
    """How many frames have come."""
    return int(connection.scalar(select(func.sum(volumes.c.frames))) or 0)


def daily(connection: Connection, time: datetime, over: timedelta) -> dict[str, Volume]:
    """What came in a mean day of this period, or of the part of it since the first frame."""
    first = connection.scalar(select(func.min(volumes.c.quarter)).where(volumes.c.quarter > 0)) or 0
    start = max(first, quarter_of(time - over))
    days = max(time - (EPOCH + start * QUARTER), QUARTER) / DAY
    sums = select(volumes.c.verdict, *map(func.sum, volumes.c["frames", "size"]))
    recent = volumes.c.quarter.between(start, quarter_of(time))
    rows = connection.execute(sums.where(recent).group_by(volumes.c.verdict))
    return {verdict: Volume(int(count) / days, int(size) / days) for verdict, count, size in rows}


def _unsettled(database: Database) -> Iterator[int]:
    """Quarters that had queued frames, and those with frames since just before the last count."""
    quarters = volumes.c.quarter
    with database.reading() as connection:
        last = connection.scalar(select(func.max(quarters)).where(quarters <= quarter_of(now())))
        # A frame's row may be committed a while after its time, and so after its quarter.
        quarter = last - 1 if last else 0
        waiting = select(quarters).where(volumes.c.verdict == UNJUDGED, quarters < quarter)
        earlier = connection.scalars(waiting).all()
    yield from earlier
    while True:
        following = select(frames.c.received_at).where(frames.c.id >= _first_id(quarter))
        with database.reading() as connection:
            time = connection.scalar(following.order_by(frames.c.id).limit(1))
        if time is None:
            return
        yield (quarter := max(quarter, quarter_of(time)))
        quarter += 1


def _first_id(quarter: int) -> str:
    return first_id(EPOCH + quarter * QUARTER)
