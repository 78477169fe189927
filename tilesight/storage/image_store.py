"""The image store: each frame's file, as the camera sent it, and the known models."""

import errno
import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import BinaryIO, NamedTuple, Protocol

from tilesight.errors import BadSettings, DiskFull, NotFound, StoreDown
from tilesight.settings import Bucket, Settings


class Space(NamedTuple):
    free: int  # bytes
    total: int


class Store(Protocol):
    """Safe to share between threads. Methods raise StoreDown when it cannot be reached."""

    @property
    def folder(self) -> Path | None:
        """Where its files lie, if on this machine."""

    def put(self, name: str, data: bytes) -> None:
        """Write a frame's file under a new name, safe from a power cut on return."""

    def replace(self, name: str, data: bytes) -> None:
        """Write a file that may exist, or that others may be writing. Readers see it whole."""

    def get(self, name: str) -> bytes:
        """Raises NotFound."""

    def remove(self, name: str) -> None:
        """The file need not exist."""

    def names(self, folder: str) -> Iterator[str]:
        """Every file under `folder`, at any depth. The empty name is the whole store."""

    def space(self) -> Space | None:
        """None if the store does not tell."""

    def check(self) -> None:
        """Raise StoreDown unless a frame can be written."""


def open_store(settings: Settings) -> Store:
    if settings.images:
        return FolderStore(settings.images, reserve=settings.min_free_mb * 10**6)
    assert isinstance(settings.image_store, Bucket)
    try:
        from tilesight.storage.bucket import BucketStore
    except ModuleNotFoundError:
        raise BadSettings("an s3:// image store needs: pip install 'tilesight[s3]'") from None
    return BucketStore(settings.image_store, settings)


def file_name(frame_id: str, received_at: datetime, suffix: str) -> str:
    """A folder an hour keeps folders small. Nothing that a client wrote is part of the name."""
    return f"{received_at:%Y-%m-%d/%H}/{frame_id}.{suffix.lstrip('.')}"


class FolderStore:
    """`reserve` bytes are kept from frames, so that a database on the same disk can go on."""

    def __init__(self, folder: Path, reserve: int = 0) -> None:
        self.folder, self._reserve = folder, reserve
        self._synced_folder: Path | None = None

    def __str__(self) -> str:
        return str(self.folder)

    def put(self, name: str, data: bytes) -> None:
        # It needs no temporary name: nobody looks for a file before its row exists.
        self._check_room(len(data))
        self._write(name, data)

    def replace(self, name: str, data: bytes) -> None:
        draft = f"{name}.{secrets.token_hex(8)}"
        self._write(draft, data)
        with _outages():
            (self.folder / draft).replace(self.folder / name)
            sync_folder((self.folder / name).parent)

    def get(self, name: str) -> bytes:
        with _outages():
            try:
                return (self.folder / name).read_bytes()
            except FileNotFoundError:
                raise NotFound(f"the image store has no file {name}") from None

    def remove(self, name: str) -> None:
        with _outages():
            (self.folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # Only an empty folder can be removed.
            for folder in Path(name).parents[:-1]:
                (self.folder / folder).rmdir()

    def names(self, folder: str) -> Iterator[str]:
        for parent, _, files in os.walk(self.folder / folder):
            yield from (str(Path(parent, file).relative_to(self.folder)) for file in files)

    def space(self) -> Space:
        with _outages():
            make_folder(self.folder)
            usage = shutil.disk_usage(self.folder)
        return Space(usage.free, usage.total)

    def check(self) -> None:
        self._check_room(0)
        with _outages(), tempfile.TemporaryFile(dir=self.folder, buffering=0) as file:
            file.write(b"\0")

    def _check_room(self, size: int) -> None:
        if (free := self.space().free) < self._reserve + size:
            kept = f"TILESIGHT_MIN_FREE_MB keeps {self._reserve // 10**6:,}"
            raise DiskFull(f"the image store's disk is full: {free // 10**6:,} MB free, and {kept}")

    def _write(self, name: str, data: bytes) -> None:
        path = self.folder / name
        with _outages():
            try:
                file = self._create(name)
            except FileNotFoundError:  # Its folder was empty, and has just been removed.
                self._synced_folder = None
                file = self._create(name)
            try:
                with file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                sync_folder(path.parent)
            except OSError:
                with suppress(OSError):
                    path.unlink()
                raise

    def _create(self, name: str) -> BinaryIO:
        path = self.folder / name
        if path.parent != self._synced_folder:
            make_folder(path.parent)
            # Another thread may have made them just now, and not yet have synced them.
            for folder in Path(name).parents[1:]:
                sync_folder(self.folder / folder)
            self._synced_folder = path.parent
        return path.open("xb")


def make_folder(folder: Path) -> None:
    """Make a folder and its parents, safe from a power cut."""
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(exist_ok=True)
        sync_folder(folder.parent)


def sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise DiskFull(f"the image store's disk is full: {error.strerror}") from error
        raise StoreDown(f"the image store is unavailable: {error}") from error
