"""A belt with rails, under one camera with its own light, lens and noise."""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np
from numpy.random import Generator

from app.simulator.printer import rotation
from mcaw.render.noise import clouds, wave
from mcaw.types import Array

MOST_SKEW = 10.0  # degrees
MOST_OFFSET = 0.012  # of the frame's shorter side
_SPARE = 256  # rows and columns by which the belt and the noise are larger than a frame
_CELL = 16  # px between the points at which the lens is worked out


@dataclass(frozen=True)
class Pose:
    """Where a print lies in a frame. Points are (..., 2), and count from the middle of a pixel."""

    size: tuple[int, int]
    barrel: float
    linear: Array  # from the belt to the print
    offset: Array
    ripples: Array  # (3, 2) frequencies; a fired tile bends its print by about a pixel
    phases: Array  # (3,)
    heights: Array  # (3, 2)

    def to_print(self, points: Array) -> Array:
        middle = np.array(self.size) / 2
        away = points - middle
        belt = away * (1 + self.barrel * (away**2).sum(-1, keepdims=True) / (middle**2).sum())
        bend = np.sin(belt @ self.ripples.T + self.phases) @ self.heights
        return np.asarray(belt @ self.linear.T + self.offset + bend)

    def to_frame(self, points: Array) -> Array:
        found, back = np.zeros(points.shape) + np.array(self.size) / 2, np.linalg.inv(self.linear)
        for _ in range(6):
            found += (points - self.to_print(found)) @ back.T
        return np.asarray(found)


class Conveyor:
    """Under a real camera a stone tile's corner changed by 14% when the tile was turned, and the
    lens left its print 2.3 px from where a homography put it. This one is of that order."""

    def __init__(self, seed: int, size: tuple[int, int], belt_level: float) -> None:
        rng = np.random.default_rng(seed)
        self.size, self._barrel = size, rng.uniform(0.01, 0.025)
        self._blur, self._noise = rng.uniform(0.55, 0.75), rng.uniform(1.4, 2.2)
        self._belt, self._light = _belt(rng, size, belt_level), _light(rng, size)

    def lay(self, rng: Generator, corners: Array, tile: tuple[int, int], angle: float) -> Pose:
        """A place for a tile of this size, whose corners on its print are `corners`.

        The tile is turned clockwise by `angle` degrees. Firing leaves it a little off its size.
        """
        stretch = np.linalg.norm(corners[[1, 3]] - corners[0], axis=1) / tile
        linear = np.diag(stretch * rng.normal(1, 0.0005)) @ rotation(np.radians(-angle))
        place = rng.uniform(-MOST_OFFSET, MOST_OFFSET, 2) * min(self.size)
        ripples = rng.normal(0, 4 / max(self.size), (3, 2))
        bends = rng.uniform(0, 2 * np.pi, 3), rng.normal(0, max(self.size) / 5000, (3, 2))
        return Pose(self.size, self._barrel, linear, corners.mean(0) + place, ripples, *bends)

    def belt(self, rng: Generator) -> Array:
        return self._belt[rng.integers(_SPARE) :][: self.size[1]]

    def carry(self, rng: Generator, tile: Array, pose: Pose) -> Array:
        """The belt with an RGBA tile on it."""
        across, down = (
            (np.arange(side // _CELL) + 0.5) * side / (side // _CELL) - 0.5 for side in self.size
        )
        coarse = pose.to_print(np.dstack(np.meshgrid(across, down))).astype(np.float32)
        sources = cv2.resize(coarse, self.size)
        laid = cv2.remap(tile, sources, None, cv2.INTER_LINEAR)
        beside = cv2.cvtColor(cv2.bitwise_not(cv2.extractChannel(laid, 3)), cv2.COLOR_GRAY2RGB)
        cv2.multiply(self.belt(rng), beside, beside, 1 / 255)
        return cv2.add(cv2.cvtColor(laid, cv2.COLOR_RGBA2RGB), beside, beside)

    def expose(self, rng: Generator, scene: Array) -> Array:
        frame = cv2.multiply(scene, self._light, scale=rng.normal(1, 0.002) / 250)
        cv2.GaussianBlur(frame, (5, 5), self._blur * rng.uniform(0.92, 1.08), frame)
        return with_noise(rng, frame, self._noise)


def with_noise(rng: Generator, frame: Array, levels: float) -> Array:
    height, width = frame.shape[:2]
    y, x = rng.integers(_SPARE, size=2)
    noise = _noise_bank(frame.shape)[y : y + height, x : x + width]
    return cv2.addWeighted(frame, 1, noise, levels / 24, -128 * levels / 24)


@lru_cache(2)
def _noise_bank(shape: tuple[int, ...]) -> Array:
    """Noise of deviation 24 about 128. Most of it is shared by a pixel's channels."""
    rng, larger = np.random.default_rng(0), (shape[0] + _SPARE, shape[1] + _SPARE)
    shared = cv2.convertScaleAbs(rng.standard_normal(larger, np.float32), alpha=22, beta=112)
    own = (rng.integers(33, size=larger, dtype=np.uint8) for _ in range(np.prod(shape[2:], 0, int)))
    return cv2.merge([cv2.add(shared, channel) for channel in own])


def _belt(rng: Generator, size: tuple[int, int], level: float) -> Array:
    """It runs down the frame. Of its rails, two are bright and bolted, and one is dark."""
    width, height = size[0], size[1] + _SPARE
    wear = 0.04 * clouds(rng, height, width, 6) + 0.04 * wave(rng, width, 25)
    belt = cv2.convertScaleAbs(1 + wear, alpha=level)
    for place, shine in ((0.22, rng.uniform(110, 170)), (0.5, 14), (0.78, rng.uniform(170, 235))):
        x, half = int((place + rng.normal(0, 0.02)) * width), max(width // 70, 2)
        belt[:, x - half : x + half] = shine * (1 - 0.3 * np.linspace(-1, 1, 2 * half) ** 2)
        for y in range(0, height, 9 * half):
            cv2.circle(belt, (x, y), half // 2, 0.4 * shine, -1, cv2.LINE_AA)
    return cv2.merge([cv2.convertScaleAbs(belt, alpha=tint) for tint in rng.uniform(0.92, 1, 3)])


def _light(rng: Generator, size: tuple[int, int]) -> Array:
    """250 at its brightest, off the middle. Each pixel has its own gain, as on a sensor."""
    y, x = np.mgrid[-1:1:64j, -1:1:64j] - rng.uniform(-0.3, 0.3, (2, 1, 1))
    light: Array = 1 - rng.uniform(0.05, 0.08) * (x**2 + y**2) + 0.008 * clouds(rng, 64, 64, 16)
    light = cv2.resize((250 * light / light.max()).astype(np.float32), size)
    light += rng.random(light.shape, np.float32) - 0.5
    return np.dstack([cv2.convertScaleAbs(light)] * 3)
