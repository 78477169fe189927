"""An image that is being drawn on, and the marks that label it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import cv2
import numpy as np
from numpy.random import Generator

from mcaw.render.noise import blur, grain
from mcaw.types import Array

# The label of something that may be a defect: training neither asks for it nor counts it wrong.
UNSURE = ""
# The label of a speck that its own labellers let pass. It is good only as it was photographed.
TOLERATED = " "


@dataclass(frozen=True)
class Mark:
    """One defect. A line also has its `path` (N, 2), a point every few pixels, and its width."""

    label: str
    box: Array
    path: Array | None = None
    width: float = 0

    @classmethod
    def along(cls, label: str, path: Array, width: float) -> Self:
        pad = width / 2 + 2
        return cls(label, np.concatenate([path.min(0) - pad, path.max(0) + pad]), path, width)

    def moved(self, matrix: Array) -> "Mark":
        """The mark under an affine map (2, 3)."""
        linear = matrix[:, :2]
        if self.path is not None:
            scale = float(np.hypot(*linear[0]))
            return self.along(self.label, transform(self.path, matrix), self.width * scale)
        centre = transform((self.box[:2] + self.box[2:]) / 2, matrix)
        # Defects are roundish, so a turned box is that of the ellipse inside it.
        half = np.hypot(*(linear * (self.box[2:] - self.box[:2]) / 2).T)
        return replace(self, box=np.concatenate([centre - half, centre + half]))


def transform(points: Array, matrix: Array) -> Array:
    return np.asarray(points @ matrix[:, :2].T + matrix[:, 2])


def without_colour(pixels: Array) -> Array:
    return cv2.cvtColor(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)


def rectangle(width: float, height: float) -> Array:
    return np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)


@dataclass
class Canvas:
    """RGB pixels, the convex outline (N, 2) of the tile's face in them, and their defects."""

    pixels: Array
    face: Array
    marks: list[Mark] = field(default_factory=list)
    # If the model is to know this very print, a defect need only stand out from its quiet parts.
    known_print: bool = False
    grey: bool = False  # its camera sees no colour, so a change of colour alone does not show

    @property
    def size(self) -> Array:
        return np.array(self.pixels.shape[1::-1])

    @property
    def is_all_face(self) -> bool:
        return min(map(self.depth, rectangle(*self.size))) >= -1

    def depth(self, point: Array) -> float:
        """How far a point lies inside the face; negative on the belt."""
        at = float(point[0]), float(point[1])
        return cv2.pointPolygonTest(self.face.astype(np.float32), at, measureDist=True)

    def is_free(self, low: Array, high: Array) -> bool:
        """Whether a box is clear of every mark."""
        for mark in self.marks:
            if mark.path is None:
                if (mark.box[:2] < high).all() and (mark.box[2:] > low).all():
                    return False
            elif ((mark.path > low - mark.width) & (mark.path < high + mark.width)).all(1).any():
                return False
        return True

    def free_point(self, rng: Generator, radius: float) -> Array | None:
        """A point on the face with room around it."""
        points = rng.uniform(3, self.size - 3, (12, 2))
        if self.marks and rng.random() < 0.25:  # defects come in clusters
            box = self.marks[-1].box
            apart = (box[2:] - box[:2]) / 2 + radius + rng.uniform(3, 10)
            sides = np.array([rng.choice([-1, 1]), rng.uniform(-1, 1)])[:: rng.choice([-1, 1])]
            points[0] = np.clip((box[:2] + box[2:]) / 2 + apart * sides, 3, self.size - 3)
        for point in points:
            room = radius + 3
            if self.depth(point) > min(room, 30) and self.is_free(point - room, point + room):
                return np.asarray(point)
        return None

    def patch(self, low: Array, high: Array) -> "Patch":
        low = np.clip(np.floor(low), 0, self.size - 1).astype(int)
        high = np.clip(np.ceil(high), low + 1, self.size).astype(int)
        view = self.pixels[low[1] : high[1], low[0] : high[0]]
        return Patch(view, low, self.face - low, self.known_print, self.grey)


