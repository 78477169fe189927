"""Prints a face on a tile. No two prints are quite alike.

The amounts of variation follow pairs of real tiles, of a marble print and a stone print. After
registration they differ by nozzle streaks of 0.1 to 0.4 grey levels with peaks of 1 to 2, and the
marble pair by 5% in contrast. The print lies from a few pixels to 1% of the side off its place.
"""

from dataclasses import dataclass, field

import cv2
import numpy as np
from numpy.random import Generator

from app.simulator.designs import GLAZE, SUBPIXEL_BITS, fixed_point
from mcaw.render.noise import direction, wave
from mcaw.types import Array

BLEED = 0.06  # of the longer side: a face is this much larger than its tile, all round
MARGIN = 8  # px of print around the tile, until it is cut out
MOST_DELTA_E = 1.5
_STRIP = 61  # rows after which the rounding of a column's ink repeats


@dataclass
class Print:
    """A printed tile in its face's own turn. The tile ran down the rows, under the nozzles."""

    pixels: Array
    corners: Array  # (4, 2) clockwise from the top left
    missing: list[Array] = field(default_factory=list)  # polygons that broke off

    def cut_out(self) -> Array:
        """RGBA, and zero beside the tile. The rounded edge of the glaze is a little darker."""
        tile = cv2.cvtColor(self.pixels, cv2.COLOR_RGB2RGBA)
        height, width = tile.shape[:2]
        # OpenCV's smooth fill reaches 0.8 px past its polygon.
        outline = fixed_point(self.corners + 0.8 * np.sign(self.corners - self.corners.mean(0)))
        around = fixed_point(rectangle(width + 4, height + 4) + np.array([width, height]) / 2)
        edge = (*(0.8 * mean_colour(self.pixels)), 255)
        cv2.polylines(tile, [outline], True, edge, 2, cv2.LINE_AA, SUBPIXEL_BITS)
        for polygons in ([around, outline], *([fixed_point(piece)] for piece in self.missing)):
            cv2.fillPoly(tile, polygons, (0, 0, 0, 0), cv2.LINE_AA, SUBPIXEL_BITS)
        return tile


def to_ink(face: Array) -> Array:
    """How many levels the inks take from the glaze."""
    return cv2.subtract(np.tile(np.array(GLAZE, np.uint8), (*face.shape[:2], 1)), face)


def print_tile(
    rng: Generator, ink: Array, tile: tuple[int, int], shift: Array, delta_e: float
) -> Print:
    """`shift` moves the print on the tile, in px. `delta_e` takes its shade off the face's."""
    askew = rotation(np.radians(rng.normal(0, 0.06)))
    corners = rectangle(*tile) * (1 + rng.normal(0, 0.001, 2)) @ askew.T
    corners += np.array(ink.shape[1::-1]) / 2 - shift
    left, top = (corners.min(0) - MARGIN).astype(int).clip(0)
    right, bottom = (corners.max(0) + MARGIN).astype(int)
    ink = ink[top:bottom, left:right]
    colour = other_shade(rng, GLAZE - mean_colour(ink), delta_e)

    dot_gain = rng.uniform(-0.12, 0.12)
    ink = cv2.addWeighted(ink, 1 - dot_gain, cv2.dilate(ink, np.ones((3, 3))), dot_gain, 0)
    usual, width = mean_colour(ink), ink.shape[1]
    streaks = 0.25 * wave(rng, width, 3) + 0.2 * wave(rng, width, 40)  # in levels
    streaks += cv2.blur(rng.normal(0, 3, (1, width)) * (rng.random(width) < 0.004), (3, 1))[0]
    contrast = min(rng.uniform(0.96, 1.04), *(255 - colour) / usual.clip(1))
    gains = contrast + streaks[:, None] / max(usual.mean(), 15)
    ink = cv2.multiply(ink, _columns(rng, 128 * gains, ink), scale=1 / 128)
    glaze = _columns(rng, colour + contrast * usual, ink)
    return Print(cv2.subtract(glaze, ink), corners - [left, top])


def usual_shift(rng: Generator, side: int) -> Array:
    """Some pixels, and on one tile in 50 nearly the 2% of the side that is still good."""
    share = rng.uniform(0.01, 0.018) if rng.random() < 0.02 else min(rng.rayleigh(0.0025), 0.01)
    return np.asarray(share * side * direction(rng.uniform(0, 2 * np.pi)))


def other_shade(rng: Generator, colour: Array, delta_e: float) -> Array:
    """An RGB colour that is `delta_e` (CIE76) away, and that inks can print."""
    lab = cv2.cvtColor(np.array([[colour / 255]], np.float32), cv2.COLOR_RGB2Lab)
    ways = rng.normal(size=(1, 32, 3)) * [1.5, 1, 1]
    ways *= delta_e / np.linalg.norm(ways, axis=2, keepdims=True)
    shades = 255 * cv2.cvtColor((lab + ways).astype(np.float32), cv2.COLOR_Lab2RGB)[0]
    printable = ((shades > 5) & (shades < np.add(GLAZE, 6))).all(1)
    return np.asarray(shades[printable.argmax()])


def mean_colour(pixels: Array) -> Array:
    return np.array(cv2.mean(pixels[::7])[:3])


def rectangle(width: float, height: float) -> Array:
    """Its corners about its middle, clockwise from the top left."""
    x, y = width / 2, height / 2
    return np.array([(-x, -y), (x, -y), (x, y), (-x, y)])


def rotation(angle: float) -> Array:
    """Turns clockwise, as rows count down."""
    return np.column_stack([direction(angle), direction(angle + np.pi / 2)])


def _columns(rng: Generator, levels: Array, like: Array) -> Array:
    """An image with a level for each column. Rounding at random keeps fractions of a level."""
    height, width = like.shape[:2]
    chance = rng.random((_STRIP, width, 1), np.float32) - 0.5
    strip = cv2.convertScaleAbs(np.broadcast_to(levels, (width, 3)).astype(np.float32) + chance)
    return cv2.repeat(strip, height // _STRIP + 1, 1)[:height]
