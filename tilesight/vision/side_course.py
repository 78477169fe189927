"""Where a side's edge runs through the profiles that cross it: the parabola with most evidence.

Arrays are (sides, profiles, depth), and a profile runs from the belt into the tile.
"""

from itertools import product

import cv2
import numpy as np
from numpy.lib.stride_tricks import as_strided

from mcaw.types import Array

PROFILES = 32  # across each side
ALONG = np.linspace(-0.95, 0.95, PROFILES)  # -1 and 1 are a side's ends
PAST = np.array([-1.1, -1.05, 1.05, 1.1])  # four more profiles, which show the conveyor alone
POWERS = ALONG[:, None] ** np.arange(5)
BOLD = 20  # levels over 4 px

_TRIPLES = [
    *product((0, 4, 8), (12, 19), (23, 27, 31)),
    *product((1, 3), (7, 10), (14, 17)),
    *product((14, 17), (21, 24), (28, 30)),
]
_PAIRS = [*product((0, 3, 7, 11), (20, 24, 28, 31)), (1, 16), (5, 18), (13, 26), (15, 30)]
# A side's depths times one of these are the coefficients of curves through a few of its profiles.
_THROUGH_THREE, _THROUGH_TWO = (
    np.hstack(
        [np.linalg.solve(POWERS[[*at], : len(at)], np.eye(PROFILES)[[*at]]).T for at in chosen]
    ).astype(np.float32)
    for chosen in (_TRIPLES, _PAIRS)
)
_PARABOLA = POWERS[:, :3].T.astype(np.float32)
_MEAN = np.full(PROFILES, 1 / PROFILES, np.float32)
_LESS_OUTSIDE = np.r_[np.full(12, -0.5 / 12), np.zeros(4), 1][None]
_FROM_PAST = (PAST[:, None] - ALONG).reshape(-1, 1).astype(np.float32)
_PAST_ROWS = np.arange(len(PAST), dtype=np.float32).repeat(PROFILES)[:, None]


def evidence_of(crests: Array, past: Array, faintest: Array, chords: Array) -> Array:
    """How much each place looks like the tile's edge, up to 1. `crests` say how sharp it is."""
    depth, squares = crests.shape[2], crests * crests
    # A faint edge along all of the side outweighs a bold one along half.
    is_edge = squares / (squares + np.float32(0.7) * faintest[:, None, None] ** 2)
    flat = (0.6 * is_edge + 0.4 * crests / (crests + BOLD)).reshape(-1, depth)
    # Any line through a grainy print meets edges, but the tile's own has none outside it.
    evidence = cv2.filter2D(flat, -1, _LESS_OUTSIDE, anchor=(16, 0)).reshape(crests.shape)
    # An edge that runs on past a corner, along the frame's rows or columns, is the conveyor's.
    for side in np.flatnonzero(past.max(2).reshape(-1, 2, 2).min(2).max(1) > faintest):
        turn = (np.arctan2(*chords[side, ::-1]) + np.pi / 4) % (np.pi / 2) - np.pi / 4
        drift = float(np.tan(turn) * np.hypot(*chords[side]) / 2)
        at = np.arange(depth, dtype=np.float32) - drift * _FROM_PAST
        wider = cv2.dilate(past[side], np.ones((1, 3), np.uint8))
        rails = cv2.remap(wider, at, _PAST_ROWS.repeat(depth, 1), cv2.INTER_NEAREST)
        rails = rails.reshape(2, 2, PROFILES, depth).min(1).max(0)
        evidence[side] *= 1 - 0.6 * np.minimum(2 * rails / (crests[side] + faintest[side]), 1) ** 2
    return np.asarray(evidence)


def best_course(evidence: Array, slack: float, bows: Array, lens: Array) -> Array:
    """Each side's depths (sides, profiles), if its edge is within `slack` px of their middle.

    `bows` are how far a lens may bow the sides, and `lens` their proportions under any one lens.
    """
    sides, _, depth = evidence.shape
    each, rows = np.arange(sides), depth * np.arange(sides * PROFILES).reshape(sides, 1, -1)

    def scored(curves: Array) -> Array:
        means = evidence.take(index_of(curves @ _PARABOLA, depth) + rows) @ _MEAN
        away = np.minimum(np.abs(curves[..., 0] - depth // 2) / slack, 3.4)
        return np.asarray(means * (1 - 0.012 * away**3))

    peaks = _likely_depths(evidence, slack)
    free = (peaks[:, :3].reshape(-1, PROFILES) @ _THROUGH_THREE).reshape(sides, -1, 3)
    scores = scored(free) * (np.abs(free[..., 2]) < 3 * bows[:, None] + 2)
    # Most sides show the lens's own bow. Half of a side and half of a rail make another.
    shares = np.sort(free[each, scores.argmax(1), 2] / np.maximum(lens, 1))
    share = min(shares[sides // 2 - 1 : sides // 2 + 1], key=abs)
    usual = (share * lens)[:, None].astype(np.float32)
    straightened = (peaks - usual[..., None] * _PARABOLA[2]).reshape(-1, PROFILES)
    lines = (straightened @ _THROUGH_TWO).reshape(sides, -1, 2)
    bowed = np.dstack([lines, usual.repeat(lines.shape[1], 1)])
    unusual = np.abs(free[..., 2] - usual) / ((bows[:, None] + np.abs(usual)) / 2 + 1)
    scores = np.hstack([scores * (1 - 0.25 * np.minimum(unusual, 1) ** 2), scored(bowed)])
    return np.asarray(np.hstack([free, bowed])[each, scores.argmax(1)] @ _PARABOLA, float)


def _likely_depths(evidence: Array, slack: float) -> Array:
    """Guesses (sides, 4, profiles): the best, the best near by, the outermost, the innermost."""
    middle = evidence.shape[2] // 2
    first, last = max(int(middle - 1.2 * slack), 0), int(middle + 0.8 * slack) + 2
    onward = evidence[..., first:]
    is_peak = (onward[..., :-1] > 0.45) & (onward[..., :-1] >= onward[..., 1:])
    backward = is_peak[..., : last - first][..., ::-1]
    guesses = [
        onward.argmax(2),
        onward[..., : last - first].argmax(2),
        is_peak.argmax(2),
        backward.shape[2] - 1 - backward.argmax(2),
    ]
    return first + np.stack(guesses, 1).astype(np.float32)


def around(rows: Array, at: Array, reach: int) -> Array:
    """From each of `rows` (..., depth), the values within `reach` of its own place in `at`."""
    depth = rows.shape[-1]
    padded = cv2.copyMakeBorder(rows.reshape(-1, depth), 0, 0, reach, reach, cv2.BORDER_REPLICATE)
    windows = as_strided(
        padded, (len(padded), depth, 2 * reach + 1), (*padded.strides, padded.itemsize)
    )
    return np.asarray(windows[np.arange(at.size).reshape(at.shape), index_of(at, depth)])


def index_of(depths: Array, count: int) -> Array:
    return np.asarray(np.minimum(np.maximum(depths + 0.5, 0), count - 1), np.intp)
