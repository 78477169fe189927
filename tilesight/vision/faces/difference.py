"""What is left of a tile when its face is taken away, after all that good tiles differ by.

Good tiles differ in light, in dot gain and in sharpness. Each is fitted with few terms and within
bounds, so that a defect cannot be explained away as one of them.
"""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.faces.canvas import CELL, ORDERS, Canvas
from tilesight.vision.faces.surface import CLEAR, Surface, filled, reduced

SAMPLES = 1500  # pixels or cells in a fit
MOST_CONTRAST = 0.2  # by how much a good tile's print may be stronger or weaker
MOST_SHARPNESS = 0.7  # how much of the reference's finest detail may be added or lacking
COLOURFUL = 4  # levels by which a print's chroma varies, from which its inks are told apart
DARK_TILE = 80  # levels; on a darker tile, a large share of its light is only a level or two
DARKEST = 12  # levels; in anything darker, light cannot be told


class Band(NamedTuple):
    """One scale at which differences are judged."""

    name: str
    reduction: int  # of the canvas
    in_colour: bool


FINE = Band("fine", 1, False)  # specks and hairlines
SOFT = Band("soft", 4, False)  # faint smears and bare patches
COLOUR = Band("colour", 2, True)  # drips
BROAD = Band("broad", CELL, False)  # whatever is over some 50 px wide, and two tones
TINT = Band("tint", CELL, True)
BANDS = (FINE, SOFT, COLOUR, BROAD, TINT)


@dataclass(frozen=True)
class Difference:
    """In grey levels. Each band is (channels, H, W); those in colour have none if it is grey."""

    bands: dict[Band, Array]
    unevenness: float  # half the range of the tile's light against its face's, as a share


def difference(canvas: Canvas, tile: Surface, face: Surface) -> Difference:
    shared = tile.clear_cells & face.clear_cells
    fit = CellFit(canvas, shared)
    gain = fit.gain(tile.cells, face.cells)
    gains = canvas.on_cells(gain[:, None])[0].clip(0.2, 5)
    even = cv2.multiply(tile.brightness, cv2.resize(1 / gains, canvas.size), dtype=cv2.CV_32F)
    fine, broad = fit.split(_less_print(even, face, fit), CELL)
    # Clipped, so that a speck or a hairline is not found again as a larger, softer mark.
    most = 3 * np.abs(fine[fit.pixels(1)]).mean() + 6
    clear = (tile.rings >= CLEAR).view(np.uint8)
    soft = reduced(cv2.copyTo(fine.clip(-most, most), clear), SOFT.reduction)
    colour, tint = _less_colour(tile, face, fit)
    bands = {
        FINE: fine[None],
        SOFT: cv2.blur(soft, (3, 3))[None],
        COLOUR: colour,
        BROAD: broad[None],
        TINT: tint,
    }
    low, high = np.quantile(gains[fit.cells], [0.02, 0.98])
    visible = min(face.cells[fit.cells].mean() / DARK_TILE, 1)
    return Difference(bands, float(visible * (high - low) / (high + low)))


