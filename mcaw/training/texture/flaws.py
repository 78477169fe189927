"""Flaws for drawn surfaces. Each is as strong as it takes to stand out from the grain, or more."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from mcaw.render.noise import blur, clouds, grain, log_uniform
from mcaw.training.texture.grains import CROP, glazed, photographed
from mcaw.types import Array

KINDS = ("dark spot", "light spot", "dark line", "light line", "shade", "finish")
CELL = 8  # px for each of the network's answers

# It changes the pixels, and gives the kind, where it lies and how many times the faintest it is.
Flaw = Callable[[Generator, Array, Array], tuple[str, Array, float]]


def _blob(rng: Generator, radius: float, softness: float) -> Array:
    angles = np.linspace(0, 2 * np.pi, 20, endpoint=False)
    reach = radius * np.exp(rng.uniform(0, 0.25) * rng.normal(size=20))
    points = reach[:, None] * np.column_stack([np.cos(angles), np.sin(angles)])
    points = points @ (np.eye(2) + rng.normal(0, 0.2, (2, 2))) + rng.uniform(2, CROP - 2, 2)
    sheet = np.zeros((CROP, CROP), np.uint8)
    cv2.fillPoly(sheet, [(points * 8).astype(np.int32)], 255, cv2.LINE_AA, 3)
    return _soft(sheet / np.float32(255), softness)


def _soft(field: Array, sigma: float) -> Array:
    if sigma < 2:
        return blur(field, sigma)
    box = (int(sigma * 1.2) * 2 + 1,) * 2
    return cv2.blur(cv2.blur(field, box), box)


def _band(pixels: Array, sigma: float) -> Array:
    """The surface's own detail at one size."""
    green = _soft(cv2.extractChannel(pixels, 1), sigma)
    return np.asarray(green - _soft(green, 3 * sigma + 1))


def _colour(pixels: Array) -> Array:
    return np.array(cv2.mean(pixels)[:3], np.float32)


def _ink(rng: Generator, pixels: Array, alpha: Array, depth: float) -> None:
    tint = 1 + rng.normal(0, log_uniform(rng, 0.02, 0.35), 3)
    pixels += cv2.merge([alpha * float(depth * share) for share in tint])


def _sign(rng: Generator, pixels: Array, faintest: float) -> tuple[int, float]:
    """Darker or lighter, and how many times the faintest, as far as there is room."""
    sign, level = -1 if rng.random() < 0.6 else 1, cv2.mean(pixels)[1]
    room = level if sign < 0 else 255 - level
    return sign, min(
        log_uniform(rng, 0.8, 2.5 if rng.random() < 0.6 else 10), 1.1 * room / faintest
    )


def _spot(rng: Generator, pixels: Array, _: Array) -> tuple[str, Array, float]:
    radius = log_uniform(rng, 1, 10)
    alpha = _blob(rng, radius, rng.uniform(0.4, 0.7 + radius / 5))
    alpha /= max(alpha.max(), 0.1)
    faintest = max(2.1 * np.abs(_band(pixels, radius / 2)).max(), 9 + 22 / radius)
    sign, times = _sign(rng, pixels, faintest)
    _ink(rng, pixels, alpha, sign * faintest * times)
    return KINDS[sign > 0], alpha, times


def _line(rng: Generator, pixels: Array, _: Array) -> tuple[str, Array, float]:
    steps, width = int(log_uniform(rng, 10, 60)), int(log_uniform(rng, 1, 7))
    heading = rng.uniform(0, 7) + rng.normal(0, log_uniform(rng, 0.01, 0.2), steps).cumsum()
    heading += rng.normal(0, rng.uniform(0, 0.8) ** 2, steps)
    path = 3 * np.column_stack([np.cos(heading), np.sin(heading)]).cumsum(0)
    path += rng.uniform(12, CROP - 12, 2) - path.mean(0)
    sheet = np.zeros((2 * CROP, 2 * CROP), np.uint8)  # twice as fine, for hairlines
    cv2.polylines(sheet, [(path * 16).astype(np.int32)], False, 255, 2 * width - 1, cv2.LINE_AA, 3)
    drawn = cv2.resize(sheet, (CROP, CROP), interpolation=cv2.INTER_AREA)
    alpha = blur(drawn / np.float32(255), rng.uniform(0, 0.5 + width / 4))
    alpha /= max(alpha.max(), 0.1)
    faintest = max(4.2 * _band(pixels, width / 2).std(), 9 + 9 / width) * (20 / steps) ** 0.4
    sign, times = _sign(rng, pixels, faintest)
    broken = 1 + rng.uniform(0, 0.6) * clouds(rng, CROP, CROP, rng.uniform(3, 15))
    stroke = alpha * broken.clip(0, 1.8)
    if rng.random() < 0.2:  # a lip that catches the light
        stroke -= rng.uniform(0.2, 0.7) * np.roll(stroke, width + 1, rng.integers(2))
    _ink(rng, pixels, stroke, sign * faintest * times)
    return KINDS[2 + (sign > 0)], alpha, times


