"""Calibrates a camera from one frame of the product's reference tile."""

import numpy as np

from mcaw.decode import decode
from mcaw.exposure import check_exposure
from tilesight.errors import BadRequest
from tilesight.findings import Findings
from tilesight.grading.breaches import WRONG_FORMAT
from tilesight.grading.measures import MAX_STRETCH, check_camera
from tilesight.grading.plane import sides, tile_corners
from tilesight.grading.verdicts import grade_view
from tilesight.recipes.recipe import View
from tilesight.recipes.rules import Calibration, Format, Positive, Region, Rules, Section
from tilesight.records import Assessment, Point, Survey
from tilesight.vision.survey import survey

MAX_TURN = 20  # degrees; towards 45, a tile's sides cannot tell the two axes' scales apart
WHITE_LEVELS = (0.1, 0.95)  # of linear light; a clipped patch would not follow its lamp


class Reference(Section):
    """The reference tile's measured size, where it is not the nominal one."""

    width_mm: Positive | None = None
    height_mm: Positive | None = None
    white_patch: Region | None = None
    drop_white_patch: bool = False


def calibrated(view: View, data: bytes, reference: Reference) -> Rules:
    """The view's rules, with its camera calibrated by this image file."""
    rules = view.rules
    if not (view.name and rules.tile):
        raise BadRequest("list the camera in the recipe, and give the tile's size under `[tile]`")
    if not view.camera.whole_tile:
        raise BadRequest("only a camera with `whole_tile = true` is calibrated from a frame")
    width, height = _size(reference, rules.tile)
    frame = decode(data)
    check_exposure(frame)
    seen = survey(frame, _patch(reference, view.camera.calibration))
    camera = view.camera.model_copy(update={"calibration": None})
    check_camera(seen, camera, stops=None)
    _check_white(seen)
    corners = tile_corners(seen, camera, rules.tile)
    scale = _scale(corners, width, height)
    if not camera.line_scan and (stretch := max(scale) / min(scale)) > MAX_STRETCH:
        raise BadRequest(
            f"the tile in view does not have the shape of {width:g} by {height:g} mm: one axis "
            f"would have {stretch:.2f} times the other's scale. Check the tile and the recipe's "
            "size; if the camera's pixels are not square, set `line_scan = true` in the recipe"
        )
    calibration = Calibration(
        mm_per_px=scale,
        corners=corners,
        size_mm=(width, height),
        **seen.model_dump(include={"colour", "blur_px", "belt", "bows_px", "white_patch", "white"}),
    )
    return rules.with_cameras({view.name: camera.model_copy(update={"calibration": calibration})})


def grade_reference(view: View, data: bytes) -> Assessment:
    """What a calibrated view makes of its own reference frame, by its measures alone."""
    assert view.camera.calibration
    return grade_view(Findings(), survey(decode(data), view.camera.calibration.white_patch), view)


def _size(reference: Reference, tile: Format) -> Point:
    width, height = reference.width_mm or tile.width_mm, reference.height_mm or tile.height_mm
    limit = WRONG_FORMAT * min(tile.sides_mm)
    if max(abs(width - tile.width_mm), abs(height - tile.height_mm)) > limit:
        raise BadRequest(
            f"a reference tile of {width:g} by {height:g} mm is over {limit:g} mm from the "
            f"recipe's {tile.width_mm:g} by {tile.height_mm:g} mm"
        )
    return width, height


def _patch(reference: Reference, earlier: Calibration | None) -> Region | None:
    if reference.drop_white_patch and reference.white_patch:
        raise BadRequest("name a white patch or drop it, not both")
    kept = earlier.white_patch if earlier and not reference.drop_white_patch else None
    return reference.white_patch or kept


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
