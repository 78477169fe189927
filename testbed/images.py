"""Small frames to send where the picture hardly matters."""

from itertools import count

import cv2
import numpy as np

from mcaw.types import Array

BELT_PX = 20
_SEEDS = count()


def glaze(width: int = 400, height: int = 300, seed: int = 0) -> Array:
    """A whole plain tile on its belt, with a camera's noise, in RGB."""
    scene = np.full((height, width, 3), 25, np.uint8)
    scene[BELT_PX:-BELT_PX, BELT_PX:-BELT_PX] = 190, 180, 160
    noise = np.random.default_rng(seed).normal(0, 2, (height, width, 1))
    return np.asarray(noise + cv2.GaussianBlur(scene, (0, 0), 0.8), np.uint8)


def encode(frame: Array, suffix: str = ".jpg") -> bytes:
    return cv2.imencode(suffix, frame[..., ::-1] if frame.ndim == 3 else frame)[1].tobytes()


def retaken(frame: Array, suffix: str = ".jpg") -> bytes:
    """The same scene with other noise. A camera that repeats its pixels counts as frozen."""
    noise = np.random.default_rng(next(_SEEDS)).integers(0, 2, frame.shape, np.uint8)
    return encode(frame ^ noise, suffix)
