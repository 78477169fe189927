import hashlib
from concurrent.futures import ThreadPoolExecutor

import pytest

from app.gateway.background_jobs import requeue
from mcaw.errors import BadImage
from testbed.servers import eventually
from tests.worker.bench import encode, glaze, open_bench
from tilesight.db.live import frames
from tilesight.errors import Conflict, DatabaseDown, QueueDown, QueueFull, StoreDown, Unavailable
from tilesight.records import Origin


def failing(error):
    def fail(*_):
        raise error

    return fail


def test_an_accepted_frame_has_its_file_and_its_row(bench):
    frame = bench.accept(data := encode(glaze()), tile_id="../../x")
    assert bench.record(frame) == frame
    assert [(file.name, file.read_bytes()) for file in bench.files] == [(f"{frame.id}.jpg", data)]
    assert frame.image.sha256 == hashlib.sha256(data).hexdigest()


def test_a_refused_frame_leaves_nothing(bench, monkeypatch):
    with pytest.raises(BadImage):
        bench.accept(b"not an image")
    monkeypatch.setattr(bench.database, "transaction", failing(DatabaseDown()))
    with pytest.raises(DatabaseDown):
        bench.accept()
    assert bench.files == []


def test_no_row_is_written_for_a_file_that_was_not_stored(bench):
    bench.store.folder.write_text("a file where the folder should be")
    with pytest.raises(StoreDown):
        bench.accept()
    assert bench.read(frames.backlog) == (0, None)


def test_a_frame_that_the_queue_missed_is_queued_from_the_database(bench, monkeypatch):
    monkeypatch.setattr(bench.dispatch, "put", failing(QueueDown()))
    frame, restored = bench.accept(), []
    monkeypatch.setattr(bench.dispatch, "restore", restored.extend)
    eventually(lambda: requeue(bench.database, bench.dispatch, "bench") or restored)
    assert [(job.frame_id, job.lane) for job in restored] == [(frame.id, "backlog")]


def test_retries_that_race_make_one_frame(bench):
    with ThreadPoolExecutor(6) as pool:
        answers = list(pool.map(lambda _: bench.accept(key="once", tile_id="7"), range(6)))
    assert (len({frame.id for frame in answers}), len(bench.files)) == (1, 1)


def test_a_key_that_comes_with_another_frame_is_refused(bench):
    bench.accept(key="once", tile_id="7")
    with pytest.raises(Conflict):
        bench.accept(encode(glaze(seed=1)), key="once", tile_id="7")
    with pytest.raises(Conflict):
        bench.accept(key="once", tile_id="8")


def test_a_full_queue_refuses_new_frames_but_answers_retries(database, tmp_path):
    with open_bench(database, tmp_path, max_queue=2) as bench:
        first = bench.accept(key="first")
        bench.accept()
        with pytest.raises(QueueFull):
            bench.accept()
        assert bench.accept(key="first") == first
        bench.process(first)
        assert bench.accept().status == "queued"


def test_a_frame_with_no_deadline_is_live_only_while_someone_may_wait_for_it(bench, monkeypatch):
    monkeypatch.setattr("app.gateway.intake.LIVE_S", 0)
    monkeypatch.setattr(bench.dispatch, "put", (jobs := []).append)
    for seconds in (0, 600):
        bench.intake.accept(encode(glaze()), Origin(), awaited_s=seconds)
    assert [bool(job.demoted()) for job in jobs] == [True, False]


def test_a_database_that_takes_no_writes_counts_against_readiness(bench, monkeypatch):
    bench.intake.check()
    monkeypatch.setattr(bench.database, "transaction", failing(DatabaseDown("disk full")))
    with pytest.raises(DatabaseDown):
        bench.accept()
    with pytest.raises(Unavailable, match="disk full"):
        bench.intake.check()
