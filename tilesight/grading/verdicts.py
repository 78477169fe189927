"""From findings and a survey to a verdict. Pure functions, which need no image."""

from collections.abc import Sequence
from typing import Any

from tilesight.errors import BadView
from tilesight.findings import Findings
from tilesight.grading import measures
from tilesight.grading.breaches import Breach, defect_breaches, measure_breaches
from tilesight.grading.defects import across_face, find_defects
from tilesight.grading.plane import tile_corners
from tilesight.grading.tile_defects import TileDefects
from tilesight.recipes.recipe import View
from tilesight.recipes.rules import REJECT, Rules
from tilesight.records import (
    Assessment,
    Defect,
    FaceMatch,
    Fault,
    ShadeMeasure,
    SizeMeasure,
    Survey,
    TileAssessment,
)

NO_WHOLE_TILE = ("no_tile", "cut_off")

# No other model or recipe can mend these, so a tile names them before any other cause.
WRONG_FRAME = ("unmatched", "stale", "frozen", "refused")


def grade_view(
    found: Findings, survey: Survey | None, view: View, face: FaceMatch | None = None
) -> Assessment:
    """One frame, graded as if the tile had no other.

    A frame that was not fully seen is `error`. One that only lacks a whole tile may also fail.
    """
    camera, tile = view.camera, view.rules.tile
    faults = survey.faults if survey else ()
    absent = [fault for fault in faults if fault.cause in NO_WHOLE_TILE and camera.whole_tile]
    if camera.whole_tile and not (faults or (survey and survey.corners)):
        absent = [Fault(cause="no_tile", reason="the tile's outline was not surveyed")]
    whole = survey if survey and survey.corners and camera.whole_tile else None
    corners = (
        tile_corners(whole, camera, tile, face.turn if face else 0) if whole and tile else None
    )
    defects = _placed(find_defects(found, view, corners), whole, face)
    size = shade = stops = unlike = None
    try:
        stops = measures.exposure_stops(whole, camera, face) if whole else None
        for fault in faults:
            if fault.cause not in NO_WHOLE_TILE:
                raise BadView(fault.cause, fault.reason)
        if survey:
            measures.check_camera(survey, camera, stops)
        if whole:
            size = measures.measure_size(whole, corners, view) if corners else None
            shade = measures.measure_shade(whole, view, face)
            unlike = measures.other_product(whole, corners or [], view, stops)
            unlike = unlike or measures.other_shade(whole, view, face)
    except BadView as error:
        return _error(Fault(cause=error.cause, reason=str(error)), defects, stops)
    judgement, _ = _sort(TileDefects([(view.name, defects)], 0), size, shade, view.rules)
    if absent and judgement["verdict"] == "pass":
        return _error(absent[0], defects, stops)
    if unlike or absent:
        why = unlike or absent[0].reason
        judgement |= {"verdict": "fail", "grade": REJECT, "reasons": [*judgement["reasons"], why]}
    return Assessment(**judgement, defects=defects, exposure_stops=stops, face=face)


def _placed(
    defects: tuple[Defect, ...], whole: Survey | None, face: FaceMatch | None
) -> tuple[Defect, ...]:
    if whole and len(whole.corners) != 4:  # Zones are a rectangle's.
        return tuple(defect.model_copy(update={"zones": ()}) for defect in defects)
    if whole and face and face.number:
        first, seen = face.turn // 90, list(whole.corners)
        return tuple(across_face(defect, seen[first:] + seen[:first]) for defect in defects)
    return defects


def _error(fault: Fault, defects: tuple[Defect, ...], stops: float | None) -> Assessment:
    said = {"cause": fault.cause, "reasons": (fault.reason,)}
    return Assessment(verdict="error", **said, defects=defects, exposure_stops=stops)


def grade_tile(
    views: Sequence[tuple[str | None, Assessment | None]], rules: Rules, *, late: bool = False
) -> TileAssessment:
    """All views together. Each camera comes with its frame's assessment, or None if it has none."""
    done = [(camera, view) for camera, view in views if view]
    seen = TileDefects(
        [(camera, view.defects) for camera, view in done],
        rules.tile.same_within_mm if rules.tile else 0,
    )
    missing = sorted(rules.cameras.keys() - {camera for camera, _ in views})
    within = f"within the deadline of {rules.deadline_ms} ms"
    faults = [(camera, "deadline", f"no frame came {within}") for camera in missing]
    for camera, view in views:
        if view is None:
            faults.append((camera or "", "deadline", f"no result {within}"))
        elif view.verdict == "error":
            faults.append((camera or "", view.cause or "internal", "; ".join(view.reasons)))
    if late and not faults:
        faults.append(("", "deadline", f"the last result did not come {within}"))
    if faults:
        faults.sort(key=lambda fault: (fault[1] not in WRONG_FRAME, fault))
        return TileAssessment(
            verdict="error",
            cause=faults[0][1],
            reasons=[f"{camera}: {reason}" if camera else reason for camera, _, reason in faults],
            defects=seen.merged(),
            missing_cameras=missing,
            frozen_cameras=sorted({camera for camera, cause, _ in faults if cause == "frozen"}),
        )
    size = next((view.dimensions for _, view in done if view.dimensions), None)
    shade = next((view.shade for _, view in done if view.shade), None)
    judgement, blamed = _sort(seen, size, shade, rules)
    # A view may be a reject for more than its defects and measures, such as its proportions.
    if judgement["grade"] != REJECT and (
        reasons := [why for _, view in done if view.grade == REJECT for why in view.reasons]
    ):
        judgement |= {"verdict": "fail", "grade": REJECT, "reasons": reasons}
    faces = (view.face for _, view in sorted(done, key=lambda pair: pair[1].shade is None))
    face = next(filter(None, faces), None)
    return TileAssessment(**judgement, defects=seen.merged(blamed), face=face)


def _sort(
    seen: TileDefects, size: SizeMeasure | None, shade: ShadeMeasure | None, rules: Rules
) -> tuple[dict[str, Any], set[int]]:
    """The best grade whose limits hold, and the defects that keep it from the grade above."""
    name, passes = REJECT, False
    unmet: list[Breach] = []
    for grade in rules.grades:
        breaches = [
            *defect_breaches(seen, grade),
            *map(Breach, measure_breaches(size, shade, grade, rules.tile)),
        ]
        if not breaches:
            name, passes = grade.name, grade.passes
            break
        unmet = breaches
    verdict = "pass" if passes else "fail"
    measured = {"dimensions": size, "shade": shade}
    reasons, blamed = [each.reason for each in unmet], {n for each in unmet for n in each.defects}
    return {"verdict": verdict, "grade": name, "reasons": reasons, **measured}, blamed
