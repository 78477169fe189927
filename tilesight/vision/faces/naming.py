"""Asks MCAW-YOLO what a difference is called, showing it the tile with its print removed."""

from dataclasses import replace

import cv2
import numpy as np

from mcaw.detector import Detector
from mcaw.types import Array
from tilesight.findings import LIMIT, Findings
from tilesight.vision.faces.canvas import STEP, Warp
from tilesight.vision.faces.difference import COLOUR, FINE, Difference

SIDE = 128  # px of the frame around each; four make a window
MOST_NAMED = 8  # The others still fail their tile, as `anomaly`.
SURE = 0.25  # The network only chooses a name here, so it need not reach its threshold.
LEVEL = 150  # of the plain glaze that it is shown on
# A plain glaze has no rim here, and a line was told by its shape.
NOT_SPOTS = ("edge", "corner", "crack", "stripe")


def named(found: Findings, difference: Difference, warp: Warp, detector: Detector) -> Findings:
    small = np.ptp(found.boxes.reshape(-1, 2, 2), axis=1).max(1, initial=0) < 0.75 * SIDE
    asked = np.flatnonzero((found.labels == "anomaly") & (found.scores >= LIMIT) & small)
    asked = asked[np.argsort(-found.scores[asked], kind="stable")[:MOST_NAMED]]
    if not len(asked):
        return found
    middles = warp.back(found.boxes[asked].reshape(-1, 2, 2).mean(1) - 0.5)
    sheet = np.full((-(-len(asked) // 4) * 2 * SIDE, 2 * SIDE, 3), LEVEL, np.uint8)
    origins = np.array([(n % 2, n // 2) for n in range(len(asked))]) * SIDE
    for (x, y), middle in zip(origins.tolist(), middles, strict=True):
        sheet[y : y + SIDE, x : x + SIDE] = _on_plain_glaze(difference, middle)
    seen, labels = (
        Findings.named(detector.detect(sheet), detector.card.labels),
        found.labels.tolist(),
    )
    seen = seen[(seen.scores >= SURE) & ~np.isin(seen.labels, NOT_SPOTS)]
    for n, middle in zip(asked.tolist(), origins + SIDE / 2, strict=True):
        on_it = ((seen.boxes[:, :2] - 2 <= middle) & (middle <= seen.boxes[:, 2:] + 2)).all(1)
        labels[n] = next(iter(seen.labels[on_it].tolist()), labels[n])
    return replace(found, labels=np.array(labels, str))


def _on_plain_glaze(difference: Difference, middle: Array) -> Array:
    planes: Array = np.full((SIDE, SIDE, 3), (LEVEL, 128, 128), np.float32)
    bands = [(band, plane) for band in (FINE, COLOUR) for plane in difference.bands[band]]
    for n, (band, plane) in enumerate(bands):
        side = SIDE // STEP // band.reduction
        part = cv2.getRectSubPix(
            plane, (side, side), ((middle + 0.5) / band.reduction - 0.5).tolist()
        )
        planes[..., n] += cv2.resize(part, (SIDE, SIDE), interpolation=cv2.INTER_CUBIC)
    return cv2.cvtColor(planes.clip(0, 255).astype(np.uint8), cv2.COLOR_YCrCb2RGB)
