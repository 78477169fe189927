"""From a survey to millimetres, shade and the camera's health. Pure, and needs no image."""

from math import hypot, log2

import numpy as np

from tilesight.errors import BadView
from tilesight.grading.colour import delta_e, luminance, to_lab, to_light
from tilesight.grading.plane import bows_mm, in_mm, sides
from tilesight.recipes.recipe import View
from tilesight.recipes.rules import Calibration, Camera
from tilesight.records import FaceMatch, Point, ShadeMeasure, SizeMeasure, Survey

# Sharp frames of ceramic-tiles have edges of 3 to 4 px, and those of marble-print 5.
MAX_BLUR = 2  # times the reference's
UNCALIBRATED_BLUR_PX = 7
UNCALIBRATED_BLUR = 1 / 600  # of the tile's length, where that is more
MAX_STRETCH = 1.1  # between the axes of a camera with square pixels, which allows for some tilt
HEXAGON = 2 / 3**0.5  # its length over its width
DARKEST_BELT = 8  # levels; a darker one does not follow the lamp


def exposure_stops(survey: Survey, camera: Camera, face: FaceMatch | None = None) -> float | None:
    """How much brighter than the reference: the white patch if there is one, or else the tile."""
    reference = camera.calibration
    if not (reference and reference.colour and survey.colour):
        return None
    if len(reference.colour) != len(survey.colour):
        raise BadView("uncalibrated", "of the frame and its reference, only one is in colour")
    if reference.white_patch != survey.white_patch:
        raise BadView("uncalibrated", "the frame was surveyed with another white patch")
    seen = survey.white or survey.colour
    wanted: tuple[float, ...] = reference.white or reference.colour
    if face and face.colour and not survey.white:  # A product's faces may differ by stops.
        seen, wanted = face.colour, face.reference_colour
    return round(log2(luminance(seen) / luminance(wanted)), 2)


def check_camera(survey: Survey, camera: Camera, stops: float | None) -> None:
    if stops and abs(stops) > camera.max_exposure_stops and not _same_light(survey, camera, stops):
        way = "over" if stops > 0 else "under"
        limit = f"the limit is {camera.max_exposure_stops:g}"
        doubt = "" if survey.white else ". Check the lamps, and that this is the right product"
        reason = f"exposure is {abs(stops):g} stops {way} the reference; {limit}{doubt}"
        raise BadView("exposure", reason)
    sharp = camera.calibration and camera.calibration.blur_px
    length = max((hypot(*side) for side in sides(list(survey.corners))), default=0)
    usual = MAX_BLUR * sharp if sharp else max(UNCALIBRATED_BLUR_PX, UNCALIBRATED_BLUR * length)
    if survey.blur_px > (widest := camera.max_blur_px or usual):
        spread = f"edges spread over {survey.blur_px:.1f} px; the limit is {widest:.1f}"
        raise BadView("focus", f"the frame is out of focus: {spread}")
    if camera.lens and survey.frame_px not in (None, camera.lens.frame_px):
        size = "{}×{}".format(*camera.lens.frame_px)
        raise BadView(
            "uncalibrated", f"the lens was calibrated on {size} pixels; calibrate it again"
        )


def _same_light(survey: Survey, camera: Camera, stops: float) -> bool:
    """Whether the belt looks as it did beside the reference, so that only the tile differs."""
    then = camera.calibration and camera.calibration.belt
    if survey.white or survey.belt is None or not then or then < DARKEST_BELT:
        return False
    return log2(to_light(survey.belt) / to_light(then)) / stops < 0.3


def other_product(survey: Survey, corners: list[Point], view: View, stops: float | None) -> str:
    """Why no grade can take this tile for the recipe's product, if there is a reason."""
    camera, tile = view.camera, view.rules.tile
    if stops and abs(stops) > camera.max_exposure_stops:
        way = "lighter" if stops > 0 else "darker"
        return f"the tile is far {way} than the reference, in the same light; check the product"
    if not tile or (camera.line_scan and not camera.calibration):
        return ""
    lengths = [hypot(*side) for side in sides(in_mm(np.array(corners), camera).tolist())]
    seen, nominal = sum(lengths[::2]) / sum(lengths[1::2]), tile.width_mm / tile.height_mm
    # A hexagon's recipe may give one size for both its length and its width.
    leeway = HEXAGON if len(survey.corners) == 6 and nominal == 1 else 1
    if max(seen / nominal, nominal / seen) <= MAX_STRETCH * leeway:
        return ""
    return (
        f"the tile's sides are as {seen:.2f} to 1, and not as {tile.width_mm:g} to "
        f"{tile.height_mm:g} mm: it is broken or of another product. If the camera stretches "
        "its frames, set `line_scan = true`"
    )


def measure_size(survey: Survey, corners: list[Point], view: View) -> SizeMeasure | None:
    rules, camera = view.rules, view.camera
    if view.name != rules.size.camera or not rules.tile:
        return None
    if not (camera.calibration or camera.lens):
        _refuse_if(rules.needs_size, "size")
        return None
    vectors = sides(in_mm(np.array(corners), camera).tolist())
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
        straightness_mm=round(float(np.abs(bows_mm(survey, camera)).max()), 2),
        size_class=next((c.name for c in rules.size.classes if c.from_mm <= mean <= c.to_mm), None),
    )


def measure_shade(survey: Survey, view: View, face: FaceMatch | None = None) -> ShadeMeasure | None:
    """Against the tile's own face if it has one, or else against the calibration's tile."""
    rules = view.rules
    if view.name != rules.shade.camera:
        return None
    if not (labs := _labs(survey, view.camera.calibration, face)):
        _refuse_if(rules.needs_shade, "shade")
        return None
    lab, wanted = labs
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


def other_shade(survey: Survey, view: View, face: FaceMatch | None) -> str:
    """Why the tile is not of its face's shade, by the taught limit or a grade's wider one."""
    if not (face and face.max_delta_e and (labs := _labs(survey, view.camera.calibration, face))):
        return ""
    limit = max(face.max_delta_e, *(grade.max_delta_e or 0 for grade in view.rules.grades))
    if (distance := delta_e(*labs)) <= limit:
        return ""
    return (
        f"the shade is ΔE {distance:.1f} from its face's, and the limit is {limit:.2g}: "
        "another colourway, a lost ink, or a changed lamp"
    )


def _labs(
    survey: Survey, reference: Calibration | None, face: FaceMatch | None
) -> tuple[tuple[float, ...], tuple[float, ...]] | None:
    """The tile's colour under the calibration's lamp, and the colour that it should have."""
    seen = survey.colour
    wanted: tuple[float, ...] | None = reference.colour if reference else None
    if face and face.colour:
        seen, wanted = face.colour, face.reference_colour
    if survey.white and reference and reference.white and len(seen) == len(survey.white):
        channels = zip(seen, reference.white, survey.white, strict=True)
        seen = tuple(light * then / now for light, then, now in channels)
    return (to_lab(seen), to_lab(wanted)) if wanted else None


def _refuse_if(needed: bool, what: str) -> None:
    if needed:
        raise BadView("uncalibrated", f"the recipe sorts by {what}; calibrate this camera first")
