"""From findings and a survey to a verdict. Pure functions, which need no image."""

from collections.abc import Sequence
from typing import Any

from tilesight.errors import BadView
from tilesight.findings import Findings
from tilesight.grading import measures
from tilesight.grading.breaches import Breach, defect_breaches, measure_breaches
from tilesight.grading.defects import find_defects
from tilesight.grading.tile_defects import TileDefects
from tilesight.recipes.recipe import View
from tilesight.recipes.rules import REJECT, Rules
from tilesight.records import Assessment, ShadeMeasure, SizeMeasure, Survey, TileAssessment


def grade_view(found: Findings, survey: Survey | None, view: View) -> Assessment:
    """One frame, graded as if the tile had no other."""
    corners = size = shade = stops = None
    if view.camera.whole_tile and view.rules.tile:
        try:
            if survey is None:
                raise BadView("no_tile", "the tile's outline was not surveyed")
            stops = measures.exposure_stops(survey, view.camera)
            measures.check_camera(survey, view.camera, stops)
            corners = measures.tile_corners(survey, view.camera, view.rules.tile)
            size, shade = measures.measure_size(corners, view), measures.measure_shade(survey, view)
        except BadView as error:
            return Assessment(
                verdict="error", cause=error.cause, reasons=(str(error),), exposure_stops=stops
            )
    defects = find_defects(found, view, corners)
    judgement, _ = _sort(TileDefects([(view.name, defects)], 0), size, shade, view.rules)
    return Assessment(**judgement, defects=defects, exposure_stops=stops)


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
        faults.sort()
        return TileAssessment(
            verdict="error",
            cause=faults[0][1],
            reasons=[f"{camera}: {reason}" if camera else reason for camera, _, reason in faults],
            defects=seen.merged(),
            missing_cameras=missing,
        )
    size = next((view.dimensions for _, view in done if view.dimensions), None)
    shade = next((view.shade for _, view in done if view.shade), None)
    judgement, blamed = _sort(seen, size, shade, rules)
    return TileAssessment(**judgement, defects=seen.merged(blamed))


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
