"""Removes the images that the policy gives up, a batch at a time.

A frame is marked before its file goes, and the file's name waits in the database until it has gone.
So a crash leaves no record that promises a missing image, and no file that stays for ever.
"""

import math
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from itertools import islice

import structlog

from app.operations.disk_usage import UNSET
from tilesight.db.database import Database
from tilesight.db.storage import retention, volumes
from tilesight.records import now
from tilesight.storage.image_store import Store
from tilesight.storage.retention import Policy, Volume

log = structlog.get_logger()

ROUND_S = 10
PAUSE = timedelta(milliseconds=20)  # between batches, for frames to have the database and the disk
REMOVERS = 8  # a bucket takes a round trip for each file


class Sweeper:
    def __init__(self, database: Database, store: Store) -> None:
        self._database, self._store = database, store
        self._steps: Iterator[None] = iter(())
        self._stepped_at = -math.inf
        with database.reading() as connection:
            if retention.policy(connection) is None:
                log.warning(UNSET)

    def run(self) -> datetime | None:
        """It takes one step, and returns when to take the next."""
        # After a long gap, another gateway may have swept, and this one's sums are stale.
        if time.monotonic() - self._stepped_at >= ROUND_S:
            self._steps = sweep(self._database, self._store)
        for _ in self._steps:
            self._stepped_at = time.monotonic()
            return now() + PAUSE
        return None


def sweep(database: Database, store: Store) -> Iterator[None]:
    """One whole round, which yields after each step."""
    yield  # Even an idle round has a step, from which the next one is timed.
    yield from volumes.count(database)
    yield from _remove_marked(database, store)
    with database.reading() as connection:
        policy = retention.policy(connection)
    expired = retention.expired(database, policy or Policy())
    while batch := [frame.id for frame in islice(expired, retention.BATCH)]:
        with database.transaction() as connection:
            if retention.policy(connection) != policy:  # It was changed in the middle of a round.
                break
            retention.mark_expired(connection, batch)
        yield from _remove_marked(database, store)


def dry_run(database: Database, policy: Policy) -> dict[str, Volume]:
    """What a round would remove now, by verdict."""
    for _ in volumes.count(database):
        pass
    counts: Counter[str] = Counter()
    sizes: Counter[str] = Counter()
    for frame in retention.expired(database, policy):
        counts[frame.verdict] += 1
        sizes[frame.verdict] += frame.size
    return {verdict: Volume(count, sizes[verdict]) for verdict, count in counts.items()}


def _remove_marked(database: Database, store: Store) -> Iterator[None]:
    while True:
        with database.reading() as connection:
            files = retention.pending(connection)
        if not files:
            return
        with ThreadPoolExecutor(1 if store.folder else REMOVERS) as pool:
            list(pool.map(store.remove, files))
        with database.transaction() as connection:
            retention.forget(connection, files)
        yield
