"""One crop of a frame, as another camera under another lamp might have seen it."""

import cv2
import numpy as np
import simplejpeg
from numpy.random import Generator

from mcaw.render.canvas import Canvas, Mark, transform
from mcaw.render.noise import blur, direction, log_uniform
from mcaw.render.surfaces import add_noise
from mcaw.training.sources import Source
from mcaw.types import Array


def cut(
    rng: Generator, source: Source, centre: Array, scale: float, side: int, strain: float
) -> Canvas:
    """A window around `centre`, flipped and turned. Past the frame it is black, as in inference."""
    turn = rng.normal(0, 0.08) if rng.random() < 0.25 else 0.0
    stretch = np.exp(rng.normal(0, strain) * np.array([1, -1])) if scale != 1 else np.ones(2)
    span = np.ceil(side * np.abs(direction(turn)).sum() / (scale * stretch)).astype(int)
    bounds = (
        np.array([0, 0, *source.frame.shape[1::-1]]) if source.bounds is None else source.bounds
    )
    slack = bounds[2:] - bounds[:2] - span
    low = np.clip(centre - span / 2, bounds[:2] + slack.clip(max=0), bounds[:2] + slack.clip(min=0))
    low = low.astype(int)
    start, stop = np.maximum(low, bounds[:2]), np.minimum(low + span, bounds[2:])
    part = source.frame[start[1] : stop[1], start[0] : stop[0]]
    size = np.maximum(((stop - start) * scale * stretch).round(), 1).astype(int)
    if scale != 1:
        method = cv2.INTER_AREA if scale < 0.6 else cv2.INTER_LINEAR
        part = cv2.resize(part, size.tolist(), interpolation=method)
    zoom = size / (stop - start)

    cos, sin = direction(turn + rng.integers(4) * np.pi / 2).round(9)
    linear = np.array([[cos, -sin], [sin, cos]]) * [rng.choice([-1, 1]), 1]
    shift = (side / 2 - linear @ ((low + span / 2 - start) * zoom)).round()
    warp = np.column_stack([linear, shift + linear @ [0.5, 0.5] - 0.5])
    pixels = cv2.warpAffine(
        part, warp, (side, side), flags=cv2.INTER_LINEAR if turn else cv2.INTER_NEAREST
    )
    if pixels.ndim == 2:
        pixels = cv2.cvtColor(pixels, cv2.COLOR_GRAY2RGB)

    matrix = np.column_stack([linear * zoom, shift - linear @ (start * zoom)])
    near = [m for m in source.marks if (m.box[:2] < stop).all() and (m.box[2:] > start).all()]
    face = transform(source.face.clip(bounds[:2], bounds[2:]), matrix)
    return Canvas(pixels, face, [mark.moved(matrix) for mark in near])


def paste(rng: Generator, canvas: Canvas, donor: Canvas, mark: Mark) -> None:
    """The paper's copy-paste (section 4.1), of a mark with a random margin around it.

    What is pasted is the defect's ratio to its surroundings, so that no seam shows. A defect whose
    surroundings are uneven, such as a chip at an edge, belongs where it is and is not pasted.
    """
    margin = int(rng.integers(3, 9))
    low, high = mark.box[:2].astype(int) - margin, mark.box[2:].astype(int) + margin
    centre = canvas.free_point(rng, float((high - low).max()) / 2)
    if centre is None or (low < 0).any() or (high > donor.size).any():
        return
    others = Canvas(donor.pixels, donor.face, [m for m in donor.marks if m is not mark])
    taken = donor.patch(low, high).before
    ring = np.concatenate([taken[0], taken[-1], taken[:, 0], taken[:, -1]]) + 1
    shift = (centre - (low + high) / 2).astype(int)
    patch = canvas.patch(low + shift, high + shift)
    if patch.shape != taken.shape[:2] or ring.std(0).max() > 0.2 * ring.mean():
        return
    if not others.is_free(low, high) or patch.on_face.min() < 0.5:
        return
    y, x = (np.minimum(np.arange(n), np.arange(n)[::-1]) / margin for n in patch.shape)
    feather = np.minimum(y[:, None], x).clip(0, 1)[..., None]
    pasted = blur(patch.before, 2) * (taken + 1) / np.median(ring, 0)
    after = patch.before + feather * (pasted - patch.before)
    if patch.draw(after.astype(np.float32), least=max(10, 3 * patch.texture[2])) is not None:
        canvas.marks.append(mark.moved(np.column_stack([np.eye(2), shift])))


def relight(rng: Generator, pixels: Array, strength: float) -> Array:
    """Another exposure, response curve and colour, without blowing the tile out."""
    top = max(float(pixels[4::8, 4::8].max()), 1) / 255
    gamma = np.exp(strength * rng.normal(0, 0.15))
    gain = min(top * np.exp(strength * rng.uniform(-0.5, 0.45)), 1.04) / top**gamma
    tint, hue = np.ones((2, 3))
    if rng.random() < 0.4:
        tint = np.exp(strength * rng.normal(0, rng.choice([0.05, 0.25]), 3))
        hue = np.exp(strength * rng.normal(0, 0.2, 3))  # veins and grain get a colour of their own
    levels = np.arange(256)[:, None] / 255 / top
    curve = 255 * gain * top**gamma * levels ** (gamma * hue) * tint / tint.max()
    return cv2.LUT(pixels, curve.clip(0, 255).round().astype(np.uint8).reshape(256, 1, 3))


def darken(rng: Generator, pixels: Array) -> Array:
    """The same print in a dark glaze, down to black. The sensor's noise does not fall with it."""
    gain = log_uniform(rng, 18, 90) / max(float(pixels[4::8, 4::8].max()), 90)
    return add_noise(rng, cv2.convertScaleAbs(pixels, alpha=gain), rng.uniform(0.3, 2.5))


def rephotograph(rng: Generator, pixels: Array, strength: float) -> Array:
    """Another lens, sensor and encoder. It comes last, so drawn and real parts get the same."""
    lens = rng.random() / strength
    if lens < 0.15:
        pixels = blur(pixels, rng.uniform(0.4, 1.0))
    elif lens < 0.27:
        amount = rng.uniform(0.3, 1)
        pixels = cv2.addWeighted(pixels, 1 + amount, blur(pixels, 1.2), -amount, 0)
    if rng.random() < 0.35 * strength:
        pixels = add_noise(rng, pixels, log_uniform(rng, 0.7, 5), coloured=rng.random() < 0.3)
    if rng.random() < 0.5:
        quality = int(rng.integers(60, 97))
        jpeg = simplejpeg.encode_jpeg(pixels, quality, colorsubsampling="420", fastdct=True)
        pixels = simplejpeg.decode_jpeg(jpeg, fastdct=True, fastupsample=True)
    return pixels
