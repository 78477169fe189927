"""One job: count the attempt, inspect the frame, store the result, tell the gateways."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import nullcontext, suppress
from typing import TypeVar

import structlog

from mcaw.errors import BadModel
from tilesight.db.database import Database
from tilesight.db.live import frames, inspections
from tilesight.db.products.recipes import RecipeBook
from tilesight.errors import DatabaseDown, NotFound, QueueDown, StoreDown
from tilesight.queue import Job, Jobs, Notice
from tilesight.recipes.recipe import Recipe
from tilesight.records import Inspection, Result, now
from tilesight.storage.image_store import Store
from tilesight.vision.inspector import Outcome, failure
from worker.inspectors import Inspectors
from worker.watchdog import Watchdog

log = structlog.get_logger()

MAX_ATTEMPTS = 3
RETRY_S = 1
WAKE_S = 0.5

T = TypeVar("T")


class Worker:
    def __init__(self, database: Database, store: Store, inspectors: Inspectors) -> None:
        self._database, self._store, self._inspectors = database, store, inspectors
        self._book = RecipeBook()
        self.watchdog = Watchdog()
        self._stop = threading.Event()
        self._one_suspect = threading.Lock()

    def run(self, jobs: Jobs, threads: int, stop: threading.Event) -> None:
        """Keep a frame in flight on each thread. After `stop` is set, those frames finish."""
        self._stop = stop
        with ThreadPoolExecutor(threads, thread_name_prefix="frame") as pool:
            running = [pool.submit(self._work, jobs) for _ in range(threads)]
            # A signal may land on any thread, and its handler waits for this one to wake.
            while not wait(running, WAKE_S, FIRST_EXCEPTION).done:
                pass
            stop.set()
        for thread in running:
            thread.result()

    def process(self, job: Job) -> Notice | None:
        """An outage is waited out where it strikes, so that it costs the frame no attempt."""
        started = time.time()
        if (begun := self._with_retries(lambda: self._begin(job))) is None:
            return self._with_retries(lambda: self._repeat_notice(job))
        attempt, recipe = begun
        outcome = self._with_retries(lambda: self._inspect(attempt, recipe))
        stored = self._with_retries(lambda: self._finish(job, attempt, outcome, started))
        if not stored:
            return self._with_retries(lambda: self._repeat_notice(job))
        return Notice(inspection=attempt.inspection.with_result(stored), gateway=job.gateway)

    def _with_retries(self, step: Callable[[], T]) -> T:
        while True:
            try:
                return step()
            except (DatabaseDown, StoreDown) as error:
                log.warning("keeping the job through an outage", error=str(error))
                if self._stop.wait(RETRY_S):
                    raise

    def _work(self, jobs: Jobs) -> None:
        with suppress(DatabaseDown, StoreDown):  # It was stopped in an outage.
            while not self._stop.is_set():
                try:
                    if job := jobs.take():
                        self._see_through(job, jobs)
                except QueueDown as error:
                    log.warning("waiting for the queue", error=str(error))
                    self._stop.wait(RETRY_S)

    def _see_through(self, job: Job, jobs: Jobs) -> None:
        # Suspects go one at a time, so a frame that kills its worker cannot also use up the
        # attempts of the frame that was in flight beside it.
        with self._one_suspect if job.suspect else nullcontext():
            notice = self.process(job)
        stored_at = time.time()
        jobs.finish(job, notice)
        if notice and notice.gateway:
            shown = {"id", "tile_id", "camera", "verdict", "reasons", "timings_ms"}
            fields = notice.inspection.model_dump(include=shown)
            log.info("frame inspected", **fields, stored_at=stored_at)

    def _begin(self, job: Job) -> tuple[frames.Attempt, Recipe] | None:
        with self._database.unsynced() as connection:
            attempt = frames.attempt(connection, job.frame_id)
            return (attempt, self._book.get(connection, attempt.recipe_id)) if attempt else None

    def _finish(
        self, job: Job, attempt: frames.Attempt, outcome: Outcome, started: float
    ) -> Result | None:
        with self._database.transaction() as connection:
            # The time is read after the wait for the database, which may have passed a deadline.
            result = _with_waits(outcome.result, attempt.inspection, job, started)
            return frames.finish(
                connection, attempt, result, outcome.findings, self._book, outcome.pixel_digest
            )

    def _inspect(self, attempt: frames.Attempt, recipe: Recipe) -> Outcome:
        camera = attempt.inspection.camera
        if attempt.number > MAX_ATTEMPTS:
            reason = (
                f"{MAX_ATTEMPTS} attempts ended without a result; it may crash or hang the worker"
            )
            return failure(recipe, camera, "crashed", reason)
        try:
            data = self._read(attempt.file)
            model = recipe.view(camera).model
            inspector = self._inspectors.get(model.digest, model.name)
        except BadModel as error:
            return failure(recipe, camera, "bad_model", str(error))
        except NotFound as error:
            return failure(recipe, camera, "image_store", str(error))
        if attempt.inspection.image and len(data) != attempt.inspection.image.size:
            reason = f"{attempt.file} has changed since it was stored"
            return failure(recipe, camera, "image_store", reason)
        with self.watchdog.watching(attempt):
            return inspector.examine(data, recipe, camera)

    def _read(self, file: str) -> bytes:
        """Raises StoreDown if the whole store is, and NotFound if only this file cannot be had."""
        with suppress(StoreDown):
            return self._store.get(file)
        with suppress(NotFound):  # A store that is up can tell that a file is absent.
            self._store.get("absent")
        try:
            return self._store.get(file)
        except StoreDown as error:
            raise NotFound(f"{file} cannot be read: {error}") from error

    def _repeat_notice(self, job: Job) -> Notice | None:
        """The worker that stored the result may have died before it told anyone."""
        try:
            with self._database.reading() as connection:
                return Notice(inspection=inspections.get(connection, job.frame_id), gateway=None)
        except NotFound:
            log.error("no such frame; is this the gateway's database?", id=job.frame_id)
            return None


def _with_waits(result: Result, frame: Inspection, job: Job, started: float) -> Result:
    """Add the time before the worker began, and the total. Machines' clocks may differ a little."""
    received, finished = frame.received_at.timestamp(), now()
    queued = job.queued_at or received

    def ms(start: float, end: float) -> float:
        return round(max(end - start, 0) * 1000, 2)

    timings = {
        "store": ms(received, queued),
        "queue": ms(queued, started),
        **result.timings_ms,
        "total": ms(received, finished.timestamp()),
    }
    return result.model_copy(update={"timings_ms": timings, "finished_at": finished})
