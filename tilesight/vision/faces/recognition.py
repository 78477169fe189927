"""Which face a tile has, in which turn and about how far shifted, from thumbnails."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.faces.canvas import Canvas, Warp, polynomial_terms
from tilesight.vision.faces.pyramid import Pyramid

PIXELS = 80 * 80  # in a thumbnail, whatever the tile's shape
REACH = 0.08  # of the longer side: a print that is shifted further is not recognised
# The real stone print's tiles correlate over 0.65 with their own face, and under 0.2 with others.
SAME_FACE = 0.4


class Candidate(NamedTuple):
    face: int
    turn: int  # its place among the turns that were tried
    likeness: float
    shift: Array  # of the print against the outline, in the canvas's px


class Thumbnails:
    def __init__(self, canvas: Canvas) -> None:
        self._spacing = np.sqrt(np.prod(canvas.size) / PIXELS)
        width, height = (cv2.getOptimalDFTSize(round(side / self._spacing)) for side in canvas.size)
        self.size, self._steps = (width, height), np.divide(canvas.size, (width, height))
        corners = np.rint((canvas.corners + 0.5) / self._steps - 0.5).astype(np.int32)
        tile = cv2.fillConvexPoly(np.zeros((height, width), np.uint8), corners, 1)
        inside = cv2.erode(tile, np.ones((7, 7), np.uint8), borderValue=0)
        self.canvas, self._inside = canvas, inside > 0
        self._near = cv2.GaussianBlur(inside.astype(np.float32), (0, 0), 3) + 1e-6
        self._terms = polynomial_terms((np.argwhere(inside)[:, ::-1] + 0.5) / self.size)
        to_canvas = np.diag([*self._steps, 1])
        to_canvas[:2, 2] = (self._steps - 1) / 2
        spins = (np.vstack([canvas.spin(n).T, [0, 0, 1]]) for n in range(len(canvas.corners)))
        self._spins = [(np.linalg.inv(to_canvas) @ spin @ to_canvas)[:2] for spin in spins]
        self._through_terms = np.linalg.pinv(self._terms)
        reach = np.minimum(np.ceil(REACH * canvas.span / self._steps), np.divide(self.size, 3))
        self._across, self._down = (np.arange(-n, n + 1) for n in reach.astype(int))
        far = np.hypot(*np.meshgrid(self._across, self._down)) * self._spacing / canvas.span
        # Of a repeating pattern's equal matches, the nearest is taken.
        self._nearness = np.interp(far, [0, 0.02, 0.05], [1, 0.97, 0.75])

    def of_tile(self, pixels: Pyramid, warp: Warp) -> Array:
        return self.of_face(pixels.brightness(warp, self.size))

    def of_face(self, brightness: Array) -> Array:
        """The print alone, in grey levels: without the light, the rim or the belt."""
        small = cv2.resize(brightness.astype(np.float32), self.size, interpolation=cv2.INTER_AREA)
        rest, levels = np.zeros_like(small), small[self._inside]
        rest[self._inside] = levels - self._terms @ (self._through_terms @ levels)
        return np.asarray((rest - cv2.GaussianBlur(rest, (0, 0), 3) / self._near) * self._inside)

    def _turned(self, thumbnail: Array, turns: int) -> Array:
        """As if a corner that many further on were the tile's first."""
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpAffine(thumbnail, self._spins[turns], self.size, flags=flags)

    def busyness(self, thumbnail: Array, share: float = 0.75) -> float:
        """The grey levels that this share of the print lies within. A few chips do not raise it."""
        return float(np.quantile(np.abs(thumbnail[self._inside]), share))

    def spectra(self, thumbnail: Array, turns: Sequence[int]) -> Array:
        """What `rank` compares. Strong marks are flattened, so that no defect outweighs a print."""
        usual = cv2.norm(thumbnail, cv2.NORM_L1) / len(self._terms)
        flat = cv2.GaussianBlur(np.arcsinh(thumbnail / np.float32(3 * usual + 0.5)), (3, 3), 0.7)
        flat = cv2.normalize(flat, flat)
        return np.fft.rfft2([self._turned(flat, each) for each in turns])

    def rank(self, faces: Array, turns: Array) -> list[Candidate]:
        """The faces that a tile may have, likeliest first. Both are given as spectra."""
        products = turns[None] * faces[:, None].conj()
        rows = np.fft.ifft(products, axis=2)[:, :, self._down]
        matches = np.fft.irfft(rows, self.size[0])[..., self._across] * self._nearness
        # Nearness only chooses the peak. Another turn of a symmetric print may be nearer by chance.
        peaks = matches.reshape(*matches.shape[:2], -1).argmax(2)
        best = matches.max((2, 3)) / self._nearness.ravel()[peaks]
        found = [
            Candidate(face, n, float(best[face, n]), self._shift(matches[face, n]))
            for face, n in np.argwhere(best > max(SAME_FACE, best.max(initial=0) - 0.1)).tolist()
        ]
        return sorted(found, key=lambda candidate: -candidate.likeness)

    def _shift(self, matches: Array) -> Array:
        row, column = np.unravel_index(matches.argmax(), matches.shape)
        near = np.s_[max(row - 1, 0) : row + 2, max(column - 1, 0) : column + 2]
        weights = np.maximum(matches[near] - 0.6 * matches.max(), 0)
        moments = weights.sum(0) @ self._across[near[1]], weights.sum(1) @ self._down[near[0]]
        return np.asarray(np.array(moments) / weights.sum() * self._steps)