@dataclass
class Patch:
    """The part of a canvas around one defect. Writing to `view` draws on the canvas."""

    view: Array
    origin: Array
    face: Array
    known_print: bool
    grey: bool

    @property
    def shape(self) -> tuple[int, int]:
        return self.view.shape[0], self.view.shape[1]

    @cached_property
    def before(self) -> Array:
        return self.view.astype(np.float32)

    @cached_property
    def on_face(self) -> Array:
        return self.polygon(self.face + self.origin)

    @cached_property
    def texture(self) -> tuple[float, float, float]:
        """The face's grey level here, its noise, and how rough its print is at a spot's scale."""
        grey = cv2.cvtColor(self.before, cv2.COLOR_RGB2GRAY)
        inner = cv2.erode((self.on_face > 0.5).view(np.uint8), np.ones((13, 13), np.uint8))
        soft = cv2.blur(grey, (3, 3))
        level = cv2.mean(grey, inner)[0]
        noise = cv2.meanStdDev(grey - soft, mask=inner)[1].item()
        detail = soft - cv2.blur(grey, (13, 13))
        rough = cv2.meanStdDev(detail, mask=inner)[1].item()
        if self.known_print and len(sample := np.abs(detail[::3, ::3][inner[::3, ::3] > 0])):
            # A fifth of Gaussian noise lies within a quarter of its deviation.
            rough = min(rough, 4 * float(np.partition(sample, len(sample) // 5)[len(sample) // 5]))
        return level, noise, rough

    def axes(self, centre: Array, along: Array) -> tuple[Array, Array]:
        """Each pixel's place in a frame at `centre`: along a unit vector, and across it."""
        x = (np.arange(self.shape[1]) + 0.5 + self.origin[0] - centre[0]).astype(np.float32)
        y = (np.arange(self.shape[0]) + 0.5 + self.origin[1] - centre[1]).astype(np.float32)[
            :, None
        ]
        cos, sin = float(along[0]), float(along[1])
        return x * cos + y * sin, y * cos - x * sin

    def fixed_point(self, points: Array) -> Array:
        """Points of the canvas as OpenCV draws them here, with `shift=4`."""
        return np.asarray(((points - self.origin - 0.5) * 16).round().astype(np.int32))

    def polygon(self, points: Array) -> Array:
        mask = np.zeros(self.shape, np.uint8)
        cv2.fillPoly(mask, [self.fixed_point(points)], 255, cv2.LINE_AA, shift=4)
        return mask * np.float32(1 / 255)

    def tinted(self, rng: Generator, alpha: Array, gain: Array) -> Array:
        """The patch under a stain. Print and compression show through, and noise stays level."""
        if gain.min() > 2:  # on a dark glaze, such a gain would show mostly as noise
            return self.shifted(alpha, (gain - 1) * max(self.texture[0], 20))
        factor = 1 + alpha[..., None] * (gain - 1).astype(np.float32)
        lost = np.sqrt(np.clip(1 - factor[..., 1] ** 2, 0, 1)) * rng.uniform(0.3, 1)
        return np.asarray(self.before * factor + self._noise(rng, lost))

    def shifted(self, alpha: Array, change: Array) -> Array:
        """The patch with an RGB change added."""
        return np.asarray(self.before + alpha[..., None] * change.astype(np.float32))

    def covered(
        self, rng: Generator, alpha: Array, fill: Array, base: Array | None = None
    ) -> Array:
        """The patch, or `base`, under something opaque, which gets the face's noise."""
        base = self.before if base is None else base
        noise = self._noise(rng, np.sqrt(np.clip(1 - (1 - alpha) ** 2, 0, 1)) * rng.uniform(0.3, 1))
        return np.asarray(base + alpha[..., None] * (fill.astype(np.float32) - base) + noise)

    def _noise(self, rng: Generator, share: Array) -> Array:
        return np.asarray(grain(rng, *self.shape) * share * min(self.texture[1], 6))[..., None]

    def draw(self, after: Array, least: float) -> Array | None:
        """Draw `after`, and give the box of the change, unless it is under `least` grey levels."""
        after = after.clip(0, 255)
        if self.grey:
            after = without_colour(after.astype(np.float32))
        change = np.abs(blur(after - self.before, 0.7))
        change = np.maximum(np.maximum(change[..., 0], change[..., 1]), change[..., 2])
        peak = float(change.max())
        if peak < least:
            return None
        self.view[:] = after + 0.5
        x, y, width, height = cv2.boundingRect((change > 0.3 * peak).view(np.uint8))
        pad = np.maximum((8 - np.array([width, height])) / 2, 1)
        low = self.origin + np.array([x, y])
        return np.concatenate([low - pad, low + np.array([width, height]) + pad])
