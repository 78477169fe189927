"""The coordinates in which a product's faces are kept, and a smooth map from them to a frame.

One pixel of a canvas is two of the frame. Places count from the middle of the first pixel.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import cv2
import numpy as np
from numpy.polynomial.legendre import leg2poly, legvander

from mcaw.types import Array
from tilesight.vision.outline import Outline

STEP = 2  # px of the frame in one of the canvas
CELL = 8  # px of the canvas in one cell, the unit in which light and shade are judged
MARGIN = 0.035  # of the longer side, all round: room for a shifted print's tile
SAME_LENGTH = 0.12  # sides that differ by less may be the same side, seen from an angle
DEGREE = 4  # along each axis. It follows a lens, and is too stiff to bend around a defect.

ORDERS = np.add.outer(np.arange(DEGREE + 1), np.arange(DEGREE + 1)).ravel()  # of each term
# From powers to Legendre's polynomials, which keep a fit well conditioned
_LEGENDRE = np.column_stack(
    [np.pad(leg2poly(np.eye(n + 1)[n]), (0, DEGREE - n)) for n in range(DEGREE + 1)]
)


@dataclass(frozen=True)
class Canvas:
    size: tuple[int, int]  # width and height, in whole cells
    corners: Array  # (4 or 6, 2) of the tile, clockwise from the top left

    @classmethod
    def around(cls, outlines: Sequence[Outline]) -> Self:
        """For tiles like the one of the middle size, with their longer side across."""
        usual = sorted(outlines, key=lambda outline: outline.lengths.sum())[len(outlines) // 2]
        if len(usual.corners) == 4:
            height, width = sorted(usual.lengths.reshape(2, 2).mean(0))
            height = width if width < (1 + SAME_LENGTH) * height else height
            corners = np.array([[0, 0], [width, 0], [width, height], [0, height]])
        else:
            turned = usual.corners @ (1, 1j) * (usual.chords[0] @ (1, -1j)) / usual.lengths[0]
            corners = np.column_stack([turned.real, turned.imag])
        corners = (corners - corners.min(0)) / STEP
        cells = np.ceil((corners.max(0) + 2 * MARGIN * corners.max()) / CELL).astype(int)
        width, height = (cells * CELL).tolist()
        return cls((width, height), corners + (cells * CELL - 1 - corners.max(0)) / 2)

    @cached_property
    def span(self) -> float:
        return float(np.ptp(self.corners, axis=0).max())

    def turns_of(self, outline: Outline) -> list[int]:
        """Each corner of the outline that could be this canvas's first."""
        return self._turns_for(outline.lengths) if len(outline.corners) == len(self.corners) else []

    @cached_property
    def turns(self) -> list[int]:
        """Those that leave the tile's shape as it is."""
        return self._turns_for(self._lengths)

    @cached_property
    def _lengths(self) -> Array:
        return np.asarray(np.hypot(*(np.roll(self.corners, -1, 0) - self.corners).T))

    def _turns_for(self, lengths: Array) -> list[int]:
        ratios = (np.log(np.roll(lengths, -turn) / self._lengths) for turn in range(len(lengths)))
        return [turn for turn, ratio in enumerate(ratios) if np.ptp(ratio) < 2 * SAME_LENGTH]

    def spin(self, turns: int) -> Array:
        """The affine map (3, 2) that takes each corner to the one that many further on."""
        return np.linalg.lstsq(_affine(self.corners), np.roll(self.corners, -turns, 0))[0]

    def terms(self, points: Array) -> Array:
        """The polynomial's terms (N, 25) at points (N, 2)."""
        return polynomial_terms(points / self.size)

    @cached_property
    def knots(self) -> Array:
        """Places (N, 2) whose images fix a warp."""
        return np.mgrid[:9, :9].reshape(2, -1).T / 8 * self.size

    @cached_property
    def knot_terms(self) -> Array:
        return self.terms(self.knots)

    @cached_property
    def through_knots(self) -> Array:
        return np.linalg.pinv(self.knot_terms)

    @cached_property
    def cell_terms(self) -> tuple[Array, Array]:
        """Each axis's terms at the middles of the cells."""
        across, down = ((np.arange(0, side, CELL) + (CELL - 1) / 2) / side for side in self.size)
        return legvander(2 * across - 1, DEGREE), legvander(2 * down - 1, DEGREE)

    def on_cells(self, weights: Array) -> Array:
        """Polynomials (25, C) at every cell, (C, rows, columns)."""
        across, down = self.cell_terms
        grids = weights.T.reshape(-1, DEGREE + 1, DEGREE + 1)
        return np.asarray(down @ grids @ across.T, np.float32)


