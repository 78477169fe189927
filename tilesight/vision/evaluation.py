"""Scores the whole inspection on labelled frames."""

import numpy as np

from mcaw.errors import BadImage
from mcaw.types import Array, Detections
from tilesight.findings import LIMIT, STEP_LABELS, Findings
from tilesight.grading.merging import merged
from tilesight.vision.inspector import Inspector


class WholeInspection:
    """An inspector in the shape of a detector, which is what `mcaw.evaluation` scores."""

    def __init__(self, inspector: Inspector) -> None:
        self._inspector, self._view = inspector, inspector.recipe.view(None)
        own = inspector.card.thresholds
        others = STEP_LABELS if inspector.product else ("edge", "corner", "anomaly")
        thresholds = own | {label: LIMIT for label in others if label not in own}
        labels = list(dict.fromkeys([*inspector.card.labels, *thresholds]))
        self.card = inspector.card.model_copy(update={"labels": labels, "thresholds": thresholds})

    def detect(self, frame: Array) -> Detections:
        """Scores are moved, so that one threshold for each label serves every source."""
        outcome = self._inspector.examine(frame, self._inspector.recipe)
        # Labelled sets hold parts too, so a frame need not be one that could pass.
        if outcome.findings is None or outcome.result.cause == "unknown_print":
            raise BadImage("; ".join(outcome.result.reasons))
        found, limits = outcome.findings, self._view.thresholds(outcome.findings)
        reported = found.scores >= limits
        found = Findings.concatenate([merged(found, reported), found[~reported]])
        labels = [each if each in self.card.labels else "anomaly" for each in found.labels.tolist()]
        old = self._view.thresholds(found)
        new = np.array([self.card.thresholds[label] for label in labels], np.float32)
        over = np.arange(len(found)) < len(found) - (~reported).sum()
        raised = new + (found.scores - old).clip(0) * (1 - new) / np.maximum(1 - old, 1e-6)
        scores = np.where(over, raised, found.scores * new / old)
        indexes = np.array([self.card.labels.index(label) for label in labels], np.int64)
        return Detections(found.boxes, scores, indexes)
