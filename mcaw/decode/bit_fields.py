"""BMP whose header gives a mask for each colour. Pillow and OpenCV know only the usual masks."""

import io
import struct
from mmap import mmap

import numpy as np
from PIL.BmpImagePlugin import BmpImageFile

from mcaw.types import Array

# Offsets in the file
_HEADER_SIZE, _BITS, _COMPRESSION, _MASKS, _MASKS_END = 14, 28, 30, 54, 66
_LONGEST_HEADER = 150
_BIT_FIELDS = (b"\3\0\0\0", b"\6\0\0\0")  # the second has a mask for alpha too


def has_masks(data: bytes | mmap) -> bool:
    return data[_COMPRESSION : _COMPRESSION + 4] in _BIT_FIELDS and data[_HEADER_SIZE] >= 40


def header(data: bytes | mmap) -> BmpImageFile:
    """The size and the rows, which are those of a file without masks."""
    plain = data[:_COMPRESSION] + bytes(4) + data[_COMPRESSION + 4 : _LONGEST_HEADER]
    return BmpImageFile(io.BytesIO(plain))


def pixels(data: bytes) -> Array:
    image = header(data)
    _, _, offset, layout = image.tile[0]
    assert isinstance(layout, tuple)
    _, stride, direction = layout
    word = np.dtype({16: "<u2", 32: "<u4"}[data[_BITS]])
    words = np.ndarray(image.size[::-1], word, data, offset, (stride, word.itemsize))[::direction]
    frame = np.empty((*words.shape, 3), np.uint8)
    for colour, mask in enumerate(struct.unpack("<3I", data[_MASKS:_MASKS_END])):
        shift = (mask & -mask).bit_length() - 1
        samples, top = (words & mask) >> shift, mask >> shift
        frame[..., colour] = samples if top == 255 else np.rint(samples * np.float32(255 / top))
    return frame
