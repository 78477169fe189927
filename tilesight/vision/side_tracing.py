"""Traces a tile's outline in the full frame, to a part of a pixel.

Short profiles across each side of a rough polygon find the edge. A curve through them follows the
lens's distortion, and the corners are where the curves meet, so that a chip moves none of them.
"""

from itertools import product

import cv2
import numpy as np
from numpy.lib.stride_tricks import as_strided

from mcaw.types import Array
from tilesight.vision.outline import (
    NEAR,
    Outline,
    chords_of,
    contrast,
    edge_width,
    inward_of,
    median,
    sample,
)

PROFILES = 32  # across each side
REACH = 0.035  # of the tile's size, either way; ceramic-tiles stray 0.02 from their rectangles
SHADOW = 0.02  # of the longest side; tianchi-frame's is 0.015
FAINTEST = 3  # levels over 4 px

_ALONG = np.linspace(-0.95, 0.95, PROFILES)  # -1 and 1 are a side's ends
_POWERS = _ALONG[:, None] ** np.arange(5)
# A lens bends a side almost into a parabola. Higher powers must not follow a shallow break.
_STIFFNESS = np.diag([1e-9, 1e-9, 1e-6, 0.2, 0.5])
# A side's depths times this matrix are trial parabolas, each through three of its profiles.
_TRIPLES = [
    *product((0, 4, 8), (12, 16, 19), (23, 27, 31)),
    *product((1, 3), (7, 10), (14, 17)),
    *product((14, 17), (21, 24), (28, 30)),
]
_EYE = np.eye(PROFILES)
_TRIALS = np.hstack(
    [(_POWERS[:, :3] @ np.linalg.solve(_POWERS[[*t], :3], _EYE[[*t]])).T for t in _TRIPLES]
).astype(np.float32)
_MEAN = np.full(PROFILES, 1 / PROFILES, np.float32)
_CREST = np.array([[-0.47, 0, 0, 0, 0, 1, 0, 0, 0, 0, -0.47]])


