import pytest

from tilesight.errors import NotFound, StoreDown
from tilesight.settings import load_settings
from tilesight.storage.image_store import MARKER
from tilesight.storage.marker import claim_store
from tilesight.storage.model_store import keep_model


def test_a_store_that_holds_the_images_is_adopted_and_an_empty_place_is_not(bench, tmp_path):
    bench.inspect()
    (mount := tmp_path / "mount").mkdir()
    with pytest.raises(StoreDown, match="Mount its disk"):
        claim_store(load_settings(image_store=mount), bench.database)
    assert [*mount.iterdir()] == []
    claim_store(load_settings(image_store=bench.store.folder), bench.database)
    assert (bench.store.folder / MARKER).exists()

    (mount / MARKER).touch()
    claim_store(load_settings(image_store=mount), bench.database).check()


def test_a_mount_point_that_only_got_a_model_is_not_adopted(bench, tmp_path):
    bench.inspect()
    bench.add_model(bench.detector)
    bench.store.folder.rename(tmp_path / "share")
    keep_model(bench.store, tmp_path / bench.detector.card.name)
    with pytest.raises(StoreDown, match=MARKER):
        claim_store(load_settings(image_store=bench.store.folder), bench.database)


def test_a_store_is_down_while_its_share_is_away(database, tmp_path):
    store = claim_store(load_settings(image_store=(mount := tmp_path / "mount")), database)
    store.put("day/a.jpg", b"frame")
    mount.rename(tmp_path / "share")
    mount.mkdir()
    writes = [lambda name, write=write: write(name, b"") for write in (store.put, store.replace)]
    for use in (*writes, store.get, store.remove, lambda _: store.check()):
        with pytest.raises(StoreDown, match=MARKER):
            use("day/a.jpg")
    (tmp_path / "share").replace(mount)  # It fails unless the mount point is still empty.
    assert store.get("day/a.jpg") == b"frame"
    with pytest.raises(NotFound):
        store.get("day/b.jpg")


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_mistyped_prefix_is_refused(bench, s3_server):
    with pytest.raises(StoreDown, match=MARKER):
        claim_store(load_settings(**s3_server.new_store()), bench.database)
