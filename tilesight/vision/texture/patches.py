"""Patches that are darker, lighter or of another hue than the surface around them.

The network measures a mark against the frame's other marks, and among bold veins a pale stain is
nothing much. This measures it in plain contrast, after medians have wiped out what is thin.
"""

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.texture.surface import Cue, Layer, halved

STEEPNESS = 10  # as the detail's
FAINTEST = 0.03  # of the brightness; added to each contrast

_COLOURS = np.array([[0.3, 0.5, 0.2], [1, -1, 0], [0.5, 0.5, -1]])
_CORE = np.ones((2, 2), np.uint8)


def patches(layer: Layer) -> list[Cue]:
    """Of 6 to 25 of the layer's px across."""
    near = halved(cv2.medianBlur(layer.picture, 5))
    far = cv2.medianBlur(cv2.medianBlur(halved(halved(near)), 5), 3)
    around = _colours(cv2.resize(far, near.shape[1::-1]))
    level, *hues = cv2.split(_colours(near) - around)
    # A difference in hue is rarer and so counts for more.
    return [_cue(contrast, layer) for contrast in (-level, level, 2 * cv2.magnitude(*hues))]


def _colours(picture: Array) -> Array:
    return cv2.transform(cv2.log(picture + np.float32(30)), _COLOURS)


def _cue(contrasts: Array, layer: Layer) -> Cue:
    cores = cv2.dilate(cv2.erode(contrasts, _CORE), np.ones((4, 4), np.uint8))[2::4, 2::4]
    return Cue(STEEPNESS * np.log1p(cores.clip(0) * layer.inside / FAINTEST) - 15, layer.to_crop)
