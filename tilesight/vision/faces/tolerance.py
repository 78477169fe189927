"""How far a good tile strays from its face at each place, and how much evidence is a defect."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from pydantic import BaseModel, ConfigDict

from mcaw.types import Array
from tilesight.vision.faces.difference import BANDS, COLOUR, FINE, Band
from tilesight.vision.faces.surface import CLEAR, INSIDE, Surface, reduced

# Spreads are listed at these activities: the range of the reference's levels around a place.
ACTIVITIES = (0, 2, 4, 7, 11, 17, 26, 40, 60, 90, 140, 255)

# A spread is kept in a byte, in steps of 3%. The last code is for what is not judged.
_SPREADS = 0.25 * 1.03 ** np.arange(255)
_WEIGHTS = np.append(1 / _SPREADS, 0).astype(np.float32)


class Tolerance(BaseModel):
    """Each dictionary is by the name of a band, or of another check."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    spreads: dict[str, list[float]]  # a good tile's standard deviation, at each of ACTIVITIES
    rims: dict[str, list[float]]  # the least that it is in each ring
    limits: dict[str, float]  # the evidence from which there is a defect


@dataclass(frozen=True)
class Spreads:
    """A tolerance at each place of one face."""

    codes: dict[Band, Array]
    rims: dict[Band, Array]  # by ring

    @classmethod
    def of(cls, face: Surface, unsure: Array, tolerance: Tolerance) -> Self:
        """`unsure` is a further spread in grey levels, where the reference may be wrong."""
        codes, rims = {}, {}
        # Where no tile reached, any of the print's colours may come, but no other.
        inner = face.chroma[:, ::2, ::2][:, face.rings[::4, ::4] == INSIDE]
        gamut = max((any_level(plane) for plane in inner), default=0)
        unsure_colour = np.where(face.rings > 0, unsure, np.uint8(gamut))
        for band, active in activities(face).items():
            usual = np.interp(np.arange(256), ACTIVITIES, tolerance.spreads[band.name])
            rim = _coded(np.resize(tolerance.rims[band.name], 256))
            own = cv2.max(cv2.LUT(active, _coded(usual)), cv2.LUT(rings_in(face, band), rim))
            doubt = _widest(unsure_colour if band.in_colour else unsure, band.reduction)
            codes[band] = cv2.max(own, cv2.LUT(doubt, _coded(np.arange(256))))
            rims[band] = np.where(np.arange(256) < first_ring(band), np.uint8(255), rim)
        return cls(codes, rims)

    def weights(self, band: Band, tile: Surface) -> Array:
        """One over the spread at each place of a band, and 0 off the tile."""
        rim = cv2.LUT(rings_in(tile, band), self.rims[band])
        return cv2.LUT(cv2.max(self.codes[band], rim), _WEIGHTS)


def activities(face: Surface) -> dict[Band, Array]:
    """Tiles differ most where their print has edges or strong ink."""
    square = np.ones((3, 3), np.uint8)
    found = {}
    for band in BANDS:
        planes = [reduced(face.brightness, band.reduction)]
        if band.in_colour:  # A lens fringes an edge of brightness with a little colour.
            planes = [planes[0] // 3, *(reduced(p, band.reduction // 2) for p in face.chroma)]
        ranges = np.max([cv2.morphologyEx(p, cv2.MORPH_GRADIENT, square) for p in planes], 0)
        if band == FINE:  # Inks that overlap or part make a line where only the hue changes.
            for tint in face.chroma:
                edges = cv2.morphologyEx(tint, cv2.MORPH_GRADIENT, square)
                ranges = cv2.max(ranges, cv2.resize(edges, ranges.shape[::-1]))
        inks = np.max([cv2.absdiff(p, cv2.blur(p, (21, 21))) for p in planes], 0)
        found[band] = cv2.max(
            cv2.max(ranges, cv2.blur(ranges, (3, 3))), inks if band.in_colour else inks // 2
        )
    return found


def any_level(levels: Array) -> float:
    """The spread within which nearly all of these levels lie, around their median."""
    shares = np.bincount(levels).cumsum() / len(levels)
    low, usual, high = shares.searchsorted([0.001, 0.5, 0.999])
    return float(max(usual - low, high - usual) / 2.5 + 2)


def first_ring(band: Band) -> int:
    return 1 if band in (FINE, COLOUR) else CLEAR + 1


def rings_in(surface: Surface, band: Band) -> Array:
    step = band.reduction
    return np.ascontiguousarray(surface.rings[step // 2 :: step, step // 2 :: step])


def _widest(image: Array, times: int) -> Array:
    if times == 1:
        return image
    near = cv2.dilate(image, np.ones((3 * times,) * 2, np.uint8))
    return np.ascontiguousarray(near[times // 2 :: times, times // 2 :: times])


def _coded(spreads: Array) -> Array:
    return np.searchsorted(_SPREADS[:-1], spreads).astype(np.uint8)
