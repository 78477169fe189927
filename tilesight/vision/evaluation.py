"""Scores the whole inspection on labelled frames."""

import numpy as np

from mcaw.errors import BadImage
from mcaw.types import Array, Detections
from tilesight.vision.inspector import Inspector


class WholeInspection:
    """An inspector in the shape of a detector, which is what `mcaw.evaluation` scores."""

    def __init__(self, inspector: Inspector) -> None:
        self._inspector, self.card = inspector, inspector.card

    def detect(self, frame: Array) -> Detections:
        outcome = self._inspector.examine(frame, self._inspector.recipe)
        # Labelled sets hold parts too, so a frame need not be one that could pass.
        if outcome.findings is None:
            raise BadImage("; ".join(outcome.result.reasons))
        found = outcome.findings[np.isin(outcome.findings.labels, self.card.labels)]
        labels = np.array([self.card.labels.index(label) for label in found.labels], np.int64)
        return Detections(found.boxes, found.scores, labels)
