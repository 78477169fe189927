"""Tells the installation's image store from an empty mount point, or from a mistyped place."""

from contextlib import suppress

from mcaw.card import CARD
from tilesight.db.database import Database
from tilesight.db.products import models
from tilesight.db.storage import stored_files
from tilesight.errors import NotFound
from tilesight.settings import Settings
from tilesight.storage.image_store import MARKER, Store, open_store, unmarked


def claim_store(settings: Settings, database: Database) -> Store:
    """The store, which gets its marker now if it lacks one. Raises StoreDown if it is not ours."""
    if not _has(store := open_store(settings), MARKER):
        check_ours(store, database)
        store.replace(MARKER, b"")  # empty, so that a full disk takes it
    return open_store(settings, marked=True)


def check_ours(store: Store, database: Database) -> None:
    """A store with no marker is ours if it holds the database's files, or there are none yet.

    Half of them is enough, since people delete old images by hand.
    """
    if _has(store, MARKER):
        return
    with database.reading() as connection:
        cards = [f"models/{model.digest}/{CARD}" for model in models.every(connection)]
        files = stored_files.oldest_and_newest(connection) or cards
    if 2 * sum(_has(store, file) for file in files) < len(files):
        raise unmarked(store)


def _has(store: Store, name: str) -> bool:
    with suppress(NotFound):
        store.size(name)
        return True
    return False
