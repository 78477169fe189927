"""Spots and a print for the accuracy benchmarks, drawn by other code than the model trained on."""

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


def ornament(rng: Generator, side: int) -> Array:
    """An encaustic print of rings, lines, petals and dots, never twice in the same register."""
    pitch = 340
    image = Image.new("RGB", (2 * side,) * 2, (205, 196, 180))
    pen = ImageDraw.Draw(image)
    ink, clay = (62, 74, 104), (150, 92, 66)
    shift = rng.uniform(-10, 10, 2)
    for middle in 2 * (
        np.mgrid[0 : side + pitch : pitch, 0 : side + pitch : pitch].T.reshape(-1, 2) + shift
    ):
        pen.circle(middle.tolist(), 200, outline=ink, width=7)
        pen.circle(middle.tolist(), 34, fill=clay)
        pen.regular_polygon((*middle.tolist(), 2 * pitch * 0.5), 4, 45, outline=clay, width=5)
        for step in range(8):
            along = np.array([np.cos(step * np.pi / 4), np.sin(step * np.pi / 4)])
            across = along[::-1] * [1, -1]
            petal = [60 * along, 110 * along + 20 * across, 170 * along, 110 * along - 20 * across]
            pen.polygon((middle + np.array(petal)).ravel().tolist(), fill=ink)
            if step % 2:
                pen.circle((middle + 330 * along).tolist(), 13, fill=ink)
    return np.asarray(image.filter(ImageFilter.GaussianBlur(1.6)).reduce(2))
