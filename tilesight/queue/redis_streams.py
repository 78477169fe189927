"""The queue on Redis Streams: a stream for each lane, and a channel for notices.

A finished job is deleted and no stream is ever trimmed, so a stream holds exactly the jobs that
wait or are held.
"""

import threading
import time
import uuid
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import chain
from queue import Empty, SimpleQueue
from typing import Any

import structlog
from redis import Redis, RedisError, ResponseError
from redis.backoff import NoBackoff
from redis.retry import Retry

from tilesight.errors import BadSettings, QueueDown
from tilesight.queue import Job, Lane, Listener, Notice
from tilesight.threads import in_background

log = structlog.get_logger()

STREAMS = {lane: f"tilesight:jobs:{lane}" for lane in Lane}
WORKERS = "tilesight:workers"  # each worker's name, scored by its last heartbeat
LOOK_AGAIN = "look again"  # sent in place of notices that may be lost
# A job is held by its heartbeat, not by a name. With one consumer, dead workers leave none behind.
GROUP = CONSUMER = "workers"

HEARTBEAT_S = 0.5
DEAD_AFTER_S = 3
BLOCK_S = 0.5  # An idle worker looks for dead workers' jobs between two reads.
SOCKET_TIMEOUT_S = 3
PING_S = 5  # A subscriber only listens, and would never learn that Redis's host lost its power.
PAGE = 500  # entries in one reply

# Of two workers that move one entry, only the one that deletes it adds it.
_MOVE = """
redis.call('XACK', KEYS[1], ARGV[1], ARGV[2])
if redis.call('XDEL', KEYS[1], ARGV[2]) == 1 then
    redis.call('XADD', KEYS[2], '*', unpack(ARGV, 3))
end
"""
# One command costs the client half as much as a transaction of three.
_FINISH = """
redis.call('XACK', KEYS[1], ARGV[1], ARGV[2])
redis.call('XDEL', KEYS[1], ARGV[2])
if ARGV[3] then
    redis.call('PUBLISH', ARGV[3], ARGV[4])
end
"""


class RedisDispatch:
    def __init__(self, url: str) -> None:
        self._redis = _connect(url)
        self._threads = ExitStack()

    def listen(self, listener: Listener) -> None:
        self._threads.enter_context(in_background("notices", partial(self._relay, listener)))

    def put(self, job: Job) -> None:
        with _outages():
            self._redis.xadd(STREAMS[job.lane], _fields(job))

    def restore(self, jobs: Sequence[Job]) -> int:
        if not jobs:
            return 0
        with _outages():
            known = {frame for stream in STREAMS.values() for frame in self._frames_in(stream)}
            missing = [job for job in jobs if job.frame_id not in known]
            batch = self._redis.pipeline(transaction=False)
            for job in missing:
                batch.xadd(STREAMS[job.lane], _fields(job))
            batch.execute()
        return len(missing)

    def workers(self) -> int:
        with _outages():
            return int(self._redis.zcount(WORKERS, _clock(self._redis) - DEAD_AFTER_S, "+inf"))

    def close(self) -> None:
        self._threads.close()
        self._redis.close()

    def _frames_in(self, stream: str) -> Iterator[str]:
        start = "-"
        while entries := self._redis.xrange(stream, start, count=PAGE):
            yield from (fields["frame"] for _, fields in entries)
            start = f"({entries[-1][0]}"

    def _relay(self, listener: Listener, stop: threading.Event) -> None:
        while not stop.is_set():
            try:
                with _outages(), self._redis.pubsub() as channel:
                    channel.subscribe(_channel(self._redis))
                    while not stop.is_set():
                        _deliver(channel.get_message(timeout=BLOCK_S), listener)
            except QueueDown as error:
                log.warning("not hearing of results", error=str(error))
                stop.wait(1)


