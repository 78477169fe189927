"""Where the frame's one whole tile lies, whatever its colour and whatever it lies on."""

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.errors import BadView
from tilesight.vision.outline import Outline, trace
from tilesight.vision.polygon import FAINTEST, Lines, Polygon, Thumbnail

MIN_SEEN = 0.35  # of each side
MIN_SEEN_IN_ALL = 0.65
MAX_TAPER = 8  # degrees between opposite sides; perspective gives ceramic-tiles up to 3
SHARD = 0.1  # of the tile's area: a smaller piece beside it is ignored
AS_A_PART = (
    "If this camera shows only a part of a tile, set `whole_tile = false` in the recipe, "
    "or use `--part`"
)


def locate(frame: Array, thumbnail: Thumbnail | None = None) -> Outline:
    """Raises BadView unless one whole tile is in view."""
    thumbnail = thumbnail or Thumbnail(frame)
    slack = 1.5 * float(thumbnail.step.max())
    faintest = max(FAINTEST, 4 * thumbnail.belt_texture()) if min(frame.shape[:2]) > 8 else 1e4
    # Faint edges come first, or a light panel would be taken for the dark tile that bears it.
    for strength in (faintest, 3 * faintest):
        polygons = Lines(thumbnail, strength).polygons()
        for polygon in polygons[:2]:
            outline = trace(frame, polygon.corners, slack)
            if _is_a_tile(outline) and not _runs_on(polygon):
                _check_in_view(outline, frame)
                _check_alone(outline, thumbnail, polygons)
                return outline
    raise _no_whole_tile(thumbnail)


def _is_a_tile(outline: Outline) -> bool:
    half = len(outline.corners) // 2
    facing = -(outline.inward[:half] * outline.inward[half:]).sum(1)
    return bool(
        outline.seen.min() >= MIN_SEEN
        and outline.seen.mean() >= MIN_SEEN_IN_ALL
        and facing.min() > np.cos(np.radians(MAX_TAPER))
        and (np.abs(outline.curves[:, 2:].sum(1)) < 0.05 * outline.lengths).all()
    )


def _runs_on(polygon: Polygon) -> bool:
    """Whether one side is only a line across something longer, such as a tile that is cut off."""
    before, after = polygon.runs_on.T
    return bool((np.minimum(after, np.roll(before, -2)) > 0.9).any())


def _check_in_view(outline: Outline, frame: Array) -> None:
    contour = outline.contour
    if contour.min() < -1 or (contour.max(0) > np.add(frame.shape[1::-1], 1)).any():
        raise _cut_off()


def _check_alone(outline: Outline, thumbnail: Thumbnail, polygons: list[Polygon]) -> None:
    largest = SHARD * cv2.contourArea(outline.contour)
    others = [
        corners
        for polygon in polygons
        if polygon.seen > 0.9 and polygon.runs_on.max() < 0.5
        if cv2.contourArea(corners := polygon.corners.astype(np.float32)) > largest
        if cv2.intersectConvexConvex(corners, outline.corners.astype(np.float32))[0] < largest / 2
    ]
    if others or _largest_piece(outline, thumbnail) * thumbnail.step.prod() > largest:
        raise second_piece()


def _largest_piece(outline: Outline, thumbnail: Thumbnail) -> float:
    """The area of what has the tile's colour and lies beside it, clear of the frame's border."""
    pixels, tile = thumbnail.pixels, thumbnail.mask(outline.contour)
    beside = cv2.bitwise_not(cv2.dilate(tile, np.ones((3, 3), np.uint8)))
    face, belt = (np.array(cv2.mean(pixels, mask)[: pixels[0, 0].size]) for mask in (tile, beside))
    way = (face - belt) / max(((face - belt) ** 2).sum(), 1)
    # 0 for the belt's colour, and 100 for the tile's
    likeness = cv2.transform(pixels, 100 * np.append(way, -way @ belt)[None])
    alike = cv2.bitwise_and(cv2.inRange(likeness, np.array(45), np.array(200)), beside)
    alike = cv2.morphologyEx(alike, cv2.MORPH_OPEN, np.ones((5, 5), np.uint8))
    height, width = tile.shape
    areas = [0.0]
    for contour in cv2.findContours(alike, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, across, down = cv2.boundingRect(contour)
        if x > 0 and y > 0 and x + across < width and y + down < height:
            areas.append(cv2.contourArea(contour) + cv2.arcLength(contour, closed=True) / 2)
    return max(areas)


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
