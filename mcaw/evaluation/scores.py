"""The figures for a data set, from its labels and a model's detections."""

from collections.abc import Collection, Hashable, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from mcaw.evaluation.matching import UNMATCHED, judge, pair_tightly
from mcaw.evaluation.precision import Losses, losses, mean_ap, precisions
from mcaw.types import Array, Dataset, Detections


@dataclass(frozen=True)
class ClassScores:
    """One class. A share is None where there is nothing to take it of."""

    ap50: float | None
    ap50_95: float | None
    precision: float | None  # matched / reports
    recall: float | None  # matched / defects
    defects: int
    reports: int
    matched: int  # with the right label, at IoU 0.5
    found: int  # by the line's rule, with any label


@dataclass(frozen=True)
class Verdicts:
    """How many tiles, or frames, there were of each kind, and how many were sorted wrongly."""

    bad: int
    bad_passed: int
    good: int
    good_failed: int


@dataclass(frozen=True)
class Scores:
    """mAP and AUROC are over all detections, the rest over the reports. No defects: mAP is 0."""

    map50: float
    map50_95: float
    auroc: float | None  # by frame; None without both good and defective frames
    classes: dict[str, ClassScores]
    defects: int
    reports: int
    defects_found: float | None
    reports_right: float | None
    bad_tiles_passed: float | None
    good_tiles_failed: float | None
    tiles: Verdicts
    frames: Verdicts
    map50_lost_to: Losses
    refused: tuple[str, ...]
    curves: dict[str, Array] = field(repr=False, compare=False)  # precision at 101 recalls

    def as_dict(self) -> dict[str, Any]:
        """Everything but the curves, ready for JSON."""
        figures = asdict(self) | {"refused": list(self.refused)}
        del figures["curves"]
        return figures


def score(dataset: Dataset, found: Sequence[Detections], thresholds: Sequence[float]) -> Scores:
    """Score each sample's detections, whose labels index `dataset.names` and `thresholds`."""
    return score_reports(dataset, found, [over(frame, thresholds) for frame in found])


def over(found: Detections, thresholds: Sequence[float]) -> Detections:
    """The detections that are reported: those that reach their class's threshold."""
    return found[found.scores >= np.asarray(thresholds, found.scores.dtype)[found.labels]]


def score_reports(
    dataset: Dataset,
    found: Sequence[Detections],
    reports: Sequence[Detections],
    refused: Collection[Path] = (),
) -> Scores:
    """As `score`, given what was reported and the frames that could not be inspected."""
    counts = np.zeros((4, len(dataset.names)), int)
    right = 0
    for sample, frame in zip(dataset.samples, reports, strict=True):
        finds, is_right = judge(frame, sample)
        matched = frame.labels[pair_tightly(frame, sample) != UNMATCHED]
        tallied = sample.labels, frame.labels, matched, sample.labels[finds.any(axis=0)]
        for row, labels in zip(counts, tallied, strict=True):
            np.add.at(row, labels, 1)
        right += int(is_right.sum())
    defects, reported, _, defects_found = counts.sum(axis=1).tolist()
    table = precisions(dataset, found)
    map50 = mean_ap(table[0])
    tiles = _verdicts(*peaks(dataset, reports, refused))
    return Scores(
        map50=map50,
        map50_95=mean_ap(table),
        auroc=auroc(*peaks(dataset, found, refused, by_tile=False)),
        classes={
            name: _class_scores(table[..., label], *counts[:, label].tolist())
            for label, name in enumerate(dataset.names)
        },
        defects=defects,
        reports=reported,
        defects_found=_share(defects_found, defects),
        reports_right=_share(right, reported),
        bad_tiles_passed=_share(tiles.bad_passed, tiles.bad),
        good_tiles_failed=_share(tiles.good_failed, tiles.good),
        tiles=tiles,
        frames=_verdicts(*peaks(dataset, reports, refused, by_tile=False)),
        map50_lost_to=losses(dataset, found, map50),
        refused=tuple(map(str, refused)),
        curves={name: table[0, :, n] for n, name in enumerate(dataset.names) if counts[0, n]},
    )


def peaks(
    dataset: Dataset,
    found: Sequence[Detections],
    refused: Collection[Path],
    *,
    by_tile: bool = True,
) -> tuple[Array, Array]:
    """The top score on each bad and on each good tile: -inf if none, inf if a frame was refused."""
    top: dict[Hashable, float] = {}
    bad = set()
    for n, (sample, frame) in enumerate(zip(dataset.samples, found, strict=True)):
        key = sample.tile if by_tile and sample.tile is not None else n
        peak = np.inf if sample.path in refused else float(frame.scores.max(initial=-np.inf))
        top[key] = max(peak, top.get(key, peak))
        if len(sample.labels):
            bad.add(key)
    scores, is_bad = np.array(list(top.values())), np.array([key in bad for key in top], bool)
    return scores[is_bad], scores[~is_bad]


def auroc(bad: Array, good: Array) -> float | None:
    """How often a defective frame scores above a good one. A tie counts half."""
    ranked = np.sort(good)
    beaten = sum(int(np.searchsorted(ranked, bad, side).sum()) for side in ("left", "right"))
    return _share(beaten, 2 * len(bad) * len(good))


def _verdicts(bad: Array, good: Array) -> Verdicts:
    return Verdicts(len(bad), int(np.sum(bad == -np.inf)), len(good), int(np.sum(good > -np.inf)))


def _class_scores(
    table: Array, defects: int, reports: int, matched: int, found: int
) -> ClassScores:
    return ClassScores(
        ap50=mean_ap(table[0]) if defects else None,
        ap50_95=mean_ap(table) if defects else None,
        precision=_share(matched, reports),
        recall=_share(matched, defects),
        defects=defects,
        reports=reports,
        matched=matched,
        found=found,
    )


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None
