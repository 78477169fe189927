"""How outputs follow the feed: each reads it by itself, and is woken when it may have grown."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import NamedTuple

from tilesight.db.database import Database
from tilesight.db.live import summaries
from tilesight.db.products.recipes import RecipeBook
from tilesight.recipes.rules import Rules
from tilesight.records import TileSummary, now
from tilesight.threads import repeating

BATCH = 100
# A tile that another gateway closes at its deadline wakes nobody here.
LOOK_AGAIN = timedelta(milliseconds=100)


class TileEvent(TileSummary):
    """A closed tile, as MQTT and server-sent events carry it."""

    number: int


class Entry(NamedTuple):
    number: int
    tile: TileSummary
    rules: Rules

    def as_json(self) -> str:
        return TileEvent.model_construct(**vars(self.tile), number=self.number).model_dump_json()


class Feed:
    """Safe to share between threads."""

    def __init__(self, database: Database, book: RecipeBook) -> None:
        self._database, self._book = database, book
        self._listeners: set[Callable[[], object]] = set()
        self.last_result = time.monotonic()  # when a worker was last heard of
        self.stopping = False

    def end(self) -> int:
        with self._database.reading() as connection:
            return summaries.feed_end(connection)

    def after(self, number: int) -> list[Entry]:
        with self._database.reading() as connection:
            return [
                Entry(number, tile, self._book.get(connection, recipe_id).rules)
                for number, recipe_id, tile in summaries.from_feed(connection, number, BATCH)
            ]

    def ring(self) -> None:
        for listener in self._listeners.copy():
            listener()

    @contextmanager
    def listening(self, listener: Callable[[], object]) -> Iterator[None]:
        self._listeners.add(listener)
        try:
            yield
        finally:
            self._listeners.remove(listener)

    @contextmanager
    def following(self, name: str, step: Callable[[], bool]) -> Iterator[None]:
        """Run `step` on a thread whenever there may be news. It returns True if more is waiting."""

        def task() -> datetime:
            return now() if step() else now() + LOOK_AGAIN

        with repeating(name, task) as wake_by, self.listening(lambda: wake_by(now())):
            yield
