"""Runs a line through random faults, then checks the record against what the cameras were told."""

import hashlib
import random
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import Annotated, Any

import typer
from sqlalchemy import func, select

from app.simulator import stock
from app.simulator.printed import PrintedProduct
from benchmarks.reliability.sabotage import Saboteur, supervising
from benchmarks.report import Row, progress, show
from benchmarks.rig import Rig, Setup, Uploader, open_rig
from testbed import stand_in
from testbed.images import encode, glaze
from testbed.servers import eventually
from tilesight.db import tables
from tilesight.errors import NotFound
from tilesight.records import LIVE
from tilesight.storage.image_store import FolderStore
from tilesight.vision.teaching.teach import Options, teach

VIEWS, SIDE = 3, 400
POISON = encode(glaze(stand_in.POISON_WIDTH, SIDE))
PRINTED_SIDE, TEACHING_TILES = 512, 24
# Tiles are played in a circle, since each frame is first judged in calm. The number is odd, so
# that each tile is played both ways.
TILES = 201
JUDGED_WITHIN_S = 5
LANES = 4  # threads that send


@dataclass(frozen=True)
class Sent:
    image: bytes
    record: dict[str, Any]  # as the gateway acknowledged it


class RetryingCameras:
    """Cameras that keep each frame, and send it under one Idempotency-Key until it is accepted."""

    def __init__(self, rig: Rig, tiles: Sequence[stock.PlayedTile], seed: int) -> None:
        self._cameras = [Uploader(gateway) for gateway in rig.gateways]
        self._pieces = cycle(tiles)
        self._rng, self._tiles = random.Random(seed), 0
        self.sent: list[Sent] = []
        self.refusals = 0

    def plan(self, frames: int) -> list[list[tuple[bytes, dict[str, object]]]]:
        """Tiles of three views under a deadline, and as many frames that are a tile each."""
        tiles: list[list[tuple[bytes, dict[str, object]]]] = []
        while sum(map(len, tiles)) < frames:
            self._tiles += 1
            named = {"tile_id": self._tiles, "product": "views"} if self._tiles % 2 else None
            views = [(n, image) for n, image in enumerate(next(self._pieces).views) if image]
            tiles.append([(image, named | {"camera": n} if named else {}) for n, image in views])
        return tiles

    def play(self, tiles: list[list[tuple[bytes, dict[str, object]]]], rate: float) -> None:
        for tile in tiles:
            due = time.monotonic() + len(tile) / rate
            for image, options in tile:
                self.send(image, options | {"wait": self._rng.choice([0, 0, 0.05])})
            time.sleep(max(0, due - time.monotonic()))

    def send(self, image: bytes, options: dict[str, object]) -> str:
        key, give_up = f"{self._rng.getrandbits(128):x}", time.monotonic() + 180
        while not (record := self._rng.choice(self._cameras).send(image, options, key)):
            self.refusals += 1
            if time.monotonic() > give_up:
                raise RuntimeError("The service did not recover")
            time.sleep(0.2)
        self.sent.append(Sent(image, record))
        return str(record["id"])


def taught_model(product: PrintedProduct, folder: Path) -> Path:
    stock.save(islice(stock.unsorted(product, 0), TEACHING_TILES), folder / "tiles")
    teach(sorted((folder / "tiles").iterdir()), folder / "model", Options())
    return folder / "model"


def calm_verdicts(rig: Rig, images: set[bytes]) -> dict[str, str]:
    """What each image gets when nothing is wrong, by its hash."""
    records = [Uploader(rig.gateways[0]).send(image, {}) for image in images]
    verdicts = {each["image"]["sha256"]: each["verdict"] for each in records if each}
    if len(verdicts) < len(images) or not {"pass", "fail"} <= {*verdicts.values()}:
        raise RuntimeError(f"The frames must get verdicts, and of both kinds: {verdicts}")
    return verdicts


def wait_until_settled(rig: Rig) -> None:
    def unsettled(table: Any) -> int | None:
        with rig.database.reading() as connection:
            return connection.scalar(select(func.count()).where(table.c.verdict.is_(None)))

    eventually(lambda: not (unsettled(tables.frames) or unsettled(tables.tiles)), timeout=180)


