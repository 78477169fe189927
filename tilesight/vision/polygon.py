"""Finds the tile roughly, on a thumbnail: the straight edges that close into its polygon.

Only edges count, so the tile may be lighter or darker than what it lies on. A tile's sides end at
its corners, while a rail, a neighbour's side or a line of the print runs on or stops short.
"""

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.outline import sample
from tilesight.vision.thumbnail import ANGLES, BESIDE, FAINTEST, Thumbnail

SPREAD = np.arange(-6, 7)  # the bins for which an edge pixel votes, around its own direction
MIN_SIDE = 7  # px of the thumbnail
MIN_SEEN = 0.3  # of a side; a corner of 250 mm leaves 0.58, and rails may hide more
MAX_SLANT = np.radians(11)  # of a corner, from its ideal angle
USUAL_TAPER = np.radians(2)  # between opposite sides; a rail beside the tile makes more
RIVALS = 8  # polygons of each shape, at most, that the full frame decides between
BEAM = 250  # unfinished polygons that the search keeps
PAST = (1, 9)  # px past a corner, between which a side should not run on

_NORMALS = np.arange(ANGLES) * np.pi / ANGLES
_UNITS = np.stack([np.cos(_NORMALS), np.sin(_NORMALS)], 1).astype(np.float32)
_VOTES = (np.arange(ANGLES)[:, None] + SPREAD) % ANGLES
_VOTE_X, _VOTE_Y = _UNITS[_VOTES, 0], _UNITS[_VOTES, 1]
_NO_EDGE = 255
_APART = np.abs((np.arange(256) - np.arange(ANGLES)[:, None] + ANGLES // 2) % ANGLES - ANGLES // 2)
_ALIGNED = ((_APART <= ANGLES // 7) & (np.arange(256) < ANGLES)).ravel()  # [line's bin, pixel's]


class Lines:
    """A thumbnail's straight edges, each in both directions, and how they cross."""

    def __init__(self, thumbnail: Thumbnail, faintest: float) -> None:
        self._thumbnail = thumbnail
        height, width = thumbnail.pixels.shape[:2]
        self._centre = np.array([width - 1, height - 1], np.float32) / 2
        self._reach = int(np.hypot(width, height) / 2) + PAST[1] + 2
        places, bins, strengths = thumbnail.edges(faintest)
        directions = np.full((height, width), _NO_EDGE, np.uint8)
        directions[places[:, 1], places[:, 0]] = bins
        centred = places.astype(np.float32) - self._centre
        # An edge deep within what is enclosed is likely print.
        depths = cv2.distanceTransform(thumbnail.enclosed, cv2.DIST_C, 3)[*places.T[::-1]]
        weights = (strengths / FAINTEST) ** 0.2 * np.where(depths > 3, 0.6, 1.3)
        angles, offsets = _straight_edges(centred, bins, weights, self._reach)
        seen = self._seen_along(directions, angles, offsets)
        # Each line again, facing the other way. A side's normal points out of its polygon.
        self._facing = np.concatenate([_NORMALS[angles], _NORMALS[angles] + np.pi])
        self._offsets = np.concatenate([offsets, -offsets])
        totals = np.concatenate([seen, seen[:, ::-1]]).cumsum(1, dtype=np.float32)
        bounds = self._bounds(angles, offsets)
        bounding = np.concatenate([bounds, -bounds[:, ::-1]]).cumsum(1, dtype=np.float32)
        self._turns = (self._facing - self._facing[:, None]) % (2 * np.pi)
        sines = np.sin(self._turns)
        sines[np.abs(sines) < 0.1] = 0.1  # Such lines never meet at a corner.
        # [i, j]: where line j crosses line i, and how much of line i is seen up to there
        self._at = (self._offsets - self._offsets[:, None] * np.cos(self._turns)) / sines
        index = np.rint(self._at).clip(PAST[1] - self._reach, self._reach - PAST[1]).astype(int)
        index += self._reach + totals.shape[1] * np.arange(len(totals))[:, None]
        self._seen, (near, far) = totals.take(index), PAST
        self._bounding = bounding.take(index)
        self._before = (totals.take(index - near) - totals.take(index - far)) / (far - near)
        self._after = (totals.take(index + far) - totals.take(index + near)) / (far - near)

    def polygons(self) -> list[Array]:
        """The corners of the likeliest rectangles and hexagons, the best first."""
        found = [polygon for sides in (4, 6) for polygon in self._closed(sides)]
        return [corners for _, corners in sorted(found, key=lambda each: -each[0])]

    def _seen_along(self, directions: Array, angles: Array, offsets: Array) -> Array:
        """For each line and each pixel along it, whether an edge within 2 px runs the same way."""
        strips = np.zeros((len(angles), 5, 2 * self._reach + 1), np.uint8)
        flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
        normals = _UNITS[angles]
        along = normals[:, ::-1] * (-1, 1)
        origins = self._centre + (offsets[:, None] - 2) * normals - self._reach * along
        for strip, way in zip(strips, np.stack([along, normals, origins], 2), strict=True):
            # A line that leaves the frame is taken to run on.
            cv2.warpAffine(directions, way, strip.shape[::-1], strip, flags, cv2.BORDER_REPLICATE)
        aligned = _ALIGNED.take(strips + 256 * angles[:, None, None])
        seen: Array = np.maximum(aligned[:, 1:4].any(1), aligned.any(1) * np.float32(0.8))
        if not len(seen):
            return seen
        # Where another edge meets the line, the pixels' directions are those of neither.
        bridged = cv2.morphologyEx(seen, cv2.MORPH_CLOSE, np.ones((1, 5), np.uint8))
        return np.asarray(np.maximum(seen, bridged * (strips[:, 1:4].min(1) != _NO_EDGE)))

    def _bounds(self, angles: Array, offsets: Array) -> Array:
        """Along each line: 1 where only what lies behind it is enclosed, -1 for the reverse."""
        normals = np.tile(_UNITS[angles], (2, 1))
        starts = self._centre + 0.5 + np.r_[offsets - BESIDE, offsets + BESIDE][:, None] * normals
        if not len(starts):
            return np.zeros((0, 2 * self._reach + 1))
        steps = np.arange(-self._reach, self._reach + 1)
        inside = sample(self._thumbnail.enclosed, starts, normals[:, ::-1] * (-1, 1), steps)
        return np.asarray(np.subtract(*np.split(inside[..., 0].view(np.int8), 2)))

    def _closed(self, sides: int) -> list[tuple[float, Array]]:
        follows = np.abs(self._turns - 2 * np.pi / sides) < MAX_SLANT
        on_top = np.abs(self._facing - 1.5 * np.pi) <= np.pi / sides + 0.02
        chains = np.argwhere(follows & on_top[:, None])
        scores = np.zeros(len(chains))
        for _ in range(sides - 2):
            rows, added = follows[chains[:, -1]].nonzero()
            if not len(rows):
                return []
            chains = np.column_stack([chains[rows], added])
            scores = scores[rows] + self._score(*chains.T[-3:])
            best = np.argsort(-scores)[: min(BEAM, np.isfinite(scores).sum())]
            chains, scores = chains[best], scores[best]
        scores += self._score(*chains.T[[-2, -1, 0]]) + self._score(*chains.T[[-1, 0, 1]])
        kept = follows[chains[:, -1], chains[:, 0]] & np.isfinite(scores)
        chains, scores = chains[kept], scores[kept]
        facing, at = self._facing[chains], self._at[chains, np.roll(chains, 1, 1)]
        places = (self._offsets[chains] + 1j * at) * np.exp(1j * facing)
        half = sides // 2
        tapers = np.abs(self._turns[chains[:, :half], chains[:, half:]] - np.pi)
        perimeters = np.abs(places - np.roll(places, 1, 1)).sum(1)
        scores -= 3 * perimeters * (tapers - USUAL_TAPER).clip(0).sum(1)
        outside = np.maximum(abs(places.real) - self._centre[0], abs(places.imag) - self._centre[1])
        scores -= 6 * outside.clip(0).sum(1)
        if not len(chains):
            return []
        best = scores.argmax()
        # [polygon, corner, side of the best one]: how far outside that side
        beyond = (places[..., None] * np.exp(-1j * facing[best])).real - self._offsets[chains[best]]
        around = (beyond.max(1) > 2).all(1)
        chosen = {np.where(around, scores, -np.inf).argmax()} if around.any() else set()
        rivals = np.flatnonzero(scores >= scores[best] - 0.3 * perimeters[best])
        rivals = rivals[np.argsort(-scores[rivals])]
        while len(rivals) and len(chosen) < RIVALS:
            chosen.add(rivals[0])
            rivals = rivals[np.abs(places[rivals] - places[rivals[0]]).max(1) > 3]
        corners = self._thumbnail.to_frame(np.dstack([places.real, places.imag]) + self._centre)
        return [(scores[n], corners[n]) for n in chosen]

    def _score(self, before: Array, line: Array, after: Array) -> Array:
        """Of the side that two other lines cut from a line: its edge counts, and gaps cost."""
        length = self._at[line, after] - self._at[line, before]
        seen = self._seen[line, after] - self._seen[line, before]
        bounding = self._bounding[line, after] - self._bounding[line, before]
        before, after = self._before[line, before], self._after[line, after]
        runs_on = before**2 + after**2
        score = (
            seen
            + 0.4 * bounding
            - (length - seen)
            - runs_on * (8 + 0.15 * length)
            - 0.4 * length * (before * after) ** 2
        )
        return np.where((length >= MIN_SIDE) & (seen >= MIN_SEEN * length), score, -np.inf)


def _straight_edges(places: Array, bins: Array, weights: Array, reach: int) -> tuple[Array, Array]:
    """Hough's transform: each line's normal, in bins, and its distance from the centre."""
    width = 2 * reach + 1
    offsets = _VOTE_X[bins] * places[:, :1] + _VOTE_Y[bins] * places[:, 1:]
    cells = (offsets + (reach + 0.5)).astype(int) + _VOTES[bins] * width

    def count(chosen: Array, weights: Array | None, blur: float) -> Array:
        votes = np.bincount(chosen.ravel(), weights, ANGLES * width).astype(np.float32)
        across, turned = np.array([0.6, 1, 0.6]), np.array([blur, 1, blur])
        return cv2.sepFilter2D(votes.reshape(ANGLES, width), -1, across, turned)

    # Each pixel votes again, for its best line alone. Then a faint line shows beside a bold one.
    best = count(cells, None, 0.1).take(cells).argmax(1)
    votes = count(cells[np.arange(len(cells)), best], weights, 0.6)
    peaks = np.flatnonzero(votes > 0.7 * MIN_SIDE)
    peaks = peaks[votes.take(peaks) >= cv2.dilate(votes, np.ones((3, 3), np.uint8)).take(peaks)]
    angles, offsets = np.divmod(peaks[np.argsort(-votes.take(peaks))], width)
    kept = _few_of_each_direction(angles.tolist(), (offsets - reach).tolist())
    return angles[kept], (offsets[kept] - reach).astype(np.float32)


def _few_of_each_direction(angles: list[int], offsets: list[int]) -> list[int]:
    """Of lines given strongest first: each direction's strongest, and its outermost.

    A plank's short sides must not be crowded out by its grain, nor a faint side by a bold print.
    """
    groups: dict[int, list[int]] = {}
    for index, angle in enumerate(angles[:300]):
        groups.setdefault((angle + 10) % ANGLES // 20, []).append(index)
    kept = []
    for rank, group in enumerate(groups.values()):
        strongest = 16 if rank < 3 else 4
        rest = sorted(group[strongest : 3 * strongest], key=offsets.__getitem__)
        kept += [*group[:strongest], *{*rest[:4], *rest[-4:]}]
    return kept
