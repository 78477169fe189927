"""The one way in for a frame: its file, then its row, then its job."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import datetime

import structlog
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from app.gateway.overload import QueueLimit
from mcaw.decode import Header, probe
from mcaw.decode.background import SMALL
from mcaw.errors import Refusal
from tilesight.db.database import Database
from tilesight.db.live import frames, inspections
from tilesight.db.live.arrivals import Arrivals
from tilesight.db.products import lines
from tilesight.db.products.recipes import RecipeBook
from tilesight.errors import Conflict, QueueDown, StoreDown, Unavailable, UnknownProduct
from tilesight.placement import Arrival, unpadded
from tilesight.queue import Dispatch, Job, Lane
from tilesight.records import Image, Inspection, Origin, Result, new_id, now
from tilesight.storage.image_store import Store, file_name

log = structlog.get_logger()

LIVE_S = 2  # Without a deadline or a waiting request, a frame is backlog after this long.
REMEMBER_S = 3  # how long a failed write counts against readiness

_NO_IMAGE = Header("", ".bin", "application/octet-stream", width=0, height=0)


class Intake:
    """Safe to share between threads."""

    def __init__(
        self,
        database: Database,
        store: Store,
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
        self._failed_write = "", 0.0  # why, and until when it counts
        self.queue_limit = QueueLimit(database, max_queue)

    def accept(
        self,
        data: bytes,
        origin: Origin,
        idempotency_key: str | None = None,
        lane: Lane = Lane.LIVE,
        *,
        allow_unmatched: bool = False,
        began: datetime | None = None,
        awaited_s: float = 0,
    ) -> Inspection:
        """On return the frame is on disk, and will get its result whatever fails later.

        `allow_unmatched` takes a view with no tile too, for senders that cannot mend a refusal.
        `began` is when its transfer did, which decides the trigger of a frame with no id.
        """
        received_at = now()
        began, backlog = began or received_at, lane != Lane.LIVE
        arrival = Arrival(origin.camera, received_at, began, origin.captured_at, backlog)
        try:
            return self._accept(data, origin, idempotency_key, arrival, allow_unmatched, awaited_s)
        except Refusal as refusal:
            if not backlog:
                self.record_refusal(origin, refusal)
            raise

    def record_refusal(self, origin: Origin, refusal: Refusal) -> None:
        """Keep the frame's tile from passing without it, unless its sender is to try again."""
        if not origin.tile_id or isinstance(refusal, Unavailable | Conflict):
            return
        arrival = Arrival(origin.camera, refused_at := now(), refused_at)
        with suppress(Refusal):
            with self._database.transaction() as connection:
                origin = _with_known_product(connection, origin)
                due_at = Arrivals(connection, self._book).add_refusal(origin, arrival, str(refusal))
            if due_at:
                self._on_due(due_at)

    def record_error(self, data: bytes, origin: Origin, key: str, reason: str) -> None:
        """Store what `accept` would refuse, as backlog with the verdict `error`."""
        with self._database.reading() as connection:
            if inspections.by_idempotency_key(connection, key):
                return
            origin = _with_known_product(connection, origin)
            recipe = self._book.get(connection, lines.making(connection, origin).recipe_id)
        if recipe.rules.cameras and origin.camera not in recipe.rules.cameras:
            # A frame must be one of its recipe's views. With no id, it spoils no real tile.
            stand_in = {"tile_id": None, "camera": next(iter(recipe.rules.cameras))}
            origin = origin.model_copy(update=stand_in)
        frame, file = self._store_file(data, _NO_IMAGE, origin, now())
        with self._recording(file) as connection:
            arrival = Arrival(frame.camera, frame.received_at, frame.received_at, backlog=True)
            frame, tile = Arrivals(connection, self._book).add_frame(
                frame, file, key, arrival, allow_unmatched=True
            )
            recipe = self._book.get(connection, tile.production.recipe_id)
            result = Result(
                verdict="error",
                cause="set_aside",
                reasons=(reason,),
                model=recipe.view(frame.camera).model,
                recipe=recipe.ref,
            )
            attempt = frames.Attempt(1, frame, file, tile.key, tile.production.recipe_id)
            frames.finish(connection, attempt, result, None, self._book)

    def announce(self, line: str | None, tile_id: str) -> None:
        """On return the tile is on disk, and gets a verdict even if no frame of it comes."""
        origin, announced_at = Origin(line=line, tile_id=tile_id), now()
        with self._database.transaction() as connection:
            due_at = Arrivals(connection, self._book).add_trigger(origin, announced_at)
        if due_at:
            self._on_due(due_at)

    def check(self) -> None:
        """Raise the error of a recent failed write. A read cannot show a full database."""
        reason, until = self._failed_write
        if time.monotonic() < until:
            raise Unavailable(reason)

    def close(self) -> None:
        self._hashing.shutdown()

    def _accept(
        self,
        data: bytes,
        origin: Origin,
        idempotency_key: str | None,
        arrival: Arrival,
        allow_unmatched: bool,
        awaited_s: float,
    ) -> Inspection:
        header = probe(data)
        if idempotency_key and (earlier := self._earlier(idempotency_key, data, origin)):
            return earlier
        self.queue_limit.take_place()
        try:
            frame, file = self._store_file(data, header, origin, arrival.received_at)
            with self._recording(file) as connection:
                frame, tile = Arrivals(connection, self._book).add_frame(
                    frame, file, idempotency_key, arrival, allow_unmatched=allow_unmatched
                )
        except Unavailable as error:
            self._failed_write = str(error), time.monotonic() + REMEMBER_S
            raise
        # This is a retry, and the first request was stored at the same moment.
        except IntegrityError:
            if idempotency_key and (earlier := self._earlier(idempotency_key, data, origin)):
                return earlier
            raise
        if tile.due_at:
            self._on_due(tile.due_at)
        stale_at = time.time() + max(awaited_s, LIVE_S)
        lane = Lane.BACKLOG if arrival.backlog else Lane.LIVE
        self._queue(frame.id, lane, tile.deadline.timestamp() if tile.deadline else stale_at)
        return frame

    def _store_file(
        self, data: bytes, header: Header, origin: Origin, received_at: datetime
    ) -> tuple[Inspection, str]:
        frame_id = new_id(received_at)
        file = file_name(frame_id, received_at, header.suffix)
        if len(data) < SMALL:
            self._store.put(file, data)
            image = Image.of(data, header)
        else:
            hashing = self._hashing.submit(Image.of, data, header)
            self._store.put(file, data)
            image = hashing.result()
        known = {"id": frame_id, "image": image, "received_at": received_at}
        return Inspection(**vars(origin), **known, status="queued"), file

    @contextmanager
    def _recording(self, file: str) -> Iterator[Connection]:
        committing = False
        try:
            with self._database.transaction() as connection:
                yield connection
                committing = True
        finally:
            # A commit that reports an error may still have happened, so its file must stay.
            if not committing:
                with suppress(StoreDown):  # Then it only takes up space.
                    self._store.remove(file)

    def _queue(self, frame_id: str, lane: Lane, deadline: float) -> None:
        job = Job(
            frame_id=frame_id,
            lane=lane,
            gateway=self._gateway,
            queued_at=time.time(),
            deadline=deadline,
        )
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


def _with_known_product(connection: Connection, origin: Origin) -> Origin:
    """The line's product and lot stand in for a product that has no recipe."""
    try:
        lines.making(connection, origin)
    except UnknownProduct:
        return origin.model_copy(update={"product": None, "lot": None})
    return origin


def _same_frame(earlier: Inspection, data: bytes, origin: Origin) -> bool:
    # A trigger may have named the tile, or spelt its number without zeros.
    given, stored = (unpadded(each.tile_id or "") for each in (origin, earlier))
    same_tile = earlier.line == origin.line and given in (stored, "")
    same_view = same_tile and origin.camera in (earlier.camera, None)  # A recipe may have named it.
    return same_view and earlier.image == Image.of(data, probe(data))
