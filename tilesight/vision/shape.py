"""Material that is missing from a tile's ideal outline. Geometry finds it, with no model.

In a gap, the belt runs on across the outline with no step. So it does where a rail has the tile's
level, or the print the belt's. Only at a real gap does the tile's edge turn inward and close it.
"""

from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.outline import Outline, contrast, median, sample

POINTS = 400  # along each side
RAYS = 15  # into a gap
ROUNDING_MM = 1.7  # along a corner's diagonal: a radius of 3 mm takes 1.24, a break of 5 mm over 2
SMALLEST_TILE_MM = 100
CHIP_MM = (3, 1)  # the least length and depth of a gap in a side
NOISE = 3  # levels

_ALONG = (np.arange(POINTS) + 0.5) / POINTS * 2 - 1


@dataclass(frozen=True)
class Gap:
    label: Literal["corner", "edge"]
    points: Array  # (N, 2) around it
    spans: Array  # (2, 2): its extent along a side, and along the other side or into the tile
    depth: float  # in px; infinite if the gap runs right across the tile
    least_depth: float  # from which it is a defect
    place: float  # the share of its side from its middle to the nearer corner
    like_print: bool  # the print has patches of this colour and size too


def find_gaps(frame: Array, outline: Outline, px_per_mm: float | None = None) -> list[Gap]:
    """With no scale, a tile is taken to be 600 mm long, and a plank 1200."""
    rim = Rim(frame, outline, px_per_mm)
    # From each end of a side, as far as the edge is absent more than present
    ends = np.stack([rim.absent, rim.absent[:, ::-1]])[..., : POINTS * 3 // 4]
    balance = (11 * ends.view(np.int8) - 6).cumsum(2, dtype=np.int16)
    afters, befores = ((balance.argmax(2) + 1) * (balance.max(2) > 0)).tolist()
    corners = [rim.corner(side, after, befores[side - 1]) for side, after in enumerate(afters)]
    found = [*corners]
    for side, absent in enumerate(rim.absent):
        first = afters[side] if corners[side] else 2
        last = POINTS - (befores[side] if corners[side + 1 - len(corners)] else 2)
        runs = _runs(absent)
        found += [rim.edge(side, start, end) for start, end in runs if first <= start < end <= last]
    return [gap for gap in found if gap]


class Rim:
    """The levels just inside and outside the outline, all round."""

    def __init__(self, frame: Array, outline: Outline, px_per_mm: float | None) -> None:
        self._frame, self._outline = frame, outline
        self._inset = inset = 1 + outline.usual_blur / 2 + 2 * float(median(outline.scatter))
        self._points = outline.points(_ALONG)
        ways = outline.inward.repeat(POINTS, 0)
        levels = sample(frame, self._points.reshape(-1, 2), ways, inset * np.array([-3, -1, 1, 4]))
        # (4, sides * POINTS, channels): far outside, outside, inside, deep inside
        levels = np.ascontiguousarray(levels.transpose(1, 0, 2))
        levels = np.asarray(cv2.blur(levels, (3, 1))).reshape(4, len(ways), -1)
        self._levels: Array = levels
        belt, self._steps, inner = contrast(levels[1:], levels[:-1]).reshape(3, -1, POINTS)
        # A soft shadow slopes on across the outline, on both sides of it.
        green = levels[..., levels.shape[2] // 2].astype(np.float32)
        outer, across, deeper = (green[1:] - green[:-1]).reshape(3, -1, POINTS)
        sloping = np.minimum(outer * np.sign(across), deeper * np.sign(across)).clip(0)
        unexplained = self._steps - sloping
        # The belt's texture. Across the outline, a shadow or a bevel would pass for it.
        along = contrast(levels[:1, 3::8], levels[:1, :-3:8])
        texture = min(median(belt[:, ::8].ravel()), 2 * median(along.ravel()) + 1)
        self._noise = NOISE + 1.5 * float(texture)
        self._excess = unexplained - self._noise
        # In a shallow gap, the inner sample has some of the tile's blur in it.
        usual = median(self._steps[:, ::8])[:, None]
        absent = (self._excess < 0.2 * inner + 0.06 * usual).view(np.uint8)
        self.absent = cv2.morphologyEx(absent, cv2.MORPH_CLOSE, np.ones((1, 3), np.uint8))
        before = np.arange(len(inner)) - 1
        bisectors = outline.inward + outline.inward[before]
        self._bisectors = bisectors / np.hypot(*bisectors.T)[:, None]
        self._pitches = outline.lengths / POINTS
        is_plank = outline.lengths.max() > 2.5 * outline.lengths.min()
        self._px_per_mm = px_per_mm or outline.span / (1200 if is_plank else 600)
        # How far along its diagonal each corner's material begins, and how far it may
        reach = 10 * self._px_per_mm
        near = np.minimum(median(self._steps[:, 4:24]), median(self._steps[:, -24:-4])[before])
        self._roundings = self._first_steps(
            outline.corners, self._bisectors, reach, 0.3 * near[:, None]
        )
        self._rounding = ROUNDING_MM * self._px_per_mm + 0.5
        if not px_per_mm:
            # The tile may be smaller than assumed, but then all its corners are rounded alike.
            most = ROUNDING_MM * outline.lengths.min() / SMALLEST_TILE_MM
            alike = min(1.4 * np.sort(self._roundings)[1], most) + 0.5
            self._rounding = max(self._rounding, float(alike))

    def corner(self, side: int, after: int, before: int) -> Gap | None:
        """Where a side starts, if there is no step for so many points after and before it."""
        shorter = min(after * self._pitches[side], before * self._pitches[side - 1])
        if max(self._roundings[side], 0.4 * shorter) < self._rounding:
            return None
        outline, first = self._outline, side * POINTS
        corner, way = outline.corners[side], self._bisectors[side]
        after, before = max(after, 1), max(before, 1)
        height = self._closed_by(first - before, first + after)
        ends = np.array([self._end(first + after - 1, 1), self._end(first - before, -1)])
        legs = np.hypot(*(ends - corner).T)
        shares = np.linspace(-0.9, 0.9, RAYS)[:, None]
        starts = corner + np.abs(shares) * np.where(shares > 0, ends[0] - corner, ends[1] - corner)
        # A break runs from one end to the other. Before it may lie rails, bolts and its shadow.
        across = (ends[1] - ends[0])[::-1] * (1, -1)
        to_chord = np.abs((ends[0] - starts) @ across / (way @ across + 1e-6)).clip(max=legs.max())
        lead, reach = 0.4 * to_chord, 1.5 * legs.max() + 4 * self._inset
        depths = lead + self._first_steps(starts + lead[:, None] * way, way, reach, 0.4 * height)
        closed = depths < 2.2 * to_chord + 2 * self._inset
        # Where rails hide both its ends, only a large break that runs nearly straight is sure.
        straight = np.abs(depths - to_chord) < 0.3 * to_chord + 2 * self._inset
        is_sure = legs.min() > 12 * self._inset and straight.mean() > 0.7
        if not (is_sure or (height and closed.mean() > 0.5)):
            return None
        if not (is_sure or self._is_belt(first - before, first + after, starts, way, depths)):
            return None
        points = np.vstack([corner, ends, (starts + depths[:, None] * way)[closed]])
        like_print = not is_sure and self._is_like_print(first, legs.sum(), 1)
        depth = min(
            depths[RAYS // 2 - 1 : RAYS // 2 + 2].max(), 2.2 * to_chord[RAYS // 2] + self._inset
        )
        return Gap("corner", points, ends - corner, float(depth), self._rounding, 0, like_print)

    def edge(self, side: int, start: int, end: int) -> Gap | None:
        """Within a side, if there is no step from one of its points up to another."""
        length = (end - start) * self._pitches[side]
        if length + self._inset < CHIP_MM[0] * self._px_per_mm:
            return None
        first, way = side * POINTS, self._outline.inward[side]
        if not (height := self._closed_by(first + start, first + end)):
            return None
        starts = self._points[side, np.linspace(start, end - 1, RAYS).round().astype(int)]
        reach = 2 * length + 6 * self._inset
        depths = self._first_steps(starts, way, reach, 0.4 * height)
        if not self._is_belt(first + start, first + end, starts, way, depths):
            return None
        ends = np.array([self._end(first + start, -1), self._end(first + end - 1, 1)])
        closed = depths < reach
        depth = float(np.sort(depths[closed])[-2]) if closed.mean() > 0.5 else np.inf
        points = np.vstack([ends, (starts + depths[:, None] * way)[depths <= min(depth, reach)]])
        spans = np.array([ends[1] - ends[0], min(depth, reach) * way])
        place = 0.5 - abs((start + end) / 2 / POINTS - 0.5)
        like_print = self._is_like_print(first + (start + end) // 2, length, 2)
        least = max(CHIP_MM[1] * self._px_per_mm, 1.5 * self._inset)
        return Gap("edge", points, spans, depth, least, place, like_print)

    def _closed_by(self, start: int, end: int) -> float:
        """The height of the tile's edge beside a run with no step, or 0 if no gap ends there.

        At a gap's end the level inside the outline changes. At a rail's, the level outside does.
        """
        pitch = self._pitches[start // POINTS]
        past = int(2 * self._inset / pitch + 0.04 * (end - start)) + 2
        within = min(1, (end - start) // 2)
        at = np.array([start + within, end - 1 - within, start - 1 - past, end + past])
        near = self._levels.take(at, 1, mode="wrap")
        outside, inside = contrast(near[1:3, :2], near[1:3, 2:])
        heights = self._steps.take(at[2:], mode="wrap")
        turns = (heights > 1.5 * self._noise) & (inside > outside) & (inside > 0.5 * heights)
        return float(heights[turns].min()) if turns.any() else 0

    def _is_belt(self, start: int, end: int, starts: Array, way: Array, depths: Array) -> bool:
        """Whether a gap's deepest parts show no step at all at the outline, as dark ink would."""
        deepest = np.argsort(depths)[RAYS // 2 :]
        if depths[deepest].min() < 0.5 * self._inset:
            return False
        if depths[deepest].min() > 4 * self._inset:
            excess = self._excess.take(np.arange(start, end), mode="wrap")
            return bool(np.sort(excess)[len(excess) // 3] < 0)
        inside = min(0.35 * float(np.median(depths[deepest])), self._inset)
        steps = np.array([-2 * self._inset, -self._inset, inside, depths.max() + self._inset])
        levels = sample(self._frame, starts[deepest], way, steps)
        belt, across, edge = np.median(contrast(levels[:, 1:], levels[:, :-1]), 0)
        return bool(across < self._noise + 2 * belt + 0.3 * edge * self._inset / depths.max())

    def _first_steps(
        self, starts: Array, ways: Array, reach: float, height: Array | float
    ) -> Array:
        """How far along each ray the first sharp step lies, or `reach` if there is none.

        A step must be of this `height`, or else among the boldest of its ray.
        """
        base = int(self._inset)
        levels = sample(self._frame, starts, ways, np.arange(-2 * base, reach + 3 * base))
        levels = cv2.blur(levels, (3, 1)).reshape(levels.shape)
        slopes = contrast(levels[:, 2 * base :], levels[:, : -2 * base])
        least = np.maximum(np.minimum(height, 0.5 * slopes.max(1, keepdims=True)), self._noise)
        steep = slopes[:, : -2 * base] > 1.3 * least
        at = steep.argmax(1)[:, None] + np.arange(2 * base + 1)
        near = np.take_along_axis(slopes, at, 1)
        weights = np.maximum(near - 0.7 * near.max(1, keepdims=True), 0) + 1e-6
        depths = (weights * at).sum(1) / weights.sum(1) - base
        return np.where(steep.any(1), depths.clip(0, reach), reach)

    def _end(self, last: int, onward: int) -> Array:
        """Where a gap meets the outline, to a part of a pixel. `last` is its last point."""
        side, index = divmod(last % self._steps.size, POINTS)
        outline, inset = self._outline, self._inset
        point, along = (
            self._points[side, index],
            onward * outline.chords[side] / outline.lengths[side],
        )
        margin = 2 * self._pitches[side]
        steps = np.arange(-int(2 * inset), int(7 * inset + margin))
        # The edge is blurred on the outline itself, so follow the break from two lines inside.
        insets = inset * np.array([[0.5], [1.1]])
        levels = sample(self._frame, point + insets * outline.inward[side], along, steps)
        apart = contrast(levels, levels[:, int(inset), None].repeat(len(steps), 1))
        shares = np.maximum.accumulate(apart, 1) / (
            median(apart[:, -int(3 * inset) :])[:, None] + 1
        )
        shallow, deep = steps[0] - 0.5 + (1.5 - 2 * shares).clip(0, 1).sum(1)
        return np.asarray(
            point + along * (shallow + np.clip((shallow - deep) * 5 / 6, 0, 3 * inset))
        )

    def _is_like_print(self, at: int, length: float, row: int) -> bool:
        """Whether rings within the face cross patches of this size, and of a point's colour."""
        outline = self._outline
        points = self._points.reshape(-1, 2)
        rings = sample(self._frame, points, outline.corners.mean(0) - points, np.array([0.06, 0.3]))
        colour = np.broadcast_to(self._levels[row, at], rings.shape).copy()
        alike = (contrast(rings, colour) < 2 * self._noise).T.ravel()
        patches = sorted(end - start for start, end in _runs(alike.view(np.uint8), merged=False))
        # The longest may be the gap itself.
        return len(patches) > 8 and 2.5 * patches[-5] * self._pitches.mean() > length


def _runs(flags: Array, *, merged: bool = True) -> list[tuple[int, int]]:
    """Where each run of ones starts and ends. A bolt or a rail's edge does not split a long one."""
    changes = np.flatnonzero(np.diff(flags, prepend=0, append=0)).tolist() if flags.any() else []
    runs: list[tuple[int, int]] = []
    for run in zip(changes[::2], changes[1::2], strict=True):
        start, end = run
        while merged and runs:
            before, up_to = runs[-1]
            if start - up_to >= min(end - start, up_to - before, 12):
                break
            start = runs.pop()[0]
        runs.append((start, end))
    return runs
