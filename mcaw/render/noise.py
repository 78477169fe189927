"""Random numbers and random fields, cheap enough for the training loop."""

import math
from functools import cache

import cv2
import numpy as np
from numpy.random import Generator

from mcaw.types import Array

_BANK = 1024


def log_uniform(rng: Generator, low: float, high: float) -> float:
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def log_normal(rng: Generator, p5: float, median: float, p95: float) -> float:
    """A size with the given percentiles, never far beyond them."""
    z = min(max(rng.normal(), -2.0), 2.3) / 1.645
    return float(median * (p95 / median if z > 0 else median / p5) ** z)


def direction(angle: float) -> Array:
    return np.array([math.cos(angle), math.sin(angle)])


def skew(rng: Generator) -> Array:
    """The direction of a tile's side: mostly near that of the frame's, but now and then any."""
    square = rng.integers(4) * np.pi / 2
    return direction(rng.uniform(0, 6.3) if rng.random() < 0.3 else rng.normal(square, 0.1))


@cache
def _bank() -> Array:
    return np.random.default_rng(0).standard_normal((_BANK, _BANK), np.float32)


def grain(rng: Generator, height: int, width: int) -> Array:
    """White noise of unit deviation. Do not write to it."""
    if max(height, width) >= _BANK:
        return rng.standard_normal((height, width), np.float32)
    y, x = rng.integers(_BANK - height), rng.integers(_BANK - width)
    return _bank()[y : y + height, x : x + width]


def clouds(
    rng: Generator, height: int, width: int, cell: float, *, octaves: int = 1, stretch: float = 1
) -> Array:
    """Smooth noise of about unit deviation, in blobs `cell` high and `stretch` times as wide."""
    field = np.zeros((height, width), np.float32)
    for octave in range(octaves):
        size = max(cell / 2.5**octave, 1)
        coarse = grain(rng, int(height / size) + 2, int(width / size / stretch) + 2)
        field += 0.5**octave * cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)
    return field


def wave(rng: Generator, count: int, cell: float, *, octaves: int = 1) -> Array:
    """`clouds` along one axis."""
    return np.asarray(clouds(rng, 1, count, cell, octaves=octaves)[0])


def blur(image: Array, sigma: float) -> Array:
    return cv2.GaussianBlur(image, (0, 0), sigma) if sigma > 0.25 else image
