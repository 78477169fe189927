"""Lays a face's tiles on one another, and takes their median as its reference."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np

from mcaw.decode import read
from mcaw.types import Array
from tilesight.vision.faces.canvas import CELL, Canvas, Warp
from tilesight.vision.faces.comparison import fine_patches
from tilesight.vision.faces.difference import CellFit, robust_fit
from tilesight.vision.faces.recognition import Thumbnails
from tilesight.vision.faces.reference import Face
from tilesight.vision.faces.registration import register
from tilesight.vision.faces.sketch import Lookup, Sketch
from tilesight.vision.faces.surface import CLEAR, INSIDE, Light, Surface, filled, reduced
from tilesight.vision.faces.tolerance import any_level
from tilesight.vision.teaching.frames import Photo

MOST_STACKED = 9  # A median of more tiles is hardly cleaner.
BARE = 11  # cells: a mark narrower than half of this is not in the bare surface


@dataclass(frozen=True)
class Laid:
    """A tile on its face's canvas."""

    photo: Photo
    surface: Surface
    warp: Warp
    turn: int
    frame_size: tuple[int, int]


class Easel:
    """Lays tiles as one surface lies. With none, each stays as its outline puts it."""

    def __init__(self, thumbnails: Thumbnails, light: Light, leader: Surface | None) -> None:
        self._thumbnails, self._light = thumbnails, light
        self._sketches = [Sketch.of(leader, thumbnails)] if leader else []
        self._patches = fine_patches(thumbnails.canvas, leader) if leader else []

    def lay(self, photo: Photo) -> Laid | None:
        """None if the tile has another face."""
        assert photo.outline
        lookup = Lookup(read(photo.path), photo.outline, self._thumbnails)
        if not (found := lookup.among(self._sketches) if self._sketches else lookup.as_it_lies):
            return None
        warp = register(lookup.pixels, found.warp, self._patches)
        surface = Surface.of(lookup.pixels, photo.outline, warp, found.turn, self._light)
        return Laid(photo, surface, warp, found.turn, lookup.pixels.frame_size)


