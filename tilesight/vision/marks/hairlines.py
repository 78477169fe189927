"""Hairlines on a plain glaze that are too faint for any one window, found by their length."""

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.findings import Findings
from tilesight.vision.marks.blotches import score_of
from tilesight.vision.marks.lines import follow
from tilesight.vision.outline import Outline

STEP = 4  # px to a sample
RIM = 6  # samples along the tile's edge, which is a line itself
SHORTEST = 200  # px
WIDEST = 6.0  # px; a printed vein is wider
MOST = 6  # more long lines than this are a print
# A dark line scores 0.5 where its contrast times the root of its length is this: 8 levels over
# 400 px. Rollers leave pale scuffs on good tiles, so a pale line needs twice as much.
EVIDENCE = 160


def find_hairlines(frame: Array, outline: Outline) -> Findings:
    low = outline.contour.min(0).clip(0).astype(int)
    high = np.minimum(outline.contour.max(0), frame.shape[1::-1]).astype(int)
    size = (high - low) // STEP
    ridges = _ridges(frame[low[1] :, low[0] :][: STEP * size[1], : STEP * size[0]])
    rim = ((outline.contour - low) / STEP).astype(np.int32)
    inside = cv2.fillConvexPoly(np.zeros_like(ridges), rim, 255)
    ridges &= cv2.polylines(inside, [rim], isClosed=True, color=0, thickness=2 * RIM + 1)
    ridges[:RIM] = ridges[-RIM:] = ridges[:, :RIM] = ridges[:, -RIM:] = 0
    # A faint line fades here and there, so short gaps are bridged.
    parts, _ = cv2.findContours(
        cv2.dilate(ridges, np.ones((5, 5), np.uint8)), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE
    )
    rects = np.array([cv2.boundingRect(part) for part in parts]).reshape(-1, 4) * STEP
    rects = rects[np.hypot(rects[:, 2], rects[:, 3]) > SHORTEST]
    boxes, strengths = [], []
    for x, y, width, height in rects.tolist() if len(rects) <= MOST else ():
        box = np.array([x, y, x + width, y + height]) + np.tile(low, 2)
        if (line := follow(frame, box, outline.contour)) and line.width <= WIDEST:
            needed = EVIDENCE * (2 if line.contrast > 0 else 1)
            boxes.append(box)
            strengths.append(abs(line.contrast) * np.sqrt(line.length) / needed)
    return Findings.of("marks", boxes, score_of(np.array(strengths)), "scratch")


def _ridges(part: Array) -> Array:
    """Where the image, reduced, is darker or paler than its neighbourhood by more than noise."""
    rows = part[::2]  # half the memory to read, and a lens spreads any line over two rows
    grey = cv2.cvtColor(rows, cv2.COLOR_RGB2GRAY) if part.ndim == 3 else rows
    half = cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    small = cv2.resize(half, None, fx=0.5, fy=1)
    # In 1/36 of a level, so that whole numbers are exact enough.
    near, wide = (cv2.boxFilter(small, cv2.CV_16S, (n, n), normalize=False) for n in (2, 6))
    ridge = cv2.convertScaleAbs(cv2.addWeighted(near, 9, wide, -1, 0))
    noise = 1.5 * float(np.median(ridge[::8, ::8]))
    return cv2.threshold(ridge, max(3.5 * noise, 24), 255, cv2.THRESH_BINARY)[1]
