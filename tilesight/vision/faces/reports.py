"""From the evidence of every band to one finding for each defect, in the frame's pixels."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import cv2
import numpy as np

from mcaw.card import MIN_SCORE
from mcaw.types import Array
from tilesight.findings import Findings
from tilesight.vision.faces.canvas import CELL, STEP, Warp
from tilesight.vision.faces.difference import BROAD, FINE, TINT, Band
from tilesight.vision.faces.evidence import GRAIN, Marks
from tilesight.vision.faces.reference import Judged
from tilesight.vision.faces.surface import CLEAR, INSIDE, Surface

WEAKEST = (MIN_SCORE / (1 - MIN_SCORE)) ** (1 / 4)  # of a limit
SLENDER = 8  # a line is this many times as long as it is wide
WIDEST_LINE = 14  # px
SHORTEST_LINE = 24  # px
LONGEST_GAP = 120  # px of the canvas, between two pieces of one line
MOST_CONTINUED = 50  # marks; further pieces are reported each by itself
CORNER_REACH = 0.02  # of the longer side


class Pixels(NamedTuple):
    """Those of one band that belong to one defect."""

    band: Band
    points: Array  # (P, 2) on the canvas
    depths: Array  # (P,) in grey levels
    strength: float  # as a share of its limit
    is_line: bool  # whether its strongest mark is one

    def core(self) -> Array:
        """The points that are at least a third as deep as the deepest few."""
        if self.is_line:  # A crack fades towards its end.
            return self.points
        depths = np.abs(self.depths)
        return np.asarray(self.points[depths >= np.sort(depths)[-1 - len(depths) // 10] / 3])


def score_of(strength: float) -> float:
    """LIMIT at a strength of 1. Below that it falls fast, so that noise is not kept."""
    odds = strength ** (4 if strength < 1 else 2)
    return odds / (1 + odds)


def findings_of(judged: Judged, tile: Surface, warp: Warp, limits: Mapping[str, float]) -> Findings:
    stripes = list(_stripes(judged, tile, limits["stripe"]))
    rows = [_row(warp, points, strength, "stripe") for points, strength in stripes]
    sure = [points for points, strength in stripes if strength >= 1]
    rows += [
        _described(parts, tile, warp)
        for parts in _defects(judged.evidence.marks, limits, warp.canvas.size)
        if not any(_lies_on(parts[0].core(), stripe) for stripe in sure)
    ]
    strengths = judged.strengths()
    # Good tiles come near these limits all the time.
    whole = max(strengths[check] / limits[check] for check in ("shift", "uneven", "drift")) ** 4
    if whole >= WEAKEST:
        rows.append(_row(warp, tile.corners, min(whole, 10), "anomaly"))
    return Findings.concatenate(rows)


def _defects(
    marks: Mapping[Band, Marks], limits: Mapping[str, float], size: tuple[int, int]
) -> Iterator[list[Pixels]]:
    """Marks that nearly touch are one defect, in whichever bands. The finest band comes first."""
    land, kept = np.zeros((size[1] // GRAIN, size[0] // GRAIN), np.uint8), {}
    for band, each in marks.items():
        strengths = each.shares(limits)[each.owners]
        rows = np.flatnonzero(strengths >= WEAKEST)
        x, y = (each.points[rows] // GRAIN).astype(int).T
        land[y, x], kept[band] = 1, (rows, strengths[rows], (y, x))
    if not land.any():
        return
    for ends in _continuations(marks[FINE], limits):
        start, end = (ends // GRAIN).astype(int).tolist()
        cv2.line(land, start, end, 1, thickness=2)
    numbers = cv2.connectedComponents(cv2.dilate(land, np.ones((3, 3), np.uint8)))[1]
    defects: dict[int, list[Pixels]] = {}
    for band, (rows, strengths, squares) in sorted(kept.items(), key=lambda b: b[0].reduction):
        order = numbers[squares].argsort(kind="stable")
        owners, starts = np.unique(numbers[squares][order], return_index=True)
        for owner, own in zip(owners.tolist(), np.split(order, starts[1:]), strict=False):
            points, depths = marks[band].points[rows[own]], marks[band].depths[rows[own]]
            best = own[strengths[own].argmax()]
            is_line = marks[band].checks[marks[band].owners[rows[best]]] == "line"
            pixels = Pixels(band, points, depths, strengths[best], is_line)
            defects.setdefault(owner, []).append(pixels)
    yield from defects.values()


def _continuations(marks: Marks, limits: Mapping[str, float]) -> Iterator[Array]:
    """Where each sure line would go on past its ends. A crack fades and returns."""
    for owner in np.flatnonzero(marks.shares(limits) >= 1)[:MOST_CONTINUED]:
        points = marks.points[marks.owners == owner]
        centred = points - points.mean(0)
        (thin, long), axes = np.linalg.eigh(centred.T @ centred / len(points))
        if long > max(SLENDER**2 * thin, SHORTEST_LINE**2 / 12):
            for along in (centred @ axes[:, 1], -centred @ axes[:, 1]):
                end, last = points[along.argmax()], points[along > 0.5 * along.max()].mean(0)
                way = (end - last) / max(np.hypot(*(end - last)), 1)
                yield np.array([end, end + way * min(0.75 * along.max(), LONGEST_GAP)])


def _described(parts: list[Pixels], tile: Surface, warp: Warp) -> Findings:
    """By the finest band that sees about all of it."""
    strength = float(max(part.strength for part in parts))
    cores = [part.core() for part in parts]
    reach = [np.ptp(core, axis=0).max() for core in cores]
    blur = [4 * part.band.reduction for part in parts]
    whole = max(r - b for r, b in zip(reach, blur, strict=True))
    best = next(n for n in range(len(parts)) if reach[n] >= 0.7 * whole)
    part, core = parts[best], cores[best]
    area = len(core) * (STEP * part.band.reduction) ** 2
    sides = np.sort(cv2.minAreaRect(core.astype(np.float32))[1]) + part.band.reduction
    length = float(np.hypot(*sides)) * STEP
    is_line = area / length < min(WIDEST_LINE, length / SLENDER) and length > SHORTEST_LINE
    # A cluster of specks covers as little of its extent as a line does.
    is_line &= sides[1] > 4 * sides[0] or length > 8 * SHORTEST_LINE
    contrast = np.quantile(np.abs(part.depths), 0.9)
    measures = [length, area / length] if is_line else (STEP * sides[::-1]).tolist()
    label = _label(part, tile, is_line, warp.canvas.span)
    half = part.band.reduction / 2 * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
    around = (cv2.convexHull(core.astype(np.float32)) + half).reshape(-1, 2)
    return _row(warp, around, strength, label, [*measures, area, contrast])


def _label(part: Pixels, tile: Surface, is_line: bool, span: float) -> str:
    """What its shape and place alone say. The network may name an `anomaly` later."""
    x, y = part.points.astype(int).T
    at_rim, size = tile.rings[y, x].min() < CLEAR, np.ptp(part.points, axis=0)
    is_long = size.max() > 0.5 * np.ptp(tile.corners, axis=0)[size.argmax()] > 5 * size.min()
    if is_long and (size.min() < 0.02 * size.max() + 3 or not is_line):
        return "stripe"
    if at_rim and not (is_line and (tile.rings[y, x] > CLEAR + 1).mean() > 0.3):
        if part.band in (BROAD, TINT) or size.min() > 0.1 * span:
            return "anomaly"
        nearest = np.abs(part.points[:, None] - tile.corners).max(2).min()
        return "corner" if nearest < CORNER_REACH * span else "edge"
    if is_line and part.band == FINE:
        return "crack" if tile.rings[y, x].min() < INSIDE else "scratch"
    return "anomaly"


def _stripes(judged: Judged, tile: Surface, limit: float) -> Iterator[tuple[Array, float]]:
    """Each stripe's four corners on the canvas, and its strength."""
    low, high = tile.corners.min(0), tile.corners.max(0)
    for axis, streaks in enumerate(judged.evidence.streaks):
        # Light that was fitted to a stripe leaves a weak one on either side.
        least = np.maximum(WEAKEST * limit, cv2.dilate(streaks, np.ones(5 * CELL)).ravel() / 3)
        ends = np.flatnonzero(np.diff(streaks > least, prepend=False, append=False))
        for start, stop in ends.reshape(-1, 2).tolist():
            box = np.array([low, high])
            box[:, axis] = start - 0.5, stop - 0.5
            along = np.linspace(0, 1, 5)[:, None]  # The lens bends it.
            sides = [box[0] + along * (box[1] - box[0]), box[1] - along * (box[1] - box[0])]
            sides[0][:, axis], sides[1][:, axis] = box[:, axis]
            yield np.concatenate(sides), float(streaks[start:stop].max()) / limit


def _lies_on(points: Array, stripe: Array) -> bool:
    low, high = stripe.min(0) - 3 * CELL, stripe.max(0) + 3 * CELL
    return bool(((points >= low) & (points <= high)).all())


def _row(
    warp: Warp, around: Array, strength: float, label: str, measures: list[float] | None = None
) -> Findings:
    """Without `measures`, those of the rectangle `around` it on the canvas."""
    if measures is None:
        width, length = np.sort(np.ptp(around, axis=0)) * STEP
        measures = [length, width, length * width, np.nan]
    places = warp(around) + 0.5
    box = [*places.min(0).clip(0), *places.max(0)]
    return Findings.of("face", box, score_of(strength), label, measures)
