"""The gateway's parts, put together."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass, field
from functools import partial

from anyio import CapacityLimiter

from app.duties import Duty, close_due_tiles, requeue
from app.intake import Intake
from app.metrics import Metrics
from app.waiters import Waiters
from mcaw.card import Card
from tilesight.db import inspections, recipes
from tilesight.db.database import Database
from tilesight.errors import QueueDown, Unavailable
from tilesight.queue import Dispatch, Notice
from tilesight.recipes import DEFAULT, Rules
from tilesight.records import Inspection
from tilesight.settings import Settings
from tilesight.store import FolderStore


@dataclass(frozen=True)
class Gateway:
    settings: Settings
    database: Database
    store: FolderStore
    dispatch: Dispatch
    intake: Intake
    waiters: Waiters
    metrics: Metrics
    # One overlay at a time: each takes a core from the line, and 200 MB for a line-scan frame.
    drawing: CapacityLimiter = field(default_factory=lambda: CapacityLimiter(1))

    def faults(self) -> list[str]:
        """What would keep a frame that came now from getting its verdict."""
        checks: list[Callable[[], object]] = [
            self.intake.room.free_places,
            self.store.check,
            self._check_workers,
        ]
        faults = []
        for check in checks:
            try:
                check()
            except Unavailable as error:
                faults.append(str(error))
        return faults

    def _check_workers(self) -> None:
        if not self.dispatch.workers():
            raise QueueDown("no worker is running")


@contextmanager
def open_gateway(
    settings: Settings, database: Database, dispatch: Dispatch, name: str
) -> Iterator[Gateway]:
    """Call it on the event loop. `name` tells this gateway from others, and outlasts a restart."""
    store = FolderStore(settings.images)
    store.check()
    recipe_id = _default_recipe(settings, database)
    metrics = Metrics(database, dispatch)

    def read(frame_id: str) -> Inspection:
        with database.reading() as connection:
            return inspections.get(connection, frame_id)

    waiters = Waiters(read)

    def hear(notice: Notice | None) -> None:
        # Counted first, so that whoever has the reply finds the frame in the metrics.
        if notice and notice.gateway == name:
            metrics.count_frame(notice.inspection)
        waiters.notify(notice.inspection if notice else None)

    with ExitStack() as stack:
        dispatch.listen(hear)
        stack.callback(dispatch.close)
        stack.callback(Duty("requeue", partial(requeue, database, dispatch, name)).close)
        closer = stack.enter_context(closing(Duty("tiles", partial(close_due_tiles, database))))
        intake = Intake(
            database,
            store,
            dispatch,
            gateway=name,
            recipe_id=recipe_id,
            max_queue=settings.max_queue,
            on_due=closer.wake_by,
        )
        stack.callback(intake.close)
        yield Gateway(settings, database, store, dispatch, intake, waiters, metrics)


def _default_recipe(settings: Settings, database: Database) -> int:
    """A change of TILESIGHT_MODEL makes a new version of it."""
    card = Card.read(settings.model_folder)
    with database.transaction() as connection:
        recipes.save_model(connection, card, settings.model_folder)
        return recipes.save(connection, DEFAULT, Rules.of(card))
