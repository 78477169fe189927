"""Tells which image files have come to a folder tree or left it. Only new ones are looked at."""

import os
import stat
import time
from dataclasses import dataclass, field
from pathlib import Path

from mcaw.files import is_image

SET_ASIDE = "set-aside"
# A folder of more names is listed only when its time has changed. A share may show an old time,
# so it is also listed every RELIST_S.
LARGE = 1000
RELIST_S = 1.0

Stamp = tuple[int, int]  # the time of the last change, and the size


@dataclass
class Changes:
    came: dict[Path, Stamp] = field(default_factory=dict)
    left: list[Path] = field(default_factory=list)


class Listing:
    """One folder, and through `_folders` those under it. Links are not followed."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._names: set[str] = set()
        self._folders: dict[str, Listing] = {}
        self._times: tuple[int, int] = (0, 1)  # the folder's, at its last two listings
        self._listed_at = 0.0

    def update(self, changes: Changes) -> None:
        """Raises OSError if this folder cannot be read. One under it is tried again next time."""
        changed_at = self._folder.stat().st_mtime_ns
        # A file may come in the same tick of the clock as a listing, so a time is listed twice.
        unchanged = self._times == (changed_at, changed_at)
        if (
            not unchanged
            or len(self._names) < LARGE
            or time.monotonic() > self._listed_at + RELIST_S
        ):
            names = set(os.listdir(self._folder))  # noqa: PTH208 - ten times as fast as iterdir
            self._times, self._listed_at = (self._times[1], changed_at), time.monotonic()
            for name in self._names - names:
                self._drop(name, changes)
            for name in names - self._names:
                self._add(name, changes)
        for listing in self._folders.values():
            try:
                listing.update(changes)
            except OSError:
                continue

    def forget(self, path: Path) -> None:
        """So that a new file of a removed one's name is seen, however soon it comes."""
        first, *rest = path.relative_to(self._folder).parts
        if not rest:
            self._names.discard(first)
            self._listed_at = 0
        elif first in self._folders:
            self._folders[first].forget(path)

    def _add(self, name: str, changes: Changes) -> None:
        path = self._folder / name
        try:
            status = path.lstat()
        except OSError:
            return
        self._names.add(name)
        if name.startswith(".") or name == SET_ASIDE:
            return
        if stat.S_ISDIR(status.st_mode):
            self._folders[name] = Listing(path)
        elif stat.S_ISREG(status.st_mode) and is_image(path):
            changes.came[path] = status.st_mtime_ns, status.st_size

    def _drop(self, name: str, changes: Changes) -> None:
        self._names.remove(name)
        changes.left.append(self._folder / name)
        if listing := self._folders.pop(name, None):
            for inner in [*listing._names]:
                listing._drop(inner, changes)
