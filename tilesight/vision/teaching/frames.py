"""The first look at the frames: which show a whole tile, and which cannot be learnt from."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mcaw.decode import read
from mcaw.errors import BadImage, BadLabels, Refusal
from mcaw.exposure import check_exposure
from mcaw.files import find_images
from mcaw.labels import read_dataset
from mcaw.types import Array
from tilesight.errors import BadView
from tilesight.grading.measures import check_camera
from tilesight.grading.verdicts import NO_WHOLE_TILE
from tilesight.recipes.rules import Camera
from tilesight.vision.outline import Outline
from tilesight.vision.product import Taught
from tilesight.vision.survey import whole_tile
from tilesight.vision.taught_shape import (
    SIZE_TOLERANCE,
    ShapeSample,
    TaughtShape,
    learn_shape,
    measure_shape,
)

NO_TILE = "no whole tile is in view"
MOST_FRAMES = 500  # Of more, a sample is read: 40 faces then have a dozen tiles each.


class LeftOut(NamedTuple):
    path: Path
    reason: str
    box: Array | None = None  # where it shows, in the frame


@dataclass(frozen=True)
class Photo:
    """A frame on disk. Its pixels are read whenever they are needed, so memory does not grow."""

    path: Path
    in_colour: bool
    outline: Outline | None = None
    shape: ShapeSample | None = field(default=None, repr=False)
    fault: str | None = None


class Pixels(Sequence[tuple[Array, Array | None]]):
    """Each photo's frame and outline, read on access."""

    def __init__(self, photos: Sequence[Photo]) -> None:
        self._photos = photos

    def __len__(self) -> int:
        return len(self._photos)

    def __getitem__(self, index: int) -> tuple[Array, Array | None]:  # type: ignore[override]
        photo = self._photos[index]
        return read(photo.path), photo.outline.contour if photo.outline else None


def find_frames(tiles: Path) -> list[Path]:
    """The images under a folder. Of a labelled set, its training part's good ones if it has any."""
    try:
        samples = read_dataset(tiles)[0].samples
    except (BadLabels, BadImage):  # A camera's side files are no labels.
        return list(find_images([tiles]))
    return [each.path for each in samples if not len(each.labels)] or [s.path for s in samples]


def sort_out(
    paths: Sequence[Path], earlier: Taught | None, seed: int, threads: Executor
) -> tuple[list[Photo], TaughtShape | None, list[LeftOut]]:
    """The photos to learn from, their shape unless they are parts of tiles, and the rest."""
    chosen = np.sort(np.random.default_rng(seed).permutation(len(paths))[:MOST_FRAMES])
    looked = list(threads.map(_look, [paths[n] for n in chosen]))
    left_out = [each for each in looked if isinstance(each, LeftOut)]
    photos = [each for each in looked if isinstance(each, Photo)]
    # A patch of a part may look like a tile that is too small or in pieces, but not in most frames.
    if 2 * sum(not p.outline and p.fault != NO_TILE for p in photos) > len(photos):
        left_out += [LeftOut(p.path, p.fault) for p in photos if p.fault and not p.outline]
        photos = [photo for photo in photos if photo.outline]
    shapes = [photo.shape for photo in photos if photo.shape]
    # A camera that sees whole tiles sees an empty conveyor at times. One that sees parts may take
    # a patch of print for a tile at times.
    shape = learn_shape(shapes) if shapes and 2 * len(shapes) >= len(photos) else None
    if earlier:
        shape = earlier.shape
    elif shape and not shape.size_px and len(shapes) < 0.8 * len(photos):
        shape = None
    in_colour, usable = 2 * sum(photo.in_colour for photo in photos) > len(photos), []
    for photo in photos:
        if reason := _unfit(photo, shape, in_colour):
            left_out.append(LeftOut(photo.path, reason))
        else:
            usable.append(photo if shape else Photo(photo.path, photo.in_colour))
    if not usable:
        first = f"; {left_out[0].path}: {left_out[0].reason}" if left_out else ""
        raise Refusal(f"there is no frame to learn from{first}")
    return usable, shape, left_out


def _look(path: Path) -> Photo | LeftOut:
    try:
        frame = read(path)
        check_exposure(frame)
    except BadImage as error:
        return LeftOut(path, str(error).removeprefix(f"{path}: "))
    # Until the print is known, its own light and dark halves must not count as a failed lamp.
    scene = whole_tile(frame, taught=TaughtShape(evenness=0))
    assert scene.survey
    faults = scene.survey.faults  # With no outline, the last one says why.
    if serious := faults if scene.outline else faults[:-1]:
        return LeftOut(path, serious[0].reason)
    if scene.outline is None:
        reason = NO_TILE if faults[-1].cause in NO_WHOLE_TILE else faults[-1].reason
        return Photo(path, frame.ndim == 3, fault=reason)
    fault = None
    try:
        check_camera(scene.survey, Camera(), stops=None)
    except BadView as error:
        fault = str(error)
    return Photo(path, frame.ndim == 3, scene.outline, measure_shape(frame, scene.outline), fault)


def _unfit(photo: Photo, shape: TaughtShape | None, in_colour: bool) -> str | None:
    if shape is None:
        return None
    if photo.fault or not photo.outline:
        return photo.fault
    if photo.in_colour != in_colour:
        return f"the other frames are {'in colour' if in_colour else 'grey'}, and this one is not"
    other_size = shape.size_error(photo.outline) > SIZE_TOLERANCE
    if other_size or len(photo.outline.corners) != shape.sides:
        return "the tile has another size or shape than the others"
    return None
