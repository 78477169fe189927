"""What the steps of an inspection found in a frame, weak evidence included, and its stored form."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from mcaw.types import Array, Detections
from tilesight.records import Source

# Every source but the network scores so that a finding is a defect from here up.
LIMIT = 0.5
# What those sources call their findings, whichever classes the model has.
STEP_LABELS = ("edge", "corner", "crack", "stripe", "anomaly")

_NAMED = b"\xff\xff\xff\xff"  # not a number, so no box of release 0.1.0 begins with it
_INDEXED_ROW = [("box", "<f4", 4), ("score", "<f4"), ("kind", "<u2")]
_NAMED_ROW = [*_INDEXED_ROW, ("measures", "<f4", 4)]


@dataclass(frozen=True)
class Findings(Detections):
    """Here `labels` are names, and `sources` say which step found each.

    `measures` are length and width in px, area in px², and contrast in grey levels. They are NaN
    for a finding that is known only by its box.
    """

    labels: Array = field(default_factory=lambda: np.zeros(0, str))  # (N,)
    sources: Array = field(default_factory=lambda: np.zeros(0, str))  # (N,)
    measures: Array = field(default_factory=lambda: np.zeros((0, 4), np.float32))  # (N, 4)

    @classmethod
    def of(
        cls,
        source: Source,
        boxes: ArrayLike,
        scores: ArrayLike,
        labels: ArrayLike,
        measures: ArrayLike = np.nan,
    ) -> Self:
        """One label, or one row of measures, may stand for all."""
        rows = np.asarray(boxes, np.float32).reshape(-1, 4)
        return cls(
            boxes=rows,
            scores=np.asarray(scores, np.float32).reshape(len(rows)),
            labels=np.broadcast_to(np.asarray(labels, str), len(rows)).copy(),
            sources=np.full(len(rows), source),
            measures=np.broadcast_to(np.asarray(measures, np.float32), rows.shape).copy(),
        )

    @classmethod
    def named(cls, found: Detections, labels: Sequence[str]) -> Self:
        """From a network that has these labels."""
        return cls.of("network", found.boxes, found.scores, np.array(labels)[found.labels])

    @property
    def kinds(self) -> list[tuple[str, Source]]:
        return list(zip(self.labels.tolist(), self.sources.tolist(), strict=True))

    def pack(self) -> bytes:
        """Exact, so that grading them again gives the same verdict."""
        numbers: dict[tuple[str, Source], int] = {}
        rows = np.empty(len(self), _NAMED_ROW)
        rows["kind"] = [numbers.setdefault(kind, len(numbers)) for kind in self.kinds]
        rows["box"], rows["score"], rows["measures"] = self.boxes, self.scores, self.measures
        return _NAMED + json.dumps(list(numbers)).encode() + b"\0" + rows.tobytes()

    @classmethod
    def unpack(cls, data: bytes, labels: Sequence[str]) -> Self:
        """Release 0.1.0 stored indexes into `labels`, those of the result's model."""
        if not data.startswith(_NAMED):
            rows = np.frombuffer(data, _INDEXED_ROW)
            return cls.named(Detections(rows["box"], rows["score"], rows["kind"]), labels)
        kinds, _, packed = data.removeprefix(_NAMED).partition(b"\0")
        rows = np.frombuffer(packed, _NAMED_ROW)
        names, sources = np.array(json.loads(kinds), str).reshape(-1, 2)[rows["kind"]].T
        return cls(rows["box"], rows["score"], names, sources, rows["measures"])
