"""Material that is missing from a tile's ideal outline. Geometry finds it, with no model."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from mcaw.types import Array
from tilesight.vision.outline import Outline, median
from tilesight.vision.rim import POINTS, Rim, runs_of

RAYS = 15  # into a gap
ROUNDING_MM = 1.7  # along a corner's diagonal: a radius of 3 mm takes 1.24, a break of 5 mm over 2
SMALLEST_TILE_MM = 100
CHIP_MM = (4, 1)  # the least length and depth of a gap in a side
SIDE_MM = 3  # the least depth of a gap along all of a side
SLANT = 2  # degrees; perspective turns a side of ceramic-tiles by up to 1.6
HOLLOW = 0.012  # of a side, more than the opposite one is bowed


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
    rim = Rim(frame, outline)
    gauge = _Gauge(rim, outline, px_per_mm)
    # From each end of a side, as far as the edge is absent more than present
    ends = np.stack([rim.absent, rim.absent[:, ::-1]])[..., : POINTS * 3 // 4]
    balance = (11 * ends.view(np.int8) - 6).cumsum(2, dtype=np.int16)
    afters, befores = ((balance.argmax(2) + 1) * (balance.max(2) > 0)).tolist()
    corners = [gauge.corner(side, after, befores[side - 1]) for side, after in enumerate(afters)]
    found = [*corners]
    for side, absent in enumerate(rim.absent):
        first = afters[side] if corners[side] else 0
        last = POINTS - (befores[side] if corners[side + 1 - len(corners)] else 0)
        runs = runs_of(absent)
        found += [
            gauge.edge(side, start, end) for start, end in runs if first <= start < end <= last
        ]
    found += [gauge.bare_corner(side) for side, gap in enumerate(corners) if gap is None]
    return [gap for gap in found if gap] + gauge.lost_sides()


class _Gauge:
    """Tells which stretches of the rim with no step are gaps, and measures them."""

    def __init__(self, rim: Rim, outline: Outline, px_per_mm: float | None) -> None:
        self._rim, self._outline = rim, outline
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
        self._rounding = ROUNDING_MM * self._px_per_mm + 0.5
        if not px_per_mm:
            # The tile may be smaller than assumed, but then all its corners are rounded alike.
            most = ROUNDING_MM * outline.lengths.min() / SMALLEST_TILE_MM
            alike = (
                min(1.4 * np.sort(self._roundings)[1], 2 * self._roundings.min() + 2, most) + 0.5
            )
            self._rounding = max(self._rounding, float(alike))

    def _least(self, side: int) -> float:
        blurs = self._outline.all_blurs  # A shadow's corner is as round as its edge is soft.
        return float(max(self._rounding, blurs[side, 0], blurs[side - 1, -1]))

    def bare_corner(self, side: int) -> Gap | None:
        """Where shadows or rails hide a break's ends, its colour still tells it from the tile."""
        outline, least = self._outline, self._least(side)
        corner, way = outline.corners[side], self._bisectors[side]
        probes = [0.6 * least] if self._roundings[side] > 0.5 * least else []
        # A rail may lie under the very tip.
        near = self._rim.absent[side, : POINTS // 10], self._rim.absent[side - 1, -POINTS // 10 :]
        if min(each.mean() for each in near) > 0.2:
            probes.append(0.025 * outline.lengths.min())
        depth = max((self._rim.foreign_depth(side, way, at) for at in probes), default=0)
        if depth <= 2.2 * least:
            return None
        ways = outline.chords[[side, side - 1]] / outline.lengths[[side, side - 1], None]
        legs = ways * depth / (ways @ way)[:, None]
        return Gap("corner", np.vstack([corner, corner + legs]), legs, depth, least, 0, False)

    def lost_sides(self) -> list[Gap]:
        """Sides that are breaks from end to end: hollow or askew, unlike all the others."""
        outline, gaps = self._outline, []
        count, least = len(outline.corners), SIDE_MM * self._px_per_mm
        ways = outline.chords @ (1, 1j)
        # How far each corner is from its ideal angle, in degrees
        slants = np.degrees(np.angle(ways / ways[np.arange(count) - 1])) - 360 / count
        for side, length in enumerate(outline.lengths):
            doubt = 1 if outline.seen[side] > 0.85 else 1.7  # The curve is then partly a guess.
            own, others = np.split(np.roll(slants, -side), [2])
            slant = np.abs(own).min() * (own.prod() < 0)
            wedge = length * np.tan(np.radians(slant))
            hollow = outline.curves[side, 0] - abs(outline.curves[side - count // 2, 0])
            if slant > max(doubt * SLANT, 4 * np.abs(others).max()):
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
        rim = self._rim
        shorter = min(after * rim.pitches[side], before * rim.pitches[side - 1])
        least = self._least(side)
        if max(self._roundings[side], 0.4 * shorter) < least:
            return None
        outline, first = self._outline, side * POINTS
        corner, way = outline.corners[side], self._bisectors[side]
        after, before = max(after, 1), max(before, 1)
        heights = rim.closed_by(first - before, first + after)
        height = min(heights, default=0)
        ends = np.array([rim.gap_end(first + after - 1, 1), rim.gap_end(first - before, -1)])
        legs = np.hypot(*(ends - corner).T)
        if legs.sum() < 4 * self._rounding:
            return None
        shares = np.linspace(-0.9, 0.9, RAYS)[:, None]
        starts = corner + np.abs(shares) * np.where(shares > 0, ends[0] - corner, ends[1] - corner)
        # A break runs from one end to the other. Before it may lie rails, bolts and its shadow.
        across = (ends[1] - ends[0])[::-1] * (1, -1)
        to_chord = np.abs((ends[0] - starts) @ across / (way @ across + 1e-6)).clip(max=legs.max())
        lead, reach = 0.4 * to_chord, 1.5 * legs.max() + 4 * rim.inset
        depths = lead + rim.first_steps(starts + lead[:, None] * way, way, reach, 0.4 * height)
        deepest = np.full(RAYS, legs.max()) if len(heights) == 2 else 2.2 * to_chord
        closed = depths < deepest + 2 * rim.inset
        # Where rails hide both its ends, only a large break that runs nearly straight is sure.
        straight = np.abs(depths - to_chord) < 0.3 * to_chord + 2 * rim.inset
        is_sure = legs.min() > 12 * rim.inset and straight.mean() > 0.7
        if not (is_sure or (height and closed.mean() > 0.5)):
            return None
        if not (is_sure or rim.is_belt(first - before, first + after, starts, way, depths)):
            return None
        points = np.vstack([corner, ends, (starts + depths[:, None] * way)[closed]])
        depth = min(depths[RAYS // 2 - 1 : RAYS // 2 + 2].max(), deepest[RAYS // 2] + rim.inset)
        like_print = depth < 1.3 * least and rim.is_like_print(first, legs.sum(), 1)
        return Gap("corner", points, ends - corner, float(depth), float(least), 0, like_print)

    def edge(self, side: int, start: int, end: int) -> Gap | None:
        """Within a side, if there is no step from one of its points up to another."""
        rim = self._rim
        length = (end - start) * rim.pitches[side]
        if length + rim.inset < CHIP_MM[0] * self._px_per_mm:
            return None
        first, way = side * POINTS, self._outline.inward[side]
        heights = rim.closed_by(first + start, first + end)
        if not (height := min(heights, default=0)):
            return None
        starts = rim.points[side, np.linspace(start, end - 1, RAYS).round().astype(int)]
        reach = 2 * length + 6 * rim.inset
        depths = rim.first_steps(starts, way, reach, 0.4 * height)
        if not rim.is_belt(first + start, first + end, starts, way, depths):
            return None
        ends = np.array([rim.gap_end(first + start, -1), rim.gap_end(first + end - 1, 1)])
        closed = depths < reach
        depth = float(np.sort(depths[closed])[-2]) if closed.mean() > 0.5 else np.inf
        points = np.vstack([ends, (starts + depths[:, None] * way)[depths <= min(depth, reach)]])
        spans = np.array([ends[1] - ends[0], min(depth, reach) * way])
        place = 0.5 - abs((start + end) / 2 / POINTS - 0.5)
        middle = first + (start + end) // 2
        if depth > length / 2 and len(heights) == 2 and rim.runs_across(middle, height):
            depth, like_print = np.inf, False
        else:
            like_print = depth > reach or rim.is_like_print(middle, length, 2)
            like_print = like_print or rim.has_own_hue(first + start, first + end, height)
            like_print = like_print or rim.runs_inward(middle, length, depth)
        at_corner = start <= 1 or end >= POINTS - 1
        least = max(CHIP_MM[1] * self._px_per_mm, 1.5 * rim.inset, 2.5 * self._rounding * at_corner)
        return Gap("edge", points, spans, depth, least, place, like_print)
