"""The gateway's parts, put together."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial

import structlog
from anyio import CapacityLimiter

from app.gateway.background_jobs import close_due_tiles, requeue, while_holding
from app.gateway.bookkeeping import catch_up
from app.gateway.feed_reader import Feed
from app.gateway.intake import Intake
from app.gateway.metrics import Metrics
from app.gateway.overload import UploadMemory
from app.gateway.waiters import Waiters
from app.operations.disk_usage import storage
from app.operations.retention import Sweeper
from app.teaching.teacher import Teacher
from tilesight.db.database import Database
from tilesight.db.leases import Lease
from tilesight.db.live import inspections
from tilesight.db.products import recipes
from tilesight.db.products.recipes import RecipeBook
from tilesight.errors import DiskFull, QueueDown, Unavailable
from tilesight.queue import Dispatch, Notice
from tilesight.recipes.recipe import Model
from tilesight.records import Inspection
from tilesight.settings import Settings
from tilesight.storage.image_store import Store
from tilesight.storage.marker import claim_store
from tilesight.storage.model_store import keep_model
from tilesight.threads import Task, repeating

log = structlog.get_logger()


@dataclass(frozen=True)
class Gateway:
    name: str
    settings: Settings
    database: Database
    store: Store
    dispatch: Dispatch
    book: RecipeBook
    intake: Intake
    waiters: Waiters
    metrics: Metrics
    feed: Feed
    uploads: UploadMemory
    # One heavy request at a time: each takes a core from the line, and a picture up to 200 MB.
    drawing: CapacityLimiter = field(default_factory=lambda: CapacityLimiter(1))

    def faults(self) -> list[str]:
        """What would keep a frame that came now from getting its verdict."""
        checks: list[Callable[[], object]] = [
            self.intake.queue_limit.free_places,
            self.store.check,
            self.intake.check,
            self._check_workers,
        ]
        faults = []
        for check in checks:
            try:
                check()
            except Unavailable as error:
                faults.append(str(error))
        return [*dict.fromkeys(faults)]

    def _check_workers(self) -> None:
        if not self.dispatch.workers():
            raise QueueDown("no worker is running")


@contextmanager
def open_gateway(
    settings: Settings, database: Database, dispatch: Dispatch, name: str
) -> Iterator[Gateway]:
    """Call it on the event loop. `name` tells this gateway from others, and outlasts a restart."""
    store = claim_store(settings, database)
    # The gateway starts anyway, to report the fault and to let retention make room.
    with suppress(DiskFull):
        store.check()
    _ensure_default_recipe(settings, database, store)
    book = RecipeBook()
    metrics = Metrics(database, dispatch, settings.disks, partial(storage, database, settings))
    feed = Feed(database, book)

    def read(frame_id: str) -> Inspection:
        with database.reading() as connection:
            return inspections.get(connection, frame_id)

    waiters = Waiters(read)

    def hear(notice: Notice | None) -> None:
        if notice:
            feed.last_result = time.monotonic()
        feed.ring()
        # Counted first, so that whoever has the reply finds the frame in the metrics.
        if notice and notice.gateway == name:
            metrics.count_frame(notice.inspection)
        waiters.notify(notice.inspection if notice else None)

    with ExitStack() as stack:
        dispatch.listen(hear)
        stack.callback(dispatch.close)
        lease = stack.enter_context(closing(Lease(database, "background jobs", name)))
        once: dict[str, Task] = {
            "requeue": partial(requeue, database, dispatch, name),
            "bookkeeping": partial(catch_up, database, book, metrics.count_tile),
            "retention": Sweeper(database, store).run,
        }
        for job, task in once.items():
            stack.enter_context(repeating(job, while_holding(lease, task)))
        teacher = stack.enter_context(closing(Teacher(settings, database, store, lease)))
        stack.enter_context(repeating("teaching", teacher.step))
        # Every gateway closes tiles, since a deadline cannot wait for a lease to change hands.
        close_tiles = partial(close_due_tiles, database, book, feed.ring)
        close_tiles_by = stack.enter_context(repeating("tiles", close_tiles))
        intake = Intake(
            database,
            store,
            dispatch,
            gateway=name,
            book=book,
            max_queue=settings.max_queue,
            on_due=close_tiles_by,
        )
        stack.callback(intake.close)
        uploads = UploadMemory(settings.upload_memory_mb * 10**6)
        yield Gateway(
            name, settings, database, store, dispatch, book, intake, waiters, metrics, feed, uploads
        )


def _ensure_default_recipe(settings: Settings, database: Database, store: Store) -> None:
    card = keep_model(store, settings.model_folder)
    with database.transaction() as connection:
        default = recipes.ensure_default(connection, card)
    if Model.of(card).pinned not in default.models:
        log.warning("the default recipe was edited, and keeps its models", models=[*default.models])
