"""What no request sets off: closing tiles when they are due, and queueing forgotten frames again.

Both work from the database alone, so a restart loses none.
"""

import threading
from collections.abc import Callable
from datetime import datetime, timedelta

import structlog

from tilesight.db.database import Database
from tilesight.db.leases import Lease
from tilesight.db.live import frames, tiles
from tilesight.db.products.recipes import RecipeBook
from tilesight.errors import Unavailable
from tilesight.queue import Dispatch, Job, Lane
from tilesight.records import now

log = structlog.get_logger()

ROUND = timedelta(seconds=2)  # how long a fault may go unnoticed; a healthy frame never waits on it

Task = Callable[[], datetime | None]


class Duty:
    """Runs `task` on a thread: at once, then by the time that it returns or that `wake_by` asks."""

    def __init__(self, name: str, task: Task) -> None:
        self._task = task
        self._changed = threading.Condition()
        self._next = now()
        self._stopped = False
        self._thread = threading.Thread(target=self._run, name=name)
        self._thread.start()

    def wake_by(self, time: datetime) -> None:
        with self._changed:
            if time < self._next:
                self._next = time
                self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._stopped = True
            self._changed.notify()
        self._thread.join()

    def _run(self) -> None:
        while self._sleep():
            try:
                if again := self._task():
                    self.wake_by(again)
            except Unavailable as error:
                log.warning("duty put off", duty=self._thread.name, error=str(error))
            except Exception:
                log.exception("duty failed", duty=self._thread.name)

    def _sleep(self) -> bool:
        with self._changed:
            # A wait of more than a round means that the clock was set back.
            while not self._stopped and timedelta() < (left := self._next - now()) <= ROUND:
                self._changed.wait(left.total_seconds())
            self._next = now() + ROUND
            return not self._stopped


def while_holding(lease: Lease, task: Task) -> Task:
    """A task that one gateway does for all. Two may overlap briefly when a frozen one wakes."""
    return lambda: task() if lease.held() else None


def close_due_tiles(
    database: Database, book: RecipeBook, on_closed: Callable[[], None] = lambda: None
) -> datetime | None:
    """Returns when the next tile is due."""
    time = now()
    with database.reading() as connection:
        ready = tiles.ready_to_close(connection, book, time)
        upcoming = tiles.next_due(connection, time)
    for key in ready:
        with database.transaction() as connection:
            tiles.settle(connection, tiles.hold(connection, key), book, now())
        on_closed()
    return upcoming


def requeue(database: Database, dispatch: Dispatch, gateway: str) -> None:
    # A younger frame may be between its commit and its job.
    with database.reading() as connection:
        waiting = frames.queued_before(connection, now() - timedelta(seconds=1))
    jobs = [Job(frame_id=frame_id, lane=Lane.BACKLOG, gateway=gateway) for frame_id in waiting]
    if count := dispatch.restore(jobs):
        log.info("queued again from the database", frames=count)
