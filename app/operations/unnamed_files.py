"""Frames' files that no record names: a crash came before the row, or a restore went back in time.

Their verdict is unknown, so they stay as long as a failed frame's image. A budget takes them first,
since nobody can look at them.
"""

import math
from collections.abc import Iterator
from datetime import timedelta
from itertools import islice
from typing import NamedTuple

from tilesight.db.database import Database
from tilesight.db.storage import stored_files, volumes
from tilesight.errors import NotFound
from tilesight.records import first_id, now
from tilesight.storage.image_store import Store, frame_id_of
from tilesight.storage.retention import GB, UNNAMED, Policy, Volume, total

BATCH = 200
GRACE = timedelta(minutes=10)  # A frame's file is written before its row, perhaps by another host.


class Unnamed(NamedTuple):
    file: str
    size: int
    expired: bool


def find(database: Database, store: Store, policy: Policy) -> Iterator[list[Unnamed]]:
    """The unnamed files in each batch of the store's files, oldest first."""
    with database.reading() as connection:
        stored = volumes.stored(connection)
    named, counted = total(stored).size - total(stored, UNNAMED).size, total(stored, UNNAMED).size
    room = policy.budget_gb * GB - named if policy.budget_gb else math.inf
    kept = 0
    settled, cutoff = first_id(now() - GRACE), policy.cutoffs(now())[-1]
    names = store.names("")
    while batch := [*islice(names, BATCH)]:
        ids = {name: frame_id for name in batch if (frame_id := frame_id_of(name))}
        found = []
        for name in sorted(ids.keys() - stored_files.named(database, ids.values())):
            try:
                size = store.size(name)
            except NotFound:
                continue
            too_old = cutoff is not None and ids[name] < first_id(cutoff)
            counted = max(counted - size, 0)  # what the last search found in newer files
            expired = ids[name] < settled and (too_old or kept + size + counted > room)
            kept += 0 if expired else size
            found.append(Unnamed(name, size, expired))
        yield found


def sweep(database: Database, store: Store, policy: Policy) -> Iterator[None]:
    """Remove those that the policy gives up, and count the rest. It yields after each batch."""
    count = size = 0
    for batch in find(database, store, policy):
        for each in batch:
            if each.expired:
                store.remove(each.file)
            else:
                count, size = count + 1, size + each.size
        yield
    volumes.set_unnamed(database, Volume(count, size))


def crowd(database: Database, policy: Policy) -> bool:
    """Whether there are unnamed files while the images are over their budget."""
    with database.reading() as connection:
        stored = volumes.stored(connection)
    over = policy.budget_gb is not None and total(stored).size > policy.budget_gb * GB
    return over and UNNAMED in stored