def audit(rig: Rig, line: RetryingCameras, calm: dict[str, str]) -> tuple[dict[str, int], Row]:
    """Counts that must all be 0, and others."""
    with rig.database.reading() as connection:
        frames = {row.id: row for row in connection.execute(select(tables.frames))}
        tiles = connection.execute(select(tables.tiles)).all()
        results = connection.execute(select(tables.results).filter_by(run=LIVE)).all()
        in_feed = Counter(connection.scalars(select(tables.feed.c.tile_key)))
    store = FolderStore(rig.site.settings["data_dir"] / "images")
    judged, views = Counter(result.frame_id for result in results), defaultdict(list)
    for frame in frames.values():
        views[frame.tile_key].append(calm.get(frame.sha256))

    def is_kept(sent: Sent) -> bool:
        try:
            frame = frames[sent.record["id"]]
            return bool(judged[frame.id]) and store.get(frame.file) == sent.image
        except (KeyError, NotFound):
            return False

    kept = [sent for sent in line.sent if is_kept(sent)]
    told = [(sent.record["verdict"], frames[sent.record["id"]].verdict) for sent in kept]
    passed = [tile for tile in tiles if tile.verdict == "pass"]
    poison = hashlib.sha256(POISON).hexdigest()
    breaches = {
        "lost": len(line.sent) - len(kept),
        "stored twice": sum(bool(frame.idempotency_key) for frame in frames.values()) - len(kept),
        "two results": sum(count > 1 for count in judged.values())
        + sum(first not in (None, last) for first, last in told),
        "tiles not once in the feed": sum(in_feed[tile.key] != 1 for tile in tiles),
        "tiles passed wrongly": sum(
            views[tile.key] != ["pass"] * (VIEWS if tile.tile_id else 1) for tile in passed
        ),
        "poison not an error": sum(
            f.sha256 == poison and f.verdict != "error" for f in frames.values()
        ),
    }
    changed = sum(calm.get(f.sha256, f.verdict) != f.verdict for f in frames.values())
    verdicts = Counter(f"tiles: {tile.verdict}" for tile in tiles)
    return breaches, {
        "frames judged otherwise than in calm": changed,
        **dict(sorted(verdicts.items())),
    }


def run(
    setup: Setup,
    played: Sequence[stock.PlayedTile],
    model: Path | None,
    frames: int,
    faults: int,
    rate: float,
    seed: int,
) -> bool:
    rng = random.Random(seed)
    with open_rig(setup, stand_in.command("fragile"), each=2, model=model) as rig, supervising(rig):
        rig.add_product(VIEWS, deadline_ms=2000)
        line = RetryingCameras(rig, played, seed)
        saboteur = Saboteur(rig, rng, lambda: line.send(POISON, {"wait": 0}))
        deck = saboteur.deck(faults)
        rounds = [line.plan(-(-frames // len(deck))) for _ in deck]
        calm = calm_verdicts(
            rig, {image for tiles in rounds for tile in tiles for image, _ in tile}
        )
        with ThreadPoolExecutor(LANES) as pool:
            for number, (fault, tiles) in enumerate(zip(deck, rounds, strict=True), 1):
                progress(
                    f"{time.strftime('%X')} {setup}, {number} of {len(deck)}: {fault.__name__}"
                )
                lanes = [
                    pool.submit(line.play, tiles[n::LANES], rate / LANES) for n in range(LANES)
                ]
                time.sleep(rng.uniform(0.1, 0.5) * frames / len(deck) / rate)
                fault()
                for lane in lanes:
                    lane.result()
                saboteur.wait_until_whole()
        wait_until_settled(rig)
        breaches, others = audit(rig, line, calm)
    slowest = max(saboteur.recoveries, default=float("inf"))
    recovery = {
        "kills in a frame": len(saboteur.recoveries),
        "slowest verdict after one, s": slowest,
        "frames taken from a frozen worker, times": saboteur.takeovers,
        "retries": line.refusals,
    }
    show(
        {
            f"{setup}: faults": [Counter(sorted(fault.__name__ for fault in deck))],
            f"{setup}: what must be 0, of {len(line.sent):,} frames": [breaches],
            f"{setup}: recovery": [recovery | dict(others)],
        }
    )
    return not any(breaches.values()) and slowest <= JUDGED_WITHIN_S


def main(
    frames: Annotated[int, typer.Option(min=100, help="Shared between the set-ups.")] = 10_000,
    faults: Annotated[int, typer.Option(min=1, help="Likewise; each kind comes once.")] = 50,
    setups: Annotated[list[Setup] | None, typer.Option("--setup", help="Default: both.")] = None,
    rate: Annotated[float, typer.Option(min=1, help="Frames a second.")] = 80,
    taught: Annotated[bool, typer.Option(help="Teach a printed product, and play it.")] = False,
    seed: int = 0,
) -> None:
    """Exits with 1 if a rule was broken, or a killed worker's frame waited over 5 s."""
    setups = setups or [*Setup]
    shares = -(-frames // len(setups)), -(-faults // len(setups))
    with tempfile.TemporaryDirectory() as folder:
        if taught:
            product = PrintedProduct("marble", seed=seed, size=(PRINTED_SIDE, PRINTED_SIDE))
            model, tiles = taught_model(product, Path(folder)), stock.printed(product, VIEWS, 0.3)
        else:
            model, tiles = None, stock.drawn(VIEWS, SIDE, 0.3, seed)
        played = [*islice(stock.with_faults(tiles, 0.05, seed), TILES)]
        held = [run(setup, played, model, *shares, rate, seed) for setup in setups]
    raise typer.Exit(not all(held))


if __name__ == "__main__":
    typer.run(main)