def trace(
    frame: Array, rough: Array, slack: float, *, again: bool = True, rollers: Array | None = None
) -> Outline:
    """From a polygon whose sides are within `slack` px of an edge: the tile's, or its shadow's.

    `rollers` is one row or column of the conveyor alone. The edges that it has are passed over.
    """
    sides, chords = len(rough), chords_of(rough)
    inward, lengths = inward_of(chords), np.hypot(*chords.T)
    reach = int(min(REACH * lengths.mean(), 0.3 * lengths.min()) + slack) + NEAR
    starts = (rough[:, None] + (_ALONG[:, None] + 1) / 2 * chords[:, None]).reshape(-1, 2)
    rays = starts, inward.repeat(PROFILES, 0), np.arange(-reach - 2, reach + 3)
    profiles = sample(frame, *rays)
    smooth = cv2.blur(profiles, (3, 1)).reshape(profiles.shape)
    slopes = contrast(smooth[:, 4:], smooth[:, :-4]).reshape(sides, PROFILES, -1)
    if rollers is not None:
        beside = cv2.blur(sample(rollers, *rays), (3, 1)).reshape(profiles.shape)
        own: Array = smooth - beside.astype(np.float32)
        slopes = np.minimum(slopes, contrast(own[:, 4:], own[:, :-4]).reshape(slopes.shape))
    # The belt's texture and the print's, whichever is the calmer
    parts = slopes[..., : reach // 2 : 3], slopes[..., -(reach // 2) :: 3]
    outer, inner = (median(part.reshape(sides, -1)) for part in parts)
    faintest = 2.5 * np.minimum(outer, inner) + FAINTEST
    # A shadow's soft edge slopes beside its steepest part too.
    crests = (
        cv2.filter2D(slopes.reshape(len(profiles), -1), -1, _CREST).clip(0).reshape(slopes.shape)
    )
    course = _course(crests, 2 * faintest, slack)
    course += _to_the_rim(crests, smooth[:, 2:-2], course, slack, SHADOW * lengths.max())[:, None]
    tolerance = 3 + 0.002 * lengths.max()
    depths, heights = _peaks(slopes, course, int(tolerance))
    sharp = heights > faintest[:, None]
    curves, misses = _fit(depths - reach, course - reach, sharp)
    on_edge = sharp & (np.abs(misses) < tolerance)
    scatter = 1.5 * median(np.abs(misses))
    seen = (on_edge & (np.abs(misses) < 1.5 + 3 * np.sort(scatter)[1])).mean(1)
    heights = np.sort(heights)[:, PROFILES // 3]
    # In a grainy print, any line meets some edge within a few pixels.
    seen[(scatter > 1.5 + 2 * scatter.min()) & (heights < 4 * inner)] = 0
    corners, curves = _meet(rough, curves)
    # Rails can pull the rough polygon so far that an edge is only half within its profiles.
    if again and (np.abs(median(depths) - reach) > reach - NEAR / 2)[seen > 0.5].any():
        return trace(frame, corners, slack, again=False, rollers=rollers)
    return Outline(
        corners,
        curves,
        blurs=_blurs(profiles[:, 1:-1], depths, on_edge),
        misses=misses,
        scatter=scatter,
        seen=seen,
        faintest=faintest,
        heights=heights,
    )


def edges_at_ends(frame: Array, outline: Outline, past: Array, share: float = 0.25) -> Array:
    """Whether there is an edge so many px past each side's start and end: (sides, 2, len(past)).

    It must have a `share` of the side's own height, or a streak in the belt would do.
    """
    along = (1 + 2 * past / outline.lengths[:, None])[:, None] * np.array([[-1], [1]])
    along = along.reshape(len(along), -1)
    starts = outline.points(along).reshape(-1, 2)
    levels = sample(frame, starts, outline.inward.repeat(along.shape[1], 0), np.arange(-9, 10))
    levels = cv2.blur(levels, (3, 1)).reshape(levels.shape)
    slopes = contrast(levels[:, 4:], levels[:, :-4]).reshape(*along.shape, -1)
    peaks, flanks = slopes[..., 5:10].max(2), np.minimum(slopes[..., 0], slopes[..., -1])
    clear = peaks > np.maximum(outline.faintest, share * outline.heights)[:, None] + 1.5 * flanks
    return np.asarray(clear).reshape(len(along), 2, -1)


def _around(rows: Array, at: Array, reach: int) -> Array:
    """From each of `rows` (..., depth), the values within `reach` of its own place in `at`."""
    depth = rows.shape[-1]
    padded = cv2.copyMakeBorder(rows.reshape(-1, depth), 0, 0, reach, reach, cv2.BORDER_REPLICATE)
    windows = as_strided(
        padded, (len(padded), depth, 2 * reach + 1), (*padded.strides, padded.itemsize)
    )
    return np.asarray(windows[np.arange(at.size).reshape(at.shape), _index(at, depth)])


def _index(depths: Array, count: int) -> Array:
    return np.asarray(np.minimum(np.maximum(depths + 0.5, 0), count - 1), np.intp)


def _course(crests: Array, clear: Array, slack: float) -> Array:
    """For each side, the depths of the parabola along which most profiles have an edge."""
    sides, _, depth = crests.shape
    firsts = [max(int(depth // 2 - n * slack), 0) for n in (1.2, 0.6)]
    windows = zip(firsts, (depth, int(depth // 2 + 0.8 * slack) + 2), strict=True)
    steepest = np.stack([first + crests[..., first:last].argmax(2) for first, last in windows], 1)
    trials = (steepest.astype(np.float32).reshape(-1, PROFILES) @ _TRIALS).reshape(
        sides, -1, PROFILES
    )
    index = _index(trials, depth)
    index += depth * np.arange(sides * PROFILES).reshape(sides, 1, PROFILES)
    # A faint edge along all of the side outweighs a bold one along half.
    met = crests.take(index)
    evidence = (met / (met + clear[:, None, None])) @ _MEAN
    evidence *= 1 - 0.1 * np.minimum(np.abs(trials - depth // 2) @ _MEAN / slack, 2)
    return np.asarray(trials[np.arange(sides), evidence.argmax(1)], float)


def _to_the_rim(
    crests: Array, profiles: Array, course: Array, slack: float, shadow: float
) -> Array:
    """How far each side must move, where other edges run beside its course.

    The tile's rim is the outermost, past any printed border or bevel. But a dark or faint band of
    up to `shadow` px, which the opposite side does not have, is the tile's shadow or its flank.
    """
    sides, _, depth = crests.shape
    reach = depth // 2 - NEAR // 2
    # What three quarters of the profiles reach
    usual = np.sort(_around(crests[:, 1::2], course[:, 1::2], reach), 1)[:, PROFILES // 8]
    peaks = usual > 2 * usual[:, reach + 6 :].mean(1, keepdims=True).clip(max=10) + 1.5 * FAINTEST
    peaks &= usual >= cv2.dilate(usual, np.ones((1, 7), np.uint8))
    peaks[:, reach - 3 : reach + 4] = False
    # No rim lies much outside the rough polygon, unless a border runs all round.
    if not peaks[:, :reach].any(1).all():
        peaks &= np.arange(-reach, reach + 1) + median(course)[:, None] > depth // 2 - 1.2 * slack
    if not peaks.any():
        return np.zeros(sides)
    peaks[:, reach] = True
    grey = profiles[..., profiles.shape[2] // 2].reshape(sides, PROFILES, -1)[:, 1::2]
    levels = np.sort(_around(grey.astype(np.float32), course[:, 1::2], reach), 1)[:, PROFILES // 4]
    edges = [_steps(*each) for each in zip(peaks, usual, levels, strict=True)]
    moves = []
    for side, (own, level, height) in enumerate(zip(edges, levels, usual, strict=True)):
        facing, rim = edges[side - sides // 2], own[0]
        if (own < rim + shadow).sum() > (facing < facing[0] + 1.3 * shadow).sum():
            is_darker = level[(rim + own[1]) // 2] < level[max(rim - 10, 0)]
            rim = own[1] if is_darker or height[rim] < 0.3 * height[own[1]] else rim
        moves.append(rim - reach)
    return np.array(moves)


def _steps(peaks: Array, heights: Array, levels: Array) -> Array:
    """The peaks, without those past which the level falls back to the belt's, as past a ridge."""
    places = np.flatnonzero(peaks)
    boldest = places[heights[places].argmax()]
    for at in places[places < boldest - 6][::-1]:
        band = levels[at + 3 : boldest - 3] - levels[max(places[0] - 8, 0)]
        if max(band.min(), -band.max()) < max(FAINTEST, 0.3 * np.abs(band).max()):
            return np.asarray(places[places > at])
    return places


def _peaks(slopes: Array, course: Array, reach: int) -> tuple[Array, Array]:
    """Where each profile is steepest near the course, and how steep."""
    window = _around(slopes, course, reach)
    peaks = np.rint(course) + window.argmax(2) - reach
    near = _around(slopes, peaks, 3)
    top = near[..., 3]
    weights = np.maximum(near - 0.6 * top[..., None], 0) + 1e-6
    depths = peaks + weights @ np.arange(-3, 4) / weights.sum(2)
    return depths, top


def _fit(depths: Array, course: Array, usable: Array) -> tuple[Array, Array]:
    """A curve for each side, which chips and specks do not pull, and each profile's miss."""
    misses = depths - course
    for _ in range(3):
        scale = 7 * np.minimum(np.sort(np.abs(misses))[:, PROFILES // 3, None], 1.2) + 0.7
        weights = usable * np.maximum(1 - (misses / scale) ** 2, 0) ** 2 + 1e-6
        weighted = _POWERS.T * weights[:, None]  # (sides, 5, PROFILES)
        normal = weighted @ _POWERS + _STIFFNESS
        curves = np.linalg.solve(normal, weighted @ depths[..., None])[..., 0]
        misses = depths - curves @ _POWERS.T
    return curves, misses


_FIVE = np.linspace(-1, 1, 5)
_THROUGH_FIVE = np.linalg.inv(np.vander(_FIVE, increasing=True)).T


def _meet(rough: Array, curves: Array) -> tuple[Array, Array]:
    """The corners where the curves meet, and the curves again, from the chords between those."""
    origins, halves = rough @ (1, 1j), chords_of(rough) @ (0.5, 0.5j)
    inward, before = 1j * halves / np.abs(halves), np.arange(len(rough)) - 1

    def place(along: Array) -> Array:
        depths = (along[..., None] ** np.arange(5) @ curves[..., None])[..., 0]
        return np.asarray(
            origins[:, None] + (along + 1) * halves[:, None] + depths * inward[:, None]
        )

    ends = np.tile([-1.0, 1.0], (len(rough), 1))
    cross = (halves[before].conj() * halves).imag
    for _ in range(3):
        points = place(ends)
        apart = points[:, 0] - points[before, 1]
        ends[:, 0] += (apart.conj() * halves[before]).imag / cross
        ends[before, 1] += (apart.conj() * halves).imag / cross
        ends = ends.clip(-1.5, 1.5)
    points = place(ends[:, :1] + (_FIVE + 1) / 2 * (ends[:, 1:] - ends[:, :1]))
    chords = points[:, -1:] - points[:, :1]
    depths = ((points - points[:, :1]) * chords.conj()).imag / np.abs(chords).clip(1e-6)
    return np.stack([points[:, 0].real, points[:, 0].imag], 1), depths @ _THROUGH_FIVE


def _blurs(profiles: Array, depths: Array, on_edge: Array) -> Array:
    """The width of each quarter side's mean slope, at half its height."""
    slopes = _around(contrast(profiles[:, 2:], profiles[:, :-2]), depths.ravel(), NEAR)
    counted = on_edge.reshape(-1, 1, PROFILES // 4)
    mean = (counted @ slopes.reshape(len(counted), PROFILES // 4, -1))[:, 0]
    # Too few profiles, or too faint an edge, say nothing.
    clear = (counted.sum((1, 2)) >= 4) & (mean[:, NEAR] > FAINTEST * counted.sum((1, 2)))
    return np.where(clear, edge_width(mean), np.nan).reshape(-1, 4)
