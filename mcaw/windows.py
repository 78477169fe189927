"""Cutting a frame into the windows that the network sees."""

import math

import cv2
import numpy as np

from mcaw.types import Array

# A defect up to this size lies whole in some window; larger ones are joined across the seam.
OVERLAP = 32
# The coarse pass sees the frame reduced this many times.
COARSE = 4


def starts(low: int, high: int, window: int) -> Array:
    """Where the fewest windows that cover low..high begin, spread evenly."""
    count = max(math.ceil((high - low - OVERLAP) / (window - OVERLAP)), 1)
    return np.linspace(low, max(high - window, low), count).round().astype(np.int64)


def cover(frame: Array, window: int, region: Array | None = None) -> Array:
    """The top left corners (N, 2) of windows over a box of the frame, or over all of it."""
    size = np.array(frame.shape[1::-1])
    low, high = (np.zeros(2), size) if region is None else (region[:2], region[2:])
    low, high = np.floor(low).clip(0, (size - window).clip(0)), np.ceil(high).clip(max=size)
    x, y = np.meshgrid(*(starts(int(a), int(b), window) for a, b in zip(low, high, strict=True)))
    return np.column_stack([x.ravel(), y.ravel()])


def cut(frame: Array, x: int, y: int, out: Array) -> None:
    """Copy one window into `out` (S, S, 3). Past the frame it is black."""
    side = len(out)
    part = frame[y : y + side, x : x + side]
    height, width = part.shape[:2]
    if height < side or width < side:
        part = cv2.copyMakeBorder(part, 0, side - height, 0, side - width, cv2.BORDER_CONSTANT)
    if part.ndim == 2:
        cv2.cvtColor(part, cv2.COLOR_GRAY2RGB, dst=out)
    else:
        out[:] = part


def resize(frame: Array, scale: float) -> Array:
    """The frame at another scale. Reducing averages, in halves where it can, which is fastest."""
    while scale <= 0.5 and min(frame.shape[:2]) > 1:
        height, width = frame.shape[0] // 2, frame.shape[1] // 2
        even = frame[: 2 * height, : 2 * width]
        frame, scale = cv2.resize(even, (width, height), interpolation=cv2.INTER_AREA), 2 * scale
    if scale == 1:
        return frame
    return cv2.resize(frame, [max(round(side * scale), 1) for side in frame.shape[1::-1]])
