"""Hands a job out in ranges of tiles. Two workers may score one part, and only one stores it."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta
from itertools import takewhile
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from tilesight.db.database import Database, lock
from tilesight.db.rescoring import rescore_results
from tilesight.db.rescoring.rescore_jobs import Unfinished, end
from tilesight.db.tables import rescore_parts as parts
from tilesight.db.tables import rescored_tiles, rescores, results
from tilesight.history.comparison import Counts, count_tile
from tilesight.history.rescoring import Plan, Rescored, Skip, StoredTile
from tilesight.records import now

LEASE = timedelta(seconds=4)  # without a heartbeat, after which another worker takes the part
MAX_CRASHES = 3


class Part(NamedTuple):
    job: str
    plan: Plan
    after: str
    last: str


@dataclass
class Scored:
    """What came of a part, ready to store."""

    counts: Counts = field(default_factory=Counter)
    tiles: list[tuple[str, bool, str]] = field(default_factory=list)
    results: list[dict[str, Any]] = field(default_factory=list)

    def add(self, tile: StoredTile, outcome: Rescored | Skip) -> None:
        changed = count_tile(self.counts, tile, outcome)
        if not isinstance(outcome, str):
            self.tiles.append((tile.key, changed, outcome.model_dump_json(exclude_defaults=True)))


def take(database: Database, job: Unfinished, size: int, *, wait: bool = True) -> Part | None:
    """A part whose worker is gone, or else a new one. With neither left, the job is done.

    With `wait`, a part ends before the first tile that is still open.
    """
    with database.reading() as connection:  # Finding tiles may take long, so it holds no lock.
        held = connection.execute(select(parts).filter_by(job=job.id)).all()
        if stale := next((row for row in held if row.held_until < now()), None):
            part = Part(job.id, job.plan, stale.after, stale.last)
        else:
            ahead = rescore_results.following(connection, job.plan, job.handed_out, size)
    if stale:
        with database.transaction() as connection:
            return part if hold(connection, part, parts.c.held_until < now()) else None
    if ready := list(takewhile(lambda tile: tile[1] or not wait, ahead)):
        with database.transaction() as connection:
            return _hand_out(connection, Part(job.id, job.plan, job.handed_out, ready[-1][0]))
    if not (ahead or held):
        with database.transaction() as connection:
            _conclude(connection, job)
    return None


def hold(connection: Connection, part: Part, *only_if: ColumnElement[bool]) -> bool:
    """The heartbeat. False if the part has been stored, or its job has ended."""
    renewal = parts.update().where(_is(part), *only_if).values(held_until=now() + LEASE)
    return bool(connection.execute(renewal).rowcount)


def finish(connection: Connection, part: Part, scored: Scored) -> None:
    lock(connection, f"rescore {part.job}")
    if not connection.execute(parts.delete().where(_is(part))).rowcount:
        return
    if scored.results:
        connection.execute(results.insert(), [row | {"run": part.job} for row in scored.results])
    if scored.tiles:
        rows = [
            {"job": part.job, "tile_key": key, "changed": changed, "assessment": assessment}
            for key, changed, assessment in scored.tiles
        ]
        connection.execute(rescored_tiles.insert(), rows)
    earlier = connection.execute(select(rescores.c.counts).filter_by(id=part.job)).scalar_one()
    counts = Counter(earlier) + scored.counts
    connection.execute(rescores.update().filter_by(id=part.job), {"counts": counts})


def crashed(connection: Connection, part: Part) -> None:
    lock(connection, f"rescore {part.job}")
    release = parts.update().where(_is(part)).values(held_until=now(), crashes=parts.c.crashes + 1)
    crashes = connection.scalar(select(parts.c.crashes).where(_is(part))) or 0
    if connection.execute(release).rowcount and crashes + 1 >= MAX_CRASHES:
        where = f"{MAX_CRASHES} times on the tiles up to {part.last}"
        end(connection, part.job, "failed", f"scoring crashed {where}; memory may be short")


def _hand_out(connection: Connection, part: Part) -> Part | None:
    lock(connection, f"rescore {part.job}")
    unmoved = rescores.update().filter_by(id=part.job, handed_out=part.after, finished_at=None)
    moved = unmoved.values(handed_out=part.last, status="running", served_at=now())
    if not connection.execute(moved).rowcount:
        return None
    row = {"job": part.job, "after": part.after, "last": part.last}
    connection.execute(parts.insert(), row | {"held_until": now() + LEASE, "crashes": 0})
    return part


def _conclude(connection: Connection, job: Unfinished) -> None:
    lock(connection, f"rescore {job.id}")
    row = connection.execute(select(rescores).filter_by(id=job.id)).one()
    if not row.finished_at and not connection.scalar(select(parts.c.job).filter_by(job=job.id)):
        # A tile that was being stored as the job was made may be in it, and not in its count.
        total = {"total": row.counts.get("tiles", 0)}
        connection.execute(rescores.update().filter_by(id=job.id), total)
        end(connection, job.id, "done")


def _is(part: Part) -> ColumnElement[bool]:
    return (parts.c.job == part.job) & (parts.c.after == part.after)
