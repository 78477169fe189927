"""COCO's average precision, and what keeps it from being 1."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from mcaw.evaluation.matching import LOOSE_IOU, TIGHT_IOU, UNMATCHED, overlaps, pair
from mcaw.types import Array, Dataset, Detections, Sample

RECALLS = np.linspace(0, 1, 101)
IOUS = np.linspace(0.5, 0.95, 10)


@dataclass(frozen=True)
class Losses:
    """The mAP@0.5 won back by mending each kind of mistake in turn. They sum to 1 - mAP."""

    wrong_classes: float = 0.0
    loose_boxes: float = 0.0
    false_alarms: float = 0.0
    misses: float = 0.0


def precisions(dataset: Dataset, found: Sequence[Detections], ious: Array = IOUS) -> Array:
    """Precision by (IoU, recall, class); NaN for a class with no defects."""
    table = np.full((len(ious), len(RECALLS), len(dataset.names)), np.nan)
    if not any(len(sample.labels) for sample in dataset.samples):
        return table

    from faster_coco_eval import COCO, COCOeval_faster

    truth = (Detections(s.boxes, np.ones(len(s.labels)), s.labels) for s in dataset.samples)
    defects, reports = (COCO(_document(frames, len(dataset.names))) for frames in (truth, found))
    scorer = COCOeval_faster(defects, reports, "bbox")
    scorer.params.iouThrs = ious
    scorer.params.maxDets = [max(1, *map(len, found))]
    scorer.params.areaRng, scorer.params.areaRngLbl = [[0, 1e12]], ["all"]
    scorer.evaluate()
    scorer.accumulate()
    computed = scorer.eval["precision"][..., 0, 0]
    return np.where(computed < 0, table, computed)


def mean_ap(table: Array) -> float:
    """The mean over the classes that have defects, or 0 if none has."""
    return 0.0 if np.isnan(table).all() else float(np.nanmean(table))


def losses(dataset: Dataset, found: Sequence[Detections], map50: float) -> Losses:
    """Split the loss as TIDE does (Bolya et al. 2020), but mending in turn so that it adds up."""
    if not any(len(sample.labels) for sample in dataset.samples):
        return Losses()
    stages = zip(*map(_mended, found, dataset.samples), strict=True)
    mended = [mean_ap(precisions(dataset, stage, IOUS[:1])) for stage in stages]
    return Losses(*np.diff([map50, *mended, 1.0]).clip(0).tolist())


def _mended(found: Detections, sample: Sample) -> list[Detections]:
    """A frame's detections with classes put right, then boxes too, then without false alarms."""
    iou, _ = overlaps(found, sample)
    tight = iou >= TIGHT_IOU
    matches = np.full(len(found), UNMATCHED)
    stages = []
    for rule in (tight & (found.labels[:, None] == sample.labels), tight, iou >= LOOSE_IOU):
        unmatched, free = matches == UNMATCHED, ~np.isin(np.arange(len(sample.labels)), matches)
        more = pair(found.scores, iou, rule & unmatched[:, None] & free)
        matches = np.where(unmatched, more, matches)
        matched = matches != UNMATCHED
        boxes, labels = found.boxes.copy(), found.labels.copy()
        boxes[matched] = sample.boxes[matches[matched]]
        labels[matched] = sample.labels[matches[matched]]
        stages.append(Detections(boxes, found.scores, labels))
    return [*stages[1:], stages[-1][matched]]


def _document(frames: Iterable[Detections], classes: int) -> dict[str, Any]:
    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    for image, frame in enumerate(frames, 1):
        images.append({"id": image})
        rows = zip(frame.boxes.tolist(), frame.scores.tolist(), frame.labels.tolist(), strict=True)
        for (x1, y1, x2, y2), score, label in rows:
            annotations.append(
                {
                    "id": len(annotations) + 1,  # an id of 0 would read as "unmatched"
                    "image_id": image,
                    "category_id": label + 1,
                    "bbox": [x1, y1, x2 - x1, y2 - y1],
                    "area": (x2 - x1) * (y2 - y1),
                    "score": score,
                    "iscrowd": 0,
                }
            )
    categories = [{"id": label + 1} for label in range(classes)]
    return {"images": images, "annotations": annotations, "categories": categories}
