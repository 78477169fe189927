"""The faces that the simulator prints. A design draws one face, in RGB, from random numbers."""

from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from mcaw.decode import read
from mcaw.render.noise import grain
from mcaw.types import Array

Design = Callable[[Generator, int, int], Array]  # of a height and a width
Colour = tuple[int, int, int]

GLAZE = (236, 233, 226)  # what the inks are printed on; no ink is lighter
SUBPIXEL_BITS = 4


def marble(rng: Generator, height: int, width: int) -> Array:
    tone = 0.12 + 0.03 * _fractal(rng, height, width, 0.3, 6) + 0.7 * _veins(rng, height, width)
    return _in_colours(tone, {0: (220, 218, 212), 0.4: (172, 168, 162), 1: (104, 88, 66)})


def black_marble(rng: Generator, height: int, width: int) -> Array:
    tone = 0.1 + 0.03 * _fractal(rng, height, width, 0.2, 6) + 0.8 * _veins(rng, height, width)
    return _in_colours(tone, {0: (20, 20, 23), 0.25: (46, 45, 48), 1: (205, 196, 176)})


def wood(rng: Generator, height: int, width: int) -> Array:
    """Growth rings and fibres, along the width."""
    across = np.linspace(0, rng.uniform(9, 16), height, dtype=np.float32)[:, None]
    rings = across + 1.1 * _fractal(rng, height, width, 0.12, 4, fading=0.35, stretch=5)
    fibres = _blobs(rng, height, width, 2.5, stretch=25)
    tone = 0.3 + 0.36 * (rings % 1) ** 3 + 0.06 * fibres
    tone += 0.06 * _fractal(rng, height, width, 0.1, 3, stretch=4)
    for _ in range(rng.integers(3)):
        knot = np.zeros_like(tone)
        middle = int(rng.integers(width)), int(rng.integers(height))
        radius = rng.uniform(0.02, 0.05) * height
        cv2.ellipse(knot, middle, (int(1.7 * radius), int(radius)), 0, 0, 360, 0.45, -1)
        tone += cv2.blur(knot, (9, 7))
    return _in_colours(tone, {0: (206, 172, 128), 0.5: (156, 114, 74), 1: (72, 46, 28)})


def granite(rng: Generator, height: int, width: int) -> Array:
    """Black, rose and white grains of 3 to 10 px, at any size of tile."""
    tone = 0.5 + 0.13 * _blobs(rng, height, width, 7) + 0.1 * _blobs(rng, height, width, 3)
    black, rose, grey, white = (42, 40, 42), (160, 132, 120), (150, 148, 146), (208, 205, 198)
    return _in_colours(
        tone, {0.28: black, 0.33: rose, 0.42: rose, 0.47: grey, 0.62: grey, 0.7: white}
    )


def stone(rng: Generator, height: int, width: int) -> Array:
    """A faint print of clouds, layers and pores."""
    tone = 0.42 + 0.04 * _fractal(rng, height, width, 0.25, 8, fading=0.75)
    tone += 0.025 * _fractal(rng, height, width, 0.02, 3, stretch=8)
    tone += 0.2 * (_blobs(rng, height, width, 5) - 1.4).clip(0)
    tone += 0.035 * _blobs(rng, height, width, 3)
    return _in_colours(tone, {0: (208, 202, 192), 0.5: (164, 160, 153), 1: (96, 92, 88)})


