"""Cuts the pictures of a model's mistakes out of their frames."""

import base64
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import simplejpeg

from mcaw.decode import read
from mcaw.errors import BadImage
from mcaw.evaluation.mistakes import Mistake
from mcaw.types import Array

SIDE = 240

_SHOWN = 12
_PER_FRAME = 3  # so that one bad frame does not hide the others
_MIN_CONTEXT = 80  # pixels of the frame across a picture


@dataclass(frozen=True)
class Picture:
    """A square picture as a data URL, and a box in it as x, y, width, height."""

    url: str
    box: list[float] | None


@dataclass(frozen=True)
class Crop(Picture):
    mistake: Mistake


def worst_crops(mistakes: Sequence[Mistake]) -> list[Crop]:
    """Pictures of the first few mistakes, from as many frames as can be."""
    seen: Counter[Path] = Counter()
    rounds = []
    for mistake in mistakes:
        rounds.append(seen[mistake.sample.path] // _PER_FRAME)
        seen[mistake.sample.path] += 1
    chosen = sorted(np.argsort(rounds, kind="stable")[:_SHOWN])
    crops: dict[int, Crop] = {}
    for path in {mistakes[n].sample.path for n in chosen}:
        try:
            frame = read(path)
        except BadImage:  # it has no picture to give, and the report lists it as refused
            continue
        crops |= {n: _crop(frame, mistakes[n]) for n in chosen if mistakes[n].sample.path == path}
    return [crops[n] for n in sorted(crops)]


def _crop(frame: Array, mistake: Mistake) -> Crop:
    return Crop(**vars(picture_of(frame, mistake.box)), mistake=mistake)


def picture_of(frame: Array, box: Array | None) -> Picture:
    """Of the box and its surroundings, or of the whole frame."""
    size = np.array(frame.shape[1::-1])
    corners = np.array([[0, 0], size]) if box is None else box.astype(float).reshape(2, 2)
    side = int(min(max(1.6 * np.ptp(corners, axis=0).max(), _MIN_CONTEXT), size.max()))
    x, y = (corners.mean(axis=0) - side / 2).clip(0, (size - side).clip(0)).astype(int)
    cut = frame[y : y + side, x : x + side]
    cut = cv2.copyMakeBorder(
        cut, 0, side - cut.shape[0], 0, side - cut.shape[1], cv2.BORDER_CONSTANT
    )
    picture = cv2.resize(cut, (SIDE, SIDE), interpolation=cv2.INTER_AREA)
    if picture.ndim == 2:
        picture = cv2.cvtColor(picture, cv2.COLOR_GRAY2RGB)
    encoded = base64.b64encode(simplejpeg.encode_jpeg(picture, quality=88)).decode()
    start, end = (corners - [x, y]) * SIDE / side
    shown = None if box is None else np.r_[start, end - start].round(1).tolist()
    return Picture(f"data:image/jpeg;base64,{encoded}", shown)
