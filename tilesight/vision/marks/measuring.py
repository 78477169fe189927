"""Gives findings of any source their true sizes, and gives lines their names."""

from dataclasses import replace

import numpy as np

from mcaw.types import Array
from tilesight.findings import Findings
from tilesight.vision.marks.lines import follow
from tilesight.vision.marks.naming import name_line
from tilesight.vision.marks.spots import measure_spot
from tilesight.vision.outline import Outline

# Weaker findings are many and seldom reported. Unless a threshold asks for them, they keep the
# size of their box.
WORTH_MEASURING = 0.3
LINES = ("scratch", "marker", "crack", "stripe")
CHIPS = ("edge", "corner")
SLENDER = 8  # an `anomaly` this many times as long as it is wide may be a line


def measured(frame: Array, found: Findings, outline: Outline | None, thresholds: Array) -> Findings:
    """The findings with their measures. Those that a source has measured itself keep them."""
    measures, labels = found.measures.copy(), found.labels.tolist()
    contour = outline.contour if outline else None
    for n in np.flatnonzero(found.scores >= np.minimum(thresholds, WORTH_MEASURING)).tolist():
        box, label = found.boxes[n], labels[n]
        # With no outline, nothing tells a chip from the belt beside it.
        if np.isnan(measures[n, 0]) and label not in LINES and (outline or label not in CHIPS):
            measures[n] = measure_spot(frame, box, contour) or np.nan
        # A thin line fills too little of its box to be measured as a spot.
        slender = label == "anomaly" and not measures[n, 0] < SLENDER * measures[n, 1]
        if (label in LINES or slender) and (line := follow(frame, box, contour)):
            if np.isnan(measures[n, 0]):
                measures[n] = line.measures
            if outline and line.length > SLENDER * line.width:
                labels[n] = name_line(label, line, outline.corners, outline.contour)
    return replace(found, labels=np.array(labels, str), measures=measures)
