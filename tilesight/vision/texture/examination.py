"""A taught texture: what it finds in a frame, and its stored form."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np

from mcaw.boxes import overlapping_between
from mcaw.errors import BadModel
from mcaw.types import Array
from tilesight.findings import LIMIT, Findings
from tilesight.vision.texture import network, regions
from tilesight.vision.texture.appearance import UsualAppearance
from tilesight.vision.texture.limits import Limits
from tilesight.vision.texture.sighting import Peaks, Sighting, sight
from tilesight.vision.texture.surface import moved
from tilesight.vision.texture.usual_features import UsualFeatures
from tilesight.vision.texture.usual_marks import UsualMarks

WEAKEST = 0.05  # score that is listed
MOST_WEAK = 3  # findings under the limit
_PARTS: dict[str, Any] = {
    "appearance": UsualAppearance,
    "marks": UsualMarks,
    "limits": Limits,
    "features": UsualFeatures,
}


@dataclass(frozen=True)
class Texture:
    """Any number of threads may use it."""

    steps: Array  # each layer's scale, in px of the frame
    appearance: UsualAppearance
    marks: UsualMarks
    limits: Limits
    features: UsualFeatures | None

    def examine(self, frame: Array, outline: Array | None) -> Findings:
        """`outline` (N, 2) is the tile's, or None if the frame shows a part of a tile."""
        sighting = sight(frame, outline, self.steps)
        if self.features:
            sighting.cues.append(self.features.cue(sighting.features))
        peaks, size = Peaks.of(sighting.cues), np.array(frame.shape[1::-1])
        evidence = self.marks.evidence(peaks)
        clear = self.limits.is_clear(peaks.cues, evidence)
        marks = _marks(sighting, peaks, self.limits.excess(peaks.cues, evidence), clear)
        if (unlike := float(self.appearance.excess(sighting.appearance))) >= 0:
            points = np.array([(0, 0), size]) if outline is None else outline
            marks.insert(0, (np.concatenate([points.min(0), points.max(0)]), unlike))
        boxes, excess = map(np.array, zip(*marks, strict=True))
        first = boxes[:, :2].clip(0, size - 1)
        inside = np.hstack([first, boxes[:, 2:].clip(first + 1, size)])
        found = Findings.of("texture", inside, _score(excess), "anomaly")
        return found[found.scores >= WEAKEST]

    def arrays(self) -> dict[str, Array]:
        parts = {
            f"{name}.{field}": array
            for name in _PARTS
            if (part := getattr(self, name))
            for field, array in vars(part).items()
        }
        return {"networks": np.array([network.NETWORK]), "steps": self.steps, **parts}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Array]) -> Self:
        try:
            if unknown := set(arrays["networks"].tolist()) - {network.NETWORK}:
                raise BadModel(
                    f"the texture was taught with the network {min(unknown)}, which this release "
                    "lacks. Upgrade Tilesight, or teach the product again"
                )
            parts: dict[str, Any] = {"features": None} | {
                name: kind(*(arrays[f"{name}.{field.name}"] for field in fields(kind)))
                for name, kind in _PARTS.items()
                if name != "features" or "features.whitening" in arrays
            }
            texture = cls(arrays["steps"], **parts)
        except KeyError as error:
            raise BadModel(f"the taught texture is incomplete: {error}. Teach it again") from error
        texture.examine(np.zeros((64, 64), np.uint8), None)  # so that no frame waits for compiling
        return texture


def confirmed(named: Findings, found: Findings) -> Findings:
    """The network's findings that lie on a defect of the texture. The others are its grain."""
    on_defect, _ = overlapping_between(named.boxes, found.boxes[found.scores >= LIMIT])
    return named[np.unique(on_defect)]


def _marks(
    sighting: Sighting, peaks: Peaks, excess: Array, clear: Array
) -> list[tuple[Array, float]]:
    """Each mark's box and excess. Of the peaks on one mark, the strongest speaks for it.

    The general features have wide cells, so a `clear` peak of another cue gives a better box.
    """
    maps = np.array([cue.to_crop for cue in sighting.cues])[peaks.cues]
    places = np.einsum("nij,nj->ni", maps[..., :2], peaks.cells + 0.5) + maps[..., 2]
    reaches = maps[:, :1, 0]  # one cell

    def mark(peak: np.intp) -> tuple[Array, Array]:
        cue, cell = sighting.cues[peaks.cues[peak]], peaks.cells[peak]
        box = regions.spot(sighting.crop, cue, cell) if cue.spot else regions.region(cue, cell)
        on_it = ((places >= box[:2] - reaches) & (places <= box[2:] + reaches)).all(1)
        on_it[peak] = True
        return box, on_it & (left > -np.inf)

    # Grains inside a stain stand out as spots, so a spot must be much the stronger to give the box.
    spots = np.array([cue.spot for cue in sighting.cues])[peaks.cues]
    left, weak, marks = np.where(spots, np.minimum(excess, excess / 2), excess), 0, []
    while weak < MOST_WEAK and left[peak := left.argmax()] > -np.inf:
        box, on_it = mark(peak)
        if not clear[peak] and (on_it & clear).any():
            box, also = mark(np.where(on_it & clear, left, -np.inf).argmax())
            on_it |= also
        marks.append((moved(box.reshape(2, 2), sighting.to_frame).ravel(), excess[on_it].max()))
        weak += excess[peak] < 0
        left[on_it] = -np.inf
    return marks


def _score(excess: Array) -> Array:
    """LIMIT at 0, 0.75 at 4 spreads over and 0.25 at 4 under. It never reaches 0 or 1."""
    return np.asarray(LIMIT * (1 + excess / (4 + np.abs(excess))))