def ornament(rng: Generator, height: int, width: int) -> Array:
    """Four by four rosettes with hard edges. Only its faint wear tells one turn from another."""
    inks = [(44, 62, 112), (168, 84, 56), (58, 58, 60), (196, 160, 78)]
    pitch = -(-max(height, width) // 4)
    cell: Array = np.full((2 * pitch, 2 * pitch, 3), (214, 208, 196), np.uint8)
    angles = np.linspace(0, 2 * np.pi, 720, endpoint=False)
    for layer, reach in enumerate(np.linspace(0.95, 0.15, 6) * rng.uniform(0.9, 1.05, 6)):
        lobes, depth = 4 * rng.integers(1, 5), rng.uniform(0.1, 0.4)
        radii = pitch * reach * (1 - depth * abs(np.sin(lobes * angles / 2)))
        petals = fixed_point(pitch + (radii * [np.cos(angles), np.sin(angles)]).T)
        ink = (214, 208, 196) if layer % 2 else inks[rng.integers(4)]
        cv2.fillPoly(cell, [petals], ink, shift=SUBPIXEL_BITS)
        cv2.polylines(cell, [petals], True, inks[2], int(rng.integers(3, 7)), shift=SUBPIXEL_BITS)
    for corner in 2 * pitch * np.array([[0, 0], [0, 1], [1, 0], [1, 1]]):
        cv2.circle(cell, corner.tolist(), pitch // 4, inks[0], -1)
    cell = cv2.resize(cell, (pitch, pitch), interpolation=cv2.INTER_AREA)
    wear = 2 * _fractal(rng, height, width, 0.1, 5, fading=0.7)[..., None]
    return np.asarray((np.tile(cell, (4, 4, 1))[:height, :width] + wear).clip(0, 255), np.uint8)


DESIGNS: dict[str, Design] = {
    design.__name__: design for design in (marble, black_marble, wood, granite, ornament, stone)
}


def photograph(path: Path, rng: Generator, height: int, width: int) -> Array:
    """A part of the photograph that fills the face, a little darker than the glaze."""
    photo = read(path)
    photo = photo if photo.ndim == 3 else cv2.cvtColor(photo, cv2.COLOR_GRAY2RGB)
    scale = min(photo.shape[0] / height, photo.shape[1] / width) * rng.uniform(0.8, 1)
    rows, columns = max(int(height * scale), 1), max(int(width * scale), 1)
    y, x = rng.integers(photo.shape[0] - rows + 1), rng.integers(photo.shape[1] - columns + 1)
    part = cv2.convertScaleAbs(photo[y : y + rows, x : x + columns], alpha=0.8, beta=12)
    method = cv2.INTER_AREA if scale > 1 else cv2.INTER_CUBIC
    return cv2.resize(part, (width, height), interpolation=method)


def fixed_point(points: Array) -> Array:
    """Points as OpenCV draws them with `shift=SUBPIXEL_BITS`."""
    return np.asarray(np.rint(points * 2**SUBPIXEL_BITS), np.int32)


def wander(rng: Generator, start: Array, heading: float, length: float, rough: float) -> Array:
    """A path (N, 2) in steps of 4 px. Each step strays from the heading by about `rough`."""
    steps = max(round(length / 4), 2)
    angles = heading + rough * (rng.normal(size=steps) + 0.15 * rng.normal(size=steps).cumsum())
    return np.asarray(start + 4 * np.column_stack([np.cos(angles), np.sin(angles)]).cumsum(0))


def _veins(rng: Generator, height: int, width: int) -> Array:
    """From 0 to about 1: veins that run one way, fade and fork, each with a stain beside it."""
    side, heading = max(height, width), rng.uniform(0, np.pi)
    lines: Array = np.zeros((height, width), np.uint8)
    for _ in range(rng.integers(6, 11)):
        vein = wander(rng, np.zeros(2), rng.normal(heading, 0.3), rng.uniform(0.5, 1) * side, 0.35)
        vein += rng.uniform(0.1, 0.9, 2) * (width, height) - vein[len(vein) // 2]
        forks = [
            wander(rng, at, heading + rng.normal(0, 1), rng.uniform(0.03, 0.25) * side, 0.5)
            for at in rng.choice(vein, 5)
        ]
        for paths, level, most in ((forks, rng.uniform(70, 170), 2), ([vein], 230, 6)):
            points, thickness = [*map(fixed_point, paths)], int(rng.integers(1, most + 1))
            cv2.polylines(lines, points, False, level, thickness, cv2.LINE_AA, SUBPIXEL_BITS)
    stain = cv2.blur(cv2.blur(lines, (21, 21)), (21, 21))
    lines = cv2.blur(lines, (3, 3))
    veins = cv2.addWeighted(lines, 0.8 / 255, stain, 1.2 / 255, 0, dtype=cv2.CV_32F)
    return np.asarray(veins * (0.7 + 0.2 * _fractal(rng, height, width, 0.08, 5, fading=0.7)))


def _blobs(rng: Generator, height: int, width: int, size: float, stretch: float = 1) -> Array:
    """Smooth noise of about unit deviation, in blobs of `size` px."""
    coarse = rng.standard_normal((int(height / size) + 2, int(width / size / stretch) + 2), "f4")
    return cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)


def _fractal(
    rng: Generator,
    height: int,
    width: int,
    size: float,
    octaves: int,
    *,
    fading: float = 0.6,
    stretch: float = 1,
) -> Array:
    """Blobs of `size` times the longer side, with ever smaller and fainter ones on top."""
    field: Array = np.zeros((2, 2), np.float32)
    for octave in range(octaves):
        cell = max(size * max(height, width) / 2**octave, 2)
        rows, columns = int(height / cell) + 2, int(width / cell / stretch) + 2
        field = cv2.resize(field, (columns, rows), interpolation=cv2.INTER_CUBIC)
        field = field + fading**octave * grain(rng, rows, columns)
    return cv2.resize(field, (width, height), interpolation=cv2.INTER_CUBIC)


def _in_colours(tone: Array, stops: dict[float, Colour]) -> Array:
    ramp = np.linspace(0, 1, 256)
    channels = [np.interp(ramp, [*stops], levels) for levels in zip(*stops.values(), strict=True)]
    palette = np.rint(np.dstack(channels)).astype(np.uint8).reshape(256, 1, 3)
    return cv2.applyColorMap(cv2.convertScaleAbs(tone.clip(0), alpha=255), palette)
