"""A recipe: one version of a product's rules, bound to the models that they name."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
from pydantic import field_validator

from mcaw.card import Card
from mcaw.types import Array
from tilesight.errors import BadRecipe, BadRequest, CameraNotNamed, NotFound
from tilesight.findings import LIMIT, STEP_LABELS, Findings
from tilesight.recipes.recipe_checks import contradictions, unknown_labels
from tilesight.recipes.rules import Camera, Lens, Rules, Shade, Size
from tilesight.records import ModelRef, RecipeRef, Record, Source

DEFAULT = "default"
ROUND_LABELS = ("white_dot", "light_block", "dark_block", "aperture")  # of the starter model's


class Model(Record):
    """What grading needs to know of a model."""

    name: str
    arch: str
    digest: str
    labels: tuple[str, ...]
    thresholds: dict[str, float]

    @classmethod
    def of(cls, card: Card) -> Self:
        return cls.model_validate(card, from_attributes=True)

    @property
    def pinned(self) -> str:
        """How a recipe names this model and no other."""
        return f"{self.name}@{self.digest[:12]}"

    def answers_to(self, name: str) -> bool:
        return name in (self.pinned, self.digest, self.name)


@dataclass(frozen=True)
class View:
    """All that a recipe says about one camera's frames."""

    name: str | None
    camera: Camera
    rules: Rules
    model: ModelRef
    labels: tuple[str, ...]
    network_thresholds: dict[str, float]  # the model's own
    ceiling: float = 1  # no threshold is higher

    def threshold(self, label: str, source: Source) -> float:
        stated = self.camera.thresholds.get(label) or self.rules.thresholds.get(label)
        if source == "network":
            # The outline names lines `crack` and `stripe`, even if the model has no such class.
            own = self.network_thresholds.get(label) or self.network_thresholds.get("scratch")
            return min(stated or own or LIMIT, self.ceiling)
        # A high threshold for the network's chips must not let a broken tile pass.
        return min(stated or LIMIT, LIMIT if source == "shape" else 1, self.ceiling)

    def thresholds(self, found: Findings) -> Array:
        each = {kind: self.threshold(*kind) for kind in set(found.kinds)}
        return np.array([each[kind] for kind in found.kinds], np.float32)

    def lowered_to(self, score: float | None) -> Self:
        return self if score is None else replace(self, ceiling=min(self.ceiling, score))

    @property
    def round_labels(self) -> tuple[str, ...]:
        return ROUND_LABELS if self.rules.round_labels is None else self.rules.round_labels


