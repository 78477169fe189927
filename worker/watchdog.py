"""Tells a hung inspection from a slow one. Its worker's heartbeat goes on, and shows neither."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import structlog

from tilesight.db.live.frames import Attempt

log = structlog.get_logger()

TICK_S = 1.0
GRACE_S = 20
PER_MEGAPIXEL_S = 5  # about 25 times what float PyTorch takes on two cores


def allowance_s(attempt: Attempt) -> float:
    """It doubles with each attempt, so that a frame which was only slow gets its result."""
    image = attempt.inspection.image
    megapixels = image.width * image.height / 1e6 if image else 0
    return float((GRACE_S + PER_MEGAPIXEL_S * megapixels) * 2 ** (attempt.number - 1))


class Watchdog:
    """Safe to share between threads."""

    def __init__(self) -> None:
        self._ticks = 0  # Time is counted in these, in case the whole process was paused.
        self._watched: dict[int, tuple[str, float]] = {}  # each thread's frame, and its last tick

    @contextmanager
    def watching(self, attempt: Attempt) -> Iterator[None]:
        thread = threading.get_ident()
        self._watched[thread] = attempt.inspection.id, self._ticks + allowance_s(attempt) / TICK_S
        try:
            yield
        finally:
            del self._watched[thread]

    def run(self, on_hang: Callable[[], object], stop: threading.Event) -> None:
        """A thread cannot be stopped, so `on_hang` must end the process or replace it."""
        while not stop.wait(TICK_S):
            self._ticks += 1
            if hung := [frame for frame, last in [*self._watched.values()] if self._ticks > last]:
                log.error("inspection hung; the worker starts again", frames=hung)
                on_hang()
