"""The marks that stood out most on the good tiles. One that looks like them counts for less."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from mcaw.types import Array
from tilesight.vision.texture.nearest import nearest
from tilesight.vision.texture.sighting import Peaks

FEWEST = 3  # frames; each is judged by the marks of the others
NEAREST, LEAST_DISTANCE = 2, 0.02  # as in the network's training
WEIGHT = 5.0  # logits for each e-fold of the squared distance to the nearest


@dataclass(frozen=True)
class UsualMarks:
    features: Array  # (N, FEATURES)
    layers: Array  # (N,)
    frames: Array  # (N,) the number of the frame that each came from

    @classmethod
    def of(cls, frames: Sequence[Peaks]) -> Self:
        """It is empty for fewer than FEWEST frames."""
        chosen = [(peaks, (peaks.layers >= 0) & (len(frames) >= FEWEST)) for peaks in frames]
        features = np.concatenate([peaks.features[best] for peaks, best in chosen])
        layers = np.concatenate([peaks.layers[best] for peaks, best in chosen])
        numbers = np.repeat(np.arange(len(frames)), [best.sum() for _, best in chosen])
        return cls(features, layers, numbers)

    def evidence(self, peaks: Peaks, own: int = -1) -> Array:
        """Each peak's oddness, raised by how new it is. Frame `own`'s marks are not compared."""
        evidence = peaks.oddness.copy()
        for layer in np.unique(self.layers):
            usual = self.features[(self.layers == layer) & (self.frames != own)]
            here = peaks.layers == layer
            distances = nearest(peaks.features[here], usual, NEAREST)
            evidence[here] += WEIGHT * np.log(distances + LEAST_DISTANCE)
        return evidence
