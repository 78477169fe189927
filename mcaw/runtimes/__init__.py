"""The ways to run a model's network over the windows of a frame."""

import importlib.util
import math
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, Self

import numpy as np

from mcaw import grid
from mcaw.card import MIN_SCORE, Card
from mcaw.devices import NO_TORCH, Device, resolve_device
from mcaw.errors import BadModel
from mcaw.runtimes.parity import sigmoid
from mcaw.types import Array, Detections

MIN_LOGIT = math.log(MIN_SCORE / (1 - MIN_SCORE))
NOT_FINITE = "the model's output is not finite"


@dataclass(frozen=True)
class Hits(Detections):
    """What scored at least MIN_SCORE, each box in the pixels of its own window."""

    windows: Array = field(default_factory=lambda: np.zeros(0, np.int64))  # (N,) indexes
    pieces: Array = field(default_factory=lambda: np.zeros(0, bool))  # a stretch of a line

    @classmethod
    def of_cells(cls, side: int, windows: Array, cells: Array, rows: Array) -> Self:
        """From MCAW-YOLO's rows (N, 6 + classes) at these cells of these windows."""
        return cls(
            boxes=np.hstack(grid.corners(rows[:, grid.BOX], grid.cells(side)[cells])),
            scores=sigmoid(rows[:, grid.SCORE]),
            labels=rows[:, grid.CLASSES :].argmax(1),
            windows=windows,
            pieces=rows[:, grid.PIECE] > 0,
        )


class Runtime(Protocol):
    name: str
    lanes: int  # how many frames in flight keep it busy
    eager: bool  # whether it gains by starting on a frame that is still being decoded

    def run(
        self, frame: Array, origins: Array, *, large: bool = False, alone: bool = False
    ) -> Hits:
        """Look at the windows that start at `origins` (N, 2). Any thread may call it.

        With `large`, a screen may pass over windows that hold only small defects. With `alone`,
        one core does it all.
        """


def open_runtime(folder: Path, card: Card, device: Device, *, screened: bool) -> Runtime:
    if card.arch == "faster-rcnn":
        if importlib.util.find_spec("torch") is None:
            raise BadModel(f"{card.name} is a Faster R-CNN, and {NO_TORCH}")
        from mcaw.runtimes.rcnn import RcnnRuntime

        return RcnnRuntime(folder, card, resolve_device(device))
    if resolve_device(device) == "cuda":
        from mcaw.runtimes.pytorch import TorchRuntime

        return TorchRuntime.load(folder, card, "cuda")
    from mcaw.runtimes.openvino import OpenVINORuntime

    return OpenVINORuntime(folder, card, screened=screened)
