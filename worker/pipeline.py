"""The one path from a file's bytes to a result, whichever way the frame came in."""

import gc
from dataclasses import dataclass
from typing import TYPE_CHECKING

import structlog

from mcaw.decode.background import SMALL, Decoding
from mcaw.errors import BadImage, BadModel
from mcaw.exposure import check_exposure
from mcaw.timing import timed
from mcaw.types import Detections
from tilesight.errors import BadView
from tilesight.grading.verdicts import grade_view
from tilesight.recipes.recipe import Recipe
from tilesight.records import Cause, Result
from tilesight.vision.survey import survey

if TYPE_CHECKING:
    from mcaw.detector import Detector

log = structlog.get_logger()


@dataclass(frozen=True)
class Outcome:
    result: Result
    detections: Detections | None = None  # all of them, also those under their threshold


def inspect(
    data: bytes,
    detector: "Detector",
    recipe: Recipe,
    camera: str | None = None,
    decoding: Decoding | None = None,
) -> Outcome:
    """Whatever keeps the frame from being fully inspected makes its verdict `error`.

    `decoding` is that of `data`, if it has been begun.
    """
    try:
        return _inspect(data, detector, recipe, camera, decoding)
    except BadImage as error:
        outcome = failure(recipe, camera, "bad_image", str(error))
    except BadView as error:
        outcome = failure(recipe, camera, error.cause, str(error))
    except BadModel as error:
        outcome = failure(recipe, camera, "bad_model", str(error))
    except Exception as error:
        log.exception("inspection failed")
        reason = f"inspection failed with {type(error).__name__}"
        outcome = failure(recipe, camera, "internal", reason)
    if len(data) >= SMALL:
        # An error from another thread is in a cycle with its future, and its traceback holds the
        # frame. The collector counts objects, not bytes, and would let dozens of frames pile up.
        gc.collect()
    return outcome


def failure(recipe: Recipe, camera: str | None, cause: Cause, reason: str) -> Outcome:
    model, ref = recipe.view(camera).model, recipe.ref
    return Outcome(Result(verdict="error", reasons=(reason,), cause=cause, model=model, recipe=ref))


def _inspect(
    data: bytes,
    detector: "Detector",
    recipe: Recipe,
    camera: str | None,
    decoding: Decoding | None,
) -> Outcome:
    view, surveyed = recipe.view(camera), None
    timings: dict[str, float] = {}
    with timed(timings, "decode"):
        decoding = decoding or Decoding(data)
        begun = detector.begin(decoding)
        frame = decoding.frame.result()
    with timed(timings, "exposure"):
        check_exposure(frame)
    if view.camera.whole_tile:
        with timed(timings, "survey"):
            reference = view.camera.calibration
            surveyed = survey(frame, reference.white_patch if reference else None)
    with timed(timings, "detect"):
        detections = detector.detect(frame, timings, begun)
    with timed(timings, "grade"):
        assessment = grade_view(detections, surveyed, view)
    result = Result(
        **vars(assessment),
        survey=surveyed,
        model=view.model.model_copy(update={"runtime": detector.runtime.name}),
        recipe=recipe.ref,
        timings_ms={stage: round(ms, 2) for stage, ms in timings.items()},
    )
    return Outcome(result, detections)
