"""What boxes leave unsaid: where a line runs inside its box, and what has no box at all."""

from collections.abc import Sequence

import cv2
import numpy as np

from mcaw.render.canvas import TOLERATED, UNSURE, Mark
from mcaw.render.noise import blur
from mcaw.types import Array

# The median ridge, in grey levels, is under this on plain glaze and over it on a stone print.
PLAIN = 0.5
_SLOPES = np.arange(-3, 4)


def trace(frame: Array, mark: Mark, least: float = 0) -> Mark:
    """The mark with the darkest thin path from one end of its box to the other.

    It stays a box if the path is under `least` times as dark as the box's usual texture.
    """
    x1, y1, x2, y2 = mark.box.clip(0).round().astype(int)
    part = frame[y1:y2, x1:x2]
    grey = (part.mean(2) if part.ndim == 3 else part).astype(np.float32)
    upright = grey.shape[0] > grey.shape[1]
    grey = grey if upright else np.ascontiguousarray(grey.T)
    ridge = blur(grey, 7) - blur(grey, 1.5)
    # Capped, so that a dark spot or another line nearby cannot draw the path away.
    ridge = cv2.resize(ridge.clip(-2, 6), None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    across = _best_path(ridge)
    if np.median(ridge[np.arange(len(across)), across]) < least * np.median(np.abs(ridge)):
        return mark
    smooth = cv2.blur(across[:, None].astype(np.float32), (1, 7), borderType=cv2.BORDER_REPLICATE)
    path = 2 * np.column_stack([smooth, np.arange(len(across))]) + 1
    return Mark.along(mark.label, (path if upright else path[:, ::-1]) + [x1, y1], 3)


def faint_lines(frame: Array, face: Array) -> list[Mark]:
    """Every long dark line on a plain face, as unsure: labellers pass over the faint ones."""
    grey = cv2.resize(
        frame.mean(2, np.float32), None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA
    )
    filled = cv2.fillConvexPoly(np.zeros(grey.shape, np.uint8), (face / 4).astype(np.int32), 1)
    inner = cv2.erode(filled, np.ones((21, 21), np.uint8)) > 0
    ridge = blur(grey, 3) - blur(grey, 0.9)
    if np.median(np.abs(ridge[inner])) > PLAIN:
        return []
    dark = cv2.dilate(((ridge > 1.2) & inner).view(np.uint8), np.ones((3, 3), np.uint8))
    contours, _ = cv2.findContours(dark, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    long = (c.reshape(-1, 2) for c in contours if max(cv2.boundingRect(c)[2:]) > 16)
    return [Mark.along(UNSURE, 4.0 * points[::2] + 2, 3) for points in long]


def specks(frame: Array, face: Array, labelled: Sequence[Mark], least: float = 18) -> list[Mark]:
    """The small dark spots that stand out on a face by `least` levels, and have no label."""
    grey = cv2.cvtColor(frame, cv2.COLOR_RGB2GRAY) if frame.ndim == 3 else frame
    around, soft = cv2.medianBlur(grey, 21), blur(grey, 1)
    rough = cv2.blur(cv2.absdiff(around, soft).astype(np.float32), (49, 49))
    inner = cv2.fillConvexPoly(np.zeros_like(grey), face.astype(np.int32), 1)
    inner = cv2.erode(inner, np.ones((25, 25), np.uint8))
    for mark in labelled:
        x1, y1, x2, y2 = mark.box.clip(0).astype(int)
        inner[y1:y2, x1:x2] = 0
    dark = (cv2.subtract(around, soft) > np.maximum(least, 6 * rough)) & (inner > 0)
    found = cv2.connectedComponentsWithStats(dark.view(np.uint8))[2][1:, :4]
    return [
        Mark(TOLERATED, np.array([x, y, x + width, y + height]))
        for x, y, width, height in found.tolist()
        if 2 <= max(width, height) < 20
    ]


def _best_path(gain: Array) -> Array:
    """For each row, the column of the top-to-bottom path that gathers most."""
    columns = np.arange(gain.shape[1])
    origins = (columns + _SLOPES[:, None]).clip(0, len(columns) - 1)
    toll = 0.3 * _SLOPES[:, None] ** 2
    total, steps = gain[0], []
    for row in gain[1:]:
        options = total[origins] - toll
        steps.append(origins[options.argmax(0), columns])
        total = options.max(0) + row
    path = [total.argmax()]
    for step in reversed(steps):
        path.append(step[path[-1]])
    return np.array(path[::-1])
