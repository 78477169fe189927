"""Sees teaching jobs through, one round at a time, each in a process of the lowest priority."""

import sys
import tempfile
from contextlib import ExitStack
from datetime import datetime, timedelta
from pathlib import Path

from app.teaching.messages import CameraLesson, CameraResult, Round, RoundProgress
from app.teaching.requests import by_camera
from mcaw.errors import Refusal
from tilesight.child_process import start_child
from tilesight.db.database import Database
from tilesight.db.leases import Lease
from tilesight.db.products import models, recipes, teachings
from tilesight.errors import BadRequest, DatabaseDown
from tilesight.history.teaching_jobs import TeachingJob, is_due, is_last_round
from tilesight.records import now
from tilesight.settings import Settings
from tilesight.storage.image_store import Store
from tilesight.storage.model_store import keep_model

CHILD = ("nice", "-n", "19", sys.executable, "-P", "-m", "app.teaching.child")
PAUSE = timedelta(milliseconds=400)
LONGEST_WAIT = timedelta(days=1)  # for a job's tiles or files


class RunningRound:
    """A child that teaches the tiles that `job` had when the round began."""

    def __init__(self, job: TeachingJob, keys: list[str]) -> None:
        self.job, self.keys, self.stack = job, keys, ExitStack()

    def start(self, settings: Settings, lessons: list[CameraLesson]) -> None:
        scratch = self.stack.enter_context(tempfile.TemporaryDirectory(prefix="tilesight-teach-"))
        process, self._pipe = start_child(CHILD)
        self.stack.callback(self._pipe.close)
        self.stack.callback(process.wait)
        self.stack.callback(process.kill)
        all_good = self.job.asked.source == "false_alarms"
        self._pipe.send(Round(settings, Path(scratch), lessons, all_good))

    def news(self) -> RoundProgress | list[CameraResult] | str | None:
        """The latest that the child has sent. Text says why it taught nothing."""
        latest = None
        try:
            while (latest is None or isinstance(latest, RoundProgress)) and self._pipe.poll():
                latest = self._pipe.recv()
        except (EOFError, OSError):
            return "the teaching process ended early, as it does when memory runs out"
        return latest


class Teacher:
    """Teaches on the gateway that holds the lease. The next holder starts the round again."""

    def __init__(self, settings: Settings, database: Database, store: Store, lease: Lease) -> None:
        self._settings, self._database, self._store, self._lease = settings, database, store, lease
        self._round: RunningRound | None = None

    def step(self) -> datetime | None:
        """Returns when to call it again."""
        if not self._lease.held():
            self.close()
            return None
        with self._database.reading() as connection:
            jobs, spent = teachings.unfinished(connection), teachings.spent_files(connection)
        if self._round and self._round.job.id not in (job.id for job in jobs):
            self.close()
        self._tidy(jobs, spent)
        try:
            if self._round:
                self._follow(self._round)
            elif job := next(filter(is_due, jobs), None):
                self._begin(job)
        except DatabaseDown:
            self.close()  # What the child sent is lost, so the round begins again.
            raise
        return now() + PAUSE if jobs else None

    def close(self) -> None:
        if self._round:
            self._round.stack.close()
            self._round = None

    def _begin(self, job: TeachingJob) -> None:
        with self._database.reading() as connection:
            keys = teachings.keys_of(connection, job)
            found = teachings.materials(connection, job.id, keys)
            recipe = recipes.newest(connection, job.asked.product)
        self._round = begun = RunningRound(job, keys)
        try:
            groups = by_camera(found, recipe)
        except BadRequest as error:
            self._conclude(begun, str(error))
            return
        lessons = [
            CameraLesson(
                camera,
                f"{job.asked.product} {camera if groups.keys() != {camera} else ''}"[:100].strip(),
                materials,
                recipe.model_of(camera).digest if recipe and job.asked.adds else None,
            )
            for camera, materials in groups.items()
        ]
        try:
            begun.start(self._settings, lessons)
        except OSError as error:
            self._conclude(begun, f"the teaching process cannot start: {error.strerror}")
        else:
            self._note(job, RoundProgress("Reading frames", 0))

    def _follow(self, running: RunningRound) -> None:
        if isinstance(news := running.news(), RoundProgress):
            self._note(running.job, news)
        elif news is not None:
            self._conclude(running, news)

    def _note(self, job: TeachingJob, progress: RoundProgress) -> None:
        with self._database.unsynced() as connection:
            teachings.update(connection, job.id, step=progress.step, progress=progress.share)

    def _conclude(self, running: RunningRound, outcome: list[CameraResult] | str) -> None:
        """A round that is not the last leaves its job collecting, whatever came of it."""
        job = running.job
        results, error = ([], outcome) if isinstance(outcome, str) else (outcome, None)
        ends = is_last_round(job) or (bool(results) and all(r.camera.enough for r in results))
        try:
            cards = [keep_model(self._store, each.folder) for each in results if ends]
        except Refusal as refusal:
            cards, error = [], str(refusal)
        self.close()
        with self._database.transaction() as connection:
            cameras = [each.camera.model_dump(mode="json") for each in results]
            state = {"taught_on": len(running.keys) or job.tiles, "error": error, "step": None}
            if not teachings.update(connection, job.id, **state):
                return
            for camera, card in zip(cameras, cards, strict=False):
                camera["model"] = models.register(connection, card, by=job.created_by).pinned
            pictures = [each.pictures for each in results]
            teachings.update(connection, job.id, cameras=cameras, pictures=pictures)
            if ends:
                teachings.update(connection, job.id, tile_keys=running.keys, progress=1)
                teachings.end(connection, job.id, "failed" if error else "done", error)

    def _tidy(self, jobs: list[TeachingJob], spent: list[str]) -> None:
        late = [j for j in jobs if j.status == "collecting" and now() - j.created_at > LONGEST_WAIT]
        for file in spent:
            self._store.remove(file)
        if spent or late:
            with self._database.transaction() as connection:
                teachings.forget_files(connection, spent)
                for job in late:
                    teachings.end(connection, job.id, "failed", "its tiles did not come in a day")
