"""Removes the images that the policy gives up, a batch at a time.

A frame is marked before its file goes, and the file's name waits in the database until it has gone.
So a crash leaves no record that promises a missing image, and no file that stays for ever.
"""

import math
import time
from collections import Counter
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from itertools import islice

import structlog

from app.operations import unnamed_files
from app.operations.disk_usage import UNSET
from tilesight.db.database import Database
from tilesight.db.storage import retention, volumes
from tilesight.records import now
from tilesight.storage.image_store import Store
from tilesight.storage.retention import UNNAMED, Policy, Volume

log = structlog.get_logger()

ROUND_S = 10
SEARCH_S = 6 * 3600  # between searches for unnamed files, each of which lists the whole store
CROWDED_SEARCH_S = 600  # the same, while they keep the images over their budget
PAUSE = timedelta(milliseconds=20)  # between batches, for frames to have the database and the disk
REMOVERS = 8  # a bucket takes a round trip for each file


class Sweeper:
    def __init__(self, database: Database, store: Store) -> None:
        self._database, self._store = database, store
        self._steps: Iterator[None] = iter(())
        self._search: Iterator[None] = iter(())
        self._stepped_at = self._searched_at = -math.inf
        self._policy = Policy()
        # Rounds begin here, or each would walk past every passed view of a failed tile again.
        self._passed_after = ""
        with database.reading() as connection:
            if retention.policy(connection) is None:
                log.warning(UNSET)

    def run(self) -> datetime | None:
        """It takes one step, and returns when to take the next."""
        # After a long gap, another gateway may have swept, and this one's sums are stale.
        if time.monotonic() - self._stepped_at >= ROUND_S:
            self._steps = self._round()
        for _ in self._steps:
            self._stepped_at = time.monotonic()
            return now() + PAUSE
        try:
            if _policy(self._database) == self._policy:
                for _ in self._search:
                    return now() + PAUSE
        except Exception:
            self._searched_at = -math.inf
            raise
        return None

    def _round(self) -> Iterator[None]:
        policy, waited = _policy(self._database), time.monotonic() - self._searched_at
        crowded = waited >= CROWDED_SEARCH_S and unnamed_files.crowd(self._database, policy)
        if policy != self._policy or waited >= SEARCH_S or crowded:
            self._search = unnamed_files.sweep(self._database, self._store, policy)
            self._policy, self._searched_at, self._passed_after = policy, time.monotonic(), ""
        self._passed_after = yield from sweep(self._database, self._store, self._passed_after)


def sweep(database: Database, store: Store, passed_after: str = "") -> Generator[None, None, str]:
    """One whole round, which yields after each step. It returns the next one's `passed_after`."""
    yield  # Even an idle round has a step, from which the next one is timed.
    yield from volumes.count(database)
    yield from _remove_marked(database, store)
    with database.reading() as connection:
        policy, unsettled = retention.policy(connection), retention.first_unsettled(connection)
    expired = retention.expired(database, policy or Policy(), passed_after)
    while batch := [*islice(expired, retention.BATCH)]:
        with database.transaction() as connection:
            if retention.policy(connection) != policy:  # It was changed in the middle of a round.
                break
            retention.mark_expired(connection, [frame.id for frame in batch])
        passed_after = max([passed_after, *(frame.id for frame in batch if frame.group == 0)])
        yield from _remove_marked(database, store)
    return min(passed_after, unsettled)


def dry_run(database: Database, policy: Policy, store: Store | None = None) -> dict[str, Volume]:
    """What would be removed now, by verdict. Unnamed files are looked for if `store` is given."""
    for _ in volumes.count(database):
        pass
    counts: Counter[str] = Counter()
    sizes: Counter[str] = Counter()
    for frame in retention.expired(database, policy):
        counts[frame.verdict] += 1
        sizes[frame.verdict] += frame.size
    for batch in unnamed_files.find(database, store, policy) if store else ():
        for each in (each for each in batch if each.expired):
            counts[UNNAMED] += 1
            sizes[UNNAMED] += each.size
    return {verdict: Volume(count, sizes[verdict]) for verdict, count in counts.items()}


def _policy(database: Database) -> Policy:
    with database.reading() as connection:
        return retention.policy(connection) or Policy()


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
