"""Spots for the accuracy benchmarks, drawn by other code than the model trained on."""

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFilter

from mcaw.types import Array

_FINE = 8  # shapes are drawn this much larger, then reduced


def add_spot(rng: Generator, frame: Array, x: int, y: int) -> Array | None:
    """Add a spot of 7 to 14 px, 30 to 80 grey levels deep, and give its box.

    It is an ellipse, a ragged polygon or a Gaussian, and pale in one case of three. Nothing is
    drawn, and there is no box, if the surface has no room left for that many levels.
    """
    size, depth = rng.uniform(7, 14), rng.uniform(30, 80) * rng.choice([-1, -1, 1])
    part = frame[y - 16 : y + 16, x - 16 : x + 16]
    if not 0 <= part[12:20, 12:20].mean() + depth <= 255:
        return None
    shape = rng.integers(3)
    if shape == 0:  # `size` across at a seventh of its depth
        rows, columns = np.mgrid[-16:16, -16:16] + 0.5
        cover = np.exp(-(rows**2 + columns**2) / (2 * (size / 4) ** 2))
    else:
        angles = np.linspace(0, 2 * np.pi, 32 if shape == 1 else 7, endpoint=False)
        radii = size / 2 * (1 if shape == 1 else rng.uniform(0.65, 1, len(angles)))
        points = np.array([np.cos(angles), rng.uniform(0.7, 1) * np.sin(angles)]) * radii
        mask = Image.new("L", (32 * _FINE,) * 2)
        ImageDraw.Draw(mask).polygon((_FINE * (points.T + 16)).ravel().tolist(), 255)
        mask = mask.rotate(rng.uniform(0, 360)).filter(ImageFilter.GaussianBlur(rng.uniform(0, 8)))
        cover = np.asarray(mask.reduce(_FINE), float)
    change = depth * cover / cover.max()
    part[:] = (part + (change if part.ndim == 2 else change[..., None])).clip(0, 255)
    return np.array([x - size / 2, y - size / 2, x + size / 2, y + size / 2])
