"""From a difference to marks: places where it is beyond its spread, and how strongly.

Evidence adds up over a mark's pixels. So a deep speck, a long faint line and a wide faint smear
are found by one rule.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.faces.difference import BROAD, COLOUR, FINE, TINT, Band, Difference
from tilesight.vision.faces.fringes import less_fringes
from tilesight.vision.faces.second_look import explain
from tilesight.vision.faces.surface import CLEAR, INSIDE, Surface
from tilesight.vision.faces.tolerance import Spreads

BEYOND = 3  # spreads: a pixel within this is no evidence
GRAIN = 4  # px of the canvas: pixels in neighbouring squares of this side are one mark
LEAST_MASS = 5  # in a square; less would let noise join marks across the tile
MOST_WIDENING = 1.6  # how much noisier than the taught tiles a whole tile may be
REGISTER = 1.5  # how much further a good tile strays in colour if its inks are out of register
DEEP = 20  # grey levels; a speck 3 px wide and 60 deep is this deep on the canvas
FAINT = 9  # grey levels; a hairline 2 px wide and 20 deep is a little deeper
STRAIGHT = 1  # px², the variance across a streak
SLENDER = 6  # times as long as wide, for a line
HOLLOW = 1.35  # kurtosis: two points have 1, and an even line 1.8
LONG = 32  # px of the canvas
STRETCHES = 8  # a stripe must show in most of this many along the tile

_BRIDGE = np.ones((2, 2), np.uint8)  # joins the pieces of a faint line over one empty square


class Marks(NamedTuple):
    """One band's pixels that are beyond their spread, and the marks that they make."""

    points: Array  # (P, 2) x and y on the canvas
    depths: Array  # (P,) in grey levels
    owners: Array  # (P,) the mark of each
    strengths: Array  # (M,)
    checks: Array  # (M,) the name of the limit that each is held to

    def shares(self, limits: Mapping[str, float]) -> Array:
        """Each one's strength as a share of its limit."""
        return np.asarray(self.strengths / [limits[check] for check in self.checks.tolist()])


@dataclass(frozen=True)
class Evidence:
    marks: dict[Band, Marks]
    streaks: tuple[Array, Array]  # along each column, and along each row, in spreads
    noisiness: float  # 1 if the tile strays as far as the taught ones did

    def ranked(self, rank: int) -> dict[str, float]:
        """For each check that has so many marks, the strength of the one with this rank."""
        checks = np.concatenate([each.checks for each in self.marks.values()])
        strengths = np.concatenate([each.strengths for each in self.marks.values()])
        own = {check: np.sort(strengths[checks == check]) for check in set(checks.tolist())}
        return {check: float(each[-rank]) for check, each in own.items() if len(each) >= rank}


def weigh(found: Difference, tile: Surface, face: Surface, spreads: Spreads) -> Evidence:
    marks, noisiness = {}, {}
    for band, planes in found.bands.items():
        if not len(planes):
            continue
        apart = planes[0] if len(planes) == 1 else cv2.magnitude(planes[0], planes[1])
        weights = spreads.weights(band, tile)
        beyond = apart * weights
        noisiness[band] = 0 if band in (BROAD, TINT) else _noisiness(beyond, band)
        widening = float(np.clip(noisiness[band], 1, MOST_WIDENING))
        rows, columns = np.divmod(np.flatnonzero(np.abs(beyond) > BEYOND * widening), len(apart[0]))
        if band == FINE:
            streaks = _streaks(beyond, tile)
            explain(apart, weights, face.brightness, rows, columns)
        if band in (FINE, COLOUR):
            apart[rows, columns] = less_fringes(apart, face, rows, columns)
        strays = apart[rows, columns] * weights[rows, columns] / widening
        marks[band] = _marks(strays, rows, columns, apart, band, tile)
    noisiness[COLOUR] = noisiness.get(COLOUR, 0) / REGISTER
    return Evidence(marks, streaks, max(noisiness.values()))


def _noisiness(beyond: Array, band: Band) -> float:
    """1 for a normal distribution, or for the length of two in colour."""
    step = max(int(np.sqrt(beyond.size / 3000)), 1)
    sample = np.sort(np.abs(beyond[::step, ::step]), axis=None)
    sample = sample[sample > 0]
    return (
        float(sample[int(0.8 * len(sample))]) / (1.28 * 1.2**band.in_colour) if len(sample) else 0
    )