def _shade(rng: Generator, pixels: Array, _: Array) -> tuple[str, Array, float]:
    """A stain or a film: lighter, darker or of another hue."""
    radius = log_uniform(rng, 8, 36)
    alpha = _blob(rng, radius, log_uniform(rng, 0.6, radius / 4))
    if rng.random() < 0.35:
        hue = rng.normal(size=3)
        hue = (hue - hue.mean()) / hue.std()
        times = log_uniform(rng, 1, 4)
        faintest = max(3 * _soft(cv2.transform(pixels, hue[None] / 3), 4).std(), 2.5)
        pixels += cv2.merge([alpha * float(faintest * times * share) for share in hue])
    else:
        faintest = max(5 * _band(pixels, radius / 5).std(), 6)
        sign, times = _sign(rng, pixels, faintest)
        _ink(rng, pixels, alpha, sign * faintest * times)
    return "shade", alpha, times


def _finish(rng: Generator, pixels: Array, other: Array) -> tuple[str, Array, float]:
    """A patch that is smeared, veiled, rough, or of another grain."""
    radius = log_uniform(rng, 11, 38)
    alpha = _blob(rng, radius, log_uniform(rng, 0.6, 4))
    mean, spread = _colour(pixels), _band(pixels, 0.5).std()
    times, choice = log_uniform(rng, 1, 3), rng.random()
    worth = times * (radius / 25) ** 0.5
    if choice < 0.3:
        patch = cv2.blur(
            pixels, rng.permutation([int(5 * times), int(rng.integers(1, 9))]).tolist()
        )
    elif choice < 0.5:
        patch = pixels * (0.5 / times) + mean * (1 - 0.5 / times) * rng.uniform(0.95, 1.12)
    elif choice < 0.75:
        rough = blur(grain(rng, CROP, CROP), rng.uniform(0.3, 1.6))
        patch = pixels + cv2.merge([rough * float(max(spread, 2) * 1.5 * times / rough.std())] * 3)
    else:
        foreign = glazed(rng, other)
        gain = max(spread, 2) * times / (_band(foreign, 0.5).std() + 1)
        patch = (foreign - _colour(foreign)) * gain + mean
    change = (patch - pixels) * cv2.merge([alpha] * 3)
    pixels += change
    return "finish", alpha, min(worth, np.abs(change).sum() / (7 * alpha.sum() + 1))


FLAWS: tuple[Flaw, ...] = (*[_spot] * 3, *[_line] * 4, *[_shade, _finish] * 2)


def example(rng: Generator, surfaces: list[Array]) -> tuple[Array, Array, Array]:
    """A crop, and for each kind and cell: a flaw's strength or 0, and the cell's weight."""
    pattern, other = (surfaces[n] for n in rng.integers(len(surfaces), size=2))
    pixels, cells = glazed(rng, pattern), CROP // CELL
    strengths = np.zeros((len(KINDS), cells, cells), np.float32)
    weights = np.ones_like(strengths)
    grey = rng.random() < 0.4
    if grey:
        pixels = cv2.merge([pixels[..., 1]] * 3)
    for _ in range(rng.choice(3, p=(0.12, 0.58, 0.3))):
        before = pixels.copy()
        kind, alpha, times = FLAWS[rng.integers(len(FLAWS))](rng, pixels, other)
        hidden = grey and kind == "shade" and np.abs(pixels - before)[..., 1].max() < 8
        if times < 0.7 or hidden or alpha.max() < 0.5:
            pixels = before
            continue
        cover = cv2.resize(alpha, (cells, cells), interpolation=cv2.INTER_AREA)
        near = cv2.dilate((cover > 0.01).view(np.uint8), np.ones((3, 3), np.uint8)) > 0
        weights[:, near] = 0.05
        weights[KINDS.index(kind), near] = 0
        strengths[KINDS.index(kind), cover > 0.5 * cover.max()] = times
    return photographed(rng, pixels, grey=grey), strengths, weights * (strengths == 0)
