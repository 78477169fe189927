"""Learns how far good tiles stray, from tiles that were left out of their own reference."""

from collections.abc import Mapping, Sequence
from math import expm1, log
from statistics import median_low
from typing import NamedTuple

import numpy as np

from mcaw.types import Array
from tilesight.vision.faces.canvas import Canvas
from tilesight.vision.faces.difference import BANDS, FINE, difference
from tilesight.vision.faces.surface import INSIDE, Surface
from tilesight.vision.faces.tolerance import ACTIVITIES, activities, rings_in

Table = dict[str, list[float]]


class Guess(NamedTuple):
    """A band's spread in grey levels: the least that is learnt, and what one tile must assume."""

    least: float
    usual: float
    least_per_activity: float  # Rare inks are seldom sampled.
    per_activity: float
    rim: tuple[float, ...]  # as shares of the tile's brightness, for rings 1 to 5


# `usual` and `rim` cover the real marble pair, and the real stone print in any two turns.
GUESSES = {
    "fine": Guess(1.0, 1.0, 0.025, 0.06, (0.06, 0.045, 0.03, 0.02, 0.014)),
    "soft": Guess(0.5, 0.9, 0.015, 0.03, (0, 0, 0, 0.018, 0.008)),
    "colour": Guess(0.8, 1.2, 0.05, 0.08, (0.04, 0.025, 0.012, 0.009, 0)),
    "broad": Guess(0.8, 2.0, 0.005, 0.01, (0, 0, 0, 0.035, 0.03)),
    "tint": Guess(0.4, 0.7, 0.01, 0.02, (0, 0, 0, 0, 0)),
}
# A spread that grows faster with activity is a defect of the reference's own.
MOST_PER_ACTIVITY = 0.1
# Each check's lowest limit. Past `HOPELESS` times it, a tile is defective however many are so.
MARK_LIMITS = dict.fromkeys(("spot", "line", "chip", "soft", "colour"), 13.0)
MARK_LIMITS |= {"broad": 16, "tint": 16, "stripe": 3}
LEAST_LIMITS = MARK_LIMITS | {"uneven": 0.06, "drift": 1.35, "shift": 0.022, "shade": 5}
BOUNDED = ("shift", "shade")  # These have no long tail, and are wider only if tiles were.
HOPELESS = 2.5
MARGINAL = 1.3  # times the lowest limit: a tile under this may well be good
CROWD = 8  # marks on one tile
CROWD_MARGIN = 1.25  # over the weakest of them
MOST_CROWDED = 3.5  # times the lowest limit; the dusty real stone tiles need 3.3
UNEVEN_UNTRIED = 0.18  # Under the real stone print's lamp, a half turn gives 0.12.
# A good tile's strongest evidence is taken to have a Gumbel distribution. Until tiles show
# otherwise, its scale is this share of the lowest limit.
PRIOR_SCALE, PRIOR_TILES = 0.1, 4

Strays = dict[str, Array]  # by band: the spread at each activity and then in each ring, or NaN


def strays_of(canvas: Canvas, tile: Surface, face: Surface) -> Strays:
    found, bands = {}, difference(canvas, tile, face).bands
    for band, active in activities(face).items():
        if not len(bands[band]):
            continue
        every = np.s_[::3, ::3] if band.reduction == 1 else np.s_[:, :]
        rings = np.minimum(rings_in(tile, band), rings_in(face, band))[every]
        nearest = np.abs(np.arange(256)[:, None] - ACTIVITIES).argmin(1)
        kinds = np.where(rings == INSIDE, nearest[active[every]], len(ACTIVITIES) + rings)
        # The print's edges have their own spread, which must not be taken for the rim's.
        levels = active[every]
        for ring in range(1, INSIDE):
            if (here := rings == ring).any():
                kinds[here & (levels > 1.5 * np.median(levels[here]) + 4)] = len(ACTIVITIES)
        sizes = np.abs(bands[band][:, *every]).max(0)
        found[band.name] = _spreads(kinds.ravel(), sizes.ravel(), len(ACTIVITIES) + INSIDE)
    return found


def learn_spreads(strays: Sequence[Strays], face: Surface) -> tuple[Table, Table]:
    """By activity, and by ring. The guesses count for less with each tile."""
    spreads, rims, trust = {}, {}, len(strays) / (len(strays) + 1.5)
    brightness, active = max(float(face.cells[face.clear_cells].mean()), 100), np.array(ACTIVITIES)
    grain = float(np.median(activities(face)[FINE][face.rings == INSIDE]))
    for band in BANDS:
        guess, rows = GUESSES[band.name], [each[band.name] for each in strays if band.name in each]
        usual = max(guess.usual, min(0.4 * grain, 2.8) * (band.reduction == 1))
        own, rim = (
            np.hypot(usual, guess.per_activity * active),
            brightness * np.array([0, *guess.rim]),
        )
        if rows:
            # The middle tile's, since some are defective. Rims differ more from tile to tile.
            inner, outer = np.split(np.array(rows), [len(active)], 1)
            own = _blend(_by_activity(inner, guess), own, trust)
            widest = np.sort(np.nan_to_num(outer), 0)[int(0.78 * len(rows))]
            rim = _blend(1.2 * widest, rim, min(trust, 0.6) if band == FINE else trust)
        spreads[band.name], rims[band.name] = own.round(2).tolist(), [*rim.round(2).tolist(), 0]
    return spreads, rims