@dataclass(frozen=True)
class Warp:
    """From a canvas to a frame."""

    canvas: Canvas
    weights: Array  # (25, 2)

    @classmethod
    def onto(cls, canvas: Canvas, outline: Outline, turn: int) -> Self:
        """By the outline alone: its corners give the perspective, and its bows the lens."""
        flat = cv2.findHomography(canvas.corners, np.roll(outline.corners, -turn, 0) - 0.5)[0]
        along = np.linspace(-1, 1, 7)
        rim = np.roll(outline.points(along), -turn, 0).reshape(-1, 2) - 0.5
        seen = cv2.perspectiveTransform(rim[None], np.linalg.inv(flat))[0]
        chords = (np.roll(canvas.corners, -1, 0) - canvas.corners).repeat(len(along), 0)
        normals = chords[:, ::-1] * (1, -1) / np.hypot(*chords.T)[:, None]
        bows = normals * ((seen - canvas.corners.repeat(len(along), 0)) * normals).sum(1)[:, None]
        terms = canvas.terms(seen - bows)
        bend = np.linalg.solve(terms.T @ terms + np.diag(1e-4 * 5.0**ORDERS), terms.T @ bows)
        bent = canvas.knots + canvas.knot_terms @ bend
        return cls(canvas, canvas.through_knots @ cv2.perspectiveTransform(bent[None], flat)[0])

    def __call__(self, points: Array) -> Array:
        return np.asarray(self.canvas.terms(points) @ self.weights)

    def after(self, knots: Array) -> Self:
        """The warp that first moves the canvas's knots to these places."""
        return type(self)(self.canvas, self.canvas.through_knots @ self(knots))

    def turned(self, turns: int, shift: Array) -> Self:
        """For the same tile, with a corner that many further on as its first, and then shifted."""
        return self.after(_affine(self.canvas.knots + shift) @ self.canvas.spin(turns))

    def back(self, places: Array) -> Array:
        """The canvas's points that lie at these places (N, 2) of the frame."""
        knots = self.canvas.knot_terms @ self.weights
        rough = np.linalg.lstsq(_affine(knots), self.canvas.knots)[0]
        points = _affine(places) @ rough
        for _ in range(3):
            points += (places - self(points)) @ rough[:2]
        return np.asarray(points)

    def pull(self, image: Array, size: tuple[int, int], scale: float, origin: Array) -> Array:
        """The whole canvas at this size, from the frame cut at `origin` and reduced by `scale`."""
        cells = (self.canvas.on_cells(self.weights) - origin[:, None, None]) / scale
        # Reading the frame down its columns is three times as slow as along its rows.
        across, down = np.abs(cells[:, 0, -1] - cells[:, 0, 0])
        if is_turned := down > across:
            cells, size = cells.transpose(0, 2, 1), size[::-1]
        x, y = (cv2.resize(axis.astype(np.float32, order="C"), size) for axis in cells)
        pulled = cv2.remap(image, x, y, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        return cv2.transpose(pulled) if is_turned else pulled


def polynomial_terms(points: Array) -> Array:
    """(N, 25) at points (N, 2) whose coordinates run from 0 to 1."""
    across, down = (
        np.vander((2 * points - 1).T.ravel(), DEGREE + 1, True).reshape(2, -1, DEGREE + 1)
        @ _LEGENDRE
    )
    return np.asarray((down[:, :, None] * across[:, None]).reshape(len(points), len(ORDERS)))


def _affine(points: Array) -> Array:
    return np.column_stack([points, np.ones(len(points))])
