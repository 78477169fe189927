"""A line from FTP to Modbus, OPC UA and MQTT, in health and under faults. Needs `mosquitto`.

python -m benchmarks.connections
"""

import getpass
import json
import os
import signal
import socket
import sqlite3
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from typing import Annotated

import httpx
import psutil
import typer

from app.simulator import stock
from app.simulator.cameras import FtpCamera, HttpCamera, SimulatedCamera
from app.simulator.play import Scoreboard, send_tiles
from benchmarks.processes import running
from benchmarks.report import Row, percentiles, progress, show
from benchmarks.service import TILESIGHT, default_settings, ready
from testbed import devices
from testbed.devices import Heard, Plc

SCRATCH = Path(__file__).parents[2] / "runs"
CAMERAS = "[cameras.CAM1]\n[cameras.CAM2]\n[cameras.CAM3]\n"


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def until(check: Callable[[], object], seconds: float = 30) -> None:
    give_up = time.monotonic() + seconds
    while not check() and time.monotonic() < give_up:
        time.sleep(0.02)


class WiredSite:
    def __init__(self, folder: Path, size: int) -> None:
        self.folder, self.next_id = folder, 1
        self.http, self.ftp, self.modbus, self.opcua, self.mqtt = (free_port() for _ in range(5))
        self.client = httpx.Client(base_url=f"http://127.0.0.1:{self.http}", trust_env=False)
        self.pieces = stock.drawn(3, size, 0.3, seed=0)
        (folder / "line.toml").write_text(
            devices.wiring(self.ftp, self.modbus, self.opcua, self.mqtt)
        )
        broker = devices.mosquitto_config(self.mqtt, str(folder), getpass.getuser())
        (folder / "broker.conf").write_text(broker)
        self.gateway, self.broker = ExitStack(), ExitStack()

    def start_broker(self) -> None:
        command = ["mosquitto", "-c", self.folder / "broker.conf"]
        env = {"PATH": f"{os.environ['PATH']}:/usr/sbin"}
        self.broker.enter_context(running(command, self.folder / "broker.log", env=env))

    def start_gateway(self) -> None:
        command, log = [TILESIGHT, "serve", "--port", self.http], self.folder / "serve.log"
        env = default_settings() | {"TILESIGHT_WIRING": "line.toml"}
        self.pid = self.gateway.enter_context(running(command, log, cwd=self.folder, env=env)).pid
        until(lambda: ready(self.client))

    def make(self, product: str, deadline_ms: int) -> None:
        recipe = f'product = "{product}"\ndeadline_ms = {deadline_ms}\n{CAMERAS}'
        self.client.put(f"/recipes/{product}", content=recipe).raise_for_status()
        self.client.post("/changeover", json={"line": "1", "product": product}).raise_for_status()

    def camera(self, number: int) -> SimulatedCamera:
        return FtpCamera(f"ftp://CAM{number}:password{number}@127.0.0.1:{self.ftp}", f"CAM{number}")

    def play(self, count: int, rate: float) -> Scoreboard:
        score, first = Scoreboard(), self.next_id
        self.next_id += count
        send_tiles(islice(self.pieces, count), [*map(self.camera, (1, 2, 3))], rate, score, first)
        until(lambda: score.sent.keys() <= self.stored().keys())
        return score

    def stored(self) -> dict[str, Heard]:
        """The feed, in order. A tile's time is from just before its verdict was committed."""
        query = "SELECT tile_id, verdict, closed_at FROM feed JOIN tiles ON key = tile_key"
        with closing(sqlite3.connect(self.folder / "data" / "tilesight.db")) as database:
            return {
                tile: Heard(
                    tile, verdict, datetime.fromisoformat(at).replace(tzinfo=UTC).timestamp()
                )
                for tile, verdict, at in database.execute(f"{query} ORDER BY number")
            }

    def commits(self) -> dict[str, float]:
        """When each tile's last result was on disk, from the worker's log."""
        lines = (self.folder / "serve.log").read_text().split("\n")[:-1]
        frames = [json.loads(line) for line in lines if '"stored_at"' in line]
        return {f["tile_id"]: f["stored_at"] for f in sorted(frames, key=lambda f: f["stored_at"])}

    def delivery(self, score: Scoreboard, heard: list[Heard]) -> dict[str, object]:
        until(lambda: score.sent.keys() <= {result.tile_id for result in heard})
        stored = [result for tile, result in self.stored().items() if tile in score.sent]
        ours = [result for result in heard if result.tile_id in score.sent]
        firsts = {result.tile_id: result for result in reversed(ours)}
        once = list(dict.fromkeys(result[:2] for result in ours))
        commits, came = self.commits(), [s for s in stored if s.tile_id in firsts]
        waits = [1000 * (firsts[s.tile_id].at - commits.get(s.tile_id, s.at)) for s in came]
        with_commit = [1000 * (firsts[s.tile_id].at - s.at) for s in came]
        return {
            "sent": len(score.sent),
            "arrived": len(firsts),
            "twice": len(ours) - len(firsts),
            "as stored, in order": once == [result[:2] for result in stored],
            "in belt order": [tile for tile, _ in once] == list(score.sent),
            "errors": sum(result.verdict == "error" for result in stored),
            **percentiles(waits),
            "p99 ms with the commit": percentiles(with_commit)["p99 ms"],
        }

    def pace(self, score: Scoreboard) -> dict[str, object]:
        stored = self.stored()
        waits = [1000 * (stored[t].at - due) for t, (due, _) in score.sent.items() if t in stored]
        return {
            f"belt to verdict {name}": v for name, v in percentiles(waits).items() if name != "n"
        }


