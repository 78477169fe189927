"""CIELAB and ΔE2000. A camera's values are taken as sRGB; a grey one gives L* alone."""

from collections.abc import Sequence
from math import atan2, cos, degrees, exp, hypot, radians, sin, sqrt

import cv2
import numpy as np

from mcaw.types import Array

_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS <= 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)
# Linear sRGB to X/Xn, Y/Yn and Z/Zn under D65.
_XYZ = ((0.43395, 0.37621, 0.18984), (0.21267, 0.71515, 0.07218), (0.01776, 0.10948, 0.87276))
_DARKEST = 1e-5  # keeps ratios of light finite


def mean_light(pixels: Array) -> tuple[float, ...]:
    """The mean of each channel in linear light, where white is 1."""
    means = cv2.mean(cv2.LUT(pixels, _LINEAR))[: 1 if pixels.ndim == 2 else 3]
    return tuple(max(round(mean, 6), _DARKEST) for mean in means)


def to_light(level: float) -> float:
    return max(round(float(np.interp(level / 255, _LEVELS, _LINEAR)), 6), _DARKEST)


def luminance(light: Sequence[float]) -> float:
    return light[0] if len(light) == 1 else _dot(_XYZ[1], light)


def to_lab(light: Sequence[float]) -> tuple[float, ...]:
    if len(light) == 1:
        return (116 * _compress(light[0]) - 16,)
    x, y, z = (_compress(_dot(row, light)) for row in _XYZ)
    return (116 * y - 16, 500 * (x - y), 200 * (y - z))


def delta_e(first: Sequence[float], second: Sequence[float]) -> float:
    """CIEDE2000, with all weights 1."""
    (l1, a1, b1), (l2, a2, b2) = (*first, 0, 0)[:3], (*second, 0, 0)[:3]
    stretch = 1.5 - _vividness((hypot(a1, b1) + hypot(a2, b2)) / 2) / 2
    c1, c2 = hypot(a1 * stretch, b1), hypot(a2 * stretch, b2)
    h1, h2 = degrees(atan2(b1, a1 * stretch)) % 360, degrees(atan2(b2, a2 * stretch)) % 360
    turn = (h2 - h1 + 180) % 360 - 180  # the short way round
    hue, chroma, level = (h1 + turn / 2) % 360, (c1 + c2) / 2, ((l1 + l2) / 2 - 50) ** 2
    weight = (
        1
        - 0.17 * cos(radians(hue - 30))
        + 0.24 * cos(radians(2 * hue))
        + 0.32 * cos(radians(3 * hue + 6))
        - 0.20 * cos(radians(4 * hue - 63))
    )
    dl = (l2 - l1) / (1 + 0.015 * level / sqrt(20 + level))
    dc = (c2 - c1) / (1 + 0.045 * chroma)
    dh = 2 * sqrt(c1 * c2) * sin(radians(turn / 2)) / (1 + 0.015 * chroma * weight)
    blue = -2 * _vividness(chroma) * sin(radians(60 * exp(-(((hue - 275) / 25) ** 2))))
    return sqrt(dl**2 + dc**2 + dh**2 + blue * dc * dh)


def _dot(row: Sequence[float], light: Sequence[float]) -> float:
    return row[0] * light[0] + row[1] * light[1] + row[2] * light[2]


def _compress(ratio: float) -> float:
    return float(ratio ** (1 / 3)) if ratio > 216 / 24389 else (24389 / 27 * ratio + 16) / 116


def _vividness(chroma: float) -> float:
    return sqrt(chroma**7 / (chroma**7 + 25**7))
