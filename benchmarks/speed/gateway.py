"""How many frames a second one gateway takes, and what CPU time each costs, with no detector."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, count
from typing import Annotated

import typer

from benchmarks.frames import distinct
from benchmarks.report import Row, percentiles, progress, show
from benchmarks.rig import Setup, Uploader, open_rig
from testbed import stand_in
from testbed.images import encode, glaze

GOAL = 300  # frames a second
WARM_S = 2
INTAKE_S = 8  # With no worker, longer could fill the queue.


def main(
    seconds: Annotated[float, typer.Option(min=1)] = 20,
    setup: Setup = Setup.PLANT,
    cameras: Annotated[int, typer.Option(min=1, help="Each waits for its verdict.")] = 16,
    views: Annotated[int, typer.Option(min=1, help="Frames of a tile.")] = 1,
    kilobytes: Annotated[int, typer.Option(min=0, help="Pad each file to this size.")] = 0,
    s3: Annotated[bool, typer.Option(help="Keep images in SeaweedFS.")] = False,
) -> None:
    """Exits with 1 under 300 frames a second. Cameras, worker and servers share the cores."""
    progress(f"On {len(os.sched_getaffinity(0))} cores, under a load of {os.getloadavg()[0]:.1f}")
    image, numbers = encode(glaze()).ljust(1000 * kilobytes, b"\0"), count()
    with open_rig(setup, stand_in.command("instant"), s3=s3) as rig:
        camera = Uploader(rig.gateways[0])
        rig.add_product(views, deadline_ms=10_000)

        def photograph(end: float, wait: float) -> list[float]:
            times = []
            while time.monotonic() < end:
                tile = {"tile_id": next(numbers), "product": "views"}
                for view in range(views):
                    options = tile | {"camera": view} if views > 1 else {}
                    start = time.monotonic()
                    record = camera.send(distinct(image), options | {"wait": wait})
                    if not record or record["verdict"] != ("pass" if wait else None):
                        raise RuntimeError(f"A frame was not taken: {record}")
                    times.append(1000 * (time.monotonic() - start))
            return times

        def measure(seconds: float, wait: float) -> tuple[float, Row]:
            before, start = rig.cpu_seconds() | {"cameras": time.process_time()}, time.monotonic()
            with ThreadPoolExecutor(cameras) as pool:
                each = pool.map(photograph, [start + seconds] * cameras, [wait] * cameras)
                times = [*chain.from_iterable(each)]
            rate = len(times) / (time.monotonic() - start)
            after = rig.cpu_seconds() | {"cameras": time.process_time()}
            cost = {k: f"{1000 * (after[k] - before[k]) / len(times):.2f}" for k in after}
            return rate, {"frames a second": rate, **percentiles(times), **cost}

        measure(WARM_S, wait=30)
        rate, judged = measure(seconds, wait=30)
        rows: list[Row] = [{"until": "judged", **judged}]
        if rig.workers:  # In a plant they have cores of their own.
            rig.workers[0].stop()
            rows.append({"until": "stored and queued", **measure(INTAKE_S, wait=0)[1]})
    show({f"{setup}, {len(image) // 1000} kB: pace, and each part's CPU ms a frame": rows})
    raise typer.Exit(rate < GOAL)


if __name__ == "__main__":
    typer.run(main)
