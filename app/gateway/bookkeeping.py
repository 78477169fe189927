"""Follows the feed, off the frames' path, and keeps the figures and the alarms up to date.

All its state is in the database and moves with its cursor, so any number of gateways may do it,
and each tile counts once.
"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import structlog
from sqlalchemy import Connection

from tilesight.db import cursors
from tilesight.db.database import Database
from tilesight.db.history import alarms, tallies
from tilesight.db.live import summaries
from tilesight.db.products.recipes import RecipeBook
from tilesight.history.alarms import Alarm, Watch, after_silence, after_tile
from tilesight.history.stats import Tally, tallies_of
from tilesight.records import TileSummary, now

log = structlog.get_logger()

READER = "bookkeeping"
BATCH = 200
PAUSE = timedelta(seconds=1)

OnTile = Callable[[TileSummary], None]  # called once for each tile, in one of the gateways


@dataclass
class _Changes:
    counts: Counter[Tally] = field(default_factory=Counter)
    watches: dict[str | None, Watch] = field(default_factory=dict)
    raised: list[Alarm] = field(default_factory=list)
    cleared: dict[str, datetime] = field(default_factory=dict)

    def note(self, before: Watch, after: Watch, time: datetime) -> None:
        if after is not before:
            self.watches[after.line] = after
            self.raised += [alarm for alarm in after.standing if alarm not in before.standing]
            self.cleared |= {a.id: time for a in before.standing if a not in after.standing}

    def write(self, connection: Connection) -> None:
        tallies.add(connection, self.counts)
        alarms.add(connection, self.raised)
        alarms.clear(connection, self.cleared)
        for watch in self.watches.values():
            alarms.keep_watch(connection, watch)


def catch_up(database: Database, book: RecipeBook, on_tile: OnTile = lambda _: None) -> datetime:
    """Take in every tile that has closed. Returns when to do so again."""
    while not _take_batch(database, book, on_tile):
        pass
    return now() + PAUSE


def _take_batch(database: Database, book: RecipeBook, on_tile: OnTile) -> bool:
    """True if it reached the feed's end. It computes before it locks, to lock briefly."""
    changes, time = _Changes(), now()
    with database.reading() as connection:
        start = cursors.read(connection, READER)
        watches = alarms.read_watches(connection)
        batch = summaries.from_feed(connection, start.number, BATCH)
        for _, recipe_id, tile in batch:
            changes.counts.update(tallies_of(tile))
            if tile.backlog:  # It says nothing of how the line runs now.
                continue
            before = watches.get(tile.line) or Watch(line=tile.line)
            watches[tile.line] = after_tile(before, tile, book.get(connection, recipe_id).rules)
            changes.note(before, watches[tile.line], tile.closed_at or time)
    if at_end := len(batch) < BATCH:
        for watch in watches.values():
            changes.note(watch, after_silence(watch, time), time)
    if batch or changes.watches:
        with database.transaction() as connection:
            if not cursors.move(connection, READER, start, batch[-1][0] if batch else start.number):
                return False
            changes.write(connection)
    for _, _, tile in batch:
        on_tile(tile)
    for alarm in changes.raised:
        log.warning("alarm", **alarm.model_dump(include={"kind", "line", "camera", "message"}))
    return at_end
