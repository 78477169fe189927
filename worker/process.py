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

from mcaw.devices import gpu_fault
from mcaw.errors import Refusal
from tilesight import Inspector
from tilesight.db.database import Database, open_database
from tilesight.errors import BadSettings
from tilesight.logs import configure_logs
from tilesight.queue import Jobs
from tilesight.queue.local import LocalJobs
from tilesight.settings import Settings, load_settings
from tilesight.storage.image_store import open_store
from tilesight.threads import in_background
from worker.endpoint import serving_metrics
from worker.inspectors import Inspectors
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
    inspector = Inspector(settings.model_folder, device=settings.device)
    url = settings.redis_url.get_secret_value()
    with open_database(settings.database) as database:
        _run(settings, database, inspector, lambda _: RedisJobs(url), unattended=True)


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
        inspector = Inspector(settings.model_folder, device=settings.device)
        with closing(Database(settings.database)) as database:
            _run(settings, database, inspector, start_jobs, unattended=False)
    except Refusal as refusal:
        if ready:
            raise
        pipe.send(str(refusal))
        sys.exit(2)


def _run(
    settings: Settings,
    database: Database,
    inspector: Inspector,
    start_jobs: StartJobs,
    *,
    unattended: bool,
) -> None:
    configure_logs(settings.log_level)
    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: stop.set())
    store = open_store(settings, marked=True)
    inspectors = Inspectors(
        store, inspector, lambda folder: Inspector(folder, device=settings.device)
    )
    worker = Worker(database, store, inspectors)
    metrics = WorkerMetrics(inspector.detector)

    def end_hang() -> None:
        if unattended and not stop.is_set():  # Nothing may be there to start another.
            os.execv(sys.executable, [sys.executable, *sys.orig_argv[1:]])  # noqa: S606
        os._exit(1)

    gc.freeze()  # A full collection over everything imported would stall a frame.
    with (
        serving_metrics(settings, database, metrics) as url,
        loading_ahead(database, inspectors),
        rescoring(settings, database),
        in_background("watchdog", partial(worker.watchdog.run, end_hang)),
        closing(CountedJobs(start_jobs(stop), metrics)) as jobs,
    ):
        model, runtime = inspector.card.name, inspector.detector.runtime.name
        log.info("worker ready", model=model, runtime=runtime, metrics=url)
        if settings.device == "auto" and (fault := gpu_fault()):
            log.warning("running on the CPU, although this PC has NVIDIA's driver", why=fault)
        worker.run(jobs, inspector.lanes, stop)
    log.info("worker stopped")
