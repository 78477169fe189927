"""From a peak to the box of its mark."""

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.texture.surface import Cue, moved

FALL = 4.0  # logits under its peak, at the least, at which a mark ends
PADDING = 3  # px around a spot, as people draw its box

_CORNERS = np.array([[0, 0], [1, 0], [1, 1], [0, 1]])


def region(cue: Cue, cell: Array) -> Array:
    """The box of the cells around a peak that stand out with it."""
    (x, y), oddness = cell.tolist(), cue.oddness
    peak = float(oddness[y, x])
    fall = max(FALL, 0.9 * peak) if peak > 0 else 1.0
    flags = 8 | cv2.FLOODFILL_FIXED_RANGE | cv2.FLOODFILL_MASK_ONLY
    mask = np.zeros(np.add(oddness.shape, 2), np.uint8)
    left, top, width, height = cv2.floodFill(oddness, mask, (x, y), 0, fall, 1e9, flags)[3]
    return _box(_CORNERS * (width, height) + (left, top), cue.to_crop)


def spot(crop: Array, cue: Cue, cell: Array) -> Array:
    """The box of the pixels in and near one cell that differ most from those around them."""
    around = _box(cell + _CORNERS * 3 - 1, cue.to_crop).clip(0, np.tile(crop.shape[1::-1], 2))
    left, top, right, bottom = around.round().astype(int).tolist()
    step = max(right - left, bottom - top) // 64 + 1
    pixels = cv2.blur(crop[top:bottom:step, left:right:step], (3, 3))
    pixels = np.atleast_3d(pixels).astype(np.float32)
    offsets = pixels - np.median(pixels[::3, ::3], axis=(0, 1))
    # A difference in hue counts double, because grains mostly differ in brightness.
    difference = np.linalg.norm(2 * offsets - offsets.mean(2, keepdims=True), axis=2)
    rows, columns = (np.hanning(side + 2)[1:-1] for side in difference.shape)
    y, x = np.unravel_index(
        (difference * np.outer(rows, columns) ** 0.5).argmax(), difference.shape
    )
    _, numbers, stats, _ = cv2.connectedComponentsWithStats(
        (difference >= difference[y, x] / 2).view(np.uint8)
    )
    x, y, width, height = stats[numbers[y, x], :4] * step + (left, top, 0, 0)
    return np.array([x - PADDING, y - PADDING, x + width + PADDING, y + height + PADDING], float)


def _box(cells: Array, to_crop: Array) -> Array:
    points = moved(cells, to_crop)
    return np.concatenate([points.min(0), points.max(0)])
