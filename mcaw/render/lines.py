"""Long defects: scratches, cracks, pen marks, and the edge that a break leaves."""

import cv2
import numpy as np
from numpy.random import Generator

from mcaw.render.canvas import Canvas, Mark, Patch
from mcaw.render.noise import blur, clouds, direction, log_normal, log_uniform, wave
from mcaw.render.spots import body_colour
from mcaw.types import Array

STEP = 3.0  # px between the points of a path
DARK_GLAZE = 60  # under this grey level, damage mostly shows the paler clay


def scratch(rng: Generator, canvas: Canvas) -> Mark | None:
    """A scuff, a rubbed line of metal, or a hairline crack."""
    kind = rng.random()
    jagged = rng.uniform(0.5, 3) if kind < 0.35 else 0
    path = _path(
        rng, canvas, log_normal(rng, 30, 130, 700), bend=log_uniform(rng, 0.01, 0.4), jagged=jagged
    )
    if path is None:
        return None
    width = log_uniform(rng, 1, 5)
    strength = 1 + rng.uniform(0, 0.3) * wave(rng, len(path), log_uniform(rng, 2, 30))
    if rng.random() < 0.4:  # it fades out at both ends
        strength *= np.sin(np.linspace(0.25, 2.9, len(path))) ** 0.5
    if not jagged and rng.random() < 0.25:  # a tool that chattered
        strength *= 0.55 + 0.75 * np.sin(np.arange(len(path)) * rng.uniform(1, 2.2))
    patch = _around(canvas, path, width)
    alpha = blur(stroke(patch, path, width, strength), rng.uniform(0.4, 1.1))
    level, _, rough = patch.texture
    sign = 1 if not jagged and rng.random() < 0.35 else -1
    if level < DARK_GLAZE and rng.random() < 0.7:
        sign = 1
    # Good tiles carry pale scuffs from the rollers, so a pale line must be stronger to count.
    faintest = max(24 if sign > 0 else 15, 6 * rough) * max(1, 2 / width) ** 0.7
    depth = faintest * max(130 / faintest, 1.3) ** (rng.random() ** 1.4)
    gain = np.full(3, max(1 + sign * depth / max(level, 20), 0.05))
    after = patch.tinted(rng, alpha * patch.on_face, gain)
    return _mark(patch, after, "scratch", path, width, least=max(0.55 * faintest, 9))


def marker(rng: Generator, canvas: Canvas) -> Mark | None:
    """A felt pen's stroke, from a tick to a loop."""
    path = _path(
        rng, canvas, log_normal(rng, 70, 300, 800), bend=log_uniform(rng, 0.05, 2.5), jagged=0
    )
    if path is None:
        return None
    width = log_uniform(rng, 5, 26)
    patch = _around(canvas, path, width)
    strength = 1 + rng.uniform(0, 0.15) * wave(rng, len(path), 25)
    alpha = blur(stroke(patch, path, width, strength), rng.uniform(0.5, 1.5))
    alpha *= 1 - rng.uniform(0, 0.2) * np.abs(clouds(rng, *patch.shape, rng.uniform(2, 8)))
    ink = np.full(3, rng.uniform(0.1, 0.62))
    if rng.random() < 0.4:
        ink[rng.integers(3)] = rng.uniform(0.6, 0.95)
    after = patch.tinted(rng, alpha * patch.on_face, ink)
    return _mark(patch, after, "marker", path, width, least=max(25, 5 * patch.texture[2]))


def pencil(rng: Generator, canvas: Canvas) -> Mark | None:
    """A faint, grainy stroke of pencil or chalk. Unlike a vein, it is smooth and of one width."""
    path = _path(
        rng, canvas, log_uniform(rng, 200, 900), bend=log_uniform(rng, 0.02, 0.4), jagged=0
    )
    if path is None or len(path) * STEP < 90:
        return None
    width = log_uniform(rng, 4, 16)
    patch = _around(canvas, path, width)
    strength = 1 + rng.uniform(0, 0.2) * wave(rng, len(path), 40)
    alpha = blur(stroke(patch, path, width, strength), width * rng.uniform(0.08, 0.25))
    alpha *= 1 + rng.uniform(0, 0.2) * clouds(rng, *patch.shape, rng.uniform(1.5, 4))
    level, _, rough = patch.texture
    faintest = max(17, 6 * rough)
    depth = faintest * rng.uniform(1, 3) * (1 if level < DARK_GLAZE or rng.random() < 0.1 else -1)
    after = patch.shifted(alpha * patch.on_face, np.full(3, depth))
    return _mark(patch, after, "marker", path, width, least=0.9 * faintest)


