"""A product's faces, and one tile held against the one that it has."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from pydantic import BaseModel, ConfigDict

from mcaw.types import Array
from tilesight.findings import Findings
from tilesight.records import FaceMatch, Point
from tilesight.vision.faces.canvas import Canvas, Warp
from tilesight.vision.faces.difference import FINE
from tilesight.vision.faces.evidence import DEEP, FAINT
from tilesight.vision.faces.recognition import Thumbnails
from tilesight.vision.faces.reference import Face, Judged, Reference
from tilesight.vision.faces.registration import Patches, patches_of, register
from tilesight.vision.faces.reports import findings_of
from tilesight.vision.faces.sketch import Lookup, Sketch
from tilesight.vision.faces.surface import CLEAR, Light, Surface
from tilesight.vision.faces.tolerance import Tolerance
from tilesight.vision.outline import Outline

KNOWN_SHARE = 0.6  # of a box. The face must cover that much to speak for it.
LARGEST_GRAIN = 30  # px of the canvas
FEW = 3  # With fewer tiles of a face, a defect can be learnt as print.


class FaceSet(BaseModel):
    """What the faces share, as it is stored."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    size: tuple[int, int]
    corners: list[Point]
    light: list[float]
    tolerance: Tolerance
    counts: list[int]  # of the tiles that taught each face
    plain: bool  # then it has one face, with no print
    print_scores: dict[str, float]  # the most that the network scores the print itself, by class

    @cached_property
    def canvas(self) -> Canvas:
        return Canvas(self.size, np.array(self.corners))


@dataclass(frozen=True)
class Comparison:
    face: int
    turn: int
    warp: Warp
    tile: Surface
    reference: Surface
    judged: Judged


class Faces:
    def __init__(self, shared: FaceSet, faces: Iterable[Face]) -> None:
        self.shared, self._light = shared, Light(np.array(shared.light))
        self._thumbnails = Thumbnails(shared.canvas)
        self._references: list[Reference] = []
        self._sketches: list[Sketch] = []
        self._patches: list[list[Patches]] = []
        for face in faces:
            self._references.append(Reference(shared.canvas, face, shared.tolerance))
            self._sketches.append(Sketch.of(face, self._thumbnails))
            self._patches.append([] if shared.plain else fine_patches(shared.canvas, face))

    @property
    def in_colour(self) -> bool:
        return len(self._references[0].surface.chroma) > 0

    def compare(self, frame: Array, outline: Outline) -> Comparison | None:
        """None if the tile has none of the faces."""
        if not self.shared.canvas.turns_of(outline) or (self.in_colour and frame.ndim == 2):
            return None
        lookup = Lookup(frame, outline, self._thumbnails)
        if not (found := lookup.as_it_lies if self.shared.plain else lookup.among(self._sketches)):
            return None
        warp = register(lookup.pixels, found.warp, self._patches[found.face])
        tile = Surface.of(lookup.pixels, outline, warp, found.turn, self._light)
        reference = self._references[found.face]
        judged = reference.judge(tile)
        return Comparison(found.face, found.turn, warp, tile, reference.surface, judged)

    def findings(self, compared: Comparison) -> Findings:
        limits = self.shared.tolerance.limits
        return findings_of(compared.judged, compared.tile, compared.warp, limits)

    def is_print(self, compared: Comparison, box: Array) -> bool:
        """Whether the tile is as its face within a box of the frame."""
        points = compared.warp.back(box[[[0, 1], [2, 1], [2, 3], [0, 3]]])
        low, high = points.min(0).clip(0).astype(int), points.max(0).clip(0).astype(int) + 1
        within = np.s_[low[1] : high[1], low[0] : high[0]]
        rings = compared.tile.rings[within]
        known = (rings > 1) & (compared.reference.rings[within] > 0)
        if known.sum() <= KNOWN_SHARE * (rings > 1).sum():
            return False
        apart = compared.judged.difference.bands[FINE][0][within] * known
        if (high - low).max() <= LARGEST_GRAIN:
            return bool(np.abs(apart).max() < DEEP)
        # A face of few tiles may have a break of its own there.
        is_sure = self.shared.counts[compared.face] >= FEW
        return is_sure and bool(np.abs(cv2.blur(apart * (rings >= CLEAR), (5, 5))).max() < FAINT)

    def match(self, compared: Comparison) -> FaceMatch:
        judged = compared.judged
        return FaceMatch(
            number=compared.face + 1,
            turn=compared.turn * 360 // len(self.shared.corners),
            shift=round(judged.shift, 4),
            drift=round(judged.evidence.noisiness, 2),
            colour=judged.colours[0],
            reference_colour=judged.colours[1],
            max_delta_e=self.shared.tolerance.limits["shade"],
        )


def fine_patches(canvas: Canvas, face: Surface) -> list[Patches]:
    """Those of the levels that a sketch lacks."""
    levels = [face.brightness, cv2.pyrDown(face.brightness)]
    return patches_of(canvas, levels, face.usually_shown())
