"""Draws defects on tiles that were left out of their reference, to see which would be found."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.faces.reference import Reference
from tilesight.vision.faces.surface import INSIDE, Surface, reduced

Rng = np.random.Generator
# Each gives where the defect covers the tile, 0 to 255, and the Y, Cr and Cb that it has there.
Draw = Callable[[Surface, Array, Rng], tuple[Array, list[Array | float]]]


def _disc(tile: Surface, at: Array, radius: float) -> Array:
    middle, mask = np.rint(at * 16).astype(int).tolist(), np.zeros_like(tile.brightness)
    return cv2.circle(mask, middle, round(16 * radius), 255, -1, cv2.LINE_8, shift=4)


def _deepened(tile: Surface, at: Array, levels: float) -> Array:
    """Darker, or lighter where the tile is dark."""
    level = tile.brightness[int(at[1]), int(at[0])]
    return np.asarray(tile.brightness + np.float32(-levels if level > 100 else levels))


def _speck(tile: Surface, at: Array, rng: Rng) -> tuple[Array, list[Array | float]]:
    mask, (x, y) = np.zeros_like(tile.brightness), at.astype(int)
    mask[y : y + 2, x : x + 2] = 200  # a disc 4 px wide in the frame
    return mask, [_deepened(tile, at, rng.uniform(60, 150))]


def _hairline(tile: Surface, at: Array, rng: Rng) -> tuple[Array, list[Array | float]]:
    angles = rng.uniform(0, 2 * np.pi) + rng.normal(0, 0.15, 10).cumsum()
    path = at + (8 * np.column_stack([np.cos(angles), np.sin(angles)])).cumsum(0)
    mask = cv2.polylines(np.zeros_like(tile.brightness), [path.astype(np.int32)], False, 255)
    return mask, [_deepened(tile, at, 20)]


def _stripe(tile: Surface, at: Array, rng: Rng) -> tuple[Array, list[Array | float]]:
    mask, (x, y) = np.zeros_like(tile.brightness), at.astype(int)
    mask[np.s_[:, x : x + 3] if rng.random() < 0.5 else np.s_[y : y + 3]] = 210
    return mask, [_deepened(tile, at, 20)]


def _bare_patch(tile: Surface, at: Array, rng: Rng) -> tuple[Array, list[Array | float]]:
    glaze = min(np.quantile(tile.cells[tile.clear_cells], 0.99) + 15, 250)
    return _disc(tile, at, rng.uniform(15, 40)), [float(glaze), 128, 128]


def _drip(tile: Surface, at: Array, rng: Rng) -> tuple[Array, list[Array | float]]:
    hue = rng.uniform(0, 2 * np.pi)
    tints = [
        plane + np.float32(25 * f(hue))
        for plane, f in zip(tile.chroma, (np.cos, np.sin), strict=False)
    ]
    return _disc(tile, at, rng.uniform(3, 8)), [_deepened(tile, at, 20), *tints]


def _smear(tile: Surface, at: Array, rng: Rng) -> tuple[Array, list[Array | float]]:
    mask = cv2.blur(_disc(tile, at, rng.uniform(20, 50)), (15, 15))
    return mask, [cv2.blur(_deepened(tile, at, 8), (31, 5))]


def _chip(tile: Surface, _: Array, rng: Rng) -> tuple[Array, list[Array | float]]:
    along = rng.uniform(0.1, 0.9)
    start, end = np.roll(tile.corners, rng.integers(len(tile.corners)), 0)[:2]
    at = (start + along * (end - start)).clip(0, np.subtract(tile.rings.shape[::-1], 1))
    inner = at + 0.03 * (tile.corners.mean(0) - at)
    return _disc(tile, at, rng.uniform(5, 10)), [_deepened(tile, inner, 60)]


KINDS: dict[str, Draw] = {
    "specks": _speck,
    "hairlines": _hairline,
    "stripes": _stripe,
    "bare patches": _bare_patch,
    "drips": _drip,
    "smears": _smear,
    "chips": _chip,
}


def try_defect(kind: str, tile: Surface, reference: Reference, rng: Rng) -> dict[str, float]:
    """The evidence that each check has at one drawn defect."""
    y, x = np.nonzero(tile.rings[::4, ::4] >= INSIDE)
    at = 4.0 * np.array([x, y])[:, rng.integers(len(x))]
    mask, paints = KINDS[kind](tile, at, rng)
    # A lens's blur and the comparison's own, in the canvas's pixels
    cover = cv2.GaussianBlur(mask, (3, 3), 0.65) / np.float32(255)
    planes = [tile.brightness, *tile.chroma]
    for n, paint in enumerate(paints[: len(planes)]):
        share = reduced(cover, 2) if n else cover
        planes[n] = (
            np.rint(planes[n] + share * (paint - planes[n].astype(np.float32)))
            .clip(0, 255)
            .astype(np.uint8)
        )
    chroma = np.array(planes[1:], np.uint8).reshape(tile.chroma.shape)
    judged = reference.judge(replace(tile, brightness=planes[0], chroma=chroma))
    near, found = cv2.dilate(mask, np.ones((9, 9), np.uint8)), dict[str, float]()
    for marks in judged.evidence.marks.values():
        x, y = marks.points.astype(int).T
        for n in np.unique(marks.owners[near[y, x] > 0]):
            check = str(marks.checks[n])
            found[check] = max(found.get(check, 0), float(marks.strengths[n]))
    return found | {"stripe": judged.strengths()["stripe"] if kind == "stripes" else 0}


def strength(evidence: Mapping[str, float], limits: Mapping[str, float]) -> float:
    """From 1 up, it is a defect."""
    return max(value / limits[check] for check, value in evidence.items())
