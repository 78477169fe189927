import errno
import os
import shutil

import pytest

from testbed.servers import free_port
from tilesight.errors import BadSettings, DiskFull, NotFound, StoreDown
from tilesight.settings import load_settings
from tilesight.storage.image_store import FolderStore, open_store


@pytest.fixture(params=["folder", "s3"])
def store(request, tmp_path):
    if request.param == "folder":
        return open_store(load_settings(image_store=tmp_path))
    return open_store(load_settings(**request.getfixturevalue("s3_server").new_store()))


@pytest.mark.parametrize("size", [0, 1, 6 * 2**20])
def test_a_file_comes_back_as_it_was_put(store, size):
    store.put("day/hour/a.jpg", data := os.urandom(size))
    assert (store.get("day/hour/a.jpg"), store.size("day/hour/a.jpg")) == (data, size)


def test_a_file_can_be_replaced(store):
    for data in (b"first", b"second"):
        store.replace("models/a/card.json", data)
    assert [store.get(name) for name in store.names("")] == [b"second"]


def test_a_removed_file_is_not_found_and_can_be_removed_again(store):
    store.put("day/hour/a.jpg", b"frame")
    for _ in range(2):
        store.remove("day/hour/a.jpg")
        for read in (store.get, store.size):
            with pytest.raises(NotFound):
                read("day/hour/a.jpg")
    store.put("day/hour/b.jpg", b"next")
    assert [*store.names("day")] == ["day/hour/b.jpg"]


def test_names_are_those_under_a_folder(store):
    store.check()
    for name in (names := ["day/1/a.jpg", "day/2/b.jpg", "day2/c.jpg"]):
        store.put(name, b"frame")
    assert sorted(store.names("")) == names
    assert sorted(store.names("day")) == names[:2]
    assert [*store.names("night")] == []


def test_only_a_folder_knows_its_space(store):
    space = store.space()
    assert 0 < space.free <= space.total if store.folder else space is None


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        ({"s3_secret_key": "mistaken"}, "SignatureDoesNotMatch"),
        ({"s3_endpoint": f"http://127.0.0.1:{free_port()}"}, "refused"),
    ],
    ids=["key", "port"],
)
def test_a_bucket_out_of_reach_is_down_and_not_empty(s3_server, wrong, words):
    store = open_store(load_settings(**s3_server.new_store() | wrong))
    for use in (store.check, lambda: store.get("a.jpg"), lambda: [*store.names("")]):
        with pytest.raises(StoreDown, match=words):
            use()


def test_a_bucket_takes_no_keys_from_elsewhere(monkeypatch):
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "other")
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "other")
    with pytest.raises(BadSettings, match="TILESIGHT_S3_ACCESS_KEY"):
        open_store(load_settings(image_store="s3://frames", s3_endpoint="http://127.0.0.1:9"))


def test_the_reserve_is_kept_from_frames_but_not_from_models(tmp_path):
    store = FolderStore(tmp_path, reserve=shutil.disk_usage(tmp_path).total)
    for use in (store.check, lambda: store.put("a.jpg", b"frame")):
        with pytest.raises(DiskFull, match="TILESIGHT_MIN_FREE_MB"):
            use()
    store.replace("models/a", b"model")
    assert [*store.names("")] == ["models/a"]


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
    with pytest.raises(DiskFull, match="No space left"):
        store.put("day/b.jpg", b"frame")
    with pytest.raises(NotFound):
        store.get("day/b.jpg")


def test_storing_goes_on_after_someone_clears_the_folder(tmp_path):
    store = FolderStore(tmp_path)
    store.put("day/a.jpg", b"frame")
    shutil.rmtree(tmp_path / "day")
    store.put("day/b.jpg", b"next")
    assert store.get("day/b.jpg") == b"next"
