"""Uncompressed 8-bit BMP and TIFF, as cameras save them, in one copy where Pillow makes four."""

import cv2
import numpy as np
from PIL import ImageFile

from mcaw.types import Array

_SAMPLES = {("L", "L"): 1, ("RGB", "RGB"): 3, ("RGB", "BGR"): 3}  # by mode, and mode in the file


def pixels(image: ImageFile.ImageFile, data: bytes) -> Array | None:
    """Grey or RGB pixels as stored, or None unless the file holds them as whole plain rows."""
    width, height = image.size
    frame = stored = None
    for codec, extents, offset, layout in image.tile:
        if codec != "raw" or not extents or not isinstance(layout, tuple):
            return None
        (left, top, right, bottom), (stored, stride, direction) = extents, layout
        samples = _SAMPLES.get((image.mode, stored))
        if not samples or (left, right) != (0, width):
            return None
        if frame is None:
            frame = np.zeros((height, width, samples), np.uint8)
        steps = stride or width * samples, samples, 1
        strip = np.ndarray((bottom - top, width, samples), np.uint8, data, offset, steps)
        frame[top:bottom] = strip[::direction]
    if frame is None:
        return None
    if stored == "BGR":
        cv2.cvtColor(frame, cv2.COLOR_BGR2RGB, dst=frame)
    return frame[..., 0] if image.mode == "L" else frame
