"""The values that the parts of the detector hand to each other.

A frame is upright uint8, (H, W) if grey and (H, W, 3) if RGB. A box is x1, y1, x2, y2 in pixels.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


@dataclass(frozen=True)
class Detections:
    """What a model found. `labels` index the model's card."""

    boxes: Array = field(default_factory=lambda: np.zeros((0, 4), np.float32))  # (N, 4)
    scores: Array = field(default_factory=lambda: np.zeros(0, np.float32))  # (N,)
    labels: Array = field(default_factory=lambda: np.zeros(0, np.int64))  # (N,)

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, keep: Array) -> Self:
        rows = np.flatnonzero(keep) if keep.dtype == bool else keep
        return type(self)(**{name: column.take(rows, 0) for name, column in vars(self).items()})

    @classmethod
    def concatenate(cls, parts: Sequence[Self]) -> Self:
        empty = cls()
        return cls(
            **{
                name: np.concatenate([vars(p)[name] for p in (empty, *parts)])
                for name in vars(empty)
            }
        )


@dataclass(frozen=True)
class Sample:
    """One labelled frame; a good tile has no boxes. `labels` index the data set's names."""

    path: Path
    boxes: Array = field(default_factory=lambda: np.zeros((0, 4), np.float32))  # (N, 4)
    labels: Array = field(default_factory=lambda: np.zeros(0, np.int64))  # (N,)
    tile: str | None = None  # frames of one tile share it, and are never split apart


@dataclass(frozen=True)
class Dataset:
    """Labelled frames and the names of their classes."""

    names: tuple[str, ...]
    samples: tuple[Sample, ...]
