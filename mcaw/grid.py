"""What the network's output means: one column for each cell of three grids over a window."""

from functools import cache
from typing import Any

import numpy as np

from mcaw.types import Array

STRIDES = (8, 16, 32)

# The rows of a cell. All but BOX are logits.
BOX = slice(0, 4)  # offset of the centre, then log2 of the half size, in strides
SCORE = 4  # there is a defect here
PIECE = 5  # the box is one stretch of a line, to be joined to the next
CLASSES = 6  # the first of one row for each label

# The truth about a cell, in training, is a box and then these.
TRUE_LABEL = 4  # the index of a class, or one of the two below
TRUE_PIECE = 5
BACKGROUND, IGNORED = -1, -2


@cache
def cells(window: int) -> Array:
    """Centre x, centre y and stride of each cell, (cells, 3), in the network's order."""
    levels = []
    for stride in STRIDES:
        y, x = (np.mgrid[: window // stride, : window // stride] + 0.5) * stride
        levels.append(np.stack([x.ravel(), y.ravel(), np.full(x.size, stride)], 1))
    return np.concatenate(levels).astype(np.float32)


def corners(raw: Any, at: Any) -> tuple[Any, Any]:
    """The two corners (..., 2) of raw boxes (..., 4) at cells (..., 3): arrays or tensors."""
    stride = at[..., 2:]
    centre = at[..., :2] + raw[..., :2] * stride
    half = 2 ** raw[..., 2:].clip(-4, 5) * stride
    return centre - half, centre + half
