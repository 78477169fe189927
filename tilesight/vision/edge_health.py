"""What the step from belt to tile shows of the lens and the light.

A print ends at the tile's edge, and a shadow or a rail lies outside it. So what changes both sides
of the edge alike is the camera's doing. Each check raises BadView.
"""

import numpy as np

from mcaw.types import Array
from tilesight.errors import BadView
from tilesight.vision.health import smeared
from tilesight.vision.lighting import BLACK, uneven
from tilesight.vision.outline import Outline, median, sample

STRETCH = 5  # points of the contour in a row
GLOW = 0.2  # of the step, on each side of it
SHADED = 0.45  # of the usual level

_ACROSS = np.linspace(-1, 1, 9)


def check_edges(frame: Array, outline: Outline) -> None:
    near = max(12.6, outline.span / 333)
    far = max(min(0.08 * outline.span, 0.3 * outline.lengths.min()), near)
    steps = np.r_[-far, near * _ACROSS, far]
    colours = sample(frame, outline.contour, outline.contour_inward, steps)
    levels = colours[..., colours.shape[2] // 2].T.astype(np.float32)  # (steps, points)
    _check_smear(levels[1:-1])
    _check_glow(*np.diff(levels[[0, 1, -2, -1]], axis=0))
    _check_shade(levels[1], levels[-2])


def _check_smear(levels: Array) -> None:
    """A stretch of the edge fades on both sides. A bevel or a shadow fades on one."""
    rise = levels[-1] - levels[0]
    shares = np.diff(levels, axis=0) / np.where(np.abs(rise) > 30, rise, np.inf)
    thirds = np.add.reduceat(shares, [0, 3, 5])
    # A dark tile's soft shadow fades into the tile, but mostly with a sharp step at the end.
    soft = (thirds.min(0) > 0.17) & (shares.max(0) < np.where(rise > 0, 0.6, 0.28))
    # Where most of the outline is soft, the frame's `blur_px` says by how much.
    if soft.mean() < 0.4 and _has_stretch(soft):
        raise smeared()


def _check_glow(outer: Array, across: Array, inner: Array) -> None:
    """A fogged lens leaves the edge sharp, but spreads most of the light far to both sides."""
    glows = median(np.array([outer, inner]) * np.sign(across))
    if glows.min() > max(GLOW * median(np.abs(across)), 2):
        raise BadView("focus", "haze hides the tile's surface; clean the lens and its window")


def _check_shade(belt: Array, tile: Array) -> None:
    """Along a stretch, belt and tile have both lost most of their light, and by the same share."""
    shares = [(each + 1) / (np.sort(each)[2 * len(each) // 3] + 1) for each in (belt, tile)]
    if shares[1].min() > SHADED or median(belt) < 2 * BLACK:
        return
    is_alike = np.abs(shares[0] - shares[1]) < 0.15
    is_dim = shares[1] < 0.6
    # A dark print over a dark rail does that too, but the two do not fade in together.
    is_fading = is_alike & is_dim & (shares[1] > median(shares[1][is_dim]) + 0.08)
    is_dark = _has_stretch(is_alike & (shares[1] < SHADED))
    if is_dark and is_fading.sum() > 1 and is_alike[is_dim].mean() > 0.75:
        raise uneven(shares[1].min())


def _has_stretch(flags: Array) -> bool:
    """Of flags all round the outline."""
    return bool(np.convolve(np.tile(flags, 2), np.ones(STRETCH)).max() == STRETCH)
