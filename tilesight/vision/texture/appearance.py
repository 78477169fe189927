"""A surface's colour and grain as a whole, which tell another product or an empty belt."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.texture.surface import Layer

SAMPLE = 256  # px square, from the middle of a layer
# Deviations, by Mahalanobis distance. The limit is twice what most taught frames keep within.
LOWEST_LIMIT, HIGHEST_LIMIT = 5.0, 7.0
# How much tiles of one product differ at the least, in logarithms: brightness, two hues, and then
# each measure of the grain.
_LEAST_COLOUR = (0.04, 0.008, 0.012)
_LEAST_GRAIN = 0.07
_COLOURS = np.array([[1 / 3, 1 / 3, 1 / 3], [1, -1, 0], [0.5, 0.5, -1]])


def appearance(pyramid: Sequence[Layer]) -> Array:
    """None of its measures changes when the tile is turned by a quarter."""
    coarsest = pyramid[-1]
    cells = cv2.resize(coarsest.picture, coarsest.inside.shape[::-1], interpolation=cv2.INTER_AREA)
    colour = np.log(np.add(cv2.mean(cells, coarsest.inside.view(np.uint8))[:3], 10))
    level = np.exp(colour.mean())
    grain = [measure for layer in pyramid[:2] for measure in _grain(layer.picture, level)]
    return np.concatenate([_COLOURS @ colour, grain])


def _grain(picture: Array, level: float) -> list[float]:
    """The contrast of fine detail along its stronger and weaker axis, and how sparse it is."""
    y, x = (max(side - SAMPLE, 0) // 2 for side in picture.shape[:2])
    grey = cv2.cvtColor(picture[y : y + SAMPLE, x : x + SAMPLE], cv2.COLOR_RGB2GRAY)
    measures = []
    for slope in cv2.spatialGradient(grey):
        counts = cv2.calcHist([cv2.convertScaleAbs(slope, alpha=0.5)], [0], None, [256], [0, 256])
        shares = counts.cumsum() / grey.size
        measures.append(np.interp([0.5, 0.9], shares, np.arange(256)) / level + 0.015)
    weaker, stronger = np.log(np.sort(measures, axis=0))
    return [*weaker, *stronger]


@dataclass(frozen=True)
class UsualAppearance:
    mean: Array
    whitening: Array
    limit: Array  # ()

    @classmethod
    def of(cls, appearances: Array) -> Self:
        """The fewer the frames, the more room is left for what they did not show."""
        count, size = appearances.shape
        least = np.array([*_LEAST_COLOUR, *[_LEAST_GRAIN] * (size - len(_LEAST_COLOUR))])
        mean = appearances.mean(0)
        covariance = (appearances - mean).T @ (appearances - mean) / max(count - 1, 1)
        doubt = np.diag(least**2 * (1 + 6 / count) + covariance.diagonal() * (0.03 + 3 / count))
        whitening = np.linalg.inv(np.linalg.cholesky(covariance + doubt)).T
        most = np.quantile(np.linalg.norm((appearances - mean) @ whitening, axis=1), 0.9)
        return cls(mean, whitening, np.array(np.clip(2 * most, LOWEST_LIMIT, HIGHEST_LIMIT)))

    def excess(self, appearances: Array) -> Array:
        """Deviations beyond the limit; negative within it."""
        distances = np.linalg.norm((appearances - self.mean) @ self.whitening, axis=-1)
        return np.asarray(distances - self.limit)


def strangers(appearances: Array) -> Array:
    """Which frames are unlike most, as those of another product are."""
    offsets = np.abs(appearances - np.median(appearances, axis=0))
    remoteness = (offsets / (np.median(offsets, axis=0) + 0.02)).max(1)
    typical = remoteness <= np.quantile(remoteness, 0.75, method="higher")
    return np.asarray(UsualAppearance.of(appearances[typical]).excess(appearances) > HIGHEST_LIMIT)
