"""From detections to a verdict. Pure functions."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from mcaw.types import Detections
from tilesight.recipes import Rules
from tilesight.records import Defect, Judgement, Verdict

SEVERITY: dict[Verdict, int] = {"pass": 0, "fail": 1, "error": 2}


def find_defects(found: Detections, labels: Sequence[str], rules: Rules) -> tuple[Defect, ...]:
    """The detections that reach their class's threshold."""
    thresholds = np.array([rules.thresholds[label] for label in labels], np.float32)
    kept = found[found.scores >= thresholds[found.labels]]
    boxes = kept.boxes.astype(float).round(1).tolist()
    scores = kept.scores.astype(float).round(4).tolist()
    return tuple(
        Defect(label=labels[label], score=score, box=box)
        for label, score, box in zip(kept.labels.tolist(), scores, boxes, strict=True)
    )


def grade(defects: Sequence[Defect]) -> Judgement:
    counts = Counter(defect.label for defect in defects)
    if not counts:
        return Judgement(verdict="pass", grade="first")
    reasons = tuple(
        f"{count} {label} defect{'s' * (count > 1)}; first grade allows none"
        for label, count in sorted(counts.items())
    )
    return Judgement(verdict="fail", grade="reject", reasons=reasons)


def grade_tile(views: Sequence[tuple[str | None, Judgement]]) -> Judgement:
    """A tile is as bad as its worst view. `views` pairs each camera with its frame's judgement."""
    worst = max((view for _, view in views), key=lambda view: SEVERITY[view.verdict])
    reasons = sorted(
        f"{camera}: {reason}" if camera and len(views) > 1 else reason
        for camera, view in views
        for reason in view.reasons
    )
    return Judgement(verdict=worst.verdict, grade=worst.grade, reasons=tuple(reasons))
