"""Measures the spot, blotch or chip inside a box, at half its depth."""

import cv2
import numpy as np

from mcaw.types import Array

SIDE = 64  # samples across the box and its margin, so that any size costs the same
_RIM = np.pad(np.zeros((SIDE - 2, SIDE - 2), bool), 1, constant_values=True)


def measure_spot(frame: Array, box: Array, contour: Array | None) -> tuple[float, ...] | None:
    """Length, width, area and contrast, of what lies on the tile inside `contour`.

    None if what stands out fills much less than the box, which then knows better.
    """
    size = box[2:] - box[:2]
    margin = 3 + 0.1 * size
    origin, step = box[:2] - margin, (size + 2 * margin) / SIDE
    # OpenCV counts from the middle of a pixel, and boxes from its corner.
    to_frame = np.column_stack([np.diag(step), origin + step / 2 - 0.5])
    flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
    patch = cv2.warpAffine(frame, to_frame, (SIDE, SIDE), None, flags, cv2.BORDER_REPLICATE)
    patch = patch.reshape(SIDE, SIDE, -1)
    on_tile: Array = np.ones((SIDE, SIDE), np.uint8)
    if contour is not None:
        corners = ((contour - origin) / step - 0.5).round().astype(np.int32)
        on_tile = cv2.erode(cv2.fillConvexPoly(0 * on_tile, corners, 1), np.ones((3, 3), np.uint8))
    rim = patch[_RIM & on_tile.view(bool)]
    if not len(rim):
        return None
    glaze = np.sort(rim, 0)[len(rim) // 2]
    depths = np.maximum.reduce(cv2.split(cv2.absdiff(patch, np.tile(glaze, (SIDE, SIDE, 1)))))
    (left, top), (right, bottom) = ((box.reshape(2, 2) - origin) / step).round().astype(int)
    depths = (depths * on_tile)[top - 1 : bottom + 1, left - 1 : right + 1]
    deepest = np.sort(depths[depths > depths.max() / 2])
    if not len(deepest):
        return None
    contrast = float(deepest[int(0.9 * len(deepest))])  # not the noise's own peak
    shape = (depths > contrast / 2).view(np.uint8)
    parts, _ = cv2.findContours(shape, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    areas = [cv2.contourArea(part) for part in parts]
    least = 0.1 * max(areas)
    points = np.concatenate([p for p, area in zip(parts, areas, strict=True) if area >= least])
    # A contour runs through the middle of its samples, and a rectangle finds the furthest.
    sides = np.array(cv2.minAreaRect((points * step).astype(np.float32))[1]) + 0.5 * step.mean()
    if sides.max() < 0.6 * size.max() - 6:
        return None
    return sides.max(), sides.min(), cv2.countNonZero(shape) * step.prod(), contrast
