"""A tile on a belt, which a mishap may change before or after it is photographed."""

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from mcaw.types import Array

SIZE = 1500  # px, of the frame
FORMATS = [(1, 1), (1, 1), (1, 0.5), (1.1, 0.22)]
GLAZES = [(205, 203, 198), (196, 178, 150), (150, 92, 66), (120, 124, 128), (58, 58, 62)]
GLAZES += [(34, 33, 35), (70, 120, 160)]


class Stage:
    """Places are complex numbers. On the tile, they run from -1 to 1 along each side."""

    def __init__(self, seed: int, photographs: Sequence[Path] = ()) -> None:
        self.luck = luck = np.random.default_rng([seed, 6])
        self.half = np.multiply(FORMATS[luck.integers(len(FORMATS))], luck.uniform(480, 560))
        self.turn = np.exp(1j * np.radians(luck.normal(0, 3.5)))
        self.middle = complex(*luck.normal(SIZE / 2, 12, 2))
        self.face = self._face(photographs)
        level = np.asarray(self.face).mean()
        is_light = level < 45 or (level < 110 and luck.random() < 0.5)
        self.belt = self._belt(
            luck.uniform(150, 190) if is_light else level * luck.uniform(0.1, 0.4)
        )
        self.pieces = [self.outline()]
        self.things: list[tuple[Array, tuple[int, ...]]] = []  # what lies on top, and its colour
        self.is_grey = luck.random() < 0.25

    def on_tile(self, places: Array | Sequence[complex]) -> Array:
        x, y = np.real(places) * self.half[0], np.imag(places) * self.half[1]
        return np.asarray(self.middle + self.turn * (x + 1j * y))

    def outline(self) -> Array:
        return self.on_tile([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])

    def crack(self, start: complex, end: complex) -> Array:
        """From one place in the frame to another, as a tile breaks."""
        wander = self.luck.normal(0, 0.006, 40).cumsum()
        along = np.linspace(0, 1, 40)
        return np.asarray(start + (end - start) * (along + 1j * (wander - along * wander[-1])))

    def scene(self) -> Array:
        scene = self.belt.copy()
        for piece in self.pieces:
            cover = _cover(piece)
            shadow = ImageChops.offset(cover, 3, 4).filter(ImageFilter.BoxBlur(4))
            scene.paste(0, mask=shadow.point(lambda level: level // 3))
            scene.paste(self.face, mask=cover)
        for thing, colour in self.things:
            scene.paste(colour, mask=_cover(thing))
        return np.asarray(scene.filter(ImageFilter.GaussianBlur(0.8)), np.float32)

    def exposed(self, light: Array) -> Array:
        """The sensor's pixels. Their noise grows with the light."""
        if self.is_grey:
            light = light[..., 1:2]
        noise = self.luck.standard_normal((SIZE, SIZE, 1), np.float32)
        noisy = light + noise * np.sqrt(1 + light.clip(0) / 60) + 0.5
        return np.asarray(noisy.clip(0, 255).astype(np.uint8).squeeze())

    def sent(self, pixels: Array) -> Array:
        if self.luck.random() < 0.3:
            return np.ascontiguousarray(pixels)
        return through_jpeg(pixels, int(self.luck.integers(85, 96)))

    def _clouds(self, across: int, down: int) -> Array:
        coarse = Image.fromarray(self.luck.standard_normal((down, across), np.float32))
        return np.asarray(coarse.resize((SIZE, SIZE), Image.Resampling.BICUBIC))[..., None]

    def _face(self, photographs: Sequence[Path]) -> Image.Image:
        luck = self.luck
        kind = luck.integers(6 if photographs else 4)
        if kind >= 4:
            with Image.open(photographs[int(luck.integers(len(photographs)))]) as photograph:
                face = photograph.convert("RGB").resize((SIZE, SIZE), Image.Resampling.BICUBIC)
            return face.point(lambda level: 25 + level * 0.8)
        waves = 3 * self._clouds(5, 5) + 0.6 * self._clouds(24, 24)
        shades = [0.005 * waves / 3, 0.02 * waves, -0.3 * np.exp(-8 * waves**2)]
        shade = shades[kind] if kind < 3 else 0.1 * self._clouds(300, 300)
        glaze = np.array(GLAZES[luck.integers(len(GLAZES))], np.float32)
        return Image.fromarray((glaze * (1 + shade)).clip(0, 240).astype(np.uint8))

    def _belt(self, level: float) -> Image.Image:
        wear = 1 + 0.03 * self._clouds(int(self.luck.choice([6, 200])), 6)
        belt = Image.fromarray((level * wear).astype(np.uint8).repeat(3, 2))
        for x in (0.3 * SIZE, 0.7 * SIZE) if self.luck.random() < 0.4 else ():
            ImageDraw.Draw(belt).rectangle((x - 16, 0, x + 16, SIZE), (84, 110, 90))
        return belt


def through_jpeg(pixels: Array, quality: int) -> Array:
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "JPEG", quality=quality)
    return np.array(Image.open(file))


def _cover(polygon: Array) -> Image.Image:
    fine = Image.new("L", (3 * SIZE, 3 * SIZE))
    ImageDraw.Draw(fine).polygon([(3 * at.real, 3 * at.imag) for at in polygon], 255)
    return fine.reduce(3)
