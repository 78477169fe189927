"""Calibrates a camera from one frame of the product's reference tile."""

import numpy as np

from mcaw.decode import decode
from mcaw.exposure import check_exposure
from tilesight.errors import BadRequest
from tilesight.measures import check_camera, sides, tile_corners
from tilesight.recipes import View
from tilesight.records import Point, Survey
from tilesight.rules import Calibration, Positive, Region, Rules, Section
from tilesight.survey import survey

MAX_TURN = 20  # degrees; towards 45, a tile's sides cannot tell the two axes' scales apart
WHITE_LEVELS = (0.1, 0.95)  # of linear light; a clipped patch would not follow its lamp


class Reference(Section):
    """The reference tile's measured size, where it is not the nominal one."""

    width_mm: Positive | None = None
    height_mm: Positive | None = None
    white_patch: Region | None = None


def calibrated(view: View, data: bytes, reference: Reference) -> Rules:
    """The view's rules, with its camera calibrated by this image file."""
    rules, earlier = view.rules, view.camera.calibration
    if not (view.name and view.camera.whole_tile and rules.tile):
        raise BadRequest("only a camera with `whole_tile = true` is calibrated from a frame")
    frame = decode(data)
    check_exposure(frame)
    seen = survey(frame, reference.white_patch or (earlier.white_patch if earlier else None))
    camera = view.camera.model_copy(update={"calibration": None})
    check_camera(seen, camera, stops=None)
    _check_white(seen)
    width = reference.width_mm or rules.tile.width_mm
    height = reference.height_mm or rules.tile.height_mm
    calibration = Calibration(
        mm_per_px=_scale(tile_corners(seen, camera, rules.tile), width, height),
        **seen.model_dump(include={"colour", "blur_px", "white_patch", "white"}),
    )
    return rules.with_cameras({view.name: camera.model_copy(update={"calibration": calibration})})


def _scale(corners: list[Point], width: float, height: float) -> Point:
    """Each side has length² = (dx·sx)² + (dy·sy)², which is linear in the scales' squares."""
    spans = np.abs(sides(corners))
    turn = np.degrees(np.arctan2(spans.min(1), spans.max(1))).max()
    lengths = np.array([width, height, width, height])
    squares = np.linalg.lstsq((spans / lengths[:, None]) ** 2, np.ones(4))[0]
    if turn > MAX_TURN or squares.min() <= 0:
        raise BadRequest(f"the reference tile is turned by {turn:.0f}°; lay it straight")
    x, y = np.sqrt(squares).round(8).tolist()
    return x, y


def _check_white(seen: Survey) -> None:
    if seen.white and not all(WHITE_LEVELS[0] < light < WHITE_LEVELS[1] for light in seen.white):
        raise BadRequest("the white patch must be bright, but not clipped")
