"""What no request sets off: closing tiles when they are due, and queueing forgotten frames again.

Both work from the database alone, so a restart loses none.
"""

from collections.abc import Callable
from datetime import datetime, timedelta

import structlog

from tilesight.db.database import Database
from tilesight.db.leases import Lease
from tilesight.db.live import frames
from tilesight.db.products.recipes import RecipeBook
from tilesight.queue import Dispatch, Job, Lane
from tilesight.records import now
from tilesight.threads import Task

log = structlog.get_logger()


def while_holding(lease: Lease, task: Task) -> Task:
    """A task that one gateway does for all. Two may overlap briefly when a frozen one wakes."""
    return lambda: task() if lease.held() else None


def close_due_tiles(
    database: Database, book: RecipeBook, on_closed: Callable[[], None] = lambda: None
) -> datetime | None:
    """Returns when the next tile is due."""
    time = now()
    with database.reading() as connection:
        ready = frames.due_tiles(connection, book, time)
        upcoming = frames.next_due(connection, time)
    for key in ready:
        with database.transaction() as connection:
            frames.settle_tile(connection, key, book, now())
        on_closed()
    return upcoming


def requeue(database: Database, dispatch: Dispatch, gateway: str) -> None:
    # A younger frame may be stored, and just about to be queued.
    with database.reading() as connection:
        waiting = frames.queued_before(connection, now() - timedelta(seconds=1))
    jobs = [Job(frame_id=frame_id, lane=Lane.BACKLOG, gateway=gateway) for frame_id in waiting]
    if count := dispatch.restore(jobs):
        log.info("queued again from the database", frames=count)
