"""Chips that bite the tile's own edge or corner. Sizes follow the Tianchi boxes."""

import cv2
import numpy as np
from numpy.random import Generator

from mcaw.render.canvas import Canvas, Mark, Patch
from mcaw.render.lines import DARK_GLAZE, fracture
from mcaw.render.noise import blur, clouds, log_normal, log_uniform
from mcaw.render.spots import body_colour
from mcaw.types import Array


def edge(rng: Generator, canvas: Canvas) -> Mark | None:
    if rng.random() < 0.04:
        return fracture(rng, canvas)
    sides = np.roll(canvas.face, -1, 0) - canvas.face
    lengths = np.hypot(*sides.T) + 1e-6
    # Points every 8 px around the face, of which those in view are candidates.
    run = np.arange(rng.uniform(0, 8), lengths.sum(), 8)
    side = np.searchsorted(lengths.cumsum(), run)
    along = sides[side] / lengths[side, None]
    points = canvas.face[side] + along * (run - (lengths.cumsum() - lengths)[side])[:, None]
    in_view = np.flatnonzero(_in_view(canvas, points))
    if not len(in_view):
        return None
    pick = rng.choice(in_view)
    length = log_normal(rng, 20, 65, 230)
    depth = min(max(length * log_uniform(rng, 0.06, 0.7), 6), 90)
    return _chip(rng, canvas, "edge", points[pick], along[pick], (length / 2, depth))


def corner(rng: Generator, canvas: Canvas) -> Mark | None:
    points, along = corners_of(canvas.face)
    in_view = np.flatnonzero(_in_view(canvas, points))
    if not len(in_view):
        return None
    pick = rng.choice(in_view)
    size = log_normal(rng, 16, 55, 180)
    reach = size, max(size * log_uniform(rng, 0.15, 1), 12)
    return _chip(rng, canvas, "corner", points[pick], along[pick], reach[:: rng.choice([1, -1])])


def reaches(box: Array, corners: Array, margin: float) -> bool:
    """Whether a chip's box comes this near a corner of the tile."""
    return bool(((corners > box[:2] - margin) & (corners < box[2:] + margin)).all(1).any())


def corners_of(face: Array) -> tuple[Array, Array]:
    """Where an outline turns sharply, and the direction of the side that leaves each such point."""
    points = cv2.approxPolyDP(face.astype(np.float32), 20, closed=True).reshape(-1, 2)
    along = np.roll(points, -1, 0) - points
    along /= np.hypot(*along.T)[:, None] + 1e-6
    sharp = (along * np.roll(along, 1, 0)).sum(1) < 0.6
    return points[sharp], along[sharp]


def _in_view(canvas: Canvas, points: Array) -> Array:
    return np.asarray(((points > 6) & (points < canvas.size - 6)).all(1))


def _chip(
    rng: Generator,
    canvas: Canvas,
    label: str,
    centre: Array,
    along: Array,
    reach: tuple[float, ...],
) -> Mark | None:
    """A flake of glaze gone, the clay under it gone too, or the one around the other."""
    room = max(reach)
    if not canvas.is_free(centre - room, centre + room):
        return None
    patch = canvas.patch(centre - 1.4 * room - 16, centre + 1.4 * room + 16)
    level, _, rough = patch.texture
    u, v = patch.axes(centre, along)
    power = rng.uniform(0.8, 2.4)  # from a hollow cut to a round bite
    if rng.random() < 0.3:  # several flakes in a row
        v = v / (0.75 + 0.35 * np.sin(u * rng.uniform(4, 9) / reach[0] + rng.uniform(0, 6.3)))
    radius = (np.abs(u / reach[0]) ** power + np.abs(v / reach[1]) ** power) ** (1 / power)

    def within(share: float) -> Array:
        ragged = rng.uniform(0.03, 0.2) * clouds(rng, *patch.shape, max(room / 2, 5), octaves=3)
        return blur(
            (radius + ragged.clip(-0.3, 0.3) < share).astype(np.float32), rng.uniform(0.5, 1.2)
        )

    kind = rng.random()
    after = patch.before
    if kind < 0.75:
        gain = log_uniform(rng, 0.18, 0.78) if rng.random() < 0.78 else rng.uniform(1.2, 1.7)
        # In proportion to what is there, so the belt stays dark wherever the edge really runs.
        glaze = np.minimum(blur(patch.before, 0.8), level)
        near = cv2.dilate(patch.on_face, np.ones((5, 5), np.uint8))
        if level < 1.5 * DARK_GLAZE and rng.random() < 0.7:  # pale clay under a dark glaze
            glaze, near, gain = np.full(3, rng.uniform(level + 35, 230)), patch.on_face, 1
        after = patch.covered(rng, within(1) * near, glaze * gain * body_colour(rng, patch))
    if kind > 0.35:
        bite = within(1 if kind >= 0.75 else rng.uniform(0.3, 0.85))
        bite *= blur(cv2.dilate(patch.on_face, np.ones((9, 9), np.uint8)), 1)
        after = patch.covered(rng, bite, _belt_beside(patch, rng), after)
    box = patch.draw(after, max(22, 5 * rough))
    if box is None:
        return None
    points, _ = corners_of(canvas.face)
    return Mark("corner" if reaches(box, points, margin=6) else label, box + np.repeat([-2, 2], 2))


def _belt_beside(patch: Patch, rng: Generator) -> Array:
    """The belt's colour next to the tile, a little shaded."""
    clear = cv2.dilate(patch.on_face, np.ones((11, 11), np.uint8)) < 0.01
    return np.multiply(cv2.mean(patch.before, clear.view(np.uint8))[:3], rng.uniform(0.6, 1.05))
