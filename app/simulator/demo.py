"""What `make demo` plays: a calibrated product whose shade drifts, with new defects without end."""

import math
import random
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

import cv2
import httpx

from app.simulator.cameras import HttpCamera
from app.simulator.play import Scoreboard, send_tiles
from app.simulator.stock import PlayedTile, exposures, with_faults
from mcaw.errors import Refusal
from mcaw.render.scene import render_tile
from mcaw.types import Array

RECIPE = Path(__file__).with_name("demo.toml")
PRODUCT, LINE = "marble-600", "1"
LAMPS = {"CAM1": 1.0, "CAM2": 0.97, "CAM3": 0.94}
SIZE, GLAZE = (1600, 1600), (208, 198, 182)
GOOD_TILES, DEFECT_SHARE, FAULT_SHARE = 8, 0.15, 0.01
DEFECTS = {
    "dark_block": 8,
    "corner": 5,
    "scratch": 4,
    "edge": 3,
    "white_dot": 2,
    "aperture": 2,
    "light_block": 1,
    "marker": 1,
}
DRIFT, DRIFT_TILES = 0.025, 240  # of the glaze's brightness, and the length of one wave


def main(url: str, rate: str) -> None:
    good = [_face(seed) for seed in range(GOOD_TILES)]
    with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
        client.put(f"/recipes/{PRODUCT}", content=RECIPE.read_bytes()).raise_for_status()
        for camera, frame in zip(LAMPS, _views(good[0], 1), strict=True):
            asked = {"product": PRODUCT, "camera": camera}
            client.post("/calibrate", params=asked, content=frame).raise_for_status()
        change = {"line": LINE, "product": PRODUCT, "lot": time.strftime("L%m%d-%H")}
        client.post("/changeover", json=change).raise_for_status()
        cameras = [HttpCamera(client, name, {"line": LINE}) for name in LAMPS]
        pieces = with_faults(_pieces(good), FAULT_SHARE, seed=0)
        send_tiles(pieces, cameras, float(rate), Scoreboard(), first=int(time.time() * 10) % 10**6)


def _pieces(good: list[Array]) -> Iterator[PlayedTile]:
    chance = random.Random()
    for number in count():
        face = chance.choice(good)
        if chance.random() < DEFECT_SHARE:
            labels = chance.choices([*DEFECTS], [*DEFECTS.values()], k=chance.randint(1, 3))
            with suppress(Refusal):  # It would not show on this print.
                face = _face(chance.randrange(2**31), *labels)
        yield PlayedTile(_views(face, 1 + DRIFT * math.sin(math.tau * number / DRIFT_TILES)), None)


def _face(seed: int, *defects: str) -> Array:
    """Every print is brought to one mean colour, as tiles of one product have."""
    scene = render_tile(seed, SIZE, defects, surface="marble", colour=GLAZE)
    left, top, right, bottom = (round(side * at) for at in (0.15, 0.85) for side in SIZE)
    mean = cv2.mean(scene.frame[top:bottom, left:right])
    gains = [wanted / seen for wanted, seen in zip(GLAZE, mean, strict=False)]
    return cv2.multiply(scene.frame, (*gains, 0))


def _views(face: Array, brightness: float) -> list[bytes]:
    lit = (cv2.convertScaleAbs(face, alpha=brightness * lamp) for lamp in LAMPS.values())
    return [next(exposures(frame)) for frame in lit]


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main(*sys.argv[1:])
