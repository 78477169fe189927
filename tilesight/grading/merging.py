"""Makes one finding of all that different steps, or classes, report of one defect."""

from dataclasses import replace

import numpy as np

from mcaw import boxes as geometry
from mcaw.types import Array
from tilesight.findings import LIMIT, Findings

SAME_IOU = 0.4
PART = 0.7  # of the smaller box lies in the larger
FRAGMENT = 0.6  # the same, for a piece of a chip, whose boxes are loose
COVERS = 1 / 4  # the least share of a box that may stand for it
SMALLEST_PART = 1 / 12  # A speck within the wide box of a slanting line is a defect of its own.
NAMING_SCORE = 0.25  # from which the network may name what another step found
# Whose box and size are truest, best first. Geometry and subtraction see all of a defect.
SOURCES = ("shape", "face", "marks", "network", "texture")
CHIPS = ("edge", "corner")
BLOCKS = ("dark_block", "light_block")


def merged(found: Findings, reported: Array) -> Findings:
    """The `reported` findings, each defect once, surest first."""
    weak = found[~reported & (found.sources == "network") & (found.scores >= NAMING_SCORE)]
    found = _without_fragments(found[reported])
    ranks = np.array([SOURCES.index(source) for source in found.sources.tolist()])
    found = found[np.lexsort((-found.scores, ranks))]
    i, j = geometry.overlapping(found.boxes)
    same = _same(found, i, found, j)
    # Within one class the detector has suppressed already, as its model says.
    same &= (found.sources[i] != found.sources[j]) | (found.labels[i] != found.labels[j])
    same &= (found.sources[i] != found.sources[j]) | (found.sources[i] == "network")
    kept = geometry.survivors(len(found), i[same], j[same])
    scores, labels = found.scores.copy(), found.labels.tolist()
    for first, other in zip(i[same].tolist(), j[same].tolist(), strict=True):
        scores[first] = max(scores[first], found.scores[other])
        if labels[first] == "anomaly":
            labels[first] = found.labels[other]
    nameless, names = geometry.overlapping_between(found.boxes, weak.boxes)
    fits = _same(found, nameless, weak, names)
    for first, other in sorted(zip(nameless[fits], names[fits], strict=True)):
        if labels[first] == "anomaly":
            labels[first] = weak.labels[other]
    found = replace(found, scores=scores, labels=np.array(labels, str))[kept]
    return found[np.argsort(-found.scores, kind="stable")]


def _without_fragments(found: Findings) -> Findings:
    """Less each finding that is a piece of a larger one.

    A window that shows one end of a blot takes it for a chip in an edge. The outline shows only the
    sliver of a chip where the clay is gone too.
    """
    found = found[np.argsort(-geometry.area(found.boxes), kind="stable")]
    i, j = geometry.overlapping(found.boxes)
    whole, piece = found[i], found[j]
    common = geometry.area(geometry.intersection(whole.boxes, piece.boxes))
    share = geometry.area(piece.boxes) / geometry.area(whole.boxes)
    by_network = piece.sources == "network"
    in_chip = np.isin(whole.labels, CHIPS) & (by_network | (piece.labels == "edge"))
    chip = np.isin(piece.labels, CHIPS) & (in_chip | (by_network & np.isin(whole.labels, BLOCKS)))
    line = (piece.sources == "marks") & (piece.labels == whole.labels) & (share > SMALLEST_PART)
    # A truer source keeps its own box, unless that is much the smaller.
    gives_way = (chip | line) & (by_network | (share < COVERS))
    # A lowered threshold adds weak findings, which must not replace sure ones.
    gives_way &= whole.scores >= np.minimum(piece.scores, LIMIT)
    fragments = j[gives_way & (common > FRAGMENT * geometry.area(piece.boxes))]
    return found[~np.isin(np.arange(len(found)), fragments)]


def _same(a: Findings, i: Array, b: Findings, j: Array) -> Array:
    one, other = a.boxes[i], b.boxes[j]
    common = geometry.area(geometry.intersection(one, other))
    smaller, larger = np.sort([geometry.area(one), geometry.area(other)], 0)
    across = a.sources[i] != b.sources[j]
    # A finding is merged only into one that is not much smaller, or the defect would shrink.
    covers = geometry.area(one) >= COVERS * geometry.area(other)
    part = (common > PART * smaller) & (covers | (larger < 40**2))
    chips = np.isin(a.labels[i], CHIPS) & np.isin(b.labels[j], CHIPS)
    part &= chips | (smaller > SMALLEST_PART * larger) | (a.labels[i] == b.labels[j])
    return np.asarray((geometry.iou(one, other) > SAME_IOU) | (across & part))
