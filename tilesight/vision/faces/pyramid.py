"""A tile's pixels at the scales that the comparison reads."""

from functools import cached_property

import cv2
import numpy as np

from mcaw.types import Array
from mcaw.windows import resize
from tilesight.vision.faces.canvas import Warp
from tilesight.vision.outline import Outline

BORDER = 16  # px of belt that are kept around the tile
SMALLEST = 48  # px along the longer side

_BINOMIAL = np.array([1, 4, 6, 4, 1]) / 16  # as in pyrDown


class Pyramid:
    def __init__(self, frame: Array, outline: Outline) -> None:
        self.frame_size = frame.shape[1], frame.shape[0]
        self.origin = (outline.contour.min(0) - BORDER).clip(0).astype(int)
        (x1, y1), (x2, y2) = self.origin, (outline.contour.max(0) + BORDER).astype(int)
        self._pixels = frame[y1:y2, x1:x2]
        grey = self._pixels if frame.ndim == 2 else cv2.cvtColor(self._pixels, cv2.COLOR_RGB2GRAY)
        self._grey, half = grey, cv2.pyrDown(grey)
        quarter = cv2.pyrDown(half)
        # A faint print is under one grey level deep at the coarse levels.
        self._reduced = [half, quarter, *halvings(cv2.pyrDown(quarter).astype(np.float32))]

    def level(self, n: int) -> Array:
        """Brightness, smoothed and at 1/2ⁿ of the frame's scale."""
        return self._reduced[n - 1] if n else self._full

    @cached_property
    def _full(self) -> Array:
        """As smooth as level 1. That averages noise over the size of a speck, and lets it be read
        between its pixels without changing its sharpness."""
        return cv2.sepFilter2D(self._grey, -1, _BINOMIAL, _BINOMIAL)

    def brightness(self, warp: Warp, size: tuple[int, int] | None = None) -> Array:
        """On the canvas, or on a smaller copy of it."""
        size = size or warp.canvas.size
        level = 0 if size == warp.canvas.size else self.level_for(warp.canvas.size[0] / size[0])
        return warp.pull(self.level(level), size, 2**level, self.origin)

    def chroma(self, warp: Warp) -> Array:
        """Cr and Cb on the canvas at half its scale, (2, H, W); (0, H, W) from a grey frame."""
        width, height = (side // 2 for side in warp.canvas.size)
        if self._pixels.ndim == 2:
            return np.zeros((0, height, width), np.uint8)
        _, *tints = cv2.split(cv2.cvtColor(resize(self._pixels, 1 / 4), cv2.COLOR_RGB2YCrCb))
        # Averaging 4×4 pixels moves the origin by 1.5 px, and the even blur moves it back by 2.
        smooth = (cv2.blur(tint, (2, 2)) for tint in tints)
        return np.stack([warp.pull(each, (width, height), 4, self.origin - 0.5) for each in smooth])

    def level_for(self, spacing: float) -> int:
        """The level that is smooth enough to be read every so many pixels of the canvas."""
        return min(round(np.log2(spacing)) + 1, len(self._reduced))


def halvings(image: Array) -> list[Array]:
    """The image, and it halved again and again. Pixel n of each lies on pixel 2n of the last."""
    levels = [image]
    while max(levels[-1].shape) >= 2 * SMALLEST:
        levels.append(cv2.pyrDown(levels[-1]))
    return levels
