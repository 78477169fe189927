"""Whether more than one piece is in view: beside the tile's outline, or within it."""

from collections.abc import Sequence
from itertools import combinations

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.errors import BadView
from tilesight.vision.outline import Outline, apart_from, median, sample
from tilesight.vision.shape import Gap
from tilesight.vision.thumbnail import Thumbnail

SHARD = 0.1  # of the tile's area: a smaller piece beside it is ignored
WANDER = 0.12  # of a break's length, to either side of a straight line
MOST_GAPS = 3  # More are a print that has the belt's colour.

_ALONG = np.linspace(0.03, 0.97, 24)[:, None]


def check_one_piece(
    frame: Array, thumbnail: Thumbnail, outline: Outline, gaps: Sequence[Gap]
) -> None:
    deep = [gap for gap in gaps if gap.label == "edge" and gap.depth > 0.5 * gap.length]
    pairs = combinations(deep, 2) if len(deep) <= MOST_GAPS else ()
    if _largest_piece(outline, thumbnail) > SHARD * cv2.contourArea(outline.contour) or any(
        _is_one_break(frame, *pair) for pair in pairs
    ):
        raise BadView(
            "no_tile",
            "more than one tile or piece of a tile is in view; leave more room between tiles, "
            "and look for a broken one",
        )


def _is_one_break(frame: Array, first: Gap, second: Gap) -> bool:
    """Whether one strip of belt leads from a gap in one side to a gap in another."""
    narrower, wider = sorted([first.length, second.length])
    is_same_side = np.allclose(*(gap.spans[1] / np.hypot(*gap.spans[1]) for gap in (first, second)))
    if is_same_side or narrower < 3 or wider > 2 * narrower:
        return False
    mouths = np.array([gap.points[:2].mean(0) for gap in (first, second)])
    way = mouths[1] - mouths[0]
    length = np.hypot(*way)
    steps = np.arange(-1, 1, narrower / 8 / (reach := WANDER * length + wider)) * reach
    across = sample(frame, mouths[0] + _ALONG * way, way[::-1] * (1, -1) / length, steps)
    belts = sample(frame, mouths, np.zeros(2), np.zeros(1))[:, 0]
    apart = np.minimum(*(apart_from(across, belt) for belt in belts))
    is_belt = (apart < 0.15 * median(apart[:, [0, -1]].ravel())).view(np.uint8)
    # A print with the belt's colour has it in specks, or in many places.
    is_wide = cv2.erode(is_belt, np.ones((1, 3), np.uint8), borderValue=0).any(1)
    return bool(np.mean(is_wide & (is_belt.sum(1) < 12 * wider / narrower)) > 0.75)


def _largest_piece(outline: Outline, thumbnail: Thumbnail) -> float:
    """The area of what stands out from the belt beside the tile, clear of the frame's border."""
    grey, tile = thumbnail.grey, thumbnail.mask(outline.contour)
    beside = cv2.bitwise_not(cv2.dilate(tile, np.ones((3, 3), np.uint8)))
    near = cv2.bitwise_and(cv2.dilate(tile, np.ones((7, 7), np.uint8)), beside)
    counts = cv2.calcHist([grey], [0], near, [256], [0, 256]).cumsum()
    belt = float(counts.searchsorted(counts[-1] / 2))
    # A second tile may be of another product, and fainter than the first. The light varies less.
    leeway = min(max(0.45 * abs(cv2.mean(grey, tile)[0] - belt), 6), 15 + 0.3 * belt)
    is_other = np.abs(np.arange(256) - belt) > leeway
    other = cv2.bitwise_and(cv2.LUT(grey, is_other.view(np.uint8)), beside)
    if cv2.countNonZero(other) < 0.5 * SHARD * cv2.countNonZero(tile):
        return 0
    # Wider cuts part a piece from the rails that join it to the border.
    short = outline.lengths.min() / thumbnail.step.max()
    areas = (
        cv2.contourArea(shape) + cv2.arcLength(shape, closed=True) / 2
        for width in {5, max(int(0.12 * short) | 1, 5), int(0.4 * short) | 1}
        for shape in thumbnail.shapes_within(other, width)
        if cv2.contourArea(shape) > 0.7 * cv2.contourArea(cv2.convexHull(shape))
        and cv2.mean(thumbnail.enclosed, cv2.fillPoly(np.zeros_like(grey), [shape], 1))[0] > 0.5
    )
    return float(max(areas, default=0) * thumbnail.step.prod())
