"""Runs a line at its pace for a long time, and checks that nothing grows."""

import time
from collections import defaultdict
from statistics import median
from typing import Annotated

import typer

from app.simulator import stock
from benchmarks.report import Row, progress, show
from benchmarks.rig import Rig, Setup, Uploader, open_rig

VIEWS, SIDE = 3, 400
SAMPLES = 60
VISITS = ("/metrics", "/readyz", "/inspections", "/stats")  # as monitors and a console would ask
# By unit. Pools of threads and of connections grow to their limits at a line's rare bursts.
FLAT = {"MB": 5, "open files": 6, "threads": 3, "kB": 100, "keys": 0}


def sample(rig: Rig) -> dict[tuple[str, str], float]:
    figures: dict[tuple[str, str], float] = {}
    for role in ("gateway", "worker"):
        (process,) = rig.processes()[role]
        figures[role, "MB"] = process.memory_info().rss / 1e6
        figures[role, "open files"] = process.num_fds()
        figures[role, "threads"] = process.num_threads()
    if redis := rig.servers.get("redis"):
        figures["redis", "kB"] = redis.call("INFO")["used_memory"] / 1e3
        figures["redis", "keys"] = redis.call("DBSIZE")
    return figures


def trend(part: str, unit: str, values: list[float]) -> Row:
    """The last fifth against the second; the first is for warming up."""
    fifth = max(1, len(values) // 5)
    early, late = float(median(values[fifth : 2 * fifth])), float(median(values[-fifth:]))
    flat = late - early <= FLAT[unit]
    return {"": part, "unit": unit, "early": early, "late": late, "most": max(values), "flat": flat}


def main(
    minutes: Annotated[float, typer.Option(min=0.1)] = 30,
    setup: Setup = Setup.PLANT,
    rate: Annotated[float, typer.Option(min=20, help="Tiles of three views a minute.")] = 200,
) -> None:
    """Exits with 1 if memory, open files, threads or Redis grew."""
    pieces = stock.with_faults(stock.drawn(VIEWS, SIDE, 0.1, seed=0), 0.02, seed=0)
    tiles, frames = round(minutes * rate), 0
    series: dict[tuple[str, str], list[float]] = defaultdict(list)
    with open_rig(setup) as rig:
        client, camera = rig.gateways[0].client, Uploader(rig.gateways[0])
        rig.add_product(VIEWS, deadline_ms=2000)
        progress(f"Sending {tiles:,} tiles")
        start, cpu = time.monotonic(), sum(rig.cpu_seconds().values()) + time.process_time()
        for tile in range(tiles):
            time.sleep(max(0, start + tile * 60 / rate - time.monotonic()))
            for view, image in enumerate(next(pieces).views):
                options = {"tile_id": tile % 1000, "camera": view, "product": "views"}
                if image and not (camera.send(image, options) or {}).get("verdict"):
                    raise RuntimeError(f"A frame of tile {tile} got no verdict")
                frames += bool(image)
            if tile % 10 == 0:
                client.get(VISITS[tile // 10 % len(VISITS)]).raise_for_status()
            if tile % max(1, tiles // SAMPLES) == 0:
                for name, value in sample(rig).items():
                    series[name].append(value)
        cpu = sum(rig.cpu_seconds().values()) + time.process_time() - cpu
        seconds = time.monotonic() - start
    rows = [trend(*name, values) for name, values in series.items()]
    title = (
        f"{setup}: {frames:,} frames in {seconds / 60:.1f} min, on {cpu / seconds:.0%} of a core"
    )
    show({title: rows})
    raise typer.Exit(not all(row["flat"] for row in rows))


if __name__ == "__main__":
    typer.run(main)
