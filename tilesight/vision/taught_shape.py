"""What good tiles teach about their product's outline: its size, its notches and its rough edge."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from mcaw.types import Array
from tilesight.records import Record
from tilesight.vision.lighting import evenness
from tilesight.vision.outline import Outline
from tilesight.vision.shape import Gap, find_gaps
from tilesight.vision.thumbnail import Thumbnail

SIZE_TOLERANCE = 0.04  # sides of ceramic-tiles, in any turn under one lens, differ by up to 0.02
MARGIN = 1.4  # over the usual depth of a product's own gaps
ROUGH = 1 / 2000  # of the tile's length. An edge that strays further all round is rustic.
PEAKS = 8  # times its usual stray is the depth of a rustic edge's own hollows
SAME_PLACE = 0.02  # of a side


@dataclass(frozen=True)
class ShapeSample:
    sides: int
    size: tuple[float, float]
    evenness: float
    gaps: list[Gap]
    roughness: float = 0  # how far the edge usually strays from its curve, in px


class TaughtShape(Record):
    sides: int = 4
    size_px: tuple[float, float] | None = None  # longer and shorter; None if the tiles differed
    evenness: float = 1  # of the print, as `lighting.evenness` measures it
    corner_px: float = 0  # how deep the product's own gaps are
    edge_px: float = 0
    notches: tuple[tuple[float, float], ...] = ()  # each one's `place`, and its depth

    def allowed_depth(self, gap: Gap) -> float:
        if gap.label == "corner":
            return MARGIN * max(self.corner_px, 2**0.5 * self.edge_px)  # along its diagonal
        here = (depth for place, depth in self.notches if abs(place - gap.place) < SAME_PLACE)
        return MARGIN * max(self.edge_px, max(here, default=0))

    def allowing(self, sound: Sequence[ShapeSample]) -> Self:
        """With the gaps of tiles that are known to have no chip. Those gaps are print."""
        gaps = [gap for each in sound for gap in each.gaps if gap.depth < 2 * gap.least_depth]
        deepest = max((gap.depth for gap in gaps if gap.label == "edge"), default=0)
        return self.model_copy(update={"edge_px": max(self.edge_px, deepest)})

    def size_error(self, outline: Outline) -> float:
        """By what share the tile's size differs from the product's."""
        if self.size_px is None:
            return 0
        if len(outline.corners) != self.sides:
            return 1
        return float(np.abs(np.divide(_size(outline), self.size_px) - 1).max())


def measure_shape(frame: Array, outline: Outline) -> ShapeSample:
    thumbnail = Thumbnail(frame)
    light = evenness(thumbnail, thumbnail.mask(outline.contour))
    gaps = [gap for gap in find_gaps(frame, outline) if np.isfinite(gap.depth)]
    return ShapeSample(
        len(outline.corners), _size(outline), light, gaps, float(np.median(outline.scatter))
    )


def learn_shape(samples: Sequence[ShapeSample]) -> TaughtShape:
    """What most of the tiles have belongs to the product. What few have is a defect."""
    if not samples:
        return TaughtShape()
    sides = int(np.bincount([sample.sides for sample in samples]).argmax())
    samples = [sample for sample in samples if sample.sides == sides]
    sizes = np.array([sample.size for sample in samples])
    size = np.median(sizes, 0)
    alike = np.abs(sizes / size - 1).max(1) < 0.75 * SIZE_TOLERANCE
    notches = _notches(samples)
    roughness = float(np.median([sample.roughness for sample in samples]))

    def usual_depth(label: str, count: int) -> float:
        """One chip is damage, even on every tile. A rustic edge has several."""
        depths = [
            sorted(
                gap.depth
                for gap in sample.gaps
                if gap.label == label
                and all(abs(place - gap.place) >= SAME_PLACE for place, _ in notches)
            )
            for sample in samples
        ]
        return float(np.median([own[-1] if len(own) >= count else 0 for own in depths]))

    return TaughtShape(
        sides=sides,
        size_px=size.round(1).tolist() if alike.mean() >= 0.7 else None,
        evenness=float(np.quantile([sample.evenness for sample in samples], 0.2)),
        corner_px=usual_depth("corner", 2),
        edge_px=max(usual_depth("edge", 6), PEAKS * roughness * (roughness > ROUGH * size[0])),
        notches=notches,
    )


def _notches(samples: Sequence[ShapeSample]) -> list[tuple[float, float]]:
    """Gaps in a side that three tiles or more, and most of them, have at one place."""
    edges = [[gap for gap in sample.gaps if gap.label == "edge"] for sample in samples[:50]]
    notches: list[tuple[float, float]] = []
    for gap in (gap for own in edges for gap in own):
        if any(abs(place - gap.place) < SAME_PLACE / 2 for place, _ in notches):
            continue
        depths = [
            max((o.depth for o in own if abs(o.place - gap.place) < SAME_PLACE / 2), default=0)
            for own in edges
        ]
        if np.count_nonzero(depths) >= max(3, 0.7 * len(edges)):
            notches.append((gap.place, float(np.median(depths))))
    return notches


def _size(outline: Outline) -> tuple[float, float]:
    pairs = outline.lengths.reshape(2, -1).mean(0)
    return float(pairs.max()), float(pairs.min())
