"""Which of the store's files a database names."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select

from tilesight.db.database import Database
from tilesight.db.tables import audit, challenges, frames, reviews

BATCH = 500


class StoredFile(NamedTuple):
    id: str
    file: str
    sha256: str
    removed_at: datetime | None
    queued: bool
    reviewed: bool  # or kept as a challenge

    @property
    def needed(self) -> bool:
        return self.queued or self.reviewed


def batches(database: Database) -> Iterator[list[StoredFile]]:
    reviewed = exists().where(reviews.c.frame_id == frames.c.id)
    challenge = exists().where(challenges.c.key == frames.c.tile_key)
    query = select(
        *frames.c[StoredFile._fields[:4]], frames.c.verdict.is_(None), reviewed | challenge
    )
    query, after = query.order_by(frames.c.id).limit(BATCH), ""
    while True:
        with database.reading() as connection:
            batch = [*map(StoredFile._make, connection.execute(query.where(frames.c.id > after)))]
        if not batch:
            return
        yield batch
        after = batch[-1].id


def oldest_and_newest(connection: Connection) -> list[str]:
    """A few files that the store should hold, from both ends of its history."""
    stored = select(frames.c.file).where(frames.c.removed_at.is_(None)).limit(10)
    ends = (stored.order_by(order) for order in (frames.c.id, frames.c.id.desc()))
    return [file for end in ends for file in connection.scalars(end)]


def named(database: Database, frame_ids: Iterable[str]) -> set[str]:
    """The files of those of these frames that exist, and whose image has not been removed."""
    query = select(*frames.c["file", "removed_at"]).where(frames.c.id.in_([*frame_ids]))
    with database.reading() as connection:
        return {file for file, removed_at in connection.execute(query) if not removed_at}


def removed(database: Database, frame_id: str) -> bool:
    with database.reading() as connection:
        return bool(connection.scalar(select(frames.c.removed_at).where(frames.c.id == frame_id)))


def continues(later: Connection, earlier: Connection) -> bool:
    """Whether one database grew from the other. History only grows, so its last rows tell."""
    for key in (frames.c.id, audit.c.id, reviews.c.id):
        last = earlier.scalar(select(func.max(key)))
        if last and not later.scalar(select(key).where(key == last)):
            return False
    return True
