"""What only the full resolution shows: specks, hairlines through the grain, and a rough finish.

Each is measured against the same frame's usual level. The logarithms are scaled to be about as
steep as the network's logits.
"""

from collections.abc import Callable, Sequence

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.texture.surface import Cue, filled, halved

MARGIN = 8  # px inside a tile's outline; its ragged edge would set the limit for all of it
NOISE = 8  # grey levels added to a speck's depth, so that a plain glaze's noise is not magnified
USUAL_LINE = 4.5  # mean deviations that the grain's own chance lines often reach
STEEPNESS = {"speck": 10, "line": 20, "finish": 14}

# Points 6 px from the middle, at half size. A line or an edge crosses the ring, and is no speck.
_RING = np.zeros((7, 7), np.uint8)
_RING[[0, 6, 3, 3, 1, 1, 5, 5], [3, 3, 0, 6, 1, 5, 1, 5]] = 1
_HUES = np.column_stack([1.5 * np.eye(3) - 0.5, np.full(3, 128)])  # a colour less the other two
_THIN = np.ones((3, 3), np.uint8)  # what this does not fit into is thin


def _rod(angle: float, reach: int) -> Array:
    """A kernel that averages along one direction."""
    heading = np.array([np.sin(angle), np.cos(angle)])
    points = np.outer(np.arange(-reach, reach + 1), heading / np.abs(heading).max())
    y, x = (np.round(points[np.hypot(*points.T) < reach + 0.7]) + reach).astype(int).T
    kernel = np.zeros((2 * reach + 1,) * 2, np.float32)
    kernel[y, x] = 1 / len(x)
    return kernel


_RODS = [(_rod(angle, 4), _rod(angle, 5)) for angle in np.arange(8) * np.pi / 8]


def detail(halves: Sequence[Array], outline: Array | None) -> list[Cue]:
    """`halves` are the crop, and the same at a half and at a quarter of its size."""
    grey = cv2.cvtColor(halves[0], cv2.COLOR_RGB2GRAY) if halves[0].ndim == 3 else halves[0]
    half, size = halved(grey), (grey.shape[1] // 4, grey.shape[0] // 4)
    inside = np.ones(size[::-1], np.uint8)
    if outline is not None:
        inside = filled(outline / 4, size, MARGIN / 4)
    dark, light = _thin(grey, half)
    darker = cv2.subtract(cv2.erode(half, _RING), _pooled(grey, 1, cv2.min))
    lighter = cv2.subtract(_pooled(grey, 1), cv2.dilate(half, _RING))
    depths = [_pooled(darker, 1), _pooled(lighter, 1), *_hues(halves[2])]
    return [
        *(_specks(depth, inside) for depth in depths),
        *_lines(dark - light, inside, 4),
        *_lines(np.subtract(*_thin(half, halved(half))), _pooled(inside, 1, cv2.min), 8),
        *_finish(dark, light, inside),
    ]


def _hues(picture: Array) -> Sequence[Array]:
    """How much redder, greener and bluer each pixel is than those around it, and how much less."""
    if picture.ndim == 2:
        return [np.zeros_like(picture)] * 6
    hues = cv2.transform(picture, _HUES)
    around = cv2.blur(hues, (7, 7))
    return [*cv2.split(cv2.subtract(hues, around)), *cv2.split(cv2.subtract(around, hues))]


def _specks(depths: Array, inside: Array) -> Cue:
    """`depths` say how far each 4×4 px lie beyond what is around them."""
    deepest = _pooled(depths * inside, 2)
    counts = np.bincount(deepest[inside[2::4, 2::4] > 0], minlength=1).cumsum()
    usual = int(np.searchsorted(counts, 0.9 * counts[-1]))
    return _cue("speck", (deepest + np.float32(NOISE)) / (usual + NOISE), 16)


def _thin(grey: Array, half: Array) -> tuple[Array, Array]:
    """How much thin dark and thin light matter each 4×4 px hold."""
    matter = []
    work = np.empty_like(grey)
    for first, second in ((cv2.dilate, cv2.erode), (cv2.erode, cv2.dilate)):
        second(first(grey, _THIN, work), _THIN, work)
        doubled = cv2.convertScaleAbs(cv2.absdiff(halved(work), half), alpha=2)  # rounds less
        matter.append(halved(doubled) * np.float32(0.5))
    return matter[0], matter[1]


def _lines(thin: Array, inside: Array, step: int) -> list[Cue]:
    """Thin matter is summed along short rods, and those along longer ones, which lets a line wind.

    Each direction has its own usual level, so that a grain's direction does not count.
    """
    thin = thin * inside  # first, or the tile's edge spreads inwards
    thin = (thin - cv2.blur(thin, (7, 7))) * inside
    sizes = np.abs(thin)
    usual = cv2.mean(sizes, inside)[0] + 0.2
    thin = thin / np.sqrt(usual * (usual + sizes / 2))  # so that length outweighs contrast
    sums = [cv2.filter2D(thin, -1, short) for short, _ in _RODS]
    round_part = sum(sums) / len(sums)  # a grain adds alike to every direction
    on_tile = np.ascontiguousarray(inside[::2, ::2])
    best = np.ones((2, *on_tile.shape), np.float32)
    for along, (_, long) in zip(sums, _RODS, strict=True):
        ridges = along - round_part
        for strongest, nearest, sign in zip(best, (cv2.dilate, cv2.erode), (1, -1), strict=True):
            lines: Array = cv2.filter2D(sign * nearest(ridges, _THIN)[::2, ::2], -1, long)
            lines -= cv2.mean(lines, on_tile)[0]
            usual = cv2.mean(np.abs(lines), on_tile)[0] + 0.01
            np.maximum(strongest, lines / usual, out=strongest)
    return [_cue("line", _pooled(strongest, 1) / USUAL_LINE, 4 * step) for strongest in best]


def _finish(dark: Array, light: Array, inside: Array) -> list[Cue]:
    """Whether 48×48 px hold more or less fine detail than is usual: rough, or smooth."""
    # The lesser of the two, which a vein or an edge does not raise.
    fine = cv2.min(*(cv2.blur(halved(halved(thin * inside)), (3, 3)) for thin in (dark, light)))
    cover = cv2.blur(halved(halved(inside.astype(np.float32))), (3, 3))
    level, on_tile = fine / np.maximum(cover, 0.5) + 0.5, cover > 0.5
    ratios = np.where(on_tile, level / np.median(level[on_tile] if on_tile.any() else level), 1)
    return [_cue("finish", ratios, 16), _cue("finish", 1 / ratios, 16)]


def _cue(shape: str, ratios: Array, step: int) -> Cue:
    oddness = STEEPNESS[shape] * np.log(ratios, dtype=np.float32)
    return Cue(oddness, np.eye(2, 3) * step, spot=shape == "speck")


def _pooled(image: Array, halvings: int, pick: Callable[[Array, Array], Array] = cv2.max) -> Array:
    """The greatest of each 2×2 px, or what else `pick` chooses, so many times over."""
    for _ in range(halvings):
        rows = pick(image[::2], image[1::2])
        image = pick(*cv2.split(rows.reshape(len(rows), -1, 2)))
    return image
