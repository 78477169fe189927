"""The frames that the benchmarks send: photographs, and tiles laid out on a belt."""

import os
import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from mcaw.render import Scene, render_tile
from mcaw.types import Array

DATA = Path(os.environ["TILESIGHT_TEST_DATA"]) if os.environ.get("TILESIGHT_TEST_DATA") else None
QUALITY = 92
SMALL_DEFECTS = ("dark_block", "white_dot", "light_block")
CROP_MARGIN = 48  # Some surface crops have a sliver of belt along one side.


@dataclass(frozen=True)
class Layout:
    """A kind of frame."""

    size: tuple[int, int]
    tile: tuple[int, int]
    defects: int
    grey: bool = False
    angle: float | None = None

    def render(self, seed: int, surface: Array | None = None) -> Scene:
        defects = [SMALL_DEFECTS[index % len(SMALL_DEFECTS)] for index in range(self.defects)]
        return render_tile(
            seed,
            self.size,
            defects,
            grey=self.grey,
            surface=surface,
            tile=self.tile,
            angle=self.angle,
        )

    def write(self, folder: Path, count: int) -> list[Path]:
        folder.mkdir(parents=True)
        return [
            save(self.render(seed, surface).frame, folder / f"{seed}.jpg")
            for seed, surface in enumerate(surfaces(count))
        ]


AREA_SCAN = Layout((2000, 2000), tile=(1700, 1700), defects=3)
LINE_SCAN = Layout((8192, 6000), tile=(5200, 5000), defects=3, grey=True)
# No belt to skip, and a defect about every 160 px: no window can be spared.
WORST_AREA_SCAN = Layout((2000, 2000), tile=(1960, 1960), defects=150, angle=0)
WORST_LINE_SCAN = Layout((8192, 6000), tile=(8100, 5940), defects=1800, grey=True, angle=0)


def save(frame: Array, path: Path) -> Path:
    Image.fromarray(frame).save(path, quality=QUALITY)
    return path


def real_tiles(count: int) -> list[Path]:
    """Photographed tiles that the model was not trained on; none without the data."""
    return sorted(DATA.glob("ceramic-tiles/valid/images/*"))[:count] if DATA else []


def real_line_scan(folder: Path) -> list[Path]:
    """The top of a real 8192×6000 frame, mirrored to its full height; none without the data."""
    if DATA is None:
        return []
    top = np.asarray(Image.open(DATA / "tianchi-frame/top.jpg"))[: LINE_SCAN.size[1] // 2]
    return [save(np.concatenate([top, top[::-1]]), folder / "real-line-scan.jpg")]


def surfaces(count: int) -> Sequence[Array | None]:
    """Photographed surfaces at even steps from the plainest to the busiest.

    Without the data they are None, and the renderer draws its own.
    """
    if DATA is None:
        return [None] * count
    inner = slice(CROP_MARGIN, -CROP_MARGIN)
    paths = sorted((DATA / "line-crops/val/surface").iterdir())
    photos = [np.asarray(Image.open(path).convert("RGB"))[inner, inner] for path in paths]
    photos.sort(key=texture)
    steps = np.linspace(0, 1, count) if count > 1 else [0.5]
    return [photos[round(step * (len(photos) - 1))] for step in steps]


def texture(photo: Array) -> float:
    """How much detail a surface has at the size of a small defect."""
    grey = cv2.cvtColor(photo, cv2.COLOR_RGB2GRAY).astype(np.float32)
    return float((cv2.GaussianBlur(grey, (0, 0), 1.5) - cv2.GaussianBlur(grey, (0, 0), 8)).std())


def distinct(jpeg: bytes) -> bytes:
    """The same picture with a unique comment, so that the image store cannot skip its write."""
    comment = uuid.uuid4().hex.encode()
    return b"".join([jpeg[:2], b"\xff\xfe", (2 + len(comment)).to_bytes(2), comment, jpeg[2:]])
