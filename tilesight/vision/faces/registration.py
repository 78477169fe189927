"""Lays a tile on its face to a fraction of a pixel: Lucas-Kanade on patches, coarse to fine.

Each patch gives a shift only as firmly as it has structure in that direction, so a wood's grain
or a single vein counts across itself and not along itself. One stiff polynomial fits them all.
"""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.faces.canvas import ORDERS, Canvas, Warp
from tilesight.vision.faces.pyramid import Pyramid

PATCHES = 150  # at each level
SIDE = 10  # px of a patch
COARSEST = 100  # px along the longer side, at least
OUTLIER = 0.4  # px of a level, from which a patch is doubted however firm it is
SETTLED = 0.4  # px of a level: after a step this small, the next level takes over
MOST_STEPS = 4  # at one level

_OFFSETS = np.mgrid[:SIDE, :SIDE].reshape(2, -1)[::-1] - SIDE // 2  # (2, SIDE²), x and y
# Light adds a level and a slope to a patch. These rows span those.
_LIGHT = np.linalg.qr(np.column_stack([np.ones(SIDE**2), *_OFFSETS]))[0].astype(np.float32)
# How far one step may move each term, in px of the canvas. Coarse levels hardly see the high ones.
_STIFFNESS = np.diag(np.tile(1 / np.interp(ORDERS, [1, 3, 6], [10, 2, 0.4]) ** 2, 2))


@dataclass(frozen=True)
class Patches:
    """The best places of one level of a face."""

    level: int
    terms: Array  # (3, N, 25): at their middles, and one px of the level across and down
    prints: Array  # (N, SIDE²), without light, of length 1
    energies: Array  # (N,) their lengths before that
    slopes: Array  # (N, 2, SIDE²)
    firmness: Array  # (N, 2, 2)

    @classmethod
    def of(cls, canvas: Canvas, image: Array, inside: Array, level: int) -> Self:
        slopes = np.stack(cv2.spatialGradient(image))
        strength = cv2.blur(cv2.convertScaleAbs(np.abs(slopes).sum(0, np.int16), alpha=0.5), (7, 7))
        room = cv2.resize(inside, image.shape[::-1], interpolation=cv2.INTER_NEAREST)
        room = cv2.erode(room, np.ones((SIDE + 5,) * 2, np.uint8), borderValue=0)
        # A polynomial strays most at the rim, so patches are wanted there.
        inner = cv2.erode(room, np.ones((SIDE,) * 2, np.uint8), borderValue=0)
        middles = _strongest((strength + np.int16(1)) * (3 * room - 2 * inner))
        x, y = middles.T[..., None] + _OFFSETS[:, None]
        prints = _unlit(image[y, x].astype(np.float32))
        energies = np.linalg.norm(prints, axis=1) + 1e-3
        prints /= energies[:, None]
        own = _unlit(slopes[:, y, x].transpose(1, 0, 2) / np.float32(8))
        own -= (own @ prints[..., None]) * prints[:, None]  # A change of contrast is no shift.
        places = (middles + np.array([[[0, 0]], [[1, 0]], [[0, 1]]])) * 2**level
        terms = canvas.terms(places.reshape(-1, 2)).reshape(3, len(middles), len(ORDERS))
        return cls(level, terms, prints, energies, own, own @ own.transpose(0, 2, 1))

    def step(self, pixels: Pyramid, warp: Warp) -> tuple[Warp, float]:
        """A better warp, and how far it moved in px of this level."""
        level = pixels.level_for(2**self.level) if self.level else 0
        middles, *beside = (self.terms @ warp.weights - pixels.origin) / 2**level
        axes = np.stack([each - middles for each in beside], 2)
        x, y = (middles[..., None] + axes @ _OFFSETS).astype(np.float32).transpose(1, 0, 2)
        seen = _unlit(cv2.remap(pixels.level(level), x, y, cv2.INTER_LINEAR).astype(np.float32))
        energies = np.linalg.norm(seen, axis=1) + 1e-3
        alike = ((seen * self.prints).sum(1) / energies).clip(0, 1)
        pulls = -(self.slopes @ seen[..., None])[..., 0] * (self.energies / energies)[:, None]
        # Smoothed pixels are not independent, and a real print wanders by a sixth of a pixel.
        noise = self.energies**2 * (1 - alike**2) / 15 + self.firmness.trace(0, 1, 2) / 36 + 1
        trust = alike**2 / noise
        firmness, stiffness = self.firmness * trust[:, None, None], _STIFFNESS * 4**self.level
        bend = _fit(self.terms[0], firmness, pulls * trust[:, None], stiffness)
        moved = float(np.abs(self.terms[0] @ bend).max())
        knots = warp.canvas.knots + warp.canvas.knot_terms @ bend * 2**self.level
        return warp.after(knots), moved


def patches_of(canvas: Canvas, levels: list[Array], inside: Array) -> list[Patches]:
    """Coarsest first, from some of a face's `halvings`."""
    found = [
        Patches.of(canvas, each, inside, round(np.log2(canvas.size[0] / each.shape[1])))
        for each in reversed(levels)
        if max(each.shape) >= COARSEST or each is levels[0]
    ]
    return [each for each in found if len(each.prints)]


def register(pixels: Pyramid, warp: Warp, patches: list[Patches]) -> Warp:
    for level in patches:
        for _ in range(MOST_STEPS):
            warp, moved = level.step(pixels, warp)
            if moved < SETTLED:
                break
    return warp


def _unlit(patches: Array) -> Array:
    return np.asarray(patches - patches @ _LIGHT @ _LIGHT.T)


def _strongest(strength: Array) -> Array:
    """The x and y (N, 2) of the peak in each square of a grid, where it is not 0."""
    side = max(int(np.sqrt(strength.size / PATCHES)), 3)
    peaks = []
    for y in range(0, strength.shape[0], side):
        for x in range(0, strength.shape[1], side):
            _, top, _, (across, down) = cv2.minMaxLoc(strength[y : y + side, x : x + side])
            peaks += [(x + across, y + down)] if top else []
    return np.array(peaks, int).reshape(-1, 2)


def _fit(terms: Array, firmness: Array, pulls: Array, stiffness: Array) -> Array:
    """The polynomial (25, 2) of shifts that the patches agree on. Those on defects lose weight."""
    count = terms.shape[1]
    shifts = np.linalg.solve(firmness + 1e-3 * np.eye(2), pulls[..., None])[..., 0]
    weights, usual = np.ones(len(terms)), 4 + firmness.trace(0, 1, 2) * OUTLIER**2 / 2
    for _ in range(2):
        weighted = (firmness * weights[:, None, None]).transpose(1, 2, 0)[:, :, None] * terms.T
        normal = (weighted @ terms).transpose(0, 2, 1, 3).reshape(2 * count, 2 * count)
        pull = ((pulls * weights[:, None]).T @ terms).ravel()
        bend = np.linalg.solve(normal + stiffness, pull).reshape(2, count).T
        misses = shifts - terms @ bend
        weights = 1 / (1 + (misses[:, None] @ firmness @ misses[..., None]).ravel() / usual)
    return bend
