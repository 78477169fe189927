"""Sets the score from which the screen sends a window on to the detector."""

from collections.abc import Iterable
from pathlib import Path

import cv2
import numpy as np
from torch import Tensor

from mcaw import grid
from mcaw.card import Card
from mcaw.runtimes.openvino import load_network
from mcaw.runtimes.parity import sigmoid
from mcaw.types import Array

RECALL = 0.995
LOWEST = 0.5  # a recipe may lower a threshold to this, and the screen still holds


def screen_threshold(
    folder: Path, card: Card, batches: Iterable[tuple[Tensor, ...]]
) -> float | None:
    """From fresh training crops; None if the model is better off without its screen."""
    detector, screen = (load_network(folder, card, part)[1] for part in ("detector", "screen"))
    cells = grid.cells(card.window)
    right, empty = [], []
    for windows, targets, _ in batches:
        scores = sigmoid(detector(windows.numpy())[:, grid.SCORE])
        reported = scores >= min(LOWEST, *card.thresholds.values())
        for logits, reports, truth in zip(
            screen(windows.numpy()), reported, targets.numpy(), strict=True
        ):
            found = reports & (truth[:, grid.TRUE_LABEL] >= 0)
            right += _at_defects(logits[0], cells[found], truth[found], card.window)
            if not reports.any():
                empty.append(logits.max())
    return choose(np.array(right), np.array(empty))


def _at_defects(logits: Array, cells: Array, truth: Array, window: int) -> list[float]:
    """The screen's logit at each defect itself.

    A training crop has several defects, of which the plainest would speak for all. On a line, a
    window has one.
    """
    nearby = cv2.dilate(logits, np.ones((3, 3), np.uint8))
    x, y = (cells[:, :2] * len(logits) / window).astype(int).T
    # A defect's cells share its box, and the pieces of a line count as one.
    defect = np.where(truth[:, grid.TRUE_PIECE], -1, truth[:, :4].sum(1))
    return [float(nearby[y, x][defect == each].max()) for each in np.unique(defect)]


def choose(right: Array, empty: Array) -> float | None:
    """From the screen's logits where the detector rightly reports a defect, and where it is silent.

    Half of the former set the threshold. It must keep RECALL of the rest, and spare real work.
    """
    fit, check = right[::2], right[1::2]
    if len(check) < 1 / (1 - RECALL) or not len(empty):
        return None
    threshold = np.quantile(fit, 0.002)
    if (check >= threshold).mean() < RECALL or (empty < threshold).mean() < 0.25:
        return None
    return round(float(sigmoid(threshold)), 5)
