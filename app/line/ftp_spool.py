"""Keeps on disk each upload that was confirmed while it still waits for its final name."""

from collections import deque
from contextlib import suppress

import structlog
from pydantic import ValidationError

from app.gateway.parts import Gateway
from mcaw.errors import Refusal
from tilesight.errors import Conflict, Unavailable
from tilesight.queue import Lane
from tilesight.records import Origin, new_id, now
from tilesight.storage.image_store import FolderStore

log = structlog.get_logger()


class Spool:
    """A file holds one line of JSON, the frame's origin, and then the upload.

    Its name is also the frame's idempotency key, so a crash before its removal doubles no frame.
    """

    def __init__(self, gateway: Gateway, port: int) -> None:
        self._intake = gateway.intake
        self._files = FolderStore(gateway.settings.data_dir / "ftp" / str(port))
        self._left = deque(self._files.names(""))  # by an earlier run, or during an outage

    def add(self, data: bytes, origin: Origin) -> str:
        key = f"ftp-{new_id(now())}"
        self._files.put(key, origin.model_dump_json().encode() + b"\n" + data)
        return key

    def remove(self, key: str) -> None:
        with suppress(Unavailable):  # The next start finds that its frame is stored already.
            self._files.remove(key)

    def leave(self, key: str) -> None:
        """Keep an upload that cannot be stored now. Its sender will not send it again."""
        self._left.append(key)

    def store_left(self) -> None:
        while self._left:
            key = self._left[0]
            try:
                head, _, data = self._files.get(key).partition(b"\n")
                origin = Origin.model_validate_json(head)
                self._intake.accept(data, origin, key, Lane.BACKLOG, allow_unmatched=True)
            except Unavailable:
                raise
            except Conflict:
                pass  # It was stored under its final name.
            except (Refusal, ValidationError) as error:
                log.warning("upload refused", file=key, detail=str(error))
            self.remove(self._left.popleft())
