"""Defects on the face that are about as wide as long: dots, blotches, holes and halos.

Sizes are the 5th, 50th and 95th percentile of the Tianchi boxes, less their margin.
"""

import cv2
import numpy as np
from numpy.random import Generator

from mcaw.render.canvas import Canvas, Mark, Patch
from mcaw.render.noise import blur, clouds, direction, log_normal, log_uniform, skew
from mcaw.types import Array

# A spot is drawn at least this deep, in grey levels, and this many times the print's roughness.
FAINTEST = 23.0
OVER_PRINT = 5.5
FAINTEST_SPECK = 54.0  # at 3 px wide; a line's labelled specks are 60 to 150 deep


def white_dot(rng: Generator, canvas: Canvas) -> Mark | None:
    return _spot(rng, canvas, "white_dot", log_normal(rng, 5.5, 8, 13), sign=1)


def light_block(rng: Generator, canvas: Canvas) -> Mark | None:
    size = log_normal(rng, 12, 18, 56) if rng.random() < 0.88 else log_uniform(rng, 50, 240)
    return _spot(rng, canvas, "light_block", size, sign=1)


def dark_block(rng: Generator, canvas: Canvas) -> Mark | None:
    size = log_normal(rng, 6.3, 9.5, 30) if rng.random() < 0.8 else log_uniform(rng, 20, 240)
    return _spot(rng, canvas, "dark_block", size, sign=-1)


def speck(rng: Generator, canvas: Canvas) -> Mark | None:
    """A line's commonest defect: about 3 px wide at half its depth, and deep."""
    width = log_uniform(rng, 2.4, 6)
    if (found := place(rng, canvas, width)) is None:
        return None
    patch, centre = found
    level, _, rough = patch.texture
    faintest = max(FAINTEST_SPECK, 14 * rough) * (3 / width) ** 0.7
    sign = 1 if rng.random() < (0.25 if level > 80 else 0.75) else -1
    room = 255 - level if sign > 0 else 0.95 * level
    if room < faintest:
        return None
    depth = log_uniform(rng, faintest, max(min(room, 170), faintest))
    u, v = patch.axes(centre, direction(rng.uniform(0, 6.3)))
    squash = np.sqrt(1 + rng.exponential(0.2))
    radius = np.hypot(u / squash, v * squash) / (width / 2)
    alpha = 0.5 ** (radius.clip(0, 4) ** rng.uniform(2, 5))  # from a bell to a disc
    box = patch.draw(patch.shifted(alpha, np.full(3, sign * depth)), 0.5 * faintest)
    return None if box is None else Mark("white_dot" if sign > 0 else "dark_block", box)


def spatter(rng: Generator, canvas: Canvas) -> list[Mark]:
    """A crowd of deep drops, scattered or in rows. A speckled print is shallower, or denser."""
    patch = canvas.patch(np.zeros(2), canvas.size)
    level, _, rough = patch.texture
    sign = 1 if rng.random() < (0.2 if level > 110 else 0.9) else -1
    faintest = max(FAINTEST_SPECK, 14 * rough, 0.4 * level)
    room = 255 - level if sign > 0 else 0.95 * level
    if room < faintest:
        return []
    width = log_uniform(rng, 3.5, 14)
    apart = max(log_uniform(rng, 22, 60), 2.8 * width)
    cos, sin = skew(rng)
    reach = np.arange(-canvas.size.max(), canvas.size.max(), apart)
    points = np.stack(np.meshgrid(reach, reach), -1).reshape(-1, 2) @ [[cos, sin], [-sin, cos]]
    points += canvas.size / 2 + rng.choice([0, 0.3]) * apart * rng.uniform(-1, 1, points.shape)
    points = points[((points > 0) & (points < canvas.size)).all(1)]
    cover, marks = np.zeros(patch.shape, np.uint8), []
    for point in points:
        if canvas.depth(point) > width and canvas.is_free(point - width, point + width):
            centre = patch.fixed_point(point).tolist()
            cv2.circle(cover, centre, round(8 * width), 255, cv2.FILLED, cv2.LINE_AA, shift=4)
            box = np.concatenate([point - width / 2 - 2, point + width / 2 + 2])
            marks.append(Mark("white_dot" if sign > 0 else "dark_block", box))
    alpha = blur(cover * np.float32(1 / 255), rng.uniform(0.1, 0.9))
    patch.draw(patch.shifted(alpha, np.full(3, sign * rng.uniform(faintest, room))), least=0)
    return marks


