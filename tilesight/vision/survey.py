"""Reads a whole tile's outline, sharpness and colour off its frame, from a few thousand pixels.

A thumbnail gives a rough rectangle. Short profiles across each side find the edge in the full
frame, a parabola through them follows the lens's distortion, and the corners are where the
parabolas meet, so that a chip moves none of them.
"""

from dataclasses import dataclass
from functools import reduce
from itertools import product

import cv2
import numpy as np

from mcaw.outline import find_face, find_tile
from mcaw.types import Array
from tilesight.errors import BadView
from tilesight.grading.colour import mean_light
from tilesight.recipes.recipe import View
from tilesight.recipes.rules import Box
from tilesight.records import Survey

THUMBNAIL = 128
PROFILES = 24  # across each side
REACH = 0.035  # of the longer side, either way; ceramic-tiles stray 0.02 from their rectangles
EDGE = 16  # px either way, within which an edge's whole rise is looked for
MIN_RISE = 0.25  # of the face's level; a belt is darker than the face by more
MIN_ON_EDGE = 0.55  # of a side's profiles
SAMPLES = 96  # along each side of the face, for its colour
INSET = 0.08  # of each side is left out of the colour, with its bevel and chips

_ALONG = np.linspace(-0.92, 0.92, PROFILES)  # -1 and 1 are a side's ends
_POWERS = _ALONG[:, None] ** np.arange(3)
# A side's depths times this matrix are their misses from each of 27 trial parabolas, which run
# through one profile of each third of the side.
_TRIPLES = [[*triple] for triple in product((0, 3, 6), (9, 12, 14), (17, 20, 23))]
_EYE = np.eye(PROFILES)
_MISSES = np.hstack([(_EYE - _POWERS @ np.linalg.solve(_POWERS[t], _EYE[t])).T for t in _TRIPLES])
_NEXT, _BEFORE = np.array([[1, 2, 3, 0], [3, 0, 1, 2]])
_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
_GRID = (_SQUARE - INSET) / (1 - 2 * INSET) * SAMPLES


@dataclass(frozen=True)
class Scene:
    """Where the tile lies, and its measures if the camera sees all of it."""

    outline: Array | None
    survey: Survey | None


def look_over(frame: Array, view: View) -> Scene:
    reference = view.camera.calibration
    patch = reference.white_patch if reference else None
    return Scene(find_tile(frame), survey(frame, patch) if view.camera.whole_tile else None)


def survey(frame: Array, white_patch: Box | None = None) -> Survey:
    """Raises BadView unless one whole tile is in view."""
    size = np.array(frame.shape[1::-1])
    step = max(1, size.max() / THUMBNAIL)
    small = (size / step).clip(1).astype(int)
    # Faster than the strided copy that `find_face` would make of the whole frame.
    thumbnail = cv2.resize(frame, small.tolist(), interpolation=cv2.INTER_NEAREST)
    hull = find_face(_brightest(thumbnail))
    if hull is None or len(hull) < 3:
        raise BadView("no_tile", "no tile is in view with darker belt around it")
    hull = ((hull - 0.5) * size / small).astype(np.float32)
    corners, bows, blurs, found = _trace(frame, _rectangle(hull))
    at_border = (hull < step).any() or (hull > size - 2 * step).any()
    if ((corners < 0).any() or (corners > size).any()) if found else at_border:
        raise BadView("cut_off", "the tile is cut off by the frame's border")
    if not found:
        raise BadView("no_tile", "what is in view lacks four sides: a broken tile, or no tile")
    return Survey(
        corners=corners.round(2).tolist(),
        bows_px=bows.round(2).tolist(),
        # A shadow softens one side. Lost focus or motion softens the opposite one too.
        blur_px=round(float(np.minimum(blurs[:2], blurs[2:]).max()), 2),
        colour=mean_light(_face(frame, corners)),
        white_patch=white_patch,
        white=_white(frame, white_patch, corners) if white_patch else None,
    )


def _rectangle(hull: Array) -> Array:
    """Clockwise, from the side that runs most nearly left to right."""
    corners = cv2.boxPoints(cv2.minAreaRect(hull)).astype(float)
    sides = corners[_NEXT] - corners
    first = int(np.abs(np.arctan2(sides[:, 1], sides[:, 0])).argmin())
    return corners[(np.arange(4) + first) % 4]


def _trace(frame: Array, rough: Array) -> tuple[Array, Array, Array, bool]:
    """Corners, each side's bow and blur, and whether all four sides were found."""
    sides = rough[_NEXT] - rough
    lengths = np.hypot(*sides.T).clip(1)
    along = sides / lengths[:, None]
    inward = along[_NEXT]
    reach = int(REACH * lengths.max()) + EDGE
    depths, blurs, risen = _edges(_profiles(frame, rough, inward, reach))
    curves, on_edge = _fit(depths - reach, risen, tolerance=max(2, 0.002 * lengths.max()))

    def depth(at: Array) -> Array:
        return np.asarray(curves[:, 0] + at * (curves[:, 1] + at * curves[:, 2]))

    # A corner lies `down` inside its own side, and `across` inside the side before.
    across = down = np.zeros(4)
    for _ in range(3):
        down = depth(2 * across / lengths - 1)
        across = depth(1 - 2 * down[_NEXT] / lengths)[_BEFORE]
    corners = rough + across[:, None] * along + down[:, None] * inward
    return corners, curves[:, 2], _median(blurs), bool(on_edge.mean(1).min() >= MIN_ON_EDGE)


