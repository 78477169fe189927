"""A printed product on a line, frame by frame, with the truth about each frame.

    product = PrintedProduct("marble", faces=8, seed=1)
    frame = product.frame(17, "hairline")

The same arguments always give the same frame.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from app.simulator import printer
from app.simulator.conveyor import MOST_OFFSET, MOST_SKEW, Conveyor
from app.simulator.designs import DESIGNS, GLAZE, photograph
from app.simulator.tile_faults import FAULTS
from mcaw.errors import Refusal
from mcaw.render.noise import direction
from mcaw.types import Array

PRINT_FAULTS = (
    *("speck", "hairline", "missing_ink", "extra_ink", "bare_patch", "drip", "smear"),
    *("doubled", "shifted", "two_tones", "chip"),
)
TEXTURE_FAULTS = ("crack", "oil_stain", "glue_film", "smear", "foreign_speck")
WRONG_TILES = ("other_print", "other_colourway", "unprinted", "empty")
PLANK = 4  # times as long as it is wide
_KEPT_BYTES = 500e6  # of drawn faces; 40 of them fit at 2000×2000
_TRIES = 300  # to find a place where a fault shows


@dataclass(frozen=True)
class DrawnFrame:
    pixels: Array
    fault: str | None = None
    box: Array | None = None  # of the fault; the tile's, if all of the tile is wrong
    face: int | None = None  # None if the tile has none of the product's faces
    turn: int = 0  # quarter turns clockwise
    corners: Array | None = None  # (4, 2) clockwise from the face's top left

    def jpeg(self) -> bytes:
        return to_jpeg(self.pixels)


class PrintedProduct:
    """`design` is a name in DESIGNS, or photographs, one for each face in turn.

    With `faces=0` no two tiles have the same face. `size` is a frame's width and height. Wood is
    a plank, and other tiles are square. The belt is dark under a light design and light under a
    dark one, unless `belt` gives its grey level. The seed chooses the faces and the camera.
    """

    def __init__(
        self,
        design: str | Sequence[Path],
        faces: int = 4,
        seed: int = 0,
        size: tuple[int, int] = (2000, 2000),
        *,
        belt: float | None = None,
        grey: bool = False,
    ) -> None:
        if isinstance(design, str) and design not in DESIGNS:
            raise Refusal(f"cannot print {design!r}; choose from {', '.join(DESIGNS)}")
        self.design, self.faces, self.seed, self.size = design, faces, seed, size
        self._belt, self._grey = belt, grey
        self.tile = _fitting(size, PLANK if design == "wood" else 1)
        self._inks: dict[int, Array] = {}

    def frame(
        self, number: int, fault: str | None = None, *, face: int | None = None, exposure: int = 0
    ) -> DrawnFrame:
        """Tile `number` has face `number % faces`, unless `face` says otherwise.

        A fault leaves the rest of the frame as it is without one. Another `exposure` of a tile
        differs in the camera's noise.
        """
        if fault and fault not in (kinds := (*FAULTS, "shifted", *WRONG_TILES)):
            raise Refusal(f"cannot draw {fault!r}; choose from {', '.join(kinds)}")
        rng, chance = self._random(1, number), self._random(2, number)
        if fault == "empty":
            return DrawnFrame(self._expose(self._conveyor.belt(rng), number, exposure), fault)
        if face is None:
            face = number % self.faces if self.faces else number
        tile = self._print(self._random(4, number), chance, face, fault)
        marked = _spoil(chance, tile, fault) if fault in FAULTS else tile.corners
        turn = int(rng.integers(4) if self.tile[0] == self.tile[1] else 2 * rng.integers(2))
        angle = 90 * turn + rng.uniform(-MOST_SKEW, MOST_SKEW)
        pose = self._conveyor.lay(rng, tile.corners, self.tile, angle)
        scene = self._conveyor.carry(rng, tile.cut_out(), pose)
        points = pose.to_frame(marked) + 0.5
        return DrawnFrame(
            self._expose(scene, number, exposure),
            fault,
            np.concatenate([points.min(0), points.max(0)]) if fault else None,
            face if self.faces and fault not in ("other_print", "unprinted") else None,
            turn,
            pose.to_frame(tile.corners) + 0.5,
        )

    def _print(
        self, rng: Generator, chance: Generator, face: int, fault: str | None
    ) -> printer.Print:
        side, ink = max(self.tile), self._ink(face)
        shift, delta_e = printer.usual_shift(rng, side), rng.uniform(0, printer.MOST_DELTA_E)
        if fault == "shifted":
            shift = chance.uniform(0.025, 0.05) * side * direction(chance.integers(4) * np.pi / 2)
        elif fault == "other_colourway":
            delta_e = chance.uniform(8, 16)
        elif fault == "unprinted":
            ink = np.zeros_like(ink)
        elif fault == "other_print":  # If faces repeat, the hardest case: one more of their design.
            other = "granite" if self.design == "stone" else "stone"
            alike = self.faces and isinstance(self.design, str)
            ink = self._draw(self.design if alike else other, 0, chance)
        return printer.print_tile(rng, ink, self.tile, shift, delta_e)

    def _ink(self, face: int) -> Array:
        if face in self._inks:
            return self._inks[face]
        ink = self._draw(self.design, face, self._random(0, face))
        if (len(self._inks) + 1) * ink.nbytes > _KEPT_BYTES or not self.faces:
            self._inks.clear()
        self._inks[face] = ink
        return ink

    def _draw(self, design: str | Sequence[Path], face: int, rng: Generator) -> Array:
        width, height = (side + 2 * round(printer.BLEED * max(self.tile)) for side in self.tile)
        if isinstance(design, str):
            return printer.to_ink(DESIGNS[design](rng, height, width))
        return printer.to_ink(photograph(design[face % len(design)], rng, height, width))

    @cached_property
    def _conveyor(self) -> Conveyor:
        if self._belt is not None:
            return Conveyor(self.seed, self.size, self._belt)
        level = (GLAZE - printer.mean_colour(self._ink(0))).mean()
        return Conveyor(self.seed, self.size, 30 if level > 110 else 190)

    def _expose(self, scene: Array, number: int, exposure: int) -> Array:
        frame = self._conveyor.expose(self._random(3, number, exposure), scene)
        return cv2.cvtColor(frame, cv2.COLOR_RGB2GRAY) if self._grey else frame

    def _random(self, *purpose: int) -> Generator:
        return np.random.default_rng([self.seed, *purpose])


def to_jpeg(frame: Array, *options: int) -> bytes:
    pixels = cv2.cvtColor(frame, cv2.COLOR_RGB2BGR) if frame.ndim == 3 else frame
    return cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 92, *options])[1].tobytes()


def _spoil(rng: Generator, tile: printer.Print, fault: str) -> Array:
    for _ in range(_TRIES):
        if (points := FAULTS[fault](rng, tile)) is not None:
            return points
    raise Refusal(f"no {fault} would show on this print")


def _fitting(size: tuple[int, int], length: float) -> tuple[int, int]:
    """The largest tile of this length to its width that has belt all round it, however it lies."""
    cos, sin = direction(np.radians(MOST_SKEW))
    room = np.array(size) - 2 * (MOST_OFFSET + 0.025) * min(size)
    width = min(room / [length * cos + sin, length * sin + cos])
    return round(length * width), round(width)
