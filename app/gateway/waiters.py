"""Wakes each waiting request when its frame has a result."""

import asyncio
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import suppress

from tilesight.errors import Unavailable
from tilesight.records import Inspection


class Waiters:
    """Lives on the event loop; only `notify` may be called from another thread."""

    def __init__(self, read: Callable[[str], Inspection]) -> None:
        self._read = read
        self._loop = asyncio.get_running_loop()
        self._waiting: defaultdict[str, set[asyncio.Queue[Inspection | None]]] = defaultdict(set)
        self._recent: deque[str] = deque(maxlen=1024)  # A result can outrun its request.
        self._released = False

    async def wait(self, frame: Inspection, seconds: float) -> Inspection:
        """The frame with its result, or as it stands after `seconds`."""
        if frame.status != "queued" or not seconds or self._released:
            return frame
        inbox: asyncio.Queue[Inspection | None] = asyncio.Queue()
        if frame.id in self._recent:
            inbox.put_nowait(None)
        self._waiting[frame.id].add(inbox)
        try:
            async with asyncio.timeout(seconds):
                while frame.verdict is None and not self._released:
                    frame = await inbox.get() or await self._look_up(frame)
        except TimeoutError:
            frame = await self._look_up(frame)
        finally:
            self._waiting[frame.id].remove(inbox)
            if not self._waiting[frame.id]:
                del self._waiting[frame.id]
        return frame

    def notify(self, finished: Inspection | None) -> None:
        """With None, results may have been missed, and every request looks its frame up."""
        self._loop.call_soon_threadsafe(self._wake, finished)

    def release(self) -> None:
        """Let all waiting requests answer now, because the gateway is stopping."""
        self._released = True
        self._wake(None)

    def _wake(self, finished: Inspection | None) -> None:
        if finished:
            self._recent.append(finished.id)
        for frame_id in [finished.id] if finished else self._waiting:
            for inbox in self._waiting.get(frame_id, ()):
                inbox.put_nowait(finished)

    async def _look_up(self, frame: Inspection) -> Inspection:
        with suppress(Unavailable):  # The frame is stored, so its request must not fail now.
            frame = await asyncio.to_thread(self._read, frame.id)
        return frame
