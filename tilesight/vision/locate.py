"""Where the frame's one whole tile lies, whatever its colour and whatever it lies on."""

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.errors import BadView
from tilesight.vision.outline import NEAR, Outline, contrast, sample
from tilesight.vision.polygon import Lines, Polygon
from tilesight.vision.side_tracing import edges_at_ends, trace
from tilesight.vision.thumbnail import FAINTEST, Thumbnail

MIN_SEEN = 0.35  # of each side
MIN_SEEN_IN_ALL = 0.65
MAX_TAPER = 8  # degrees between opposite sides; perspective gives ceramic-tiles up to 3
PAST = np.array([-0.02, -0.01, 0.005, 0.014])  # of a side: two places short of a corner, two past
MAX_TRACES = 8
OUTER = 1.3
SHARD = 0.1  # of the tile's area: a smaller piece beside it is ignored
AS_A_PART = (
    "If this camera shows only a part of a tile, set `whole_tile = false` in the recipe, "
    "or use `--part`"
)


def locate(frame: Array, thumbnail: Thumbnail | None = None) -> Outline:
    """Raises BadView unless one whole tile is in view."""
    thumbnail = thumbnail or Thumbnail(frame)
    slack = 1.5 * float(thumbnail.step.max())
    outline = _plain_outline(frame, thumbnail, slack)
    outline = outline or _patterned_outline(frame, thumbnail, slack)
    outline = outline or _outline_on_rollers(frame, thumbnail, slack)
    # Faint edges come first, or a light panel would be taken for the dark tile that bears it.
    for strength in (1, 3, 0.4):
        if outline is None and min(thumbnail.grey.shape) > 8:
            lines = Lines(thumbnail, strength * thumbnail.faintest_edge())
            outline = _best(frame, thumbnail, lines.polygons(), slack)
    if outline is None:
        raise _no_whole_tile(thumbnail)
    room = np.minimum(outline.contour, frame.shape[1::-1] - outline.contour)
    if room.min() < -1 or room[16::32].min() < 3:  # at a corner, or in the middle of a side
        raise _cut_off()
    if _largest_piece(outline, thumbnail) > SHARD * cv2.contourArea(outline.contour):
        raise second_piece()
    return outline


def _plain_outline(frame: Array, thumbnail: Thumbnail, slack: float) -> Outline | None:
    """Most tiles stand out so plainly that the search among lines, four times as slow, can wait."""
    corners = thumbnail.plain_polygon(5)
    corners = thumbnail.plain_polygon(13) if corners is None else corners  # past wide rails
    if corners is None:
        return None
    outline = trace(frame, corners, slack)
    if outline.seen.min() < 0.8 or not _is_a_tile(outline) or _around(outline, thumbnail):
        return None
    stops_short, runs_on = _ends(frame, outline, 0)
    return None if runs_on.any() or np.logical_and(*_by_side(stops_short)).any() else outline


def _patterned_outline(frame: Array, thumbnail: Thumbnail, slack: float) -> Outline | None:
    """A patchwork's own lines are bolder than its edge, and would win the search among lines."""
    corners = thumbnail.foreign_polygon()
    if corners is None:
        return None
    outline = trace(frame, corners, slack)
    if outline.seen.min() < 0.5 or not _is_a_tile(outline) or _around(outline, thumbnail):
        return None
    return None if (_ends(frame, outline)[1] & _runs_far(frame, outline)).any() else outline


def _outline_on_rollers(frame: Array, thumbnail: Thumbnail, slack: float) -> Outline | None:
    """A roller's edge is bolder than the tile's too, and may run just beside it."""
    for axis in (1, 0):
        if (corners := thumbnail.polygon_on_rollers(axis)) is not None:
            outline = trace(frame, corners, slack, rollers=frame.take([int(slack)], axis))
            if outline.seen.min() >= 0.7 and _is_a_tile(outline):
                return outline
    return None


