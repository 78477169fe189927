"""The line along which a corner broke off: an edge from side to side, with the conveyor before it.

Rays fan out from the ideal corner. On a scale of logarithms, a break of one form is the same curve
across the rays whatever its size, so that all forms and sizes are scored at once.
"""

from dataclasses import dataclass

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.outline import filtered, sample

RAYS = 13
GROWTH = 1.07  # from one size to the next
NEAREST = 2.5  # px from the corner

_SHARES = np.linspace(0.1, 0.9, RAYS)  # of the way from one side's direction to the other's
_RATIOS = np.geomspace(1 / 3, 3, 13)[:, None, None]  # of the two lengths that are missing
_BULGES = np.array([-0.34, -0.17, 0, 0.17, 0.34])[:, None]
_STRAIGHT = 1 / (1 - _SHARES + _SHARES / _RATIOS)
_ACROSS = _SHARES * _STRAIGHT / _RATIOS
_FORMS = (_STRAIGHT * (1 + 4 * _BULGES * _ACROSS * (1 - _ACROSS))).reshape(-1, RAYS)
_USUAL = np.ravel(1 - 0.04 * np.log(_RATIOS[..., 0]) ** 2 - 0.2 * _BULGES.T**2)[:, None]
_SLOPE = np.array([[-1, -1, 0, 1, 1]]) / 2


@dataclass(frozen=True)
class Break:
    points: Array  # (N, 2) along it
    legs: Array  # (2,): how many px are missing along each side
    depth: float  # along the corner's diagonal
    sureness: float  # up to 2, for an edge all along it, and the conveyor's colours all before it


def find_break(
    frame: Array, corner: Array, ways: Array, reach: float, inset: float, noise: float
) -> Break:
    """Within `reach` px of a corner, whose sides leave it along the unit vectors `ways` (2, 2)."""
    mixes = np.column_stack([1 - _SHARES, _SHARES])
    norms = np.hypot(*(mixes @ ways).T)
    rays, steps = mixes @ ways / norms[:, None], np.arange(int(reach) + 8)
    colours = sample(frame, np.tile(corner, (RAYS, 1)), rays, steps)
    slopes = filtered(colours, _SLOPE)
    # A soft shadow slopes all about, and a grainy print has edges all along.
    crests = np.maximum(slopes - 0.8 * cv2.blur(slopes, (15, 1), anchor=(14, 0)), 0)
    radii = NEAREST * GROWTH ** np.arange(np.log(reach / NEAREST) / np.log(GROWTH))
    starts = np.rint(radii / GROWTH**0.5).astype(int)
    pooled = np.maximum.reduceat(crests[:, : int(reach) + 1], starts, 1)
    edges = 0.8 * pooled**2 / (pooled**2 + (0.7 * noise) ** 2) + 0.2 * pooled / (pooled + 20)
    edges = np.maximum(edges, 0.85 * cv2.dilate(edges, np.ones((1, 3), np.uint8)))
    along = np.rint(radii[:, None, None] * mixes / norms[:, None]).astype(int).T
    is_conveyor = _is_conveyor(frame, corner, ways, colours[:, starts], along, inset, noise)
    # Of what lies before each place, but clear of an edge's blur there
    so_far = (is_conveyor * radii).cumsum(1) / radii.cumsum()
    conveyor = so_far[:, np.maximum(starts.searchsorted(0.75 * radii - 2), 0)]
    grain = ((edges * radii).cumsum(1) / radii.cumsum())[
        :, np.maximum(starts.searchsorted(0.72 * radii - 3), 0)
    ]
    beyond = is_conveyor[:, starts.searchsorted(1.1 * radii + 3).clip(max=len(radii) - 1)]
    offsets = np.rint(np.log(_FORMS * norms) / np.log(GROWTH)).astype(int)
    at = offsets[:, None] + np.arange(len(radii))[:, None]  # (forms, sizes, rays)
    fits = (at.min(2) >= 0) & (at.max(2) < len(radii))
    at = at.clip(0, len(radii) - 1) + len(radii) * np.arange(RAYS)
    sureness = (edges + conveyor - grain - beyond).take(at).mean(2)
    scores = (edges + 0.6 * conveyor - 0.5 * grain - 0.3 * beyond).take(at).mean(2) * _USUAL * fits
    form, size = np.unravel_index(scores.argmax(), scores.shape)
    rough = radii[size] * _FORMS[form] * norms
    found = _crests_near(crests, rough)
    legs = _legs(found[:, None] * mixes / norms[:, None], radii[size] * _ends_of(form))
    depth = float(np.median(found[RAYS // 2 - 1 : RAYS // 2 + 2]))
    is_hollow = form % len(_BULGES) == len(_BULGES) - 1  # as a printed square is
    return Break(
        corner + found[:, None] * rays, legs, depth, sureness[form, size] - 0.3 * is_hollow
    )


def _ends_of(form: int) -> Array:
    return np.array([1, _RATIOS[form // len(_BULGES), 0, 0]])


def _is_conveyor(
    frame: Array,
    corner: Array,
    ways: Array,
    colours: Array,
    along: Array,
    inset: float,
    noise: float,
) -> Array:
    """Whether each of `colours` (rays, places) is also just outside either side, abreast of it."""
    outward = ways[::-1] - ways * (ways[0] @ ways[1])
    outward /= -np.hypot(*outward.T)[:, None]
    starts = corner + inset * np.array([0.5, 1.5])[:, None, None] * outward
    steps = np.arange(2 * along.max() + 1)
    outside = sample(frame, starts.reshape(-1, 2), np.tile(ways, (2, 1)), steps).astype(np.int16)
    # A hexagon's point lies abreast of a place further along each side.
    abreast = (along + (ways[0] @ ways[1]) * along[::-1]).clip(0).astype(int)
    beside = outside[np.arange(4)[:, None, None], np.tile(abreast, (2, 1, 1))]
    return np.asarray(np.abs(beside - colours).max(3).min(0) <= noise + 2)


def _crests_near(crests: Array, rough: Array) -> Array:
    """Along each ray, the place of the edge that is nearest to `rough`, to a part of a pixel."""
    steps = np.arange(crests.shape[1])
    nearness = np.exp(-(((steps - rough[:, None]) / (0.14 * rough[:, None] + 1.5)) ** 2))
    peaks = ((crests + 1) * nearness).argmax(1)[:, None]
    weights = crests * (np.abs(steps - peaks) <= 2)
    weights = np.maximum(weights - 0.4 * weights.max(1, keepdims=True), 0) + 1e-6 * nearness
    return np.asarray(weights @ steps / weights.sum(1))


def _legs(points: Array, legs: Array) -> Array:
    """Where a bowed line through points (N, 2), given along the two sides, meets those sides."""
    weights = np.ones(len(points))
    for _ in range(3):
        shares = points / legs
        terms = np.column_stack([shares, shares.prod(1) / shares.sum(1) ** 2])
        weighted = terms.T * weights
        fitted = np.linalg.solve(weighted @ terms + np.diag([1e-6, 1e-6, 1e-3]), weighted.sum(1))
        weights = 1 / (1 + ((terms @ fitted - 1) / 0.06) ** 2)
        legs = legs / fitted[:2].clip(0.75, 1.3)
    return legs
