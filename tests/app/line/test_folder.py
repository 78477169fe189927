import os
from datetime import timedelta
from pathlib import Path

import numpy as np
import pytest

from app.line import folder
from app.line.names import Names
from app.line.wiring import WatchedFolder
from tests.worker.bench import encode, glaze
from tilesight.db.live import inspections
from tilesight.errors import StoreDown

NAMES = Names(pattern=r"((?P<product>\w+)/)?(?P<tile>.+)_t\d+_(?P<camera>CAM\d)")


@pytest.fixture
def inbox(tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "RETRY_S", 0)
    monkeypatch.setattr(folder, "BACKLOG_TURN_S", timedelta(hours=1).total_seconds())
    (tmp_path / "in").mkdir()
    return tmp_path / "in"


def watch(bench, inbox, names=NAMES, **options):
    return folder.Watcher(bench.intake, inbox, WatchedFolder(**options), names)


def stored(bench):
    return bench.read(inspections.page, inspections.InspectionSearch()).items


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".bmp", ".tif"])
def test_a_file_is_read_once_it_is_whole(bench, inbox, suffix):
    watcher, data = watch(bench, inbox), encode(glaze(), suffix)
    with (inbox / f"197_2_t20201119084916148_CAM1{suffix}").open("wb", buffering=0) as file:
        for step in (lambda: file.write(data[:2000]), lambda: file.truncate(len(data))):
            step()
            watcher.look()
            assert stored(bench) == []
        file.write(data[2000:])
    watcher.look()
    (frame,) = stored(bench)
    assert (frame.tile_id, frame.camera, frame.image.size) == ("197_2", "CAM1", len(data))
    assert not bench.read(inspections.latest_tile, "197_2").backlog
    assert list(inbox.iterdir()) == []


def test_a_black_belt_is_told_from_pixels_not_yet_written(bench, inbox):
    watcher = watch(bench, inbox)
    data = encode(np.pad(glaze(), [(40, 40), (40, 40), (0, 0)]), ".bmp")
    half, path = len(data) // 2, inbox / "belt.bmp"
    path.write_bytes(data[:half])
    os.truncate(path, len(data))
    watcher.look()
    with path.open("r+b", buffering=0) as file:
        file.write(data[:half].ljust(len(data), b"\0"))
        watcher.look()
        assert stored(bench) == []
        file.seek(0)
        file.write(data)
    watcher.look()
    assert [(frame.status, frame.image.size) for frame in stored(bench)] == [("queued", len(data))]


def test_a_stalled_file_belongs_to_the_trigger_before_it_began(bench, inbox):
    bench.save("default", cameras={"top": {}}, deadline_ms=60_000)
    watcher, data = watch(bench, inbox), encode(glaze())
    bench.intake.announce(None, "7")
    (inbox / "a.jpg").write_bytes(data[:2000])
    watcher.look()
    bench.intake.announce(None, "8")
    (inbox / "a.jpg").write_bytes(data)
    watcher.look()
    assert [frame.tile_id for frame in stored(bench)] == ["7"]


def test_a_kept_file_counts_once_across_restarts(bench, inbox):
    (inbox / os.fsdecode(b"no match \xff.JPG")).write_bytes(encode(glaze()))
    for _ in range(2):
        watch(bench, inbox, keep=True).look()
    assert (len(stored(bench)), len(list(inbox.iterdir()))) == (1, 1)


@pytest.mark.parametrize(("encoding", "ids"), [("gbk", ["甲1", "乙1"]), ("cp1252", ["é1", "è1"])])
def test_names_are_read_in_their_encoding_and_never_merge_in_another(bench, inbox, encoding, ids):
    for names in (Names(pattern=r"A(?P<tile>\w+)", encoding=encoding), NAMES):
        watcher = watch(bench, inbox, names)
        for tile in ids:
            name = f"A{tile}_t1_CAM1.jpg" if names is NAMES else f"A{tile}.jpg"
            (inbox / os.fsdecode(name.encode(encoding))).write_bytes(encode(glaze()))
        watcher.look()
    read = {frame.tile_id for frame in stored(bench)}
    assert (len(read - {None}), read > {*ids}) == (4, True)
    cut = Names(pattern=r"(?P<tile>\w+)")
    assert cut.read(cut.decode(f"A{ids[0]}.jpg".encode(encoding))) == {}


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_look_costs_no_more_among_many_files_and_takes_live_ones_first(bench, inbox, monkeypatch):
    for number in range(3000):
        (inbox / f"old{number}.jpg").touch()
    monkeypatch.setattr(folder, "BACKLOG_TURN_S", -1)
    watcher, looked_at, lstat = watch(bench, inbox, keep=True), [], Path.lstat
    monkeypatch.setattr(Path, "lstat", lambda path: looked_at.append(path.name) or lstat(path))
    for count, level in enumerate((0, 9), 1):  # The second is written over the first.
        (inbox / "live.bmp").write_bytes(encode(glaze() + level, ".bmp"))
        watcher.look()
        assert len(stored(bench)) == count
    assert {*looked_at} == {"live.bmp"}


def test_a_name_may_come_again_at_once_and_in_a_folder_made_anew(bench, inbox):
    watcher = watch(bench, inbox)
    for count in (1, 2, 3):
        (inbox / "lot").mkdir(exist_ok=True)
        (inbox / "lot" / "a.jpg").write_bytes(encode(glaze() + count))
        watcher.look()
        assert len(stored(bench)) == count
        if count == 2:
            (inbox / "lot").rmdir()
            watcher.look()


def test_a_file_stays_until_it_can_be_stored(bench, inbox):
    (inbox / "a.jpg").write_bytes(encode(glaze()))
    watcher = watch(bench, inbox)
    bench.store.folder.write_text("a file where the folder should be")
    with pytest.raises(StoreDown):
        watcher.look()
    bench.store.folder.unlink()
    watcher.look()
    assert len(stored(bench)) == 1


def test_what_cannot_be_inspected_is_set_aside_as_an_error(bench, inbox, monkeypatch):
    monkeypatch.setattr(folder, "GIVE_UP_S", 0)
    (inbox / "empty.jpg").touch()
    (inbox / "elm_1.jpg").write_bytes(encode(glaze()))
    watcher = watch(bench, inbox, Names(pattern=r"(?P<product>\w+)_(?P<tile>\d)"))
    watcher.look()
    watcher.look()
    assert [(frame.verdict, frame.cause) for frame in stored(bench)] == [("error", "set_aside")] * 2
    assert any("'elm' has no recipe" in frame.reasons[0] for frame in stored(bench))
    assert sorted(path.name for path in inbox.glob("set-aside/*/*")) == ["elm_1.jpg", "empty.jpg"]