class CellFit:
    """Smooth fields, fitted to a sample of the cells that a tile and its face both show."""

    def __init__(self, canvas: Canvas, shared: Array) -> None:
        self._canvas, self._shared = canvas, shared
        rows, columns = np.nonzero(shared)
        # At random, because every nth cell may keep step with a repeating pattern.
        chosen = np.random.default_rng(0).integers(len(rows), size=SAMPLES)
        self.cells = rows[chosen], columns[chosen]
        across, down = canvas.cell_terms
        terms = down[self.cells[0], :, None] * across[self.cells[1], None]
        self._terms = terms.reshape(len(terms), -1)[:, ORDERS <= 3].astype(np.float32)

    def pixels(self, reduction: int) -> tuple[Array, Array]:
        """One pixel in each sampled cell."""
        rows, columns = ((each * CELL + CELL // 2) // reduction for each in self.cells)
        return rows, columns

    def gain(self, tile: Array, face: Array) -> Array:
        """The polynomial that the face's cells are multiplied by, to give the tile's."""
        seen, wanted = (np.maximum(each[self.cells], DARKEST) for each in (tile, face))
        return self._polynomial(self._terms * wanted[:, None], seen)

    def level(self, cells: Array) -> Array:
        """The polynomial that follows the cells."""
        return self._polynomial(self._terms, cells[self.cells])

    def split(self, rest: Array, per_cell: int) -> tuple[Array, Array]:
        """What is smaller than some five cells, and by cell what is larger but not smooth."""
        local = cv2.medianBlur(filled(reduced(rest, per_cell), self._shared), 5)
        rest -= cv2.resize(local, rest.shape[::-1])
        return rest, (local - self._canvas.on_cells(self.level(local)[:, None])[0]) * self._shared

    def _polynomial(self, terms: Array, values: Array) -> Array:
        weights = np.zeros(len(ORDERS))
        weights[ORDERS <= 3] = robust_fit(terms, values)
        return weights


def robust_fit(terms: Array, values: Array, stiffness: float = 1e-3) -> Array:
    """Least squares that up to a third of outliers do not pull."""
    weighted, ridge = terms.T, stiffness * np.eye(terms.shape[1], dtype=np.float32)
    for _ in range(3):
        weights = np.linalg.solve(weighted @ terms + ridge, weighted @ values)
        misses = np.square(values - terms @ weights)
        usual = np.partition(misses, len(misses) // 2)[len(misses) // 2]
        weighted = terms.T / (1 + misses / (12 * usual + 0.5))
    return np.asarray(weights)


def _within(bounds: list[float], terms: Array, values: Array) -> Array:
    """A print of few inks cannot tell its terms apart. Then the fit takes little of each."""
    shares = robust_fit(terms * np.array(bounds, np.float32), values, stiffness=len(terms) / 4)
    return np.asarray(shares.clip(-1, 1) * bounds)


def _less_print(even: Array, face: Surface, fit: CellFit) -> Array:
    """By a curve of tone, a change of sharpness, and each coloured ink's strength."""
    reference, at = face.brightness, fit.pixels(1)
    smooth, levels = cv2.blur(reference, (3, 3)), reference[at].astype(np.float32)
    middle, width = levels.mean(), 2 * levels.std() + 10
    ink = (np.arange(256, dtype=np.float32) - middle) / width
    curves = np.column_stack([np.ones_like(ink), ink, ink.clip(-1.5, 1.5) ** 2])
    tints = face.chroma[:, *fit.pixels(2)].astype(np.float32)
    usual = tints.mean(1)
    terms = np.column_stack([curves[reference[at]], levels - smooth[at], tints.T - usual])
    bounds = [255, MOST_CONTRAST * width, MOST_CONTRAST * width / 2, MOST_SHARPNESS]
    bounds += [MOST_CONTRAST] * len(tints)
    fitted = _within(bounds, terms, even[at] - levels)
    tone, sharpness, inks = fitted[:3], float(fitted[3]), fitted[4:].tolist()
    expected = np.arange(256) * (1 + sharpness) + curves @ tone
    even -= cv2.LUT(reference, expected.astype(np.float32))
    if tints.std(1).max(initial=0) > COLOURFUL:
        (red, blue), offset = face.chroma, -float(usual @ inks)
        mixed = cv2.addWeighted(red, inks[0], blue, inks[1], offset, dtype=cv2.CV_32F)
        even -= cv2.resize(mixed, even.shape[::-1])
    return cv2.addWeighted(even, 1, smooth, sharpness, 0, even, cv2.CV_32F)


def _less_colour(tile: Surface, face: Surface, fit: CellFit) -> tuple[Array, Array]:
    """An ink that is a little stronger changes colour wherever the print is coloured or dark."""
    if not len(face.chroma):
        return np.zeros((0, *face.chroma.shape[1:])), np.zeros((0, *face.cells.shape))
    planes, at = [reduced(face.brightness, 2), *face.chroma], fit.pixels(2)
    terms = np.column_stack([plane[at] - plane[at].mean() for plane in planes]).astype(np.float32)
    merged, bounds, parts = cv2.merge(planes).astype(np.float32), [0.05, *[MOST_CONTRAST] * 2], []
    for n, seen in enumerate(tile.chroma, 1):
        apart = seen[at].astype(np.float32) - planes[n][at]
        mix = _within(bounds, terms, apart - apart.mean()) + np.eye(3)[n]
        parts.append(fit.split(seen - cv2.transform(merged, mix[None]), CELL // 2))
    colour, tint = zip(*parts, strict=True)
    return np.stack(colour), np.stack(tint)
