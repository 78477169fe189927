import errno
import os
import shutil

import pytest

from tilesight.errors import NotFound, StoreDown
from tilesight.store import FolderStore


def test_a_file_and_every_folder_above_it_are_synced(tmp_path, monkeypatch):
    synced = set()
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.add(os.fstat(descriptor).st_ino))
    FolderStore(tmp_path / "images").put("day/hour/a.jpg", b"frame")
    assert synced == {path.stat().st_ino for path in [tmp_path, *tmp_path.rglob("*")]}


def test_a_file_is_never_overwritten(tmp_path):
    store = FolderStore(tmp_path)
    store.put("day/a.jpg", b"first")
    with pytest.raises(StoreDown):
        store.put("day/a.jpg", b"second")
    assert store.get("day/a.jpg") == b"first"


def test_a_full_disk_is_named_and_leaves_no_part_of_the_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    store = FolderStore(tmp_path)
    store.put("day/a.jpg", b"frame")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(StoreDown, match="No space left"):
        store.put("day/b.jpg", b"frame")
    with pytest.raises(NotFound):
        store.get("day/b.jpg")


def test_storing_goes_on_after_someone_clears_the_folder(tmp_path):
    store = FolderStore(tmp_path)
    store.put("day/a.jpg", b"frame")
    shutil.rmtree(tmp_path / "day")
    store.put("day/b.jpg", b"next")
    assert store.get("day/b.jpg") == b"next"
