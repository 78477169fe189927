"""One Gaussian over ResNet's features of the good tiles. It knows no kind of defect."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.texture import network
from tilesight.vision.texture.surface import Cue, Layer

CELLS = 256  # in a picture, of 16×16 px each, at the most
LEVEL = 120  # to which a picture's mean is brought, so that exposure does not count
SHRINKAGE = 0.1
FOLDS = 4


@dataclass(frozen=True)
class Features:
    cells: Array  # (H, W, 256), less their mean over the picture
    to_crop: Array

    @classmethod
    def of(cls, layer: Layer) -> Self:
        size = np.array(layer.picture.shape[1::-1]) / 16
        grid = np.maximum(np.round(size * min(np.sqrt(CELLS / size.prod()), 1)), 3).astype(int)
        picture = cv2.resize(layer.picture, (16 * grid).tolist(), interpolation=cv2.INTER_AREA)
        gain = LEVEL / (np.mean(cv2.mean(picture)[:3]) + 1)
        cells = network.resnet(cv2.convertScaleAbs(picture, alpha=gain)).transpose(1, 2, 0)
        stretch = np.array([*(layer.inside.shape[::-1] / grid), 1])
        return cls((cells - cells.mean((0, 1))).astype(np.float16), layer.to_crop * stretch)


@dataclass(frozen=True)
class UsualFeatures:
    whitening: Array

    @classmethod
    def of(cls, frames: Sequence[Features]) -> tuple[Self, Array]:
        """Also each frame's strongest evidence, under the Gaussian of the folds that lack it."""
        folds = [frames[n::FOLDS] for n in range(min(FOLDS, len(frames)))]
        rows = [np.concatenate([_rows(frame) for frame in fold]) for fold in folds]
        scatters, counts = np.array([own.T @ own for own in rows]), np.array(list(map(len, rows)))
        strongest = np.zeros(len(frames))
        for n, fold in enumerate(folds):
            others = cls._fitted((scatters.sum(0) - scatters[n]) / (counts.sum() - counts[n]))
            strongest[n::FOLDS] = [others.cue(frame).oddness.max() for frame in fold]
        return cls._fitted(scatters.sum(0) / counts.sum()), strongest

    @classmethod
    def _fitted(cls, covariance: Array) -> Self:
        floor = (SHRINKAGE * covariance.diagonal().mean() + 1e-4) * np.eye(len(covariance))
        return cls(np.linalg.inv(np.linalg.cholesky(covariance + floor)).T.astype(np.float32))

    def cue(self, frame: Features) -> Cue:
        distances = np.square(_rows(frame) @ self.whitening).mean(1).reshape(frame.cells.shape[:2])
        # The outermost cells see the network's padding. Their neighbours see what they show.
        oddness = np.pad(10 * np.log(distances[1:-1, 1:-1] + 0.05) - 8, 1, constant_values=-50)
        return Cue(oddness, frame.to_crop)


def _rows(frame: Features) -> Array:
    return frame.cells.reshape(-1, frame.cells.shape[2]).astype(np.float32)
