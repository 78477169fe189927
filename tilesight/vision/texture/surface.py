"""The surface in a frame, cut out and reduced: a whole tile's, or all of a part's frame."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.texture.network import CELL, GRID

INSET = 4  # px of the frame inside the outline, over which a tile's edge fades into the belt
BLOCK = 32  # px; a crop's sides are multiples of this
_FINE = 4  # bits of a polygon's fractions


@dataclass(frozen=True)
class Cue:
    """One kind of mark at one scale."""

    oddness: Array  # (H, W): how much each cell stands out from the rest of the surface
    to_crop: Array  # (2, 3) from cells to the crop's px, both counted from the corner
    spot: bool = False  # its marks may be far smaller than a cell
    layer: int = -1  # that the texture network saw, if the cue is that network's
    features: Array | None = None  # (FEATURES, H, W) from that network


@dataclass(frozen=True)
class Layer:
    """The surface at one scale, upright."""

    picture: Array  # RGB, a whole number of cells
    to_crop: Array
    inside: Array  # whether each cell is on the tile


def extent(frame: Array, outline: Array | None) -> tuple[float, float]:
    """The surface's shorter and longer side, in px."""
    sides = frame.shape[:2] if outline is None else cv2.minAreaRect(outline.astype(np.float32))[1]
    return min(sides), max(sides)


def cropped(frame: Array, outline: Array | None) -> tuple[Array, Array]:
    """Whole blocks that hold the surface, and the map (2, 3) from their px to the frame's.

    A frame that is too small has some rows and columns doubled. Its mirror image would turn a
    dark edge into a crack.
    """
    size = np.array(frame.shape[1::-1])
    first, last = (0, size) if outline is None else (outline.min(0), outline.max(0))
    sides = np.ceil((np.minimum(last, size) - np.maximum(first, 0)) / BLOCK).astype(int) * BLOCK
    x, y = corner = np.minimum(first, size - sides).clip(0).astype(int)
    crop = frame[y : y + sides[1], x : x + sides[0]]
    to_frame = np.column_stack([np.diag(crop.shape[1::-1] / sides), corner])
    if (sides != crop.shape[1::-1]).any():
        crop = cv2.resize(crop, sides.tolist(), interpolation=cv2.INTER_NEAREST_EXACT)
    return crop, to_frame


def layers(halves: Sequence[Array], outline: Array | None, steps: Array) -> list[Layer]:
    """One for each of `steps`, the crop's px to one of the layer's. The first is a power of two.

    `halves` are the crop, and the same at a half, a quarter and an eighth of its size.
    """
    step = int(steps[0])
    if outline is None:
        place = np.eye(2, 3) * [*halves[0].shape[1::-1], 0]
        picture = halves[step.bit_length() - 1]
    else:
        place, finer = _rectangle(outline), max(step // 2, 1)
        picture = halves[finer.bit_length() - 1]
        picture = _cut_out(picture, outline / finer, place / finer, _size(place, step))
    if picture.ndim == 2:
        picture = cv2.cvtColor(picture, cv2.COLOR_GRAY2RGB)
    found = []
    for coarser in steps:
        picture = _fitted(picture, _size(place, coarser))
        cells = (picture.shape[1] // CELL, picture.shape[0] // CELL)
        to_crop, inside = place / [*cells, 1], np.ones(cells[::-1], bool)
        if outline is not None:
            inside = filled(moved(outline, cv2.invertAffineTransform(to_crop)), cells) > 0
        found.append(Layer(picture, to_crop, inside))
    return found


def halved(picture: Array) -> Array:
    """OpenCV averages by exactly two several times as fast as by any other factor."""
    return cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)


def filled(polygon: Array, size: tuple[int, int], inset: float = 0) -> Array:
    """A mask of 0 and 1, of this width and height."""
    points = [np.round((polygon - 0.5) * 2**_FINE).astype(np.int32)]
    mask = cv2.fillPoly(np.zeros(size[::-1], np.uint8), points, 1, shift=_FINE)
    return cv2.polylines(mask, points, True, 0, round(2 * inset), shift=_FINE) if inset else mask


def moved(points: Array, matrix: Array) -> Array:
    return np.asarray(points @ matrix[:, :2].T + matrix[:, 2])


def _rectangle(outline: Array) -> Array:
    """The map (2, 3) from the unit square to the rectangle around a tile, less the inset."""
    centre, sides, angle = cv2.minAreaRect(outline.astype(np.float32))
    turns = round(angle / 90)
    cos, sin = np.cos(np.radians(angle - 90 * turns)), np.sin(np.radians(angle - 90 * turns))
    axes = np.array([[cos, -sin], [sin, cos]]) * np.maximum(np.roll(sides, turns) - 2 * INSET, 1)
    return np.column_stack([axes, centre - axes.sum(1) / 2])


def _size(place: Array, step: float) -> tuple[int, int]:
    width, height = np.maximum(np.round(np.hypot(*place[:, :2]) / step / GRID), 3) * GRID
    return int(width), int(height)


def _fitted(picture: Array, size: tuple[int, int]) -> Array:
    return cv2.resize(halved(picture) if picture.shape[1] > 1.8 * size[0] else picture, size)


def _cut_out(picture: Array, outline: Array, place: Array, size: tuple[int, int]) -> Array:
    """The belt that remains in the rectangle takes the colour of the tile next to it.

    The nearest pixels are taken at twice the size. Interpolation would blur some places more than
    others, which looks like a smear.
    """
    matrix, twice = place / [*size, 1], (2 * size[0], 2 * size[1])
    centred = np.column_stack([matrix[:, :2] / 2, moved(np.full(2, 0.25), matrix) - 0.5])
    flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
    tile = halved(cv2.warpAffine(picture, centred, twice, None, flags, cv2.BORDER_REPLICATE))
    inside = filled(moved(outline, cv2.invertAffineTransform(matrix)), size, inset=1.5)
    weights = inside[4::CELL, 4::CELL, None].astype(np.float32) + 1e-4
    samples = np.atleast_3d(tile[4::CELL, 4::CELL]) * weights
    near, shares = (np.atleast_3d(cv2.blur(part, (9, 9))) for part in (samples, weights))
    return cv2.copyTo(tile, inside, cv2.resize((near / shares).astype(np.uint8), size))
