"""The queue only dispatches: a job may come twice or be forgotten, and the database knows best.

A gateway holds its `Dispatch` end and a worker its `Jobs` end.
"""

import time
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import Protocol

from tilesight.records import Inspection, Record


class Lane(StrEnum):
    """In the order in which they are served."""

    LIVE = "live"
    BACKLOG = "backlog"  # too old to matter to the sorter


class Job(Record):
    frame_id: str
    lane: Lane = Lane.LIVE
    gateway: str  # the one that counts this frame in its metrics
    queued_at: float | None = None  # Unix time; None if it was queued again from the database
    suspect: bool = False  # a worker that held it died
    deadline: float | None = None  # Unix time

    def demoted(self) -> "Job | None":
        """This job in the backlog, if its tile has gone by. A dead worker's job keeps its turn."""
        aged = self.lane == Lane.LIVE and self.deadline and self.deadline <= time.time()
        return self.model_copy(update={"lane": Lane.BACKLOG}) if aged and not self.suspect else None


class Notice(Record):
    """Tells every gateway that a frame has its result."""

    inspection: Inspection
    gateway: str | None  # the job's; None if the result is not new


# Called with None when notices may have been missed.
Listener = Callable[[Notice | None], None]


class Dispatch(Protocol):
    """Methods raise QueueDown when the queue cannot be reached."""

    def listen(self, listener: Listener) -> None:
        """Call `listener` with each notice, on another thread, until `close`."""

    def put(self, job: Job) -> None: ...

    def restore(self, jobs: Sequence[Job]) -> int:
        """Put those of `jobs` that are neither waiting nor held. Returns how many they were.

        Only one gateway may do so at a time, or each would add the same jobs.
        """

    def workers(self) -> int:
        """How many workers are alive."""

    def close(self) -> None: ...


class Jobs(Protocol):
    """Safe to share between threads. Methods raise QueueDown when the queue cannot be reached."""

    def take(self) -> Job | None:
        """Wait for the most urgent job, and hold it as long as this process lives.

        None after about a second without one, so that the caller can see whether to stop.
        """

    def finish(self, job: Job, notice: Notice | None) -> None:
        """Drop a held job for good, and tell the gateways."""

    def close(self) -> None: ...