def aperture(rng: Generator, canvas: Canvas) -> Mark | None:
    """A ring in the glaze, often lit from one side, often with a pit or a pale disc inside."""
    size = log_normal(rng, 17, 34, 130)
    if (found := place(rng, canvas, size)) is None:
        return None
    patch, centre = found
    u, v = patch.axes(centre, direction(rng.uniform(0, 6.3)))
    radius = np.hypot(u, v * rng.uniform(1, 1.3)) / (size / 2)
    radius += rng.uniform(0, 0.06) * clouds(rng, *patch.shape, size / 3)
    thickness = max(rng.uniform(0.05, 0.25), 2.6 / size)
    ring = np.exp(-(((radius - 0.85) / thickness) ** 2))
    side = rng.uniform(0, 0.8)
    alpha = ring * (1 - side + side * u / (size / 2))
    alpha += rng.uniform(-0.5, 0.3) * np.exp(-((radius.clip(0, 3) / 0.65) ** 4))
    alpha += rng.choice([0, 0, 1, -1]) * np.exp(-((radius / rng.uniform(0.1, 0.25)) ** 2))
    depth, least = _depth(rng, patch, size, 70)
    gain = np.full(3, 1 + rng.choice([-1, 1]) * min(depth / max(patch.texture[0], 20), 0.9))
    box = patch.draw(patch.tinted(rng, alpha * patch.on_face, gain), least)
    return None if box is None else Mark("aperture", box)


def blob(rng: Generator, patch: Patch, centre: Array, size: float, softness: float) -> Array:
    """Coverage, 0 to 1, of an irregular shape `size` long whose rim fades over `softness` px."""
    u, v = patch.axes(centre, direction(rng.uniform(0, 6.3)))
    squash = 1 + rng.exponential(0.5 if size > 9 else 0.15)
    radius = np.hypot(u, v * min(squash, 3)) / (size / 2)
    rough = rng.uniform(0, 0.3 if size > 9 else 0.12)
    radius += rough * clouds(rng, *patch.shape, max(size / 3, 2.5), octaves=3).clip(-1.5, 1.5)
    return np.asarray(0.5 + 0.5 * np.tanh((1 - radius) * (size / 2 / softness)))


def body_colour(rng: Generator, patch: Patch) -> Array:
    """Fired clay where the glaze is gone, as a gain on the glaze: rough, and often brown."""
    warmth = rng.choice([0, 1]) * rng.uniform(0, 0.45)
    relief = rng.uniform(0.03, 0.22) * clouds(rng, *patch.shape, log_uniform(rng, 4, 30), octaves=3)
    return np.asarray(np.exp(relief)[..., None] * np.array([1 + warmth / 2, 1, 1 - warmth]))


def _spot(rng: Generator, canvas: Canvas, label: str, size: float, sign: int) -> Mark | None:
    if (found := place(rng, canvas, size)) is None:
        return None
    patch, centre = found
    softness = log_uniform(rng, 0.5, min(size / 3.5, 3 + size / 25))
    alpha = blob(rng, patch, centre, size, softness) * patch.on_face
    depth, least = _depth(rng, patch, size, 150)
    level = max(patch.texture[0], 20)
    if sign > 0 and level + least > 255:
        return None
    gain = np.full(3, max(1 + sign * depth / level, 0.05))
    if sign < 0 and rng.random() < 0.25:  # ink or rust
        gain *= np.exp(-np.abs(rng.normal(0, 0.3, 3)))
    if size > 14 and rng.random() < 0.5:
        after = patch.covered(rng, alpha, level * gain * body_colour(rng, patch))
    else:
        mottle = 1 + rng.uniform(0, 0.2) * clouds(rng, *patch.shape, max(size / 4, 2))
        after = patch.tinted(rng, alpha * mottle, gain)
    if rng.random() < 0.15:  # a pit or a bump, lit from one side
        dx, dy = rng.integers(-2, 3, 2)
        after += (0.7 * depth * (np.roll(alpha, (dy, dx), (0, 1)) - alpha))[..., None]
    box = patch.draw(after, least)
    return None if box is None else Mark(label, box)


def place(rng: Generator, canvas: Canvas, size: float) -> tuple[Patch, Array] | None:
    centre = canvas.free_point(rng, size / 2)
    if centre is None:
        return None
    reach = 0.8 * size + 20
    return canvas.patch(centre - reach, centre + reach), centre


def _depth(rng: Generator, patch: Patch, size: float, deepest: float) -> tuple[float, float]:
    """A contrast for a spot on this patch, and the least that still shows."""
    faintest = max(FAINTEST, OVER_PRINT * patch.texture[2]) * max(1, 7 / size) ** 1.5
    return faintest * max(deepest / faintest, 1.3) ** (rng.random() ** 1.5), 0.75 * faintest
