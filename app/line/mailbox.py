"""The result that a PLC can read now, and those that wait behind it."""

import threading
import time
from collections import deque
from typing import NamedTuple

from app.line.sorter import Signal


class Shown(NamedTuple):
    signal: Signal  # empty but for its sequence, once it is acknowledged or too old
    valid: bool
    overrun: bool
    lost: int
    toggle: bool  # flips with each result that is shown


class Mailbox:
    """With `acknowledge`, a result stays until the PLC has it. Without, the next replaces it.

    Either way none is shown after it expires. Safe to share between threads.
    """

    def __init__(self, *, acknowledge: bool) -> None:
        self._acknowledge = acknowledge
        self._waiting: deque[Signal] = deque()
        self._lock = threading.Lock()
        self._sequence = 0  # of the last result that was read
        self._toggle = False
        self._lost = 0
        self._lost_when_cleared = 0

    def put(self, signal: Signal) -> None:
        with self._lock:
            while self._waiting and not self._acknowledge:
                self._drop()
            self._waiting.append(signal)
            self._expire()

    def read(self) -> Shown:
        with self._lock:
            self._expire()
            signal = self._waiting[0] if self._waiting else Signal(self._sequence)
            self._toggle ^= signal.sequence != self._sequence
            self._sequence = signal.sequence
            overrun = self._lost > self._lost_when_cleared
            return Shown(signal, bool(self._waiting), overrun, self._lost, self._toggle)

    def acknowledge(self, sequence: int) -> None:
        with self._lock:
            if self._waiting and self._waiting[0].sequence == sequence:
                self._waiting.popleft()

    def clear_overrun(self) -> None:
        with self._lock:
            self._lost_when_cleared = self._lost

    def _expire(self) -> None:
        while self._waiting and self._waiting[0].expires <= time.monotonic():
            self._drop()

    def _drop(self) -> None:
        unread = self._waiting.popleft().sequence != self._sequence
        self._lost += self._acknowledge or unread
