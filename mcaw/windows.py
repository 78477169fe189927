"""Cutting a frame into the windows that the network sees."""

import math

import cv2
import numpy as np

from mcaw.types import Array

# A defect up to this size lies whole in some window; larger ones are joined across the seam.
OVERLAP = 32
# The coarse pass sees the frame reduced this many times.
COARSE = 4


def starts(length: int, window: int) -> Array:
    """Where the fewest windows that cover a side begin, spread evenly."""
    count = max(math.ceil((length - OVERLAP) / (window - OVERLAP)), 1)
    return np.linspace(0, max(length - window, 0), count).round().astype(np.int64)


def cover(frame: Array, window: int) -> Array:
    """The top left corners (N, 2) of the frame's windows, row by row."""
    x, y = (starts(length, window) for length in frame.shape[1::-1])
    return np.stack(np.meshgrid(x, y), -1).reshape(-1, 2)


def cut(frame: Array, x: int, y: int, out: Array) -> None:
    """Copy one window into `out`, (S, S, 3) or grey (S, S). Past the frame it is black."""
    side = len(out)
    part = frame[y : y + side, x : x + side]
    height, width = part.shape[:2]
    if height < side or width < side:
        part = cv2.copyMakeBorder(part, 0, side - height, 0, side - width, cv2.BORDER_CONSTANT)
    if part.ndim < out.ndim:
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
