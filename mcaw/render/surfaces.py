"""Prints and belts, and the things on them that look like defects and are not."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from mcaw.render.canvas import Canvas, Patch
from mcaw.render.lines import curve, stroke
from mcaw.render.noise import blur, clouds, direction, grain, log_uniform, skew, wave
from mcaw.render.patterns import PATTERNS, ornament
from mcaw.render.spots import blob
from mcaw.types import Array


def plain(rng: Generator, height: int, width: int) -> Array:
    return rng.uniform(0, 0.02) * clouds(rng, height, width, log_uniform(rng, 80, 400))


def cloudy(rng: Generator, height: int, width: int) -> Array:
    return rng.uniform(0.02, 0.07) * clouds(
        rng, height, width, log_uniform(rng, 30, 200), octaves=4
    )


def marble(rng: Generator, height: int, width: int) -> Array:
    """Veins are soft, of uneven width, and fade in and out; a crack is none of these."""
    cell = log_uniform(rng, 150, 500)
    field = clouds(rng, height, width, cell, octaves=4, stretch=rng.uniform(1, 4))
    # On a slope, the field's levels run across the tile as veins do, and close no rings.
    slope = np.arange(height, dtype=np.float32)[:, None] * rng.uniform(3, 6) / cell
    field = np.sin(0.6 * (field + slope) + rng.uniform(0, 6.3)) / 2
    spread = log_uniform(rng, 5, 25) / cell * np.exp(0.5 * clouds(rng, height, width, 70))
    fade = (0.5 + 0.4 * clouds(rng, height, width, 90, octaves=3)).clip(0, 1.2)
    veins = blur(fade / (1 + (field / spread) ** 2), rng.uniform(1.5, 3))
    depth = rng.uniform(0.08, 0.35) * (1 if rng.random() < 0.3 else -1)
    return depth * veins + cloudy(rng, height, width) / 2


def wood(rng: Generator, height: int, width: int) -> Array:
    streaks = clouds(
        rng, height, width, log_uniform(rng, 12, 70), octaves=3, stretch=log_uniform(rng, 6, 40)
    )
    return rng.uniform(0.015, 0.08) * streaks


def granite(rng: Generator, height: int, width: int) -> Array:
    specks = clouds(rng, height, width, log_uniform(rng, 2, 9), octaves=2)
    lopsided: Array = specks + rng.uniform(-0.25, 0.1) * specks.clip(-2.5, 2.5) ** 2
    return log_uniform(rng, 0.015, 0.12) * lopsided + cloudy(rng, height, width) / 2


# Each gives the relative change of brightness over a face.
PRINTS: dict[str, Callable[[Generator, int, int], Array]] = {
    print_.__name__: print_ for print_ in (plain, cloudy, marble, wood, granite)
}


def glaze_colour(rng: Generator) -> Array:
    """Mostly pale and near neutral, as tiles are."""
    colour = np.exp(rng.normal(0, 0.05 if rng.random() < 0.7 else 0.3, 3))
    return np.asarray(colour / colour.max() * (225 - 165 * rng.random() ** 1.6))


def colourise(pattern: Array, colour: Array) -> Array:
    return cv2.merge([cv2.convertScaleAbs(pattern, alpha=c, beta=c) for c in colour.tolist()])


def belt(rng: Generator, height: int, width: int, level: float) -> Array:
    """Dark rubber, streaked along its travel."""
    streaks = rng.uniform(0, 0.12) * wave(rng, width, log_uniform(rng, 4, 120), octaves=3)
    weave = rng.uniform(0, 0.15) * clouds(rng, height, width, rng.uniform(2, 5))
    return colourise((streaks + weave).clip(-0.9, 0.9), np.full(3, level))


def trim(rng: Generator, canvas: Canvas) -> None:
    """Cut a side or a corner of a square or a hexagon from a face, and lay it on any belt."""
    corner = rng.uniform(0.15, 0.85, 2) * canvas.size
    first = np.arctan2(*skew(rng))
    opening = np.radians(rng.choice([180, 180, 90, 90, 90, 120]))
    far = 3.0 * canvas.size.max()
    rim = [corner + far * direction(first + share * opening) for share in (0, 0.5, 1)]
    canvas.face = np.array([corner, *rim], np.float32)
    patch = canvas.patch(np.zeros(2), canvas.size)
    level = float(patch.view[::8, ::8].mean())
    paler = rng.random() < (0.5 if level < 110 else 0.1)
    shade = rng.uniform(min(level + 20, 240), 250) if paler else level * rng.uniform(0.03, 0.65)
    cover = blur(patch.on_face, rng.uniform(0.3, 1.3))
    under = belt(rng, *patch.shape, shade)
    if paler or rng.random() < 0.5:  # a smooth belt
        under = cv2.addWeighted(under, 0.15, under, 0, 0.85 * shade)
    if rng.random() < 0.4:  # a bevel catches the light, or lies in shade
        bevel = _beside(rng, patch.on_face, log_uniform(rng, 1, 7), inside=True)
        patch.view[:] = _times(patch.view, 1 + rng.uniform(-0.3, 0.45) * bevel)
    if rng.random() < 0.3:  # the tile's shadow
        shadow = _beside(rng, patch.on_face, log_uniform(rng, 3, 25), inside=False)
        under = _times(under, 1 - rng.uniform(0.2, 0.7) * shadow)
    patch.view[:] = cv2.blendLinear(patch.view, add_noise(rng, under, 1.5), cover, 1 - cover)


def _beside(rng: Generator, face: Array, width: float, *, inside: bool) -> Array:
    """Coverage of a strip along the face's sides. A lamp widens it on some of them."""
    shift = np.column_stack([np.eye(2), width * rng.uniform(-1, 1, 2)])
    moved = cv2.warpAffine(face, shift, face.shape[::-1], borderMode=cv2.BORDER_REPLICATE)
    grown = (cv2.erode if inside else cv2.dilate)(moved, np.ones((2 * round(width) + 1,) * 2))
    strip = cv2.blur(grown, (round(width / 3) * 2 + 1,) * 2)
    return np.asarray(1 - strip if inside else strip)


