"""Which report answers which defect. Matrices have a row a report and a column a defect."""

import numpy as np

from mcaw import boxes
from mcaw.types import Array, Detections, Sample

TIGHT_IOU = 0.5
LOOSE_IOU = 0.1
UNMATCHED = -1

# A link's gap to the next, over its long side. On ceramic-tiles' training part, 98 of 138 `line`
# boxes lie within this, and no `hole` does.
_LINK_GAP = 0.25


def overlaps(found: Detections, sample: Sample) -> tuple[Array, Array]:
    """IoU, and the share of each defect that each report covers."""
    reports, defects = found.boxes[:, None], sample.boxes
    covered = boxes.area(boxes.intersection(reports, defects)) / boxes.area(defects)
    return boxes.iou(reports, defects), covered


def pair(scores: Array, iou: Array, allowed: Array) -> Array:
    """Each report's defect or UNMATCHED: best score first, each takes its best free defect."""
    matches = np.full(len(scores), UNMATCHED)
    free = np.ones(iou.shape[1], bool)
    for row in _best_first(scores, allowed):
        if (options := allowed[row] & free).any():
            matches[row] = np.argmax(np.where(options, iou[row], -1))
            free[matches[row]] = False
    return matches


def pair_tightly(found: Detections, sample: Sample) -> Array:
    """COCO's rule: the right label, at IoU 0.5."""
    iou, _ = overlaps(found, sample)
    return pair(found.scores, iou, (iou >= TIGHT_IOU) & (found.labels[:, None] == sample.labels))


def judge(found: Detections, sample: Sample) -> tuple[Array, Array]:
    """The line's rule: the matrix of which reports find which defects, and which reports are right.

    A report of any label finds a defect at IoU 0.1, or a link of a chain by covering half of it.
    It is right if it is the first to report one of them.
    """
    iou, covered = overlaps(found, sample)
    spans = (covered >= 0.5) & _links(sample)
    finds = (iou >= LOOSE_IOU) | spans
    right = np.zeros(len(found), bool)
    free = np.ones(len(sample.labels), bool)
    for row in _best_first(found.scores, finds):
        if (options := finds[row] & free).any():
            right[row] = True
            best = np.argmax(np.where(options, iou[row], -1))
            free[best] = False
            if iou[row, best] < TIGHT_IOU:  # a report of the chain, and not of that one link
                free &= ~spans[row]
    return finds, right


def _links(sample: Sample) -> Array:
    """Which boxes all but touch another of their class, as those along a line do."""
    reach = _LINK_GAP * (sample.boxes[:, 2:] - sample.boxes[:, :2]).max(axis=1, keepdims=True)
    grown = sample.boxes + reach * [-1, -1, 1, 1]
    near = boxes.iou(grown[:, None], sample.boxes) > 0
    np.fill_diagonal(near, False)
    return np.asarray((near & (sample.labels[:, None] == sample.labels)).any(axis=1))


def _best_first(scores: Array, allowed: Array) -> Array:
    rows = np.flatnonzero(allowed.any(axis=1))
    return rows[np.argsort(-scores[rows], kind="stable")]
