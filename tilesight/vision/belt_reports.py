"""Takes out what the network reports of the belt, and of a sound edge that merely lies askew."""

from dataclasses import replace
from itertools import product

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.findings import Findings
from tilesight.vision.outline import Outline, contrast, median, sample

MIN_DEPTH = 3  # px that a box must reach into the tile
LONG = 64  # px of the edge. A shorter chip may be too faint for anything but the network.
BAND = 48  # px inward, within which a chip ends
STEP = 14  # levels over 4 px, beyond the grain of the print
MIN_CHIPPED = 0.15  # of the edge within the box
DOUBT = 0.2  # what is left of a sound edge's score

_ALONG = np.linspace(-1, 1, 300)


def on_the_tile(frame: Array, found: Findings, outline: Outline | None) -> Findings:
    if outline is None or not len(found):
        return found
    found = found[np.array([_reaches_in(box, outline) for box in found.boxes])]
    scores = found.scores.copy()
    for n in np.flatnonzero(np.isin(found.labels, ("edge", "corner"))):
        if _is_sound(frame, found.boxes[n], outline):
            scores[n] *= DOUBT
    return replace(found, scores=scores)


def _reaches_in(box: Array, outline: Outline) -> bool:
    x1, y1, x2, y2 = box.tolist()
    points = product(((x1 + x2) / 2, x1, x2), ((y1 + y2) / 2, y1, y2))
    if any(
        cv2.pointPolygonTest(outline.contour, at, measureDist=True) > MIN_DEPTH for at in points
    ):
        return True
    within = (outline.contour > box[:2] + MIN_DEPTH) & (outline.contour < box[2:] - MIN_DEPTH)
    return bool(within.all(1).any())


def _is_sound(frame: Array, box: Array, outline: Outline) -> bool:
    """Whether a long stretch of edge has next to no step inside it, where a chip would end."""
    if np.hypot(*(box[2:] - box[:2])) < LONG:
        return False
    points = outline.points(_ALONG)
    within = ((points > box[:2] - MIN_DEPTH) & (points < box[2:] + MIN_DEPTH)).all(2)
    if within.sum(1) @ outline.lengths / len(_ALONG) < LONG:
        return False
    ways = outline.inward[np.nonzero(within)[0]]
    levels = sample(frame, points[within], ways, outline.usual_blur + np.arange(BAND))
    slopes = contrast(levels[:, 4:], levels[:, :-4])
    # A bevel steps all along the side, and by little.
    usual = np.minimum(median(slopes.T), 2 * STEP)
    chipped = (slopes - usual).max(1) > STEP + 3 * median(usual)
    return bool(chipped.mean() < MIN_CHIPPED)
