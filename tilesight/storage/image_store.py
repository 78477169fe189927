"""The image store: each frame's file, as the camera sent it, and the known models."""

import errno
import os
import re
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

MARKER = ".tilesight-store"
_FRAME_FILE = re.compile(r"\d{4}-\d\d-\d\d/\d\d/([0-9a-f]{32})\.\w+(\.[0-9a-f]{16})?")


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

    def size(self, name: str) -> int:
        """In bytes. Raises NotFound."""

    def remove(self, name: str) -> None:
        """The file need not exist."""

    def names(self, folder: str) -> Iterator[str]:
        """Every file under `folder`, at any depth, in order. The empty name is the whole store."""

    def space(self) -> Space | None:
        """None if the store does not tell."""

    def check(self) -> None:
        """Raise StoreDown unless a frame can be written."""


def open_store(settings: Settings, *, marked: bool = False) -> Store:
    """With `marked`, a folder is down while it lacks its marker, as an empty mount point does."""
    if settings.images:
        return FolderStore(settings.images, reserve=settings.min_free_mb * 10**6, marked=marked)
    assert isinstance(settings.image_store, Bucket)
    try:
        from tilesight.storage.bucket import BucketStore
    except ModuleNotFoundError:
        raise BadSettings("an s3:// image store needs: pip install 'tilesight[s3]'") from None
    return BucketStore(settings.image_store, settings)


def file_name(frame_id: str, received_at: datetime, suffix: str) -> str:
    """A folder an hour keeps folders small. Nothing that a client wrote is part of the name."""
    return f"{received_at:%Y-%m-%d/%H}/{frame_id}.{suffix.lstrip('.')}"


def frame_id_of(name: str) -> str | None:
    """None unless this is a name that `file_name` gives, or the draft of one."""
    found = _FRAME_FILE.fullmatch(name)
    return found[1] if found else None


def unmarked(store: Store) -> StoreDown:
    return StoreDown(
        f"{store} is not this installation's image store: it has no file {MARKER}. Mount its disk"
        " or share, or correct TILESIGHT_IMAGE_STORE. If the images are lost for good, make an"
        " empty file of that name there"
    )


class FolderStore:
    """`reserve` bytes are kept from frames, so that a database on the same disk can go on."""

    def __init__(self, folder: Path, reserve: int = 0, *, marked: bool = False) -> None:
        self.folder, self._reserve, self._marked = folder, reserve, marked
        self._synced_folder: Path | None = None

    def __str__(self) -> str:
        return str(self.folder)

    def put(self, name: str, data: bytes) -> None:
        # It needs no temporary name: nobody looks for a file before its row exists.
        self._check_room(len(data))
        self._write(name, data)

    def replace(self, name: str, data: bytes) -> None:
        self._check_marker()
        draft = f"{name}.{secrets.token_hex(8)}"
        self._write(draft, data)
        with _outages():
            (self.folder / draft).replace(self.folder / name)
            sync_folder((self.folder / name).parent)

    def get(self, name: str) -> bytes:
        with self._finding(name) as path:
            return path.read_bytes()

    def size(self, name: str) -> int:
        with self._finding(name) as path:
            return path.stat().st_size

    def remove(self, name: str) -> None:
        with suppress(NotFound), self._finding(name) as path:
            path.unlink()
        with suppress(OSError):  # Only an empty folder can be removed.
            for folder in Path(name).parents[:-1]:
                (self.folder / folder).rmdir()

    def names(self, folder: str) -> Iterator[str]:
        self._check_marker()
        for parent, folders, files in os.walk(self.folder / folder):
            folders.sort()
            above = Path(parent).relative_to(self.folder).parts
            yield from ("/".join((*above, file)) for file in sorted(files) if file != MARKER)

    def space(self) -> Space:
        self._check_marker()
        with _outages():
            make_folder(self.folder)
            usage = shutil.disk_usage(self.folder)
        return Space(usage.free, usage.total)

    def check(self) -> None:
        self._check_room(0)
        with _outages(), tempfile.TemporaryFile(dir=self.folder, buffering=0) as file:
            file.write(b"\0")

    def _check_marker(self) -> None:
        with _outages():
            if self._marked and not (self.folder / MARKER).exists():
                raise unmarked(self)

    @contextmanager
    def _finding(self, name: str) -> Iterator[Path]:
        with _outages():
            try:
                yield self.folder / name
            except FileNotFoundError:
                self._check_marker()
                raise NotFound(f"the image store has no file {name}") from None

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
