"""The one way in for a frame: its file, then its row, then its job."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import structlog
from sqlalchemy.exc import IntegrityError

from mcaw.decode import probe
from tilesight.db import frames, inspections, tiles
from tilesight.db.database import Database
from tilesight.db.recipes import RecipeBook
from tilesight.errors import Conflict, QueueDown, QueueFull
from tilesight.queue import Dispatch, Job, Lane
from tilesight.records import Image, Inspection, Origin, new_id, now
from tilesight.store import FolderStore, file_name

log = structlog.get_logger()


class Room:
    """Keeps the queue within its limit, without counting it for every frame."""

    RECOUNT_EVERY = 100  # so each further gateway can overshoot the limit by this many frames

    def __init__(self, database: Database, limit: int) -> None:
        self._database, self._limit = database, limit
        self._places = 0
        self._lock = threading.Lock()

    def take_place(self) -> None:
        with self._lock:
            if not self._places:
                self._places = min(self.free_places(), self.RECOUNT_EVERY)
            self._places -= 1

    def free_places(self) -> int:
        """Raises QueueFull if there are none."""
        with self._database.reading() as connection:
            waiting, _ = frames.backlog(connection)
        if waiting >= self._limit:
            raise QueueFull(f"the queue is full: {waiting} frames wait for a worker")
        return self._limit - waiting


class Intake:
    """Safe to share between threads."""

    def __init__(
        self,
        database: Database,
        store: FolderStore,
        dispatch: Dispatch,
        *,
        gateway: str,
        book: RecipeBook,
        max_queue: int,
        on_due: Callable[[datetime], None],
    ) -> None:
        self._database, self._store, self._dispatch = database, store, dispatch
        self._gateway, self._book, self._on_due = gateway, book, on_due
        self._hashing = ThreadPoolExecutor(thread_name_prefix="hash")
        self.room = Room(database, max_queue)

    def accept(
        self,
        data: bytes,
        origin: Origin,
        idempotency_key: str | None = None,
        lane: Lane = Lane.LIVE,
    ) -> Inspection:
        """On return the frame is on disk, and will get its result whatever fails later."""
        received_at = now()
        header = probe(data)
        if idempotency_key and (earlier := self._earlier(idempotency_key, data, origin)):
            return earlier
        self.room.take_place()
        frame_id = new_id(received_at)
        file = file_name(frame_id, received_at, header.suffix)
        image = self._hashing.submit(Image.of, data, header)
        self._store.put(file, data)
        frame = Inspection(
            **dict(origin),
            id=frame_id,
            status="queued",
            image=image.result(),
            received_at=received_at,
        )
        try:
            frame = self._record(frame, file, idempotency_key)
        except IntegrityError:  # The retry raced the request that it repeats.
            if idempotency_key and (earlier := self._earlier(idempotency_key, data, origin)):
                return earlier
            raise
        self._queue(frame_id, lane)
        return frame

    def close(self) -> None:
        self._hashing.shutdown()

    def _record(self, frame: Inspection, file: str, idempotency_key: str | None) -> Inspection:
        committing = False
        try:
            with self._database.transaction() as connection:
                tile = tiles.join_or_open(connection, frame, self._book, frame.received_at)
                fixed = {"product": tile.product, "lot": tile.lot, "camera": tile.camera}
                frame = frame.model_copy(update=fixed)
                frames.add(connection, frame, file, tile, idempotency_key)
                committing = True
        finally:
            if not committing:  # A commit that seems to fail may have happened, and need its file.
                self._store.discard(file)
        if tile.due_at:
            self._on_due(tile.due_at)
        return frame

    def _queue(self, frame_id: str, lane: Lane) -> None:
        job = Job(frame_id=frame_id, lane=lane, gateway=self._gateway, queued_at=time.time())
        try:
            self._dispatch.put(job)
        except QueueDown as error:
            log.warning("frame stored, to be queued later", id=frame_id, error=str(error))

    def _earlier(self, idempotency_key: str, data: bytes, origin: Origin) -> Inspection | None:
        with self._database.reading() as connection:
            earlier = inspections.by_idempotency_key(connection, idempotency_key)
        if earlier and not _same_frame(earlier, data, origin):
            raise Conflict(f"the Idempotency-Key was used for another frame, {earlier.id}")
        return earlier


def _same_frame(earlier: Inspection, data: bytes, origin: Origin) -> bool:
    same_tile = (earlier.tile_id, earlier.line) == (origin.tile_id, origin.line)
    same_view = same_tile and origin.camera in (earlier.camera, None)  # A recipe may have named it.
    return same_view and earlier.image == Image.of(data, probe(data))
