"""Runs whole frames through a detector, and scores what comes out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

import numpy as np

from mcaw.decode import read
from mcaw.errors import BadImage, BadLabels
from mcaw.evaluation.scores import Scores, over, score_reports
from mcaw.labels import align
from mcaw.types import Array, Dataset, Detections, Sample

UNNAMED = "anomaly"  # what a taught model calls a defect that it has no other name for


class _Card(Protocol):
    @property
    def labels(self) -> Sequence[str]: ...
    @property
    def thresholds(self) -> Mapping[str, float]: ...


class _Detector(Protocol):
    @property
    def card(self) -> _Card: ...
    def detect(self, frame: Array, /) -> Detections: ...


@dataclass(frozen=True)
class Evaluation:
    """A model's run over a data set. Every label in it indexes `dataset.names`."""

    scores: Scores
    dataset: Dataset  # with the model's classes in the model's order, renamed if there was a map
    found: tuple[Detections, ...]  # for each sample
    reports: tuple[Detections, ...]  # the part of `found` that reached its threshold
    thresholds: tuple[list[float], ...]  # for each class; several, where labels were mapped to one
    refused: dict[Path, str]  # the frames that could not be inspected, and why


def evaluate(
    detector: _Detector,
    dataset: Dataset,
    label_map: Mapping[str, str] | None = None,
    on_frame: Callable[[Sample], object] | None = None,
    *,
    taught: bool = False,
) -> Evaluation:
    """Inspect every frame, calling `on_frame` after each.

    `label_map` renames the model's labels to the data set's; each keeps its own threshold.
    A `taught` model needs no map, since it also reports defects that it has no name for.
    """
    renamed, own = _renamed(detector.card.labels, label_map or {}), dataset.names
    if taught and not label_map:
        dataset, own = _without_unknown_names(dataset, renamed), ()
    dataset = _with_classes(dataset, tuple(dict.fromkeys(renamed)))
    if own and (strays := [name for name in renamed if name not in (*own, *detector.card.labels)]):
        raise BadLabels(f"the label map names {strays[0]}, but the data has {', '.join(own)}")
    classes = np.array([dataset.names.index(name) for name in renamed], np.int64)
    limits = np.array([detector.card.thresholds[label] for label in detector.card.labels])
    found, reports, refused = [], [], {}
    for sample in dataset.samples:
        try:
            detections = detector.detect(read(sample.path))
        except BadImage as error:
            refused[sample.path] = str(error).removeprefix(f"{sample.path}: ")
            detections = Detections()
        reported = over(detections, limits.tolist())
        found.append(replace(detections, labels=classes[detections.labels]))
        reports.append(replace(reported, labels=classes[reported.labels]))
        if on_frame:
            on_frame(sample)
    return Evaluation(
        scores=score_reports(dataset, found, reports, refused),
        dataset=dataset,
        found=tuple(found),
        reports=tuple(reports),
        thresholds=tuple(
            np.unique(limits[classes == n]).tolist() for n in range(len(dataset.names))
        ),
        refused=refused,
    )


def _renamed(labels: Sequence[str], label_map: Mapping[str, str]) -> list[str]:
    if unknown := [label for label in label_map if label not in labels]:
        raise BadLabels(
            f"the label map renames {', '.join(unknown)}, but the model's labels are "
            f"{', '.join(labels)}"
        )
    return [label_map.get(label, label) for label in labels]


def _without_unknown_names(dataset: Dataset, known: Sequence[str]) -> Dataset:
    """Each class that the model has no name for becomes UNNAMED, as its reports will be."""
    return replace(dataset, names=tuple(n if n in known else UNNAMED for n in dataset.names))


def _with_classes(dataset: Dataset, names: Sequence[str]) -> Dataset:
    try:
        return align(dataset, names)
    except BadLabels as error:
        raise BadLabels(f"{error}. Map the model's labels with --map LABEL=CLASS") from error
