"""The strips along a tile's sides where a shifted print shows what no taught tile did.

MCAW-YOLO judges them alone. A strip is long and narrow, so its pieces share one window.
"""

from collections.abc import Iterable, Mapping

import numpy as np

from mcaw.boxes import long_side
from mcaw.detector import Detector
from mcaw.types import Array
from tilesight.findings import Findings
from tilesight.vision.faces.canvas import STEP
from tilesight.vision.faces.comparison import Comparison
from tilesight.vision.outline import Outline, sample

NARROWEST = 8  # px; in less, the network could see no defect
USUAL_WIDTH = 16  # px
MARGIN = 10  # px that the network sees around each piece
LARGEST = 64  # px; what is larger reaches past the strip, where the face judges it
SURER = 5  # times the odds that the network gave the print itself


def marks_in_strips(
    frame: Array,
    outline: Outline,
    compared: Comparison,
    detector: Detector,
    print_scores: Mapping[str, float],
) -> Findings:
    """What the network says of the print itself is no evidence in a strip of that print."""
    widths = np.roll(_uncovered(compared), compared.turn).tolist()
    found = _search(frame, outline, [w * (w > NARROWEST) for w in widths], detector)
    usual = np.array([print_scores.get(label, 0) for label in found.labels.tolist()])
    return found[found.scores * (1 - usual) > SURER * usual * (1 - found.scores)]


def marks_along_sides(frame: Array, outline: Outline, detector: Detector) -> Findings:
    """On a good tile, these are the print's own."""
    return _search(frame, outline, [USUAL_WIDTH] * len(outline.corners), detector)


def _uncovered(compared: Comparison) -> list[int]:
    """For each side in the face's own turn, the px of the frame that its reference lacks."""
    corners, rings, widths = compared.tile.corners, compared.reference.rings, []
    for start, end in zip(corners, np.roll(corners, -1, 0), strict=True):
        inward = (end - start)[::-1] * (-1, 1) / np.hypot(*(end - start))
        steps = (start + end) / 2 + np.arange(min(rings.shape) // 4)[:, None] * inward
        x, y = steps.clip(0, np.subtract(rings.shape[::-1], 1)).astype(int).T
        widths.append(STEP * int((rings[y, x] > 0).argmax()))
    return widths


def _search(frame: Array, outline: Outline, widths: Iterable[int], detector: Detector) -> Findings:
    sides = [(side, width) for side, width in enumerate(widths) if width]
    return Findings.concatenate([_search_side(frame, outline, *each, detector) for each in sides])


def _search_side(
    frame: Array, outline: Outline, side: int, width: int, detector: Detector
) -> Findings:
    window, length, inward = detector.card.window, outline.lengths[side], outline.inward[side]
    piece, pitch = window - 2 * MARGIN, width + 2 * MARGIN
    starts = np.arange(0, length, piece).clip(max=max(length - piece, 0)) - MARGIN
    along = (starts[:, None] + np.arange(window)).ravel()
    points = outline.points(2 * along / length - 1)[side]
    strip = sample(frame, points, inward[None], np.arange(pitch) - MARGIN)
    sheet = np.hstack(np.split(strip if frame.ndim == 3 else strip[..., 0], len(starts)))
    seen = Findings.named(detector.detect(sheet), detector.card.labels)
    x, y = seen.boxes.reshape(-1, 2, 2).mean(1).T.astype(int)
    depths = x % pitch - MARGIN
    own = (y >= MARGIN) & (y < window - MARGIN) & (depths >= 0) & (depths < width)
    own &= long_side(seen.boxes) < LARGEST
    middles = points[(x // pitch * window + y)[own]] + depths[own, None] * inward
    halves = np.ptp(seen.boxes[own].reshape(-1, 2, 2), axis=1) / 2 @ np.abs([inward, inward[::-1]])
    boxes = np.hstack([middles - halves, middles + halves]).clip(0)
    return Findings.of("network", boxes, seen.scores[own], seen.labels[own])
