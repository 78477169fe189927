"""A frame's thumbnail, its edges, and the polygon of a tile that plainly stands out on it."""

from functools import cached_property

import cv2
import numpy as np

from mcaw.types import Array

SIDE = 160  # px, of a square of the same area
FAINTEST = 20  # in Sobel's units: a step of 5 levels
ROLLER_CONTRAST = 40  # levels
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

    def plain_polygon(self, narrowest: int) -> Array | None:
        """The corners of a rectangle or hexagon that one grey level parts from all around it."""
        light = cv2.threshold(self.grey, 0, 255, cv2.THRESH_OTSU)[1]
        if cv2.countNonZero(light[0]) + cv2.countNonZero(light[-1]) > light.shape[1]:
            light = cv2.bitwise_not(light)
        return self._polygon(light, narrowest)

    def foreign_polygon(self) -> Array | None:
        """The corners of a rectangle or hexagon of colours that the frame's border lacks."""
        coarse = self.pixels.reshape(*self.grey.shape, -1) // 16
        codes = coarse @ 16 ** np.arange(coarse.shape[2])
        border = np.concatenate([codes[:3], codes[-3:], codes[:, :3], codes[:, -3:]], axis=None)
        foreign = (np.bincount(border, minlength=16**3) < 2).take(codes).view(np.uint8)
        # Only grout lines are closed. More would join two tiles, or a tile's pieces.
        return self._polygon(cv2.morphologyEx(foreign, cv2.MORPH_CLOSE, np.ones((3, 3), "u1")), 3)

    def polygon_on_rollers(self, axis: int) -> Array | None:
        """The corners of a shape that breaks rollers or rails, which run evenly along this axis."""
        levels = self.pixels.reshape(*self.grey.shape, -1).astype(np.int16)
        first, last = levels.take([1], axis), levels.take([-2], axis)
        # Lamps are brightest in the middle.
        low, high = 0.9 * np.minimum(first, last) - 6, 1.25 * np.maximum(first, last) + 6
        other = np.asarray(((levels < low) | (levels > high)).any(2), np.uint8)
        # This closes the gaps where a roller has the tile's level.
        across = np.ones((5, 1) if axis else (1, 5), np.uint8)
        solid = cv2.morphologyEx(other, cv2.MORPH_CLOSE, across)
        return self._polygon(solid, 7) if np.ptp(first) > ROLLER_CONTRAST else None

    def _polygon(self, mask: Array, narrowest: int) -> Array | None:
        shapes = sorted(self.shapes_within(mask, narrowest), key=cv2.contourArea, reverse=True)
        areas = [*map(cv2.contourArea, shapes[:2]), 0, 0]
        if areas[0] <= 20 * areas[1]:  # Several shapes may be one tile's stripes.
            return None
        area, hull = areas[0], cv2.convexHull(shapes[0])
        corners: Array = cv2.boxPoints(cv2.minAreaRect(hull))
        if area < 0.9 * cv2.contourArea(corners):
            corners = cv2.approxPolyDP(hull, 0.02 * cv2.arcLength(hull, closed=True), closed=True)[
                :, 0
            ]
            if len(corners) != 6 or area < 0.95 * cv2.contourArea(corners):
                return None
        points = corners.astype(float).view(complex)[:, 0]
        sides = np.concatenate([points[1:], points[:1]]) - points
        if np.abs(np.angle(sides[1:] * sides[:-1].conj()) - 2 * np.pi / len(sides)).max() > 0.2:
            return None
        order = (np.arange(len(points)) + np.abs(np.angle(sides)).argmin()) % len(points)
        return self.to_frame(corners[order])

    def shapes_within(self, mask: Array, narrowest: int) -> list[Array]:
        """The contours of a mask's solid shapes that lie clear of the frame's border."""
        solid = cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((narrowest, narrowest), np.uint8))
        height, width = mask.shape

        def is_clear(x: int, y: int, across: int, down: int) -> bool:
            return x > 0 and y > 0 and x + across < width and y + down < height

        contours = cv2.findContours(solid, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        return [contour for contour in contours if is_clear(*cv2.boundingRect(contour))]
