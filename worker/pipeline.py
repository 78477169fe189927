"""The one path from a file's bytes to a result, whichever way the frame came in."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

import structlog

from mcaw.decode import decode
from mcaw.errors import BadImage, BadModel
from mcaw.exposure import check_exposure
from mcaw.types import Detections
from tilesight.grading import find_defects, grade
from tilesight.recipes import Recipe
from tilesight.records import Cause, Result

if TYPE_CHECKING:
    from mcaw.detector import Detector

log = structlog.get_logger()


@dataclass(frozen=True)
class Outcome:
    result: Result
    detections: Detections | None = None  # all of them, also those under their threshold


def inspect(data: bytes, detector: "Detector", recipe: Recipe) -> Outcome:
    """Whatever keeps the frame from being fully inspected makes its verdict `error`."""
    try:
        return _inspect(data, detector, recipe)
    except BadImage as error:
        return failure(recipe, "bad_image", str(error))
    except BadModel as error:
        return failure(recipe, "bad_model", str(error))
    except Exception as error:
        log.exception("inspection failed")
        return failure(recipe, "internal", f"inspection failed with {type(error).__name__}")


def failure(recipe: Recipe, cause: Cause, reason: str) -> Outcome:
    model, ref = recipe.rules.model, recipe.ref
    return Outcome(Result(verdict="error", reasons=(reason,), cause=cause, model=model, recipe=ref))


def _inspect(data: bytes, detector: "Detector", recipe: Recipe) -> Outcome:
    timings: dict[str, float] = {}
    with _timed(timings, "decode"):
        frame = decode(data)
    with _timed(timings, "exposure"):
        check_exposure(frame)
    with _timed(timings, "detect"):
        detections = detector.detect(frame, timings)
    with _timed(timings, "grade"):
        defects = find_defects(detections, detector.card.labels, recipe.rules)
        judgement = grade(defects)
    result = Result(
        **dict(judgement),
        defects=defects,
        model=recipe.rules.model.model_copy(update={"runtime": detector.runtime.name}),
        recipe=recipe.ref,
        timings_ms={stage: round(ms, 2) for stage, ms in timings.items()},
    )
    return Outcome(result, detections)


@contextmanager
def _timed(timings: dict[str, float], stage: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    timings[stage] = (time.perf_counter() - start) * 1000
