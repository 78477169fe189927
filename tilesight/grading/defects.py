"""From findings to defects, each with its size and its place on the tile. Pure functions."""

from math import hypot, isnan
from typing import Any

import cv2
import numpy as np

from tilesight.findings import Findings
from tilesight.grading.merging import merged
from tilesight.grading.plane import sides
from tilesight.recipes.recipe import View
from tilesight.recipes.rules import Box, Format
from tilesight.records import Defect, Point, Zone


def find_defects(
    found: Findings, view: View, corners: list[Point] | None = None
) -> tuple[Defect, ...]:
    """The findings that reach their threshold, each defect once."""
    reported = found.scores >= view.thresholds(found)
    return as_defects(merged(found, reported), view, corners) if reported.any() else ()


def as_defects(
    found: Findings, view: View, corners: list[Point] | None = None
) -> tuple[Defect, ...]:
    """Each finding, unless it lies wholly inside an ignored region."""
    if not len(found):
        return ()
    boxes = found.boxes.astype(float).round(1).tolist()
    tile, reference = view.rules.tile, view.camera.calibration
    scale = reference.mm_per_px if reference else None
    places: list[dict[str, Any]] = [{}] * len(boxes)
    if corners and tile:
        places = _places(boxes, corners, tile)
        scale = scale or _nominal_scale(corners, tile)
    return tuple(
        Defect(
            label=label,
            score=round(score, 4),
            box=box,
            source=source,
            contrast=None if isnan(contrast) else round(contrast),
            **place,
            **(_size(box, extent, scale, is_round=label in view.round_labels) if scale else {}),
        )
        for (label, source), score, box, (*extent, contrast), place in zip(
            found.kinds, found.scores.tolist(), boxes, found.measures.tolist(), places, strict=True
        )
        if not any(_inside(box, region) for region in view.camera.ignore)
    )


def across_face(defect: Defect, corners: list[Point]) -> Defect:
    """With its place across the print, if it is a stripe. `corners` are in the face's own turn."""
    if defect.label != "stripe":
        return defect
    x1, y1, x2, y2 = defect.box
    unit = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
    to_face = cv2.getPerspectiveTransform(np.array(corners, np.float32), unit)
    box = np.array([[[x1, y1], [x2, y1], [x2, y2], [x1, y2]]])
    quad = cv2.perspectiveTransform(box, to_face)[0]
    across = quad.mean(0)[np.ptp(quad, axis=0).argmin()]
    return defect.model_copy(update={"place_across": round(float(across), 4)})


def zones_of(box: Box, tile: Format) -> tuple[Zone, ...]:
    """Every zone that a box in the tile's millimetres touches, so a larger box has no fewer."""
    near_x, far_x = _depths(box[0], box[2], tile.width_mm)
    near_y, far_y = _depths(box[1], box[3], tile.height_mm)
    edge, corner = tile.edge_mm, max(tile.corner_mm, tile.edge_mm)
    touches: dict[Zone, bool] = {
        "corner": max(near_x, near_y) <= corner,
        "edge": (near_x <= edge and far_y > corner) or (near_y <= edge and far_x > corner),
        "face": min(far_x, far_y) > edge and max(far_x, far_y) > corner,
    }
    return tuple(zone for zone, touched in touches.items() if touched)


def _depths(low: float, high: float, length: float) -> Point:
    """How near to the tile's rim a span comes along one axis, and how far from it."""
    return min(low, length - high), min(high, length - low, length / 2)


def _places(boxes: list[Box], corners: list[Point], tile: Format) -> list[dict[str, Any]]:
    # Onto the nominal tile, so that views agree on a place whatever their scale and perspective.
    width, height = tile.width_mm, tile.height_mm
    nominal = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    to_tile = cv2.getPerspectiveTransform(np.array(corners, np.float32), nominal)
    points = np.array([[[x1, y1], [x2, y1], [x2, y2], [x1, y2]] for x1, y1, x2, y2 in boxes])
    quads = cv2.perspectiveTransform(points, to_tile)
    return [
        {
            "place_mm": (round((x1 + x2) / 2, 2), round((y1 + y2) / 2, 2)),
            "zones": zones_of((x1, y1, x2, y2), tile),
        }
        for (x1, y1), (x2, y2) in zip(quads.min(1).tolist(), quads.max(1).tolist(), strict=True)
    ]


def _nominal_scale(corners: list[Point], tile: Format) -> Point:
    """Before calibration, the tile is taken to have its nominal size."""
    (x, y), second, *_ = sides(corners)
    scales = tile.width_mm / hypot(x, y), tile.height_mm / hypot(*second)
    return scales if abs(x) > abs(y) else scales[::-1]


def _size(box: Box, extent: list[float], scale: Point, *, is_round: bool) -> dict[str, Any]:
    """From the length, width and area of its pixels. If those are NaN, from its box."""
    # A spot's longer side and a line's diagonal both stay the same when the tile is turned.
    span = max if is_round else hypot
    across, down = box[2] - box[0], box[3] - box[1]
    size, pixel_area = span(across * scale[0], down * scale[1]), scale[0] * scale[1]
    length, width, area = extent
    if isnan(length) or not size:
        return {"size_mm": round(size, 2), "area_mm2": round(across * down * pixel_area, 2)}
    along = size / span(across, down)  # mm per px; a line-scan camera's pixels are not square
    return {
        "size_mm": round(length * along, 2),
        "width_mm": round(width * pixel_area / along, 2),
        "area_mm2": round(area * pixel_area, 2),
    }


def _inside(box: Box, region: Box) -> bool:
    return (
        box[0] >= region[0] and box[1] >= region[1] and box[2] <= region[2] and box[3] <= region[3]
    )
