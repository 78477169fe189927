"""Where the frame's one whole tile lies, whatever its colour and whatever it lies on."""

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.errors import BadView
from tilesight.vision.outline import Outline
from tilesight.vision.outline_search import OutlineSearch
from tilesight.vision.thumbnail import FAINTEST, Thumbnail

SHARD = 0.1  # of the tile's area: a smaller piece beside it is ignored
AS_A_PART = (
    "If this camera shows only a part of a tile, say so in the recipe (`whole_tile = false`)"
)


def locate(frame: Array, thumbnail: Thumbnail | None = None) -> Outline:
    """Raises BadView unless one whole tile is in view."""
    thumbnail = thumbnail or Thumbnail(frame)
    outline = OutlineSearch(frame, thumbnail).best() if min(thumbnail.grey.shape) > 8 else None
    if outline is None:
        raise _no_whole_tile(thumbnail)
    room = np.minimum(outline.contour, frame.shape[1::-1] - outline.contour)
    if room.min() < -1 or room[16::32].min() < 3:  # at a corner, or in the middle of a side
        raise _cut_off()
    if _largest_piece(outline, thumbnail) > SHARD * cv2.contourArea(outline.contour):
        raise second_piece()
    return outline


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


def second_piece() -> BadView:
    return BadView(
        "no_tile",
        "more than one tile or piece of a tile is in view; leave more room between tiles, "
        "and look for a broken one",
    )


def _cut_off() -> BadView:
    return BadView("cut_off", f"the tile is cut off by the frame's border. {AS_A_PART}")


def _no_whole_tile(thumbnail: Thumbnail) -> BadView:
    """A tile that is cut off shows as strong edges that turn a corner and leave the frame."""
    height, width = thumbnail.pixels.shape[:2]
    places, bins, _ = thumbnail.edges(6 * FAINTEST)
    at_border = ((places < 2) | (places > (width - 3, height - 3))).any(1).sum()
    directions = np.bincount(bins // 20, minlength=6)
    if at_border and np.sort(directions)[-2] > 20:
        return _cut_off()
    return BadView("no_tile", f"no whole tile is in view, or the tile is broken. {AS_A_PART}")
