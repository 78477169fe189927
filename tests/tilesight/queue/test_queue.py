"""One contract, on the local queue and on Redis."""

import threading
import time
from contextlib import closing
from multiprocessing import Pipe
from queue import SimpleQueue
from socket import AF_UNIX, SHUT_RDWR, SOCK_STREAM, fromfd
from types import SimpleNamespace

import pytest

from testbed.servers import eventually, free_port
from tilesight.errors import BadSettings, QueueDown
from tilesight.queue import Job, Lane, Notice, local, redis_streams
from tilesight.queue.local import LocalDispatch, LocalJobs
from tilesight.records import Inspection, now


class Local:
    def __init__(self):
        self.dispatch, self.pipes = LocalDispatch(), {}

    def worker(self):
        (ours, theirs), hung_up = Pipe(), threading.Event()
        serving = threading.Thread(target=self.dispatch.serve, args=[ours])
        serving.start()
        jobs = LocalJobs(theirs, hung_up.set)
        self.pipes[jobs] = ours, theirs, serving, hung_up
        return jobs

    def kill(self, jobs):
        ours, theirs, serving, hung_up = self.pipes.pop(jobs)
        with ours, theirs, fromfd(theirs.fileno(), AF_UNIX, SOCK_STREAM) as end:
            end.shutdown(SHUT_RDWR)
            serving.join()
            assert hung_up.wait(30)

    def close(self):
        for jobs in list(self.pipes):
            self.kill(jobs)


class OnRedis:
    def __init__(self, url):
        self.url, self.dispatch, self.workers = url, redis_streams.RedisDispatch(url), []

    def worker(self):
        self.workers.append(redis_streams.RedisJobs(self.url))
        return self.workers[-1]

    def kill(self, jobs):
        jobs.close()

    def close(self):
        for end in (self.dispatch, *self.workers):
            end.close()


@pytest.fixture
def on_redis(redis_url, monkeypatch):
    for name, seconds in [("HEARTBEAT_S", 0.05), ("DEAD_AFTER_S", 1), ("BLOCK_S", 0.1)]:
        monkeypatch.setattr(redis_streams, name, seconds)
    with closing(OnRedis(redis_url)) as queue:
        yield queue


@pytest.fixture(params=["local", "redis"])
def queue(request):
    if request.param == "redis":
        yield request.getfixturevalue("on_redis")
    else:
        with closing(Local()) as queue:
            yield queue


def job(name, lane=Lane.LIVE):
    return Job(frame_id=name, lane=lane, gateway="test")


def test_lanes_are_served_by_urgency_and_each_in_order(queue):
    lanes = [Lane.BACKLOG, Lane.BACKLOG, Lane.LIVE, Lane.BACKLOG, Lane.LIVE]
    for name, lane in zip("cdaeb", lanes, strict=True):
        queue.dispatch.put(job(name, lane))
    jobs = queue.worker()
    assert "".join(eventually(jobs.take).frame_id for _ in lanes) == "abcde"


def test_an_idle_worker_gets_nothing_and_then_the_next_job(queue):
    jobs = queue.worker()
    assert jobs.take() is None
    queue.dispatch.put(job("a"))
    assert eventually(jobs.take) == job("a")


def test_finishing_tells_the_gateway(queue):
    heard = SimpleQueue()
    queue.dispatch.listen(heard.put)
    if isinstance(queue, OnRedis):
        assert heard.get(timeout=30) is None  # subscribed
    queue.dispatch.put(job("a"))
    frame = Inspection(id="a", status="done", verdict="pass", image=None, received_at=now())
    jobs, notice = queue.worker(), Notice(inspection=frame, gateway="test")
    jobs.finish(eventually(jobs.take), notice)
    assert eventually(lambda: heard.get(timeout=30)) == notice
    assert queue.dispatch.restore([job("a")]) == 1  # Nothing of the job was left.


def test_restoring_adds_only_what_is_neither_waiting_nor_held(queue):
    queue.dispatch.put(job("held"))
    queue.dispatch.put(job("waiting"))
    eventually(queue.worker().take)
    everything = [job(name, Lane.BACKLOG) for name in ("held", "waiting", "lost")]
    assert [queue.dispatch.restore(everything) for _ in range(2)] == [1, 0]


def test_a_dead_workers_job_goes_to_the_next_as_a_suspect(queue):
    queue.dispatch.put(job("a"))
    first = queue.worker()
    assert not eventually(first.take).suspect
    assert queue.dispatch.workers() == 1
    queue.kill(first)
    assert queue.dispatch.workers() == 0
    taken = eventually(queue.worker().take)
    assert (taken.frame_id, taken.suspect) == ("a", True)


