"""The levels just inside and outside a tile's outline, and what they say of a stretch of it.

In a gap, the belt runs on across the outline with no step. So it does where a rail has the tile's
level, or the print the belt's. Only at a real gap does the tile's edge turn inward and close it.
"""

from functools import cached_property

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.outline import Outline, apart_from, contrast, median, sample

POINTS = 400  # along each side; they are numbered on from one side to the next
NOISE = 3  # levels
RINGS = np.array([0.06, 0.15, 0.3, 0.45])  # of the way from the outline to the middle

_ALONG = (np.arange(POINTS) + 0.5) / POINTS * 2 - 1
_BELT_GAP_FACE = np.array([-1.5, -0.8, 0.35, 0.6, 2, 3])  # in depths of a gap


class Rim:
    def __init__(self, frame: Array, outline: Outline) -> None:
        self._frame, self._outline = frame, outline
        self.inset = inset = 1 + outline.usual_blur / 2 + 2 * float(median(outline.scatter))
        self.points = outline.points(_ALONG)
        ways = outline.inward.repeat(POINTS, 0)
        levels = sample(frame, self.points.reshape(-1, 2), ways, inset * np.array([-3, -1, 1, 4]))
        # (4, sides * POINTS, channels): far outside, outside, inside, deep inside
        levels = np.ascontiguousarray(levels.transpose(1, 0, 2))
        if outline.heights.min() < 10 * outline.faintest.max():  # Noise matters, and not detail.
            levels = np.asarray(cv2.blur(levels, (3, 1))).reshape(4, len(ways), -1)
        self._levels: Array = levels
        belt, self.steps, inner = contrast(levels[1:], levels[:-1]).reshape(3, -1, POINTS)
        # A soft shadow slopes on across the outline, on both sides of it.
        green = levels[..., levels.shape[2] // 2].astype(np.float32)
        outer, across, deeper = (green[1:] - green[:-1]).reshape(3, -1, POINTS)
        sloping = np.minimum(outer * np.sign(across), deeper * np.sign(across)).clip(0)
        unexplained = self.steps - sloping
        # The belt's texture. Across the outline, a shadow or a bevel would pass for it.
        along = contrast(levels[:1, 3::8], levels[:1, :-3:8])
        texture = min(median(belt[:, ::8].ravel()), 2 * median(along.ravel()) + 1)
        self.noise = NOISE + 1.5 * float(texture)
        self._excess = unexplained - self.noise
        # In a shallow gap, the inner sample has some of the tile's blur in it.
        usual = median(self.steps[:, ::8])[:, None]
        streaks = median(np.abs(outer[:, ::8] - median(outer[:, ::8])[:, None]))[:, None]
        absent = (self._excess < 0.2 * inner + 0.06 * usual + streaks).view(np.uint8)
        self.absent = cv2.morphologyEx(absent, cv2.MORPH_CLOSE, np.ones((1, 3), np.uint8))
        self.pitches = outline.lengths / POINTS

    def closed_by(self, start: int, end: int) -> Array:
        """The height of the tile's edge at each end of a run with no step; 0 if no gap ends.

        At a gap's end the level inside the outline changes. At a rail's, the level outside does.
        """
        pitch = self.pitches[start // POINTS]
        past = int(2 * self.inset / pitch + 0.04 * (end - start)) + 2
        within = min(1, (end - start) // 2)
        at = np.array([start + within, end - 1 - within, start - 1 - past, end + past])
        near = self._levels.take(at, 1, mode="wrap")
        outside, inside = contrast(near[1:3, :2], near[1:3, 2:])
        heights = self.steps.take(at[2:], mode="wrap")
        turns = (heights > 1.5 * self.noise) & (inside > outside) & (inside > 0.5 * heights)
        return np.asarray(heights * turns)

    def is_belt(self, start: int, end: int, starts: Array, way: Array, depths: Array) -> bool:
        """Whether a gap's deepest parts show no step at all at the outline, as dark ink would."""
        deepest = np.argsort(depths)[len(depths) // 2 :]
        if depths[deepest].min() < 0.5 * self.inset:
            return False
        if depths[deepest].min() > 4 * self.inset:
            excess = self._excess.take(np.arange(start, end), mode="wrap")
            return bool(np.sort(excess)[len(excess) // 3] < 0)
        inside = min(0.35 * float(median(depths[deepest])), self.inset)
        steps = np.array([-2 * self.inset, -self.inset, inside, depths.max() + self.inset])
        levels = sample(self._frame, starts[deepest], way, steps)
        belt, across, edge = median(contrast(levels[:, 1:], levels[:, :-1]).T)
        return bool(across < self.noise + 2 * belt + 0.3 * edge * self.inset / depths.max())

    def first_steps(self, starts: Array, ways: Array, reach: float, height: Array | float) -> Array:
        """How far along each ray the first sharp step lies, or `reach` if there is none.

        A step must be of this `height`, or else among the boldest of its ray.
        """
        base = int(self.inset)
        levels = sample(self._frame, starts, ways, np.arange(-2 * base, reach + 3 * base))
        levels = cv2.blur(levels, (3, 1)).reshape(levels.shape)
        slopes = contrast(levels[:, 2 * base :], levels[:, : -2 * base])
        least = np.maximum(np.minimum(height, 0.5 * slopes.max(1, keepdims=True)), self.noise)
        steep = slopes[:, : -2 * base] > 1.3 * least
        at = steep.argmax(1)[:, None] + np.arange(2 * base + 1)
        near = np.take_along_axis(slopes, at, 1)
        weights = np.maximum(near - 0.7 * near.max(1, keepdims=True), 0) + 1e-6
        depths = (weights * at).sum(1) / weights.sum(1) - base
        return np.where(steep.any(1), depths.clip(0, reach), reach)

    def gap_end(self, last: int, onward: int) -> Array:
        """Where a gap meets the outline, to a part of a pixel. `last` is its last point."""
        side, index = divmod(last % self.steps.size, POINTS)
        outline, inset = self._outline, self.inset
        point, along = (
            self.points[side, index],
            onward * outline.chords[side] / outline.lengths[side],
        )
        margin = 2 * self.pitches[side]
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

    def runs_inward(self, at: int, length: float, depth: float) -> bool:
        """Whether a gap's colour goes on into the face, as that of a vein that meets the edge."""
        side, inset = at // POINTS, self.inset
        room = min(max(depth, length), 40 * inset) + 4 * inset
        along = np.arange(-int(length / 2 + room), int(length / 2 + room) + 1)
        starts = self._outline.points(_ALONG[at % POINTS] + 2 * along / self._outline.lengths[side])
        steps = np.arange(inset, depth + room)
        patch = sample(self._frame, starts[side], self._outline.inward[side], steps)
        alike = (apart_from(patch, self._levels[2, at]) < 0.6 * self._outline.heights[side]).view(
            np.uint8
        )
        within = np.abs(_ALONG[at % POINTS] + 2 * along / self._outline.lengths[side]) < 0.99
        regions = cv2.connectedComponents(alike * within[:, None])[1]
        own = (regions == regions[len(along) // 2, 0]) & (regions > 0)
        return bool(own[:, -1].any() or own[[0, -1], int(inset) :].any())

    def is_ink(self, start: int, end: int, points: Array) -> bool:
        """Whether points (N, 2) within a gap have colours of the face, and not of the belt."""
        to_belt, to_face = self._likeness(start, end, points)
        return bool(np.mean(to_belt > np.maximum(self.noise + 1, to_face)) > 0.5)

    def is_foreign(self, start: int, end: int, points: Array) -> bool:
        """Whether they have the colours of the belt, and the face has those nowhere."""
        to_belt, to_face = median(np.array(self._likeness(start, end, points)))
        return bool(to_belt < self.noise < to_face - to_belt)

    def _likeness(self, start: int, end: int, points: Array) -> tuple[Array, Array]:
        """How many levels lie between each point and the belt beside a run, and the face."""
        within = sample(self._frame, points, np.zeros(2), np.zeros(1))
        beside = np.linspace(start - 2, end + 1, 24).astype(int)
        to_belt = _distances(within, self._levels[:2].take(beside, 1, mode="wrap")).min(1)
        to_face = np.partition(_distances(within, self._rings[1:, ::4]), 3, axis=1)[:, 3]
        return to_belt, to_face

    def has_grain(self, starts: Array, way: Array, depths: Array) -> bool:
        """Whether a gap is as grainy as the face behind it, and not as calm as the belt."""
        at = np.linspace(0, len(starts) - 1, 48)
        x, y, deep = (np.interp(at, np.arange(len(starts)), each) for each in (*starts.T, depths))
        deep = deep.clip(3 * self.inset, 12 * self.inset)
        ways = np.outer(deep, way)
        levels = sample(self._frame, np.column_stack([x, y]), ways, _BELT_GAP_FACE)
        changes = contrast(levels[2:], levels[:-2]).reshape(-1, 3, 2)
        belt, gap, face = (median(changes[:, part].ravel()) for part in range(3))
        calm = 1.5 * belt + 2 + 0.07 * median(self._outline.heights)
        return bool(min(gap, face) > calm and gap > 0.4 * face)

    @cached_property
    def _rings(self) -> Array:
        """The face along rings within the outline: (rings, points, channels)."""
        points = self.points.reshape(-1, 2)
        rings = sample(self._frame, points, self._outline.corners.mean(0) - points, RINGS)
        return np.ascontiguousarray(rings.transpose(1, 0, 2))

    def is_like_print(self, at: int, length: float, row: int) -> bool:
        """Whether rings within the face cross patches of this size, and of a point's colour."""
        apart = apart_from(self._rings, self._levels[row, at])
        alike = (apart < max(2 * self.noise, 0.25 * median(apart[:, ::8].ravel()))).ravel()
        starts, ends = _bounds(alike)
        patches = np.sort(ends - starts)
        # The longest may be the gap itself.
        return bool(len(patches) > 16 and 2.5 * patches[-9] * self.pitches.mean() > length)


def _distances(first: Array, second: Array) -> Array:
    """Between each of some colours and each of others, in the channel that differs most."""
    ours, theirs = (each.reshape(-1, each.shape[-1]).T.astype(np.int16) for each in (first, second))
    return np.asarray(np.abs(ours[:, :, None] - np.ascontiguousarray(theirs)[:, None]).max(0))


def _bounds(flags: Array) -> Array:
    """The starts of the runs of ones, and their ends: (2, runs)."""
    padded = np.concatenate([[False], flags, [False]])
    return np.flatnonzero(padded[1:] != padded[:-1]).reshape(-1, 2).T


def runs_of(flags: Array) -> list[tuple[int, int]]:
    """Where each run of ones starts and ends. A bolt or a rail's edge does not split a long one."""
    runs: list[tuple[int, int]] = []
    for run in _bounds(flags).T.tolist():
        start, end = run
        while runs:
            before, up_to = runs[-1]
            if start - up_to >= min(end - start, up_to - before, 12):
                break
            start = runs.pop()[0]
        runs.append((start, end))
    return runs
