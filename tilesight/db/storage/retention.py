"""The retention policy, the images that it gives up, and marking them as removed."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from heapq import merge
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, exists, func, select

from tilesight.db.access import audit
from tilesight.db.database import Database, lock
from tilesight.db.history.filtered_pages import END
from tilesight.db.storage import volumes
from tilesight.db.tables import challenges, frames, removals, retention, reviews, tiles
from tilesight.records import first_id, now
from tilesight.storage.retention import GB, GROUPS, UNNAMED, Policy, total

BATCH = 100  # marking them holds SQLite's write lock for a few milliseconds

_REMOVABLE = (
    frames.c.verdict.is_not(None),
    frames.c.removed_at.is_(None),
    # As a value and not an anti-join, so that no planner reads all reviews for each batch.
    ~func.coalesce(exists().where(reviews.c.frame_id == frames.c.id), False),
    ~func.coalesce(exists().where(challenges.c.key == frames.c.tile_key), False),
)
_TILE_VERDICT = select(tiles.c.verdict).where(tiles.c.key == frames.c.tile_key).scalar_subquery()
# For each of GROUPS. A passed view of a tile that did not pass is evidence, like the failed view.
_MEMBERS = (
    [(frames.c.verdict == "pass", _TILE_VERDICT == "pass")],
    [(frames.c.verdict == "pass", _TILE_VERDICT != "pass")]
    + [(frames.c.verdict == verdict,) for verdict in GROUPS[1]],
)


class Expired(NamedTuple):
    id: str
    verdict: str
    size: int
    group: int  # of GROUPS


def policy(connection: Connection) -> Policy | None:
    """None until it has been set."""
    found = connection.scalar(select(retention.c.policy))
    return None if found is None else Policy.model_validate(found)


def set_policy(connection: Connection, new: Policy, *, by: str) -> None:
    lock(connection, "retention")
    if policy(connection) != new:
        connection.execute(retention.delete())
        connection.execute(retention.insert(), {"id": 1, "policy": new.model_dump()})
        audit.note(connection, by, "retention", "images", str(new))


def expired(database: Database, rules: Policy, passed_after: str = "") -> Iterator[Expired]:
    """Those that are too old, and then those over the budget: passed ones, and the oldest, first.

    A dry run and the real one both take their list from here. `volumes` must be up to date.
    Passed tiles are looked for only after the id `passed_after`.
    """
    with database.reading() as connection:
        stored = volumes.stored(connection)
    size = total(stored).size - total(stored, UNNAMED).size  # No frame makes room for those.
    ends = [first_id(cutoff) if cutoff else "" for cutoff in rules.cutoffs(now())]
    spans = [*enumerate(zip((passed_after, ""), ends, strict=True))]
    for group, (start, end) in spans:
        for frame in _oldest(database, group, start, end):
            size -= frame.size
            yield frame
    if rules.budget_gb and size > rules.budget_gb * GB:
        for group, (start, end) in spans:
            for frame in _oldest(database, group, max(start, end), END):
                yield frame
                if (size := size - frame.size) <= rules.budget_gb * GB:
                    return


def first_unsettled(connection: Connection) -> str:
    """An id before which no frame is queued, and no tile is likely to be open."""
    queued = connection.scalar(select(func.min(frames.c.id)).where(frames.c.verdict.is_(None)))
    # The other views of a queued frame's tile came shortly before it.
    time = connection.scalar(select(frames.c.received_at).where(frames.c.id == queued)) or now()
    return first_id(time - timedelta(hours=1))


def mark_expired(connection: Connection, ids: Sequence[str]) -> None:
    """Mark frames as removed, unless reviewed meanwhile. Their files wait in `removals`."""
    if files := mark_removed(connection, ids, *_REMOVABLE):
        connection.execute(removals.insert(), [{"file": file} for file in {*files}])


def mark_removed(
    connection: Connection, ids: Sequence[str], *only: ColumnElement[bool]
) -> list[str]:
    """A frame without its image cannot be reviewed, so it also leaves that queue."""
    told = select(*frames.c["id", "file", "size", "verdict", "received_at"])
    marked = connection.execute(told.where(frames.c.id.in_(ids), *only).with_for_update()).all()
    marking = frames.update().where(frames.c.id.in_([row.id for row in marked]))
    connection.execute(marking.values(removed_at=now(), doubt=None))
    volumes.subtract(connection, marked)
    return [row.file for row in marked]


def pending(connection: Connection) -> list[str]:
    return [*connection.scalars(select(removals.c.file).limit(BATCH))]


def forget(connection: Connection, files: Sequence[str]) -> None:
    connection.execute(removals.delete().where(removals.c.file.in_(files)))


def _oldest(database: Database, group: int, start: str, end: str) -> Iterator[Expired]:
    def of(member: Sequence[ColumnElement[bool]]) -> Iterator[Expired]:
        query = select(*frames.c["id", "verdict", "size"]).where(*member, *_REMOVABLE)
        query, after = query.where(frames.c.id < end).order_by(frames.c.id).limit(BATCH), start
        while after < end:
            with database.reading() as connection:
                rows = connection.execute(query.where(frames.c.id > after)).all()
            yield from (Expired(row.id, row.verdict, row.size, group) for row in rows)
            after = rows[-1].id if len(rows) == BATCH else end

    return merge(*map(of, _MEMBERS[group]))
