"""Which of the parallel edges along a side is the tile's own.

It is the outermost, past any printed border or bevel. But a dark or faint band that the opposite
side does not have is the tile's shadow or its flank.
"""

from itertools import pairwise
from typing import Self

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.outline import NEAR, contrast, median
from tilesight.vision.side_course import PROFILES, around, index_of

SUPPORT = 0.36  # the mean evidence along an edge
WEAK_SUPPORT = 0.16
RIDGE = 3  # levels
BEVEL = 7  # px


def to_the_rim(
    evidence: Array, crests: Array, profiles: Array, course: Array, slack: float, shadow: float
) -> Array:
    """How many px each side must move from its course. A shadow is up to `shadow` px wide."""
    sides, _, depth = evidence.shape
    reach = max(depth // 2, int(course[:, PROFILES // 2].max())) - NEAR // 2
    offsets, support = np.arange(-reach, reach + 1), around(evidence, course, reach).mean(1)
    if support[:, np.abs(offsets) > 3].max() < WEAK_SUPPORT:
        return np.zeros(sides)
    # What three quarters of the profiles reach
    heights = np.sort(around(crests[:, ::2], course[:, ::2], reach), 1)[:, PROFILES // 8]
    is_peak = (heights >= cv2.dilate(heights, np.ones((1, 5), np.uint8))) & (np.abs(offsets) > 2)
    is_peak[:, :-1] &= heights[:, :-1] != heights[:, 1:]
    peaks = is_peak & (support > SUPPORT)
    # What is far fainter than the course, and ragged too, is a mark on the belt.
    peaks &= (heights > 0.15 * heights[:, reach - 1 : reach + 2].max(1)[:, None]) | (support > 0.52)
    # No rim lies much outside the rough polygon, unless a border runs all round.
    if not peaks[:, : reach - BEVEL].any(1).all():
        peaks &= offsets + median(course)[:, None] > depth // 2 - 1.2 * slack
    # A shadow may have nearly the tile's colour. Then a weak edge after a calm band counts too.
    calm = cv2.erode(support, np.ones((1, 4), np.uint8), anchor=(3, 0))
    peaks |= is_peak & (offsets > 4) & (support > np.maximum(WEAK_SUPPORT, 2 * calm + 0.06))
    if not peaks[:, offsets < shadow].any():
        return np.zeros(sides)
    peaks[:, reach] = True
    at = index_of(course[:, ::2, None] + offsets, depth)
    at += depth * np.arange(0, sides * PROFILES, 2).reshape(sides, -1, 1)
    colours = profiles.reshape(-1, profiles.shape[3]).take(at, 0)
    bands = [_Bands(*each) for each in zip(peaks, heights, colours, strict=True)]
    rims = [own.rim(bands[side - sides // 2], shadow) for side, own in enumerate(bands)]
    return np.asarray(np.array(rims) - reach)


class _Bands:
    """The edges along one side, from the outside in, and the colours between them."""

    def __init__(self, peaks: Array, heights: Array, colours: Array) -> None:
        self._heights, self._colours = heights, colours  # (depth,), and (profiles, depth, channels)
        self._edges = edges = np.flatnonzero(peaks)
        if len(edges) == 1:
            return
        self._levels = median(colours[..., colours.shape[2] // 2].T.astype(np.float32))
        belts = (colours[:, at, None].repeat(len(peaks), 1) for at in (0, max(edges[0] - 8, 0)))
        apart = np.minimum(*(contrast(colours, belt) for belt in belts))
        self._from_belt = np.sort(apart, 0)[3 * len(colours) // 4]
        # Past a ridge in the belt, the colour falls back to the belt's.
        boldest = edges[heights[edges].argmax()]
        for at in edges[edges < boldest - 4][::-1]:
            band = self._from_belt[at + 2 : boldest - 1]
            if (band < np.maximum(RIDGE, 0.45 * np.maximum.accumulate(band))).any():
                self._edges = edges[edges > at]
                break

    def rim(self, opposite: Self, shadow: float) -> int:
        if len(self._edges) == 1 or self._edges[1] - self._edges[0] > shadow:
            return int(self._edges[0])
        outer, inner = map(int, self._edges[:2])
        far, near, own = self._levels.take([outer - 6, outer - 2, outer], mode="clip")
        boldness = self._heights[outer] / (self._heights[inner] + 1e-6)
        # So slight an inner edge is a grain of the print, or the end of a bevel.
        if boldness > (11 if inner - outer > BEVEL else 2.2):
            return outer
        if boldness < 0.2 and inner - outer <= BEVEL:
            return inner
        if far - near > near - own > 0 and boldness < 2.2:  # Only a shadow fades outward.
            return inner
        middle = (outer + inner) // 2
        # A shadow dims belt and rails, and each of their channels, by one share.
        shares = (self._colours[:, middle] + 4.0) / (self._colours[:, max(outer - 5, 0)] + 4.0)
        share = median(shares.ravel())
        is_shadow = 0.2 < share < 0.98 and np.mean(np.abs(shares - share) < 0.1) > 0.8
        is_paired = opposite.has(inner - outer, self._levels[middle])
        if is_shadow and (not is_paired or (boldness < 0.35 and inner - outer < shadow / 3)):
            return inner
        near_by = self._edges[1:][self._edges[1:] <= outer + shadow]
        boldest = int(near_by[self._heights[near_by].argmax()])
        is_faint = self._from_belt[middle] < 0.33 * self._from_belt[boldest : boldest + 5].max()
        return boldest if is_faint and not is_paired else outer

    def has(self, width: int, level: float) -> bool:
        """Whether one of the two outer bands is like this one."""
        return any(
            abs(inner - outer - width) < 2 + 0.4 * width
            and abs(self._levels[(outer + inner) // 2] - level) < 4 + 0.12 * level
            for outer, inner in pairwise(self._edges[:3].tolist())
        )
