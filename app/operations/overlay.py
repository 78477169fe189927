"""A frame with its defects and verdict drawn on it."""

from collections.abc import Sequence

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.records import Defect, Inspection

RED, GREEN, AMBER, WHITE = (40, 40, 225), (70, 150, 30), (0, 140, 230), (255, 255, 255)  # BGR
GREY = (60, 60, 60)
MAX_CAPTIONS = 100  # Every defect gets its box, but more captions than this would hide the tile.
FONT = cv2.FONT_HERSHEY_SIMPLEX


def draw_overlay(frame: Array, inspection: Inspection, compared: Sequence[Array] = ()) -> bytes:
    """A JPEG of the frame at its full size, above the tile, its face and their difference."""
    picture = cv2.cvtColor(frame, cv2.COLOR_GRAY2BGR if frame.ndim == 2 else cv2.COLOR_RGB2BGR)
    pen = max(1, round(max(picture.shape) / 1000))  # readable when the frame is shown whole
    # The surest caption goes over the others, and no caption goes over a box.
    for defect in reversed(inspection.defects[:MAX_CAPTIONS]):
        _caption(picture, f"{defect.label} {defect.score:.2f}", _corners(defect, pen)[0], pen, RED)
    for defect in inspection.defects:
        cv2.rectangle(picture, *_corners(defect, pen), RED, pen)
    verdict = inspection.verdict or inspection.status
    colour = {"pass": GREEN, "fail": RED}.get(verdict, AMBER)
    _caption(picture, verdict.upper(), (0, 0), pen + 1, colour)
    if compared:
        picture = np.vstack([picture, _side_by_side(compared, picture.shape[1], pen)])
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 90])[1].tobytes()


def _side_by_side(compared: Sequence[Array], width: int, pen: int) -> Array:
    row = cv2.cvtColor(np.hstack(compared), cv2.COLOR_RGB2BGR)
    row = cv2.resize(row, (width, len(row) * width // row.shape[1]), interpolation=cv2.INTER_AREA)
    for n, name in enumerate(("tile", "face", "difference")):
        _caption(row, name, (n * width // 3, 0), pen, GREY)
    return row


def _corners(defect: Defect, pen: int) -> tuple[tuple[int, int], tuple[int, int]]:
    x1, y1, x2, y2 = (round(edge) for edge in defect.box)
    gap = 2 * pen  # so that the line never covers a small defect
    return (x1 - gap, y1 - gap), (x2 + gap, y2 + gap)


def _caption(
    picture: Array, text: str, above: tuple[int, int], pen: int, colour: tuple[int, int, int]
) -> None:
    scale, margin = 0.45 * pen, 3 * pen
    (width, height), _ = cv2.getTextSize(text, FONT, scale, pen)
    width, height = width + 2 * margin, height + 2 * margin
    x, y = max(0, min(above[0], picture.shape[1] - width)), max(height, above[1])
    plate = picture[y - height : y, x : x + width]
    plate[:] = 0.4 * plate + [0.6 * channel for channel in colour]  # A defect shows through it.
    cv2.putText(picture, text, (x + margin, y - margin), FONT, scale, WHITE, pen, cv2.LINE_AA)
