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
from tilesight.vision.texture.sighting import Sighting, sight
from tilesight.vision.texture.usual_marks import UsualMarks

WEAKEST = 0.05  # score that is listed
MOST_WEAK = 3  # findings under the limit
_PARTS = {"appearance": UsualAppearance, "marks": UsualMarks, "limits": Limits}


@dataclass(frozen=True)
class Texture:
    """Any number of threads may use it."""

    steps: Array  # each layer's scale, in px of the frame
    appearance: UsualAppearance
    marks: UsualMarks
    limits: Limits

    def examine(self, frame: Array, outline: Array | None) -> Findings:
        """`outline` (N, 2) is the tile's, or None if the frame shows a part of a tile."""
        sighting = sight(frame, outline, self.steps)
        size = np.array(frame.shape[1::-1])
        # Only a mark's own evidence ranks the frames that look like the product.
        if (unlike := self.appearance.excess(sighting.appearance)) >= 0:
            points = np.array([(0, 0), size]) if outline is None else outline
            whole = [(np.concatenate([points.min(0), points.max(0)]), float(unlike))]
        else:
            whole = []
        excess = self.limits.excess(sighting.peaks.cues, self.marks.evidence(sighting.peaks))
        boxes, excesses = zip(*whole, *_marks(sighting, excess), strict=True)
        inside = np.array(boxes).clip(0, np.tile(size, 2))
        found = Findings.of("texture", inside, _score(np.array(excesses)), "anomaly")
        return found[found.scores >= WEAKEST]

    def arrays(self) -> dict[str, Array]:
        parts = {
            f"{part}.{name}": array
            for part in _PARTS
            for name, array in vars(getattr(self, part)).items()
        }
        return {"network": np.array(network.NETWORK), "steps": self.steps, **parts}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Array]) -> Self:
        try:
            if (name := str(arrays["network"])) != network.NETWORK:
                raise BadModel(
                    f"the texture was taught with the network {name}, which this release lacks. "
                    "Upgrade Tilesight, or teach the product again"
                )
            parts: dict[str, Any] = {
                part: kind(*(arrays[f"{part}.{field.name}"] for field in fields(kind)))
                for part, kind in _PARTS.items()
            }
            texture = cls(arrays["steps"], **parts)
        except KeyError as error:
            raise BadModel(f"the taught texture is incomplete: {error}. Teach it again") from error
        network.run(np.zeros((64, 64, 3), np.uint8))  # so that no frame waits for it to compile
        return texture


def confirmed(named: Findings, found: Findings) -> Findings:
    """The network's findings that lie on a defect of the texture. The others are its grain."""
    on_defect, _ = overlapping_between(named.boxes, found.boxes[found.scores >= LIMIT])
    return named[np.unique(on_defect)]


def _marks(sighting: Sighting, excess: Array) -> list[tuple[Array, float]]:
    """Each mark's box and excess. Of the peaks on one mark, the strongest speaks for it."""
    peaks, marks = sighting.peaks, []
    maps = np.array([cue.to_crop for cue in sighting.cues])[peaks.cues]
    places = np.einsum("nij,nj->ni", maps[..., :2], peaks.cells + 0.5) + maps[..., 2]
    reaches = maps[:, :1, 0]  # one cell
    # Grains inside a stain stand out as spots, so a spot must be much the stronger to give the box.
    spots = np.array([cue.spot for cue in sighting.cues])[peaks.cues]
    left, weak = np.where(spots, np.minimum(excess, excess / 2), excess), 0
    while weak < MOST_WEAK and left[peak := left.argmax()] > -np.inf:
        cue, cell = sighting.cues[peaks.cues[peak]], peaks.cells[peak]
        box = regions.spot(sighting.crop, cue, cell) if cue.spot else regions.region(cue, cell)
        on_it = ((places >= box[:2] - reaches) & (places <= box[2:] + reaches)).all(1)
        on_it[peak] = True
        marks.append((box + np.tile(sighting.corner, 2), excess[on_it & (left > -np.inf)].max()))
        weak += excess[peak] < 0
        left[on_it] = -np.inf
    return marks


def _score(excess: Array) -> Array:
    """LIMIT at 0, 0.75 at 4 spreads over and 0.25 at 4 under. It never reaches 0 or 1."""
    return np.asarray(LIMIT * (1 + excess / (4 + np.abs(excess))))
