"""How fast history is scored again, and in how much memory.

Run it as `python -m benchmarks.rescoring`, on an idle machine. Twelve rendered frames of
2000×2000 go through `tilesight serve`, and their rows are copied to fill its database.
"""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import timedelta
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated, Any

import httpx
import psutil
import typer

from benchmarks.__main__ import SCRATCH
from benchmarks.accuracy.sorting import jpeg
from benchmarks.processes import memory_mb
from benchmarks.report import Row, progress, show
from benchmarks.service import Service, serving
from mcaw.card import STARTER
from mcaw.decode import decode
from mcaw.detector import Detector
from testbed.filler import Copy, fill, originals
from tilesight.db.database import Database
from tilesight.recipes import recipe_files
from tilesight.records import now

STRICTER = {"thresholds": {"dark_block": 0.8, "scratch": 0.2}}


def fill_lot(database: Database, product: str, lot: str, count: int) -> None:
    known, first = originals(database, product=product, lot=None), now() - timedelta(days=1)
    copies = (
        Copy(of, first + timedelta(microseconds=n), None, None, of.camera, product, lot, of.doubt)
        for n, of in enumerate(islice(cycle(known), count))
    )
    fill(database, copies)


def start(service: Service, **asked: object) -> str:
    return f"/rescore/{service.client.post('/rescore', json=asked).raise_for_status().json()['id']}"


def timed_job(service: Service, **asked: object) -> Row:
    """`a second` counts from the request, and `under way` from the first stored part."""
    began, job = time.perf_counter(), start(service, **asked)
    worker = psutil.Process(service.pids["worker"])
    seen: list[tuple[float, int, float]] = []  # when, how many tiles, and MB
    state: dict[str, Any] = {"finished_at": None}
    while not state["finished_at"]:
        time.sleep(0.1)
        state = service.client.get(job).json()
        if state["done"]:
            pids = [*service.pids.values(), *(child.pid for child in worker.children())]
            seen.append((time.perf_counter(), state["done"], sum(map(memory_mb, pids))))
    if (state["status"], state["skipped"]) != ("done", 0):
        raise RuntimeError(f"The job did not score every tile: {state}")
    (first, early, _), (last, done, _) = seen[0], seen[-1]
    return {
        "tiles": done,
        "a second": done / (last - began),
        "under way": (done - early) / (last - first) if last > first else "",
        "changed": state["changed"],
        "MB after a tenth": seen[len(seen) // 10][2],
        "MB at most": max(memory for *_, memory in seen),
    }


def read_times(service: Service, product: str, rules: object) -> list[Row]:
    client = service.client
    jobs = client.get("/rescore").json()["items"]
    job = f"/rescore/{next(each['id'] for each in jobs if not each['infer'])}"
    key = client.get("/inspections?lot=measured").json()["items"][0]["id"]
    paths = ["/review-queue", "/review-queue?lot=few", f"/history/{key}", f"{job}/comparison"]
    replies = [client.get(path) for path in [*paths, f"{job}/changes", f"{job}/changes.csv"]]
    replies.append(client.post("/what-if", json={"product": product, "rules": rules}))
    return [
        {"route": reply.url.raw_path.decode(), "ms": reply.elapsed.total_seconds() * 1000}
        for reply in map(httpx.Response.raise_for_status, replies)
    ]


def own_rate(frames: list[bytes], count: int) -> Row:
    """File to boxes, with as many frames in flight as a worker keeps."""
    detector = Detector(STARTER, device="cpu")
    with ThreadPoolExecutor(detector.lanes) as pool:
        for some in (frames, list(islice(cycle(frames), count))):  # The first round warms up.
            began = time.perf_counter()
            list(pool.map(lambda data: detector.detect(decode(data)), some))
    return {"tiles": count, "a second": count / (time.perf_counter() - began)}


def main(
    tiles: Annotated[int, typer.Option(help="To grade again, under each recipe.")] = 100_000,
    inferred: Annotated[int, typer.Option(help="To read again.")] = 1000,
    database_url: Annotated[str | None, typer.Option(help="An empty one. Default: SQLite.")] = None,
) -> None:
    frames = [
        jpeg(n, "plain", n % 5 - 2, defects=("dark_block",) * 2 * (n % 5 == 1)) for n in range(12)
    ]
    product, rules = recipe_files.read(recipe_files.SAMPLE)
    SCRATCH.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=SCRATCH) as work, ExitStack() as stack:
        url = database_url or f"sqlite:///{work}/data/tilesight.db"
        Path(work, ".env").write_text(f"TILESIGHT_DATABASE_URL={url}\n")
        service = stack.enter_context(serving(Path(work)))
        client = service.client
        client.put(f"/recipes/{product}", json=rules.model_dump()).raise_for_status()
        client.post("/calibrate", params={"product": product}, content=frames[0]).raise_for_status()
        for frame in frames:
            for name in ("default", product):
                client.post("/inspect", params={"product": name}, content=frame).raise_for_status()
        progress("Filling the database")
        with closing(Database(url)) as database:
            fill_lot(database, "default", "plain", tiles)
            fill_lot(database, product, "measured", tiles)
            fill_lot(database, "default", "few", inferred)
        measured = client.get(f"/recipes/{product}").json()["rules"] | STRICTER
        regrade = {"lot": "measured", "recipe": product, "rules": measured}
        progress("Scoring")
        rates = {
            "The detector alone": own_rate(frames, inferred),
            "Re-grading, default recipe": timed_job(service, lot="plain", rules=STRICTER),
            "Re-grading, with size and shade": timed_job(service, **regrade),
            "Re-inference": timed_job(service, lot="few"),
        }
        reads = read_times(service, product, measured)
    show({"Re-scoring": [{"": name, **row} for name, row in rates.items()], "Reading": reads})


if __name__ == "__main__":
    typer.run(main)