class Recipe(Record):
    """A stored version never changes. One that is not stored has version 0."""

    name: str
    version: int = 0
    rules: Rules
    models: dict[str, Model]  # by the names in `rules`

    @field_validator("rules", mode="before")
    @classmethod
    def _keeps_what_it_said(cls, rules: Any) -> Any:
        """Release 0.1.0 stored no `whole_tile` for a recipe, and took any frame without cameras."""
        if isinstance(rules, dict):
            return {"whole_tile": bool(rules.get("cameras"))} | rules
        return rules

    @classmethod
    def bind(cls, name: str, rules: Rules, find: Callable[[str | None], Model]) -> Self:
        """Pin the models that `find` gives, and refuse rules that could not be applied."""
        models: dict[str, Model] = {}

        def pin(wanted: str | None, place: str) -> str:
            try:
                model = find(wanted)
            except NotFound as error:
                raise BadRecipe([(place, str(error))]) from None
            models[model.pinned] = model
            return model.pinned

        rules = rules.with_cameras(
            {
                key: camera.model_copy(update={"whole_tile": rules.whole_tile})
                for key, camera in rules.cameras.items()
                if camera.whole_tile is None
            }
        )
        cameras = {
            key: camera.model_copy(update={"model": pin(camera.model, f"cameras.{key}.model")})
            for key, camera in rules.cameras.items()
            if camera.model
        }
        all_have_theirs = bool(cameras) and len(cameras) == len(rules.cameras)
        shared = None if all_have_theirs else pin(rules.model, "model")
        size, shade = (_with_camera(measure, rules) for measure in (rules.size, rules.shade))
        rules = rules.with_cameras(cameras).model_copy(
            update={"model": shared, "size": size, "shade": shade}
        )
        labels = {key: (*model.labels, *STEP_LABELS) for key, model in models.items()}
        if mistakes := [*unknown_labels(rules, labels), *contradictions(rules)]:
            raise BadRecipe(mistakes)
        return cls(name=name, rules=rules, models=models)

    @classmethod
    def default(cls, card: Card) -> Self:
        return cls.bind(DEFAULT, Rules(), lambda _: Model.of(card))

    @property
    def ref(self) -> RecipeRef:
        return RecipeRef(name=self.name, version=self.version)

    def view(self, camera: str | None) -> View:
        """A recipe with no cameras takes any. With one, a frame need not name it."""
        if not self.rules.cameras or (camera is None and len(self._views) == 1):
            return next(iter(self._views.values()))
        if camera not in self._views:
            names = ", ".join(map(repr, self.rules.cameras))
            listed = f"camera: the recipe {self.name!r} lists {names}"
            if camera is None:
                raise CameraNotNamed(f"{listed}, and the frame names none")
            raise BadRequest(f"{listed}, not {camera!r}")
        return self._views[camera]

    def model_of(self, camera: str | None) -> Model:
        return self.models[self.view(camera).camera.model or self.rules.model or ""]

    def using(self, model: Model, camera: str | None = None) -> Self:
        """With another model for one camera, or for all. Its classes are not checked."""
        own = {"model": model.pinned if camera else None}
        cameras = {
            key: each.model_copy(update=own)
            for key, each in self.rules.cameras.items()
            if camera in (None, key)
        }
        shared = self.rules.model if camera else model.pinned
        rules = self.rules.with_cameras(cameras).model_copy(update={"model": shared})
        models = self.models | {model.pinned: model}
        return type(self)(name=self.name, version=self.version, rules=rules, models=models)

    def with_lens(self, name: str, lens: Lens | None) -> Self:
        camera = self.rules.cameras[name]
        reference = camera.calibration
        if reference and lens and camera.lens not in (None, lens):
            # The camera has been moved or refitted since it saw the reference tile.
            reference = reference.model_copy(update={"corners": None, "bows_px": ()})
        camera = camera.model_copy(update={"lens": lens, "calibration": reference})
        rules = self.rules.with_cameras({name: camera})
        return type(self)(name=self.name, version=self.version, rules=rules, models=self.models)

    def for_parts(self) -> Self:
        """As if no camera saw the whole tile."""
        part = {"whole_tile": False}
        cameras = {key: each.model_copy(update=part) for key, each in self.rules.cameras.items()}
        rules = self.rules.with_cameras(cameras).model_copy(update=part)
        return type(self)(name=self.name, version=self.version, rules=rules, models=self.models)

    @property
    def part_cameras(self) -> list[str | None]:
        return [name for name, view in self._views.items() if not view.camera.whole_tile]

    def classes_lost_in(self, other: "Recipe") -> list[str]:
        """The classes that a camera looks for now, and would not look for under `other`."""
        lost = (
            label
            for camera, view in self._views.items()
            for label in view.labels
            if label not in other.view(camera).labels
        )
        return [*dict.fromkeys(lost)]

    @cached_property
    def _views(self) -> dict[str | None, View]:
        if not self.rules.cameras:
            return {None: self._view(None, self.rules.any_camera)}
        return {name: self._view(name, camera) for name, camera in self.rules.cameras.items()}

    def _view(self, name: str | None, camera: Camera) -> View:
        model = self.models[camera.model or self.rules.model or ""]
        ref = ModelRef(name=model.name, arch=model.arch, digest=model.digest)
        return View(name, camera, self.rules, ref, model.labels, model.thresholds)


def keeping_calibrations(rules: Rules, earlier: Rules) -> Rules:
    """A file that was written before its cameras were calibrated must not undo that."""
    return rules.with_cameras(
        {
            key: camera.model_copy(update={"calibration": earlier.cameras[key].calibration})
            for key, camera in rules.cameras.items()
            if key in earlier.cameras and "calibration" not in camera.model_fields_set
        }
    )


def recalibrated(rules: Rules, earlier: Rules) -> list[str]:
    """The cameras that were calibrated from a frame, and to which `rules` give other values."""
    return [
        key
        for key, camera in earlier.cameras.items()
        if camera.calibration and camera.calibration.colour
        if key in rules.cameras and rules.cameras[key].calibration != camera.calibration
    ]


def _with_camera(measure: Size | Shade, rules: Rules) -> Size | Shade:
    first = next((key for key, camera in rules.cameras.items() if camera.whole_tile), None)
    return measure.model_copy(update={"camera": measure.camera or first})
