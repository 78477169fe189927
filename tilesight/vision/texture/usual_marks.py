"""The marks that stood out most on the good tiles. One that looks like them counts for less."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from mcaw.types import Array
from tilesight.vision.texture.network import FEATURES
from tilesight.vision.texture.sighting import Peaks

FEWEST = 3  # frames; each is judged by the marks of the others
NEAREST = 4
WEIGHT = 15.0  # logits for each e-fold of the distance to the nearest
SHRINKAGE = 0.05


@dataclass(frozen=True)
class UsualMarks:
    features: Array  # (N, FEATURES), whitened
    layers: Array  # (N,)
    frames: Array  # (N,) the number of the frame that each came from
    whitening: Array  # (layers, FEATURES, FEATURES)

    @classmethod
    def of(cls, frames: Sequence[Peaks]) -> Self:
        """It is empty for fewer than FEWEST frames."""
        chosen = [(peaks, (peaks.layers >= 0) & (len(frames) >= FEWEST)) for peaks in frames]
        features = np.concatenate([peaks.features[best] for peaks, best in chosen])
        layers = np.concatenate([peaks.layers[best] for peaks, best in chosen])
        numbers = np.repeat(np.arange(len(frames)), [best.sum() for _, best in chosen])
        whitening = np.array([_whitening(features[layers == n]) for n in np.unique(layers)], "f4")
        for layer, matrix in enumerate(whitening):
            features[layers == layer] @= matrix
        return cls(features, layers, numbers, whitening)

    def evidence(self, peaks: Peaks, own: int = -1) -> Array:
        """Each peak's oddness, raised by how new it is. Frame `own`'s marks are not compared."""
        evidence = peaks.oddness.copy()
        for layer, matrix in enumerate(self.whitening):
            usual = self.features[(self.layers == layer) & (self.frames != own)]
            here = peaks.layers == layer
            evidence[here] += WEIGHT * np.log(_distances(peaks.features[here] @ matrix, usual))
        return evidence


def _whitening(features: Array) -> Array:
    covariance = np.cov(features.T)
    floor = (SHRINKAGE + FEATURES / len(features)) * covariance.trace() / FEATURES + 1e-3
    return np.asarray(np.linalg.inv(np.linalg.cholesky(covariance + floor * np.eye(FEATURES))).T)


def _distances(marks: Array, usual: Array) -> Array:
    """From each mark to its nearest usual ones."""
    squares = np.square(usual).sum(1) - 2 * marks @ usual.T
    nearest = np.partition(squares, NEAREST - 1, axis=1)[:, :NEAREST].mean(1)
    return np.asarray(np.sqrt(np.maximum(nearest + np.square(marks).sum(1), 1)))
