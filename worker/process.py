"""The worker as a process: on Redis by itself, or on a pipe as the child of `tilesight serve`."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import closing
from functools import partial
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
from tilesight.storage.image_store import open_store
from tilesight.threads import in_background
from worker.detectors import Detectors
from worker.endpoint import serving_metrics
from worker.loader import loading_ahead
from worker.metrics import CountedJobs, WorkerMetrics
from worker.rescoring import rescoring
from worker.worker import Worker

log = structlog.get_logger()

StartJobs = Callable[[threading.Event], Jobs]


def run_on_redis(settings: Settings) -> None:
    from tilesight.queue.redis_streams import RedisJobs

    if settings.redis_url is None:
        raise BadSettings("set TILESIGHT_REDIS_URL; without it, `tilesight serve` is the worker")
    detector = Detector(settings.model_folder, device=settings.device)
    url = settings.redis_url.get_secret_value()
    with open_database(settings.database) as database:
        _run(settings, database, detector, lambda _: RedisJobs(url), unattended=True)


def run_as_child(pipe: Connection) -> None:
    """The first message to the parent is None when ready, or else why this worker cannot start."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which stops us last.
    ready = False

    def start_jobs(stop: threading.Event) -> Jobs:
        nonlocal ready
        pipe.send(None)
        ready = True
        return LocalJobs(pipe, on_hangup=stop.set)

    try:
        settings = load_settings()
        detector = Detector(settings.model_folder, device=settings.device)
        with closing(Database(settings.database)) as database:
            _run(settings, database, detector, start_jobs, unattended=False)
    except Refusal as refusal:
        if ready:
            raise
        pipe.send(str(refusal))
        sys.exit(2)


def _run(
    settings: Settings,
    database: Database,
    detector: Detector,
    start_jobs: StartJobs,
    *,
    unattended: bool,
) -> None:
    configure_logs(settings.log_level)
    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: stop.set())
    store = open_store(settings)
    detectors = Detectors(store, detector, lambda folder: Detector(folder, device=settings.device))
    worker = Worker(database, store, detectors)
    metrics = WorkerMetrics(detector)

    def end_hang() -> None:
        if unattended and not stop.is_set():  # Nothing may be there to start another.
            os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])  # noqa: S606
        os._exit(1)

    gc.freeze()  # A full collection over everything imported would stall a frame.
    with (
        serving_metrics(settings, database, metrics) as url,
        loading_ahead(database, detectors),
        rescoring(settings, database),
        in_background("watchdog", partial(worker.watchdog.run, end_hang)),
        closing(CountedJobs(start_jobs(stop), metrics)) as jobs,
    ):
        model, runtime = detector.card.name, detector.runtime.name
        log.info("worker ready", model=model, runtime=runtime, metrics=url)
        worker.run(jobs, detector.lanes, stop)
    log.info("worker stopped")
