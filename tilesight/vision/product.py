"""What was taught of a product, in its model's folder, and the steps that use it."""

import io
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import cv2
import numpy as np
from pydantic import BaseModel, ConfigDict, ValidationError

from mcaw.boxes import overlapping_between
from mcaw.card import Card
from mcaw.detector import Detector
from mcaw.errors import BadModel
from mcaw.types import Array
from tilesight.findings import LIMIT, Findings
from tilesight.recipes.recipe import View
from tilesight.records import FaceMatch, Fault
from tilesight.vision.faces.comparison import Comparison, Faces, FaceSet
from tilesight.vision.faces.naming import named
from tilesight.vision.faces.reference import Face
from tilesight.vision.faces.strips import marks_in_strips
from tilesight.vision.marks.measuring import measured
from tilesight.vision.outline import Outline
from tilesight.vision.survey import FirstLook
from tilesight.vision.taught_shape import TaughtShape
from tilesight.vision.texture import Texture, confirmed

PRODUCT = "product.json"
TEXTURE = "texture.npz"
UNKNOWN_PRINT = Fault(
    cause="unknown_print",
    reason="the tile has none of this product's faces: it is another product's, unprinted, or "
    "a face that was not taught",
)
NOT_IN_COLOUR = Fault(
    cause="unknown_print",
    reason="the product was taught in colour, and this frame is grey; teach it with this camera",
)
MOST_NAMED = 4  # of a texture's defects. The others still fail their tile, as `anomaly`.


class Taught(BaseModel):
    """`product.json`. Each face's pixels, and the texture, are in files beside it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    shape: TaughtShape | None  # None if the frames showed parts of tiles
    faces: FaceSet | None
    repeats: bool  # if not, a tile that has none of the faces is judged by its texture
    tuned: bool  # whether the network was fine-tuned on this product

    @classmethod
    def read(cls, folder: Path, card: Card) -> Self | None:
        try:
            return (
                cls.model_validate_json(card.load(folder, PRODUCT))
                if PRODUCT in card.files
                else None
            )
        except ValidationError as error:
            raise BadModel(f"{folder / PRODUCT}: {error.errors()[0]['msg']}") from error

    def read_faces(self, folder: Path, card: Card) -> Iterator[Face]:
        for number in range(len(self.faces.counts) if self.faces else 0):
            yield Face.from_arrays(read_arrays(folder, card, face_file(number)))


@dataclass(frozen=True)
class Product:
    taught: Taught
    faces: Faces | None
    texture: Texture

    @classmethod
    def load(cls, folder: Path, card: Card) -> Self | None:
        """None for a model that was not taught."""
        if not (taught := Taught.read(folder, card)):
            return None
        try:
            faces = Faces(taught.faces, taught.read_faces(folder, card)) if taught.faces else None
            return cls(taught, faces, Texture.from_arrays(read_arrays(folder, card, TEXTURE)))
        except (KeyError, ValueError, cv2.error) as error:
            raise BadModel(f"{folder}: what was taught cannot be read ({error})") from error

    def examine(
        self, frame: Array, scene: FirstLook, detector: Detector, view: View
    ) -> tuple[FirstLook, Findings, FaceMatch | None]:
        """The scene as the product's print amends it, what is unlike the product, and its face."""
        outline = scene.outline
        if view.camera.whole_tile and not outline:  # The print itself would be reported.
            return scene, Findings(), None
        if self.faces and self.faces.in_colour and frame.ndim == 2:
            return scene.with_fault(NOT_IN_COLOUR), Findings(), None
        if self.faces and outline:
            compared = self.faces.compare(frame, outline)
            # Prints that are cut from one design overlap, and so look like a shifted face.
            if compared and (self.taught.repeats or self._is_in_place(compared)):
                # A dark grain at the rim looks like a chip until the face shows it too.
                prints = [self.faces.is_print(compared, box) for box in scene.findings.boxes]
                found = self._by_face(frame, outline, compared, detector)
                return (
                    replace(scene, findings=scene.findings[~np.array(prints, bool)]),
                    found,
                    self.faces.match(compared),
                )
            if self.taught.repeats and view.rules.unknown_prints == "error":
                return scene.with_fault(UNKNOWN_PRINT), Findings(), None
        found = self.texture.examine(frame, outline.contour if outline else None)
        sure = found.boxes[found.scores >= LIMIT][:MOST_NAMED]
        seen = [_search(frame, box.reshape(2, 2).mean(0)[None], detector) for box in sure]
        found = Findings.concatenate([found, confirmed(Findings.concatenate(seen), found)])
        found = measured(frame, found, outline, view.thresholds(found))
        return scene, found, FaceMatch(checked_by="texture")

    def _is_in_place(self, compared: Comparison) -> bool:
        assert self.taught.faces
        return compared.judged.shift <= self.taught.faces.tolerance.limits["shift"]

    def _by_face(
        self, frame: Array, outline: Outline, compared: Comparison, detector: Detector
    ) -> Findings:
        assert self.faces
        found = self.faces.findings(compared)
        parts = [named(found, compared.judged.difference, compared.warp, detector)]
        if self.taught.tuned:
            # A mark that the face itself has is print, whatever the network thinks.
            seen = Findings.named(
                detector.detect(frame, outline=outline.contour), detector.card.labels
            )
            parts.append(seen[np.unique(overlapping_between(seen.boxes, found.boxes)[0])])
        parts.append(
            marks_in_strips(frame, outline, compared, detector, self.faces.shared.print_scores)
        )
        return Findings.concatenate(parts)


def face_file(number: int) -> str:
    return f"face-{number + 1}.npz"


def write_arrays(path: Path, arrays: Mapping[str, Array]) -> None:
    np.savez(path, allow_pickle=False, **arrays)


def read_arrays(folder: Path, card: Card, name: str) -> Mapping[str, Array]:
    with np.load(io.BytesIO(card.load(folder, name)), allow_pickle=False) as arrays:
        return dict(arrays)


def _search(frame: Array, points: Array, detector: Detector) -> Findings:
    """What the network finds around these points (N, 2), in one window or as few as hold them."""
    size, low, high = np.array(frame.shape[1::-1]), points.min(0), points.max(0)
    sides = np.minimum(np.maximum(high - low + 32, detector.card.window), size).astype(int)
    x, y = ((low + high - sides) / 2).clip(0, size - sides).astype(int)
    found = detector.detect(frame[y : y + sides[1], x : x + sides[0]])
    moved = replace(found, boxes=found.boxes + np.array([x, y, x, y], np.float32))
    return Findings.named(moved, detector.card.labels)
