import os
import re
import shutil
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from app.operations import models
from app.operations.backup import back_up, lacking_in_backup, lacking_models, restore
from mcaw.card import STARTER
from testbed.servers import TILESIGHT, Site, program
from tests.app.operations.test_retention import set_policy, swept
from tests.worker.bench import encode, found, glaze, open_bench
from tilesight.db.database import open_database
from tilesight.db.live import inspections
from tilesight.db.storage.copying import snapshot, sqlite_url
from tilesight.db.tables import metadata
from tilesight.errors import BadRequest, Conflict, Gone
from tilesight.storage.image_store import FolderStore


def contents(database):
    with database.reading() as connection:
        return {
            table.name: sorted(map(repr, connection.execute(select(table))))
            for table in metadata.sorted_tables
        }


@pytest.fixture
def target(request, postgres_server, tmp_path):
    """An empty database and store."""
    on_postgres = getattr(request, "param", None) == "postgres"
    url = postgres_server.new_database() if on_postgres else f"sqlite:///{tmp_path}/new.db"
    with open_database(url) as database:
        yield database, FolderStore(tmp_path / "new" / "images"), tmp_path


@pytest.mark.parametrize("target", ["sqlite", "postgres"], indirect=True)
def test_a_backup_restores_to_either_database_and_the_line_goes_on(bench, target, tmp_path):
    bench.review(bench.inspect(found((0, 0.9)), line="1", lot="ü"), rest="confirm")
    bench.inspect()
    bench.add_model(bench.detector)
    assert back_up(bench.database, bench.store, tmp_path / "b", "all").frames == {"copied": 2}
    queued = bench.accept()
    again = back_up(bench.database, bench.store, tmp_path / "b", "all")
    assert again == ({"copied": 1, "present": 2}, 0)

    assert restore(tmp_path / "b", *target).frames == {"copied": 3}
    database, store, _ = target
    assert contents(database) == contents(bench.database)
    assert {n: store.get(n) for n in store.names("")} == {
        n: bench.store.get(n) for n in bench.store.names("")
    }
    with pytest.raises(Conflict, match="not empty"):
        restore(tmp_path / "b", *target)
    with open_bench(database, tmp_path / "new") as restored:
        restored.save("another")
        assert restored.process(queued).inspection.verdict == "pass"
        assert restored.feed[:-1] == bench.feed


def test_a_backup_taken_while_frames_arrive_is_of_one_moment(bench, target, tmp_path):
    stop = threading.Event()

    def line():
        while not stop.is_set():
            bench.inspect()

    bench.inspect()
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(line)
        try:
            for _ in range(3):
                counts = back_up(bench.database, bench.store, tmp_path / "b", "all").frames
        finally:
            stop.set()
    running.result()
    assert restore(tmp_path / "b", *target).frames == {"copied": counts.total()}
    rows = {name: len(rows) for name, rows in contents(target[0]).items()}
    assert 1 < rows["frames"] == rows["tiles"] <= rows["results"] + 1 == rows["feed"] + 1


def test_images_that_a_backup_lacks_count_as_removed(bench, target, tmp_path):
    reviewed, damaged, plain = (bench.inspect() for _ in range(3))
    for frame in (reviewed, damaged):
        bench.review(frame, verdict="pass")
    back_up(bench.database, bench.store, tmp_path / "b", "reviewed")
    next((tmp_path / "b").rglob(f"{damaged.id}*")).write_bytes(b"rot")
    assert restore(tmp_path / "b", *target).frames == {"copied": 1, "missing": 1, "left_out": 1}
    with target[0].reading() as connection:
        assert target[1].get(inspections.with_file(connection, reviewed.id)[1])
        for frame in (damaged, plain):
            with pytest.raises(Gone):
                inspections.with_file(connection, frame.id)


def cut(*files):
    for file in files:
        file.write_bytes(file.read_bytes()[:100])


