"""Finds the inspector that a recipe names."""

import threading
import time
from typing import TYPE_CHECKING

from mcaw.errors import BadModel
from tilesight.errors import StoreDown
from tilesight.storage.image_store import Store
from tilesight.storage.model_store import Load, load_model

if TYPE_CHECKING:
    from tilesight import Inspector

MAX_OTHERS = 8  # models that are kept loaded


class Inspectors:
    """The worker's own model, and the others that recipes have named lately."""

    def __init__(self, store: Store, own: "Inspector | None", load: Load) -> None:
        self._store, self._load = store, load
        self._own = {own.card.digest: own} if own else {}
        self._others: dict[str, Inspector] = {}
        self._used_at: dict[str, float] = {}
        self._loading = threading.Lock()

    def get(self, digest: str, name: str) -> "Inspector":
        if digest in self._own:
            return self._own[digest]
        self._used_at[digest] = time.monotonic()
        if inspector := self._others.get(digest):  # No frame waits while another model loads.
            return inspector
        with self._loading:
            if digest not in self._others:
                self._others[digest] = self._load_other(digest, name)
            if len(self._others) > MAX_OTHERS:
                del self._others[min(self._others.keys() - {digest}, key=self._used_at.__getitem__)]
            return self._others[digest]

    def _load_other(self, digest: str, name: str) -> "Inspector":
        try:
            return load_model(self._store, digest, self._load)
        except (BadModel, StoreDown) as error:
            raise BadModel(
                f"a worker cannot load the model {name}@{digest[:12]}: {error}"
            ) from error