class RedisJobs:
    def __init__(self, url: str) -> None:
        self._redis = _connect(url)
        self._name = uuid.uuid4().hex
        self._held: dict[str, tuple[str, Job]] = {}  # by stream and entry id
        self._lock = threading.Lock()
        self._taken: SimpleQueue[Job] = SimpleQueue()
        self._next_reclaim = 0.0
        self._beat()
        self._threads = ExitStack()
        self._threads.enter_context(in_background("heartbeat", self._keep_beating))

    def take(self) -> Job | None:
        # One read may return a job from each lane, so jobs pass through `_taken`.
        if self._taken.empty():
            with _outages():
                try:
                    self._fetch()
                except ResponseError as error:
                    if not str(error).startswith(("NOGROUP", "UNBLOCKED")):
                        raise
                    self._make_groups()  # Redis is new, was flushed, or restarted empty.
                    self._fetch()
        with suppress(Empty):
            return self._taken.get_nowait()
        return None

    def finish(self, job: Job, notice: Notice | None) -> None:
        # Stop its heartbeat first: if Redis is down, the job must go stale and be taken again.
        with self._lock:
            key = next(key for key, (_, held) in self._held.items() if held is job)
            entry, _ = self._held.pop(key)
        news = [_channel(self._redis), notice.model_dump_json()] if notice else []
        with _outages():
            self._redis.eval(_FINISH, 1, STREAMS[job.lane], GROUP, entry, *news)

    def close(self) -> None:
        self._threads.close()
        with suppress(RedisError):
            self._redis.zrem(WORKERS, self._name)
        self._redis.close()

    def _fetch(self) -> None:
        if time.monotonic() >= self._next_reclaim:
            if any(self._reclaim(stream) for stream in STREAMS.values()):
                return
            self._next_reclaim = time.monotonic() + HEARTBEAT_S
        if not self._read([STREAMS[Lane.LIVE]]):
            self._read(list(STREAMS.values()), block_ms=round(BLOCK_S * 1000))

    def _reclaim(self, stream: str) -> bool:
        """Take over a job whose heartbeat has stopped."""
        start = None
        while start != "0-0":  # Each call looks at only ten entries.
            start, entries, *_ = self._redis.xautoclaim(
                stream, GROUP, CONSUMER, DEAD_AFTER_S * 1000, start or "0-0", count=1
            )
            if entries:
                self._hold(entries, suspect=True)
                return True
        return False

    def _read(self, streams: list[str], block_ms: int | None = None) -> bool:
        new = dict.fromkeys(streams, ">")
        found = self._redis.xreadgroup(GROUP, CONSUMER, new, count=1, block=block_ms)
        for _, entries in found:
            self._hold(entries, suspect=False)
        return bool(found)

    def _hold(self, entries: list[tuple[str, dict[str, str]]], *, suspect: bool) -> None:
        for entry, fields in entries:
            job = Job.model_validate_json(fields["job"]).model_copy(update={"suspect": suspect})
            if job.demoted():
                self._demote_from(entry)
                continue
            with self._lock:
                # After a pause of its own, a worker may reclaim a job that it is still working on.
                if self._held.setdefault(f"{job.lane} {entry}", (entry, job))[1] is job:
                    self._taken.put(job)

    def _demote_from(self, first: str) -> None:
        """Move the aged jobs at the live lane's head together: a fresh one may be behind."""
        live, move = STREAMS[Lane.LIVE], self._redis.pipeline()
        for entry, fields in self._redis.xrange(live, first, count=PAGE):
            if not (demoted := Job.model_validate_json(fields["job"]).demoted()):
                break
            move.eval(
                _MOVE,
                2,
                live,
                STREAMS[demoted.lane],
                GROUP,
                entry,
                *chain(*_fields(demoted).items()),
            )
        move.xack(live, GROUP, first).execute()

    def _make_groups(self) -> None:
        for stream in STREAMS.values():
            try:
                self._redis.xgroup_create(stream, GROUP, id="0", mkstream=True)
            except ResponseError as error:
                if not str(error).startswith("BUSYGROUP"):
                    raise
        # Redis may have lost a job whose worker died between its result and its notice.
        self._redis.publish(_channel(self._redis), LOOK_AGAIN)

    def _keep_beating(self, stop: threading.Event) -> None:
        while not stop.wait(HEARTBEAT_S):
            with suppress(QueueDown):  # `take` reports it.
                self._beat()

    def _beat(self) -> None:
        with self._lock:
            held = list(self._held.values())
        with _outages():
            seconds = _clock(self._redis)
            batch = self._redis.pipeline(transaction=False)
            batch.zadd(WORKERS, {self._name: seconds})
            batch.zremrangebyscore(WORKERS, "-inf", seconds - DEAD_AFTER_S)
            for entry, job in held:  # Claiming an entry resets its idle time.
                batch.xclaim(STREAMS[job.lane], GROUP, CONSUMER, 0, [entry], justid=True)
            batch.execute()


def _connect(url: str) -> Any:
    """A client. It does not retry, so that a frame's request never waits on a dead Redis."""
    try:
        return Redis.from_url(
            url,
            protocol=2,
            decode_responses=True,
            socket_timeout=SOCKET_TIMEOUT_S,
            socket_connect_timeout=1,
            health_check_interval=PING_S,
            retry=Retry(NoBackoff(), 0),
        )
    except ValueError:
        raise BadSettings("TILESIGHT_REDIS_URL must be redis://:password@host:port/db") from None


def _channel(redis: Any) -> str:
    # Channels, unlike keys, are shared by all of a server's databases.
    return f"tilesight:notices:{redis.get_connection_kwargs().get('db', 0)}"


def _clock(redis: Any) -> float:
    """Redis's time, on which all machines agree."""
    seconds, microseconds = redis.time()
    return float(seconds + microseconds / 1e6)


def _fields(job: Job) -> dict[str, str]:
    return {"frame": job.frame_id, "job": job.model_dump_json()}


def _deliver(message: dict[str, Any] | None, listener: Listener) -> None:
    if message and (message["type"] == "subscribe" or message["data"] == LOOK_AGAIN):
        listener(None)
    elif message:
        try:
            listener(Notice.model_validate_json(message["data"]))
        except ValueError:
            log.exception("ignored an unreadable notice")


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except RedisError as error:
        raise QueueDown(f"Redis is unavailable: {error}") from error
