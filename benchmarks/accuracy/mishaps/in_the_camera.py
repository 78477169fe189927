"""What may go wrong with the light before the sensor, and with the pixels after it."""

import numpy as np
from PIL import Image, ImageFilter

from benchmarks.accuracy.mishaps.stage import SIZE, Stage, through_jpeg
from mcaw.types import Array

_Y, _X = np.ogrid[:SIZE, :SIZE]


def _blurred(light: Array, radius: float | tuple[float, float]) -> Array:
    image = Image.fromarray(light.astype(np.uint8))
    return np.asarray(image.filter(ImageFilter.GaussianBlur(radius)), np.float32)


def _patch(stage: Stage, radius: float) -> Array:
    """1 around a place on the tile, and 0 far from it."""
    at = stage.on_tile(stage.luck.uniform(-0.6, 0.6, (1, 2)) @ (1, 1j))[0]
    away = ((_X - at.real) ** 2 + (_Y - at.imag) ** 2) / radius**2
    return np.asarray(np.exp(-(away**2))[..., None], np.float32)


def _rows(stage: Stage, least: int, most: int) -> slice:
    """Some that cross the tile."""
    first = int(stage.middle.imag + stage.half[1] * stage.luck.uniform(-0.6, 0.2))
    return slice(first, first + int(min(stage.luck.uniform(least, most), 0.7 * stage.half[1])))


def defocus(stage: Stage, light: Array) -> Array:
    return _blurred(light, stage.luck.uniform(4, 12))


def motion(stage: Stage, light: Array) -> Array:
    length = stage.luck.uniform(5, 14)
    return _blurred(light, (length, 0) if stage.luck.random() < 0.5 else (0, length))


def tilted_lens(stage: Stage, light: Array) -> Array:
    share = ((_X - SIZE / 2) / stage.half[0] * 2).clip(0, 1)[..., None]
    return np.asarray(light + share * (_blurred(light, 9) - light))


def drop_on_the_lens(stage: Stage, light: Array) -> Array:
    return np.asarray(light + _patch(stage, 300) * (_blurred(light, 14) - light))


def fogged_lens(stage: Stage, light: Array) -> Array:
    share = stage.luck.uniform(0.65, 0.85)
    return (1 - share) * light + share * (0.7 * _blurred(light, 60) + 50)


def double_exposure(stage: Stage, light: Array) -> Array:
    moved = np.roll(light, stage.luck.integers(12, 80), stage.luck.integers(2))
    return np.asarray((light + moved) / 2)


def glare(stage: Stage, light: Array) -> Array:
    return np.asarray(light + 400 * _patch(stage, stage.luck.uniform(50, 200)))


def mirrored_tube(stage: Stage, light: Array) -> Array:
    away = (_Y - _rows(stage, 0, 1).start) / stage.luck.uniform(12, 40)
    return np.asarray(light + 500 * np.exp(-(away**2))[..., None] * _patch(stage, 500))


def overexposed(stage: Stage, light: Array) -> Array:
    return np.asarray(light * 300 / np.quantile(np.asarray(stage.face)[..., 1], 0.5))


def lamps_off(stage: Stage, light: Array) -> Array:
    return np.asarray(light * stage.luck.uniform(6, 16) / light.mean(2).max())


def half_of_the_lamps_off(stage: Stage, light: Array) -> Array:
    ramp = ((_X - stage.luck.uniform(0.4, 0.65) * SIZE) / stage.luck.uniform(5, 400) + 0.5).clip(
        0, 1
    )
    return np.asarray(light * (1 - stage.luck.uniform(0.6, 0.95) * ramp)[..., None])


def shadow_on_a_corner(stage: Stage, light: Array) -> Array:
    corner = stage.outline()[stage.luck.integers(4)]
    away = np.hypot(_X - corner.real, _Y - corner.imag) / stage.luck.uniform(300, 550)
    return np.asarray(light * (1 - 0.85 * np.exp(-(away**6)))[..., None])


def dirt_on_the_lens(stage: Stage, light: Array) -> Array:
    return light * (1 - 0.9 * _patch(stage, stage.luck.uniform(90, 220)))