def _times(pixels: Array, gain: Array) -> Array:
    """Under a gain for each pixel, in grey or in colour."""
    gain = gain.astype(np.float32)
    gain = cv2.cvtColor(gain, cv2.COLOR_GRAY2RGB) if gain.ndim == 2 else gain
    return cv2.multiply(pixels, gain, dtype=cv2.CV_8U)


def dust(rng: Generator, canvas: Canvas) -> None:
    """Specks too small or too faint to matter."""
    for centre in rng.uniform(0, canvas.size, (rng.integers(1, 6), 2)):
        patch = canvas.patch(centre - 20, centre + 20)
        size = log_uniform(rng, 2, 22)
        depth = rng.choice([-1, 1]) * rng.uniform(0.5, 1) * np.clip(85 / size, 12, 36)
        patch.draw(patch.before + depth * blob(rng, patch, centre, size, 0.9)[..., None], least=0)


def scuffs(rng: Generator, canvas: Canvas) -> None:
    """The faint, pale streaks that rollers leave on good tiles."""
    path = rng.uniform(0, canvas.size) + curve(rng, log_uniform(rng, 40, 300), bend=0.1, jagged=0)
    patch = canvas.patch(path.min(0) - 20, path.max(0) + 20)
    for shift in rng.normal(0, 8, (rng.integers(1, 4), 2)):
        strength = 0.7 + 0.25 * wave(rng, len(path), 15)
        alpha = blur(stroke(patch, path + shift, log_uniform(rng, 1, 4), strength), 0.6)
        patch.view[:] = (patch.view + rng.uniform(6, 16) * alpha[..., None]).clip(0, 255)


def overprint(rng: Generator, canvas: Canvas) -> None:
    """Glare, or one more print, over the face."""
    patch, kind = canvas.patch(np.zeros(2), canvas.size), rng.random()
    if kind < 0.2:
        u, v = patch.axes(rng.uniform(0, canvas.size), np.array([1, 0]))
        spread = rng.uniform(50, 300, 2).astype(np.float32)
        pattern = rng.uniform(-0.2, 0.35) * np.exp(-((u / spread[0]) ** 2) - (v / spread[1]) ** 2)
    elif kind < 0.45:
        pattern = PRINTS[rng.choice(list(PRINTS))](rng, *patch.shape)
    else:
        drawer = PATTERNS[rng.integers(len(PATTERNS))]
        pattern = drawer(rng, *patch.shape)
        canvas.known_print |= drawer is ornament  # any window shows its whole motif
    _print_on(rng, patch, pattern)


def overlay(rng: Generator, canvas: Canvas, other: Array) -> None:
    """Another good window's print over the face, so that real veins meet every glaze."""
    green = other[..., 1].astype(np.float32)
    pattern = rng.uniform(0.6, 1.1) * (green / max(float(green.mean()), 40) - 1)
    _print_on(rng, canvas.patch(np.zeros(2), canvas.size), pattern)


def _print_on(rng: Generator, patch: Patch, pattern: Array) -> None:
    pattern = (pattern * patch.on_face).astype(np.float32)
    ink = np.ones(3) if patch.grey else np.exp(rng.normal(0, rng.choice([0.02, 0.3]), 3))
    gain = cv2.merge([(1 + share * pattern).clip(0.05) for share in ink.tolist()])
    patch.view[:] = _times(patch.view, gain)


def add_noise(rng: Generator, pixels: Array, sigma: float, *, coloured: bool = False) -> Array:
    """Sensor noise, the same in each channel unless `coloured`."""
    height, width = pixels.shape[:2]
    noise = grain(rng, height, width)
    if pixels.ndim == 3:
        noise = cv2.merge([grain(rng, height, width) if coloured else noise for _ in range(3)])
    return cv2.addWeighted(pixels, 1, noise, sigma, 0, dtype=cv2.CV_8U)
