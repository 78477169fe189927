"""Defects. Each proposes a patch; the caller keeps it if it shows."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from benchmarks.accuracy.unseen.artwork import BISQUE
from mcaw.types import Array


class Patch(NamedTuple):
    left: int
    top: int
    mask: Image.Image
    paint: Callable[[Array], Array]  # from the RGBA under the mask, as floats, to the new RGBA
    depth: float  # levels by which the pixels under the mask must change,
    share: float  # and the share of them that must


def inked(rgba: Array, amounts: Array | float) -> Array:
    """The colour with each of the three inks laid on so many times (Beer and Lambert)."""
    return np.dstack([BISQUE * (rgba[..., :3] / BISQUE) ** amounts, rgba[..., 3]])


def speck(luck: Random, width: int, height: int) -> Patch:
    mask, pen = _mask(8, 8)
    pen.regular_polygon((16, 16, 9), luck.randint(4, 6), luck.uniform(0, 90), 255)
    levels = luck.choice([-1, -1, 1]) * luck.randint(60, 150)
    return _anywhere(luck, width, height, mask, _plus(levels), abs(levels), 1)


def hairline(luck: Random, width: int, height: int) -> Patch:
    across = luck.randint(120, 420)
    mask, pen = _mask(across, across)
    start = luck.uniform(0, 360)
    pen.arc((0, 0, *mask.size), start, start + luck.uniform(70, 120), 255, 8)
    return _anywhere(luck, width, height, mask, _plus(luck.choice([-20, 20])), 20, 0.9)


def missing_ink(luck: Random, width: int, height: int) -> Patch:
    return _nozzles(luck, width, height, luck.triangular(0.3, 0.9, 0.85))


def extra_ink(luck: Random, width: int, height: int) -> Patch:
    return _nozzles(luck, width, height, luck.triangular(1.1, 1.9, 1.2))


def bare_patch(luck: Random, width: int, height: int) -> Patch:
    mask, pen = _mask(luck.randint(12, 50), luck.randint(20, 120))
    pen.rounded_rectangle((0, 0, *mask.size), 20, 255)
    left_over = luck.uniform(0, 0.3)
    return _anywhere(luck, width, height, mask, lambda under: inked(under, left_over), 18, 0.7)


def drip(luck: Random, width: int, height: int) -> Patch:
    """One ink, with a tail. The print shows through it."""
    across = luck.randint(8, 26)
    mask, pen = _mask(across, 3 * across)
    pen.ellipse((0, 0, 4 * across, 4 * across), 255)
    pen.polygon([(across, 3 * across), (3 * across, 3 * across), (2 * across, 12 * across)], 200)
    passed = luck.choice([(0.45, 0.8, 0.95, 1), (0.92, 0.5, 0.72, 1), (0.98, 0.9, 0.45, 1)])
    return _anywhere(luck, width, height, mask, lambda under: under * passed, 22, 0.7)


def smear(luck: Random, width: int, height: int) -> Patch:
    """Ink that trails off aslant."""
    mask, pen = _mask(luck.randint(50, 160), luck.randint(50, 160))
    pen.ellipse((24, 24, mask.width - 24, mask.height - 24), 255)
    weights, slant = 0.88 ** np.arange(20), luck.choice([-1, 1])

    def dragged(under: Array) -> Array:
        trail = [np.roll(under, (step, slant * step // 2), (0, 1)) for step in range(20)]
        return np.asarray(np.average(trail, 0, weights))

    return _anywhere(luck, width, height, mask.filter(ImageFilter.BoxBlur(12)), dragged, 15, 0.1)


def doubled(luck: Random, width: int, height: int) -> Patch:
    """The tile slipped, and got half of its ink further on."""
    slip = luck.randint(4, 16), luck.randint(-3, 3)

    def twice(under: Array) -> Array:
        return np.asarray(np.sqrt(under * np.roll(under, slip, (0, 1))))

    return Patch(0, 0, Image.new("L", (width, height), 255), twice, 12, 0.01)


def two_tones(luck: Random, width: int, height: int) -> Patch:
    """One print head gives less or more ink."""
    left = luck.randint(width // 4, 3 * width // 4)
    amount = luck.choice([luck.uniform(0.7, 0.85), luck.uniform(1.18, 1.4)])
    mask = Image.new("L", (width - left, height), 255)
    return Patch(left, 0, mask, lambda under: inked(under, amount), 9, 0.5)


def chip(luck: Random, width: int, height: int) -> Patch:
    """A wedge off a corner, or a shell of glaze off an edge that shows a red body."""
    long, deep = luck.randint(20, 70), luck.randint(10, 30)
    mask, pen = _mask(long, deep)
    if luck.random() < 0.4:
        pen.polygon([(0, 0), (4 * long, 0), (1.6 * long, 2 * deep), (0, 4 * deep)], 255)
        return Patch(0, 0, mask.reduce(4), np.zeros_like, 255, 1)
    pen.ellipse((0, 0, 4 * long, 8 * deep), 255)
    left, body = luck.randint(0, width - long), np.array([158, 98, 74, 255])
    return Patch(left, height - deep, mask.reduce(4), lambda under: 0 * under + body, 25, 0.8)


DEFECTS = {
    defect.__name__: defect
    for defect in (
        *(speck, hairline, missing_ink, extra_ink, bare_patch),
        *(drip, smear, doubled, two_tones, chip),
    )
}


def _nozzles(luck: Random, width: int, height: int, amount: float) -> Patch:
    """5 px of one ink or of all, which may begin part of the way down."""
    top = luck.choice([0, luck.randint(0, height // 2)])
    amounts = amount ** np.array(luck.choice([(1, 0, 0), (0, 1, 0), (1, 1, 1)]))
    mask = Image.new("L", (5, height - top), 255)
    return Patch(
        luck.randint(5, width - 10), top, mask, lambda under: inked(under, amounts), 15, 0.6
    )


def _mask(width: int, height: int) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    """To draw on at four times the size."""
    mask = Image.new("L", (4 * width, 4 * height))
    return mask, ImageDraw.Draw(mask)


def _plus(levels: int) -> Callable[[Array], Array]:
    return lambda under: under + np.array([levels, levels, levels, 0])


def _anywhere(
    luck: Random,
    width: int,
    height: int,
    mask: Image.Image,
    paint: Callable[[Array], Array],
    depth: float,
    share: float,
) -> Patch:
    mask = mask.reduce(4)
    mask = mask.crop(mask.getbbox())
    left, top = luck.randint(2, width - mask.width - 2), luck.randint(2, height - mask.height - 2)
    return Patch(left, top, mask, paint, depth, share)
