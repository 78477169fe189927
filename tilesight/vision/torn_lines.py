"""Where lines were lost or shifted, the tile's edges on both sides jump the same way at once.

A rail moves the two edges opposite ways, and the lens spreads a print's edge over several lines.
"""

import numpy as np

from mcaw.types import Array
from tilesight.vision.outline import Outline, median, sample

JUMP = 1.25  # px; an edge drawn without smoothing jumps by 1
STRIDE = 12  # lines from one look at the edges to the next
STEADY = 4  # looks before and after a jump
MOST_TRIED = 3

_ACROSS = np.arange(-10, 11, 2)  # px


def torn_line(frame: Array, outline: Outline, axis: int) -> int | None:
    """A row if `axis` is 1, and a column if it is 0."""
    slants = outline.chords[:, axis] / outline.lengths
    if slants.max() < 0.6 or slants.min() > -0.6:
        return None
    points = outline.contour.reshape(len(slants), -1, 2)[..., [axis, 1 - axis]]
    sides = [points[way * slants > 0.6].reshape(-1, 2).T for way in (-1, 1)]
    sides = [side[:, np.argsort(side[0])] for side in sides]
    first, last = max(side[0, 0] for side in sides), min(side[0, -1] for side in sides)
    lines = np.arange(int(first), int(last), STRIDE)
    if len(lines) <= 2 * STEADY:
        return None
    levels = _levels(frame, sides, lines, axis)
    ends = median(levels[[0, -1]])[..., None]
    places = _places(levels, ends)
    jumps = np.diff(places)[:, STEADY - 1 : 1 - STEADY]
    together = np.maximum(jumps.min(0), -jumps.max(0))
    for n in np.argsort(-together)[: min(MOST_TRIED, (together > JUMP).sum())] + STEADY:
        steps = median(places[:, n : n + STEADY]) - median(places[:, n - STEADY : n])
        if steps.prod() < 0 or np.abs(steps).min() < max(JUMP, 0.5 * np.abs(steps).max()):
            continue
        if (together > 0.6 * np.abs(steps).min()).sum() > 2:  # as at each row of a print of checks
            continue
        each = np.arange(lines[n - 1] - 1, lines[n] + 2)
        moves = np.diff(_places(_levels(frame, sides, each, axis), ends)) / steps[:, None]
        is_sudden = moves[:, 1:-1] - np.abs(moves[:, :-2]) - np.abs(moves[:, 2:]) > 0.5
        if (at := np.flatnonzero(is_sudden.all(0))).size:
            return int(each[at[0] + 2])
    return None


def _levels(frame: Array, sides: list[Array], lines: Array, axis: int) -> Array:
    """Where each line crosses the two sides: (across, 2, lines)."""
    at = lines + 0.5
    starts = np.vstack([np.column_stack([at, np.interp(at, *side)]) for side in sides])
    colours = sample(frame, starts[:, [axis, 1 - axis]], np.eye(2)[1 - axis], _ACROSS)
    levels = colours[..., colours.shape[2] // 2].T.astype(np.float32, order="C")
    return levels.reshape(len(_ACROSS), 2, -1)


def _places(levels: Array, ends: Array) -> Array:
    """Of each side's edge on each line, in px. `ends` are the usual levels on its two sides."""
    rise = ends[1] - ends[0]
    shares = (levels - ends[0]) / np.where(np.abs(rise) > 12, rise, np.inf)
    return np.asarray(2 * (2 * shares - 0.5).clip(0, 1).sum(0))