def test_a_backup_mends_its_images_models_and_records(bench, target, tmp_path):
    bench.add_model(bench.detector)
    digest = models.add(bench.database, bench.store, STARTER, "ann").digest
    for _ in range(3):
        bench.inspect()
    back_up(bench.database, bench.store, folder := tmp_path / "b", "all")
    model = folder / "images" / "models" / digest
    whole = {file: file.read_bytes() for file in (folder / "images").rglob("*.*")}
    cut(*sorted(folder.rglob("*.jpg"))[:2], model / "card.json", model / "detector-int8.bin")
    assert lacking_in_backup(folder) == [digest]
    cut(folder / "records.db")
    with pytest.raises(BadRequest, match="is damaged"):
        restore(folder, *target)

    assert back_up(bench.database, bench.store, folder, "all") == ({"mended": 2, "present": 1}, 1)
    assert {file: file.read_bytes() for file in whole} == whole
    cut(bench.store.folder / "models" / digest / "detector-int8.bin")
    back_up(bench.database, bench.store, folder, "all")
    assert lacking_in_backup(folder) == []

    cut(model / "weights.safetensors")
    assert restore(folder, *target) == ({"copied": 3}, 0)
    assert lacking_models(*target[:2]) == [digest]


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    "sides", [[], ["-wal"], ["-wal", "-shm"]], ids=["stopped", "log", "killed"]
)
def test_a_read_only_data_folder_is_backed_up(bench, site, tmp_path, sides):
    bench.add_model(bench.detector)
    bench.inspect()
    if not sides:
        bench.database.close()
    shutil.copytree(bench.store.folder, (data := tmp_path / "data") / "images")
    for side in ["", *sides]:
        shutil.copy(f"{bench.database.file}{side}", data / f"tilesight.db{side}")
    for path in [data, *data.rglob("*")]:
        path.chmod(0o555)
    bound = [] if os.geteuid() else [program("setpriv"), "--bounding-set", "-dac_override"]
    command = [*bound, *TILESIGHT, "backup", tmp_path / "b"]
    done = subprocess.run(command, env=site.env(), capture_output=True, text=True)
    assert (done.returncode, done.stdout[:18]) == (0, "Backed up 1 frames"), done.stderr


def test_a_backup_follows_retention_and_replaces_nothing_foreign(bench, target, tmp_path):
    frame = bench.inspect()
    back_up(bench.database, bench.store, tmp_path / "b", "all")
    with pytest.raises(Conflict, match="holds records that this database lacks"):
        back_up(*target[:2], tmp_path / "b", "all")
    with pytest.raises(BadRequest, match="other files"):
        back_up(bench.database, bench.store, tmp_path, "all")
    assert [*(tmp_path / "b").rglob(f"{frame.id}*")]
    set_policy(bench, budget_gb=1e-9)
    swept(bench)
    back_up(bench.database, bench.store, tmp_path / "b", "all")
    assert not [*(tmp_path / "b").rglob(f"{frame.id}*")]


def test_an_image_that_retention_takes_during_a_backup_is_not_missing(bench, tmp_path, monkeypatch):
    def snapshot_then_sweep(*arguments):
        snapshot(*arguments)
        swept(bench)

    bench.inspect()
    set_policy(bench, budget_gb=1e-9)
    monkeypatch.setattr("tilesight.db.storage.copying.snapshot", snapshot_then_sweep)
    assert back_up(bench.database, bench.store, tmp_path / "b", "all").frames == {"removed": 1}


@pytest.mark.parametrize(
    "command", ["retention --pass-days 3", "audit", "keys list", "keys revoke a", "restore none"]
)
def test_a_command_in_the_wrong_folder_makes_no_database(site, command):
    done = site.call(*command.split())
    assert (done.returncode, [*site.folder.iterdir()]) == (2, [])
    assert re.search("there is no database|not a backup", done.stderr)


def test_the_commands_move_a_running_site(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("backup")
    assert "there is no database" in site.call("backup", folder).stderr
    frame = site.serve().client.post("/inspect", content=(image := encode(glaze()))).json()
    assert site.run("backup", folder).stdout.startswith("Backed up 1 frames")
    with Site(tmp_path_factory.mktemp("other")) as other:
        done = other.call("restore", folder)
        assert done.stdout.startswith("Restored 1 frames, 1 of them")
        assert done.stderr.startswith("Database: ")  # and no hint that it may be the wrong one
        url = sqlite_url(other.folder / "data" / "tilesight.db")
        with open_database(url) as database, database.reading() as connection:
            record, file = inspections.with_file(connection, frame["id"])
        assert record.model_dump(mode="json") == frame
        assert (other.folder / "data" / "images" / file).read_bytes() == image

    shutil.rmtree(site.folder / "data" / "images")
    assert site.call("backup", folder).returncode == 0  # It has them already.
    with Site(tmp_path_factory.mktemp("third")) as third:
        for done in (site.call("backup", "lost"), third.call("restore", site.folder / "lost")):
            assert done.returncode == 1
            assert "1 images and 1 models are missing" in done.stderr
