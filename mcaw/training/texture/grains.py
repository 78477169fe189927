"""Patterns that never repeat, of which surfaces are mixed: stone, speckle, wood and weave."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from mcaw.render.noise import blur, clouds, grain, log_uniform
from mcaw.types import Array

SIDE = 384  # px
PHOTOGRAPHED = 0.15  # of the patterns, if there are photographs


def pattern(rng: Generator, photographs: Sequence[Path]) -> Array:
    """A field (SIDE, SIDE) of zero mean, whose marks are about 1 to 3 deep."""
    if photographs and rng.random() < PHOTOGRAPHED:
        field = _photographed(rng, photographs)
    else:
        field = [*_SHARES][rng.choice(len(_SHARES), p=[*_SHARES.values()])](rng)
    return np.asarray(field - field.mean(), np.float32)


def _photographed(rng: Generator, photographs: Sequence[Path]) -> Array:
    """The busier of two, because most photographs of tiles show a plain glaze."""
    fields = []
    for number in rng.integers(len(photographs), size=2):
        whole = np.asarray(cv2.imread(str(photographs[number]), cv2.IMREAD_GRAYSCALE), np.float32)
        grey = cv2.resize(whole, (SIDE, SIDE), interpolation=cv2.INTER_AREA)
        has_belt = grey.min() < 0.3 * grey.mean()
        fields.append(_noise(rng) if has_belt else grey - cv2.blur(grey, (91, 91)))
    field = max(fields, key=np.std)
    return np.asarray(field / (field.std() + 0.3))


def _noise(rng: Generator) -> Array:
    """Gaussian noise with a random spectrum, often drawn out along the rows."""
    v, u = np.fft.fftfreq(SIDE)[:, None].astype("f4"), np.fft.rfftfreq(SIDE).astype("f4")
    stretch = log_uniform(rng, 1, 2) if rng.random() < 0.6 else log_uniform(rng, 2, 50)
    frequency = np.hypot(u * stretch, v) * log_uniform(rng, 1.5, 60)
    spectrum = (1 + frequency**2) ** -rng.uniform(0.4, 2) * frequency ** rng.uniform(0, 0.8)
    field = np.fft.irfft2(np.fft.rfft2(grain(rng, SIDE, SIDE)) * spectrum)
    return np.asarray(field / field.std())


def _lopsided(rng: Generator) -> Array:
    field = _noise(rng)
    return np.asarray(field + rng.uniform(-0.4, 0.4) * field.clip(-3, 3) ** 2)


def _crystals(rng: Generator) -> Array:
    return np.asarray(np.tanh((_noise(rng) - rng.uniform(-1.5, 1.5)) * log_uniform(rng, 1.5, 8)))


def _pores(rng: Generator) -> Array:
    """The highest peaks of a noise: ragged, and of very different sizes."""
    return np.asarray(3 * np.tanh((_noise(rng) - rng.uniform(1, 2.4)).clip(0) * rng.uniform(1, 3)))


def _speckle(rng: Generator) -> Array:
    """Round grains or angular flakes, from a few hundred to a closed cover."""
    size, sheet = log_uniform(rng, 1.2, 11), np.full((SIDE, SIDE), 128, np.uint8)
    count = int(np.clip(log_uniform(rng, 0.02, 1.5) * (SIDE / size) ** 2, 200, 3500))
    shades = rng.choice(rng.choice([-1, 1], 3) * rng.uniform(40, 100, 3), count)
    shades = 128 + shades * rng.uniform(rng.uniform(0.3, 1), 1, count)
    angles = np.linspace(0, 2 * np.pi, rng.choice([4, 5, 8, 8]), endpoint=False)
    turned = angles + rng.uniform(0, 7, (count, 1))
    shapes = np.dstack([np.cos(turned) * log_uniform(rng, 1, 2.5), np.sin(turned)])
    shapes += rng.normal(0, rng.uniform(0.05, 0.4), shapes.shape)
    shapes *= (
        size / 2 * np.exp((rng.uniform(0.1, 0.5) * rng.normal(size=(count, 1, 1))).clip(-1, 1))
    )
    shapes += rng.uniform(0, SIDE, (count, 1, 2))
    for shape, shade in zip((8 * shapes).astype(np.int32), shades.tolist(), strict=True):
        cv2.fillConvexPoly(sheet, shape, shade, cv2.LINE_AA, 3)
    return (sheet - np.float32(128)) / 35


def _rings(rng: Generator) -> Array:
    """Wood's rings, which may close into arches, or a weave."""
    period, cell = log_uniform(rng, 3, 40), rng.uniform(30, 160)
    bend = clouds(rng, SIDE, SIDE, cell, stretch=rng.uniform(1, 8))
    bend += rng.uniform(0, 0.06) * clouds(rng, SIDE, SIDE, rng.uniform(3, 20), stretch=3)
    phase = (
        np.arange(SIDE, dtype="f4")[:, None] + log_uniform(rng, 0.01, 0.7) * cell * bend
    ) / period
    rings = (phase % 1) ** rng.uniform(1, 5) * 3 if rng.random() < 0.7 else np.sin(6.28 * phase)
    rings = blur(rings - rings.mean(), rng.uniform(0.3, 0.5 + period / 15))
    if rng.random() < 0.15:
        return np.asarray(rings + rings.T)
    return np.asarray(rings * np.exp(rng.uniform(0, 0.5) * np.sin(phase * rng.uniform(0.3, 2))))


