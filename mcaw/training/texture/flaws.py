"""Marks on drawn surfaces. The same sort of mark is one product's flaw and another's grain."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from mcaw.render.noise import blur, clouds, grain, log_uniform
from mcaw.training.texture import shapes
from mcaw.training.texture.shapes import CROP, soft
from mcaw.types import Array

KINDS = ("dark spot", "light spot", "dark line", "light line", "shade", "finish")


@dataclass(frozen=True)
class Stroke:
    """One sort of mark, about to be drawn at some places of one crop."""

    style: Generator  # what the marks of this sort have in common
    rng: Generator
    pixels: Array  # (3, CROP, CROP), in grey levels; it is drawn on
    places: Array  # (N,) complex
    times: float  # as strong as the faintest that stands out from the grain
    size: float  # times the sort's own

    def detail(self, sigma: float) -> Array:
        """The surface's own, at one size."""
        green = soft(self.pixels[1], sigma)
        return np.asarray(green - soft(green, 3 * sigma + 1))

    def roughness(self, sigma: float) -> float:
        """About the detail's deviation, but a few bold veins raise it less."""
        return 1.25 * float(np.abs(self.detail(sigma)).mean())

    def ink(self, cover: Array, faintest: float) -> bool:
        """Darkens or lightens, and says whether it lightened. Ink may hide the grain or dye it."""
        style, pixels = self.style, self.pixels
        lighter, hides = style.random() < 0.33, style.choice([0, style.random()])
        tint = 1 + style.normal(0, log_uniform(style, 0.02, 0.4), 3)
        tint += style.uniform(0, 0.4) * (style.random() < 0.4) * np.array([-1, 0, 0.6])  # brown
        colour = pixels.mean((1, 2), keepdims=True)
        depths = faintest * self.times * tint.astype(np.float32)[:, None, None]
        if lighter:
            pixels += cover * (depths + float(hides) * (colour - pixels))
        else:
            kept = (1 - depths / (colour + 1)).clip(0.08, 1.5)
            pixels += cover * ((pixels + float(hides) * (colour - pixels)) * kept - pixels)
        if style.random() < 0.2:  # a pit or a ridge, lit from one side
            shift = style.integers(-2, 3, 2)
            pixels += style.uniform(0.2, 0.7) * depths * (np.roll(cover, shift, (0, 1)) - cover)
        return lighter

    def patch(self, least: float) -> tuple[Array, float]:
        """A large shape, and its radius."""
        radius = min(log_uniform(self.style, least, 38) * self.size, 45)
        if self.style.random() < 0.12 and self.size >= 1:
            return shapes.band(self.rng), 38
        return shapes.blobs(self.style, self.rng, self.places[:2], radius), radius


def _spot(stroke: Stroke) -> tuple[str, Array]:
    style, rng, places = stroke.style, stroke.rng, stroke.places
    radius = log_uniform(style, 1.1, 11) * stroke.size
    if style.random() < 0.1:  # a spatter
        places = (places[:2, None] + (4 + 2 * radius) * (rng.normal(size=(7, 2)) @ [1, 1j])).ravel()
        radius = radius**0.6
    cover = shapes.blobs(style, rng, places, radius)
    faintest = max(
        1.9 * float(np.quantile(np.abs(stroke.detail(radius / 2)[::2, ::2]), 0.999)),
        8 + 22 / radius,
    )
    return KINDS[stroke.ink(cover, faintest)], cover


def _line(stroke: Stroke) -> tuple[str, Array]:
    width = log_uniform(stroke.style, 0.6, 7) * stroke.size**0.5
    length = max(log_uniform(stroke.style, 16, 220) * stroke.size, 5 * width)
    cover = shapes.lines(stroke.style, stroke.rng, stroke.places, length, width)
    faintest = max(4.2 * stroke.roughness(width / 2), 8 + 6 / width) * (50 / length) ** 0.4
    return KINDS[2 + stroke.ink(cover, faintest)], cover


