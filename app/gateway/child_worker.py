"""The worker that `serve` runs when there is no Redis. A crash of it spares the gateway."""

import subprocess
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress

import structlog

from tilesight.child_process import start_child
from tilesight.errors import BadSettings
from tilesight.queue.local import LocalDispatch
from tilesight.threads import in_background

log = structlog.get_logger()

RETRY_S = 2  # between starts that fail
STOP_S = 20  # for the frames in flight; after that, they are left for the next start


@contextmanager
def child_worker(command: Sequence[str], dispatch: LocalDispatch) -> Iterator[None]:
    """Waits until the first worker is ready, or raises what kept it from starting."""
    supervisor = _Supervisor(command, dispatch)
    with in_background("child", supervisor.run, supervisor.end_child):
        if refusal := supervisor.first_refusal.result():
            raise BadSettings(refusal)
        yield


class _Supervisor:
    def __init__(self, command: Sequence[str], dispatch: LocalDispatch) -> None:
        self._command, self._dispatch = command, dispatch
        self._starting = threading.Lock()
        self._process, self._pipe = start_child(command)
        self.first_refusal: Future[str | None] = Future()

    def run(self, stop: threading.Event) -> None:
        while True:
            refusal = self._serve()
            status = self._process.wait()
            if refusal and stop.wait(RETRY_S):
                return
            with self._starting:
                if stop.is_set():
                    return
                log.error("worker ended; starting another", status=status, refusal=refusal)
                self._process, self._pipe = start_child(self._command)

    def end_child(self) -> None:
        with self._starting:
            self._process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(STOP_S)
        self._process.kill()

    def _serve(self) -> str | None:
        """Serve the child until it ends. Returns why it did not start, if it did not."""
        with self._pipe:
            refusal: str | None = "the worker ended while it was starting; see the log above"
            with suppress(EOFError, OSError):
                refusal = self._pipe.recv()
            if not self.first_refusal.done():
                self.first_refusal.set_result(refusal)
            if refusal is None and self._dispatch.serve(self._pipe):
                log.error("worker frozen; killing it")
                self._process.kill()
        return refusal
