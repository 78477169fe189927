"""What a re-scoring is asked to do, and grading stored tiles again. Pure functions."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any, Literal, NamedTuple

from pydantic import Field

from tilesight.findings import Findings
from tilesight.grading.verdicts import WRONG_FRAME, grade_tile, grade_view
from tilesight.history.stats import Selection
from tilesight.recipes.recipe import Model, Recipe, View
from tilesight.recipes.rules import Rules
from tilesight.records import (
    Assessment,
    Cause,
    Defect,
    FaceMatch,
    Name,
    Record,
    Survey,
    TileAssessment,
    Verdict,
)

Skip = Literal["image_gone", "incomplete", "other_cameras", "no_survey"]
SKIPS: dict[Skip, str] = {
    "image_gone": "an image is no longer in the store",
    "incomplete": "a view was missing, late, refused or in doubt, or is still awaited",
    "other_cameras": "the recipe lists other cameras than took the tile",
    "no_survey": "the recipe needs measures that were not stored; read the images again",
}
_INCOMPLETE = ("deadline", "set_aside", *WRONG_FRAME)


class Tiles(Selection):
    """A tile must match every filter that is given."""

    verdict: Verdict | None = None
    ids: list[Name] | None = Field(
        default=None,
        min_length=1,
        max_length=1000,
        description="Inspections' ids, or tiles' keys or `tile_id`s",
    )


class RulesTrial(Tiles):
    """Tiles, and the rules to try on them."""

    recipe: Name | None = Field(default=None, description="Without it, what each tile had")
    recipe_version: int | None = Field(default=None, ge=1, lt=2**31)
    rules: Rules | None = Field(default=None, description="An unsaved edit of `recipe`")


class RescoreRequest(RulesTrial):
    model: Name | None = Field(default=None, description="Without it, the recipe's")
    infer: bool | None = Field(
        default=None, description="Read the images. By default, unless a recipe alone is given"
    )


class StoredFrame(NamedTuple):
    id: str
    camera: str | None
    file: str
    verdict: Verdict | None
    cause: Cause | None
    findings: bytes | None
    survey: dict[str, Any] | None
    face: dict[str, Any] | None
    reasons: list[str] | None  # only where it has no findings


class StoredTile(NamedTuple):
    key: str
    recipe: Recipe
    verdict: Verdict | None  # None while it is open, and then it has no details
    grade: str | None
    details: dict[str, Any]  # the rest of its TileAssessment
    frames: list[StoredFrame]

    def unfit_for(self, recipe: Recipe) -> Skip | None:
        judged = self.verdict and all(frame.verdict for frame in self.frames)
        if not judged or self.details["cause"] in _INCOMPLETE:
            return "incomplete"
        if listed := recipe.rules.cameras:
            taken = [frame.camera for frame in self.frames]
            if len(taken) != len(listed) or (taken != [None] and set(taken) != listed.keys()):
                return "other_cameras"
        return None


class Plan(Record):
    """A request with its names resolved, so that no later save changes it."""

    tiles: Tiles
    made_at: datetime  # Later tiles are not selected.
    recipe: Recipe | None
    model: Model | None
    infer: bool

    def recipe_for(self, tile: StoredTile) -> Recipe:
        recipe = self.recipe or tile.recipe
        return recipe.using(self.model) if self.model else recipe


class Rescored(TileAssessment):
    """A tile, graded again."""

    frames: dict[str, tuple[Defect, ...]] = Field({}, description="Each frame's own, if it has any")


def regrade(
    tiles: Iterable[StoredTile], plan: Plan, counts: Counter[str]
) -> Iterator[tuple[StoredTile, Rescored | Skip]]:
    """From stored findings, whose default thresholds are their own model's.

    Tiles for which that is not the recipe's model are counted.
    """
    views: dict[tuple[str, int, str | None], View] = {}

    def view_of(frame: StoredFrame, live: Recipe, recipe: Recipe) -> View:
        if (key := (live.name, live.version, frame.camera)) not in views:
            views[key] = recipe.using(live.model_of(frame.camera)).view(frame.camera)
        return views[key]

    for tile in tiles:
        recipe = plan.recipe_for(tile)
        if skip := tile.unfit_for(recipe):
            yield tile, skip
            continue
        pairs = [(frame, view_of(frame, tile.recipe, recipe)) for frame in tile.frames]
        graded = [done for frame, view in pairs if (done := _regrade(frame, view))]
        if len(graded) < len(pairs):
            yield tile, "no_survey"
            continue
        if any(view.model.digest != recipe.view(view.name).model.digest for _, view in pairs):
            counts["other model"] += 1
        yield tile, sorted_anew(tile, graded, recipe)


def sorted_anew(tile: StoredTile, graded: Sequence[Assessment], recipe: Recipe) -> Rescored:
    pairs = list(zip(tile.frames, graded, strict=True))
    views = [(recipe.view(frame.camera).name or frame.camera, each) for frame, each in pairs]
    own = {frame.id: each.defects for frame, each in pairs if each.defects}
    return Rescored(**vars(grade_tile(views, recipe.rules)), frames=own)


def _regrade(frame: StoredFrame, view: View) -> Assessment | None:
    """None if the view needs a survey that was not made."""
    if frame.findings is None:  # The model never ran on this frame, so no other rules can pass it.
        return Assessment(verdict="error", cause=frame.cause, reasons=frame.reasons or ())
    survey = Survey.model_validate(frame.survey) if frame.survey else None
    if view.camera.whole_tile and not (survey and survey.faults):
        if not (survey and survey.corners):
            return None
        reference = view.camera.calibration
        if reference and reference.colour and reference.white_patch != survey.white_patch:
            return None
    face = FaceMatch.model_validate(frame.face) if frame.face else None
    return grade_view(Findings.unpack(frame.findings, view.labels), survey, view, face)
