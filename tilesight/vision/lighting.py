"""Whether there is light on every part of the tile. Each check raises BadView."""

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.errors import BadView
from tilesight.vision.thumbnail import Thumbnail

BANDS = 8
UNEVEN = 0.6  # darkest band over brightest; the lens leaves ceramic-tiles at 0.8
LOPSIDED = 0.7  # one end over the other, which no lens explains
BLACK = 4  # a belt under this level shows nothing of the light


def _bands(grey: Array, tile: Array) -> list[tuple[Array, Array, Array]]:
    """Along each axis: the tile's level in each band, and the pixels and mask that it came from."""
    x, y, width, height = cv2.boundingRect(tile)
    found = []
    for pixels, mask, start, length in ((grey, tile, y, height), (grey.T, tile.T, x, width)):
        size = max(length // BANDS, 1)
        rows = slice(first := start + max(length - size * BANDS, 0) // 2, first + size * BANDS)
        if length >= BANDS:
            bands, own = pixels[rows].reshape(BANDS, -1), mask[rows].reshape(BANDS, -1)
            levels = (bands & own).sum(1) / (own.sum(1) / 255 + 1e-6) + 1
            found.append((levels, bands, own))
    return found


def evenness(thumbnail: Thumbnail, tile: Array) -> float:
    """The level of the tile's darkest band, over that of its brightest."""
    bands = _bands(thumbnail.grey, tile)
    return min((float(levels.min() / levels.max()) for levels, *_ in bands), default=1)


def check_light(thumbnail: Thumbnail, tile: Array, usual_evenness: float = 1) -> None:
    """A dark area of the print ends at the tile's edge. A failed lamp darkens the belt as well."""
    for levels, pixels, mask in _bands(thumbnail.grey, tile):
        ratio, ends = levels.min() / levels.max(), np.sort([levels[:2].sum(), levels[-2:].sum()])
        if min(ratio / UNEVEN, ends[0] / ends[1] / LOPSIDED) > usual_evenness:
            continue
        beside = [band[own == 0] for band, own in zip(pixels, mask, strict=True)]
        belt = np.array([np.median(band) if len(band) else 0 for band in beside])
        dark = levels < np.sqrt(levels.min() * levels.max())
        if np.median(belt[~dark]) < BLACK:
            is_the_light = np.count_nonzero(np.diff(dark)) == 1
        else:
            shares = np.log(belt + 1) - np.log(levels)
            follows = abs(np.median(shares[dark]) - np.median(shares[~dark])) < -0.4 * np.log(ratio)
            is_the_light = (follows or belt[dark].max() < BLACK) and belt[dark].mean() < belt[
                ~dark
            ].min()
        if is_the_light:
            raise uneven(ratio)


def check_bands(thumbnail: Thumbnail, tile: Array) -> None:
    """Tile and belt darken together, row by row: lamps flicker, or one colour of them is off."""
    pixels = np.atleast_3d(thumbnail.pixels)
    own = cv2.erode(tile, np.ones((3, 3), np.uint8))
    face = np.atleast_3d(cv2.copyTo(thumbnail.pixels, own))
    for axis in (0, 1):
        counts = cv2.reduce(own, axis, cv2.REDUCE_SUM, dtype=cv2.CV_32S).ravel() / 255
        rows = np.flatnonzero(counts > 0.5 * counts.max())
        sums = cv2.reduce(face, axis, cv2.REDUCE_SUM, dtype=cv2.CV_32S).reshape(len(counts), -1)
        levels = sums[rows] / counts[rows, None] + BLACK
        if len(rows) < BANDS or (ratios := levels.min(0) / levels.max(0)).min() > UNEVEN:
            continue
        channel = ratios.argmin()
        lines = pixels[..., channel].swapaxes(axis, 1)[rows]
        beside = np.where(tile.swapaxes(axis, 1)[rows], np.nan, lines)
        beside[:, 0] = lines[:, 0]
        light = np.log(levels[:, channel])
        belt = np.log(np.nanmedian(beside, 1) + BLACK)
        if np.std(light - belt) < 0.45 * np.std(light):
            raise uneven(ratios.min())


def uneven(ratio: float) -> BadView:
    return BadView(
        "exposure",
        f"the light is uneven: one part of the tile has {ratio:.0%} of the brightness of "
        "another; check that all lamps are on, and that nothing shades the tile",
    )


def check_margins(thumbnail: Thumbnail, tile: Array, belt: float) -> None:
    """With no light at all on some of the tile, the rest would be taken for a smaller tile."""
    x, y, width, height = cv2.boundingRect(tile)
    for grey, start, end in ((thumbnail.grey, y, y + height), (thumbnail.grey.T, x, x + width)):
        margins = grey[: max(start - 1, 1)], grey[min(end + 1, len(grey) - 1) :]
        for own, opposite in (margins, margins[::-1]):
            if len(own) > 0.2 * len(grey) and 4 * (own.mean() + 1) < min(belt, opposite.mean()):
                raise BadView(
                    "exposure",
                    "one side of the frame is dark, and may hide some of the tile; "
                    "check that all lamps are on",
                )
