"""What a line is called, by where it runs on the tile."""

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.marks.lines import Line

# A line ends at the edge if it comes this near: in px, and as a share of the tile's diagonal.
NEAR_PX, NEAR_SHARE = 8, 0.006
PARALLEL = np.cos(np.radians(2))
# A stripe strays from a straight line by no more than this share of its length.
STRAIGHT = 0.002


def name_line(label: str, line: Line, corners: Array, contour: Array) -> str:
    """`stripe` if it runs from edge to edge beside a side; else `crack` if it starts at an edge."""
    near = NEAR_PX + NEAR_SHARE * np.hypot(*np.ptp(corners, axis=0)) + line.width / 2
    ends = line.path[[0, -1]].tolist()
    at_edge = [cv2.pointPolygonTest(contour, end, measureDist=True) < near for end in ends]
    printed = _is_beside_a_side(line, corners)
    if printed and all(at_edge):
        return "stripe"
    # A pen may start anywhere, and a print may hide one end of a stripe.
    keeps_its_name = label == "marker" or (printed and label == "stripe")
    return "crack" if any(at_edge) and not keeps_its_name else label


def _is_beside_a_side(line: Line, corners: Array) -> bool:
    along, middle = cv2.fitLine(line.crossings, cv2.DIST_L1, 0, 0.01, 0.01).reshape(2, 2)
    strays = np.quantile(np.abs((line.crossings - middle) @ [along[1], -along[0]]), 0.8)
    sides = np.roll(corners, -1, 0) - corners
    alike = np.abs(sides @ along) / np.hypot(*sides.T)
    return bool(strays < 1 + line.width / 3 + STRAIGHT * line.length and alike.max() > PARALLEL)
