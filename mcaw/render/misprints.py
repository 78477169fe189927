"""What a printer or a glazing line does wrong, and things that simply do not belong on a tile."""

import cv2
import numpy as np
from numpy.random import Generator

from mcaw.render import surfaces
from mcaw.render.canvas import Canvas, Mark, Patch
from mcaw.render.lines import STEP, on_face
from mcaw.render.noise import blur, clouds, direction, log_uniform, skew
from mcaw.render.spots import blob, place
from mcaw.types import Array

# A misprint differs from the glaze by at least this much in one channel, and by this many times
# the print's roughness.
FAINTEST = 20.0
OVER_PRINT = 6.0


def stripe(rng: Generator, canvas: Canvas) -> Mark | None:
    """A straight band of missing or extra ink, right across the tile."""
    centre = canvas.free_point(rng, 30)
    if centre is None:
        return None
    along = skew(rng)
    reach = np.hypot(*canvas.size)
    path = on_face(canvas, centre + np.arange(-reach, reach, STEP)[:, None] * along)
    width = log_uniform(rng, 1.5, 70)
    if len(path) < 16 or not canvas.is_free(path.min(0), path.max(0)):
        return None
    patch = canvas.patch(path.min(0) - width - 16, path.max(0) + width + 16)
    _, across = patch.axes(centre, along)
    softness = log_uniform(rng, 0.5, 0.8 + width / 12)
    alpha = 0.5 + 0.5 * np.tanh((width / 2 - np.abs(across)) / softness)
    least = _least(patch) * 0.7
    change = _ink(rng, patch, least, coloured=rng.random() < 0.5)
    after = _inked(rng, patch, alpha * patch.on_face, change)
    return None if patch.draw(after, 0.8 * least) is None else Mark.along("stripe", path, width)


def anomaly(rng: Generator, canvas: Canvas) -> Mark | None:
    """A drip of ink, a bare patch, or a scrap of another print."""
    if rng.random() < 0.25:
        pattern = surfaces.PRINTS[rng.choice(list(surfaces.PRINTS))](rng, 256, 256)
        scrap = surfaces.colourise(rng.uniform(1, 4) * pattern, rng.uniform(30, 230, 3))
        return foreign(rng, canvas, scrap)
    if canvas.grey or (shape := _shape(rng, canvas, log_uniform(rng, 6, 260))) is None:
        return None
    patch, alpha = shape
    least = _least(patch)
    after = _inked(rng, patch, alpha, _ink(rng, patch, least, coloured=True))
    box = patch.draw(after, 0.8 * least)
    return None if box is None else Mark("anomaly", box)


def foreign(rng: Generator, canvas: Canvas, image: Array) -> Mark | None:
    """A mark made of another image's pixels, so that no shape or shade is all that is learnt."""
    if (shape := _shape(rng, canvas, log_uniform(rng, 14, 220))) is None:
        return None
    patch, alpha = shape
    fill = cv2.resize(image, patch.shape[::-1]).astype(np.float32)
    fill = (fill - fill.mean()) * log_uniform(rng, 1, 4) + fill.mean()
    after = patch.covered(rng, alpha * rng.uniform(0.6, 1), fill.clip(0, 255))
    # Most of it must show. A scrap that differs in one corner would teach a box that is too large.
    least = _least(patch)
    if np.median(np.abs(after - patch.before).max(2)[alpha >= 0.7 * alpha.max()]) < least:
        return None
    box = patch.draw(after, least)
    return None if box is None else Mark("anomaly", box)


def blotch(rng: Generator, canvas: Canvas) -> Mark | None:
    """A wide smear or a thin place in the glaze: shallower than a spot, and often soft."""
    if (shape := _shape(rng, canvas, log_uniform(rng, 28, 300))) is None:
        return None
    patch, alpha = shape
    least = 1.2 * _least(patch)
    change = _ink(rng, patch, least, coloured=False)
    box = patch.draw(_inked(rng, patch, alpha, change), 0.8 * least)
    return None if box is None else Mark("light_block" if change[1] > 0 else "dark_block", box)


def _shape(rng: Generator, canvas: Canvas, size: float) -> tuple[Patch, Array] | None:
    """A patch, and the coverage of a drop, an oval, a block or a ragged blot on it."""
    if (found := place(rng, canvas, size)) is None:
        return None
    patch, centre = found
    softness = log_uniform(rng, 0.5, 1 + size / 14)
    if rng.random() < 0.5:
        return patch, blob(rng, patch, centre, size, softness) * patch.on_face
    u, v = patch.axes(centre, direction(rng.uniform(0, 6.3)))
    squash, power = 1 + min(rng.exponential(0.8), 3), int(rng.choice([2, 2, 2, 6]))
    radius = ((2 * u / size) ** power + (2 * v * squash / size) ** power) ** (1 / power)
    inside = blur((radius < 1).astype(np.float32), 0.7 * softness)
    return patch, inside * patch.on_face


def _least(patch: Patch) -> float:
    """On a veined or cloudy print, a wide mark must also stand out from the veins and clouds."""
    green = patch.before[::4, ::4, 1][patch.on_face[::4, ::4] > 0.9]
    spread = float(green.std()) if len(green) else 0
    return max(FAINTEST, OVER_PRINT * patch.texture[2], 3 * spread)


def _ink(rng: Generator, patch: Patch, least: float, *, coloured: bool) -> Array:
    """A change of RGB that the glaze has room for."""
    level = patch.texture[0]
    depth = least * max(130 / least, 1.3) ** (rng.random() ** 1.4)
    change = np.full(3, 1.0 if rng.uniform(25, 260) > level else -1.0)
    if coloured:
        change = rng.normal(0, 1, 3)
        change += rng.uniform(-1, 1) - change.mean()
    return np.asarray(depth * change / np.abs(change).max())


def _inked(rng: Generator, patch: Patch, alpha: Array, change: Array) -> Array:
    """The print shows through the change, or is hidden under it."""
    if rng.random() < 0.4:
        glaze = cv2.mean(patch.before, (patch.on_face > 0.5).view(np.uint8))[:3]
        return patch.covered(rng, alpha, (glaze + change).clip(0, 255))
    mottle = 1 + rng.choice([0, 0.15]) * clouds(rng, *patch.shape, log_uniform(rng, 4, 40))
    return patch.shifted(alpha * mottle, change)
