"""Blotches and bands: wide marks that stand alone on a face, in brightness or in colour.

The network sees one window at a time, and a wide mark may fill it. Here the whole face is one
thumbnail. A mark counts only if all the rest of the face is far calmer, so a print raises no alarm.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

import cv2
import numpy as np

from mcaw import boxes as geometry
from mcaw.types import Array
from tilesight.findings import LIMIT, Findings
from tilesight.vision.outline import Outline

SAMPLES = 128  # along each side of a square face
FINEST = 5  # px between samples, at least
RIM = 0.012  # of the face's size, left out along each side for bevels and shadows
# A mark scores 0.5 at this many levels, or at this many times the rest of the face if that is more.
FAINTEST = 10.0
OVER_THE_REST = 4.0
SMALLEST = 12  # samples; smaller marks are the network's
MOST = 6  # blotches, or bands; more of them are a print
SLENDER = 5  # a mark this many times as long as it is wide may be a vein
# Brightness, red against green, and blue against both: each about as large as a channel's change.
OPPONENTS = np.array([[0.3, 0.5, 0.2], [0.7, -0.7, 0], [-0.4, -0.4, 0.8]], np.float32)


@dataclass(frozen=True)
class Face:
    """A thumbnail of a face, squared up, with the lamp's light taken out."""

    planes: Array  # (1 or 3, H, W), by OPPONENTS; 0 is the glaze, and off the tile
    inside: Array  # (H, W), 1 on the tile
    to_frame: Array  # (3, 3)
    whole: bool

    @cached_property
    def roughness(self) -> float:
        """The levels that nine in ten samples stay within."""
        return _quantile(np.abs(self.planes[0, ::3, ::3]), 0.9)

    def box(self, points: Array) -> Array:
        placed = cv2.perspectiveTransform(points.reshape(1, -1, 2).astype(float), self.to_frame)[0]
        return np.concatenate([placed.min(0), placed.max(0)])


def face_of(frame: Array, outline: Outline | None) -> Face | None:
    """Of the whole frame, if there is no outline. None if it is too small for a wide mark."""
    height, width = frame.shape[:2]
    quad: Array = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    if outline:
        quad = outline.corners.astype(np.float32)
        quad = quad if len(quad) == 4 else cv2.boxPoints(cv2.minAreaRect(quad))
    sides = np.hypot(*(quad[[1, 3]] - quad[0]).T)
    size = (sides / max(np.sqrt(sides.prod()) / SAMPLES, FINEST)).round().astype(int)
    if size.min() < 16:
        return None
    square = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32) * size.astype(np.float32) - 0.5
    to_frame = cv2.getPerspectiveTransform(square, quad)
    flags = cv2.WARP_INVERSE_MAP | cv2.INTER_LINEAR
    small = cv2.warpPerspective(frame, to_frame, size.tolist(), None, flags, cv2.BORDER_REPLICATE)
    inside = np.ones(small.shape[:2], np.uint8)
    if outline:
        contour = cv2.perspectiveTransform(outline.contour[None], np.linalg.inv(to_frame))
        inside = cv2.fillPoly(0 * inside, [contour.round().astype(np.int32)], 1)
        rim = np.ones((2 * round(RIM * SAMPLES) + 1,) * 2, np.uint8)
        inside = cv2.erode(inside, rim, borderValue=0)
    pixels = small.reshape(inside.size, -1).astype(np.float32)
    planes = OPPONENTS @ pixels.T if frame.ndim == 3 else pixels.T
    planes = _unlit(planes.reshape(-1, *inside.shape), inside) * inside
    return Face(planes, inside, to_frame, whole=outline is not None)


def find_blotches(face: Face) -> Findings:
    """Bands only on a whole tile: its sides give their direction."""
    views = [face.planes[:1], face.planes[1:]] if len(face.planes) == 3 else [face.planes]
    found = [mark for planes in views for mark in _blotches(face, planes)]
    if face.whole:
        found += [mark for axis in (0, 1) for mark in _bands(face, axis)]
    if not found:
        return Findings()
    boxes, strengths, labels = zip(*sorted(found, key=lambda mark: -mark[1]), strict=True)
    marks = Findings.of("marks", boxes, score_of(np.array(strengths)), labels)
    # One mark may show in brightness and in colour.
    return marks[geometry.nms(marks.boxes, np.zeros(len(marks)), 0.3)]


def score_of(strength: Array) -> Array:
    """From 0 to 1, and at the limit where the evidence is just what is needed."""
    return np.asarray(1 - (1 - LIMIT) ** (strength**2))


@cache
def _powers(count: int) -> Array:
    return np.vander(np.linspace(-1, 1, count, dtype=np.float32), 5, increasing=True)


