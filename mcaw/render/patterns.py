"""Prints with sharp detail. One dot or line of them would be a defect; what repeats is print.

Each gives the relative change of brightness over a window, and is dense enough to repeat in it.
"""

import cv2
import numpy as np
from numpy.random import Generator

from mcaw.render.noise import blur, clouds, log_uniform, skew
from mcaw.types import Array


def veins(rng: Generator, height: int, width: int) -> Array:
    """Thin veins in a stone. Unlike a crack, each swells, frays and lies in a haze."""
    cell = log_uniform(rng, 70, 260)
    field = clouds(rng, height, width, cell, octaves=5, stretch=rng.uniform(1, 3))
    field += _axes(rng, height, width)[0] * rng.uniform(2, 6) / cell
    apart = np.abs(np.sin(0.8 * field + rng.uniform(0, 6.3))) * cell / 4  # px, roughly
    spread = log_uniform(rng, 1.5, 6) * np.exp(0.6 * clouds(rng, height, width, 25, octaves=2))
    fade = (0.5 + 0.45 * clouds(rng, height, width, 50, octaves=4)).clip(0, 1.3)
    ink = blur(fade / (1 + (apart / spread) ** 1.5), rng.uniform(0.9, 1.6))
    stone = rng.uniform(0.008, 0.035) * clouds(rng, height, width, 40, octaves=4)
    return np.asarray(rng.uniform(0.1, 0.4) * rng.choice([-1, -1, 1]) * ink + stone, np.float32)


def flakes(rng: Generator, height: int, width: int) -> Array:
    """Terrazzo or speckle: a crowd of grains, in up to three shades."""
    pattern = np.zeros((height, width), np.float32)
    for _ in range(rng.integers(1, 4)):
        cell = log_uniform(rng, 2.5, 22)
        grains = clouds(rng, height, width, cell, octaves=2) > rng.uniform(0.5, 1.9 - cell / 25)
        pattern[grains] = rng.uniform(0.08, 0.35) * rng.choice([-1, -1, 1])
    return blur(pattern, rng.uniform(0.6, 1.5))


def rings(rng: Generator, height: int, width: int) -> Array:
    """Sawn wood: growth rings side by side, each sharp on one flank, and short pores."""
    period = log_uniform(rng, 7, 60)
    sway = clouds(rng, height, width, 2.5 * period, octaves=2, stretch=log_uniform(rng, 2, 15))
    phase = np.arange(height, dtype=np.float32)[:, None] / period + rng.uniform(0.2, 1.2) * sway
    ring = (phase - np.floor(phase)) ** rng.uniform(1, 5)
    if rng.random() < 0.5:
        ring = np.sin(np.pi * phase) ** 2 * np.sqrt(ring)
    pores = clouds(rng, height, width, rng.uniform(1.5, 5), stretch=log_uniform(rng, 4, 40))
    pattern = -rng.uniform(0.06, 0.35) * (ring - 0.3) + rng.uniform(0, 0.06) * pores
    pattern = blur(pattern, rng.uniform(0.5, 1.5))
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), np.degrees(np.arctan2(*skew(rng))), 1.2)
    return cv2.warpAffine(pattern, turn, (width, height), borderMode=cv2.BORDER_REFLECT)


def ornament(rng: Generator, height: int, width: int) -> Array:
    """A motif of dots, lines or fields that repeats on a lattice."""
    period = log_uniform(rng, 20, 85)
    u, v = (axis * np.float32(2 * np.pi / period) for axis in _axes(rng, height, width))
    field = np.zeros((height, width), np.float32)
    for a, b in rng.choice([(1, 0), (1, 1), (2, 0), (2, 1)], rng.integers(1, 4)).tolist():
        field += rng.normal() * (np.cos(a * u) * np.cos(b * v) + np.cos(b * u) * np.cos(a * v))
    field = (field - field.mean()) / (field.std() + 1e-6) - rng.uniform(-0.5, 1)
    ink = np.abs(field) < rng.uniform(0.15, 0.4) if rng.random() < 0.5 else field > 0
    depth = rng.uniform(-0.7, -0.1) if rng.random() < 0.75 else rng.uniform(0.1, 0.4)
    return blur(ink * np.float32(depth), rng.uniform(0.6, 1.4))


def _axes(rng: Generator, height: int, width: int) -> tuple[Array, Array]:
    """Each pixel's place along a tile's two sides."""
    (cos, sin), (left, top) = skew(rng).tolist(), rng.uniform(0, 100, 2).tolist()
    x, y = np.arange(width, dtype=np.float32) - left, np.arange(height, dtype=np.float32) - top
    return x * cos + y[:, None] * sin, y[:, None] * cos - x * sin


PATTERNS = (veins, veins, flakes, rings, rings, ornament)
