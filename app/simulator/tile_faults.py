"""The faults of a printed tile.

Each changes a print, and returns points (N, 2) around the change. Where the fault would not show,
it changes nothing and returns None. Widths and depths are those on the tile: the camera's blur and
light then take a part of them.
"""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from app.simulator.designs import GLAZE, SUBPIXEL_BITS, fixed_point, wander
from app.simulator.printer import Print, mean_colour
from mcaw.render.noise import blur, direction, grain, wave
from mcaw.types import Array

_FINE = 4  # small shapes are drawn this much larger, then reduced
_SWELL = 0.45 / _FINE  # px by which OpenCV fills past a polygon's edge
_INKS = np.array([(30, 110, 170), (170, 50, 90), (205, 165, 40), (120, 62, 30)])


@dataclass(frozen=True)
class Area:
    """A shape on a print."""

    points: Array
    under: Array  # a view of the print's pixels
    cover: Array  # from 0 to 1, for each of them

    def paint(self, wanted: Array, least: float, share: float = 0.8) -> Array | None:
        """Only if `share` of the shape would change by `least` levels, in some channel."""
        change = wanted.clip(4, 251).astype(np.float32) - self.under
        seen = abs(change[self.cover > 0.5 * self.cover.max()]).max(1)
        if (seen >= least).mean() < share:
            return None
        self.under[:] = np.rint(self.under + change * self.cover[..., None])
        return self.points

    def add(self, levels: float, share: float = 0.9) -> Array | None:
        return self.paint(self.under + np.float32(levels), 0.95 * abs(levels), share)


def speck(rng: Generator, tile: Print) -> Array | None:
    """4 px wide, and 60 to 150 levels lighter or darker."""
    area = _filled(tile, _blob(rng, _place(rng, tile, 6), 2 - _SWELL, ragged=0))
    return area.add(rng.uniform(60, 150) * rng.choice([-1, 1]), share=1)


def hairline(rng: Generator, tile: Print) -> Array | None:
    """2 px wide, and 20 levels lighter or darker."""
    area = _line(rng, tile, rng.uniform(0.06, 0.25) * _side(tile), 2, rough=0.05)
    return area.add(20.0 * rng.choice([-1, 1])) if area else None


def missing_ink(rng: Generator, tile: Print) -> Array | None:
    return _stripe(rng, tile, -1)


def extra_ink(rng: Generator, tile: Print) -> Array | None:
    return _stripe(rng, tile, 1)


def bare_patch(rng: Generator, tile: Print) -> Array | None:
    return _spot(rng, tile, 0.006, 0.03, soft=1).paint(np.array(GLAZE), 15)


def drip(rng: Generator, tile: Print) -> Array | None:
    area, opacity = _spot(rng, tile, 0.003, 0.012, soft=0.8), rng.uniform(0.4, 0.9)
    return area.paint((1 - opacity) * area.under + opacity * rng.choice(_INKS), 25)


def smear(rng: Generator, tile: Print) -> Array | None:
    """Wet ink, dragged one way. It shows only where the print has detail."""
    area, reach = _spot(rng, tile, 0.025, 0.06, soft=3), max(int(0.03 * _side(tile)), 9)
    drag = (reach, 3) if rng.random() < 0.5 else (3, reach)
    return area.paint(cv2.blur(area.under, drag), 10, share=0.04)


def doubled(rng: Generator, tile: Print) -> Array | None:
    """A part of the ink is printed again, 5 to 14 px away."""
    x, y = np.rint(rng.uniform(5, 14) * direction(rng.uniform(0, 2 * np.pi))).astype(int)
    ghost, share = np.roll(tile.pixels, (y, x), (0, 1)), rng.uniform(0.35, 0.5)
    if (cv2.absdiff(ghost, tile.pixels)[::3, ::3] * share >= 10).mean() < 0.001:
        return None
    cv2.addWeighted(tile.pixels, 1 - share, ghost, share, 0, tile.pixels)
    return tile.corners


def two_tones(rng: Generator, tile: Print) -> Array | None:
    """From one row or column on, the tile is 10 to 20 levels lighter or darker."""
    (left, top), (right, bottom) = tile.corners.min(0), tile.corners.max(0)
    first, axis = np.array([left, top]), rng.integers(2)
    first[axis] += rng.uniform(0.3, 0.7) * np.ptp(tile.corners, axis=0)[axis]
    x, y = first.astype(int)
    part, step = tile.pixels[y:, x:], rng.uniform(10, 20) * rng.choice([-1, 1])
    if not 12 < mean_colour(part).mean() + step < 240:
        return None
    part[:] = cv2.addWeighted(part, 1, part, 0, step)
    return np.array([(x, y), (right, y), (right, bottom), (x, bottom)])


def chip(rng: Generator, tile: Print) -> Array | None:
    """At an edge or a corner: a piece is gone, or its glaze is, and the body shows."""
    start, end = np.roll(tile.corners, rng.integers(4), 0)[:2]
    middle = start + (end - start) * (rng.uniform(0.05, 0.95) if rng.random() < 0.6 else 0)
    piece = _blob(rng, middle, max(rng.uniform(0.007, 0.025) * _side(tile), 7), ragged=0.2)
    inside = piece.clip(tile.corners.min(0), tile.corners.max(0))
    if rng.random() < 0.5:
        tile.missing.append(piece)
        return inside
    area = _filled(tile, piece)
    body = np.array([176, 140, 112]) + 7 * grain(rng, *area.cover.shape)[..., None]
    return None if area.paint(body, 25) is None else inside


