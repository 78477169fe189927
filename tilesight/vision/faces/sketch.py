"""A small copy of a face: enough to tell whether a tile has it, and in which turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.faces.canvas import Warp
from tilesight.vision.faces.pyramid import Pyramid, halvings
from tilesight.vision.faces.recognition import Thumbnails
from tilesight.vision.faces.registration import Patches, patches_of, register
from tilesight.vision.faces.surface import INSIDE, Surface, reduced
from tilesight.vision.outline import Outline

REDUCTION = 4  # of the canvas
WIDESPREAD = 0.62  # the mean over the root mean square; noise has 0.8
SHIFT_COST = 6  # so a shift of 5% counts as 30% more mismatch
MOST_TRIED = 12  # of the faces and turns whose thumbnails match about equally


class Mismatch(NamedTuple):
    size: float  # the root mean square, in grey levels
    is_widespread: bool  # as relief or gloss is, and another motif or a defect is not


@dataclass(frozen=True)
class Sketch:
    spectrum: Array
    patches: list[Patches]
    brightness: Array
    inside: Array  # uint8

    @classmethod
    def of(cls, face: Surface, thumbnails: Thumbnails) -> Self:
        small = reduced(face.brightness, REDUCTION)
        inside = reduced(face.rings, REDUCTION)
        coarse = halvings(face.brightness)[2:]
        patches = patches_of(thumbnails.canvas, coarse, face.usually_shown())
        spectrum = thumbnails.spectra(thumbnails.of_face(small), [0])[0]
        smooth = cv2.GaussianBlur(small.astype(np.float32), (5, 5), 1)
        core = cv2.erode((inside == INSIDE).view(np.uint8), np.ones((5, 5), np.uint8))
        return cls(spectrum, patches, smooth, core)

    def mismatch(self, pixels: Pyramid, outline: Outline, warp: Warp) -> Mismatch:
        """What differs where both tiles show the print, less the light."""
        corners = np.rint(warp.back(outline.corners) / REDUCTION).astype(np.int32)
        inside = cv2.fillConvexPoly(np.zeros_like(self.inside), corners, 1)
        inside = cv2.erode(inside, np.ones((11, 11), np.uint8)) & self.inside
        sharp = pixels.brightness(warp, self.brightness.shape[::-1]).astype(np.float32)
        seen: Array = cv2.GaussianBlur(sharp, (5, 5), 0.85)  # It was read from a smoother level.
        own, other = (cv2.blur(each * inside, (21, 21)) for each in (self.brightness, seen))
        rest: Array = seen - self.brightness * (other + 1) / (own + 1)
        size = float(cv2.meanStdDev(rest, mask=inside)[1][0, 0])
        return Mismatch(size, cv2.mean(np.abs(rest), inside)[0] > WIDESPREAD * size)


class Recognised(NamedTuple):
    face: int
    turn: int
    warp: Warp  # good to about a pixel of the canvas


class Lookup:
    """One tile, ready to be looked for among faces."""

    def __init__(self, frame: Array, outline: Outline, thumbnails: Thumbnails) -> None:
        """The outline must have the canvas's shape."""
        self.pixels, self.outline, self._thumbnails = Pyramid(frame, outline), outline, thumbnails
        self._turns = thumbnails.canvas.turns_of(outline)
        first = self._turns[0]
        self.as_it_lies = Recognised(0, first, Warp.onto(thumbnails.canvas, outline, first))
        self.thumbnail = thumbnails.of_tile(self.pixels, self.as_it_lies.warp)

    def among(self, sketches: Sequence[Sketch]) -> Recognised | None:
        if not sketches:
            return None
        thumbnails, (_, first, upright) = self._thumbnails, self.as_it_lies
        spectra = thumbnails.spectra(self.thumbnail, [turn - first for turn in self._turns])
        ranked = thumbnails.rank(np.stack([sketch.spectrum for sketch in sketches]), spectra)
        found = []
        for each in ranked[:MOST_TRIED]:
            turn, sketch = self._turns[each.turn], sketches[each.face]
            warp = register(self.pixels, upright.turned(turn - first, each.shift), sketch.patches)
            if len(ranked) == 1:
                return Recognised(each.face, turn, warp)
            # A symmetric print, or faces that share a layout. Of equals, the least shifted wins.
            far = np.hypot(*each.shift) / thumbnails.canvas.span
            cost = sketch.mismatch(self.pixels, self.outline, warp).size * (1 + SHIFT_COST * far)
            found.append((cost, Recognised(each.face, turn, warp)))
        return min(found, key=lambda each: each[0])[1] if found else None