def lost_band(stage: Stage, pixels: Array) -> Array:
    pixels[_rows(stage, 8, 200)] = stage.luck.choice([0, 128, 255])
    return pixels


def lost_end(stage: Stage, pixels: Array) -> Array:
    pixels[_rows(stage, 0, 1).start + int(stage.half[1] / 2) :] = stage.luck.choice([0, 16, 128])
    return pixels


def lost_block(stage: Stage, pixels: Array) -> Array:
    x = stage.luck.integers(400, 800)
    pixels[_rows(stage, 100, 300), x : x + stage.luck.integers(100, 300)] = stage.luck.choice(
        [0, 128]
    )
    return pixels


def stuck_row(stage: Stage, pixels: Array) -> Array:
    rows = _rows(stage, 30, 300)
    pixels[rows] = pixels[rows.start]
    return pixels


def dropped_rows(stage: Stage, pixels: Array) -> Array:
    return np.delete(pixels, _rows(stage, 60, 250), 0)


def torn(stage: Stage, pixels: Array) -> Array:
    row = _rows(stage, 0, 1).start
    pixels[row:] = np.roll(pixels[row:], stage.luck.integers(8, 120), 1)
    return pixels


def rolled_over(stage: Stage, pixels: Array) -> Array:
    return np.roll(pixels, -_rows(stage, 0, 1).start, 0)


def shaken(stage: Stage, pixels: Array) -> Array:
    """As a line-scan camera sees a belt that vibrates."""
    moves = stage.luck.uniform(5, 14) * np.sin(_Y / stage.luck.uniform(6, 30))
    return np.asarray(pixels[_Y, (_X + moves.astype(int)).clip(0, SIZE - 1)])


def wrong_stride(stage: Stage, pixels: Array) -> Array:
    return np.asarray(
        pixels[_Y, (_X + (stage.luck.uniform(0.1, 0.3) * (_Y - SIZE / 2)).astype(int)) % SIZE]
    )


def raw_mosaic(_stage: Stage, pixels: Array) -> Array:
    """A colour sensor's pixels, taken for grey ones."""
    gains = np.array([0.6, 1, 0.4])[_Y % 2 + _X % 2]
    return np.asarray(np.atleast_3d(pixels)[..., 0] * gains, np.uint8)


def combed(stage: Stage, pixels: Array) -> Array:
    pixels[::2] = np.roll(pixels[::2], stage.luck.integers(10, 50), 1)
    return pixels


def every_other_row_dead(_stage: Stage, pixels: Array) -> Array:
    pixels[::2] = 0
    return pixels


def enlarged_thumbnail(stage: Stage, pixels: Array) -> Array:
    way = Image.Resampling(stage.luck.choice([Image.Resampling.NEAREST, Image.Resampling.BICUBIC]))
    return np.array(Image.fromarray(pixels).reduce(10).resize((SIZE, SIZE), way))


def crushed_jpeg(stage: Stage, pixels: Array) -> Array:
    return through_jpeg(pixels, int(stage.luck.integers(1, 5)))


def two_levels(_stage: Stage, pixels: Array) -> Array:
    middle = (np.median(pixels[700:800, 400:1100]) + np.median(pixels[:40])) / 2
    return np.where(pixels > middle, 200, 20).astype(np.uint8)


def snow(stage: Stage, pixels: Array) -> Array:
    noise = stage.luck.normal(0, stage.luck.uniform(25, 50), pixels.shape)
    return np.asarray((pixels + noise).clip(0, 255).astype(np.uint8))


OF_THE_LIGHT = [
    *(defocus, motion, tilted_lens, drop_on_the_lens, fogged_lens, double_exposure, glare),
    *(mirrored_tube, overexposed, lamps_off, half_of_the_lamps_off, shadow_on_a_corner),
    dirt_on_the_lens,
]
OF_THE_PIXELS = [
    *(lost_band, lost_end, lost_block, stuck_row, dropped_rows, torn, combed),
    *(rolled_over, shaken, wrong_stride, raw_mosaic),
    *(every_other_row_dead, enlarged_thumbnail, crushed_jpeg, two_levels, snow),
]
