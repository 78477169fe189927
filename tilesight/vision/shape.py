"""Material that is missing from a tile's ideal outline. Geometry finds it, with no model."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from mcaw.types import Array
from tilesight.vision.corner_break import find_break
from tilesight.vision.outline import Outline, median
from tilesight.vision.rim import POINTS, Rim, runs_of

RAYS = 15  # into a gap
# Along a corner's diagonal, by the tile's sides. A radius of 3 mm takes 1.24 from a rectangle and
# 0.46 from a hexagon, and a break of 5 mm over 2 and 1.5.
ROUNDING_MM = {4: 1.7, 6: 1.1}
LEGS_MM = 6.8  # the least that a break takes from two sides together
SMALLEST_TILE_MM = 100
CHIP_MM = (4, 1)  # the least length and depth of a gap in a side
SIDE_MM = 3  # the least depth of a gap along all of a side
SURE = 1.52  # drawn breaks reach 1.5 to 2.2, and prints 1.5
SLANT = 2  # degrees; perspective turns a side of ceramic-tiles by up to 1.6
HOLLOW = 0.012  # of a side, more than the opposite one is bowed


@dataclass(frozen=True)
class Gap:
    label: Literal["corner", "edge"]
    points: Array  # (N, 2) around it
    spans: Array  # (2, 2): its extent along a side, and along the other side or into the tile
    depth: float  # in px; infinite if no end of the gap was found
    least_depth: float  # from which it is a defect
    place: float  # the share of its side from its middle to the nearer corner
    like_print: bool  # the print has patches of this colour and size too

    @property
    def length(self) -> float:
        return float(np.hypot(*self.spans[0]))


def find_gaps(frame: Array, outline: Outline, px_per_mm: float | None = None) -> list[Gap]:
    """With no scale, a tile is taken to be 600 mm long, and a plank 1200."""
    rim = Rim(frame, outline)
    gauge = _Gauge(frame, rim, outline, px_per_mm)
    # From each end of a side, as far as the edge is absent more than present
    ends = np.stack([rim.absent, rim.absent[:, ::-1]])[..., : POINTS * 3 // 4]
    balance = (11 * ends.view(np.int8) - 6).cumsum(2, dtype=np.int16)
    afters, befores = ((balance.argmax(2) + 1) * (balance.max(2) > 0)).tolist()
    corners = [gauge.corner(side, after, befores[side - 1]) for side, after in enumerate(afters)]
    found = [*corners]
    for side, absent in enumerate(rim.absent):
        ahead, behind, pitch = corners[side], corners[side + 1 - len(corners)], rim.pitches[side]
        first = np.hypot(*ahead.spans[0]) / pitch if ahead else 0
        last = POINTS - (np.hypot(*behind.spans[1]) / pitch if behind else 0)
        runs = runs_of(absent)
        found += [
            gauge.edge(side, start, end) for start, end in runs if first <= start < end <= last
        ]
    return [gap for gap in found if gap] + gauge.lost_sides()


def _within(starts: Array, way: Array, depths: Array) -> Array:
    """Points in the shallow half of a gap, where its shadow and its bared body are least."""
    return np.vstack([starts + share * depths[:, None] * way for share in (0.25, 0.5)])


class _Gauge:
    """Tells which stretches of the rim with no step are gaps, and measures them."""

    def __init__(self, frame: Array, rim: Rim, outline: Outline, px_per_mm: float | None) -> None:
        self._frame, self._rim, self._outline = frame, rim, outline
        before = np.arange(len(outline.corners)) - 1
        bisectors = outline.inward + outline.inward[before]
        self._bisectors = bisectors / np.hypot(*bisectors.T)[:, None]
        is_plank = outline.lengths.max() > 2.5 * outline.lengths.min()
        self._px_per_mm = px_per_mm or outline.span / (1200 if is_plank else 600)
        # How far along its diagonal each corner's material begins, and how far it may
        reach = 10 * self._px_per_mm
        near = np.minimum(median(rim.steps[:, 4:24]), median(rim.steps[:, -24:-4])[before])
        self._roundings = rim.first_steps(
            outline.corners, self._bisectors, reach, 0.45 * near[:, None]
        )
        rounding_mm = ROUNDING_MM[len(outline.corners)]
        self._rounding = rounding_mm * self._px_per_mm + 0.5
        if not px_per_mm:
            # The tile may be smaller than assumed, but then all its corners are rounded alike.
            most = rounding_mm * outline.lengths.min() / SMALLEST_TILE_MM
            alike = (
                min(1.4 * np.sort(self._roundings)[1], 2 * self._roundings.min() + 2, most) + 0.5
            )
            self._rounding = max(self._rounding, float(alike))
        self._least_legs = LEGS_MM * self._rounding / rounding_mm

    def _least(self, side: int) -> float:
        blurs = self._outline.all_blurs  # A shadow's corner is as round as its edge is soft.
        return float(max(self._rounding, blurs[side, 0], blurs[side - 1, -1]))

    def lost_sides(self) -> list[Gap]:
        """Sides that are breaks from end to end: hollow or askew, unlike all the others."""
        outline, gaps = self._outline, []
        count, least = len(outline.corners), SIDE_MM * self._px_per_mm
        ways = outline.chords @ (1, 1j)
        # How far each corner is from its ideal angle, in degrees
        slants = (np.degrees(np.angle(ways / ways[np.arange(count) - 1])) - 360 / count).tolist()
        for side, length in enumerate(outline.lengths):
            doubt = 1 if outline.seen[side] > 0.85 else 1.7  # The curve is then partly a guess.
            first, second, *others = slants[side:] + slants[:side]
            slant = min(abs(first), abs(second)) * (first * second < 0)
            wedge = length * np.tan(np.radians(slant))
            hollow = outline.curves[side, 0] - abs(outline.curves[side - count // 2, 0])
            if slant > max(doubt * SLANT, 4 * max(map(abs, others))):
                depth = float(wedge)
            elif hollow > doubt * HOLLOW * length:
                depth = float(hollow)
            else:
                continue
            chord, lost = outline.chords[side], -depth * outline.inward[side]
            points = outline.corners[side] + np.array([0 * chord, chord, chord / 2 + lost])
            gaps.append(Gap("edge", points, np.array([chord, lost]), depth, least, 0, False))
        return gaps

    def corner(self, side: int, after: int, before: int) -> Gap | None:
        """Where a side starts, if there is no step for so many points after and before it."""
        rim, least, first = self._rim, self._least(side), side * POINTS
        runs = np.array([after * rim.pitches[side], before * rim.pitches[side - 1]])
        if max(1.3 * self._roundings[side], 0.5 * runs.max()) < least:
            return None
        after, before, corner = max(after, 1), max(before, 1), self._outline.corners[side]
        ends = np.array([rim.gap_end(first + after - 1, 1), rim.gap_end(first - before, -1)])
        # A rail may lie under the tip, or along a side, and so hide how far a break reaches.
        room = 0.75 * self._outline.lengths[[side, side - 1]].min()
        reach = min(max(2 * runs.max(), 12 * self._roundings[side], 60), room)
        ahead, behind = (0.5 * reach / rim.pitches[[side, side - 1]]).astype(int)
        onward = rim.points[[side, side - 1], [ahead, -1 - behind]] - corner
        ways = onward / np.hypot(*onward.T)[:, None]
        found = find_break(self._frame, corner, ways, reach, rim.inset, rim.noise)
        counts = (0.8 * found.legs / rim.pitches[[side, side - 1]]).astype(int) + 1
        absent = min(
            rim.absent[side, : counts[0]].mean(), rim.absent[side - 1, -counts[1] :].mean()
        )
        # A shadow or a streak in the gap lowers the sureness of a plain break.
        is_sure = found.sureness + 0.25 * absent > SURE or (
            absent > 0.8
            and found.depth > 2 * least
            and found.legs.max() < 2.5 * found.legs.min()
            and rim.is_foreign(first - counts[1], first + counts[0], (corner + found.points) / 2)
        )
        heights = rim.closed_by(first - before, first + after)[::-1]
        if not is_sure or found.depth < least:
            gap = self._irregular_corner(side, after, before, ends, heights.min())
            if gap or not is_sure:
                return gap
        # The end of a run is the more exact, unless a rail or a shadow moved it.
        legs = np.hypot(*(ends - corner).T)
        is_exact = (legs > 0.85 * found.legs) & (legs < np.where(heights, 1.4, 1.25) * found.legs)
        legs = np.where(is_exact, legs, found.legs) + 0.5  # The blur hides the last of a leg.
        if legs.sum() < self._least_legs + 1:
            return None
        spans = legs[:, None] * ways
        like_print = found.depth < 2 * least and rim.is_like_print(first, legs.sum(), 1)
        points = np.vstack([corner, corner + spans, found.points])
        return Gap("corner", points, spans, found.depth, least, 0, like_print)

    def _irregular_corner(
        self, side: int, after: int, before: int, ends: Array, height: float
    ) -> Gap | None:
        """A gap of any form, or one that bares the tile's body, if both of its ends are clear."""
        rim, least, first = self._rim, self._least(side), side * POINTS
        corner, way = self._outline.corners[side], self._bisectors[side]
        legs = np.hypot(*(ends - corner).T)
        if not height or legs.sum() < self._least_legs or self._roundings[side] < 0.6 * least:
            return None
        shares = np.linspace(-0.9, 0.9, RAYS)[:, None]
        starts = corner + np.abs(shares) * np.where(shares > 0, ends[0] - corner, ends[1] - corner)
        depths = rim.first_steps(starts, way, 1.5 * legs.max() + 4 * rim.inset, 0.4 * height)
        closed = depths < legs.max() + 2 * rim.inset
        if closed.mean() <= 0.5 or not rim.is_belt(
            first - before, first + after, starts, way, depths
        ):
            return None
        points = np.vstack([corner, ends, (starts + depths[:, None] * way)[closed]])
        depth = min(depths[RAYS // 2 - 1 : RAYS // 2 + 2].max(), legs.max() + rim.inset)
        like_print = rim.is_like_print(first, legs.sum() / 2, 2) or rim.is_ink(
            first - before, first + after, _within(starts, way, depths)
        )
        return Gap("corner", points, ends - corner, float(depth), least, 0, like_print)

    def edge(self, side: int, start: int, end: int) -> Gap | None:
        """Within a side, if there is no step from one of its points up to another."""
        rim = self._rim
        length = (end - start) * rim.pitches[side]
        if length + rim.inset < CHIP_MM[0] * self._px_per_mm:
            return None
        first, way = side * POINTS, self._outline.inward[side]
        heights = [height for height in rim.closed_by(first + start, first + end) if height]
        height = min(heights, default=0)
        # One end is enough only beside a corner, or for a long gap, which may end on a rail.
        at_corner = start <= 1 or end >= POINTS - 1
        if len(heights) < (1 if at_corner or length > 20 * self._px_per_mm else 2):
            return None
        starts = rim.points[side, np.linspace(start, end - 1, RAYS).round().astype(int)]
        reach = 2 * length + 6 * rim.inset
        depths = rim.first_steps(starts, way, reach, 0.4 * height)
        if not rim.is_belt(first + start, first + end, starts, way, depths):
            return None
        ends = np.array([rim.gap_end(first + start, -1), rim.gap_end(first + end - 1, 1)])
        if np.hypot(*(ends[1] - ends[0])) < 0.5 * CHIP_MM[0] * self._px_per_mm:
            return None
        closed = depths < reach
        depth = float(np.sort(depths[closed])[-2]) if closed.mean() > 0.5 else np.inf
        points = np.vstack([ends, (starts + depths[:, None] * way)[depths <= min(depth, reach)]])
        spans = np.array([ends[1] - ends[0], min(depth, reach) * way])
        place = 0.5 - abs((start + end) / 2 / POINTS - 0.5)
        middle = first + (start + end) // 2
        like_print = (
            depth > reach
            or rim.is_like_print(middle, length, 2)
            or rim.has_grain(starts, way, depths)
            or rim.is_ink(first + start, first + end, _within(starts, way, depths))
            or rim.runs_inward(middle, length, depth)
        )
        least = max(CHIP_MM[1] * self._px_per_mm, 1.5 * rim.inset, 2.5 * self._rounding * at_corner)
        return Gap("edge", points, spans, depth, least, place, like_print)
