"""Chooses the tile's outline among rough polygons, by tracing each one in the full frame.

A tile's outline has an edge all round, parts the tile's colours from the conveyor's, and has sides
that end at its corners. A rail, a neighbour's side or a line of the print fails one of these.
"""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from mcaw.types import Array
from tilesight.vision.outline import Outline, chords_of, inward_of, median, sample
from tilesight.vision.polygon import Lines
from tilesight.vision.side_course import BOLD
from tilesight.vision.side_tracing import edges_at_ends, trace
from tilesight.vision.thumbnail import BESIDE, Thumbnail

MIN_SEEN = 0.35  # of each side
MIN_SEEN_IN_ALL = 0.65
MAX_TAPER = 8  # degrees between opposite sides; perspective gives ceramic-tiles up to 3
MAX_POLYGONS = 8
SETTLING = 4  # px; a corner that moves further has found another edge
# Of a side: two places short of a corner, four within the gap to a neighbour, and one far past
ENDS = np.array([-0.02, -0.01, 0.004, 0.008, 0.012, 0.016, 0.028])
# The weights of an outline's merit, from the failures of benchmarks.accuracy.outlines
BOUNDING = 0.3
PARTING = 0.4
FLAW = 0.07

_ALONG = np.linspace(0.05, 0.95, 24)


class Trial:
    """One traced outline, and what speaks for and against it."""

    def __init__(self, frame: Array, thumbnail: Thumbnail, outline: Outline) -> None:
        self._frame, self._thumbnail, self.outline = frame, thumbnail, outline
        edges = edges_at_ends(frame, outline, ENDS * outline.lengths.mean())
        self._stops_short: Array = np.asarray(~edges[..., :2].any(2))
        self._runs_on: Array = np.asarray(edges[..., 2:-1].all(2))
        self._is_detached = np.logical_and(*_by_side(self._stops_short))
        self._bounding = _bounding(thumbnail, outline.corners)
        # One side is then only a line across something longer, such as a tile that is cut off.
        crosses = np.logical_and(*_by_side(self._runs_on & edges[..., -1]))
        is_faint = outline.heights < 0.2 * median(outline.heights)
        crosses |= is_faint & np.logical_or(*_by_side(self._runs_on))
        self.is_cut = bool(crosses.any() and self._parting[crosses].min() < 0.6)
        self.is_misplaced = bool(self._runs_on.any() or self._is_detached.any())
        self.is_flawless = bool(
            not self.is_misplaced and outline.seen.min() > 0.75 and self._bounding.min() > 0.6
        )

    @cached_property
    def merit(self) -> float:
        outline, runs_on = self.outline, self._runs_on
        flaws = runs_on.sum(1) + 0.2 * self._stops_short.sum(1) + 1.5 * self._is_detached
        flaws += 2 * runs_on.all(1)  # as a rail does
        flaws += 1.5 * np.logical_or(*_by_side(runs_on)) * (self._bounding < 0.25)  # as print does
        flaws += 2 * (self._parting < -0.3)  # as a neighbour's side does
        sides = 1.6 * outline.seen - 0.9 + 0.4 * outline.heights / (outline.heights + BOLD)
        sides += BOUNDING * self._bounding + PARTING * self._parting
        return float(outline.lengths @ (sides - FLAW * flaws.sum()))

    @cached_property
    def _parting(self) -> Array:
        """For each side, how much more its inside has the tile's colours than its outside."""
        outline = self.outline
        steps = (4 + outline.span / 400) * np.array([-1, 1, 3])
        colours = sample(self._frame, outline.contour, outline.contour_inward, steps)
        likeness = self._thumbnail.likeness(colours)
        return np.asarray((likeness @ (-1, 0.5, 0.5)).reshape(len(outline.corners), -1).mean(1))

    def moved(self) -> Array:
        """The corners, with each side moved to where the edges of its two neighbours first end."""
        outline = self.outline
        step = 0.003 * outline.lengths.max()
        past = step * np.arange(-70, 60)
        first, second = _by_side(edges_at_ends(self._frame, outline, past))
        moves, before = np.zeros(len(first)), np.arange(len(first)) - 1
        for side, room in enumerate(0.4 * outline.lengths[before]):
            # One of them may run on along a rail.
            for goes_on in (first[side] | second[side], first[side] & second[side]):
                ended = ~(goes_on[:-1] | goes_on[1:]) & (past[:-1] > -room)
                if ended.any():
                    moves[side] = past[ended.argmax()] - step / 2
                    break
        ways = outline.chords / outline.lengths[:, None]
        return np.asarray(
            outline.corners + moves[:, None] * ways[before] - moves[before, None] * ways
        )


