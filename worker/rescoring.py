"""A worker's share of re-scoring: hold a part of a job, have it scored, and store what came of it.

The scoring runs in a process of low priority, so the kernel puts live frames first however slow the
model is, and a crash spares the worker. Only this side writes: a starved process must hold no lock.
"""

import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, suppress
from datetime import timedelta
from functools import partial

import structlog

from tilesight.child_process import start_child
from tilesight.db.database import Database
from tilesight.db.live import frames
from tilesight.db.rescoring import rescore_jobs, rescore_parts
from tilesight.db.rescoring.rescore_parts import Part, Scored
from tilesight.errors import Unavailable
from tilesight.records import now
from tilesight.settings import Settings
from tilesight.threads import in_background

log = structlog.get_logger()

SCORER = ("nice", "-n", "10", sys.executable, "-P", "-m", "worker.scorer")
POLL_S = 0.25
BEAT_S = 1
IDLE_S = 10  # after which the scorer ends, and gives back its memory
PART_S = 2  # how long a part should take, so that the pause between two hardly counts
# Storing a part holds SQLite's one write lock, for less than a frame's time at these sizes.
MAX_GRADED, MAX_INFERRED = 1000, 100
# Priority does not reach a GPU, so a late line stops new parts.
BEHIND = timedelta(milliseconds=500)


class ScorerProcess:
    """Started when there is work."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._process: subprocess.Popen[bytes] | None = None

    def score(self, part: Part, wanted: Callable[[], bool]) -> Scored | Exception | None:
        """None if it is no longer `wanted`. Raises EOFError or OSError if the process dies."""
        if self._process is None:
            self._process, self._pipe = start_child(SCORER)
            self._pipe.send(self._settings)
        self._pipe.send(part)
        while not self._pipe.poll(BEAT_S):
            if not wanted():
                self.close()
                return None
        reply: Scored | Exception = self._pipe.recv()
        return reply

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
            self._pipe.close()
            self._process = None


class Rescorer:
    def __init__(
        self, database: Database, scorer: ScorerProcess, *, line_runs: bool = True
    ) -> None:
        self._database, self._scorer, self._line_runs = database, scorer, line_runs
        self._sizes: dict[str, int] = {}  # of each job's next part

    def run(self, stop: threading.Event) -> None:
        worked_at = time.monotonic()
        with closing(self._scorer):
            while not stop.is_set():
                try:
                    if self.step(stop):
                        worked_at = time.monotonic()
                        continue
                except Unavailable as error:
                    log.warning("re-scoring put off", error=str(error))
                    stop.wait(BEAT_S)
                except Exception:
                    log.exception("re-scoring failed")
                    stop.wait(IDLE_S)
                if time.monotonic() - worked_at > IDLE_S:
                    self._scorer.close()
                stop.wait(POLL_S)

    def step(self, stop: threading.Event) -> bool:
        """See one part through. False if there was none."""
        if (part := self._take()) is None:
            return False
        started = time.monotonic()
        try:
            reply = self._scorer.score(part, lambda: not stop.is_set() and self._hold(part))
        except (EOFError, OSError):
            self._scorer.close()
            with self._database.transaction() as connection:
                rescore_parts.crashed(connection, part)
            return True
        if isinstance(reply, Unavailable):
            raise reply
        if isinstance(reply, Exception):
            log.warning("re-scoring job failed", job=part.job, error=str(reply))
            with self._database.transaction() as connection:
                rescore_jobs.end(connection, part.job, "failed", str(reply))
        elif reply:
            fitting = round(reply.counts["tiles"] * PART_S / (time.monotonic() - started))
            most = MAX_INFERRED if part.plan.infer else MAX_GRADED
            self._sizes[part.job] = max(1, min(fitting, most, 4 * self._sizes[part.job]))
            with self._database.transaction() as connection:
                rescore_parts.finish(connection, part, reply)
        return True

    def _take(self) -> Part | None:
        with self._database.reading() as connection:
            jobs = rescore_jobs.unfinished(connection)
            oldest = frames.backlog(connection)[1] if jobs and self._line_runs else None
        self._sizes = {
            job.id: self._sizes.get(job.id, 2 if job.plan.infer else 250) for job in jobs
        }
        if oldest and now() - oldest > BEHIND:
            return None
        take = partial(rescore_parts.take, self._database, wait=self._line_runs)
        return next(filter(None, (take(job, self._sizes[job.id]) for job in jobs)), None)

    def _hold(self, part: Part) -> bool:
        with suppress(Unavailable), self._database.unsynced() as connection:
            return rescore_parts.hold(connection, part)
        return True


def rescoring(
    settings: Settings, database: Database, *, line_runs: bool = True
) -> AbstractContextManager[None]:
    """Without `line_runs` nobody sees to queued frames and open tiles, so none is waited for."""
    return in_background(
        "rescoring", Rescorer(database, ScorerProcess(settings), line_runs=line_runs).run
    )