def learn_light(canvas: Canvas, faces: Sequence[Sequence[Laid]]) -> Light:
    """The light that best explains how tiles of one face differ, wherever each lay."""
    rows, ratios, places = [], [], []
    for first, *others in faces:
        for other in others:
            shared = first.surface.clear_cells & other.surface.clear_cells
            y, x = (each[:: shared.sum() // 400 + 1] for each in np.nonzero(shared))
            one, two = (
                canvas.on_cells(Light.terms(each.warp, each.frame_size))[:, y, x].T
                for each in (first, other)
            )
            levels = (cv2.blur(each.surface.cells, (3, 3))[y, x] + 4 for each in (other, first))
            ratio = 100 * np.log(np.divide(*levels))
            rows.append((two - one) - (two - one).mean(0))
            ratios.append(ratio - ratio.mean())
            places += [one, two]
    if len(rows) < 2:  # One pair cannot tell light from the tiles' own shade.
        return Light.even()
    weights = robust_fit(np.concatenate(rows), np.concatenate(ratios), stiffness=10) / 100
    weights[0] -= (np.concatenate(places) @ weights).min()  # Evening only dims, so nothing clips.
    return Light(weights)


def levelled(canvas: Canvas, surfaces: Sequence[Surface]) -> list[Surface]:
    """The surfaces, each brought to their usual shade, so that a median sees only their marks."""
    if len(surfaces) < 2:
        return list(surfaces)
    first, fields = surfaces[0], []
    for each in surfaces:
        fit = CellFit(canvas, first.clear_cells & each.clear_cells)
        tints = (
            reduced(own, CELL // 2).astype(np.float32) - reduced(other, CELL // 2)
            for own, other in zip(each.chroma, first.chroma, strict=True)
        )
        weights = np.column_stack([fit.gain(each.cells, first.cells), *map(fit.level, tints)])
        fields.append(canvas.on_cells(weights))
    usual, found = np.median(fields, 0), []
    for each, own in zip(surfaces, fields, strict=True):
        gain = cv2.resize(usual[0] / own[0].clip(0.2), canvas.size)
        chroma = each.chroma.copy()
        for plane, tint in zip(chroma, (usual - own)[1:], strict=True):
            cv2.add(plane, cv2.resize(tint, plane.shape[::-1]), plane, dtype=cv2.CV_8U)
        brightness = cv2.multiply(each.brightness, gain, dtype=cv2.CV_8U)
        found.append(Surface(brightness, chroma, each.rings, each.corners))
    return found


def usual_ones(canvas: Canvas, surfaces: Sequence[Surface]) -> Array:
    """Which levelled surfaces are not shifted or spoilt all over. At the rim few tiles have a say,
    and such a tile would outvote a good one there."""
    if len(surfaces) < 3:
        return np.ones(len(surfaces), bool)
    shared = np.all([each.clear_cells for each in surfaces], 0)
    cells = np.array([each.cells[shared] for each in surfaces])
    apart = np.abs(cells - np.median(cells, 0)).mean(1)
    places = np.array([each.corners.mean(0) for each in surfaces])
    shifts = np.abs(places - np.median(places, 0)).max(1) / canvas.span
    usual = (apart < 2 * np.median(apart) + 0.3) & (shifts < 2 * np.median(shifts) + 0.02)
    return np.asarray(usual | (usual.sum() < 2))


def median_face(surfaces: Sequence[Surface], suspects: Sequence[Array] = ()) -> Face:
    """Of levelled surfaces. Within a `suspects` polygon, a tile may have the mark or lack it."""
    rings = np.max([each.rings for each in surfaces], 0)
    brightness, doubt = _median([each.brightness for each in surfaces], surfaces, rings)
    chroma = surfaces[0].chroma.copy()
    for n, plane in enumerate(chroma):
        plane[:], own = _median([each.chroma[n] for each in surfaces], surfaces, rings)
        doubt = cv2.max(doubt, cv2.resize(own, doubt.shape[::-1]))
    unsure = cv2.dilate(doubt // 2, np.ones((5, 5), np.uint8))
    if suspects:
        where = cv2.fillPoly(
            np.zeros_like(unsure), [np.rint(each).astype(np.int32) for each in suspects], 1
        )
        depth = cv2.absdiff(brightness, _bare(brightness, rings))
        doubted = cv2.dilate(cv2.blur(depth, (3, 3)) // 2, np.ones((5, 5), np.uint8)) * where
        unsure = cv2.max(unsure, doubted)
    # Where no tile reached, any of the print's levels may come.
    inner, outside = brightness[::2, ::2][rings[::2, ::2] == INSIDE], rings == 0
    unsure[outside] = any_level(inner)
    brightness[outside] = _bare(brightness, rings)[outside]
    for plane in chroma:
        plane[outside[::2, ::2]] = _bare(plane, rings)[outside[::2, ::2]]
    corners = np.median([each.corners for each in surfaces], 0)
    return Face(brightness, chroma, rings, corners, unsure)


def _median(planes: Sequence[Array], tiles: Sequence[Surface], rings: Array) -> tuple[Array, Array]:
    """The median, and by how much it is in doubt at the rim, which few tiles reach.

    Further in, the one without the mark is right. At the rim, print and chips look alike.
    """
    if len(planes) == 1:
        return planes[0].copy(), np.zeros_like(planes[0])
    every = np.s_[:: len(rings) // len(planes[0]), :: len(rings) // len(planes[0])]
    # Near its rim a tile has no say, if another tile has that place further inside.
    needed = np.minimum(rings[every], CLEAR + 1)
    says = [each.rings[every] >= needed for each in tiles]
    count = np.asarray(np.sum(says, 0, np.uint8))
    # Those without a say sort last.
    ranked = _ranked(
        [p | (~say).view(np.uint8) * np.uint8(255) for p, say in zip(planes, says, strict=True)]
    )
    lower, upper = ranked[0].copy(), ranked[0].copy()
    for n, plane in enumerate(ranked[1 : len(ranked) // 2 + 1], 1):
        cv2.copyTo(plane, (count > 2 * n).view(np.uint8), lower)
        cv2.copyTo(plane, (count >= 2 * n).view(np.uint8), upper)
    mean = cv2.addWeighted(lower, 0.5, upper, 0.5, 0)
    apart, bare = cv2.absdiff(upper, lower), _bare(mean, rings)
    disputed, marked = apart > 4 * cv2.mean(apart)[0] + 4, cv2.absdiff(mean, bare)
    # What one tile alone shows may be its chip, unless the rim of another shows it too.
    seconded = _ranked([cv2.absdiff(plane, mean) for plane in planes])[1]
    doubt = apart * (disputed & (_ranked([each.rings[every] for each in tiles])[-2] < INSIDE))
    cv2.copyTo(cv2.min(marked, seconded), (count == 1).view(np.uint8), doubt)
    # An edge of the print is disputed by a little of its height, and a mark by all of its own.
    plainer = cv2.min(cv2.max(bare, lower), upper)
    return cv2.copyTo(plainer, (disputed & (apart > marked)).view(np.uint8), mean), doubt


def _ranked(planes: Sequence[Array]) -> list[Array]:
    """Each pixel's values in order. For so few planes, this is ten times as fast as np.sort."""
    ranked = list(planes)
    for i, j in combinations(range(len(ranked)), 2):
        ranked[i], ranked[j] = cv2.min(ranked[i], ranked[j]), cv2.max(ranked[i], ranked[j])
    return ranked


def _bare(plane: Array, rings: Array) -> Array:
    """The surface without its marks, continued past the rim."""
    clear = rings[CELL // 2 :: CELL, CELL // 2 :: CELL] > CLEAR + 1
    cells = reduced(plane, len(plane) // len(clear)).astype(np.float32)
    bare = cv2.medianBlur(filled(cells, clear).astype(np.uint8), BARE)
    return cv2.resize(bare, plane.shape[::-1])
