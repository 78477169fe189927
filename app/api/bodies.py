"""Bounds every request's body: its size, its pace, and the memory of all uploads together."""

import asyncio
import re
import time

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.api.problems import TooSlow
from app.gateway.overload import UploadMemory
from mcaw.decode import MAX_BYTES
from mcaw.errors import ImageTooLarge
from tilesight.errors import BadRequest

UPLOADS = re.compile(r"/inspect|/calibrate|/models|/teach/\w+/files")
MAX_TEXT_BYTES = 2**20
MAX_UPLOAD_BYTES = MAX_BYTES + 2**16  # room for the form around the image
STALL_S, LONGEST_S = 10, 120
SLOWEST = 50_000  # bytes a second, after a grace of STALL_S


class Body:
    """One request's, as it arrives. A handler that outlasts its upload calls `release`."""

    def __init__(self, scope: Scope, receive: Receive, memory: UploadMemory) -> None:
        self._receive, self._memory = receive, memory
        self._is_upload = bool(UPLOADS.fullmatch(scope["path"]))
        self._declared = int(Headers(scope=scope).get("content-length", 0))
        self._size, self._whole = 0, False
        self._began: float | None = None

    async def receive(self) -> Message:
        if self._whole:  # A stream of events waits here for its client to leave.
            return await self._receive()
        if self._began is None:
            self._began = time.monotonic()
            self._check_size(self._declared)
            if self._is_upload:
                self._memory.check(self, self._declared)
        left = self._began + min(STALL_S + self._size / SLOWEST, LONGEST_S) - time.monotonic()
        try:
            async with asyncio.timeout(min(STALL_S, left)):
                message = await self._receive()
        except TimeoutError:
            raise TooSlow(
                f"the upload stalled for {STALL_S} s, fell under {SLOWEST:,} bytes a second,"
                f" or took over {LONGEST_S} s"
            ) from None
        more, self._whole = len(message.get("body", b"")), not message.get("more_body")
        self._size += more
        self._check_size(self._size)
        if self._is_upload:
            self._memory.take(self, more)
        return message

    def release(self) -> None:
        self._memory.release(self)

    def _check_size(self, size: int) -> None:
        if self._is_upload and size > MAX_UPLOAD_BYTES:
            raise ImageTooLarge(f"the upload is over the limit of {MAX_BYTES:,} bytes")
        if not self._is_upload and size > MAX_TEXT_BYTES:
            raise BadRequest(f"the body is over the limit of {MAX_TEXT_BYTES:,} bytes")


class BoundedBodies:
    """ASGI middleware. Left alone, FastAPI would read a body of any size, for any time."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        body = Body(scope, receive, scope["app"].state.gateway.uploads)
        scope.setdefault("state", {})["body"] = body
        try:
            await self._app(scope, body.receive, send)
        finally:
            body.release()
