"""Sends tiles at a fixed pace, and hears their verdicts from the gateway's events."""

import json
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import httpx
import numpy as np

from app.simulator.cameras import SimulatedCamera
from app.simulator.stock import PlayedTile
from mcaw.errors import Refusal

PATIENCE_S = 15  # without a verdict, after the last tile was sent
RETRY_S = 0.25


@dataclass
class Scoreboard:
    """What was sent, and what came back."""

    sent: dict[str, tuple[float, str | None]] = field(default_factory=dict)  # time and truth
    heard: dict[str, tuple[float, str]] = field(default_factory=dict)  # time and verdict
    refusals: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)  # why, for tiles that were given no fault

    def hear(self, tile: dict[str, Any]) -> None:
        tile_id = tile.get("tile_id")
        if tile_id in self.sent and tile_id not in self.heard:
            if tile["verdict"] == "error" and self.sent[tile_id][1] != "error":
                self.errors.append("; ".join(tile["reasons"]))
            self.heard[tile_id] = time.time(), tile["verdict"]

    def figures(self) -> dict[str, float]:
        heard = self.heard.copy()
        pairs = Counter((self.sent[tile][1], verdict) for tile, (_, verdict) in heard.items())
        verdicts = Counter(verdict for _, verdict in heard.values())
        waits = [1000 * (at - self.sent[tile][0]) for tile, (at, _) in heard.items()]
        slow = {f"latency_p{p}_ms": round(np.percentile(waits, p), 1) for p in (50, 99) if waits}
        return {
            "tiles": len(self.sent),
            **{verdict: verdicts[verdict] for verdict in ("pass", "fail", "error")},
            "no_verdict": len(self.sent) - len(heard),
            "frames_refused": len(self.refusals),
            "escapes": pairs["fail", "pass"],
            "faults_passed": pairs["error", "pass"],
            "false_rejects": pairs["pass", "fail"],
            **slow,
        }


def send_tiles(
    pieces: Iterable[PlayedTile],
    cameras: Sequence[SimulatedCamera],
    rate: float,
    score: Scoreboard,
    first: int,
    on_tile: Callable[[], object] = lambda: None,
) -> None:
    """The belt waits for nobody: latency counts from when a tile was due under the cameras."""

    def send(camera: SimulatedCamera, tile_id: str, data: bytes) -> None:
        try:
            camera.send(tile_id, data)
        except Refusal as refusal:
            score.refusals.append(str(refusal))

    with ExitStack() as stack:
        for camera in cameras:
            stack.callback(camera.close)
        threads = [stack.enter_context(ThreadPoolExecutor(1)) for _ in cameras]
        start = time.time()
        for index, piece in enumerate(pieces):
            due, tile_id = start + index * 60 / rate, str(first + index)
            time.sleep(max(due - time.time(), 0))
            score.sent[tile_id] = due, piece.truth
            for thread, camera, data in zip(threads, cameras, piece.views, strict=True):
                if data is not None:
                    thread.submit(send, camera, tile_id, data)
            on_tile()


def wait_for_verdicts(score: Scoreboard, on_tick: Callable[[], object]) -> None:
    count, since = 0, time.monotonic()
    while count < len(score.sent) and time.monotonic() - since < PATIENCE_S:
        time.sleep(0.05)
        if count < len(score.heard):
            count, since = len(score.heard), time.monotonic()
        on_tick()


@contextmanager
def hearing(client: httpx.Client, score: Scoreboard, start_s: float) -> Iterator[None]:
    """Follows /events, and resumes where it was if the gateway restarts."""
    stop, listening = threading.Event(), threading.Event()
    resume: dict[str, str] = {}
    trouble = "no answer"

    def follow() -> None:
        nonlocal trouble
        with client.stream("GET", "/events", headers=resume) as reply:
            if not reply.is_success:
                trouble = f"HTTP {reply.status_code}: {reply.read().decode(errors='replace')}"
                return
            for line in reply.iter_lines():
                name, _, value = line.partition(": ")
                if name == "id":
                    resume["Last-Event-ID"] = value
                    listening.set()
                elif name == "data":
                    score.hear(json.loads(value))
                if stop.is_set():
                    return

    def keep_following() -> None:
        while not stop.is_set():
            with suppress(httpx.HTTPError):
                follow()
            stop.wait(RETRY_S)

    thread = threading.Thread(target=keep_following, daemon=True)
    thread.start()
    try:
        if not listening.wait(start_s):
            raise Refusal(
                f"cannot follow the gateway at {client.base_url.netloc.decode()}: {trouble}"
            )
        yield
    finally:
        stop.set()
        thread.join()
