"""Simulated cameras. Each keeps its connection, and raises Refusal for a frame not taken."""

import ftplib
import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol
from urllib.parse import unquote, urlsplit

import httpx

from mcaw.errors import Refusal
from tilesight.records import now


class SimulatedCamera(Protocol):
    def send(self, tile_id: str, data: bytes) -> None: ...

    def close(self) -> None: ...


class HttpCamera:
    def __init__(self, client: httpx.Client, name: str, fields: dict[str, str]) -> None:
        self._client, self._fields = client, fields | {"camera": name, "wait": "0"}

    def send(self, tile_id: str, data: bytes) -> None:
        asked = self._fields | {"tile_id": tile_id, "captured_at": now().isoformat()}
        try:
            reply = self._client.post("/inspect", params=asked, content=data)
        except httpx.HTTPError as error:
            raise Refusal(f"HTTP: {error}") from error
        if not reply.is_success:
            raise Refusal(f"HTTP {reply.status_code}: {reply.text}")

    def close(self) -> None:
        """Whoever made the client closes it."""


class FtpCamera:
    def __init__(self, url: str, name: str) -> None:
        self._name, self._url = name, urlsplit(url)
        self._session: ftplib.FTP | None = None
        if self._url.scheme != "ftp" or not (self._url.hostname and self._url.username):
            raise Refusal("--ftp must be ftp://user:password@host:port")

    def send(self, tile_id: str, data: bytes) -> None:
        file = f"{tile_id}_t{now():%Y%m%d%H%M%S}_{self._name}.jpg"
        with self._refusing():
            session = self._session or self._log_in()
            session.storbinary(f"STOR {file}", io.BytesIO(data), blocksize=2**20)

    def connect(self) -> None:
        with self._refusing():
            self._log_in()

    @contextmanager
    def _refusing(self) -> Iterator[None]:
        try:
            yield
        except (ftplib.Error, OSError, EOFError, ValueError) as error:
            self.close()
            raise Refusal(
                f"FTP as {self._url.username}: {str(error) or 'the server hung up'}"
            ) from error

    def close(self) -> None:
        if self._session:
            self._session.close()
        self._session = None

    def _log_in(self) -> ftplib.FTP:
        self._session, url = ftplib.FTP(timeout=30), self._url  # noqa: S321  Cameras speak it.
        self._session.connect(url.hostname or "", url.port or 21)
        self._session.login(unquote(url.username or ""), unquote(url.password or ""))
        return self._session
