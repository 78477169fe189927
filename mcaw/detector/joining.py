"""From what each window saw to one box for each defect."""

from dataclasses import dataclass, field, replace

import numpy as np

from mcaw import boxes as geometry
from mcaw.card import MIN_SCORE, Suppression
from mcaw.types import Array, Detections

NMS_IOU = 0.4
# Two windows saw the same defect if, where both look, their boxes agree this well.
SAME_IOU = 0.3
# A box under this share of a better one's score neither joins nor extends it: it may span two.
WEAK = 0.3
# Only pieces this sure carry a line onward; weaker ones would chain through any print.
LINK_SCORE = 0.25
# A box this near a window's border may go on beyond it.
BORDER = 4


@dataclass(frozen=True)
class WindowBoxes(Detections):
    """Boxes, each as one window saw it."""

    windows: Array = field(default_factory=lambda: np.zeros((0, 4), np.float32))  # (N, 4)
    pieces: Array = field(default_factory=lambda: np.zeros(0, bool))  # a stretch of a line


def best_first(found: Detections) -> Array:
    """An order that does not depend on which thread finished first."""
    return np.lexsort((found.boxes @ np.array([1, 1e4, 1e-2, 1e2]), -found.scores))


def join(seen: WindowBoxes, suppression: Suppression) -> Detections:
    seen = seen[best_first(seen)]
    wholes = _across_seams(_each_window_alone(seen[~seen.pieces], suppression))
    found = Detections.concatenate([wholes, _beside(_lines(seen[seen.pieces]), wholes)])
    return distinct(found) if suppression == "nms" else found[best_first(found)]


def distinct(found: Detections) -> Detections:
    """Best first, less each box that repeats a better one of its class or is a part of it."""
    found = found[best_first(found)]
    i, j = geometry.overlapping(found.boxes)
    better, worse = found.boxes[i], found.boxes[j]
    common = geometry.area(geometry.intersection(better, worse))
    smaller, larger = np.sort([geometry.area(better), geometry.area(worse)], 0)
    # A spot within the wide box of a slanting line is a defect of its own, and so is a short line.
    part = (common > 0.7 * smaller) & (smaller > larger / 12)
    repeat = (found.labels[i] == found.labels[j]) & (part | (geometry.iou(better, worse) > NMS_IOU))
    return found[geometry.survivors(len(found), i[repeat], j[repeat])]


def _each_window_alone(seen: WindowBoxes, suppression: Suppression) -> WindowBoxes:
    """Suppress within each window and class. Classes have different thresholds, so a surer box
    of another class may not be reported, and must not remove one that would be."""
    origins = seen.windows[:, :2].astype(np.float64)
    if suppression == "nms":
        return seen[geometry.nms(seen.boxes, origins @ [2**26, 1] + seen.labels / 2**10, NMS_IOU)]
    shifts = origins * 3 + seen.labels[:, None] * (3 * seen.windows.max(initial=0), 0)
    apart = seen.boxes + np.tile(shifts, 2)  # so that no two windows or classes overlap
    scores = geometry.soft_nms(apart, seen.scores, NMS_IOU, gaussian=suppression == "soft-gaussian")
    seen = replace(seen, scores=scores)[scores >= MIN_SCORE]
    return seen[best_first(seen)]


def _across_seams(seen: WindowBoxes) -> Detections:
    """A defect that two windows saw counts once. If the best view was cut, the others extend it."""
    i, j = geometry.overlapping(seen.boxes)
    shared = geometry.intersection(seen.windows[i], seen.windows[j])
    agreement = geometry.iou(*(geometry.intersection(seen.boxes[k], shared) for k in (i, j)))
    alike = (agreement > SAME_IOU) & (seen.scores[j] > WEAK * seen.scores[i])
    same = alike & (seen.windows[i] != seen.windows[j]).any(1) & (seen.labels[i] == seen.labels[j])
    root = geometry.groups(len(seen), i[same], j[same])
    merged = _merge(seen, root, _goes_on(seen, root) & (seen.scores > WEAK * seen.scores[root]))
    covered = geometry.area(geometry.intersection(seen.boxes, merged.boxes[root]))
    return merged[(root == np.arange(len(seen))) | (covered < 0.5 * geometry.area(seen.boxes))]


def _goes_on(seen: WindowBoxes, root: Array) -> Array:
    """Which boxes show more of their defect, past a side where its best view was cut.

    Each window speaks once for a defect. Its second-best box would only make the whole too wide.
    """
    window = seen.windows[root]
    cut = np.abs(seen.boxes[root] - window) < BORDER
    beyond = (seen.boxes - window) * np.array([-1, -1, 1, 1]) > 0
    _, firsts = np.unique(np.column_stack([root, seen.windows[:, :2]]), axis=0, return_index=True)
    return np.asarray((cut & beyond).any(1) & np.isin(np.arange(len(seen)), firsts))


def _lines(pieces: WindowBoxes) -> Detections:
    """Pieces that touch make one line. Weak ones on a sure line are only its fringe."""
    if not len(pieces):
        return Detections()
    sure = pieces.scores >= LINK_SCORE
    line = geometry.islands(pieces.boxes, sure)
    weak = line == 0
    line[weak] = line.max() + geometry.islands(pieces.boxes[weak], weak[weak])
    keep = sure | weak
    pieces, line = pieces[keep], line[keep]
    _, best, member = np.unique(line, return_index=True, return_inverse=True)
    votes = np.zeros((len(best), pieces.labels.max() + 1))
    np.add.at(votes, (member, pieces.labels), pieces.scores)
    merged = _merge(pieces, best[member], extends=np.ones(len(pieces), bool))[best]
    return replace(merged, labels=votes.argmax(1))


def _beside(lines: Detections, wholes: Detections) -> Detections:
    """The lines, less each that is mostly the rim of a surer spot."""
    i, j = geometry.overlapping_between(wholes.boxes, lines.boxes)
    common = geometry.area(geometry.intersection(wholes.boxes[i], lines.boxes[j]))
    rim = (common > 0.5 * geometry.area(lines.boxes[j])) & (wholes.scores[i] > lines.scores[j])
    return lines[~np.isin(np.arange(len(lines)), j[rim])]


def _merge(seen: WindowBoxes, root: Array, extends: Array) -> Detections:
    """Grow each group's best box over those of its members that may extend it."""
    boxes = seen.boxes.copy()
    np.minimum.at(boxes[:, :2], root[extends], seen.boxes[extends, :2])
    np.maximum.at(boxes[:, 2:], root[extends], seen.boxes[extends, 2:])
    return Detections(boxes, seen.scores, seen.labels)
