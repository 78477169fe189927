"""An intake and a worker in one process, with a detector whose answers the test chooses."""

from contextlib import closing, contextmanager
from types import SimpleNamespace

import numpy as np

from app.gateway.intake import Intake
from app.operations import models
from mcaw.card import Card
from mcaw.errors import BadModel
from mcaw.types import Detections
from testbed.images import encode, glaze, retaken
from tilesight import Inspector
from tilesight.db.history import reviews
from tilesight.db.live import inspections, summaries
from tilesight.db.products import recipes
from tilesight.db.products.recipes import RecipeBook
from tilesight.db.rescoring import rescore_jobs, rescore_parts
from tilesight.findings import Findings
from tilesight.history.rescoring import RescoreRequest
from tilesight.history.reviews import Remarks
from tilesight.queue import Job
from tilesight.queue.local import LocalDispatch
from tilesight.recipes.recipe import Recipe
from tilesight.recipes.rules import Rules
from tilesight.records import Origin
from tilesight.storage.image_store import FolderStore
from worker.inspectors import Inspectors
from worker.scorer import Scorer
from worker.worker import Worker


def found(*rows):
    """Detections from (label index, score) pairs."""
    corners = [(50 + 3 * (n % 100), 50 + 4 * (n // 100)) for n in range(len(rows))]  # on `glaze`
    boxes = np.array([[x, y, x + 2.25, y + 3] for x, y in corners], np.float32).reshape(-1, 4)
    scores = np.array([score for _, score in rows], np.float32)
    return Detections(boxes, scores, np.array([label for label, _ in rows], np.int64))


def findings(*rows):
    return Findings.named(found(*rows), ScriptedDetector().card.labels)


class ScriptedDetector:
    runtime = SimpleNamespace(name="script")
    lanes = 2

    def __init__(self, answer=None, name="scripted"):
        self.answer = found() if answer is None else answer
        thresholds = {"corner": 0.5, "scratch": 0.3}
        self.card = Card(name=name, labels=[*thresholds], thresholds=thresholds)
        self.recipe = Recipe.default(self.card).model_copy(update={"version": 1})

    def begin(self, decoding):
        return None

    def detect(self, frame, timings=None, begun=None, outline=None):
        return self.answer(frame) if callable(self.answer) else self.answer


class Bench:
    def __init__(self, database, folder, max_queue):
        self.database, self.detector = database, ScriptedDetector()
        self.store, self.dispatch = FolderStore(folder / "images"), LocalDispatch()
        with database.transaction() as connection:
            recipes.ensure_default(connection, self.detector.card)
        self.book, self._lists_cameras = RecipeBook(), False
        self.intake = Intake(
            database,
            self.store,
            self.dispatch,
            gateway="bench",
            book=self.book,
            max_queue=max_queue,
            on_due=lambda _: None,
        )
        self.worker = self.worker_with(self.detector)

    def worker_with(self, detector, load=None):
        def no_other(folder):
            raise BadModel(f"{folder} is not a model")

        inspectors = Inspectors(
            self.store, Inspector(detector), lambda folder: Inspector((load or no_other)(folder))
        )
        return Worker(self.database, self.store, inspectors)

    def add_model(self, detector):
        folder = self.store.folder.with_name(detector.card.name)
        folder.mkdir()
        detector.card.write(folder)
        return models.add(self.database, self.store, folder, "test")

    def save(self, product, **rules):
        self._lists_cameras |= bool(rules.get("cameras"))
        with self.database.transaction() as connection:
            draft = recipes.draft(connection, product, Rules(**rules))
            return recipes.save(connection, draft, by="test")

    def accept(self, data=None, key=None, allow_unmatched=False, **origin):
        data = data or (retaken if self._lists_cameras and not key else encode)(glaze())
        return self.intake.accept(data, Origin(**origin), key, allow_unmatched=allow_unmatched)

    def process(self, frame, worker=None):
        return (worker or self.worker).process(Job(frame_id=frame.id, gateway="bench"))

    def inspect(self, answer=None, **origin):
        self.detector.answer = found() if answer is None else answer
        return self.process(self.accept(**origin)).inspection

    def rescore(self, detector=None, size=3, **asked):
        """Run a job to its end, and return it."""
        job = rescore_jobs.start(self.database, RescoreRequest(**asked), "test")
        scorer = self.scorer_with(detector or self.detector)
        while part := self.take(size):
            self.finish(part, scorer.score(part))
        return self.read(rescore_jobs.get, job.id)

    def scorer_with(self, detector):
        return Scorer(self.database, self.store, Inspectors(self.store, Inspector(detector), None))

    def take(self, size):
        jobs = self.read(rescore_jobs.unfinished)
        return rescore_parts.take(self.database, jobs[0], size) if jobs else None

    def finish(self, part, scored):
        with self.database.transaction() as connection:
            rescore_parts.finish(connection, part, scored)

    def review(self, frame, **remarks):
        with self.database.transaction() as connection:
            reviews.add(connection, frame.id, Remarks(**remarks), "ann")
            return reviews.worksheet(connection, frame.id, self.book)

    def read(self, function, *arguments):
        with self.database.reading() as connection:
            return function(connection, *arguments)

    def record(self, frame):
        return self.read(inspections.get, frame.id)

    @property
    def feed(self):
        return [(number, tile.key) for number, _, tile in self.read(summaries.from_feed, 0, 10_000)]

    @property
    def files(self):
        return [path for path in self.store.folder.rglob("*") if path.is_file()]


@contextmanager
def open_bench(database, folder, max_queue=1000):
    bench = Bench(database, folder, max_queue)
    with closing(bench.intake):
        yield bench