def test_a_slow_worker_keeps_its_job_by_heartbeat(on_redis):
    on_redis.dispatch.put(job("slow"))
    eventually(on_redis.worker().take)
    other, end = on_redis.worker(), time.monotonic() + 2 * redis_streams.DEAD_AFTER_S
    while time.monotonic() < end:
        assert other.take() is None


def test_a_long_stream_loses_no_job_and_ends_empty(on_redis, redis_server):
    names = [str(number) for number in range(1500)]
    on_redis.dispatch.restore([job(name) for name in names])
    jobs = on_redis.worker()
    for name in names:
        taken = jobs.take()
        assert taken.frame_id == name
        jobs.finish(taken, None)
    assert redis_server.call("XLEN", redis_streams.STREAMS[Lane.LIVE]) == 0


def test_a_blocking_read_ends_before_the_socket_times_out(redis_url):
    with closing(redis_streams.RedisJobs(redis_url)) as jobs:
        assert jobs.take() is None


def test_the_group_is_made_again_after_a_flush(on_redis, redis_server):
    jobs = on_redis.worker()
    on_redis.dispatch.put(job("before"))
    held = eventually(jobs.take)
    redis_server.call("FLUSHALL")
    jobs.finish(held, None)
    on_redis.dispatch.put(job("after"))
    assert eventually(jobs.take) == job("after")


def test_after_a_flush_gateways_hear_that_notices_may_be_lost(on_redis, redis_server):
    jobs, heard = on_redis.worker(), SimpleQueue()
    jobs.take()
    on_redis.dispatch.listen(heard.put)
    assert heard.get(timeout=30) is None  # subscribed
    redis_server.call("FLUSHALL")
    jobs.take()
    assert heard.get(timeout=30) is None


def test_an_absent_redis_is_named():
    dispatch = redis_streams.RedisDispatch(f"redis://:secret@127.0.0.1:{free_port()}")
    with closing(dispatch), pytest.raises(QueueDown, match="Redis is unavailable") as refusal:
        dispatch.put(job("a"))
    assert "secret" not in str(refusal.value)
    with pytest.raises(BadSettings, match="TILESIGHT_REDIS_URL"):
        redis_streams.RedisDispatch("localhost:6379")


def test_a_live_job_past_its_deadline_yields_to_fresh_ones(queue):
    queue.dispatch.put(Job(frame_id="aged", gateway="g", deadline=1))
    queue.dispatch.put(Job(frame_id="fresh", gateway="g", deadline=time.time() + 3600))
    jobs = queue.worker()
    taken = [eventually(jobs.take) for _ in range(2)]
    assert [(job.frame_id, job.lane) for job in taken] == [("fresh", "live"), ("aged", "backlog")]


def test_a_long_run_of_aged_jobs_moves_at_once_and_in_order(on_redis, redis_server):
    names = [str(number) for number in range(2 * redis_streams.PAGE + 1)]
    on_redis.dispatch.restore([Job(frame_id=name, gateway="g", deadline=1) for name in names])
    on_redis.dispatch.put(job("fresh"))
    jobs = on_redis.worker()
    assert [taken for _ in range(4) if (taken := jobs.take())] == [job("fresh")]
    moved = redis_server.call("XRANGE", redis_streams.STREAMS[Lane.BACKLOG], "-", "+")
    assert [fields[b"frame"].decode() for _, fields in moved] == names
    assert on_redis.dispatch.restore([job(name) for name in names]) == 0


def test_a_frozen_child_loses_its_job_and_a_slow_one_keeps_it(monkeypatch):
    monkeypatch.setattr(local, "HEARTBEAT_S", 0.02)
    monkeypatch.setattr(local, "FROZEN_AFTER_S", 0.5)
    with closing(Local()) as queue:
        queue.dispatch.put(job("a"))
        eventually((slow := queue.worker()).take)
        time.sleep(2 * local.FROZEN_AFTER_S)
        assert queue.dispatch.workers() == 1
        with slow._lock:  # It can send nothing.
            eventually(lambda: not queue.dispatch.workers())
        assert eventually(queue.worker().take).suspect


@pytest.mark.parametrize("lane", Lane)
def test_a_dead_workers_job_does_not_wait_behind_a_backlog(queue, monkeypatch, lane):
    queue.dispatch.put(Job(frame_id="held", lane=lane, gateway="g", deadline=time.time() + 60))
    eventually((first := queue.worker()).take)
    queue.kill(first)
    queue.dispatch.restore([job("old", Lane.BACKLOG), job("fresh")])
    monkeypatch.setattr("tilesight.queue.time", SimpleNamespace(time=lambda: time.time() + 120))
    monkeypatch.setattr(redis_streams, "DEAD_AFTER_S", 0)
    assert eventually(queue.worker().take).frame_id == "held"
