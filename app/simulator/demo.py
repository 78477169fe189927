"""What `make demo` plays: a taught marble of several faces, whose shade drifts."""

import math
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

import cv2
import httpx

from app.simulator import stock
from app.simulator.cameras import HttpCamera
from app.simulator.play import Scoreboard, send_tiles
from app.simulator.printed import PrintedProduct

RECIPE = Path(__file__).with_name("demo.toml")
PRODUCT, LINE, CAMERAS = "marble-600", "1", ("CAM1", "CAM2", "CAM3")
SIZE, FACES, TILES_A_FACE = (1600, 1600), 4, 5
DEFECT_SHARE, FAULT_SHARE = 0.15, 0.01
DRIFT, DRIFT_TILES = 0.015, 240  # of the tiles' brightness, and the length of one wave


def main(url: str, rate: str) -> None:
    product = PrintedProduct("marble", FACES, size=SIZE)
    recipe = f'model = "{_teach(product)}"\n{RECIPE.read_text()}'
    with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
        client.put(f"/recipes/{PRODUCT}", content=recipe).raise_for_status()
        for camera, frame in zip(CAMERAS, stock.exposures(product.frame(0).pixels), strict=False):
            asked = {"product": PRODUCT, "camera": camera}
            client.post("/calibrate", params=asked, content=frame).raise_for_status()
        change = {"line": LINE, "product": PRODUCT, "lot": time.strftime("L%m%d-%H")}
        client.post("/changeover", json=change).raise_for_status()
        cameras = [HttpCamera(client, name, {"line": LINE}) for name in CAMERAS]
        tiles = stock.with_faults(_tiles(product), FAULT_SHARE, seed=0)
        send_tiles(tiles, cameras, float(rate), Scoreboard(), first=int(time.time() * 10) % 10**6)


def _teach(product: PrintedProduct) -> str:
    """Teaches unsorted tiles and adds the model, as a plant would. Gives the model's full name."""
    tilesight = [sys.executable, "-m", "app"]
    with tempfile.TemporaryDirectory() as work:
        tiles, model = Path(work, "tiles"), Path(work, PRODUCT)
        stock.save(islice(stock.unsorted(product, DEFECT_SHARE), FACES * TILES_A_FACE), tiles)
        subprocess.run([*tilesight, "teach", str(tiles), "--out", str(model)], check=True)
        return subprocess.check_output([*tilesight, "models", "add", str(model)], text=True).strip()


def _tiles(product: PrintedProduct) -> Iterator[stock.PlayedTile]:
    for number, frame in enumerate(stock.unsorted(product, DEFECT_SHARE, stock.FIRST_PLAYED)):
        brightness = 1 + DRIFT * math.sin(math.tau * number / DRIFT_TILES)
        views = stock.exposures(cv2.convertScaleAbs(frame.pixels, alpha=brightness))
        yield stock.PlayedTile([*islice(views, len(CAMERAS))], None)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main(*sys.argv[1:])
