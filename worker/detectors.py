"""Finds the detector that a recipe names."""

import threading
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from mcaw.errors import BadModel
from tilesight.db import recipes
from tilesight.db.database import Database
from tilesight.records import ModelRef

if TYPE_CHECKING:
    from mcaw.detector import Detector


class Detectors:
    """The worker's own model, and any other that a tile was begun with."""

    def __init__(
        self, database: Database, own: "Detector", load: Callable[[Path], "Detector"]
    ) -> None:
        self._database = database
        self._own, self._own_digest = own, own.card.digest
        self._load = load
        self._other = lru_cache(maxsize=2)(self._load_other)
        self._loading = threading.Lock()

    def get(self, model: ModelRef) -> "Detector":
        if model.digest == self._own_digest:
            return self._own
        with self._loading:
            return self._other(model.digest, model.name)

    def _load_other(self, digest: str, name: str) -> "Detector":
        with self._database.reading() as connection:
            folder = recipes.model_folder(connection, digest)
        missing = f"this worker lacks the recipe's model, {name} ({digest[:12]})"
        try:
            detector = self._load(folder)
        except BadModel as error:
            raise BadModel(f"{missing}: {error}") from error
        if detector.card.digest != digest:
            raise BadModel(f"{missing}: {folder} now holds another")
        return detector
