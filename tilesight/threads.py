"""Threads that live as long as a `with` block."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import partial

import structlog

from tilesight.errors import Unavailable
from tilesight.records import now

log = structlog.get_logger()

ROUND = timedelta(seconds=2)  # how long a fault may go unnoticed; a healthy frame never waits on it

Task = Callable[[], datetime | None]  # may return when it is to run again


@contextmanager
def in_background(
    name: str,
    run: Callable[[threading.Event], object],
    interrupt: Callable[[], object] = lambda: None,
) -> Iterator[None]:
    """`run` must return soon after its event is set and `interrupt` is called."""
    stop = threading.Event()
    thread = threading.Thread(target=run, args=[stop], name=name)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        interrupt()
        thread.join()


@contextmanager
def repeating(name: str, task: Task) -> Iterator[Callable[[datetime], None]]:
    """Run `task` at once, and then every round. Yields a function that asks for an earlier run."""
    timer = _Timer()
    with in_background(name, partial(_repeat, name, task, timer), lambda: timer.wake_by(now())):
        yield timer.wake_by


def _repeat(name: str, task: Task, timer: "_Timer", stop: threading.Event) -> None:
    while not stop.is_set():
        try:
            if again := task():
                timer.wake_by(again)
        except Unavailable as error:
            log.warning("background job put off", job=name, error=str(error))
        except Exception:
            log.exception("background job failed", job=name)
        timer.sleep()


class _Timer:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._next = now() + ROUND

    def wake_by(self, time: datetime) -> None:
        with self._changed:
            if time < self._next:
                self._next = time
                self._changed.notify()

    def sleep(self) -> None:
        with self._changed:
            # A wait of more than a round means that the clock was set back.
            while timedelta() < (left := self._next - now()) <= ROUND:
                self._changed.wait(left.total_seconds())
            self._next = now() + ROUND