def lowest_limits(
    crowds: Sequence[Mapping[str, float]], *, turned: bool, tiles_a_face: int
) -> dict[str, float]:
    """`crowds` has, for each tested tile and check, the strength that CROWD of its marks reach."""
    least = dict(LEAST_LIMITS)
    least["shift"] += 0.008 / tiles_a_face  # Few tiles do not show where a print usually lies.
    least["drift"] += 0.2 / tiles_a_face
    if len(crowds) < 8 or not turned:
        least["uneven"] = UNEVEN_UNTRIED
    # One chip is damage, even on every tile. Marks that crowd most tiles are the product's.
    for check in MARK_LIMITS.keys() - {"chip"} if crowds else ():
        usual = median_low(each.get(check, 0) for each in crowds)
        least[check] *= float(np.clip(CROWD_MARGIN * usual / least[check], 1, MOST_CROWDED))
    return least


def learn_limits(
    strengths: Sequence[Mapping[str, float]], least: Mapping[str, float], rate: float
) -> dict[str, float]:
    """Limits that fail well under `rate` of good tiles, since few tiles show their tail poorly."""
    limits, reach = {}, log(3 / rate)
    for check, (middle, scale) in _tails(strengths).items():
        wanted = middle + scale * reach
        if check in BOUNDED:
            wanted = min(wanted, 1.15 * max(_good(strengths, check), default=0))
        limits[check] = max(least[check], min(wanted, HOPELESS * LEAST_LIMITS[check]))
    return limits


def false_rejects(strengths: Sequence[Mapping[str, float]], limits: Mapping[str, float]) -> float:
    """The share of good tiles that these limits are expected to fail."""
    tails = _tails(strengths)
    alarms = sum(
        np.exp((middle - limits[check]) / scale)
        for check, (middle, scale) in tails.items()
        if check not in BOUNDED
    )
    failed = np.mean([any(each[c] >= limits[c] for c in each) for each in strengths])
    # No more than a fifth of the tiles should be defective.
    return max(-expm1(-alarms), float(failed - 0.2) / 0.8 if failed > 0.35 else 0)


def _tails(strengths: Sequence[Mapping[str, float]]) -> dict[str, tuple[float, float]]:
    tails = {}
    for check, least in LEAST_LIMITS.items():
        good = _good(strengths, check)
        middle, upper = np.quantile(good or [0], [0.37, 0.85]).tolist()  # 1.8 scales apart
        prior = PRIOR_SCALE * least / (2 if check == "drift" else 1)  # which never nears 0
        seen = (upper - middle) / 1.8 * len(good) + prior * PRIOR_TILES
        tails[check] = middle, seen / (len(good) + PRIOR_TILES)
    return tails


def _good(strengths: Sequence[Mapping[str, float]], check: str) -> list[float]:
    """A check's evidence on the tiles that stand out in no check."""
    if not strengths:
        return []
    table = np.array([[each.get(name, 0) for name in LEAST_LIMITS] for each in strengths])
    least = np.array(list(LEAST_LIMITS.values()))
    usual = np.clip(2 * np.median(table, 0), MARGINAL * least, HOPELESS * least)
    return [
        each.get(check, 0)
        for each, row in zip(strengths, table, strict=True)
        if (row < usual).all()
    ]


def _spreads(kinds: Array, sizes: Array, count: int) -> Array:
    """Of each kind, from its 97th percentile: the tail is what raises false alarms."""
    steps = (20 * np.log(np.maximum(sizes, 0.05) / 0.05)).astype(int).clip(max=199)
    totals = np.bincount(kinds * 200 + steps, minlength=count * 200).reshape(count, 200).cumsum(1)
    tails = 0.05 * np.exp(((totals < 0.97 * totals[:, -1:]).sum(1) + 1) / 20)
    return np.where(totals[:, -1] >= 60, tails / 2.17, np.nan)


def _by_activity(seen: Array, guess: Guess) -> Array:
    active, known = np.array(ACTIVITIES), np.isfinite(seen).any(0)
    if not known.any():
        return np.full(len(active), guess.usual)
    spreads = np.interp(active, active[known], np.nanmedian(seen[:, known], 0))
    spreads *= np.maximum(active / max(active[known][-1], 1), 1) ** 0.5
    most = spreads.min() + MOST_PER_ACTIVITY * active
    least = np.hypot(guess.least, guess.least_per_activity * active)
    return np.asarray(np.maximum(np.minimum(np.maximum.accumulate(spreads), most), least))


def _blend(learnt: Array, guess: Array, trust: float) -> Array:
    return np.asarray(np.maximum(learnt, trust * learnt + (1 - trust) * guess))
