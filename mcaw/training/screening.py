"""Sets the score from which the screen sends a window on to the detector."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from torch import Tensor

from mcaw import grid
from mcaw.card import Card
from mcaw.runtimes.openvino import load_network
from mcaw.runtimes.parity import sigmoid
from mcaw.types import Array

RECALL = 0.995


def screen_threshold(
    folder: Path, card: Card, batches: Iterable[tuple[Tensor, ...]]
) -> float | None:
    """From fresh training crops; None if the model is better off without its screen."""
    detector, screen = (load_network(folder, card, part)[1] for part in ("detector", "screen"))
    flags, right, empty = [], [], []
    for windows, targets, _ in batches:
        reports = sigmoid(detector(windows.numpy())[:, grid.SCORE]) >= min(card.thresholds.values())
        flags.append(screen(windows.numpy()).max((1, 2, 3)))
        right.append((reports & (targets[..., grid.TRUE_LABEL].numpy() >= 0)).any(1))
        empty.append(~reports.any(1))
    logits = np.concatenate(flags)
    return choose(logits[np.concatenate(right)], logits[np.concatenate(empty)])


def choose(right: Array, empty: Array) -> float | None:
    """From the screen's logits where the detector rightly reports a defect, and where it is silent.

    Half of the former set the threshold. It must keep RECALL of the rest, and spare real work.
    """
    fit, check = right[::2], right[1::2]
    if len(check) < 1 / (1 - RECALL) or not len(empty):
        return None
    # Half a logit lower still, for tiles that are unlike the training ones.
    threshold = np.quantile(fit, 0.001) - 0.5
    if (check >= threshold).mean() < RECALL or (empty < threshold).mean() < 0.25:
        return None
    return round(float(sigmoid(threshold)), 5)
