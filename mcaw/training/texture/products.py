"""Drawn products. Each shows a few crops, most with one flaw, as one camera would see them."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from mcaw.render.noise import blur, clouds, grain, log_uniform, wave
from mcaw.training.texture import flaws
from mcaw.training.texture.grains import SIDE
from mcaw.training.texture.shapes import CROP
from mcaw.types import Array

CELL = 8  # px for each of the network's answers
CLEAN, NEAR, FLAWED = 0, 1, 2  # what a cell is
_SORTS = 2**40
_ROWS = np.arange(CROP, dtype=np.float32)[:, None]


class Example(NamedTuple):
    pixels: Array  # (CROP, CROP, 3)
    cells: Array  # CLEAN, NEAR or FLAWED
    kind: int  # of the flaw, in flaws.KINDS
    times: float  # as strong as the faintest flaw
    depth: float  # the logarithm of the share of the light that the flaw changes


class Product:
    """Each method draws what is the product's from `style`, which always starts alike."""

    def __init__(self, rng: Generator, patterns: Sequence[Array]) -> None:
        self._rng, self._seed = rng, int(rng.integers(_SORTS))
        self._patterns = [patterns[n] for n in rng.integers(len(patterns), size=rng.integers(1, 4))]
        self._grey, self._noise = rng.random() < 0.35, log_uniform(rng, 0.2, 2.2)
        self._turns = rng.random() < 0.3
        # Marks that its good tiles have, such as knots: the sort, how many, and how strong.
        self._usual = [
            (int(rng.integers(_SORTS)), log_uniform(rng, 0.4, 4), log_uniform(rng, 0.5, 2.8))
            for _ in range(rng.choice(3, p=(0.45, 0.4, 0.15)))
        ]
        # Marks of any sort are dirt up to this strength, and a flaw is stronger.
        self._dirt = log_uniform(rng, 0.3, 1.5) * (rng.random() < 0.4)

    def example(self) -> Example:
        rng, pixels = self._rng, self._surface(self._style(0))
        for sort, rate, times in self._usual:
            if count := rng.poisson(rate):
                flaws.draw(rng, pixels, sort, count, times * rng.uniform(0.6, 1.3))
        for _ in range(2 * (self._dirt > 0)):
            times = self._dirt * rng.uniform(0.5, 1.1)
            flaws.draw(rng, pixels, int(rng.integers(_SORTS)), int(rng.integers(1, 4)), times, 0.7)
        before = pixels.copy()
        times = log_uniform(rng, 0.85, 2.4) if rng.random() < 0.6 else log_uniform(rng, 1.5, 8)
        times += 1.2 * self._dirt
        kind, cover = self._flaw(pixels, times)
        light, on_tile = self._light(self._style(1))
        cover = cover * on_tile
        light *= min(
            1, 250 / float((light[::8, ::8] * on_tile[::8, ::8]).max() * before.mean() + 1)
        )
        pixels, before = (np.minimum(each * light, 255) for each in (pixels, before))
        change = np.abs(pixels - before)[slice(1, 2) if self._grey else slice(3)].max(0)
        depth = float(change[cover > 0.4].mean()) if cover.max() > 0.4 else 0
        cells: Array = np.zeros((CROP // CELL,) * 2, np.uint8)
        if depth > 0.6 + 0.7 * self._noise + 5 * self._dirt:
            shares = cv2.resize(cover, cells.shape, interpolation=cv2.INTER_AREA)
            cells = NEAR * cv2.dilate((shares > 0.01).view(np.uint8), np.ones((3, 3)))
            cells[shares > 0.4 * shares.max()] = FLAWED
        else:  # It would not show.
            pixels = before
        frame = self._photograph(self._style(2), pixels)
        turn = self._seed % 2 + (int(rng.integers(4)) if self._turns else 0)
        share = np.log((depth + 1) / (before.mean() + 20))
        return Example(
            np.rot90(frame, turn), np.rot90(cells, turn), kind, min(times, depth / 3), share
        )

    def _style(self, purpose: int) -> Generator:
        return np.random.default_rng([self._seed, purpose])

    def _surface(self, style: Generator) -> Array:
        """(3, CROP, CROP) in grey levels. Tiles differ in contrast and colour."""
        rng, total = self._rng, np.zeros((3, CROP, CROP), np.float32)
        variety, contrast = style.uniform(0, 0.75) ** 2, 0.26 * np.exp(-2.8 * style.random() ** 1.3)
        heading = style.uniform(0, 180) * (style.random() < 0.2)
        for field in self._patterns:
            angle = heading + 90 * (style.random() < 0.15)
            angle += rng.normal(0, log_uniform(style, 0.3, 8))
            zoom = log_uniform(style, 0.65, 1.7) * np.exp(rng.normal(0, variety / 3))
            matrix: Array = cv2.getRotationMatrix2D(
                (CROP / 2,) * 2, angle + 180 * rng.integers(2), zoom
            )
            matrix[:, 2] += rng.uniform(20, SIDE - CROP - 20, 2)
            flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
            layer = cv2.warpAffine(field, matrix, (CROP, CROP), None, flags, cv2.BORDER_REFLECT)
            uneven = style.uniform(0, 0.8) ** 2 * clouds(rng, CROP, CROP, style.uniform(45, 150))
            ink = (
                style.choice([-1, -1, 1])
                * log_uniform(style, 0.3, 1)
                * np.exp(rng.normal(0, variety))
            )
            ink *= contrast * (1 + style.normal(0, log_uniform(style, 0.02, 0.4), 3))
            total += layer * np.exp(uneven.clip(-1, 0.8)) * ink.astype(np.float32)[:, None, None]
        colour = style.normal(0, log_uniform(style, 0.02, 0.25), 3) + rng.normal(0, variety / 12, 3)
        colour = style.triangular(35, 160, 225) * np.exp(colour + rng.normal(0, variety / 3))
        return np.asarray((1 + total).clip(0.05) * colour.astype(np.float32)[:, None, None])

    def _flaw(self, pixels: Array, times: float) -> tuple[int, Array]:
        rng, choice = self._rng, self._rng.random()
        if choice < 0.1:
            return 0, np.zeros((CROP, CROP), np.float32)
        if choice < 0.18 and self._usual:  # a usual mark that is far too strong
            sort, _, usual = self._usual[0]
            return flaws.draw(rng, pixels, sort, 1, times + 2 * usual, rng.uniform(1, 2))
        return flaws.draw(rng, pixels, int(rng.integers(_SORTS)), 1, times)

    def _light(self, style: Generator) -> tuple[Array, Array]:
        """Uneven, and at times with the belt or a bevel along some sides; and the tile's mask."""
        rng, on_tile = self._rng, np.ones((CROP, CROP), np.float32)
        sheen = clouds(rng, CROP, CROP, style.uniform(60, 250), stretch=log_uniform(style, 0.6, 3))
        light = np.exp(style.uniform(0, 0.65) ** 3 * sheen)
        belt = log_uniform(style, 0.04, 0.8) if style.random() < 0.8 else style.uniform(1.1, 2)
        for side in style.permutation(4)[: style.choice(5, p=(0.55, 0.15, 0.15, 0.05, 0.1))]:
            usual = log_uniform(style, 1, 16) * rng.uniform(-0.3, 1.6)
            reach = usual + rng.normal(0, 1.5) * wave(rng, CROP, 120)
            reach += style.uniform(0, 1) ** 3 * wave(rng, CROP, style.uniform(3, 20))
            inside = (_ROWS - reach) / log_uniform(style, 0.7, 5)
            bevel = style.normal(0, 0.3) * (style.random() < 0.6) * (1 + wave(rng, CROP, 50) / 2)
            bevel = bevel * np.exp(-(((inside - 2) / 2).clip(-5, 5) ** 2))
            light *= np.rot90(belt + (1 + bevel - belt) * inside.clip(0, 1), side)
            on_tile *= np.rot90(inside > 0.5, side)
        return light, on_tile

    def _photograph(self, style: Generator, pixels: Array) -> Array:
        rng, sigma = self._rng, style.uniform(0, 0.8)
        noise = self._noise * grain(rng, CROP, CROP)
        planes = [
            blur(plane, sigma) + noise + self._noise / 3 * grain(rng, CROP, CROP)
            for plane in (pixels[1:2] if self._grey else pixels)
        ]
        frame = cv2.convertScaleAbs(cv2.max(cv2.merge(planes), 0.0))
        if style.random() < 0.25:
            quality = [cv2.IMWRITE_JPEG_QUALITY, int(style.integers(75, 96))]
            frame = np.asarray(cv2.imdecode(cv2.imencode(".jpg", frame, quality)[1], -1))
        return cv2.merge([frame] * 3) if self._grey else frame
