"""How far a place's features lie from the most alike that the good tiles had."""

import numpy as np

from mcaw.types import Array


def nearest(features: Array, usual: Array, count: int) -> Array:
    """The mean squared difference between each of (N, C) and its `count` nearest of (M, C)."""
    squares = np.einsum("mc,mc->m", usual, usual) - 2 * features @ usual.T
    least = np.partition(squares, count - 1, axis=1)[:, :count].mean(1)
    return np.asarray((least + np.square(features).sum(1)).clip(0) / features.shape[1])
