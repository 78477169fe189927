"""Pure functions on boxes (N, 4). Their cost follows the overlaps, not the square of N."""

import heapq
from collections import defaultdict
from itertools import pairwise

import cv2
import numpy as np

from mcaw.types import Array

_BAND = 64  # px; boxes are only compared within a horizontal band


def area(boxes: Array) -> Array:
    width, height = (np.maximum(boxes[..., k + 2] - boxes[..., k], 0) for k in (0, 1))
    return np.asarray(width * height)


def long_side(boxes: Array) -> Array:
    return np.asarray((boxes[..., 2:] - boxes[..., :2]).max(-1))


def intersection(a: Array, b: Array) -> Array:
    """The common box of each pair; its area is 0 if there is none."""
    # Column by column: NumPy is five times slower along an axis of two.
    common = np.maximum(a, b)
    for k in (2, 3):
        np.minimum(a[..., k], b[..., k], out=common[..., k])
    return np.asarray(common)


def iou(a: Array, b: Array) -> Array:
    common = area(intersection(a, b))
    return np.asarray(common / np.maximum(area(a) + area(b) - common, 1e-9))


def overlapping(boxes: Array) -> tuple[Array, Array]:
    """Every pair i < j of boxes that overlap."""
    top, bottom = (boxes[:, 1] // _BAND).astype(int), (boxes[:, 3] // _BAND).astype(int)
    box, band = _ranges(top, bottom + 1)
    # Lay the bands end to end, and sweep along them.
    shift = band * (np.abs(boxes).max(initial=0) * 2.0 + 1).astype(np.float64)
    left, right = boxes[box, 0] + shift, boxes[box, 2] + shift
    order = left.argsort()
    box, band = box[order], band[order]
    first, second = _ranges(np.arange(len(box)) + 1, np.searchsorted(left[order], right[order]))
    i, j = box[first], box[second]
    # A pair that shares several bands counts in the first of them.
    y1, y2 = boxes[:, 1], boxes[:, 3]
    meet = (band[first] == np.maximum(top[i], top[j])) & (y1[i] < y2[j]) & (y1[j] < y2[i])
    return np.minimum(i, j)[meet], np.maximum(i, j)[meet]


def overlapping_between(a: Array, b: Array) -> tuple[Array, Array]:
    """Every pair of a box i of `a` and a box j of `b` that overlap."""
    i, j = overlapping(np.concatenate([a, b]))
    across = (i < len(a)) & (j >= len(a))
    return i[across], j[across] - len(a)


def _ranges(start: Array, stop: Array) -> tuple[Array, Array]:
    """Each k of range(start[n], stop[n]), beside its n."""
    count = (stop - start).clip(0)
    owner = np.repeat(np.arange(len(count)), count)
    return owner, np.arange(len(owner)) + (start - count.cumsum() + count)[owner]


def survivors(count: int, winner: Array, loser: Array) -> Array:
    """Greedy suppression, given each pair in conflict with its better box first: who is kept."""
    keep = np.ones(count, bool)
    while True:
        again = np.ones(count, bool)
        again[loser[keep[winner]]] = False
        if (again == keep).all():
            return keep
        keep = again


def nms(boxes: Array, group: Array, threshold: float) -> Array:
    """Which of the boxes, best first, no better one of its group overlaps by over `threshold`."""
    order = group.argsort(kind="stable")
    sized = np.hstack([boxes[order, :2], boxes[order, 2:] - boxes[order, :2]], dtype=np.float64)
    firsts = np.unique(group[order], return_index=True)[1].tolist()
    keep = np.zeros(len(boxes), bool)
    for start, stop in pairwise([*firsts, len(boxes)]):
        ranks = range(stop - start, 0, -1)
        kept = cv2.dnn.NMSBoxes(sized[start:stop].tolist(), ranks, 0, threshold)
        keep[order[start:stop][kept]] = True
    return keep


def soft_nms(boxes: Array, scores: Array, threshold: float, *, gaussian: bool) -> Array:
    """Scores after Soft-NMS (Bodla et al.): an overlap lowers a score, where NMS would zero it."""
    i, j = overlapping(boxes)
    overlap = iou(boxes[i], boxes[j])
    decay = (
        np.exp(-(overlap**2) / 0.5) if gaussian else np.where(overlap > threshold, 1 - overlap, 1)
    )
    neighbours = defaultdict(list)
    for a, b, factor in zip(i.tolist(), j.tolist(), decay.tolist(), strict=True):
        neighbours[a].append((b, factor))
        neighbours[b].append((a, factor))
    current, settled = scores.tolist(), set()
    queue = sorted((-score, index) for index, score in enumerate(current))
    while queue:
        negated, best = heapq.heappop(queue)
        if -negated != current[best]:
            heapq.heappush(queue, (-current[best], best))
            continue
        settled.add(best)
        for other, factor in neighbours[best]:
            if other not in settled:
                current[other] *= factor
    return np.array(current, np.float32)


def islands(boxes: Array, land: Array) -> Array:
    """Number, from 1, the areas that the `land` boxes cover. Each box gets that under its centre.

    It is done on a map of 8 px cells, so its cost does not grow with how much the boxes overlap.
    """
    if not len(boxes):
        return np.zeros(0, np.int32)
    cells = ((boxes - np.tile(boxes[:, :2].min(0), 2)) / 8).astype(np.int32)
    covered = np.zeros(cells[:, :1:-1].max(0) + 1, np.uint8)
    for x1, y1, x2, y2 in cells[land].tolist():
        covered[y1 : y2 + 1, x1 : x2 + 1] = 1
    x, y = ((cells[:, :2] + cells[:, 2:]) // 2).T
    return np.asarray(cv2.connectedComponents(covered, connectivity=4)[1][y, x])


def groups(count: int, i: Array, j: Array) -> Array:
    """For each item, the lowest index that a chain of links (i, j) reaches."""
    root = np.arange(count)
    while (root[i] != root[j]).any():
        np.minimum.at(root, np.maximum(root[i], root[j]), np.minimum(root[i], root[j]))
        while (root != root[root]).any():
            root = root[root]
    return root
