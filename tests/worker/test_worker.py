import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from types import SimpleNamespace

import numpy as np
import pytest

from mcaw.errors import DeviceLost
from testbed.images import encode, glaze
from tests.worker.bench import ScriptedDetector, findings, found
from tilesight import Inspector
from tilesight.db.live import inspections
from tilesight.errors import DatabaseDown, StoreDown
from tilesight.queue import Job
from worker.worker import MAX_ATTEMPTS


class Crash(BaseException):
    """Like a killed process, it leaves no result."""


def crash(_):
    raise Crash


def test_the_notice_is_the_stored_record(bench):
    origin = {"camera": "top", "lot": "L1", "captured_at": "2026-03-01T12:00:00.5+02:00"}
    notice = bench.inspect(found((0, 0.93), (1, 0.1)), **origin)
    assert notice.model_dump_json() == bench.record(notice).model_dump_json()
    assert notice.reasons == ("1 corner defect; first grade allows none",)
    assert {"store", "queue", "detect", "total"} <= set(notice.timings_ms)


@pytest.mark.parametrize("rows", [(), ((0, 0.93), (1, 0.0501))])
def test_all_findings_are_stored_exactly_and_by_name(bench, rows):
    stored = bench.read(inspections.findings, bench.inspect(found(*rows)).id, ())
    seen = Inspector(bench.detector).examine(encode(glaze()), bench.detector.recipe).findings
    assert seen.kinds == findings(*rows).kinds
    for name, column in vars(seen).items():
        np.testing.assert_array_equal(vars(stored)[name], column)


def test_a_job_that_comes_again_changes_nothing_but_still_wakes_its_request(bench):
    first = bench.inspect(found((0, 0.9)))
    bench.detector.answer = found()
    again = bench.process(first)
    assert (again.inspection, again.gateway) == (first, None)
    assert len(bench.feed) == 1


def test_two_workers_on_one_job_leave_one_result(bench):
    frame, both_detecting = bench.accept(), threading.Barrier(2, timeout=30)

    def detect(_):
        return found((0, 0.9)) if both_detecting.wait() else found()

    bench.detector.answer = detect
    with ThreadPoolExecutor(2) as pool:
        notices = list(pool.map(bench.process, [frame, frame]))
    assert {notice.gateway for notice in notices} == {"bench", None}
    assert notices[0].inspection == notices[1].inspection == bench.record(frame)
    assert len(bench.feed) == 1


def test_a_frame_that_keeps_crashing_its_worker_ends_as_an_error(bench):
    frame = bench.accept()
    bench.detector.answer = crash
    for _ in range(MAX_ATTEMPTS):
        with pytest.raises(Crash):
            bench.process(frame)
    record = bench.process(frame).inspection
    assert (record.verdict, record.cause) == ("error", "crashed")


@pytest.mark.parametrize("harm", [lambda f: f.unlink(), lambda f: f.write_bytes(b"")])
def test_a_lost_image_is_an_error(bench, harm):
    frame = bench.accept()
    harm(*bench.files)
    record = bench.process(frame).inspection
    assert (record.verdict, record.cause) == ("error", "image_store")


def test_a_worker_with_another_model_loads_the_one_that_the_recipe_names(bench):
    model = bench.add_model(bench.detector)
    worker = bench.worker_with(ScriptedDetector(found((0, 1)), "other"), lambda _: bench.detector)
    record = bench.process(bench.accept(), worker).inspection
    assert (record.verdict, record.model.digest) == ("pass", model.digest)


@pytest.mark.parametrize("swapped", [False, True])
def test_no_other_model_stands_in_for_the_recipes(bench, swapped):
    other = ScriptedDetector(name="other")
    if swapped:
        other.card.write(bench.store.folder / "models" / bench.add_model(bench.detector).digest)
    record = bench.process(bench.accept(), bench.worker_with(other, lambda _: other)).inspection
    assert (record.verdict, record.cause) == ("error", "bad_model")
    assert "cannot load the model scripted@" in record.reasons[0]


def test_a_job_of_another_database_is_dropped(bench):
    assert bench.worker.process(Job(frame_id="0" * 32, gateway="elsewhere")) is None


class OneJob:
    def __init__(self, frame, stop):
        self.jobs, self.notices, self.stop = [Job(frame_id=frame.id, gateway="bench")], [], stop

    def take(self):
        return self.jobs.pop()

    def finish(self, job, notice):
        self.notices.append(notice)
        self.stop.set()


def test_a_worker_keeps_its_job_through_a_database_outage(bench, monkeypatch):
    jobs = OneJob(bench.accept(), stop := threading.Event())

    def down_once(**_):
        monkeypatch.undo()
        raise DatabaseDown("restarting")

    monkeypatch.setattr(bench.database, "transaction", down_once)
    bench.worker.run(jobs, 1, stop)
    assert [notice.inspection.verdict for notice in jobs.notices] == ["pass"]


def test_a_stopping_worker_finishes_the_frame_in_flight(bench):
    jobs = OneJob(frame := bench.accept(), stop := threading.Event())
    bench.detector.answer = lambda _: stop.set() or found()
    bench.worker.run(jobs, 1, stop)
    assert bench.record(frame).verdict == "pass"


def test_suspects_are_tried_one_at_a_time(bench):
    waiting = [Job(frame_id=bench.accept().id, gateway="bench", suspect=True) for _ in range(2)]
    finished, stop, together = [], threading.Event(), threading.Barrier(2, timeout=0.3)

    def detect(_):
        with suppress(threading.BrokenBarrierError):
            together.wait()
        return found()

    def finish(job, notice):
        finished.append(notice.inspection.verdict)
        stop.set()

    bench.detector.answer = detect
    bench.worker.run(SimpleNamespace(take=waiting.pop, finish=finish), 2, stop)
    assert (finished, together.broken) == (["pass", "pass"], True)


@pytest.mark.parametrize("part", ["database", "store"])
def test_a_long_outage_costs_a_frame_no_attempt(bench, monkeypatch, part):
    frame, tries = bench.accept(), count()
    name, error = {"database": ("transaction", DatabaseDown), "store": ("get", StoreDown)}[part]
    real = getattr(getattr(bench, part), name)

    def flaky(*arguments, **options):
        if next(tries) < 4 * MAX_ATTEMPTS:
            raise error("down")
        return real(*arguments, **options)

    monkeypatch.setattr("worker.worker.RETRY_S", 0)
    monkeypatch.setattr(getattr(bench, part), name, flaky)
    assert bench.process(frame).inspection.verdict == "pass"


def test_one_unreadable_file_is_an_error_and_no_outage(bench):
    frame, (file,) = bench.accept(), bench.files
    file.unlink()
    file.mkdir()
    record = bench.process(frame).inspection
    assert (record.verdict, record.cause) == ("error", "image_store")


def test_a_worker_whose_gpu_is_lost_ends_and_leaves_its_frame_to_another(bench):
    def lost(_):
        raise DeviceLost("the GPU has failed")

    frame, bench.detector.answer, finished = bench.accept(), lost, []
    job = Job(frame_id=frame.id, gateway="bench")
    jobs = SimpleNamespace(take=lambda: job, finish=lambda *done: finished.append(done))
    with pytest.raises(SystemExit, match="the GPU has failed"):
        bench.worker.run(jobs, 1, threading.Event())
    assert (bench.record(frame).status, finished) == ("queued", [])
