"""The first look at a frame: where the tile lies, whether all of it was seen, and its shape."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from math import sqrt
from typing import Self

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.errors import BadView
from tilesight.findings import LIMIT, Findings
from tilesight.grading.colour import mean_light
from tilesight.recipes.recipe import View
from tilesight.recipes.rules import Box, Format
from tilesight.records import Fault, Survey
from tilesight.vision import health, lighting
from tilesight.vision.edge_health import check_edges
from tilesight.vision.locate import locate
from tilesight.vision.lost_lines import check_lines
from tilesight.vision.outline import Outline, median, sample
from tilesight.vision.pieces import check_one_piece
from tilesight.vision.shape import Gap, find_gaps
from tilesight.vision.taught_shape import SIZE_TOLERANCE, TaughtShape
from tilesight.vision.thumbnail import Thumbnail

SAMPLES = 96  # along each side of the face, for its colour
INSET = 0.08  # of each side is left out of the colour, with its bevel and chips
UNTAUGHT = TaughtShape()

_SQUARE = np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32)
_GRID = (_SQUARE - INSET) / (1 - 2 * INSET) * SAMPLES


@dataclass(frozen=True)
class FirstLook:
    outline: Outline | None  # None unless one whole tile is in view
    survey: Survey | None  # None for a part in which nothing could be measured or is amiss
    findings: Findings = field(default_factory=Findings)  # of the shape

    def with_fault(self, fault: Fault) -> Self:
        seen = self.survey or Survey(blur_px=0)
        return replace(self, survey=seen.model_copy(update={"faults": (*seen.faults, fault)}))


def look_over(frame: Array, view: View, taught: TaughtShape | None = None) -> FirstLook:
    """What keeps the tile from being fully seen is not raised, but listed in the survey."""
    if not view.camera.whole_tile:
        return _part(frame, Thumbnail(frame), [])
    reference = view.camera.calibration
    seen = whole_tile(frame, view.rules.tile, reference.white_patch if reference else None, taught)
    faults: list[Fault] = []
    with _noted(faults):
        if seen.outline and not (view.rules.tile or reference or taught):
            health.check_share(seen.outline, frame)
        if seen.outline and not (view.camera.line_scan or view.camera.lens):
            health.check_shear(seen.outline)
    return seen.with_fault(faults[0]) if faults else seen


def whole_tile(
    frame: Array,
    tile: Format | None = None,
    white_patch: Box | None = None,
    taught: TaughtShape | None = None,
) -> FirstLook:
    thumbnail, taught = Thumbnail(frame), taught or UNTAUGHT
    faults: list[Fault] = []
    with _noted(faults):
        outline = locate(frame, thumbnail)
        health.check_size(outline)
        gaps = find_gaps(frame, outline, _px_per_mm(outline, tile))
        check_one_piece(frame, thumbnail, outline, gaps)
    if faults:
        return _part(frame, thumbnail, faults)
    white, belt = None, _belt(frame, outline)
    mask = thumbnail.mask(outline.contour)
    with _noted(faults):
        check_lines(frame, outline)
        health.check_glare(thumbnail, mask)
        lighting.check_light(thumbnail, mask, taught.evenness)
        lighting.check_bands(thumbnail, mask)
        lighting.check_margins(thumbnail, mask, belt)
        health.check_detail(frame, outline)
        check_edges(frame, outline)
        health.check_cover(frame, thumbnail, outline, mask, belt)
        white = _white(frame, white_patch, outline) if white_patch else None
    seen = Survey(
        corners=outline.corners.round(2).tolist(),
        bows_px=(-outline.curves[:, 0]).round(2).tolist(),
        blur_px=round(
            health.blur_of(outline, is_lighter=cv2.mean(thumbnail.grey, mask)[0] > 1.2 * belt), 2
        ),
        colour=mean_light(_face(frame, outline)),
        belt=belt,
        frame_px=frame.shape[1::-1],
        white_patch=white_patch,
        white=white,
        faults=faults,
    )
    findings = [_finding(gap, taught) for gap in gaps]
    if (error := taught.size_error(outline)) > SIZE_TOLERANCE:
        box = [*outline.contour.min(0), *outline.contour.max(0)]
        findings.append(Findings.of("shape", box, error / (error + SIZE_TOLERANCE), "anomaly"))
    return FirstLook(outline, seen, Findings.concatenate(findings) if findings else Findings())


def survey(frame: Array, white_patch: Box | None = None) -> Survey:
    """Of a whole tile. Raises BadView for its first fault."""
    seen = whole_tile(frame, white_patch=white_patch).survey
    assert seen
    if seen.faults:
        raise BadView(seen.faults[0].cause, seen.faults[0].reason)
    return seen


def _part(frame: Array, thumbnail: Thumbnail, missing_tile: list[Fault]) -> FirstLook:
    faults: list[Fault] = []
    with _noted(faults):
        check_lines(frame, None)
        health.check_glare(thumbnail, None)
    faults += missing_tile
    blur = health.blur_of_part(frame, thumbnail)
    seen = Survey(blur_px=round(blur or 0, 2), faults=faults) if faults or blur else None
    return FirstLook(None, seen)


@contextmanager
def _noted(faults: list[Fault]) -> Iterator[None]:
    try:
        yield
    except BadView as error:
        faults.append(Fault(cause=error.cause, reason=str(error)))


def _px_per_mm(outline: Outline, tile: Format | None) -> float | None:
    return outline.span / max(tile.width_mm, tile.height_mm) if tile else None


def _finding(gap: Gap, taught: TaughtShape) -> Findings:
    excess = min(gap.depth / max(gap.least_depth, taught.allowed_depth(gap)), 99)
    score = excess / (excess + 1) * (0.9 * LIMIT if gap.like_print else 1)
    width, length = np.sort(np.hypot(*gap.spans.T))
    area = cv2.contourArea(cv2.convexHull(gap.points.astype(np.float32)))
    box = [*gap.points.min(0).clip(0), *gap.points.max(0)]
    return Findings.of("shape", box, score, gap.label, [length, width, area, np.nan])


def _face(frame: Array, outline: Outline) -> Array:
    """The same points of the face, however the tile lies."""
    corners = outline.corners.astype(np.float32)
    if len(corners) == 6:
        # The square within the hexagon's inner circle, so that no turn takes in any belt
        centre, radius = corners.mean(0), outline.lengths.min() * sqrt(3) / 2
        corners = centre + (2 * _SQUARE - 1) * np.float32(radius / sqrt(2))
    to_frame = cv2.getPerspectiveTransform(_GRID, corners)
    flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
    return cv2.warpPerspective(frame, to_frame, (SAMPLES, SAMPLES), flags=flags)


def _belt(frame: Array, outline: Outline) -> float:
    """The usual level just beside the tile, past most of its shadow."""
    steps = -outline.span * np.array([0.02, 0.03])
    levels = sample(frame, outline.contour, outline.contour_inward, steps)
    return float(median(levels[..., levels.shape[2] // 2].ravel()))


def _white(frame: Array, patch: Box, outline: Outline) -> tuple[float, ...]:
    x1, y1, x2, y2 = (round(edge) for edge in patch)
    if x2 > frame.shape[1] or y2 > frame.shape[0] or x1 == x2 or y1 == y2:
        raise BadView("exposure", "the white patch does not lie within the frame")
    around = np.array([[x1, y1], [x2, y1], [x2, y2], [x1, y2]], np.float32)
    # Such a patch would change with the tile, and so cancel any difference in shade.
    if cv2.intersectConvexConvex(around, outline.corners.astype(np.float32))[0] > 0:
        raise BadView("exposure", "the white patch lies on the tile; it must be beside it")
    step = 1 + min(x2 - x1, y2 - y1) // 32
    return mean_light(np.ascontiguousarray(frame[y1:y2:step, x1:x2:step]))
