"""A frame's thumbnail, its edges, and the polygon of a tile that plainly stands out on it."""

from functools import cached_property

import cv2
import numpy as np

from mcaw.types import Array

SIDE = 160  # px, of a square of the same area
FAINTEST = 20  # in Sobel's units: a step of 5 levels
BARRIER = 6  # levels; a smaller step may be the belt's own
SHADE = 16  # levels that count as one colour
BESIDE = 3  # px from a side, clear of its edge
ANGLES = 120  # directions in a half turn


class Thumbnail:
    """A frame's every nth pixel, without noise and thin lines."""

    def __init__(self, frame: Array) -> None:
        height, width = frame.shape[:2]
        step = max(1, (height * width) ** 0.5 / SIDE, max(height, width) / (4 * SIDE))
        size = max(int(width / step), 1), max(int(height / step), 1)
        self.step: Array = np.array([width / size[0], height / size[1]])
        self.pixels: Array = cv2.medianBlur(
            cv2.resize(frame, size, interpolation=cv2.INTER_NEAREST), 3
        )
        self.grey: Array = (
            cv2.cvtColor(self.pixels, cv2.COLOR_RGB2GRAY) if frame.ndim == 3 else self.pixels
        )

    def to_frame(self, points: Array) -> Array:
        return np.asarray(points * self.step + 0.5)

    def mask(self, polygon: Array) -> Array:
        """255 within a convex polygon of the frame."""
        points = (polygon / self.step + 0.5).astype(np.int32)
        return cv2.fillConvexPoly(np.zeros_like(self.grey), points, 255)

    @cached_property
    def gradients(self) -> tuple[Array, Array]:
        smooth = cv2.GaussianBlur(self.pixels, (3, 3), 0.7)
        return cv2.Sobel(smooth, cv2.CV_16S, 1, 0), cv2.Sobel(smooth, cv2.CV_16S, 0, 1)

    def edges(self, faintest: float) -> tuple[Array, Array, Array]:
        """Each edge pixel's place (N, 2), direction in bins, and strength in its best channel."""
        found = cv2.Canny(*self.gradients, 0.7 * faintest, faintest, L2gradient=True)
        at = np.flatnonzero(found.ravel() > 0)
        dx, dy = (g.reshape(found.size, -1).take(at, 0).astype(np.float32) for g in self.gradients)
        squares = dx * dx + dy * dy
        best = squares.argmax(1) + np.arange(len(at)) * squares.shape[1]
        bins = np.rint(np.arctan2(dy.take(best), dx.take(best)) * (ANGLES / np.pi)).astype(int)
        places = np.stack(np.divmod(at, found.shape[1])[::-1], 1)
        return places, bins % ANGLES, np.sqrt(squares.take(best))

    def faintest_edge(self) -> float:
        """What stands out from the belt's texture, as that shows along the frame's border."""
        rims = [rim for g in self.gradients for rim in (g[1:3], g[-3:-1], g[:, 1:3], g[:, -3:-1])]
        levels = np.sort(np.abs(np.concatenate([[0], *rims], axis=None)))
        return max(FAINTEST, 4 * float(levels[len(levels) * 2 // 3]))

    @cached_property
    def enclosed(self) -> Array:
        """1 where every straight way to the frame's border crosses an edge.

        Belts, rails and rollers run out of the frame, and so are left out, whatever their colours.
        """
        steps = [_strongest(cv2.absdiff(*pair)) for pair in _neighbours(self.pixels)]
        calmer = np.minimum(*steps)
        rim = np.concatenate([calmer[1:4], calmer[-4:-1], calmer[:, 1:4], calmer[:, -4:-1]], None)
        least = BARRIER + 3 * float(np.sort(rim)[len(rim) * 3 // 5]) if len(rim) else 0
        inside = np.ones(calmer.shape, np.uint8)
        for axis, step in enumerate(steps):
            edges = (step > least).view(np.uint8)
            so_far = np.cumsum(edges, axis, dtype=np.uint16)
            inside &= (so_far > edges) & (so_far < so_far.take([-1], axis))
        # This closes the stripes along which a rail has the tile's colour.
        return cv2.morphologyEx(inside, cv2.MORPH_CLOSE, np.ones((5, 5), np.uint8), borderValue=0)

    def likeness(self, colours: Array) -> Array:
        """Of colours (H, W, channels): from 0 for the conveyor's own, to 1 for what is enclosed."""
        return np.asarray(self._likeness[*np.moveaxis(colours // SHADE, 2, 0)])

    @cached_property
    def _likeness(self) -> Array:
        count = np.atleast_3d(self.pixels).shape[2]
        bins = [*range(count)], [256 // SHADE] * count, [0, 256] * count
        inside, outside = (
            cv2.calcHist([self.pixels], bins[0], mask, *bins[1:]).reshape(bins[1])
            for mask in (cv2.erode(self.enclosed, np.ones((5, 5), np.uint8)), 1 - self.enclosed)
        )
        inside, outside = (each / (each.sum() + 1) + 0.002 for each in (inside, outside))
        return np.asarray(inside / (inside + outside))

    def plain_polygon(self) -> Array | None:
        """The corners of what is enclosed, if that is one rectangle or hexagon."""
        shapes = sorted(self.shapes_within(self.enclosed, 7), key=cv2.contourArea, reverse=True)
        areas = [*map(cv2.contourArea, shapes[:2]), 0, 0]
        if areas[0] <= 20 * areas[1]:  # Several shapes may be one tile's stripes.
            return None
        area, hull = areas[0], cv2.convexHull(shapes[0])
        corners: Array = cv2.boxPoints(cv2.minAreaRect(hull))
        sides = 4 if area > 0.84 * cv2.contourArea(corners) else 6  # A hexagon fills 0.75.
        if len(hull) > sides:
            corners = cv2.approxPolyN(hull.astype(np.float32), sides).reshape(-1, 2)
        if area < 0.85 * cv2.contourArea(corners):
            return None
        points = corners.astype(float).view(complex)[:, 0]
        ways = np.concatenate([points[1:], points[:1]]) - points
        if np.abs(np.angle(ways[1:] * ways[:-1].conj()) - 2 * np.pi / len(ways)).max() > 0.2:
            return None
        order = (np.arange(len(points)) + np.abs(np.angle(ways)).argmin()) % len(points)
        return self.to_frame(corners[order])

    def shapes_within(self, mask: Array, narrowest: int) -> list[Array]:
        """The contours of a mask's solid shapes that lie clear of the frame's border."""
        solid = cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((narrowest, narrowest), np.uint8))
        height, width = mask.shape

        def is_clear(x: int, y: int, across: int, down: int) -> bool:
            return x > 0 and y > 0 and x + across < width and y + down < height

        contours = cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        return [contour for contour in contours if is_clear(*cv2.boundingRect(contour))]


def _neighbours(pixels: Array) -> list[tuple[Array, Array]]:
    """The pixels above and below each one, and those to its left and right."""
    wide = cv2.copyMakeBorder(pixels, 1, 1, 1, 1, cv2.BORDER_REPLICATE)
    return [(wide[:-2, 1:-1], wide[2:, 1:-1]), (wide[1:-1, :-2], wide[1:-1, 2:])]


def _strongest(channels: Array) -> Array:
    return np.asarray(np.maximum.reduce(cv2.split(channels)))
