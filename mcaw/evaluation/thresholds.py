"""Chooses each class's threshold from labelled frames that the model did not train on."""

from collections.abc import Sequence

import numpy as np

from mcaw.evaluation.matching import judge
from mcaw.types import Array, Dataset, Detections

DEFAULT_THRESHOLD = 0.4

_CANDIDATES = np.arange(5, 96) / 100
_PLATEAU = 0.01  # an F1 this near the best is as good
_ENOUGH = 10  # with fewer defects than this, a class's own best threshold is partly luck
_MAX_UNCHECKED = 0.7  # a class with no examples is never silenced for the sake of its false alarms


def choose_thresholds(dataset: Dataset, found: Sequence[Detections]) -> list[float]:
    """For each class, the middle of the range of thresholds with the best F1 by the line's rule.

    A class with few defects is drawn toward the other classes' threshold. One with none found takes
    that threshold, raised to clear its false alarms.
    """
    outcomes = [_outcomes(dataset, found, label) for label in range(len(dataset.names))]
    counts = np.array([np.sum(defects >= _CANDIDATES[0]) for defects, _, _ in outcomes])
    best = np.array([_best(*outcome) for outcome in outcomes])
    thresholds = []
    for label, (_, _, wrong) in enumerate(outcomes):
        others = np.where(np.arange(len(counts)) == label, 0, counts)
        usual = _drawn(best @ others / max(others.sum(), 1), others.sum(), DEFAULT_THRESHOLD)
        if counts[label]:
            threshold = _drawn(best[label], counts[label], usual)
        else:
            threshold = max(usual, min(wrong.max(initial=0) + 0.05, _MAX_UNCHECKED))
        thresholds.append(round(float(threshold), 3))
    return thresholds


def _outcomes(
    dataset: Dataset, found: Sequence[Detections], label: int
) -> tuple[Array, Array, Array]:
    """For one class: the best score on each defect, and the scores of right and wrong reports."""
    defects, right, wrong = [np.zeros(0)], [np.zeros(0)], [np.zeros(0)]
    for sample, frame in zip(dataset.samples, found, strict=True):
        own = frame[frame.labels == label]
        finds, is_right = judge(own, sample)
        finds = finds[:, sample.labels == label]
        defects.append((finds * own.scores[:, None]).max(axis=0, initial=0))
        right.append(own.scores[is_right & finds.any(axis=1)])  # another class's defect is neither
        wrong.append(own.scores[~is_right])
    return np.concatenate(defects), np.concatenate(right), np.concatenate(wrong)


def _best(defects: Array, right: Array, wrong: Array) -> float:
    found, good, bad = ((s[:, None] >= _CANDIDATES).sum(axis=0) for s in (defects, right, wrong))
    recall, precision = found / max(len(defects), 1), good / np.maximum(good + bad, 1)
    f1 = 2 * precision * recall / np.maximum(precision + recall, 1e-9)
    near = np.flatnonzero(f1 >= f1.max() - _PLATEAU)
    widest = max(np.split(near, np.flatnonzero(np.diff(near) > 1) + 1), key=len)
    return float(_CANDIDATES[widest].mean())


def _drawn(own: float, examples: int, usual: float) -> float:
    return usual + (own - usual) * min(examples / _ENOUGH, 1)
