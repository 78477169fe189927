"""Decodes a frame while the gateway is still syncing it to disk, before its job comes."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor

from mcaw.decode.background import Decoding
from tilesight.storage.image_store import Store


class HeadStart:
    """One frame at a time. Safe to share between threads."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._pool = ThreadPoolExecutor(1, "head-start")
        self._lock = threading.Lock()
        self._begun: dict[str, Future[tuple[bytes, Decoding]]] = {}

    def begin(self, file: str) -> None:
        with self._lock:
            if all(map(_has_ended, self._begun.values())):
                self._begun = {file: self._pool.submit(self._open, file)}

    def claim(self, file: str) -> tuple[bytes, Decoding] | None:
        """The file and its decoding, which may still be going on."""
        with self._lock:
            begun = self._begun.pop(file, None)
        return None if begun is None or begun.exception() else begun.result()

    def _open(self, file: str) -> tuple[bytes, Decoding]:
        data = self._store.get(file)
        return data, Decoding(data)


def _has_ended(begun: Future[tuple[bytes, Decoding]]) -> bool:
    return begun.done() and bool(begun.exception() or begun.result()[1].frame.done())
