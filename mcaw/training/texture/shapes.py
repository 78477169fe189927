"""The shapes of marks. Each is a cover (CROP, CROP) from 0 to 1.

`style` decides what the marks of one sort have in common, and `rng` what is each one's own.
"""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from mcaw.render.noise import blur, clouds, log_uniform, wave
from mcaw.types import Array

CROP = 192  # px; the side of what the network is shown

_AROUND = np.linspace(0, 2 * np.pi, 32, endpoint=False)


def blobs(style: Generator, rng: Generator, places: Array, radius: float) -> Array:
    """Round, ragged or drawn out. Some have a stronger rim, and some are mottled."""
    ragged, stretch = style.uniform(0, 0.6) ** 2, np.exp(style.exponential(0.35)).clip(1, 4) ** 0.5
    heading, sheet = _heading(style), np.zeros((CROP, CROP), np.uint8)
    for place in places:
        reach = radius * np.exp(ragged * wave(rng, 32, 4, octaves=2) + rng.normal(0, 0.12))
        points = reach * (np.cos(_AROUND) * stretch + 1j * np.sin(_AROUND) / stretch)
        points = points * np.exp(1j * heading(rng)) + place
        cv2.fillPoly(sheet, [_fixed(points)], 255, cv2.LINE_AA, 3)
    cover = soft(sheet / np.float32(255), log_uniform(style, 0.3, 0.6 + radius / 4))
    rim, mottle = style.uniform(0.3, 1.2) * (style.random() < 0.25), style.uniform(0, 0.7) ** 2
    if rim and radius > 3:
        inner = cv2.erode(cover, np.ones((3, 3)), iterations=int(rng.uniform(1, 1.5 + radius / 4)))
        cover = cover - min(rim, 1) * blur(inner, 1)
    cover = cover * (1 + mottle * clouds(rng, CROP, CROP, max(radius / 3, 2), octaves=2)).clip(0.1)
    return _peaked(cover)


def band(rng: Generator) -> Array:
    """All that lies beyond a line, near one side of the crop."""
    along = np.linspace(-1, 1, CROP, dtype=np.float32)
    reach = rng.uniform(12, 65) + rng.normal(0, 8) * along + rng.uniform(0, 3) * wave(rng, CROP, 30)
    cover = (reach - np.arange(CROP, dtype=np.float32)[:, None]) / log_uniform(rng, 1, 10)
    return np.rot90(cover.clip(0, 1), int(rng.integers(4))).astype(np.float32, order="C")


def lines(style: Generator, rng: Generator, places: Array, length: float, width: float) -> Array:
    """Straight, bent or jagged. Some swell, break up or fork."""
    bend, jagged = log_uniform(style, 0.005, 0.2), style.uniform(0, 0.85) ** 2
    swell, broken, forks = style.uniform(0, 0.6), style.uniform(0, 0.7), style.random() < 0.15
    heading, sheet = _heading(style), np.zeros((2 * CROP, 2 * CROP), np.uint8)  # twice as fine
    for place in [*places, *places[:forks]]:
        steps = max(int(length / 3 * rng.uniform(0.8, 1.25)), 4)
        turns = rng.normal(0, bend, steps).cumsum() + rng.normal(0, jagged, steps)
        path = 3 * np.exp(1j * (heading(rng) + turns - turns.mean())).cumsum()
        path += place - path[steps // 2]
        aside = 1j * np.exp(1j * np.angle(path[-1] - path[0])) * max(width / 2 - 0.25, 0)
        aside *= np.exp(swell * wave(rng, steps, 4)) * np.hanning(steps + 2)[1:-1] ** swell
        outline = np.concatenate([path + aside, (path - aside)[::-1]])
        cv2.fillPoly(sheet, [_fixed(2 * outline)], 255, cv2.LINE_AA, 3)
    cover = cv2.resize(sheet, (CROP, CROP), interpolation=cv2.INTER_AREA) / np.float32(255)
    cover = _peaked(blur(cover, style.uniform(0, 0.4 + width / 3)))
    return np.asarray(
        cover * (1 + broken * clouds(rng, CROP, CROP, rng.uniform(3, 15))).clip(0, 1.5)
    )


def soft(field: Array, sigma: float) -> Array:
    """A blur whose time does not grow with its reach."""
    if sigma < 2:
        return blur(field, sigma)
    box = (int(sigma * 1.2) * 2 + 1,) * 2
    return cv2.blur(cv2.blur(field, box), box)


def _heading(style: Generator) -> Callable[[Generator], float]:
    """Marks run along the rows, along the columns, or any way."""
    middle, spread = style.integers(2) * np.pi / 2, style.choice([0.03, 0.2, 3, 3])
    return lambda rng: float(rng.normal(middle, spread))


def _fixed(points: Array) -> Array:
    """Complex points as OpenCV draws them, in eighths of a pixel."""
    return np.asarray(8 * np.column_stack([points.real, points.imag]), np.int32)


def _peaked(cover: Array) -> Array:
    return np.asarray(cover / max(float(cover.max()), 0.3))
