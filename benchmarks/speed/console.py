"""The console in Chromium: python -m benchmarks.console [--rows N] [--seconds S] [--rounds N]

How soon a verdict is on the live page, what five live pages cost a line at full speed, and how
soon each page opens on a full database. Consoles stand on other machines, so where there are
several cores, the browser and the camera get the last one and the service gets the others.
"""

import argparse
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from itertools import cycle, islice
from pathlib import Path
from statistics import median

import numpy as np
import psutil
from playwright.sync_api import Browser, Page, sync_playwright
from typer import echo

from app.simulator.stock import drawn
from benchmarks.service import Service, serving
from testbed.filler import fill, originals, plant
from tilesight.db.database import open_database

CONSOLES, SENDERS, RATE = 5, 3, 200
# The time of the first frame that the browser paints after each change.
WATCH = """() => {
    window.seen = {verdict: {}, picture: {}};
    const watch = (selector, kind, keyOf) => {
        const node = document.querySelector(selector);
        new MutationObserver(() => {
            const key = keyOf(node);
            requestAnimationFrame(() => setTimeout(() => seen[kind][key] ??= Date.now()));
        }).observe(node, {attributeFilter: ["data-key", "href"]});
    };
    watch(".verdict", "verdict", node => node.dataset.key);
    watch(".stage", "picture", node => node.hash.slice(-32));
}"""
OPENED = """selector => new Promise(resolve => {
    const look = () => requestAnimationFrame(() => document.querySelector(selector)
        ? setTimeout(() => resolve(performance.now())) : look());
    look();
})"""
SHARP = ".viewer[aria-busy=false]"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000, help="inspections stored")
    parser.add_argument("--seconds", type=float, default=8, help="of each turn at full speed")
    parser.add_argument("--rounds", type=int, default=4, help="of turns without and with consoles")
    asked, cores = parser.parse_args(), sorted(os.sched_getaffinity(0))
    frames = [piece.views[0] or b"" for piece in islice(drawn(1, 2000, 0.2, seed=0), 40)]
    os.sched_setaffinity(0, cores[:-1] or cores)
    with tempfile.TemporaryDirectory() as folder, serving(Path(folder)) as service:
        os.sched_setaffinity(0, cores[-1:])
        echo(f"service on cores {cores[:-1] or cores}, browser and camera on {cores[-1]}")
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            verdicts(browser, service, frames)
            with open_database(f"sqlite:///{folder}/data/tilesight.db") as database:
                known = originals(database)
                pace(browser, service, frames, asked.seconds, asked.rounds)
                fill(database, plant(known, asked.rows))
            pages(browser, service, asked.rows)


def new_page(browser: Browser) -> Page:
    return browser.new_page(viewport={"width": 1920, "height": 1080})


def go_live(page: Page, service: Service) -> None:
    with page.expect_response(lambda reply: "/events" in reply.url):
        page.goto(str(service.client.base_url))


def verdicts(browser: Browser, service: Service, frames: list[bytes]) -> None:
    with new_page(browser) as page:
        go_live(page, service)
        page.evaluate(WATCH)
        start = time.monotonic()
        for number, frame in enumerate(frames):
            time.sleep(max(start + number * 60 / RATE - time.monotonic(), 0))
            service.client.post("/inspect", content=frame).raise_for_status()
        time.sleep(1)
        seen = page.evaluate("seen")
    tiles = service.client.get("/tiles", params={"limit": len(frames)}).json()["items"]
    closed = {t["key"]: 1000 * datetime.fromisoformat(t["closed_at"]).timestamp() for t in tiles}
    for kind, times in seen.items():
        waits = [at - closed[key] for key, at in times.items()]
        echo(
            f"{kind} painted after its tile closed, at {RATE} a minute: {len(waits)} of "
            f"{len(tiles)} tiles, median {median(waits):.0f} ms, worst {max(waits):.0f} ms"
        )


def pace(
    browser: Browser, service: Service, frames: list[bytes], seconds: float, rounds: int
) -> None:
    screens = [new_page(browser) for _ in range(CONSOLES)]
    alone, watched = [], []
    for _ in range(rounds):
        alone.append(full_speed(service, cycle(frames), seconds))
        for page in screens:
            go_live(page, service)
        time.sleep(1)  # Opening a console is not what is measured.
        watched.append(full_speed(service, cycle(frames), seconds))
        tiles = service.client.get("/tiles").json()["items"]
        last = max(tiles, key=lambda tile: datetime.fromisoformat(tile["closed_at"]))["key"]
        for page in screens:
            page.wait_for_selector(f'.verdict[data-key="{last}"]')  # Each has kept up.
            page.goto("about:blank")
    for page in screens:
        page.close()
    for name, turns in [("no console", alone), (f"{CONSOLES} consoles", watched)]:
        rates, costs = np.transpose(turns)
        echo(
            f"{name}: {median(rates):.0f} tiles a minute ({min(rates):.0f} to {max(rates):.0f}), "
            f"{median(costs):.1f} ms of the service's CPU a tile"
        )
    rate, cost = np.median(np.divide(watched, alone), axis=0)
    echo(f"consoles change the pace by {rate - 1:+.1%}, and CPU a tile by {cost - 1:+.1%}")


def full_speed(service: Service, frames: Iterator[bytes], seconds: float) -> tuple[float, float]:
    """Tiles a minute, and milliseconds of CPU for each."""

    def used() -> float:
        return sum(sum(psutil.Process(pid).cpu_times()[:2]) for pid in service.pids.values())

    def send(_: int) -> int:
        count = 0
        while time.monotonic() < start + seconds:
            service.client.post("/inspect", content=next(frames)).raise_for_status()
            count += 1
        return count

    start, before = time.monotonic(), used()
    with ThreadPoolExecutor(SENDERS) as pool:
        count = sum(pool.map(send, range(SENDERS)))
    return 60 * count / (time.monotonic() - start), 1000 * (used() - before) / count


def pages(browser: Browser, service: Service, rows: int) -> None:
    """Each in a browser with an empty cache, until its content is painted."""
    key = service.client.get("/tiles?verdict=fail&limit=1").json()["items"][0]["key"]
    echo(f"pages with {rows:,} more inspections stored, in ms:")
    for path, selector in {
        "live": ".board:has(.figure):has(.caption b)",
        f"tile/{key}": SHARP,
        "history": "tbody tr",
        "history?line=8&verdict=fail": "tbody tr",
        "review": SHARP,
        "review?line=8": SHARP,
        "trends": ".heat-map svg",
        "trends?last=all": ".heat-map svg",
        "trends?last=all&line=8": ".heat-map svg",
        "trends?lot=3-0": ".heat-map svg",
        "recipes": ".recipe",
        "rescore": ".filters",
        "models": "tbody tr",
        "camera": SHARP,
    }.items():
        with new_page(browser) as page:
            page.goto(f"{service.client.base_url}/#/{path}", wait_until="commit")
            page.wait_for_selector("main", state="attached")
            took = page.evaluate(OPENED, f"{selector}, .problem")
            assert not page.locator(".problem").count(), page.locator(".problem").inner_text()
            echo(f"  {path.replace(key, 'KEY'):32}{took:6.0f}")


if __name__ == "__main__":
    main()