def crack(rng: Generator, canvas: Canvas) -> Mark | None:
    """A break right across the tile, with the belt showing in the gap."""
    path = _across(rng, canvas)
    if path is None:
        return None
    width = log_uniform(rng, 2, 60)
    patch = _around(canvas, path, width)
    alpha = blur(stroke(patch, path, width, np.ones(len(path))), rng.uniform(0.4, 1.2))
    after = patch.covered(rng, alpha * patch.on_face, _gap(rng, patch))
    return _mark(patch, after, "crack", on_face(canvas, path), width, least=20)


def fracture(rng: Generator, canvas: Canvas) -> Mark | None:
    """All of the tile on one side of a ragged line is gone."""
    path = None if canvas.marks else _across(rng, canvas)
    if path is None:
        return None
    away = (path[-1] - path[0])[::-1] * [1, -1]
    patch = canvas.patch(np.zeros(2), canvas.size)
    gone = blur(patch.polygon(np.vstack([path, path[-1] + away, path[0] + away])), 0.7)
    rim = blur(gone, rng.uniform(1, 6)) + 0.15 * clouds(rng, *patch.shape, 14, octaves=2)
    clay = body_colour(rng, patch) * patch.texture[0] * rng.uniform(0.3, 1.1)
    after = patch.covered(rng, ((rim - 0.3) * 8).clip(0, 1) * (blur(gone, 5) > 0.02), clay)
    after = patch.covered(rng, gone, _gap(rng, patch), after)
    after = patch.before + (after - patch.before) * patch.on_face[..., None]
    mark = _mark(patch, after, "edge", on_face(canvas, path), 12, least=25)
    if mark is not None:
        canvas.face = np.zeros((3, 2))  # no longer convex, so nothing more is drawn on it
    return mark


def curve(rng: Generator, length: float, *, bend: float, jagged: float) -> Array:
    """A path about the origin that turns by some `bend` radians and strays by `jagged` px."""
    count = max(int(length / STEP), 4)
    angle = rng.uniform(0, 6.3) + bend * wave(rng, count, rng.uniform(40, 160))
    steps = np.stack([np.cos(angle), np.sin(angle)], 1)
    path = STEP * steps.cumsum(0)
    if jagged:
        path += jagged * wave(rng, count, 10, octaves=3)[:, None] * steps[:, ::-1] * [1, -1]
    return np.asarray(path - path[rng.integers(count // 4, count - count // 4)])


def stroke(patch: Patch, path: Array, width: float, strength: Array) -> Array:
    """Coverage of a line whose `strength`, about 1, varies from point to point."""
    mask = np.zeros(patch.shape, np.uint8)
    points = patch.fixed_point(path).tolist()
    levels = (strength * 160).clip(0, 255).tolist()
    thickness = max(round(width - 0.6), 1)  # antialiasing adds the rest
    for start, end, level in zip(points, points[1:], levels, strict=False):
        cv2.line(mask, start, end, level, thickness, cv2.LINE_AA, shift=4)
    return np.asarray(mask * np.float32(1 / 160))


def _path(
    rng: Generator, canvas: Canvas, length: float, *, bend: float, jagged: float
) -> Array | None:
    centre = canvas.free_point(rng, 8)
    if centre is None:
        return None
    path = on_face(canvas, centre + curve(rng, length, bend=bend, jagged=jagged))
    return path if len(path) * STEP > 24 else None


def _across(rng: Generator, canvas: Canvas) -> Array | None:
    centre = canvas.free_point(rng, 30)
    if centre is None:
        return None
    count = int(2 * np.hypot(*canvas.size) / STEP)
    along = direction(rng.uniform(0, 6.3))
    stray = rng.uniform(3, 14) * wave(rng, count, 40) + rng.uniform(1.5, 4) * wave(
        rng, count, 9, octaves=2
    )
    reach = (np.arange(count) - count / 2) * STEP
    return np.asarray(centre + reach[:, None] * along + stray[:, None] * along[::-1] * [1, -1])


def on_face(canvas: Canvas, path: Array) -> Array:
    """The longest run of a path that is on the face and on the canvas."""
    keep = np.asarray(((path > -8) & (path < canvas.size + 8)).all(1))
    keep[keep] = [canvas.depth(point) > 0 for point in path[keep]]
    ends = np.flatnonzero(np.diff(keep, prepend=False, append=False)).reshape(-1, 2)
    start, stop = max(ends.tolist(), key=lambda run: run[1] - run[0], default=(0, 0))
    return path[start:stop]


def _around(canvas: Canvas, path: Array, width: float) -> Patch:
    return canvas.patch(path.min(0) - width - 16, path.max(0) + width + 16)


def _gap(rng: Generator, patch: Patch) -> Array:
    level = patch.texture[0]
    if level < DARK_GLAZE and rng.random() < 0.6:
        return np.full(3, level + rng.uniform(30, 150))
    return np.full(3, level * rng.uniform(0.02, 0.4))


def _mark(
    patch: Patch, after: Array, label: str, path: Array, width: float, *, least: float
) -> Mark | None:
    if len(path) < 4 or patch.draw(after, least) is None:
        return None
    return Mark.along(label, path, width)
