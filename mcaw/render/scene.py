"""A tile on a belt, drawn from nothing but a seed."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from mcaw.errors import Refusal
from mcaw.render import lines, surfaces
from mcaw.render.canvas import Canvas, rectangle, transform
from mcaw.render.defects import DRAWERS, draw
from mcaw.render.noise import blur, direction, log_uniform
from mcaw.types import Array

KINDS = {**DRAWERS, "broken": lines.crack}


@dataclass(frozen=True)
class Scene:
    """A frame, its defects, and the tile's true corners (4, 2), clockwise from the top left."""

    frame: Array
    boxes: Array
    labels: list[str]
    corners: Array


def render_tile(
    seed: int,
    size: tuple[int, int] = (2000, 2000),
    defects: Sequence[str] = (),
    *,
    grey: bool = False,
    surface: Array | str | None = None,
    colour: tuple[float, float, float] | None = None,
    tile: tuple[int, int] | None = None,
    angle: float | None = None,
) -> Scene:
    """Draw one frame of `size` (width, height), with one defect for each of `defects`.

    A defect is one of the labels, or "broken", which is a `crack`. `surface` names a print in
    `PRINTS`, or is a photograph, which is mirrored over the face. `colour` is the glaze's RGB,
    `tile` its size in pixels and `angle` its turn in degrees. The seed chooses what is not given.
    """
    rng = np.random.default_rng(seed)
    width, height = tile or (round(0.85 * min(size)),) * 2
    glaze = surfaces.glaze_colour(rng) if colour is None else np.array(colour)
    if isinstance(surface, np.ndarray):
        photo = surface if surface.ndim == 3 else cv2.cvtColor(surface, cv2.COLOR_GRAY2RGB)
        face = cv2.copyMakeBorder(photo, 0, height, 0, width, cv2.BORDER_REFLECT)[:height, :width]
    else:
        print_ = surfaces.PRINTS[surface or rng.choice(list(surfaces.PRINTS))]
        face = surfaces.colourise(print_(rng, height, width), glaze)
    turn = np.radians(rng.uniform(-2, 2) if angle is None else angle)
    centre = np.array(size) * rng.uniform(0.49, 0.51, 2)
    canvas = _lay(rng, face, size, centre, turn)
    corners = canvas.face
    for kind in defects:
        if kind not in KINDS:
            raise Refusal(f"cannot draw {kind!r}; choose from {', '.join(KINDS)}")
        drawn = draw(rng, canvas, KINDS[kind], tries=200)
        if not drawn:
            raise Refusal(f"no {kind} would show on the tile of seed {seed}")
    pixels = cv2.cvtColor(canvas.pixels, cv2.COLOR_RGB2GRAY) if grey else canvas.pixels
    boxes = np.array([mark.box for mark in canvas.marks], np.float32).reshape(-1, 4)
    frame = surfaces.add_noise(rng, pixels, rng.uniform(1, 2.5))
    return Scene(frame, boxes.clip(0, size * 2), [mark.label for mark in canvas.marks], corners)


def _lay(rng: Generator, face: Array, size: tuple[int, int], centre: Array, turn: float) -> Canvas:
    """A face laid on a belt, its middle at `centre`, turned by `turn` radians."""
    height, width = face.shape[:2]
    cos, sin = direction(turn)
    linear = np.array([[cos, -sin], [sin, cos]])
    matrix = np.column_stack([linear, centre - linear @ [width / 2, height / 2]])
    # OpenCV counts from the middle of a pixel, and boxes from its corner.
    warp = np.column_stack([linear, matrix[:, 2] + linear @ [0.5, 0.5] - 0.5])
    cover = blur(
        cv2.warpAffine(np.ones((height, width), np.float32), warp, size), rng.uniform(0.4, 1.3)
    )
    laid = cv2.warpAffine(face, warp, size, borderMode=cv2.BORDER_REPLICATE)
    level = min(float(face[::8, ::8].mean()) * 0.35, log_uniform(rng, 6, 70))
    belt = surfaces.belt(rng, size[1], size[0], level)
    pixels = cv2.blendLinear(laid, belt, cover, 1 - cover)
    return Canvas(pixels, transform(rectangle(width, height), matrix))