def _around(outline: Outline, thumbnail: Thumbnail) -> list[Array]:
    """The polygon of the next edges, if one runs outside every side, as around a tile's panel."""
    sides = len(outline.corners)
    starts = outline.contour[2::4] / thumbnail.step
    ways = -outline.inward.repeat(len(starts) // sides, 0)
    levels = sample(thumbnail.pixels, starts, ways, np.arange(2, 60))
    usual = np.sort(levels.reshape(sides, -1, *levels.shape[1:]), 1)[:, len(starts) // sides // 2]
    steps = contrast(usual[:, 2:], usual[:, :-2]) > FAINTEST / 2.5
    if not steps.any(1).all():
        return []
    moves = (steps.argmax(1) + 3.5) * thumbnail.step.mean() / np.sin(2 * np.pi / sides)
    return [_pushed_out(outline, moves)]


def _ends(frame: Array, outline: Outline, share: float = 0.25) -> tuple[Array, Array]:
    """At each side's two ends: whether its edge stops short, and whether it runs on."""
    edges = edges_at_ends(frame, outline, PAST * outline.lengths.mean(), share)
    return ~(edges[..., 0] | edges[..., 1]), edges[..., 2] & edges[..., 3]


def _runs_far(frame: Array, outline: Outline) -> Array:
    """Further than the edge of a rail that crosses a side at a slight slant"""
    return edges_at_ends(frame, outline, 2 * PAST[-1:] * outline.lengths.mean())[..., 0]


def _best(
    frame: Array, thumbnail: Thumbnail, polygons: list[Polygon], slack: float
) -> Outline | None:
    """Traces the likeliest first. Once one is flawless, only a larger one can still be the tile."""
    best, most, is_cut = None, 0.0, False
    waiting = [(polygon.corners, polygon) for polygon in reversed(polygons)]
    for _ in range(MAX_TRACES):
        if not waiting:
            break
        corners, polygon = waiting.pop()
        outline = trace(frame, corners, slack)
        if not _is_a_tile(outline):
            continue
        stops_short, runs_on = _ends(frame, outline)
        at_best = _extent(outline.corners)
        seen = np.average(outline.seen, weights=outline.lengths) ** 1.5
        # A side that runs on at both ends is a rail's.
        flaws = runs_on.sum() + 2 * runs_on.all(1).sum() + 0.15 * stops_short.sum()
        evidence = at_best * seen * 0.87**flaws
        # Of two outlines, one within the other, the inner one is likely a printed border.
        nesting = (
            0
            if best is None
            else _encloses(outline.corners, best.corners) - _encloses(best.corners, outline.corners)
        )
        if evidence * OUTER**nesting > most:
            best, most = outline, 1.002 * evidence
            # One side is then only a line across something longer, such as a tile that is cut off.
            is_cut = bool(np.logical_and(*_by_side(runs_on & _runs_far(frame, outline))).any())
            waiting = [each for each in waiting if _may_beat(each[1], outline, most, slack)]
            if nesting <= 0:
                waiting += [(larger, polygon) for larger in _around(outline, thumbnail)]
        misplaced = runs_on.any() or np.logical_and(*_by_side(stops_short)).any()
        if misplaced and 1.05 * at_best * seen > most and corners is polygon.corners:
            waiting += [(moved, polygon) for moved in _moved(frame, outline)]
    return None if is_cut else best


def _by_side(ends: Array) -> tuple[Array, Array]:
    """From each side's own ends (sides, 2), the two ends that meet it."""
    order = np.arange(len(ends))
    return ends[order - 1, 1], ends[order + 1 - len(ends), 0]


def _extent(corners: Array) -> float:
    """Between perimeter and area: a plank gains little by a rail, and a hexagon by its tips."""
    points = corners.astype(np.float32)
    return float(cv2.contourArea(points) ** 0.25 * cv2.arcLength(points, closed=True) ** 0.5)


def _encloses(outer: Array, inner: Array) -> int:
    around = outer.astype(np.float32)
    depths = (cv2.pointPolygonTest(around, corner, measureDist=True) for corner in inner.tolist())
    return int(all(depth > NEAR for depth in depths))


def _may_beat(polygon: Polygon, outline: Outline, evidence: float, slack: float) -> bool:
    if _encloses(polygon.corners, outline.corners):
        return polygon.seen > 0.6
    if _extent(polygon.corners) * min(polygon.seen + 0.05, 1) < evidence * (
        1 + 0.04 * polygon.runs_on
    ):
        return False
    return (
        len(polygon.corners) != len(outline.corners)
        or np.abs(polygon.corners - outline.corners).max() > 2 * slack
    )


def _moved(frame: Array, outline: Outline) -> list[Array]:
    """The corners, with each side moved to where the edges of its two neighbours end, if any."""
    step = 0.005 * outline.lengths.mean()
    edges = edges_at_ends(frame, outline, step * np.arange(-24, 80))
    onward, back = edges[..., 25:], edges[..., 23::-1]
    ended = ~(onward[..., :-1] | onward[..., 1:])
    begun = back[..., :-1] & back[..., 1:]
    begun[..., -1] = True
    outward, inward = ended.argmax(2), begun.argmax(2)  # A rail's edge never ends, and gives 0.
    first, second = _by_side(np.where(inward > 2, -inward, outward * (outward > 1)))
    # If only one of them runs on, the other may end at a broken corner.
    moves = np.where(first * second > 0, np.minimum(abs(first), abs(second)) * np.sign(first), 0)
    moves = np.where(first * second < 0, np.maximum(first, second), moves) * step
    return [_pushed_out(outline, moves)] if moves.any() else []


def _pushed_out(outline: Outline, moves: Array) -> Array:
    """The corners, with each side moved so many px along its neighbours."""
    ways, before = outline.chords / outline.lengths[:, None], np.arange(len(moves)) - 1
    return np.asarray(outline.corners + moves[:, None] * ways[before] - moves[before, None] * ways)


def _is_a_tile(outline: Outline) -> bool:
    half = len(outline.corners) // 2
    facing = -(outline.inward[:half] * outline.inward[half:]).sum(1)
    return bool(
        outline.seen.min() >= MIN_SEEN
        and outline.seen.mean() >= MIN_SEEN_IN_ALL
        and facing.min() > np.cos(np.radians(MAX_TAPER))
        and (np.abs(outline.curves[:, 2:].sum(1)) < 0.05 * outline.lengths).all()
    )


def _largest_piece(outline: Outline, thumbnail: Thumbnail) -> float:
    """The area of what stands out from the belt beside the tile, clear of the frame's border."""
    grey, tile = thumbnail.grey, thumbnail.mask(outline.contour)
    beside = cv2.bitwise_not(cv2.dilate(tile, np.ones((3, 3), np.uint8)))
    near = cv2.bitwise_and(cv2.dilate(tile, np.ones((7, 7), np.uint8)), beside)
    counts = cv2.calcHist([grey], [0], near, [256], [0, 256]).cumsum()
    belt = float(counts.searchsorted(counts[-1] / 2))
    # A second tile may be of another product, and fainter than the first. The light varies less.
    leeway = min(max(0.45 * abs(cv2.mean(grey, tile)[0] - belt), 6), 15 + 0.3 * belt)
    is_other = np.abs(np.arange(256) - belt) > leeway
    other = cv2.bitwise_and(cv2.LUT(grey, is_other.view(np.uint8)), beside)
    if cv2.countNonZero(other) < 0.5 * SHARD * cv2.countNonZero(tile):
        return 0
    # Wider cuts part a piece from the rails that join it to the border.
    short = outline.lengths.min() / thumbnail.step.max()
    areas = (
        cv2.contourArea(shape) + cv2.arcLength(shape, closed=True) / 2
        for width in {5, max(int(0.12 * short) | 1, 5), int(0.4 * short) | 1}
        for shape in thumbnail.shapes_within(other, width)
        if cv2.contourArea(shape) > 0.7 * cv2.contourArea(cv2.convexHull(shape))
    )
    return float(max(areas, default=0) * thumbnail.step.prod())


def second_piece() -> BadView:
    return BadView(
        "no_tile",
        "more than one tile or piece of a tile is in view; leave more room between tiles, "
        "and look for a broken one",
    )


def _cut_off() -> BadView:
    return BadView("cut_off", f"the tile is cut off by the frame's border. {AS_A_PART}")


def _no_whole_tile(thumbnail: Thumbnail) -> BadView:
    """A tile that is cut off shows as strong edges that turn a corner and leave the frame."""
    height, width = thumbnail.pixels.shape[:2]
    places, bins, _ = thumbnail.edges(6 * FAINTEST)
    at_border = ((places < 2) | (places > (width - 3, height - 3))).any(1).sum()
    directions = np.bincount(bins // 20, minlength=6)
    if at_border and np.sort(directions)[-2] > 20:
        return _cut_off()
    return BadView("no_tile", f"no whole tile is in view, or the tile is broken. {AS_A_PART}")