def _unlit(planes: Array, inside: Array) -> Array:
    """Each plane less a smooth surface that follows the glaze and the lamp, and not the marks."""
    down, along = map(_powers, inside.shape)
    rows, columns = np.nonzero(inside[2::6, 2::6])
    rows, columns = 6 * rows + 2, 6 * columns + 2
    i, j = np.nonzero(np.add.outer(range(5), range(5)) <= 4)
    terms, values = down[rows][:, i] * along[columns][:, j], planes[:, rows, columns].T
    misses = values - np.sort(values, 0)[len(values) // 2]
    # From stiff to supple, so that a mark is known as one before the surface can bend to it.
    for degree in (2, 4):
        far = np.abs(misses).max(1)
        near = far <= 2.5 * _quantile(far, 0.5) + 2
        stiffness = np.diag(np.where(i + j <= degree, 1e-3, 1e6))
        weights = np.linalg.solve(
            terms[near].T @ terms[near] + stiffness, terms[near].T @ values[near]
        )
        misses = values - terms @ weights
    surface = np.zeros((len(planes), 5, 5), np.float32)
    surface[:, i, j] = weights.T
    return np.asarray(planes - down @ surface @ along.T)


def _blotches(face: Face, planes: Array) -> Iterator[tuple[Array, float, str]]:
    smooth = [cv2.blur(plane, (3, 3)) for plane in planes]
    depths = np.abs(smooth[0]) if len(smooth) == 1 else cv2.magnitude(*smooth)
    level = max(float(depths.max()) / 4, FAINTEST / 2)
    marked = (depths > level).view(np.uint8)
    if cv2.countNonZero(marked) < SMALLEST:
        return
    count, numbers, stats, _ = cv2.connectedComponentsWithStats(marked)
    rest, marks = face.inside.copy(), []
    for n in np.argsort(-stats[1:count, cv2.CC_STAT_AREA])[:MOST] + 1:
        own = numbers == n
        depth = _quantile(depths[own], 0.8)
        core = (own & (depths > depth / 2)).view(np.uint8)
        if _is_a_blot(core, face):
            # Blurred, a thin line is a row of blots. Most of their own samples are glaze.
            depth = min(depth, 1.5 * _quantile(np.linalg.norm(planes[:, core > 0], axis=0), 0.5))
            rest[cv2.dilate(own.view(np.uint8), np.ones((9, 9), np.uint8)) > 0] = 0
            points = cv2.findNonZero(core).reshape(-1, 2)
            shade = "light_block" if smooth[0][own].mean() > 0 else "dark_block"
            box = face.box(np.concatenate([points - 1, points + 1]))
            marks.append((box, depth, shade if len(smooth) == 1 else "anomaly"))
    if marks and cv2.countNonZero(rest) > face.inside.sum() / 2:
        needed = max(FAINTEST, OVER_THE_REST * _quantile(depths[rest > 0], 0.995))
        yield from ((box, depth / needed, label) for box, depth, label in marks)


def _is_a_blot(shape: Array, face: Face) -> bool:
    """Large, and neither slender nor branched as a vein is."""
    area = cv2.countNonZero(shape)
    if area < SMALLEST:
        return False
    if not face.whole and cv2.countNonZero(shape[1:-1, 1:-1]) < area:
        return False  # it may be the belt
    _, sides, _ = cv2.minAreaRect(cv2.findNonZero(shape))
    return bool((max(sides) + 1) ** 2 < SLENDER * area / 0.75)


def _bands(face: Face, axis: int) -> Iterator[tuple[Array, float, str]]:
    """Rows, or columns, most of whose samples differ in the same way."""
    planes, inside = face.planes, face.inside
    planes, inside = (planes, inside) if axis == 0 else (planes.swapaxes(1, 2), inside.T)
    some = slice(3, None, max(planes.shape[2] // 24, 1))
    # What lies off the tile is sorted to the end, since a hexagon's rows are not all as long.
    ordered = np.sort(np.where(inside[:, some], planes[..., some], np.inf))
    counts, rows = inside[:, some].sum(1, dtype=int), np.arange(len(inside))
    low, middle, high = (
        np.where(counts > ordered.shape[2] / 3, ordered[:, rows, (share * counts).astype(int)], 0)
        for share in (0.2, 0.5, 0.8)
    )
    agreed, typical = np.maximum(low, -high).clip(0), np.abs(middle)
    if agreed.max() < FAINTEST / 3:
        return
    needed = np.maximum(0.8 * FAINTEST, OVER_THE_REST * np.sort(typical)[:, int(0.7 * len(rows))])
    strength = (agreed / needed[:, None]).max(0)
    on = strength > max(strength.max() / 3, 0.4)
    runs = np.flatnonzero(np.diff(on, prepend=False, append=False)).reshape(-1, 2)
    if len(runs) > MOST:
        return
    for start, stop in runs.tolist():
        corners = np.array([[x, y] for x in (0, planes.shape[2]) for y in (start, stop)]) - 0.5
        yield face.box(corners[:, :: 1 - 2 * axis]), float(strength[start:stop].max()), "stripe"


def _quantile(values: Array, share: float) -> float:
    """Several times faster than np.quantile."""
    place = int(share * (values.size - 1))
    return float(np.partition(values, place, axis=None)[place])
