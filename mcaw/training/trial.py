"""An exported model on fresh training crops: what a threshold would cost, for either network."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import cv2
import numpy as np
from torch import Tensor

from mcaw import grid
from mcaw.card import Card
from mcaw.runtimes.openvino import load_network
from mcaw.runtimes.parity import sigmoid
from mcaw.types import Array

RECALL = 0.995
# The screen must hold for scores from here, even if the model reports only higher ones. That is
# its margin for defects unlike the drawn ones: set for 0.75 on a stone print, it lost 1.3% of them.
LOWEST = 0.5


@dataclass(frozen=True)
class Trial:
    """The detector's best score and the screen's logit (N, 2): at each defect, and by window."""

    defects: Array
    windows: Array

    @classmethod
    def of(cls, folder: Path, card: Card, batches: Iterable[tuple[Tensor, ...]]) -> Self:
        detector, screen = (load_network(folder, card, part)[1] for part in ("detector", "screen"))
        defects, windows = [], []
        for pixels, targets, _ in batches:
            scores = sigmoid(detector(pixels.numpy())[:, grid.SCORE])
            logits = screen(pixels.numpy())[:, 0]
            windows.append(np.column_stack([scores.max(1), logits.max((1, 2))]))
            for window in zip(scores, logits, targets.numpy(), strict=True):
                defects += at_defects(*window, card.window)
        return cls(np.reshape(defects, (-1, 2)), np.concatenate(windows))

    def screen_threshold(self, reported_from: float) -> float | None:
        """None if the model is better off without its screen.

        Half of the defects that the detector reports set it. It must keep RECALL of the rest, and
        spare real work.
        """
        least = min(LOWEST, reported_from)
        right = self.defects[self.defects[:, 0] >= least, 1]
        empty = self.windows[self.windows[:, 0] < least, 1]
        fit, check = right[::2], right[1::2]
        if len(check) < 1 / (1 - RECALL) or not len(empty):
            return None
        threshold = np.quantile(fit, 0.002)
        if (check >= threshold).mean() < RECALL or (empty < threshold).mean() < 0.25:
            return None
        return round(float(sigmoid(threshold)), 5)


def at_defects(scores: Array, logits: Array, truth: Array, side: int) -> list[tuple[float, float]]:
    """Both networks at each defect of one window.

    A training crop has several defects, of which the plainest would speak for all. On a line, a
    window has one.
    """
    on = truth[:, grid.TRUE_LABEL] >= 0
    x, y = (grid.cells(side)[on, :2] * len(logits) / side).astype(int).T
    nearby = cv2.dilate(logits, np.ones((3, 3), np.uint8))[y, x]
    # A defect's cells share its box, and the pieces of a line count as one.
    defect = np.where(truth[on, grid.TRUE_PIECE], -1, truth[on, :4].sum(1))
    return [
        (float(scores[on][defect == each].max()), float(nearby[defect == each].max()))
        for each in np.unique(defect)
    ]
