"""A tile's surface on the canvas, under even light. A face's reference is such a surface too."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.grading.colour import to_light
from tilesight.vision.faces.canvas import CELL, ORDERS, Warp, polynomial_terms
from tilesight.vision.faces.pyramid import Pyramid
from tilesight.vision.outline import Outline

# Rings along the tile's edge end at these depths, in px of the canvas. Ring 0 is the belt and the
# blur of the edge. A bevel, and the light on it, make the outer rings vary more than the inside.
RINGS = (2, 3, 5, 8, 12, 20)
WIDEST_RING = 0.03  # of the shorter side, if that is more: lamps fall off towards the rim
INSIDE = len(RINGS)
CLEAR = 3  # the first ring that light, shade and soft marks are judged on


@dataclass(frozen=True)
class Light:
    """The camera's uneven light, as far as tiles in other turns and places have shown it."""

    weights: Array  # (25,) of a polynomial over the frame, which gives its logarithm

    @classmethod
    def even(cls) -> Self:
        return cls(np.zeros(len(ORDERS)))

    @staticmethod
    def terms(warp: Warp, frame_size: tuple[int, int]) -> Array:
        """Light's terms (25, 25), each as a polynomial over the canvas."""
        places = warp.canvas.knot_terms @ warp.weights / frame_size
        return np.asarray(warp.canvas.through_knots @ polynomial_terms(places.clip(0, 1)))

    def evening(self, warp: Warp, frame_size: tuple[int, int]) -> Array:
        """The factor at each cell that takes it out."""
        logarithm = self.terms(warp, frame_size) @ self.weights
        return np.asarray(np.exp(-warp.canvas.on_cells(logarithm[:, None])[0]))


@dataclass(frozen=True)
class Surface:
    brightness: Array  # (H, W) uint8
    chroma: Array  # (2, H/2, W/2) uint8, Cr and Cb; (0, H/2, W/2) from a grey camera
    rings: Array  # (H, W) uint8, 0 to INSIDE
    corners: Array  # (4 or 6, 2): where the tile's lie, which tells how its print is shifted

    @classmethod
    def of(cls, pixels: Pyramid, outline: Outline, warp: Warp, turn: int, light: Light) -> Self:
        brightness, chroma = pixels.brightness(warp), pixels.chroma(warp)
        if light.weights.any():
            evening = cv2.resize(light.evening(warp, pixels.frame_size), warp.canvas.size)
            brightness = cv2.multiply(brightness, evening, dtype=cv2.CV_8U)
        rim = warp.back(outline.contour[::4] - 0.5)
        corners = np.roll(rim[:: len(rim) // len(outline.corners)], -turn, 0)
        return cls(brightness, chroma, rings_within(rim, warp.canvas.size), corners)

    @cached_property
    def cells(self) -> Array:
        """The mean brightness of each cell."""
        return reduced(self.brightness, CELL).astype(np.float32)

    @cached_property
    def clear_cells(self) -> Array:
        """Which cells lie wholly within the rim."""
        middles = self.rings[CELL // 2 :: CELL, CELL // 2 :: CELL]
        return np.asarray(middles > CLEAR)

    def usually_shown(self) -> Array:
        """A mask (uint8) of the print within the rim of a tile that lies as usual."""
        usual = np.minimum(rings_within(self.corners, self.rings.shape[::-1]), self.rings)
        return np.asarray(usual >= CLEAR).view(np.uint8)

    def colour(self, cells: Array) -> tuple[float, ...]:
        """The linear grey or RGB of these cells' mean levels."""
        mask = cells.view(np.uint8)
        level = cv2.mean(self.cells, mask)[0]
        if not len(self.chroma):
            return (to_light(level),)
        tints = [cv2.mean(reduced(plane, CELL // 2), mask)[0] - 0.5 for plane in self.chroma]
        rgb = cv2.cvtColor(np.array([[[level, *tints]]], np.float32) / 255, cv2.COLOR_YCrCb2RGB)
        return tuple(map(to_light, (255 * rgb.ravel()).tolist()))


def rings_within(rim: Array, size: tuple[int, int]) -> Array:
    """Each pixel's ring, for a tile with this clockwise and convex outline (N, 2)."""
    rings = np.zeros(size[::-1], np.uint8)
    ahead = np.roll(rim, -1, 0) - rim
    normals = ahead[:, ::-1] * (-1, 1) / np.hypot(*ahead.T)[:, None]
    between = normals + np.roll(normals, 1, 0)
    inward = between / (between * normals).sum(1, keepdims=True)
    for ring, depth in enumerate([*RINGS[:-1], max(RINGS[-1], WIDEST_RING * min(size))], 1):
        # Filling takes in each pixel that the outline touches, hence the further half.
        polygon = np.rint((rim + (depth + 0.5) * inward) * 16).astype(np.int32)
        cv2.fillPoly(rings, [polygon], ring, shift=4)
    # A warp holds only as far as the middles of the outermost cells.
    return cv2.rectangle(rings, (0, 0), (size[0] - 1, size[1] - 1), 0, CELL)


def reduced(image: Array, times: int) -> Array:
    """The means of squares whose side is a power of two."""
    for _ in range(times.bit_length() - 1):
        image = cv2.resize(image, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    return image


def filled(cells: Array, known: Array) -> Array:
    """Unknown cells take the mean of the nearest known ones."""
    weights = known.astype(np.float32)
    result = cells * weights
    for side in (3, 9, 31):
        near = cv2.blur(weights, (side, side))
        np.divide(
            cv2.blur(cells * weights, (side, side)), near, result, where=~known & (near > 1e-4)
        )
        known = known | (near > 1e-4)
    return np.asarray(np.where(known, result, cells[weights > 0].mean()), np.float32)
