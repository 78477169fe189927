"""What keeps an overloaded gateway standing: limits on the queue, and on uploads' memory."""

import threading

from tilesight.db.database import Database
from tilesight.db.live import frames
from tilesight.errors import QueueFull, UploadsFull


class QueueLimit:
    """Keeps the queue within its limit, without counting it for every frame."""

    RECOUNT_EVERY = 100  # so each further gateway can overshoot the limit by this many frames

    def __init__(self, database: Database, limit: int) -> None:
        self._database, self._limit = database, limit
        self._places = 0
        self._lock = threading.Lock()

    def take_place(self) -> None:
        with self._lock:
            if not self._places:
                self._places = min(self.free_places(), self.RECOUNT_EVERY)
            self._places -= 1

    def is_busy(self) -> bool:
        """Whether a backlog should wait where it is, and leave the queue to live frames."""
        return self._limit - self.free_places() >= min(self.RECOUNT_EVERY, self._limit / 2)

    def free_places(self) -> int:
        """Raises QueueFull if there are none."""
        with self._database.reading() as connection:
            waiting, _ = frames.backlog(connection)
        if waiting >= self._limit:
            raise QueueFull(f"the queue is full: {waiting} frames wait for a worker")
        return self._limit - waiting


class UploadMemory:
    """The bytes of all uploads in flight, by HTTP and FTP. Safe to share between threads."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._sizes: dict[object, int] = {}
        self._total = 0
        self._lock = threading.Lock()

    def check(self, upload: object, more: int) -> None:
        """A single upload is always let in. Otherwise a large one could never be sent."""
        if self._total + more > self._limit and self._total > self._sizes.get(upload, 0):
            held = f"{self._total // 10**6:,} MB of uploads are in flight"
            raise UploadsFull(f"{held}; TILESIGHT_UPLOAD_MEMORY_MB is {self._limit // 10**6:,}")

    def take(self, upload: object, more: int) -> None:
        with self._lock:
            self.check(upload, more)
            self._sizes[upload] = self._sizes.get(upload, 0) + more
            self._total += more

    def release(self, upload: object) -> None:
        with self._lock:
            self._total -= self._sizes.pop(upload, 0)
