"""Tells the fringes of a print's edges from defects.

One warp and one dot gain serve the whole tile, but each ink lies and spreads a little otherwise.
That leaves thin lines beside sharp edges. Such a fringe follows its edge, and is weak against it.
A speck has nothing beside it along the edge, and a crack crosses the edge.
"""

import numpy as np

from mcaw.types import Array
from tilesight.vision.faces.surface import Surface

REACH = 4  # px of a band, along the edge. A speck is narrower.
MOST_FRINGE = 0.4  # of the edge's height within 3×3 px
SOFT_EDGE = 12  # levels of that height that count for nothing

_DOWN, _ACROSS = np.mgrid[-1:2, -1:2][..., None]


def less_fringes(apart: Array, face: Surface, rows: Array, columns: Array) -> Array:
    """The levels that are `apart` at these pixels of a band, less what belongs to an edge."""

    def around(y: Array, x: Array) -> Array:
        y, x = (len(face.brightness) // len(apart) * at for at in (y + _DOWN, x + _ACROSS))
        tints = face.chroma[:, y // 2, x // 2]
        return np.concatenate([face.brightness[None, y, x], tints], dtype=np.float32)

    y, x = np.clip([rows, columns], REACH + 1, np.subtract(apart.shape, REACH + 2)[:, None])
    here, own = around(y, x), apart[rows, columns]  # (planes, 3, 3, P) and (P,)
    across, down = np.diff(here, axis=2), np.diff(here, axis=1)
    slopes = across[:, 1:] + across[:, :-1] + 1j * (down[:, :, 1:] + down[:, :, :-1])
    # Squared, the slopes of a thin line's two sides add up.
    angles = np.angle(np.square(slopes).sum((0, 1, 2))) / 2
    along = np.rint(REACH * np.array([np.cos(angles), -np.sin(angles)])).astype(int)
    heights, fringes = np.ptp(here, axis=(1, 2)).max(0) - SOFT_EDGE, np.zeros_like(own)
    for dy, dx in (along, -along):
        # The edges of a granite's grains do not go on so far.
        goes_on = heights - 2 * np.abs(around(y + dy, x + dx) - here).mean((1, 2)).max(0)
        beside = np.minimum(np.sign(own) * apart[y + dy, x + dx], MOST_FRINGE * goes_on)
        fringes = np.maximum(fringes, beside)
    return np.asarray(own - np.sign(own) * np.minimum(fringes, np.abs(own)))
