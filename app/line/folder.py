"""A watched folder. It is polled, since a network share sends no notice of others' writes."""

import hashlib
import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

import structlog

from app.gateway.intake import Intake
from app.gateway.parts import Gateway
from app.line.complete_file import check_whole
from app.line.names import Names
from app.line.wiring import WatchedFolder
from mcaw.decode import MAX_BYTES
from mcaw.errors import BadImage, ImageTooLarge, Refusal
from mcaw.files import is_image
from tilesight.errors import BadSettings, Unavailable
from tilesight.queue import Lane
from tilesight.records import new_id, now
from tilesight.threads import repeating

log = structlog.get_logger()

SET_ASIDE = "set-aside"
POLL_S = 0.025
RETRY_S = 0.5  # for a file that looks unchanged: a share may show old sizes and times
GIVE_UP_S = 30
BACKLOG_TURN_S = 0.05  # before it looks for live files again

Stamp = tuple[int, int]  # the time of the last change, and the size


@dataclass
class _File:
    stamp: Stamp
    changed: float
    backlog: bool
    began: datetime  # when it was first seen
    next_try: float = 0
    stored: bool = False


class Watcher:
    def __init__(self, intake: Intake, root: Path, config: WatchedFolder, names: Names) -> None:
        self._intake, self._root, self._config, self._names = intake, root, config, names
        self._files: dict[Path, _File] = {}
        self._lost = True  # whether files may have come unseen
        self._scan()

    def look(self) -> datetime:
        """Store what is whole. Returns when to look again."""
        started = time.monotonic()
        self._scan()
        pause = max(POLL_S, 5 * (time.monotonic() - started))  # A full folder must not take a core.
        due = [(p, f) for p, f in self._files.items() if not f.stored and f.next_try <= started]
        due.sort(key=lambda pair: (pair[1].backlog, pair[1].stamp[0], pair[0]))
        turn_ends = time.monotonic() + max(BACKLOG_TURN_S, pause)
        for path, file in due:
            if file.backlog and (
                time.monotonic() > turn_ends or self._intake.queue_limit.is_busy()
            ):
                break
            self._take(path, file)
        return now() + timedelta(seconds=pause)

    def _scan(self) -> None:
        found: dict[Path, _File] = {}
        failures: list[OSError] = []
        for folder, folders, names in os.walk(self._root, onerror=failures.append):
            folders[:] = [name for name in folders if name != SET_ASIDE and name[0] != "."]
            for path in (Path(folder, name) for name in names if name[0] != "."):
                if is_image(path) and (stamp := _stamp(path)):
                    file = self._files.get(path)
                    if file is None or file.stamp != stamp:
                        old = self._lost or bool(file and file.backlog and not file.stored)
                        began = file.began if file and not file.stored else now()
                        file = _File(stamp, time.monotonic(), old, began)
                    found[path] = file
        if any(error.filename == str(self._root) for error in failures):
            self._lost = True
            raise Unavailable(f"cannot read {self._root}: {failures[0].strerror}")
        self._files, self._lost = found, False

    def _take(self, path: Path, file: _File) -> None:
        waited, data = time.monotonic() - file.changed, b""
        file.next_try = time.monotonic() + RETRY_S
        name = path.relative_to(self._root).as_posix()
        origin = self._names.origin(name, camera=self._config.camera, line=self._config.line)
        lane = Lane.BACKLOG if file.backlog or waited >= GIVE_UP_S else Lane.LIVE
        try:
            data = _read(path, file.stamp)
            check_whole(path, data, settled=waited >= GIVE_UP_S)
            if _stamp(path) != file.stamp:
                return
            key = _key(path, file, data)
            self._intake.accept(data, origin, key, lane, allow_unmatched=True, began=file.began)
        except Unavailable:
            self._lost = True  # By the time that they can be stored, these tiles have gone by.
            for waiting in self._files.values():
                waiting.backlog = True
            raise
        except Refusal as refusal:
            if isinstance(refusal, BadImage) and waited < GIVE_UP_S:
                return
            reason = f"{name!r} was set aside: {refusal}"
            self._intake.record_error(data, origin, _key(path, file, data), reason)
            log.warning("file set aside", file=name, detail=str(refusal))
            file.stored = True
            self._tidy(path, file, aside=True)
        else:
            file.stored = True
            self._tidy(path, file, aside=False)

    def _tidy(self, path: Path, file: _File, *, aside: bool) -> None:
        if self._config.keep or _stamp(path) != file.stamp:
            return
        try:
            if aside:
                (folder := self._root / SET_ASIDE / new_id(now())).mkdir(parents=True)
                path.rename(folder / path.name)
            else:
                path.unlink()
            del self._files[path]
        except OSError as error:
            log.warning("stored, and left in the folder", file=str(path), error=error.strerror)


@contextmanager
def watching(gateway: Gateway, root: Path, config: WatchedFolder, names: Names) -> Iterator[None]:
    if not root.is_dir():
        raise BadSettings(f"TILESIGHT_WATCH_DIR: {root} is not a folder")
    watched, images = root.resolve(), gateway.store.folder and gateway.store.folder.resolve()
    if images and (watched.is_relative_to(images) or images.is_relative_to(watched)):
        raise BadSettings(f"TILESIGHT_WATCH_DIR: {root} overlaps the image store, {images}")
    with repeating("folder", Watcher(gateway.intake, root, config, names).look):
        yield


def _stamp(path: Path) -> Stamp | None:
    with suppress(OSError):
        if stat.S_ISREG((status := path.lstat()).st_mode):
            return status.st_mtime_ns, status.st_size
    return None


def _read(path: Path, stamp: Stamp) -> bytes:
    if stamp[1] > MAX_BYTES:
        raise ImageTooLarge(f"the file is over the limit of {MAX_BYTES:,} bytes")
    try:
        return path.read_bytes()
    except OSError as error:
        raise BadImage(f"the file cannot be read: {error.strerror}") from error


def _key(path: Path, file: _File, data: bytes) -> str:
    """The same after a restart, so that a file that was stored and not yet removed counts once."""
    digest = hashlib.sha256(os.fsencode(f"{path} {file.stamp}"))
    digest.update(data)
    return f"folder:{digest.hexdigest()}"
