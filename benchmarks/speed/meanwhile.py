"""What a changeover takes, and what teaching and re-scoring cost a line that is running."""

import time
from collections import Counter
from collections.abc import Mapping
from pathlib import Path

from benchmarks.frames import distinct
from benchmarks.report import Row, Tables, percentiles, progress
from benchmarks.service import Service, serving
from benchmarks.speed.products import STONE, Prepared

FRAMES = 40
STORED = 200  # tiles for the jobs to work on
ROUNDS = 4  # The jobs take turns, so that a machine that slows down slows each alike.
LOT = "stored"
JOBS: dict[str, tuple[str, Mapping[str, object]] | None] = {
    "Nothing": None,
    "Teaching": ("/teach", {"product": "other", "stored": {"lot": LOT}}),
    "Re-scoring": ("/rescore", {"lot": LOT, "infer": True}),
}


def run(work: Path, kept: Path, minutes: float, rate: float) -> Tables:
    product = STONE.prepare(kept, FRAMES)
    product.install(work)
    jpegs = [path.read_bytes() for path in product.frames]
    times: dict[str, list[float]] = {name: [] for name in JOBS}
    finished = Counter[str]()
    with serving(work) as service:
        changeover = _changeover(service, product)
        for number in range(STORED):
            _inspect(service, jpegs[number % len(jpegs)], lot=LOT)
        for name in [*JOBS] * ROUNDS:
            progress(f"A line beside: {name.lower()}")
            count = max(round(minutes * rate / ROUNDS / len(JOBS)), 1)
            own, jobs = _line_beside(service, JOBS[name], jpegs, count, 60 / rate)
            times[name] += own
            finished[name] += jobs
    idle = percentiles(times["Nothing"])["p99 ms"]
    rows: list[Row] = [
        {
            "meanwhile": name,
            **(row := percentiles(own)),
            "p99 rises": f"{row['p99 ms'] / idle - 1:.0%}",
        }
        | {"jobs finished": finished[name]}
        for name, own in times.items()
    ]
    return {"Changeover": [changeover], f"{rate:g} tiles a minute, of one 2000×2000 view": rows}


def _changeover(service: Service, product: Prepared) -> Row:
    start = time.perf_counter()
    service.change_over(product.name)
    ready = 1000 * (time.perf_counter() - start)
    first = _inspect(service, product.frames[0].read_bytes())
    return {"faces": STONE.faces, "ready ms": ready, "first frame ms": first}


def _line_beside(
    service: Service,
    job: tuple[str, Mapping[str, object]] | None,
    jpegs: list[bytes],
    count: int,
    gap: float,
) -> tuple[list[float], int]:
    """The frames' times, and how many jobs finished. A job that ends is followed by another."""
    client, times, address, finished = service.client, [], None, 0
    for number in range(count):
        due = time.perf_counter() + gap
        times.append(_inspect(service, jpegs[number % len(jpegs)]))
        if address and (state := client.get(address).json())["finished_at"]:
            if state["status"] != "done":
                raise RuntimeError(f"The job did not finish: {state}")
            address, finished = None, finished + 1
        if job and not address:
            address = f"{job[0]}/{client.post(job[0], json=job[1]).raise_for_status().json()['id']}"
        time.sleep(max(due - time.perf_counter(), 0))
    if address:
        client.post(f"{address}/cancel").raise_for_status()
        time.sleep(2)  # for its process to end
    return times, finished


def _inspect(service: Service, jpeg: bytes, **query: str) -> float:
    jpeg, start = distinct(jpeg), time.perf_counter()
    service.client.post("/inspect", params=query, content=jpeg).raise_for_status()
    return 1000 * (time.perf_counter() - start)
