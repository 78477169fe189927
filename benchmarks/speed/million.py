"""Pages, figures and intake with a million inspections, and intake with none.

Run it as `python -m benchmarks.million`, on an idle machine. Times are of whole HTTP requests.
It exits with 1 if a page takes 50 ms or a day's figures 200 ms.
"""

import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from datetime import timedelta
from itertools import combinations, product
from pathlib import Path
from statistics import median
from typing import Annotated, Any

import httpx
import simplejpeg
import typer

from benchmarks.__main__ import SCRATCH
from benchmarks.report import Row, percentiles, progress, show
from benchmarks.rig import OPEN_SCRATCH
from benchmarks.service import serving
from mcaw.render import render_tile
from testbed.filler import fill, originals, plant
from testbed.servers import PostgresServer, running
from tilesight.db.database import Database
from tilesight.db.storage import volumes
from tilesight.records import first_id, now

PAGE_MS, STATS_MS = 50, 200
REPEATS = 7  # past the fifth run, from which PostgreSQL may plan a statement without its values
# Of each filter: a common value, then ones that are rare, long past, or never with the others.
VALUES = {
    "line": ["1", "8", "none"],
    "camera": ["1-1", "2-1", "spare"],
    "product": ["P1", "P9"],
    "lot": ["1-0", "2-1"],
    "verdict": ["pass", "fail", "error"],
    "status": ["done", "queued"],
    "tile_id": ["7"],
}
ROUTES = {
    "/inspections": [*VALUES],
    "/tiles": ["line", "product", "lot", "verdict", "tile_id"],
    "/review-queue": ["line", "camera", "product", "lot"],
}

Query = dict[str, Any]


def filters(route: str) -> Iterator[Query]:
    """Each filter and each pair at all their values, and all the filters but `tile_id` at once."""
    names = ROUTES[route]
    most = tuple(name for name in names if name not in ("tile_id", "status"))
    for chosen in [(), *combinations(names, 1), *combinations(names, 2), most]:
        for values in product(*(VALUES[name][: 2 if chosen == most else 3] for name in chosen)):
            yield dict(zip(chosen, values, strict=True))


def pages(route: str) -> Iterator[Query]:
    """Each of them from the start, from a deep cursor, and within an old hour and an old day."""
    old = now() - timedelta(days=5)
    cursor = ("20-" if route == "/review-queue" else "") + first_id(old).ljust(32, "0")
    spans = [{"since": old - timedelta(hours=hours), "until": old} for hours in (1, 24)]
    places: list[Query] = [{}, {"cursor": cursor}, *spans]
    return (wanted | place for wanted in filters(route) for place in places)


def days() -> Iterator[Query]:
    day = {"since": now() - timedelta(days=3), "until": now() - timedelta(days=2)}
    for per, by in product(["hour", "day"], [[], ["line"], ["line", "product", "lot"]]):
        yield day | {"per": per, "by": by}
    yield day | {"line": "1"}


def timed(client: httpx.Client, route: str, queries: Iterator[Query], limit: int) -> Row:
    """Each query runs once. The slowest tenth then run several times, and their medians count."""

    def ms(query: Query) -> float:
        return client.get(route, params=query).raise_for_status().elapsed.total_seconds() * 1000

    times = sorted(((ms(query), query) for query in queries), key=lambda pair: pair[0])
    again = [(median(ms(q) for _ in range(REPEATS)), q) for _, q in times[-len(times) // 10 - 2 :]]
    worst, query = max(again, key=lambda pair: pair[0])
    return {
        "route": route,
        "queries": len(times),
        "median ms": median(each for each, _ in times),
        "slowest first run, ms": times[-1][0],
        "slowest, ms": worst,
        "which": " ".join(f"{k}={v}"[:22] for k, v in query.items()),
        "met": worst < limit,
    }


def intake(client: httpx.Client, frame: bytes, count: int) -> Row:
    """Until the reply, which waits for the verdict, and until the frame was stored and queued."""
    whole: list[float] = []
    stored: list[float] = []
    for number in range(count):
        origin = {"line": "1", "camera": "1-1", "lot": "live"}
        wait = 30 if number % 2 else 0
        reply = client.post("/inspect", params=origin | {"wait": wait}, content=frame)
        (whole if wait else stored).append(reply.raise_for_status().elapsed.total_seconds() * 1000)
        while (
            not wait and client.get(f"/inspections/{reply.json()['id']}").json()["verdict"] is None
        ):
            time.sleep(0.005)
    return {
        f"{what}, {name}": value
        for what, times in [("stored", stored), ("judged", whole)]
        for name, value in percentiles(times).items()
        if name != "n"
    }


def main(
    count: Annotated[int, typer.Option(help="Inspections.")] = 1_000_000,
    live: Annotated[int, typer.Option(min=2, help="Frames for each intake's times.")] = 400,
    postgres: Annotated[bool, typer.Option(help="Start a server, in place of SQLite.")] = False,
) -> None:
    scenes = (
        render_tile(n, (416, 416), ["dark_block"] * (n > 7), surface="plain") for n in range(10)
    )
    frames = [simplejpeg.encode_jpeg(scene.frame, quality=92) for scene in scenes]
    SCRATCH.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=SCRATCH) as work, ExitStack() as stack:
        url = f"sqlite:///{work}/data/tilesight.db"
        if postgres:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=OPEN_SCRATCH)))
            url = stack.enter_context(running(PostgresServer(folder))).new_database()
        Path(work, ".env").write_text(f"TILESIGHT_DATABASE_URL={url}\n")
        client = stack.enter_context(serving(Path(work))).client
        database = stack.enter_context(closing(Database(url)))
        for frame in frames:
            client.post("/inspect", content=frame).raise_for_status()
        known = originals(database)
        empty = intake(client, frames[0], live)
        progress("Filling the database")
        began = time.perf_counter()
        fill(database, plant(known, count))
        filled = time.perf_counter() - began
        list(volumes.count(database))  # as a gateway would have, while they came
        progress(f"Filled in {filled:.0f} s. Reading")
        reads = [timed(client, route, pages(route), PAGE_MS) for route in ROUTES]
        reads.append(timed(client, "/stats", days(), STATS_MS))
        reads.append(timed(client, "/storage", iter([{}]), PAGE_MS))
        full = intake(client, frames[0], live)
    intakes: list[Row] = [{"inspections": 0, **empty}, {"inspections": count, **full}]
    show({f"Reading among {count:,} inspections": reads, "Intake": intakes})
    raise typer.Exit(not all(row["met"] for row in reads))


if __name__ == "__main__":
    typer.run(main)
