"""The queue between a gateway and its child worker. The gateway keeps it, and a pipe joins them.

The worker asks for one job for each idle thread, so waiting jobs stay in their lanes, and a live
frame never stands behind a backlog in the pipe.
"""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import Empty, SimpleQueue

from tilesight.errors import QueueDown
from tilesight.queue import Job, Lane, Listener, Notice

_WANT, _BEAT = "want", "beat"
HEARTBEAT_S = 0.5
FROZEN_AFTER_S = 10


class LocalDispatch:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._lanes: dict[Lane, deque[Job]] = {lane: deque() for lane in Lane}
        self._known: set[str] = set()  # waiting or held
        self._held: dict[str, Job] = {}
        self._wanted = 0
        self._pipe: Connection | None = None
        self._listener: Listener = lambda _: None

    def listen(self, listener: Listener) -> None:
        self._listener = listener

    def put(self, job: Job) -> None:
        self.restore([job])

    def restore(self, jobs: Sequence[Job]) -> int:
        with self._lock:
            missing = [job for job in jobs if job.frame_id not in self._known]
            for job in missing:
                self._known.add(job.frame_id)
                self._lanes[job.lane].append(job)
            self._hand_out()
        return len(missing)

    def workers(self) -> int:
        return int(self._pipe is not None)

    def close(self) -> None:
        self._listener = lambda _: None

    def serve(self, pipe: Connection) -> bool:
        """Serve one worker until it ends or freezes, then take back its jobs. True if it froze."""
        self._pipe = pipe
        try:
            # Silence is counted in beats, not in time, in case the whole machine was paused.
            while any(pipe.poll(HEARTBEAT_S) for _ in range(round(FROZEN_AFTER_S / HEARTBEAT_S))):
                self._receive(pipe.recv())
            return True
        except (EOFError, OSError):
            return False
        finally:
            with self._lock:
                self._pipe, self._wanted = None, 0
                while self._held:
                    _, job = self._held.popitem()
                    self._lanes[Lane.LIVE].appendleft(job.model_copy(update={"suspect": True}))

    def _receive(self, message: str | tuple[str, Notice | None]) -> None:
        if isinstance(message, str):
            with self._lock:
                self._wanted += message == _WANT
                self._hand_out()
            return
        frame_id, notice = message
        with self._lock:
            self._held.pop(frame_id, None)
            self._known.discard(frame_id)
        if notice:
            self._listener(notice)

    def _hand_out(self) -> None:
        for waiting in self._lanes.values():
            while waiting and self._wanted and self._pipe:
                job = waiting.popleft()
                if demoted := job.demoted():
                    self._lanes[demoted.lane].append(demoted)
                    continue
                self._held[job.frame_id] = job
                self._wanted -= 1
                with suppress(OSError):  # The worker died; `serve` is about to take the job back.
                    self._pipe.send(job)


class LocalJobs:
    def __init__(self, pipe: Connection, on_hangup: Callable[[], None]) -> None:
        self._pipe = pipe
        self._hung_up = threading.Event()
        self._lock = threading.Lock()
        self._inbox: SimpleQueue[Job] = SimpleQueue()
        self._asked = 0  # requests of calls to `take` that ran out of time
        threading.Thread(target=self._read, args=[on_hangup], name="pipe", daemon=True).start()
        threading.Thread(target=self._keep_beating, name="heartbeat", daemon=True).start()

    def take(self) -> Job | None:
        with self._lock:
            if self._asked:
                self._asked -= 1
            else:
                self._send(_WANT)
        try:
            return self._inbox.get(timeout=1)
        except Empty:
            with self._lock:
                self._asked += 1
            return None

    def finish(self, job: Job, notice: Notice | None) -> None:
        with self._lock:
            self._send((job.frame_id, notice))

    def close(self) -> None:
        """The pipe closes with the process."""

    def _send(self, message: object) -> None:
        try:
            self._pipe.send(message)
        except OSError as error:
            raise QueueDown("the gateway is gone") from error

    def _read(self, on_hangup: Callable[[], None]) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._inbox.put(self._pipe.recv())
        self._hung_up.set()
        on_hangup()

    def _keep_beating(self) -> None:
        while not self._hung_up.wait(HEARTBEAT_S):
            with self._lock, suppress(QueueDown):
                self._send(_BEAT)
