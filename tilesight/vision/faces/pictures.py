"""A face, a tile and their difference, for people to look at."""

from typing import NamedTuple

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.faces.comparison import Comparison
from tilesight.vision.faces.difference import BROAD, COLOUR, FINE, TINT
from tilesight.vision.faces.surface import Surface

GAIN = 4  # A difference is shown this many times as strong as it is.
BACKGROUND = 40


class Triptych(NamedTuple):
    """RGB pictures of one size, in the face's own turn and at half the frame's scale."""

    tile: Array
    reference: Array
    difference: Array  # middle grey where the two agree


def face_picture(surface: Surface, boxes: Array | None = None) -> Array:
    chroma = [plane - np.float32(128) for plane in surface.chroma]
    picture = _coloured(surface.brightness.astype(np.float32), chroma, surface.rings > 0)
    for x1, y1, x2, y2 in [] if boxes is None else boxes.astype(int).tolist():
        cv2.rectangle(picture, (x1, y1), (x2, y2), (225, 40, 40), len(picture) // 200 + 1)
    return picture


def triptych(compared: Comparison) -> Triptych:
    bands, size = compared.judged.difference.bands, compared.warp.canvas.size
    brightness, *chroma = (
        GAIN * (cv2.resize(small, size) + cv2.resize(large, size))
        for fine, broad in ((FINE, BROAD), (COLOUR, TINT))
        for small, large in zip(bands[fine], bands[broad], strict=True)
    )
    both = (compared.tile.rings > 0) & (compared.reference.rings > 0)
    difference = _coloured(128 + brightness, chroma, both)
    return Triptych(face_picture(compared.tile), face_picture(compared.reference), difference)


def _coloured(brightness: Array, chroma: list[Array], shown: Array) -> Array:
    size = brightness.shape[::-1]
    planes = [128 + cv2.resize(each, size) for each in chroma or [np.zeros((1, 1), "f4")] * 2]
    merged = cv2.merge([brightness, *planes]).clip(0, 255).astype(np.uint8)
    picture = cv2.cvtColor(merged, cv2.COLOR_YCrCb2RGB)
    picture[~shown] = BACKGROUND
    return picture
