"""Traces a tile's outline in the full frame, to a part of a pixel.

Short profiles across each side of a rough polygon find the edge. A curve through them follows the
lens's distortion, and the corners are where the curves meet, so that a chip moves none of them.
"""

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.outline import (
    NEAR,
    Outline,
    chords_of,
    contrast,
    edge_width,
    filtered,
    inward_of,
    median,
    sample,
)
from tilesight.vision.side_bands import to_the_rim
from tilesight.vision.side_course import (
    ALONG,
    PAST,
    POWERS,
    PROFILES,
    around,
    best_course,
    evidence_of,
)

REACH = 0.035  # of the tile's size, either way; ceramic-tiles stray 0.02 from their rectangles
SHADOW = 0.02  # of a square's side; tianchi-frame's is 0.015
BOW = 0.012  # of a square's side, under a usual lens
APART = 7  # px
FAINTEST = 3  # levels over 4 px

_SHARES = (np.r_[ALONG, PAST][:, None] + 1) / 2
_SLOPE = np.array([[-1, -1, -1, 0, 1, 1, 1]]) / 3
# The slope, less that on either side: little is left of a soft shadow's.
_CREST = np.convolve(_SLOPE[0], [-0.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, -0.5])[None]
# A lens bends a side almost into a parabola. Higher powers must not follow a shallow break.
_STIFFNESS = np.diag([1e-9, 1e-9, 0.1, 50, 120])