class OutlineSearch:
    """Traces the likeliest polygons first, and stops at an outline with no flaw."""

    def __init__(self, frame: Array, thumbnail: Thumbnail) -> None:
        self._frame, self._thumbnail = frame, thumbnail
        self._slack = 1.5 * float(thumbnail.step.max())
        self._tried: list[Array] = []
        self._trials: list[Trial] = []

    def best(self) -> Outline | None:
        for corners in self._polygons():
            trial = self._try(corners)
            if trial and trial.is_flawless and len(self._trials) == 1:
                is_close = np.abs(trial.outline.corners - corners).max() < self._slack
                return trial.outline if is_close else self._settled(trial.outline)
            if trial and trial.is_misplaced and trial is self._leader(even_if_cut=True):
                self._try(trial.moved())
            if (best := self._leader()) and best.is_flawless:
                break
        best, of_all = self._leader(), self._leader(even_if_cut=True)
        # A small one is only a patch of the print, on a tile that is cut off.
        if not (best and of_all and best.merit > 0.8 * of_all.merit):
            return None
        return self._settled(best.outline)

    def _settled(self, outline: Outline) -> Outline:
        """Traced from its own corners, so that its size does not depend on the polygon that won."""
        again = trace(self._frame, outline.corners, self._slack)
        return again if np.abs(again.corners - outline.corners).max() < SETTLING else outline

    def _leader(self, *, even_if_cut: bool = False) -> Trial | None:
        trials = (trial for trial in self._trials if even_if_cut or not trial.is_cut)
        return max(trials, key=lambda trial: trial.merit, default=None)

    def _polygons(self) -> Iterator[Array]:
        thumbnail = self._thumbnail
        # Most tiles stand out so plainly that the slow search among lines is not needed.
        if (corners := thumbnail.plain_polygon()) is not None:
            yield corners
        # Faint edges come first, or a light panel would be taken for the dark tile that bears it.
        for strength in (1, 3, 0.4):
            polygons = Lines(thumbnail, strength * thumbnail.faintest_edge()).polygons()
            for corners in polygons[:MAX_POLYGONS]:
                sides = 1.05 + (BOUNDING + PARTING) * np.maximum(_bounding(thumbnail, corners), 0.3)
                best = self._leader()
                if not best or np.hypot(*chords_of(corners).T) @ sides > best.merit:
                    yield corners
            if (best := self._leader()) and best.outline.seen.min() > 0.7:
                return

    def _try(self, corners: Array) -> Trial | None:
        if any(
            each.shape == corners.shape and np.abs(each - corners).max() < 0.7 * self._slack
            for each in self._tried
        ):
            return None
        self._tried.append(corners)
        outline = trace(self._frame, corners, self._slack)
        if not _is_a_tile(outline):
            return None
        self._tried.append(outline.corners)
        self._trials.append(Trial(self._frame, self._thumbnail, outline))
        return self._trials[-1]


def _bounding(thumbnail: Thumbnail, corners: Array) -> Array:
    """For each side, by what share more of its inside is enclosed than of its outside."""
    rough = corners / thumbnail.step
    chords = chords_of(rough)
    across = BESIDE * inward_of(chords)
    starts, ways = np.vstack([rough + across, rough - across]), np.vstack([chords, chords])
    enclosed = sample(thumbnail.enclosed, starts, ways, _ALONG)
    inside, outside = enclosed.reshape(2, len(rough), -1).mean(2)
    return np.asarray(inside - outside)


def _by_side(ends: Array) -> tuple[Array, Array]:
    """From each side's own ends (sides, 2), the two ends that meet it."""
    order = np.arange(len(ends))
    return ends[order - 1, 1], ends[order + 1 - len(ends), 0]


def _is_a_tile(outline: Outline) -> bool:
    half = len(outline.corners) // 2
    facing = -(outline.inward[:half] * outline.inward[half:]).sum(1)
    return bool(
        outline.seen.min() >= MIN_SEEN
        and outline.seen.mean() >= MIN_SEEN_IN_ALL
        and facing.min() > np.cos(np.radians(MAX_TAPER))
        and (np.abs(outline.curves[:, 2:].sum(1)) < 0.05 * outline.lengths).all()
    )
