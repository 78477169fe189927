"""The one inspection, whichever way a frame came in."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import numpy as np
import structlog
from xxhash import xxh3_64_hexdigest

from mcaw.decode import decode, from_array, read_bytes
from mcaw.decode.background import Decoding
from mcaw.detector import Detector
from mcaw.detector.search import Search
from mcaw.devices import Device
from mcaw.errors import BadImage, BadModel
from mcaw.exposure import check_exposure
from mcaw.timing import timed
from mcaw.types import Array
from tilesight.errors import BadView
from tilesight.findings import Findings
from tilesight.grading.verdicts import grade_view
from tilesight.recipes import recipe_files
from tilesight.recipes.recipe import Recipe, View
from tilesight.records import Cause, Result
from tilesight.settings import model_folder
from tilesight.vision.belt_reports import on_the_tile
from tilesight.vision.faces.pictures import Triptych, triptych
from tilesight.vision.marks.finding import find_marks
from tilesight.vision.marks.measuring import measured
from tilesight.vision.product import Product
from tilesight.vision.survey import FirstLook, look_over, whole_tile

log = structlog.get_logger()

Input = str | PathLike[str] | bytes | Array


@dataclass(frozen=True)
class Outcome:
    result: Result
    findings: Findings | None = None  # also those under their threshold; None if no step ran
    pixel_digest: str | None = None  # from a camera that the recipe lists, to tell if it froze


class Inspector:
    """A model, ready to judge frames. Any number of threads may use it.

    `model` is a model's folder, and `recipe` a recipe's TOML file. Without a recipe, any defect
    fails the tile. `min_score` lowers every threshold to that score. With `whole_tile=False`, the
    frames may show only a part of a tile, whatever the recipe says.
    """

    def __init__(
        self,
        model: str | PathLike[str] | Detector | None = None,
        recipe: str | PathLike[str] | None = None,
        *,
        device: Device = "auto",
        min_score: float | None = None,
        whole_tile: bool = True,
    ) -> None:
        self.product: Product | None = None
        if model is None or isinstance(model, str | PathLike):
            folder = model_folder(model or "starter")
            model = Detector(folder, device)
            self.product = Product.load(folder, model.card)
        self.detector, self.card, self.lanes = model, model.card, model.lanes
        self.recipe = (
            recipe_files.bound(Path(recipe), self.card) if recipe else Recipe.default(self.card)
        )
        if not whole_tile or (not recipe and self.product and not self.product.taught.shape):
            self.recipe = self.recipe.for_parts()
        self._min_score = min_score
        _reuse_freed_memory()

    def inspect(self, image: Input, camera: str | None = None) -> Result:
        """Judge a file, a file's bytes, or a uint8 array in grey or RGB.

        Whatever keeps the frame from being fully inspected makes its verdict `error`.
        """
        return self.examine(image, self.recipe, camera).result

    def examine(self, image: Input, recipe: Recipe, camera: str | None = None) -> Outcome:
        """As `inspect`, under any recipe that names this model, and with all findings."""
        view = recipe.view(camera).lowered_to(self._min_score)
        try:
            return self._examine(image, recipe, view)
        except Exception as error:  # noqa: BLE001 - `_explained` logs what it does not expect
            cause, reason = _explained(error)
            # The traceback holds the frame, and a future that holds the error: a cycle.
            error.__traceback__ = None
            return failure(recipe, camera, cause, reason)

    def pictures(self, frame: Array) -> Triptych | None:
        """The tile, its face and their difference. None unless it has a taught face."""
        if not (self.product and self.product.faces):
            return None
        outline = whole_tile(frame, taught=self.product.taught.shape).outline
        compared = outline and self.product.faces.compare(frame, outline)
        return triptych(compared) if compared else None

    def _examine(self, image: Input, recipe: Recipe, view: View) -> Outcome:
        timings: dict[str, float] = {}
        with timed(timings, "decode"):
            frame, begun = self._decode(image)
        with timed(timings, "exposure"):
            check_exposure(frame)
        with timed(timings, "survey"):
            scene = look_over(frame, view, self.product.taught.shape if self.product else None)
        if self.product:
            with timed(timings, "compare"):
                scene, found, face = self.product.examine(frame, scene, self.detector, view)
        else:
            found, face = self._search(frame, scene, view, begun, timings), None
        with timed(timings, "grade"):
            findings = Findings.concatenate([scene.findings, found])
            assessment = grade_view(findings, scene.survey, view, face)
        result = Result(
            **vars(assessment),
            survey=scene.survey,
            model=view.model.model_copy(update={"runtime": self.detector.runtime.name}),
            recipe=recipe.ref,
            timings_ms={stage: round(ms, 2) for stage, ms in timings.items()},
        )
        return Outcome(
            result, findings, xxh3_64_hexdigest(frame.data) if view.rules.cameras else None
        )

    def _search(
        self,
        frame: Array,
        scene: FirstLook,
        view: View,
        begun: Search | None,
        timings: dict[str, float],
    ) -> Findings:
        """What does not belong on a tile of any product."""
        with timed(timings, "detect"):
            contour = scene.outline.contour if scene.outline else None
            detections = self.detector.detect(frame, timings, begun, contour)
        with timed(timings, "marks"):
            found = on_the_tile(frame, Findings.named(detections, self.card.labels), scene.outline)
            if scene.outline or not view.camera.whole_tile:  # or the mark may be the tile itself
                found = Findings.concatenate([found, find_marks(frame, scene.outline)])
            return measured(frame, found, scene.outline, view.thresholds(found))

    def _decode(self, image: Input) -> tuple[Array, Search | None]:
        """The frame, and the network's search of it if that began while it decoded."""
        if isinstance(image, str | PathLike):
            image = read_bytes(Path(image))
        if not isinstance(image, bytes | bytearray | memoryview):
            return from_array(image), None
        if self.product:
            return decode(bytes(image)), None
        decoding = Decoding(bytes(image))
        begun = self.detector.begin(decoding)
        return decoding.frame.result(), begun


def failure(recipe: Recipe, camera: str | None, cause: Cause, reason: str) -> Outcome:
    model, ref = recipe.view(camera).model, recipe.ref
    return Outcome(Result(verdict="error", reasons=(reason,), cause=cause, model=model, recipe=ref))


def _reuse_freed_memory() -> None:
    """Mapping fresh pages for each frame's arrays takes a seventh of its time.

    glibc keeps freed blocks up to the largest that it has seen freed, if that is under 32 MiB. See
    M_MMAP_THRESHOLD in mallopt(3).
    """
    np.empty(31 * 2**20, np.uint8)


def _explained(error: Exception) -> tuple[Cause, str]:
    match error:
        case BadImage():
            return "bad_image", str(error)
        case BadView():
            return error.cause, str(error)
        case BadModel():
            return "bad_model", str(error)
    log.error("inspection failed", exc_info=error)
    return "internal", f"inspection failed with {type(error).__name__}"
