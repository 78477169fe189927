"""The worker that `serve` runs when there is no Redis. A crash of it spares the gateway."""

import subprocess
import threading
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from multiprocessing import Pipe

import structlog

from tilesight.errors import BadSettings
from tilesight.queue.local import LocalDispatch

log = structlog.get_logger()

RETRY_S = 2  # between starts that fail
STOP_S = 20  # for the frames in flight; after that, they are left for the next start


class ChildWorker:
    def __init__(self, command: Sequence[str], dispatch: LocalDispatch) -> None:
        self._command, self._dispatch = command, dispatch
        self._first_refusal: Future[str | None] = Future()
        self._stopping = threading.Event()
        self._lock = threading.Lock()
        self._start()
        self._thread = threading.Thread(target=self._supervise, name="child")
        self._thread.start()

    def wait_until_ready(self) -> None:
        """Raises what kept the first worker from starting."""
        if refusal := self._first_refusal.result():
            raise BadSettings(refusal)

    def close(self) -> None:
        with self._lock:
            self._stopping.set()
            self._process.terminate()
        self._thread.join(STOP_S)
        self._process.kill()
        self._thread.join()

    def _start(self) -> None:
        self._pipe, theirs = Pipe()
        with theirs:
            command = [*self._command, str(theirs.fileno())]
            self._process = subprocess.Popen(
                command, pass_fds=[theirs.fileno()], stdin=subprocess.DEVNULL
            )

    def _supervise(self) -> None:
        while True:
            refusal = self._serve()
            status = self._process.wait()
            if refusal and self._stopping.wait(RETRY_S):
                return
            with self._lock:
                if self._stopping.is_set():
                    return
                log.error("worker ended; starting another", status=status, refusal=refusal)
                self._start()

    def _serve(self) -> str | None:
        """Serve the child until it ends. Returns why it did not start, if it did not."""
        with self._pipe:
            refusal: str | None = "the worker ended while it was starting; see the log above"
            with suppress(EOFError, OSError):
                refusal = self._pipe.recv()
            if not self._first_refusal.done():
                self._first_refusal.set_result(refusal)
            if refusal is None and self._dispatch.serve(self._pipe):
                log.error("worker frozen; killing it")
                self._process.kill()
        return refusal
