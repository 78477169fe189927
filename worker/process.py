"""The worker as a process: on Redis by itself, or on a pipe as the child of `tilesight serve`."""

import gc
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import closing
from multiprocessing.connection import Connection

import structlog

from mcaw.detector import Detector
from mcaw.errors import Refusal
from tilesight.db.database import Database, open_database
from tilesight.errors import BadSettings
from tilesight.logs import configure_logs
from tilesight.queue import Jobs
from tilesight.queue.local import LocalJobs
from tilesight.settings import Settings, load_settings
from tilesight.store import FolderStore
from worker.detectors import Detectors
from worker.loader import loading_ahead
from worker.worker import Worker

log = structlog.get_logger()

StartJobs = Callable[[threading.Event], Jobs]


def run_on_redis(settings: Settings) -> None:
    from tilesight.queue.streams import RedisJobs

    if settings.redis_url is None:
        raise BadSettings("set TILESIGHT_REDIS_URL; without it, `tilesight serve` is the worker")
    detector = Detector(settings.model_folder, device=settings.device)
    url = settings.redis_url.get_secret_value()
    with open_database(settings.database) as database:
        _run(settings, database, detector, lambda _: RedisJobs(url))


def run_as_child(pipe: Connection) -> None:
    """The first message to the parent is None when ready, or else why this worker cannot start."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which stops us last.
    try:
        settings = load_settings()
        detector = Detector(settings.model_folder, device=settings.device)
    except Refusal as refusal:
        pipe.send(str(refusal))
        sys.exit(2)

    def start_jobs(stop: threading.Event) -> Jobs:
        pipe.send(None)
        return LocalJobs(pipe, on_hangup=stop.set)

    with closing(Database(settings.database)) as database:
        _run(settings, database, detector, start_jobs)


def _run(settings: Settings, database: Database, detector: Detector, start_jobs: StartJobs) -> None:
    configure_logs(settings.log_level)
    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: stop.set())
    detectors = Detectors(
        database, detector, lambda kept: Detector(settings.shelf / kept, device=settings.device)
    )
    worker = Worker(database, FolderStore(settings.images), detectors)
    gc.freeze()  # A full collection over everything imported would stall a frame.
    with loading_ahead(database, detectors), closing(start_jobs(stop)) as jobs:
        log.info("worker ready", model=detector.card.name, runtime=detector.runtime.name)
        worker.run(jobs, detector.lanes, stop)
    log.info("worker stopped")