def _grooves(rng: Generator) -> Array:
    """What a grinder or a saw leaves: straight lines, a few of them much stronger."""
    lines = clouds(rng, SIDE, SIDE, log_uniform(rng, 1, 4), stretch=log_uniform(rng, 4, 200))
    return np.asarray(0.6 * np.sinh(lines.clip(-3, 3)))


def _veins(rng: Generator) -> Array:
    """They wind, swell and fade."""
    cell = log_uniform(rng, 14, 90)
    field = clouds(rng, SIDE, SIDE, cell, octaves=3, stretch=log_uniform(rng, 1, 4))
    fade = (0.6 + rng.uniform(0, 0.5) * clouds(rng, SIDE, SIDE, 40)).clip(0)
    return blur(3 * fade / (1 + (field * cell / rng.uniform(1, 6)) ** 2), rng.uniform(0.5, 1.2))


def _threads(rng: Generator) -> Array:
    """A marble's few bold veins with stains beside them, or a mat of short fibres."""
    steps, sheet = int(log_uniform(rng, 4, 150)), np.zeros((SIDE, SIDE), np.uint8)
    count, jagged = int(log_uniform(rng, 1200, 6000) / steps), rng.uniform(0, 0.6)
    turns = rng.normal(0, rng.choice([0.3, 3]), (count, 1)) + rng.normal(0, jagged, (count, steps))
    turns += rng.normal(0, 0.08, turns.shape).cumsum(1)
    paths = 2.5 * np.dstack([np.cos(turns), np.sin(turns)]).cumsum(1)
    paths += rng.uniform(0, SIDE, (count, 1, 2)) - paths.mean(1, keepdims=True)
    for path in (8 * paths).astype(np.int32):
        cv2.polylines(
            sheet, [path], False, rng.uniform(40, 255), rng.choice([1, 1, 2]), cv2.LINE_AA, 3
        )
    field = blur(sheet / np.float32(70), rng.uniform(0.3, 1.2))
    field += rng.uniform(0, 1.2) * cv2.blur(field, (7, 7))
    return np.asarray(field * (0.8 + 0.25 * clouds(rng, SIDE, SIDE, 30, octaves=2)))


_SHARES = {
    _threads: 0.08,
    _noise: 0.17,
    _lopsided: 0.13,
    _crystals: 0.08,
    _pores: 0.1,
    _speckle: 0.16,
    _rings: 0.13,
    _grooves: 0.09,
    _veins: 0.06,
}
