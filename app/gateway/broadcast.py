"""The feed as server-sent events. However many follow it, each tile is read once."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from anyio import to_thread

from app.gateway.feed_reader import BATCH, LOOK_AGAIN, Feed

KEPT = 2 * BATCH  # A follower that is further behind reads the database by itself.


class Event(NamedTuple):
    number: int
    line: str | None
    text: str


class Broadcast:
    """Use it on the event loop. It reads the feed only while somebody follows.

    After news it rests for `rest_s`, so that a line at full speed is read in batches.
    """

    def __init__(self, feed: Feed, rest_s: float = 0) -> None:
        self._feed, self._rest_s, self._followers = feed, rest_s, 0
        self._kept: deque[Event] = deque()
        self._start = 0  # Every event after this one is kept, or not yet read.
        self._grown = asyncio.Event()
        self._reader: asyncio.Task[None] | None = None

    @contextmanager
    def following(self, end: int) -> Iterator[None]:
        if self._reader is None or self._reader.done():
            self._kept, self._start = deque(), end
            self._reader = asyncio.create_task(self._read(end))
        self._followers += 1
        try:
            yield
        finally:
            self._followers -= 1
            if not self._followers and self._reader:
                self._reader.cancel()
                self._reader = None

    async def after(self, number: int, patience_s: float) -> list[Event]:
        """Raises what stopped the reader, such as the database's outage."""
        if number < self._start:
            return await to_thread.run_sync(self._events, number)
        if self._reader and self._reader.done():
            self._reader.result()
        if not self._kept or self._kept[-1].number <= number:
            with suppress(TimeoutError):
                async with asyncio.timeout(patience_s):
                    await self._grown.wait()
        if number < self._start:  # It was overtaken while it waited.
            return []
        return [event for event in self._kept if event.number > number]

    async def _read(self, number: int) -> None:
        loop, news = asyncio.get_running_loop(), asyncio.Event()
        with self._feed.listening(lambda: news.is_set() or loop.call_soon_threadsafe(news.set)):
            while True:
                news.clear()
                if events := await to_thread.run_sync(self._events, number):
                    number = events[-1].number
                    self._publish(events)
                    await asyncio.sleep(self._rest_s if len(events) < BATCH else 0)
                if len(events) < BATCH:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(LOOK_AGAIN.total_seconds()):
                            await news.wait()

    def _publish(self, events: list[Event]) -> None:
        self._kept.extend(events)
        while len(self._kept) > KEPT:
            self._start = self._kept.popleft().number
        self._grown.set()
        self._grown.clear()

    def _events(self, after: int) -> list[Event]:
        events = []
        for entry in self._feed.after(after):
            kind = "backlog" if entry.tile.backlog else "tile"
            text = f"id: {entry.number}\nevent: {kind}\ndata: {entry.as_json()}\n\n"
            events.append(Event(entry.number, entry.tile.line, text))
        return events
