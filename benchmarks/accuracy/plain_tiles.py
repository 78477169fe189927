"""Plain tiles and five kinds of defect, drawn by other code than the model trained on."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from PIL import Image, ImageDraw, ImageFilter

from mcaw.types import Array

GLAZES = {
    "black": (28, 28, 30),
    "blue": (52, 84, 140),
    "beige": (188, 168, 136),
    "white": (226, 226, 222),
}
FRAME, TILE = 1300, 1040  # px
_FINE = 4  # small shapes are drawn this much larger, then reduced

# The coverage of a defect on the upright tile, and the change of RGB that it makes.
Drawing = tuple[Image.Image, Array]


def speck(rng: Generator, glaze: Array) -> Drawing:
    """3 to 6 px wide, and 60 to 150 levels deep."""
    return _oval(rng, rng.uniform(3, 6), rng.uniform(0.85, 1)), _shade(rng, glaze, 60, 150)


def hairline(rng: Generator, glaze: Array) -> Drawing:
    """1 to 2.5 px wide, 150 to 600 px long, and 30 to 90 levels deep."""
    heading = rng.uniform(0, 6.3) + rng.normal(0, 0.15, 12).cumsum()
    points = (rng.uniform(150, 600) / 12 * np.array([np.cos(heading), np.sin(heading)])).cumsum(1).T
    points += rng.uniform(60 - points.min(0), TILE - 60 - points.max(0))
    cover = Image.new("L", (2 * TILE,) * 2)
    ImageDraw.Draw(cover).line((2 * points).ravel().tolist(), 255, int(rng.integers(2, 6)))
    return cover.reduce(2), _shade(rng, glaze, 30, 90)


def drip(rng: Generator, glaze: Array) -> Drawing:
    """10 to 60 px of a printer's ink, at least 40 levels from the glaze in one channel."""
    inks = np.array([(40, 110, 200), (190, 60, 110), (215, 185, 60), (130, 80, 45)]) - glaze
    change = rng.choice(inks[np.abs(inks).max(1) > 70]) * rng.uniform(0.6, 1)
    return _oval(rng, rng.uniform(10, 60), rng.uniform(0.5, 1)), change


def blotch(rng: Generator, glaze: Array) -> Drawing:
    """100 to 500 px long, sharp or soft, and 15 to 70 levels deep."""
    size, angles = rng.uniform(100, 500), np.linspace(0, 2 * np.pi, 48, endpoint=False)
    radii = size / 2 * (0.85 + 0.15 * np.sin(rng.integers(2, 6) * angles + rng.uniform(0, 6.3)))
    points = radii * (np.cos(angles) + 1j * rng.uniform(0.35, 1) * np.sin(angles))
    points *= np.exp(1j * rng.uniform(0, 6.3))
    points += rng.uniform(size / 2 + 20, TILE - size / 2 - 20, 2) @ [1, 1j]
    cover = Image.new("L", (TILE,) * 2)
    ImageDraw.Draw(cover).polygon(list(zip(points.real, points.imag, strict=True)), 255)
    soft = cover.filter(ImageFilter.GaussianBlur(float(rng.choice([1, size / 40, size / 16]))))
    return soft, _shade(rng, glaze, 15, 70)


def band(rng: Generator, glaze: Array) -> Drawing:
    """4 to 120 px wide, from edge to edge, and 15 to 60 levels deep in one channel or in all."""
    width, top = round(4 * 30 ** rng.random()), int(rng.integers(60, TILE - 180))
    cover = Image.new("L", (TILE,) * 2)
    cover.paste(255, (0, top, TILE, top + width))
    channels = np.eye(3)[rng.integers(3)] if rng.random() < 0.3 else 1
    return cover.rotate(90 * int(rng.integers(2))), _shade(rng, glaze, 15, 60) * channels


KINDS = {kind.__name__: kind for kind in (speck, hairline, drip, blotch, band)}


def plain_tile(
    rng: Generator, glaze: str, kind: Callable[[Generator, Array], Drawing] | None = None
) -> tuple[Array, Array]:
    """A tile up to 8° askew under an uneven lamp, and the box (0 or 1, 4) of its defect."""
    colour = np.array(GLAZES[glaze])
    belt = rng.choice([12, 150]) if glaze == "black" else rng.uniform(10, 35)
    turn = rng.uniform(-8, 8)

    def laid(cover: Image.Image) -> Image.Image:
        frame = Image.new("L", (FRAME,) * 2)
        frame.paste(cover, ((FRAME - TILE) // 2,) * 2)
        return frame.rotate(turn, Image.Resampling.BILINEAR)

    frame = Image.new("RGB", (FRAME,) * 2, (int(belt),) * 3)
    frame.paste(GLAZES[glaze], mask=laid(Image.new("L", (TILE,) * 2, 255)))
    boxes = []
    if kind:
        cover, change = kind(rng, colour)
        cover = laid(cover)
        frame.paste(tuple((colour + change).clip(0, 255).astype(int).tolist()), mask=cover)
        boxes.append(cover.point(lambda level: 255 * (level > 70)).getbbox())
    off_centre = np.linspace(-1, 1, FRAME, dtype=np.float32) ** 2 * np.float32(rng.uniform(0, 0.08))
    lit = np.asarray(frame) * (1 - off_centre - off_centre[:, None])[..., None]
    lit += np.float32(rng.uniform(1, 3)) * rng.standard_normal((FRAME, FRAME, 1), np.float32)
    return lit.clip(0, 255).astype(np.uint8), np.array(boxes, np.float32).reshape(-1, 4)


def disc(diameter: float) -> Callable[[Generator, Array], Drawing]:
    """A round spot of a known size in px, to be measured."""
    return lambda rng, glaze: (_oval(rng, diameter, 1), _shade(rng, glaze, 60, 150))


def _oval(rng: Generator, length: float, roundness: float) -> Image.Image:
    side = int(length) + 8
    half = _FINE * length / 2 * np.array([1, roundness])
    middle = _FINE * (side / 2 + rng.uniform(-0.5, 0.5, 2))
    rows, columns = np.mgrid[: _FINE * side, : _FINE * side] + 0.5
    within = np.hypot((columns - middle[0]) / half[0], (rows - middle[1]) / half[1]) < 1
    cover = Image.new("L", (TILE,) * 2)
    place = rng.integers(30, TILE - side - 30, 2).tolist()
    cover.paste(Image.fromarray(255 * within.astype(np.uint8)).reduce(_FINE), place)
    return cover


def _shade(rng: Generator, glaze: Array, least: float, most: float) -> Array:
    """Darker or paler, whichever the glaze has room for."""
    rooms = {-1: glaze.min(), 1: 255 - glaze.max()}
    sign = rng.choice([sign for sign, room in rooms.items() if room >= least + 5])
    return np.full(3, sign * rng.uniform(least, min(most, rooms[sign])))
