"""From a surveyed outline to the tile's own corners, and to millimetres on the belt's plane."""

from math import hypot

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.recipes.rules import Camera, Format, Lens
from tilesight.records import Point, Survey


def tile_corners(survey: Survey, camera: Camera, tile: Format, face_turn: int = 0) -> list[Point]:
    """The outline's corners in the tile's own order: origin, along the width, and on round.

    A hexagon has those of the rectangle around it.
    """
    corners = list(survey.corners) if len(survey.corners) == 4 else _around(survey.corners)
    if camera.mirrored:
        corners = [corners[index] for index in (1, 0, 3, 2)]
    first = (camera.turn + (-face_turn if camera.mirrored else face_turn)) // 90 % 4
    corners = corners[first:] + corners[:first]
    scale = camera.calibration.mm_per_px if camera.calibration else (1, 1)
    width, height, *_ = (hypot(*side) for side in sides(corners, scale))
    oblong = abs(tile.width_mm - tile.height_mm) > 0.05 * tile.width_mm
    crosswise = oblong and (width > height) != (tile.width_mm > tile.height_mm)
    return corners[1:] + corners[:1] if crosswise else corners


def sides(corners: list[Point], scale: Point = (1, 1)) -> list[Point]:
    ends = zip(corners, corners[1:] + corners[:1], strict=True)
    return [((x2 - x1) * scale[0], (y2 - y1) * scale[1]) for (x1, y1), (x2, y2) in ends]


def in_mm(points: Array, camera: Camera) -> Array:
    """Points (N, 2) of a frame, by all that is known of the camera. With nothing, unchanged."""
    reference = camera.calibration
    if camera.lens:
        return through_lens(points, camera.lens) * _thickness(camera)
    if reference and reference.corners and reference.size_mm:
        # The reference tile is taken to be square, so that what it shows of a slant is perspective.
        true = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * reference.size_mm
        to_mm = cv2.getPerspectiveTransform(np.array(reference.corners, "f4"), true.astype("f4"))
        return np.asarray(cv2.perspectiveTransform(points[None], to_mm)[0])
    return np.asarray(points * (reference.mm_per_px if reference else 1))


def through_lens(points: Array, lens: Lens) -> Array:
    # OpenCV counts from the middle of a pixel, and outlines from its corner.
    rays = cv2.undistortPoints(
        points[:, None] - 0.5, np.array(lens.matrix), np.array(lens.distortion)
    )
    return cv2.perspectiveTransform(rays, np.array(lens.to_mm)).reshape(-1, 2)


def bows_mm(survey: Survey, camera: Camera) -> Array:
    """How far each side's middle bulges outward, less what the lens adds."""
    bows, reference = np.array(survey.bows_px), camera.calibration
    if not camera.lens and reference and len(reference.bows_px) == len(bows):
        bows -= reference.bows_px
    starts = np.array(survey.corners) @ (1, 1j)
    ends = np.roll(starts, -1)
    middles = (starts + ends) / 2 - 1j * bows * (ends - starts) / np.abs(ends - starts)
    points = np.concatenate([starts, middles, ends]).view(float).reshape(-1, 2)
    starts, middles, ends = (in_mm(points, camera) @ (1, 1j)).reshape(3, -1)
    return np.asarray(((middles - starts).conj() * (ends - starts)).imag / np.abs(ends - starts))


def _thickness(camera: Camera) -> float:
    """A product thicker than the board's support lies nearer, which its reference tile shows."""
    reference = camera.calibration
    if not (camera.lens and reference and reference.corners and reference.size_mm):
        return 1
    corners = through_lens(np.array(reference.corners), camera.lens)
    return 2 * sum(reference.size_mm) / cv2.arcLength(corners.astype("f4"), closed=True)


def _around(hexagon: tuple[Point, ...]) -> list[Point]:
    """Clockwise from the top left, along the long diagonal that lies nearest to an axis."""
    points = np.array(hexagon)
    first = int(np.abs(points[:3] - points[3:]).min(1).argmin())
    a, b, c, d, e, f = np.roll(points, -first, 0)
    corners = np.array([a + (b - f) / 2, d + (c - e) / 2, d - (c - e) / 2, a - (b - f) / 2])
    return [(x, y) for x, y in np.roll(corners, -corners.sum(1).argmin(), 0).tolist()]