def trace(frame: Array, rough: Array, slack: float, *, again: bool = True) -> Outline:
    """From a polygon whose sides are within `slack` px of an edge: the tile's, or its shadow's."""
    sides, chords = len(rough), chords_of(rough)
    inward, lengths = inward_of(chords), np.hypot(*chords.T)
    span = lengths.max() * (sides / 2 - 1)
    reach = int(min(REACH * lengths.mean(), 0.3 * lengths.min()) + slack) + NEAR
    starts = (rough[:, None] + _SHARES * chords[:, None]).reshape(-1, 2)
    profiles = _profiles(frame, starts, inward.repeat(len(_SHARES), 0), reach)
    slopes, crests = (
        filtered(profiles, kernel).reshape(sides, len(_SHARES), -1) for kernel in (_SLOPE, _CREST)
    )
    crests = np.maximum(np.minimum(crests, slopes) - 0.25 * slopes, 0.12 * slopes)
    past, profiles = crests[:, PROFILES:], profiles.reshape(*slopes.shape, -1)
    profiles, slopes, crests = (each[:, :PROFILES].copy() for each in (profiles, slopes, crests))
    # The belt's texture and the print's, whichever is the calmer
    parts = slopes[..., : reach // 2 : 3], slopes[..., -(reach // 2) :: 3]
    faintest = 2.5 * np.minimum(*(median(part.reshape(sides, -1)) for part in parts)) + FAINTEST
    evidence = evidence_of(crests, past, faintest, chords)
    # A lens bows a side by the square of its length, and by its distance from the frame's middle.
    bows = BOW * lengths**2 / span
    lens = lengths**2 * ((np.divide(frame.shape[1::-1], 2) - rough) * inward).sum(1)
    bolder = evidence * (1 + 0.8 * crests / (crests.max(2, keepdims=True) + 1))
    course = best_course(_widened(bolder, int(span / 2400)), slack, bows, lens)
    shadow = SHADOW * min(span, 2 * lengths.min())
    course += to_the_rim(evidence, crests, profiles, course, slack, shadow)[:, None]
    tolerance = 3 + 0.002 * lengths.max()
    depths, heights = _peaks(slopes, course, int(tolerance))
    sharp = heights > faintest[:, None]
    bows = np.abs(course[:, 0] + course[:, -1] - 2 * course[:, PROFILES // 2]) / 2 + bows / 5
    curves, misses = _fit(depths - reach, course - reach, sharp, bows)
    on_edge = sharp & (np.abs(misses) < tolerance)
    scatter = 1.5 * median(np.abs(misses))
    # In a grainy print, any line meets some edge within a few pixels.
    near = around(crests, depths, NEAR)
    grain = np.minimum(median(near[..., :12]), median(near[..., -12:]))
    is_close = np.abs(misses) < 2.5 + 3 * np.sort(scatter)[1]
    seen = (on_edge & is_close & (heights > 5 * grain)).mean(1)
    heights = np.sort(heights)[:, PROFILES // 3]
    corners, curves = _meet(rough, curves)
    # Rails can pull the rough polygon so far that an edge is only half within its profiles.
    if again and (np.abs(median(depths) - reach) > reach - NEAR / 2)[seen > 0.5].any():
        return trace(frame, corners, slack, again=False)
    return Outline(
        corners,
        curves,
        blurs=_blurs(profiles.reshape(-1, *profiles.shape[2:]), depths - 1, on_edge),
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


def _profiles(frame: Array, starts: Array, ways: Array, reach: int) -> Array:
    """Each is the mean of two that lie side by side, which calms noise and grain."""
    aside, steps = APART / 2 * ways[:, ::-1] * (1, -1), np.arange(-reach, reach + 1)
    first, second = (sample(frame, starts + way * aside, ways, steps) for way in (-1, 1))
    return cv2.addWeighted(first, 0.5, second, 0.5, 0).reshape(first.shape)


def _widened(evidence: Array, by: int) -> Array:
    """A large tile's side wavers about its parabola by a few px."""
    if not by:
        return evidence
    wider = cv2.dilate(evidence.reshape(-1, evidence.shape[2]), np.ones((1, 2 * by + 1), np.uint8))
    return np.asarray((evidence + wider.reshape(evidence.shape)) / 2)


def _peaks(slopes: Array, course: Array, reach: int) -> tuple[Array, Array]:
    """Where each profile is steepest near the course, and how steep."""
    wider = around(slopes, course, reach + 1)
    window = wider[..., 1:-1]
    is_peak = (window >= wider[..., :-2]) & (window >= wider[..., 2:])
    # A bevel's inner edge may be the bolder, but it is further off.
    window = (
        np.sqrt(window)
        * (is_peak + 0.1)
        / (1 + (2 * np.arange(-reach, reach + 1) / reach) ** 2) ** 2
    )
    peaks = np.rint(course) + window.argmax(2) - reach
    near = around(slopes, peaks, 3)
    top = near[..., 3]
    weights = np.maximum(near - 0.6 * top[..., None], 0) + 1e-6
    depths = peaks + weights @ np.arange(-3, 4) / weights.sum(2)
    return depths, top


def _fit(depths: Array, course: Array, usable: Array, bows: Array) -> tuple[Array, Array]:
    """A curve for each side, which chips and specks do not pull, and each profile's miss."""
    misses, stiffness = depths - course, _STIFFNESS / bows[:, None, None] ** 2
    for _ in range(3):
        scale = 7 * np.minimum(np.sort(np.abs(misses))[:, PROFILES // 3, None], 1.2) + 0.7
        weights = usable * np.maximum(1 - (misses / scale) ** 2, 0) ** 2 + 1e-6
        weighted = POWERS.T * weights[:, None]  # (sides, 5, PROFILES)
        normal = weighted @ POWERS + stiffness
        curves = np.linalg.solve(normal, weighted @ depths[..., None])[..., 0]
        misses = depths - curves @ POWERS.T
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
    rises = cv2.subtract(profiles[:, 2:], profiles[:, :-2], dtype=cv2.CV_32F)
    rises = rises.reshape(len(profiles), -1, profiles.shape[2]).transpose(2, 0, 1)
    rises = around(rises, np.tile(depths.ravel(), (len(rises), 1)), NEAR)
    # With their signs, so that the grains of a print cancel out
    ways = rises[..., NEAR, None]
    slopes = (rises * ways).sum(0) / (np.abs(ways).sum(0) + 1e-6)
    counted = on_edge.reshape(-1, 1, PROFILES // 4)
    mean = (counted @ slopes.reshape(len(counted), PROFILES // 4, -1))[:, 0]
    # Too few profiles, or too faint an edge, say nothing.
    clear = (counted.sum((1, 2)) >= 4) & (mean[:, NEAR] > FAINTEST * counted.sum((1, 2)))
    return np.where(clear, edge_width(mean.clip(0)), np.nan).reshape(-1, 4)
