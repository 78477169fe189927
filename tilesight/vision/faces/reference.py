"""One taught face, as it is stored and as tiles are held against it."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import NamedTuple, Self

import numpy as np

from mcaw.types import Array
from tilesight.grading.colour import delta_e, to_lab
from tilesight.vision.faces.canvas import Canvas
from tilesight.vision.faces.difference import Difference, difference
from tilesight.vision.faces.evidence import Evidence, weigh
from tilesight.vision.faces.surface import Surface
from tilesight.vision.faces.tolerance import Spreads, Tolerance


@dataclass(frozen=True)
class Face(Surface):
    """The median of its tiles. Its `corners` are where theirs usually lie."""

    unsure: Array  # (H, W) uint8: grey levels by which it may be wrong

    def arrays(self) -> dict[str, Array]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, Array]) -> Self:
        return cls(**{field.name: arrays[field.name] for field in fields(cls)})


class Judged(NamedTuple):
    """A tile against a face."""

    difference: Difference
    evidence: Evidence
    shift: float  # of the print on the tile, as a share of the longer side
    colours: tuple[tuple[float, ...], tuple[float, ...]]  # the tile's and the face's linear light

    def strengths(self) -> dict[str, float]:
        """The strongest evidence for each check, in the units of its limit."""
        tile, face = map(to_lab, self.colours)
        return {
            **self.evidence.ranked(1),
            "stripe": float(max(streaks.max() for streaks in self.evidence.streaks)),
            "uneven": self.difference.unevenness,
            "drift": self.evidence.noisiness,
            "shift": self.shift,
            "shade": delta_e(face, tile),
        }


class Reference:
    def __init__(self, canvas: Canvas, face: Face, tolerance: Tolerance) -> None:
        self._canvas, self._spreads = canvas, Spreads.of(face, face.unsure, tolerance)
        self.surface = Surface(face.brightness, face.chroma, face.rings, face.corners)

    def judge(self, tile: Surface) -> Judged:
        face = self.surface
        if not len(face.chroma):
            tile = replace(tile, chroma=face.chroma)
        found = difference(self._canvas, tile, face)
        shared = tile.clear_cells & face.clear_cells
        colours = tile.colour(shared), face.colour(shared)
        shift = _shift(tile.corners, face.corners) / self._canvas.span
        return Judged(found, weigh(found, tile, face, self._spreads), shift, colours)


def _shift(corners: Array, usual: Array) -> float:
    """How far the print is moved along either axis, or how far turning it moves a corner."""
    arms, moves = (usual - usual.mean(0)) @ (1, 1j), corners - usual
    twist = (moves @ (1, 1j) * arms.conj()).imag.sum() / np.abs(arms).sum()
    return float(max(*np.abs(moves.mean(0)), abs(twist) / 2**0.5))