def _marks(
    strays: Array, rows: Array, columns: Array, apart: Array, band: Band, tile: Surface
) -> Marks:
    """`strays` are in spreads, at these pixels."""
    masses = (np.square(strays) - BEYOND**2).clip(0)
    side = max(GRAIN // band.reduction, 1)
    shape = apart.shape[0] // side, apart.shape[1] // side
    squares = rows // side * shape[1] + columns // side
    land = (np.bincount(squares, masses, np.prod(shape)) > LEAST_MASS).reshape(shape)
    count, numbers = cv2.connectedComponents(cv2.dilate(land.view(np.uint8), _BRIDGE))
    kept = land.ravel()[squares] & (masses > 0)
    owners, depths = numbers.ravel()[squares[kept]] - 1, apart[rows[kept], columns[kept]]
    points = (np.column_stack([columns[kept], rows[kept]]) + 0.5) * band.reduction - 0.5
    strengths = np.sqrt(np.bincount(owners, masses[kept], count - 1))
    marks = Marks(points, depths, owners, strengths, np.full(count - 1, band.name))
    return _by_kind(marks, tile) if band == FINE else marks


def _by_kind(marks: Marks, tile: Surface) -> Marks:
    """Spots, lines and chips have limits of their own, so that dusty tiles do not hide cracks.

    What is neither deep nor long is dust, however clean the camera.
    """
    count, owners, (x, y) = len(marks.strengths), marks.owners, marks.points.T
    peaks = np.zeros(count, np.float32)
    np.maximum.at(peaks, owners, np.abs(marks.depths))
    sizes = np.bincount(owners, minlength=count)
    x, y = (each - (np.bincount(owners, each, count) / sizes)[owners] for each in (x, y))
    xx, yy, xy = (np.bincount(owners, each, count) / sizes for each in (x * x, y * y, x * y))
    longer = np.hypot(xx - yy, 2 * xy)
    lengths, widths = np.sqrt(6 * np.abs([xx + yy + longer, xx + yy - longer]))
    is_line = (lengths > np.maximum(SLENDER * widths, LONG / 2)) | (lengths > 4 * LONG)
    # Two specks side by side are slender too, but have nothing between them.
    is_line &= np.bincount(owners, (x * x + y * y) ** 2, count) / sizes > HOLLOW * (xx + yy) ** 2
    rings = tile.rings[*marks.points.T[::-1].astype(int)]
    rim_share = np.bincount(owners, rings < CLEAR, count) / sizes
    # A crack may be very faint. A nozzle's streak, which runs straight along an axis, is normal.
    wanders = is_line & (np.minimum(xx, yy) > STRAIGHT)
    long = np.minimum(lengths / LONG, np.where(wanders, 1, peaks / FAINT))
    visible = np.maximum(peaks / DEEP, long).clip(max=1) ** 3
    # Nor does a straight line of the print grow into a defect by its length.
    visible *= np.where(np.minimum(xx, yy) > 4 * STRAIGHT, 1, LONG / lengths.clip(LONG)) ** 0.5
    # What lies in the outermost ring alone may be belt, beside an outline that is a little off.
    visible *= np.where(np.bincount(owners, rings > 1, count) < 0.2 * sizes, 0.4, 1)
    checks = np.select([is_line & (rim_share < 0.5), rim_share > 0], ["line", "chip"], "spot")
    return marks._replace(strengths=marks.strengths * visible, checks=checks)


def _streaks(beyond: Array, tile: Surface) -> tuple[Array, Array]:
    """How far each column and each row is off, along most of its length."""
    on_tile = tile.rings[::GRAIN, ::GRAIN] >= INSIDE - 1
    found = []
    for axis in (0, 1):
        span = np.flatnonzero(on_tile.any(1 - axis)) * GRAIN
        ends = np.linspace(span[0], span[-1], STRETCHES + 1).astype(int)
        parts = np.split(beyond, ends, axis)[1:-1]
        means = np.sort([cv2.reduce(part, axis, cv2.REDUCE_AVG).ravel() for part in parts], 0)
        steady = np.maximum(np.maximum(means[2], -means[-3]), 0)
        found.append(steady * on_tile.any(axis).repeat(GRAIN))
    return found[0], found[1]
