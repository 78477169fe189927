"""Small frames to send where the picture hardly matters."""

import cv2
import numpy as np

from mcaw.types import Array


def glaze(width: int = 320, height: int = 240, seed: int = 0) -> Array:
    """A plain, smooth tile with a camera's noise, in RGB."""
    noise = np.random.default_rng(seed).normal(0, 2, (height, width, 1))
    return np.asarray(noise + np.array([190, 180, 160]), np.uint8)


def encode(frame: Array, suffix: str = ".jpg") -> bytes:
    return cv2.imencode(suffix, frame[..., ::-1] if frame.ndim == 3 else frame)[1].tobytes()
