"""Surfaces that never repeat, drawn from a seed: stone, speckle, wood, weave and plain glaze."""

import cv2
import numpy as np
from numpy.random import Generator

from mcaw.render.noise import blur, clouds, grain, log_uniform
from mcaw.types import Array

SIDE = 192  # of a drawn surface
CROP = 128  # of what the network is shown


def _noise(rng: Generator) -> Array:
    """Gaussian noise with a random spectrum, often drawn out along one direction."""
    v, u = np.fft.fftfreq(SIDE)[:, None], np.fft.rfftfreq(SIDE)
    angle = rng.normal(0, 0.03) if rng.random() < 0.6 else rng.uniform(0, np.pi)
    stretch = log_uniform(rng, 1, 2) if rng.random() < 0.6 else log_uniform(rng, 2, 50)
    along, across = u * np.cos(angle) + v * np.sin(angle), v * np.cos(angle) - u * np.sin(angle)
    frequency = np.hypot(along * stretch, across) * log_uniform(rng, 2, 50)
    spectrum = (1 + frequency**2) ** -rng.uniform(0.4, 2) * frequency ** rng.uniform(0, 0.8)
    field = np.fft.irfft2(np.fft.rfft2(grain(rng, SIDE, SIDE)) * spectrum)
    return np.asarray(field / field.std(), np.float32)


def _lopsided(rng: Generator) -> Array:
    field = _noise(rng)
    return np.asarray(field + rng.uniform(-0.35, 0.35) * field.clip(-3, 3) ** 2)


def _crystals(rng: Generator) -> Array:
    return np.asarray(np.tanh((_noise(rng) - rng.uniform(-1.3, 1.3)) * log_uniform(rng, 1.5, 8)))


def _speckle(rng: Generator) -> Array:
    """Grains and pores, from a few dozen to a closed cover."""
    size, sheet = log_uniform(rng, 1.5, 9), np.full((SIDE, SIDE), 128, np.uint8)
    count = int(np.clip(log_uniform(rng, 0.02, 1.5) * (SIDE / size) ** 2, 45, 1200))
    shades = rng.choice(rng.choice([-1, 1], 3) * rng.uniform(40, 100, 3), count)
    shades = 128 + shades * rng.uniform(rng.uniform(0.3, 1), 1, count)
    spread = rng.uniform(0.1, 0.5) * rng.normal(size=(count, 1)) + rng.normal(0, 0.2, (count, 2))
    sizes = size * np.exp(spread.clip(-1, 1.1))
    sizes[:, 0] *= log_uniform(rng, 1, 2.2)
    angles = rng.normal(0, rng.choice([15, 200]), count)
    places = rng.uniform(0, SIDE, (count, 2))
    for place, axes, angle, shade in zip(places, sizes, angles, shades, strict=True):
        cv2.ellipse(sheet, (tuple(place), tuple(axes), angle), shade, -1, cv2.LINE_AA)
    return (sheet - np.float32(128)) / 35


def _rings(rng: Generator) -> Array:
    """Wood's rings, or a weave."""
    period = log_uniform(rng, 3, 30)
    rows = np.arange(SIDE, dtype=np.float32)[:, None]
    bend = clouds(rng, SIDE, SIDE, rng.uniform(30, 120), octaves=2, stretch=rng.uniform(1, 6))
    phase = (rows + log_uniform(rng, 0.3, 15) * bend) / period
    rings = (phase % 1) ** rng.uniform(1, 4) * 3 if rng.random() < 0.6 else np.sin(6.28 * phase)
    return np.asarray(rings + rings.T if rng.random() < 0.2 else rings)


def _grooves(rng: Generator) -> Array:
    """What a grinder or a saw leaves: straight lines, a few of them much stronger."""
    lines = clouds(rng, SIDE, SIDE, log_uniform(rng, 1, 4), stretch=log_uniform(rng, 20, 150))
    return np.asarray(0.6 * np.sinh(lines.clip(-3, 3)))


def _veins(rng: Generator) -> Array:
    field = clouds(rng, SIDE, SIDE, rng.uniform(10, 35), octaves=3, stretch=log_uniform(rng, 1, 4))
    return blur(rng.choice([-2.5, 2.5]) / (1 + (field / rng.uniform(0.1, 0.3)) ** 2), 1)


LAYERS = (_noise, _lopsided, _crystals, _speckle, _rings, _grooves, _veins)
SHARES = (0.2, 0.22, 0.08, 0.31, 0.08, 0.07, 0.04)


def surface(rng: Generator) -> Array:
    """The relative change of each colour (SIDE, SIDE, 3), in one to three layers."""
    total = np.zeros((SIDE, SIDE, 3), np.float32)
    for _ in range(rng.integers(1, 4)):
        layer = LAYERS[rng.choice(len(LAYERS), p=SHARES)](rng)
        unevenness = rng.uniform(0, 0.8) ** 2 * clouds(rng, SIDE, SIDE, rng.uniform(45, 150))
        ink = log_uniform(rng, 0.3, 1) * (1 + rng.normal(0, log_uniform(rng, 0.02, 0.4), 3))
        total += ((layer - layer.mean()) * np.exp(unevenness.clip(-1, 0.8)))[..., None] * ink
    return blur(total, rng.uniform(0.2, 1))


def glazed(rng: Generator, pattern: Array) -> Array:
    """A crop of a surface in a colour and a contrast of its own, in grey levels."""
    y, x = rng.integers(SIDE - CROP, size=2)
    crop = pattern[y : y + CROP, x : x + CROP]
    crop = cv2.flip(cv2.transpose(crop) if rng.random() < 0.5 else crop, int(rng.integers(-1, 2)))
    colour = rng.uniform(50, 200) * np.exp(rng.normal(0, log_uniform(rng, 0.02, 0.25), 3))
    scale = np.diag(colour * log_uniform(rng, 0.016, 0.25))
    return cv2.transform(crop, np.column_stack([scale, colour]))


def photographed(rng: Generator, pixels: Array, *, grey: bool) -> Array:
    """Under uneven light, with sensor noise, and at times with the belt along a side."""
    light = 1 + rng.uniform(0, 0.35) ** 2 * clouds(rng, CROP, CROP, rng.uniform(70, 250))
    if rng.random() < 0.3:
        along = np.linspace(-1, 1, CROP)
        reach = log_uniform(rng, 1, 22) + rng.normal(0, 1.5) * along + rng.normal(0, 2) * along**2
        inside = (np.arange(CROP)[:, None] - reach) / log_uniform(rng, 0.7, 5)
        belt = log_uniform(rng, 0.05, 0.8) if rng.random() < 0.8 else rng.uniform(1.1, 1.6)
        bevel = rng.normal(0, 0.25) * np.exp(-(((inside - 2) / 2) ** 2)) * (rng.random() < 0.5)
        light *= np.rot90(belt + (1 + bevel - belt) * inside.clip(0, 1), int(rng.integers(4)))
    noise = grain(rng, CROP, CROP) * log_uniform(rng, 0.4, 2.5)
    pixels = pixels * cv2.merge([light] * 3) + cv2.merge([noise] * 3)
    frame = cv2.convertScaleAbs(cv2.max(pixels, 0.0))
    return cv2.merge([frame[..., 1]] * 3) if grey else frame
