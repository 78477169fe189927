"""Refuses a frame in which no defect could be seen, so that finding none never passes it."""

import cv2
import numpy as np

from mcaw.errors import BadImage
from mcaw.types import Array

MIN_SIDE = 32

_GRID = 64  # samples along each side, whatever the frame's size
_LIT = 24  # a line's belt is near level 10, and the darkest tile in the training crops near 70
_MIN_LIT_SHARE = 0.02
_CLIPPED = 250  # the whitest tile in the training crops stays under this
_MAX_CLIPPED_SHARE = 0.3  # of the tile


def check_exposure(frame: Array) -> None:
    """Raise BadImage if the frame is tiny, black, taken with the lamp off, or blown out."""
    height, width = frame.shape[:2]
    if min(height, width) < MIN_SIDE:
        raise BadImage(
            f"the frame is too small to inspect: {width}x{height}, under {MIN_SIDE} pixels a side"
        )
    channels = cv2.split(_sample(frame))
    _check_lit(np.maximum.reduce(channels))
    _check_not_clipped(np.minimum.reduce(channels))  # one unclipped channel still shows a defect


def _sample(frame: Array) -> Array:
    """A small copy of the frame, with sensor noise and hot pixels filtered out."""
    rows, columns = ((2 * np.arange(_GRID) + 1) * side // (2 * _GRID) for side in frame.shape[:2])
    return cv2.medianBlur(np.ascontiguousarray(frame[rows[:, None], columns]), 5)


def _check_lit(levels: Array) -> None:
    if np.mean(levels >= _LIT) >= _MIN_LIT_SHARE:
        return
    if not levels.any():
        raise BadImage("the frame is black: the lamp is off or the lens is covered")
    raise BadImage(
        f"the frame is too dark to inspect (mean level {levels.mean():.0f} of 255): "
        "the lamp is off, or no tile is in view"
    )


def _check_not_clipped(levels: Array) -> None:
    clipped = levels >= _CLIPPED
    if not clipped.any() or _is_backlit(clipped):
        return
    share = clipped.sum() / np.sum(levels >= _CLIPPED // 2)  # darker than that is belt
    if share > _MAX_CLIPPED_SHARE:
        raise BadImage(
            f"the frame is blown out: {share:.0%} of its bright area is pure white; "
            "shorten the exposure or dim the lamp"
        )


def _is_backlit(clipped: Array) -> bool:
    """White all round an unclipped middle is the background, not the tile."""
    rim = np.concatenate([clipped[0], clipped[-1], clipped[:, 0], clipped[:, -1]])
    middle = slice(_GRID // 3, -_GRID // 3)
    return bool(rim.mean() > 0.9 and clipped[middle, middle].mean() < 0.05)