def crack(rng: Generator, tile: Print) -> Array | None:
    """2 to 3 px wide and ragged. It keeps a quarter to a half of the light."""
    area = _line(rng, tile, rng.uniform(0.1, 0.35) * _side(tile), rng.uniform(2, 3), rough=0.3)
    return area.paint(area.under * rng.uniform(0.25, 0.5), 25, share=0.7) if area else None


def oil_stain(rng: Generator, tile: Print) -> Array | None:
    """Darker and yellower. The grain shows through."""
    area = _spot(rng, tile, 0.015, 0.05, soft=4)
    return area.paint(area.under * rng.uniform(0.74, 0.88) * [1, 0.96, 0.84], 15, share=0.6)


def glue_film(rng: Generator, tile: Print) -> Array | None:
    """A milky film, which takes contrast and sharpness."""
    area, haze = _spot(rng, tile, 0.02, 0.05, soft=1.5), rng.uniform(0.25, 0.45)
    return area.paint((1 - haze) * blur(area.under, 1.5) + haze * 228, 12, share=0.6)


def foreign_speck(rng: Generator, tile: Print) -> Array | None:
    """6 to 10 px wide, of a colour that no design's grain has."""
    area = _filled(tile, _blob(rng, _place(rng, tile, 12), rng.uniform(3, 5), ragged=0.1))
    return area.paint(rng.choice([(40, 80, 150), (50, 120, 70), (175, 45, 35)]), 50)


FAULTS: dict[str, Callable[[Generator, Print], Array | None]] = {
    fault.__name__: fault
    for fault in (
        *(speck, hairline, missing_ink, extra_ink, bare_patch, drip, smear, doubled, two_tones),
        *(chip, crack, oil_stain, glue_film, foreign_speck),
    )
}


def _stripe(rng: Generator, tile: Print, sign: int) -> Array | None:
    """5 px of nozzles print less or more, by 15 to 40 levels on average, all along the tile."""
    x, (top, bottom) = int(_place(rng, tile, 10)[0]), tile.corners[[0, 3], 1]
    under = tile.pixels[:, x : x + 5]
    ink = (np.array(GLAZE) - under).clip(0)
    share = min(rng.uniform(15, 40) / max(ink.mean(), 1), 1)
    points = np.array([(x + across, y) for across in (-0.5, 4.5) for y in np.linspace(top, bottom)])
    return Area(points, under, np.ones(under.shape[:2])).paint(under - sign * share * ink, 10, 0.5)


def _side(tile: Print) -> float:
    return float(np.ptp(tile.corners, axis=0).max())


def _place(rng: Generator, tile: Print, margin: float) -> Array:
    """Anywhere on the tile that is `margin` px from its edges."""
    low, high = np.sort(tile.corners, axis=0)[1:3]
    margin = min(margin, *(high - low) / 2.1)
    return np.asarray(rng.uniform(low + margin, high - margin))


def _blob(rng: Generator, middle: Array, radius: float, ragged: float) -> Array:
    angles = np.linspace(0, 2 * np.pi, 32, endpoint=False)
    radii = radius * (1 + ragged * wave(rng, 32, 4)).clip(0.5, 1.5)
    return np.asarray(middle + (radii * [np.cos(angles), np.sin(angles)]).T)


def _spot(rng: Generator, tile: Print, least: float, most: float, soft: float) -> Area:
    """A ragged patch. Its radius is between these shares of the tile's longer side."""
    radius = max(rng.uniform(least, most) * _side(tile), 4)
    return _filled(tile, _blob(rng, _place(rng, tile, 1.5 * radius), radius, 0.2), soft)


def _line(rng: Generator, tile: Print, length: float, width: float, rough: float) -> Area | None:
    path = wander(rng, _place(rng, tile, 6), rng.uniform(0, 2 * np.pi), length, rough)
    if (path < tile.corners[0] + 6).any() or (path > tile.corners[2] - 6).any():
        return None
    aside = np.gradient(path, axis=0)[:, ::-1] * [1, -1]
    aside *= (width / 2 - _SWELL) / np.linalg.norm(aside, axis=1, keepdims=True)
    return _filled(tile, np.concatenate([path + aside, (path - aside)[::-1]]))


def _filled(tile: Print, polygon: Array, soft: float = 0) -> Area:
    left, top = (polygon.min(0) - 2 - 3 * soft).astype(int).clip(0)
    right, bottom = (polygon.max(0) + 3 + 3 * soft).astype(int)
    under = tile.pixels[top:bottom, left:right]
    fine = np.zeros(np.multiply(under.shape[:2], _FINE), np.uint8)
    points = fixed_point((polygon - [left, top] + 0.5) * _FINE - 0.5)
    cv2.fillPoly(fine, [points], 255, shift=SUBPIXEL_BITS)
    cover = cv2.resize(fine, under.shape[1::-1], interpolation=cv2.INTER_AREA)
    return Area(polygon, under, blur(cover.astype(np.float32) / 255, soft))
