"""From a survey to millimetres, shade and the camera's health. Pure, and needs no image."""

from math import hypot, log2

from tilesight.errors import BadView
from tilesight.grading.colour import delta_e, luminance, to_lab
from tilesight.recipes.recipe import View
from tilesight.recipes.rules import Calibration, Camera, Format
from tilesight.records import Point, ShadeMeasure, SizeMeasure, Survey

# Sharp frames of ceramic-tiles, from one camera, have edges of 2.7 to 4.4 px.
MAX_BLUR = 2  # times the reference's
UNCALIBRATED_BLUR_PX = 8


def tile_corners(survey: Survey, camera: Camera, tile: Format) -> list[Point]:
    """The outline's corners in the tile's own order: origin, along the width, and on round."""
    corners = list(survey.corners)
    if camera.mirrored:
        corners = [corners[index] for index in (1, 0, 3, 2)]
    first = camera.turn // 90
    corners = corners[first:] + corners[:first]
    scale = camera.calibration.mm_per_px if camera.calibration else (1, 1)
    width, height, *_ = (hypot(*side) for side in sides(corners, scale))
    oblong = abs(tile.width_mm - tile.height_mm) > 0.05 * tile.width_mm
    crosswise = oblong and (width > height) != (tile.width_mm > tile.height_mm)
    return corners[1:] + corners[:1] if crosswise else corners


def sides(corners: list[Point], scale: Point = (1, 1)) -> list[Point]:
    ends = zip(corners, corners[1:] + corners[:1], strict=True)
    return [((x2 - x1) * scale[0], (y2 - y1) * scale[1]) for (x1, y1), (x2, y2) in ends]


def exposure_stops(survey: Survey, camera: Camera) -> float | None:
    """How much brighter than the reference: the white patch if there is one, or else the tile."""
    reference = camera.calibration
    if not reference or not reference.colour:
        return None
    if len(reference.colour) != len(survey.colour):
        raise BadView("uncalibrated", "of the frame and its reference, only one is in colour")
    if reference.white_patch != survey.white_patch:
        raise BadView("uncalibrated", "the frame was surveyed with another white patch")
    seen, wanted = survey.white or survey.colour, reference.white or reference.colour
    return round(log2(luminance(seen) / luminance(wanted)), 2)


def check_camera(survey: Survey, camera: Camera, stops: float | None) -> None:
    if stops is not None and abs(stops) > camera.max_exposure_stops:
        way = "over" if stops > 0 else "under"
        limit = f"the limit is {camera.max_exposure_stops:g}"
        raise BadView("exposure", f"exposure is {abs(stops):g} stops {way} the reference; {limit}")
    sharp = camera.calibration and camera.calibration.blur_px
    widest = camera.max_blur_px or (MAX_BLUR * sharp if sharp else UNCALIBRATED_BLUR_PX)
    if survey.blur_px > widest:
        spread = f"edges spread over {survey.blur_px:.1f} px; the limit is {widest:.1f}"
        raise BadView("focus", f"the frame is out of focus: {spread}")


def measure_size(corners: list[Point], view: View) -> SizeMeasure | None:
    rules, reference = view.rules, view.camera.calibration
    if view.name != rules.size.camera or not rules.tile:
        return None
    if not reference:
        _refuse_if(rules.needs_size, "size")
        return None
    vectors = sides(corners, reference.mm_per_px)
    lengths = [hypot(*side) for side in vectors]
    errors = [real - nominal for real, nominal in zip(lengths, rules.tile.sides_mm, strict=True)]
    # At each corner: how far the longer side's far end is from where a right angle would put it.
    skews = (
        abs(x * vectors[n - 1][0] + y * vectors[n - 1][1]) / min(lengths[n], lengths[n - 1])
        for n, (x, y) in enumerate(vectors)
    )
    mean, worst = round(sum(errors) / 4, 2), max(errors, key=abs)
    return SizeMeasure(
        sides_mm=tuple(round(length, 2) for length in lengths),
        error_mm=round(worst, 2),
        squareness_mm=round(max(skews), 2),
        size_class=next((c.name for c in rules.size.classes if c.from_mm <= mean <= c.to_mm), None),
    )


def measure_shade(survey: Survey, view: View) -> ShadeMeasure | None:
    rules, reference = view.rules, view.camera.calibration
    if view.name != rules.shade.camera:
        return None
    if not reference or not reference.colour:
        _refuse_if(rules.needs_shade, "shade")
        return None
    lab, wanted = to_lab(_under_reference_lamp(survey, reference)), to_lab(reference.colour)
    distance, side = round(delta_e(wanted, lab), 2), "lighter" if lab[0] > wanted[0] else "darker"
    fitting = (
        c for c in rules.shade.classes if distance <= c.max_delta_e and c.only in (None, side)
    )
    return ShadeMeasure(
        lab=tuple(round(value, 2) for value in lab),
        delta_e=distance,
        delta_l=round(lab[0] - wanted[0], 2),
        shade_class=next((c.name for c in fitting), None),
    )


def _under_reference_lamp(survey: Survey, reference: Calibration) -> tuple[float, ...]:
    if not survey.white or not reference.white:
        return survey.colour
    channels = zip(survey.colour, reference.white, survey.white, strict=True)
    return tuple(light * then / now for light, then, now in channels)


def _refuse_if(needed: bool, what: str) -> None:
    if needed:
        raise BadView("uncalibrated", f"the recipe sorts by {what}; calibrate this camera first")
