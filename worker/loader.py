"""Loads models before frames need them: the lines' at the start, and others when asked."""

import threading
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

import structlog

from mcaw.errors import BadModel
from tilesight.db.database import Database
from tilesight.db.products import lines, models, recipes
from tilesight.errors import DatabaseDown
from tilesight.recipes.recipe import Model
from tilesight.threads import in_background
from worker.inspectors import Inspectors

log = structlog.get_logger()

POLL_S = 0.25


@contextmanager
def loading_ahead(database: Database, inspectors: Inspectors) -> Iterator[None]:
    with database.reading() as connection:
        products = {line.product for line in lines.every(connection) if line.product}
        current = [recipes.find(connection, product) for product in products]
    for recipe in current:
        _load(inspectors, recipe.models.values())
    with in_background("models", lambda stop: _answer(database, inspectors, stop)):
        yield


def _answer(database: Database, inspectors: Inspectors, stop: threading.Event) -> None:
    worker = uuid.uuid4().hex
    answered: set[str] = set()
    while not stop.wait(POLL_S):
        with suppress(DatabaseDown):
            with database.reading() as connection:
                requests = models.requests(connection)
            answered &= requests.keys()
            for request in requests.keys() - answered:
                refusal = _load(inspectors, requests[request])
                answered.add(request)
                with database.unsynced() as connection:
                    models.answer(connection, request, worker, refusal)


def _load(inspectors: Inspectors, wanted: Iterable[Model]) -> str | None:
    """Why they cannot be had, if they cannot."""
    try:
        for model in wanted:
            inspectors.get(model.digest, model.name)
    except BadModel as error:
        log.warning("model not loaded", error=str(error))
        return str(error)
    except Exception as error:
        log.exception("model not loaded")
        return f"loading the model failed with {type(error).__name__}"
    return None
