"""Scores parts of jobs, in a process that `worker/rescoring.py` starts. It only reads."""

import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import structlog

from mcaw.errors import Refusal
from tilesight.db.database import Database
from tilesight.db.products.recipes import RecipeBook
from tilesight.db.rescoring import rescore_results
from tilesight.db.rescoring.rescore_parts import Part, Scored
from tilesight.errors import NotFound
from tilesight.history.rescoring import (
    Rescored,
    Skip,
    StoredFrame,
    StoredTile,
    regrade,
    sorted_anew,
)
from tilesight.logs import configure_logs
from tilesight.recipes.recipe import Recipe
from tilesight.settings import Settings
from tilesight.storage.image_store import Store, open_store
from tilesight.vision.inspector import Inspector, Outcome
from worker.inspectors import Inspectors

log = structlog.get_logger()

Looked = tuple[Rescored | Skip, list[dict[str, Any]]]  # and its frames' rows of `results`


class Scorer:
    def __init__(self, database: Database, store: Store, inspectors: Inspectors) -> None:
        self._database, self._store, self._inspectors = database, store, inspectors
        self._book = RecipeBook()

    def reply(self, part: Part) -> Scored | Refusal:
        try:
            return self.score(part)
        except Refusal as refusal:
            return refusal
        except Exception as error:
            log.exception("scoring failed", job=part.job)
            return Refusal(f"scoring failed with {type(error).__name__}; see the worker's log")

    def score(self, part: Part) -> Scored:
        with self._database.reading() as connection:
            tiles = rescore_results.stored(connection, part.plan, part.after, part.last, self._book)
        scored = Scored()
        if not part.plan.infer:
            for tile, outcome in regrade(tiles, part.plan, scored.counts):
                scored.add(tile, outcome)
            return scored
        recipes = [part.plan.recipe_for(tile) for tile in tiles]
        lanes = min((self._lanes(recipe) for recipe in recipes), default=1)
        with ThreadPoolExecutor(lanes) as pool:
            looked = list(pool.map(self._look, tiles, recipes))
        for tile, (outcome, rows) in zip(tiles, looked, strict=True):
            scored.add(tile, outcome)
            scored.results += rows
        return scored

    def _lanes(self, recipe: Recipe) -> int:
        """This loads the models, so one that does not load fails the job, and no tile."""
        return min(self._inspector(recipe, name).lanes for name in recipe.rules.cameras or [None])

    def _inspector(self, recipe: Recipe, camera: str | None) -> Inspector:
        model = recipe.view(camera).model
        return self._inspectors.get(model.digest, model.name)

    def _look(self, tile: StoredTile, recipe: Recipe) -> Looked:
        if skip := tile.unfit_for(recipe):
            return skip, []
        outcomes = []
        for frame in tile.frames:
            if (outcome := self._inspect(frame, recipe)) is None:
                return "image_gone", []
            outcomes.append(outcome)
        rows = [
            each.result.model_dump() | {"frame_id": frame.id, "detections": each.findings}
            for frame, each in zip(tile.frames, outcomes, strict=True)
        ]
        return sorted_anew(tile, [each.result for each in outcomes], recipe), rows

    def _inspect(self, frame: StoredFrame, recipe: Recipe) -> Outcome | None:
        try:
            data = self._store.get(frame.file)
        except NotFound:
            return None
        return self._inspector(recipe, frame.camera).examine(data, recipe, frame.camera)


def serve(pipe: Connection) -> None:
    """The first message is the settings. Each later one is a part, and gets one reply."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the worker, which ends us.
    settings: Settings = pipe.recv()
    configure_logs(settings.log_level)

    def load(folder: Path) -> Inspector:
        return Inspector(folder, device=settings.device)

    store = open_store(settings, marked=True)
    with closing(Database(settings.database)) as database:
        scorer = Scorer(database, store, Inspectors(store, None, load))
        while True:
            pipe.send(scorer.reply(pipe.recv()))


if __name__ == "__main__":
    with suppress(EOFError, ConnectionError):  # The worker is gone.
        serve(Connection(int(sys.argv[1])))
