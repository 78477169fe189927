"""A tile's ideal outline, with a smooth curve for each side, and ways to read a frame along it."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from mcaw.types import Array

NEAR = 16  # px either way, within which an edge's whole rise lies

_CHANNELS = np.array([[0.3, 0.45, 0.25]])  # Blue counts, since a tile may differ by its hue alone.


@dataclass(frozen=True)
class Outline:
    """Places are x and y in the frame's pixels, counted from the corner of the first pixel."""

    corners: Array  # (4 or 6, 2), clockwise from the top left, also where one is broken off
    curves: Array  # (sides, 5): how far each side lies inside its chord, by powers of -1 to 1
    blurs: Array  # (sides, 4): over how many pixels each quarter's edge spreads; NaN if unseen
    scatter: Array  # (sides,): how far the edge strays from its curve, in px
    seen: Array  # (sides,): the share of each side along which there is an edge
    faintest: Array  # (sides,): the least slope that stands out there as an edge
    heights: Array  # (sides,): the slope of the side's own edge

    @cached_property
    def chords(self) -> Array:
        return chords_of(self.corners)

    @cached_property
    def lengths(self) -> Array:
        return np.asarray(np.hypot(*self.chords.T))

    @cached_property
    def inward(self) -> Array:
        return inward_of(self.chords)

    @cached_property
    def contour(self) -> Array:
        """The outline as a polygon (N, 2) of 32 points a side."""
        return self.points(np.arange(-1, 1, 1 / 16)).reshape(-1, 2).astype(np.float32)

    @cached_property
    def contour_inward(self) -> Array:
        return self.inward.repeat(len(self.contour) // len(self.corners), 0)

    @cached_property
    def span(self) -> float:
        """A rectangle's longer side, or a hexagon's width from corner to corner."""
        return float(self.lengths.max()) * (2 if len(self.corners) == 6 else 1)

    @cached_property
    def all_blurs(self) -> Array:
        """`blurs`, with the usual one where an edge is unseen."""
        return np.where(np.isfinite(self.blurs), self.blurs, self.usual_blur)

    @cached_property
    def usual_blur(self) -> float:
        clear = self.blurs[np.isfinite(self.blurs)]
        return float(median(clear)) if len(clear) else 2 * NEAR

    def points(self, along: Array) -> Array:
        """(sides, N, 2) on the sides, where -1 and 1 are each side's ends."""
        curves, depths = self.curves.T[..., None], 0 * along
        for coefficient in curves[::-1]:
            depths = depths * along + coefficient
        # As complex numbers, since numpy is slow along an axis of two
        corners, chords, inward = (
            a.view(complex) for a in (self.corners, self.chords, self.inward)
        )
        points = corners + (along + 1) / 2 * chords + depths * inward
        return np.asarray(points[..., None].view(float))


def sample(frame: Array, starts: Array, ways: Array, steps: Array) -> Array:
    """The frame at `steps` (S,) from each of `starts` (N, 2) along `ways`: (N, S, channels)."""
    # OpenCV counts from the middle of a pixel, and outlines from its corner.
    lines, along = np.empty((2, len(starts), 2), np.float32), np.ones((2, len(steps)), np.float32)
    lines[..., 0], lines.T[1], along[1] = starts.T - 0.5, ways, steps
    x, y = lines @ along
    if max(frame.shape) >= 2**15 - 1:  # which is more than OpenCV's remap takes
        nearest = (
            np.rint(at).astype(int).clip(0, size - 1)
            for at, size in zip((y, x), frame.shape, strict=False)
        )
        return np.asarray(frame[*nearest]).reshape(*x.shape, -1)
    pixels = cv2.remap(frame, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return pixels.reshape(*x.shape, -1)


def contrast(first: Array, second: Array) -> Array:
    """How many levels lie between two images (H, W, channels), as (H, W)."""
    apart = cv2.absdiff(first, second)
    grey = cv2.transform(apart, _CHANNELS) if first.shape[2] == 3 else apart
    return grey.reshape(first.shape[:2]).astype(np.float32)


def apart_from(levels: Array, colour: Array) -> Array:
    """The `contrast` between an image and one colour."""
    return contrast(np.ascontiguousarray(levels), np.broadcast_to(colour, levels.shape).copy())


def filtered(profiles: Array, kernel: Array) -> Array:
    """How strongly profiles (N, S, channels) answer a kernel (1, K), in levels: (N, S)."""
    answers = cv2.filter2D(profiles, cv2.CV_32F, kernel, borderType=cv2.BORDER_REPLICATE)
    return np.abs(answers) if answers.ndim == 2 else cv2.transform(np.abs(answers), _CHANNELS)


def median(rows: Array) -> Array:
    """Along the last axis. Several times faster than np.median, on short rows."""
    return np.sort(rows)[..., rows.shape[-1] // 2]


def chords_of(corners: Array) -> Array:
    return np.asarray(np.concatenate([corners[1:], corners[:1]]) - corners)


def inward_of(chords: Array) -> Array:
    return np.asarray(chords[:, ::-1] * (-1, 1) / np.hypot(*chords.T).clip(1e-6)[:, None])


def edge_width(slopes: Array) -> Array:
    """Of slopes (N, 2 * NEAR + 1) that peak in the middle: the rise over the steepest slope."""
    slopes = slopes - slopes.min(1, keepdims=True)
    peaks = slopes[:, NEAR - 1 : NEAR + 2].max(1)[:, None, None] + 1e-6
    halves = np.stack([slopes[:, NEAR::-1], slopes[:, NEAR:]], 1) / peaks
    # Past the first dip lies print or shadow.
    halves[..., 1:] = np.minimum.accumulate(halves[..., 1:], 2)
    above = (2.5 * halves - 0.75).clip(0, 1)
    return np.asarray(1.064 * (above.sum((1, 2)) - above[:, 0, 0]))
