"""The network's general features of the good tiles. This check knows no kind of defect.

One Gaussian finds a frame's oddest cells. Those are then compared with the good tiles' oddest.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from mcaw.types import Array
from tilesight.vision.texture.nearest import nearest
from tilesight.vision.texture.surface import Cue

SHRINKAGE = 0.03
FOLDS = 4
REMEMBERED, COMPARED = 24, 12  # cells of each taught frame, and of a new one
STEEPNESS = 5.0  # logits for each e-fold of a squared distance
USUAL_DISTANCE = 2.2


@dataclass(frozen=True)
class Features:
    cells: Array  # (H, W, 256), less their mean over the picture
    to_crop: Array

    @classmethod
    def of(cls, features: Array, to_crop: Array) -> Self:
        """From the network's (256, H, W), whose cells are twice as wide as those of `to_crop`."""
        centred = features - features.mean((1, 2), keepdims=True)
        return cls(np.ascontiguousarray(centred.transpose(1, 2, 0)), to_crop * (2, 2, 1))

    @property
    def rows(self) -> Array:
        return self.cells.reshape(-1, self.cells.shape[2])


@dataclass(frozen=True)
class UsualFeatures:
    whitening: Array
    oddest: Array  # (N, 256), whitened

    @classmethod
    def of(cls, frames: Sequence[Features]) -> tuple[Self, Array]:
        """Also each frame's strongest evidence, as the folds that lack it judge it."""
        folds = [frames[n::FOLDS] for n in range(min(FOLDS, len(frames)))]
        scatters = np.array([sum(each.rows.T @ each.rows for each in fold) for fold in folds])
        counts = np.array([sum(len(each.rows) for each in fold) for fold in folds])
        whitenings = [
            _whitening((scatters.sum(0) - scatter) / (counts.sum() - count))
            for scatter, count in zip(scatters, counts, strict=True)
        ]
        oddest = [
            np.concatenate([_oddest(each.rows, whitening) for each in fold])
            for fold, whitening in zip(folds, whitenings, strict=True)
        ]
        strongest = np.zeros(len(frames))
        for n, (fold, whitening) in enumerate(zip(folds, whitenings, strict=True)):
            others = cls(whitening, np.concatenate(oddest[:n] + oddest[n + 1 :]) @ whitening)
            strongest[n::FOLDS] = [others.cue(each).oddness.max() for each in fold]
        whitening = _whitening(scatters.sum(0) / counts.sum())
        return cls(whitening, np.concatenate(oddest) @ whitening), strongest

    def cue(self, frame: Features) -> Cue:
        """The strongest cell also speaks for the whole surface, which a large defect makes odd."""
        whitened = (frame.rows @ self.whitening).reshape(frame.cells.shape)
        distances = np.square(whitened).mean(2) + 0.01
        whole = 2 * STEEPNESS * np.log(distances.mean())
        # The outermost cells see the network's padding. Their neighbours see what they show.
        whitened, distances = whitened[1:-1, 1:-1], distances[1:-1, 1:-1]
        compared = np.unravel_index(np.argsort(-distances, None)[:COMPARED], distances.shape)
        shares = (nearest(whitened[compared], self.oddest, 1) + 0.01) / distances[compared]
        left = np.full_like(distances, shares.min())
        left[compared] = shares
        oddness = STEEPNESS * np.log(distances * left / USUAL_DISTANCE) + min(whole, 0)
        oddness.flat[oddness.argmax()] += max(whole, 0)
        return Cue(np.pad(oddness, 1, constant_values=-99), frame.to_crop)


def _whitening(covariance: Array) -> Array:
    floor = (SHRINKAGE * covariance.diagonal().mean() + 1e-4) * np.eye(len(covariance))
    return np.linalg.inv(np.linalg.cholesky(covariance + floor)).T.astype(np.float32)


def _oddest(rows: Array, whitening: Array) -> Array:
    return np.asarray(rows[np.argsort(-np.square(rows @ whitening).sum(1))[:REMEMBERED]])