def healthy(rig: WiredSite, mqtt: list[Heard], count: int, rate: float) -> list[Row]:
    with devices.polling_modbus(rig.modbus) as plc, devices.subscribed_to_opcua(rig.opcua) as opcua:
        score = rig.play(count, rate)
        outputs = {"Modbus": plc, "OPC UA": opcua, "MQTT": mqtt}
        return [{"output": name} | rig.delivery(score, heard) for name, heard in outputs.items()]


def ways_in(rig: WiredSite, count: int) -> list[Row]:
    """From the first byte of a 2000×2000 frame to the word that it is stored, by turns."""
    data = next(stock.drawn(1, 2000, 0, seed=0)).views[0] or b""
    ways = {"HTTP": HttpCamera(rig.client, "CAM1", {"line": "1"}), "FTP": rig.camera(1)}
    times: dict[str, list[float]] = {way: [] for way in ways}
    for index in range(count):
        for way, camera in ways.items():
            start = time.perf_counter()
            camera.send(f"{way}{index}", data)
            times[way].append(1000 * (time.perf_counter() - start))
            until(lambda: not rig.client.get("/inspections?status=queued").json()["items"])
    ways["FTP"].close()
    return [{"way in": way, **percentiles(waits)} for way, waits in times.items()]


def outages(rig: WiredSite, mqtt: list[Heard], seconds: float) -> list[Row]:
    def row(case: str, score: Scoreboard) -> Row:
        shown = {name: v for name, v in rig.delivery(score, mqtt).items() if name[0] not in "np"}
        return {"case": case, "frames refused": len(score.refusals), **shown, **rig.pace(score)}

    rows = [row("broker up", rig.play(30, 200))]
    rig.broker.close()
    score = rig.play(round(seconds * 200 / 60) + 1, 200)
    rig.start_broker()
    rows.append(row(f"broker down for {seconds:g} s", score))
    rig.broker.close()
    score = rig.play(15, 200)
    os.kill(rig.pid, signal.SIGKILL)
    rig.gateway.close()
    rig.start_broker()
    start = time.monotonic()
    rig.start_gateway()
    case = f"gateway killed with results unsent; back in {time.monotonic() - start:.1f} s"
    return [*rows, row(case, score), row("after the restart", rig.play(15, 200))]


def no_workers(rig: WiredSite, deadline_ms: int, count: int) -> list[Row]:
    """The worker is frozen: `serve` would replace a dead one."""
    rig.make("fast", deadline_ms)
    cameras, waits, errors = [rig.camera(n) for n in (1, 2, 3)], [], 0
    with frozen(psutil.Process(rig.pid).children()), Plc(rig.modbus) as plc:
        while plc.take():
            pass
        online_before = plc.words()[0]
        for number in range(10**6, 10**6 + count):
            start = time.time()
            plc.announce(number)
            for camera, data in zip(cameras, next(rig.pieces).views, strict=True):
                camera.send(str(number), data or b"")
            while not (result := plc.take()) and time.time() < start + 5:
                time.sleep(devices.POLL_S)
            errors += result is not None and result[:2] == (str(number), "error")
            waits.append(1000 * ((result.at if result else time.time()) - start))
        online = plc.words()[0]
    for camera in cameras:
        camera.close()
    counts = {"deadline ms": deadline_ms, "announced": count, "errors read": errors}
    return [counts | {"slowest ms": max(waits), "online before": online_before, "after": online}]


@contextmanager
def frozen(processes: list[psutil.Process]) -> Iterator[None]:
    for process in processes:
        process.suspend()
    try:
        yield
    finally:
        for process in processes:
            process.resume()


def main(
    tiles: Annotated[int, typer.Option(min=1)] = 1000,
    rate: Annotated[float, typer.Option(min=1, help="Tiles a minute.")] = 500,
    size: Annotated[int, typer.Option(min=400, help="A frame's side.")] = 640,
    outage_s: Annotated[float, typer.Option(min=1)] = 60,
) -> None:
    """By default, small frames at 2.5 times a line's pace, so that 1,000 tiles take two minutes."""
    progress(f"On {len(os.sched_getaffinity(0))} cores, under a load of {os.getloadavg()[0]:.1f}")
    SCRATCH.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="benchmark-", dir=SCRATCH) as folder:
        rig = WiredSite(Path(folder), size)
        with rig.client, rig.broker, rig.gateway:
            rig.start_broker()
            rig.start_gateway()
            rig.make("plain", 5000)
            with devices.subscribed_to_mqtt(rig.mqtt) as mqtt:
                show({"From stored verdict to client": healthy(rig, mqtt, tiles, rate)})
                show({"MQTT through outages, at 200 a minute": outages(rig, mqtt, outage_s)})
            show({"With the worker stopped": no_workers(rig, 300, 20)})
            show({"Storing a frame": ways_in(rig, min(tiles, 100))})


if __name__ == "__main__":
    typer.run(main)
