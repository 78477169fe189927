"""Where the frame's one whole tile lies, whatever its colour and whatever it lies on."""

import numpy as np

from mcaw.types import Array
from tilesight.errors import BadView
from tilesight.vision.outline import Outline
from tilesight.vision.outline_search import OutlineSearch
from tilesight.vision.thumbnail import FAINTEST, Thumbnail

AS_A_PART = (
    "If this camera shows only a part of a tile, say so in the recipe (`whole_tile = false`)"
)


def locate(frame: Array, thumbnail: Thumbnail | None = None) -> Outline:
    """Raises BadView unless a whole tile is in view."""
    thumbnail = thumbnail or Thumbnail(frame)
    outline = OutlineSearch(frame, thumbnail).best() if min(thumbnail.grey.shape) > 8 else None
    if outline is None:
        raise _no_whole_tile(thumbnail)
    room = np.minimum(outline.contour, frame.shape[1::-1] - outline.contour)
    if room.min() < -1 or room[16::32].min() < 3:  # at a corner, or in the middle of a side
        raise _cut_off()
    return outline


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
