"""A watched folder. It is polled, since a network share sends no notice of others' writes."""

import hashlib
import os
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import chain, islice
from pathlib import Path

import structlog

from app.gateway.intake import Intake
from app.gateway.parts import Gateway
from app.line.complete_file import check_whole
from app.line.folder_listing import SET_ASIDE, Changes, Listing, Stamp
from app.line.names import Names
from app.line.wiring import WatchedFolder
from mcaw.decode import read_bytes
from mcaw.errors import BadImage, Refusal
from tilesight.errors import BadSettings, Unavailable
from tilesight.queue import Lane
from tilesight.records import new_id, now
from tilesight.threads import repeating

log = structlog.get_logger()

POLL_S = 0.025
RETRY_S = 0.5  # for a file that looks unchanged: a share may show old sizes and times
GIVE_UP_S = 30
BACKLOG_TURN_S = 0.025  # before it looks for live files again
RECHECKED = 100  # kept files checked in one look, from each of: the oldest, the newest, the rest


@dataclass
class _File:
    stamp: Stamp
    changed: float = field(default_factory=time.monotonic)
    began: datetime = field(default_factory=now)  # when it was first seen
    next_try: float = 0


class Watcher:
    def __init__(self, intake: Intake, root: Path, config: WatchedFolder, names: Names) -> None:
        self._intake, self._root, self._config, self._names = intake, root, config, names
        self._listing = Listing(root)
        # Each has its oldest file first.
        self._live: dict[Path, _File] = {}
        self._backlog: dict[Path, _File] = {}
        self._kept: dict[Path, Stamp] = {}
        self._to_recheck: Iterator[Path] = iter(())
        self._lost = True  # whether files may have come unseen
        self._scan()

    def look(self) -> datetime:
        """Store what is whole. Returns when to look again."""
        started = time.monotonic()
        self._scan()
        pause = max(POLL_S, 3 * (time.monotonic() - started))  # A full folder must not take a core.
        try:
            for path, file in [*self._live.items()]:
                self._take(path, file)
            turn_ends = time.monotonic() + BACKLOG_TURN_S
            for path in [*self._backlog]:
                if time.monotonic() > turn_ends or self._intake.queue_limit.is_busy():
                    break
                self._take(path, self._backlog[path])
        except Unavailable:
            # These tiles will have left the belt before their files can be stored.
            self._lose_track()
            raise
        return now() + timedelta(seconds=pause)

    def _lose_track(self) -> None:
        self._backlog.update(self._live)
        self._live, self._lost = {}, True

    def _scan(self) -> None:
        try:
            self._listing.update(changes := Changes())
        except OSError as error:
            self._lose_track()
            raise Unavailable(f"cannot read {self._root}: {error.strerror}") from error
        for path in changes.left:
            self._drop(path)
        came = changes.came | self._overwritten()
        for path in sorted(came, key=lambda path: (came[path][0], str(path))):
            self._drop(path)
            (self._backlog if self._lost else self._live)[path] = _File(came[path])
        self._lost = False

    def _overwritten(self) -> dict[Path, Stamp]:
        """Cameras write over their last file, or over the oldest of a ring, so those come first."""
        if not (in_turn := [*islice(self._to_recheck, RECHECKED)]):
            self._to_recheck = iter([*self._kept])
        ends = (islice(end, RECHECKED) for end in (self._kept, reversed(self._kept)))
        stamps = {path: _stamp(path) for path in {*chain(in_turn, *ends)} if path in self._kept}
        return {path: new for path, new in stamps.items() if new and new != self._kept[path]}

    def _drop(self, path: Path) -> None:
        for files in (self._live, self._backlog, self._kept):
            files.pop(path, None)

    def _take(self, path: Path, file: _File) -> None:
        if (stamp := _stamp(path)) is None:
            return
        if stamp != file.stamp:
            file.stamp, file.changed = stamp, time.monotonic()
        elif file.next_try > time.monotonic():
            return
        waited, data = time.monotonic() - file.changed, b""
        file.next_try = time.monotonic() + RETRY_S
        name = self._names.decode(os.fsencode(path.relative_to(self._root)))
        origin = self._names.origin(name, camera=self._config.camera, line=self._config.line)
        lane = Lane.BACKLOG if path in self._backlog or waited >= GIVE_UP_S else Lane.LIVE
        try:
            data = read_bytes(path)
            check_whole(path, data, settled=waited >= GIVE_UP_S)
            if _stamp(path) != file.stamp:
                return
            key = _key(path, file, data)
            self._intake.accept(data, origin, key, lane, allow_unmatched=True, began=file.began)
        except Unavailable:
            raise
        except Refusal as refusal:
            if isinstance(refusal, BadImage) and waited < GIVE_UP_S:
                return
            reason = f"{name!r} was set aside: {refusal}"
            self._intake.record_error(data, origin, _key(path, file, data), reason)
            log.warning("file set aside", file=name, detail=str(refusal))
            self._tidy(path, file, aside=True)
        else:
            self._tidy(path, file, aside=False)

    def _tidy(self, path: Path, file: _File, *, aside: bool) -> None:
        self._drop(path)
        self._kept[path] = file.stamp
        if self._config.keep or _stamp(path) != file.stamp:
            return
        try:
            if aside:
                (folder := self._root / SET_ASIDE / new_id(now())).mkdir(parents=True)
                path.rename(folder / path.name)
            else:
                path.unlink()
        except OSError as error:
            log.warning("stored, and left in the folder", file=str(path), error=error.strerror)
        else:
            self._drop(path)
            self._listing.forget(path)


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


def _key(path: Path, file: _File, data: bytes) -> str:
    """The same after a restart, so that a file that was stored and not yet removed counts once."""
    digest = hashlib.sha256(os.fsencode(f"{path} {file.stamp}"))
    digest.update(data)
    return f"folder:{digest.hexdigest()}"
