"""Finds the detector that a recipe names."""

import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from mcaw.errors import BadModel
from tilesight.db import models
from tilesight.db.database import Database

if TYPE_CHECKING:
    from mcaw.detector import Detector

MAX_OTHERS = 8  # models that are kept loaded


class Detectors:
    """The worker's own model, and the others that recipes have named lately."""

    def __init__(
        self, database: Database, own: "Detector", load: Callable[[Path], "Detector"]
    ) -> None:
        self._database = database
        self._own, self._own_digest = own, own.card.digest
        self._load = load
        self._others: dict[str, Detector] = {}
        self._used_at: dict[str, float] = {}
        self._loading = threading.Lock()

    def get(self, digest: str, name: str) -> "Detector":
        if digest == self._own_digest:
            return self._own
        self._used_at[digest] = time.monotonic()
        if detector := self._others.get(digest):  # No frame waits while another model loads.
            return detector
        with self._loading:
            if digest not in self._others:
                self._others[digest] = self._load_other(digest, name)
            if len(self._others) > MAX_OTHERS:
                del self._others[min(self._others.keys() - {digest}, key=self._used_at.__getitem__)]
            return self._others[digest]

    def _load_other(self, digest: str, name: str) -> "Detector":
        with self._database.reading() as connection:
            folder = models.folder(connection, digest)
        missing = f"this worker lacks the recipe's model, {name} ({digest[:12]})"
        try:
            detector = self._load(folder)
        except BadModel as error:
            raise BadModel(f"{missing}: {error}") from error
        if detector.card.digest != digest:
            raise BadModel(f"{missing}: {folder} now holds another")
        return detector