def _profiles(frame: Array, rough: Array, inward: Array, reach: int) -> Array:
    """Levels from the belt into the face, one pixel apart: (4 * PROFILES, 2 * reach + 1)."""
    halves = (rough[_NEXT] - rough) / 2
    # OpenCV counts from the middle of a pixel, and outlines from its corner.
    origins = rough + halves * (1 + _ALONG[0]) - reach * inward - 0.5
    to_frame = np.stack([inward, halves * (_ALONG[1] - _ALONG[0]), origins], axis=2)
    shape, flags = (2 * reach + 1, PROFILES), cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    strips = [
        cv2.warpAffine(frame, side, shape, flags=flags, borderMode=cv2.BORDER_REPLICATE)
        for side in to_frame
    ]
    return _brightest(np.concatenate(strips)).astype(np.float32)


def _brightest(pixels: Array) -> Array:
    """Each pixel's brightest channel, so that a deep blue glaze stands out too."""
    return pixels if pixels.ndim == 2 else reduce(cv2.max, cv2.split(pixels))


def _edges(profiles: Array) -> tuple[Array, Array, Array]:
    """For each profile: where it rises most, over how many pixels, and whether by enough."""
    # Over a long base, the step from belt to face outweighs any speck or vein.
    smooth = cv2.blur(profiles, (EDGE - 1, 1))
    rough = (smooth[:, 2 * EDGE - 8 : -8] - smooth[:, 8 : 8 - 2 * EDGE]).argmax(1)
    near = profiles[np.arange(len(profiles))[:, None], rough[:, None] + np.arange(2 * EDGE + 1)]
    belt, face = near[:, :5].mean(1), near[:, -8:].mean(1)
    rise = np.maximum(face - belt, 1)
    # How far each step has climbed through the middle of the rise. Past it, the print is ignored.
    shares = (np.maximum.accumulate(near, axis=1) - belt[:, None]) / rise[:, None]
    depths = rough + (1 - (2.5 * shares - 0.75).clip(0, 1)).sum(1) - 0.5
    steepest = np.maximum((np.minimum(shares[:, 2:], 1) - shares[:, :-2]).max(1) / 2, 1e-3)
    return (
        depths.reshape(4, -1),
        1 / steepest.reshape(4, -1),
        (rise > MIN_RISE * face).reshape(4, -1),
    )


def _fit(depths: Array, usable: Array, tolerance: float) -> tuple[Array, Array]:
    """A parabola for each side, which chips and specks do not pull, and the profiles on it."""
    trials = (depths @ _MISSES).reshape(4, -1, PROFILES)
    best = np.minimum(np.abs(trials), tolerance / 4).sum(2).argmin(1)
    misses = trials[np.arange(4), best]
    for _ in range(2):
        scale = 4 * _median(np.abs(misses))[:, None] + 0.3
        weights = usable * np.maximum(1 - (misses / scale) ** 2, 0) ** 2 + 1e-9
        weighted = _POWERS.T * weights[:, None]  # (4, 3, PROFILES)
        curves = np.linalg.solve(weighted @ _POWERS, weighted @ depths[..., None])[..., 0]
        misses = depths - curves @ _POWERS.T
    return curves, usable & (np.abs(misses) < tolerance)


def _median(rows: Array) -> Array:
    """Several times faster than np.median, on rows this short."""
    return np.sort(rows)[:, rows.shape[1] // 2]


def _face(frame: Array, corners: Array) -> Array:
    """The same points of the face, however the tile lies."""
    to_frame = cv2.getPerspectiveTransform(_GRID, corners.astype(np.float32))
    flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(frame, to_frame, (SAMPLES, SAMPLES), flags=flags)


def _white(frame: Array, patch: Box, corners: Array) -> tuple[float, ...]:
    x1, y1, x2, y2 = (round(edge) for edge in patch)
    if x2 > frame.shape[1] or y2 > frame.shape[0] or x1 == x2 or y1 == y2:
        raise BadView("exposure", "the white patch does not lie within the frame")
    outline = np.array([[x1, y1], [x2, y1], [x2, y2], [x1, y2]], np.float32)
    # Such a patch would change with the tile, and so cancel any difference in shade.
    if cv2.intersectConvexConvex(outline, corners.astype(np.float32))[0] > 0:
        raise BadView("exposure", "the white patch lies on the tile; it must be beside it")
    step = 1 + min(x2 - x1, y2 - y1) // 32
    return mean_light(np.ascontiguousarray(frame[y1:y2:step, x1:x2:step]))
