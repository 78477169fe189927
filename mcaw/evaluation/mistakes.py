"""Where a model went wrong: which classes it mixes up, and its worst single mistakes."""

from dataclasses import dataclass

import numpy as np

from mcaw.evaluation.matching import UNMATCHED, judge, overlaps
from mcaw.evaluation.run import Evaluation
from mcaw.types import Array, Detections, Sample


@dataclass(frozen=True)
class Mistake:
    """A missed defect or a wrong detection. A miss has the best score that anything gave it."""

    sample: Sample
    box: Array
    label: int
    score: float
    repeat: bool = False  # a second report of a real defect


def confusion(evaluation: Evaluation) -> Array:
    """Counts by (true class, reported class), by the line's rule.

    Each defect is in its row once, in the last column if missed. The last row is the wrong reports.
    """
    size = len(evaluation.dataset.names) + 1
    counts = np.zeros((size, size), int)
    for sample, reports in zip(evaluation.dataset.samples, evaluation.reports, strict=True):
        finds, right = judge(reports, sample)
        for label, finders, iou in zip(
            sample.labels, finds.T, overlaps(reports, sample)[0].T, strict=True
        ):
            named = reports.labels[np.argmax(iou * finders)] if finders.any() else UNMATCHED
            counts[label, named] += 1
        np.add.at(counts[-1], reports.labels[~right], 1)
    return counts


def misses(evaluation: Evaluation) -> list[Mistake]:
    """The defects that were not found: least noticed first, and among those the largest."""
    missed = []
    frames = zip(evaluation.dataset.samples, evaluation.found, evaluation.reports, strict=True)
    for sample, found, reports in frames:
        best = (judge(found, sample)[0] * found.scores[:, None]).max(axis=0, initial=0)
        missed += [
            Mistake(sample, sample.boxes[n], int(sample.labels[n]), float(best[n]))
            for n in np.flatnonzero(~judge(reports, sample)[0].any(axis=0))
        ]
    return sorted(missed, key=lambda miss: (miss.score, -np.prod(miss.box[2:] - miss.box[:2])))


def false_alarms(samples: tuple[Sample, ...], found: tuple[Detections, ...]) -> list[Mistake]:
    """The detections that are wrong, surest first."""
    wrong = []
    for sample, frame in zip(samples, found, strict=True):
        finds, right = judge(frame, sample)
        wrong += [
            Mistake(
                sample,
                frame.boxes[n],
                int(frame.labels[n]),
                float(frame.scores[n]),
                bool(finds[n].any()),
            )
            for n in np.flatnonzero(~right)
        ]
    return sorted(wrong, key=lambda alarm: -alarm.score)