def _shade(stroke: Stroke) -> tuple[str, Array]:
    """A stain: lighter, darker or of another hue."""
    cover, radius = stroke.patch(6)
    if stroke.style.random() < 0.25:
        hue = stroke.style.normal(size=3).astype(np.float32)
        hue = (hue - hue.mean()) / hue.std()
        faintest = max(3 * float(soft(np.tensordot(hue / 3, stroke.pixels, 1), 4).std()), 2.5)
        stroke.pixels[:] += cover * (faintest * stroke.times * hue[:, None, None])
    else:
        stroke.ink(cover, max(4 * stroke.roughness(radius / 5), 6))
    return "shade", cover


def _finish(stroke: Stroke) -> tuple[str, Array]:
    """A patch that is smeared, veiled, rough, or has another grain."""
    cover, _ = stroke.patch(9)
    change = _FINISHES[stroke.style.integers(len(_FINISHES))](stroke) - stroke.pixels
    stroke.pixels[:] += change * (1.5 * cover).clip(0, 1)
    return "finish", cover


def _smeared(stroke: Stroke) -> Array:
    box = stroke.style.permutation([int(4 + 8 * stroke.times), stroke.style.choice([1, 1, 3, 7])])
    return np.stack([cv2.blur(plane, box.tolist()) for plane in stroke.pixels])


def _veiled(stroke: Stroke) -> Array:
    colour, haze = stroke.pixels.mean((1, 2), keepdims=True), min(0.3 * stroke.times**0.7, 0.9)
    veil = colour + stroke.style.uniform(-0.2, 1) * (235 - colour)
    sigma = stroke.style.uniform(0, 1.2)
    return np.asarray((1 - haze) * np.stack([blur(p, sigma) for p in stroke.pixels]) + haze * veil)


def _rough(stroke: Stroke) -> Array:
    cell, stretch = log_uniform(stroke.style, 1, 6), log_uniform(stroke.style, 0.3, 3)
    rough = clouds(stroke.rng, CROP, CROP, cell, stretch=max(stretch, 1 / cell))
    depth = 1.4 * stroke.times * max(stroke.roughness(cell / 3), 2)
    return np.asarray(stroke.pixels + depth * (rough + stroke.style.normal(0, 0.6)))


def _disturbed(stroke: Stroke) -> Array:
    """The grain is crumpled, and stronger."""
    y, x = np.indices((CROP, CROP), np.float32)
    x, y = (
        v + 4 * clouds(stroke.rng, CROP, CROP, 12) + grain(stroke.rng, CROP, CROP) / 4
        for v in (x, y)
    )
    moved = [cv2.remap(p, y, x, cv2.INTER_LINEAR, None, cv2.BORDER_REFLECT) for p in stroke.pixels]
    colour = stroke.pixels.mean((1, 2), keepdims=True)
    return np.asarray(colour + (np.stack(moved) - colour) * (1 + 0.7 * min(stroke.times, 3)))


_FINISHES = (_smeared, _smeared, _veiled, _veiled, _rough, _disturbed)
_MARKS: tuple[Callable[[Stroke], tuple[str, Array]], ...] = (
    *[_spot, _line, _finish] * 3,
    *(_line, _shade, _shade),
)


def draw(
    rng: Generator, pixels: Array, sort: int, count: int, times: float, size: float = 1
) -> tuple[int, Array]:
    """Draws marks of one sort, which is any number. Gives their place in KINDS, and their cover."""
    places = rng.uniform(8, CROP - 8, (count, 2))
    if rng.random() < 0.12:  # Damage is common at an edge.
        places[0, rng.integers(2)] = rng.choice([0, CROP - 10]) + rng.uniform(0, 10)
    stroke = Stroke(np.random.default_rng(sort), rng, pixels, places @ [1, 1j], times, size)
    kind, cover = _MARKS[sort % len(_MARKS)](stroke)
    return KINDS.index(kind), cover
