"""Where the tile lies in a frame, from a thumbnail. A tile must be brighter than its belt."""

import cv2
import numpy as np

from mcaw.types import Array

# Ceramic-tiles and line-crops both keep the belt under this share of the tile's brightness.
BELT_SHARE = 0.62


def find_face(frame: Array, side: int = 1024) -> Array | None:
    """The convex outline (N, 2) of the largest thing that stands out from a belt, if one does.

    It may run off the frame. It is good to about one pixel of a thumbnail `side` wide.
    """
    grey, step = _thumbnail(frame, side)
    hull = _brightest_shape(grey)
    return None if hull is None else _to_frame(cv2.approxPolyDP(hull, 1, closed=True), step)


def _thumbnail(frame: Array, side: int) -> tuple[Array, int]:
    step = max(1, max(frame.shape[:2]) // side)
    small = frame[step // 2 :: step, step // 2 :: step]
    if small.size == 0:
        small = frame[:1, :1]
    if small.ndim == 3:
        small = np.maximum(np.maximum(small[..., 0], small[..., 1]), small[..., 2])
    return cv2.medianBlur(np.ascontiguousarray(small), 3), step


def _brightest_shape(grey: Array) -> Array | None:
    """The hull of the largest bright region, if it is solid and all around it is much darker."""
    lower = _otsu(grey)
    # A belt with a shadow on it makes three levels, and the tile is the highest.
    for level in (_otsu(grey[grey > lower]), lower):
        bright = grey > level
        contours, _ = cv2.findContours(
            bright.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
        )
        if not contours:
            continue
        largest = max(contours, key=cv2.contourArea)
        hull = cv2.convexHull(largest)
        if cv2.contourArea(largest) < max(0.9 * cv2.contourArea(hull), 0.01 * grey.size):
            continue
        inside = _fill(grey.shape, hull)
        near, far = (cv2.dilate(inside.view(np.uint8), np.ones((k, k), np.uint8)) for k in (5, 11))
        around = grey[far > near]
        if around.size and _level(around, 0.95) < BELT_SHARE * _level(grey[inside], 0.5):
            return hull
    return None


def _level(values: Array, share: float) -> int:
    """A quantile of grey levels, by histogram, which is faster than sorting them."""
    counts = cv2.calcHist([values], [0], None, [256], [0, 256]).cumsum()
    return int(np.searchsorted(counts, share * counts[-1]))


def _otsu(values: Array) -> float:
    if values.size == 0:
        return 255
    return cv2.threshold(values.reshape(1, -1), 0, 255, cv2.THRESH_OTSU)[0]


def _fill(shape: tuple[int, ...], polygon: Array) -> Array:
    return cv2.fillConvexPoly(np.zeros(shape, np.uint8), polygon.round().astype(np.int32), 1) > 0


def _to_frame(points: Array, step: int) -> Array:
    return np.asarray(points.reshape(-1, 2) * step + step // 2 + 0.5, np.float32)
