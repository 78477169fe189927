"""What only the full resolution shows: specks, hairlines through the grain, and a rough finish.

Each is measured against the same frame's usual level. The logarithms are scaled to be about as
steep as the network's logits.
"""

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.texture.surface import Cue, filled, halved

MARGIN = 8  # px inside a tile's outline; its ragged edge would set the limit for all of it
NOISE = 8  # grey levels added to a speck's depth, so that a plain glaze's noise is not magnified
CLIP = 4  # mean deviations at which a line's pixels are cut off, so that length beats contrast
STEEPNESS = {"speck": 10, "line": 14, "finish": 14}

# Eight points at 5 px. A line or an edge crosses the ring, and so is no speck.
_RING = np.zeros((11, 11), np.uint8)
_RING[[0, 10, 5, 5, 1, 1, 9, 9], [5, 5, 0, 10, 1, 9, 1, 9]] = 1
_THIN = np.ones((4, 4), np.uint8)  # what this does not fit into is thin
_SQUARE = np.ones((3, 3), np.uint8)


def _rod(angle: float, reach: int) -> Array:
    """A kernel that averages along one direction."""
    heading = np.array([np.sin(angle), np.cos(angle)])
    points = np.outer(np.arange(-reach, reach + 1), heading / np.abs(heading).max())
    y, x = (np.round(points[np.hypot(*points.T) < reach + 0.7]) + reach).astype(int).T
    kernel = np.zeros((2 * reach + 1,) * 2, np.float32)
    kernel[y, x] = 1 / len(x)
    return kernel


_RODS = [(_rod(angle, 4), _rod(angle, 5)) for angle in np.arange(8) * np.pi / 8]


def detail(crop: Array, outline: Array | None) -> list[Cue]:
    """The sides of `crop` are whole blocks."""
    grey = cv2.cvtColor(crop, cv2.COLOR_RGB2GRAY) if crop.ndim == 3 else crop
    size = (grey.shape[1] // 4, grey.shape[0] // 4)
    inside = (
        np.ones(size[::-1], np.uint8) if outline is None else filled(outline / 4, size, MARGIN / 4)
    )
    dark, light = _thin(grey)
    return [
        *_specks(grey, inside),
        *_lines(dark, light, inside, 4),
        *_lines(*_thin(halved(grey)), _pooled(1 - inside, 2) ^ 1, 8),
        *_finish(dark, light, inside),
    ]


def _specks(grey: Array, inside: Array) -> list[Cue]:
    """How far a few pixels lie beyond everything around them."""
    grey = cv2.blur(grey, (2, 2))
    on_tile, cues = _pooled(inside, 4) > 0, []
    for pair in ((cv2.erode(grey, _RING), grey), (grey, cv2.dilate(grey, _RING))):
        depths = _pooled(_pooled(cv2.subtract(*pair), 4) * inside, 4) + np.float32(NOISE)
        usual = np.quantile(depths[on_tile], 0.9) if on_tile.any() else NOISE
        cues.append(_cue("speck", depths / usual, 16))
    return cues


def _thin(grey: Array) -> tuple[Array, Array]:
    """How much thin dark and thin light matter each 4×4 px hold."""
    closed = cv2.erode(cv2.dilate(grey, _THIN, anchor=(1, 1)), _THIN, anchor=(2, 2))
    opened = cv2.dilate(cv2.erode(grey, _THIN, anchor=(1, 1)), _THIN, anchor=(2, 2))
    dark, light = halved(cv2.subtract(closed, grey)), halved(cv2.subtract(grey, opened))
    return halved(np.float32(dark)), halved(np.float32(light))


def _lines(dark: Array, light: Array, inside: Array, step: int) -> list[Cue]:
    """Thin matter is summed along short rods, and those along longer ones, which lets a line wind.

    Each direction has its own usual level, so that a grain's direction does not count.
    """
    thin = dark - light
    thin = (thin - cv2.blur(thin, (7, 7))) * inside
    usual = CLIP * (cv2.mean(np.abs(thin), inside)[0] + 0.2)
    codes = cv2.addWeighted(thin, 127 / usual, thin, 0, 128, dtype=cv2.CV_8U)
    sums = [cv2.filter2D(codes, cv2.CV_16S, 8 * short) for short, _ in _RODS]
    round_part = sum(sums) // len(sums)  # a grain adds alike to every direction
    cues, on_tile = [], np.ascontiguousarray(inside[::2, ::2])
    for sign in (1, -1):
        best = np.ones(on_tile.shape, np.float32)
        for along, (_, long) in zip(sums, _RODS, strict=True):
            ridges = cv2.dilate(cv2.subtract(*(along, round_part)[::sign]), _SQUARE)[::2, ::2]
            lines = cv2.filter2D(np.float32(ridges), -1, long)
            lines -= cv2.mean(lines, on_tile)[0]
            np.maximum(best, lines / (1.25 * cv2.mean(np.abs(lines), on_tile)[0] + 5), out=best)
        cues.append(_cue("line", _pooled(best, 2) / 3, 4 * step))
    return cues


def _finish(dark: Array, light: Array, inside: Array) -> list[Cue]:
    """Whether 48×48 px hold more or less fine detail than is usual: rough, or smooth."""
    # The lesser of the two, which a vein or an edge does not raise.
    fine = cv2.min(*(cv2.blur(halved(halved(thin * inside)), (3, 3)) for thin in (dark, light)))
    cover = cv2.blur(halved(halved(np.float32(inside))), (3, 3))
    level, on_tile = fine / np.maximum(cover, 0.5) + 0.5, cover > 0.5
    ratios = np.where(on_tile, level / np.median(level[on_tile] if on_tile.any() else level), 1)
    return [_cue("finish", ratios, 16), _cue("finish", 1 / ratios, 16)]


def _cue(shape: str, ratios: Array, step: int) -> Cue:
    oddness = STEEPNESS[shape] * np.log(ratios, dtype=np.float32)
    return Cue(oddness, np.eye(2, 3) * step, spot=shape == "speck")


def _pooled(image: Array, factor: int) -> Array:
    """The greatest value in each square of this side. NumPy is quick only across whole rows."""
    rows = image.reshape(-1, factor, image.shape[1]).max(1)
    return np.asarray(np.maximum.reduce([rows[:, n::factor] for n in range(factor)]))
