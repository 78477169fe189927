"""Prints the artwork, damages it and photographs it on a roller conveyor."""

import io
from dataclasses import dataclass
from functools import cached_property
from random import Random

import cv2
import numpy as np
from PIL import Image

from benchmarks.accuracy.unseen.artwork import BISQUE, flakes, patchwork
from benchmarks.accuracy.unseen.damage import DEFECTS
from mcaw.types import Array

SIDE = 2000
OVERPRINT = 14  # px on each side. A print that is shifted further leaves the tile bare
PINCUSHION = -0.012
DESIGNS = {  # the artwork, the tile's size and the rollers' grey level
    "patchwork": (patchwork, (1480, 1480), 70),
    "flakes": (flakes, (1560, 1040), 175),
}


@dataclass(frozen=True)
class Shot:
    pixels: Array
    box: Array | None = None

    def jpeg(self) -> bytes:
        file = io.BytesIO()
        Image.fromarray(self.pixels).save(file, "JPEG", quality=88, subsampling="4:2:2")
        return file.getvalue()


class Factory:
    def __init__(self, design: str, faces: int, seed: int) -> None:
        self._artwork, self._tile, self._rollers = DESIGNS[design]
        self.faces, self._name = faces, f"{design} {seed}"
        self._faces: dict[int, list[Array]] = {}

    def frame(self, number: int, fault: str | None = None) -> Shot:
        luck = Random(f"{self._name} tile {number}")
        scene = Image.fromarray(np.roll(self._conveyor, luck.randrange(SIDE), axis=1))
        if fault == "empty":
            return Shot(self._develop(luck, scene))
        to_frame = self._place(luck)
        tile = self._print(luck, number % self.faces, fault)
        left, top, right, bottom = _damage(Random(f"{self._name} {number}"), tile, fault)
        sources = cv2.resize(cv2.perspectiveTransform(_lens(), np.linalg.inv(to_frame)), scene.size)
        laid = cv2.remap(tile, sources, None, cv2.INTER_LINEAR)
        # Beside the tile the warp mixes in black, which darkens its rim as a bevel does.
        seen = Image.fromarray(laid)
        scene.paste(seen, mask=seen)
        corners = np.array([[(left, top), (right, top), (right, bottom), (left, bottom)]]) - 0.5
        points = ideal = cv2.perspectiveTransform(corners, to_frame)[0]
        for _ in range(3):
            points = points + ideal - _undistorted(points)
        return Shot(self._develop(luck, scene), np.r_[points.min(0), points.max(0)] + 0.5)

    def _print(self, luck: Random, face: int, fault: str | None) -> Array:
        """RGBA. Each ink has its own register and dot gain."""
        shift = np.array([luck.triangular(-11, 11), luck.triangular(-11, 11)])
        amounts = luck.uniform(0.962, 1.038) + np.array(
            [luck.uniform(-0.011, 0.011) for _ in "CMY"]
        )
        if fault == "shifted":
            shift[luck.randrange(2)] = (
                luck.choice([-1, 1]) * luck.uniform(0.024, 0.045) * self._tile[0]
            )
        elif fault == "other_colourway":
            amounts *= luck.choice([(0.7, 1, 1.4), (1.4, 1, 0.75), (1, 1.3, 1), (1.45, 1.45, 1.45)])
        elif fault == "unprinted":
            amounts *= 0
        elif fault == "other_print":
            face += self.faces
        if face not in self._faces:
            width, height = (side + 2 * OVERPRINT for side in self._tile)
            sheet = self._artwork(Random(f"{self._name} face {face}"), width, height)
            self._faces[face] = [np.asarray(plane) for plane in sheet.split()]
        feed, planes = luck.gauss(1, 0.0012), []
        for plane, white, amount in zip(self._faces[face], BISQUE, amounts, strict=True):
            x, y = shift - OVERPRINT + [luck.gauss(0, 0.25), luck.gauss(0, 0.25)]
            matrix = np.array([[1, 0, x], [0, feed, y + (1 - feed) * self._tile[1] / 2]])
            moved = cv2.warpAffine(plane, matrix, self._tile, borderValue=white)
            curve = (white * (np.arange(256) / white) ** amount).astype(np.float32)
            noise = np.random.default_rng(luck.getrandbits(32))
            nozzles = np.repeat(noise.normal(1, 0.002, self._tile[0]), 4)[: self._tile[0]]
            bands = 1 + 0.003 * np.sin(np.arange(self._tile[1]) / 9 + noise.uniform(0, 7))
            levels: Array = cv2.LUT(moved, curve)
            levels = levels * nozzles.astype(np.float32) * bands.astype(np.float32)[:, None]
            planes.append(cv2.convertScaleAbs(levels))
        return np.asarray(cv2.merge([*planes, np.full_like(planes[0], 255)]))

    def _place(self, luck: Random) -> Array:
        """From the tile to the frame of a perfect lens. The camera is tilted a little."""
        angle = 90 * luck.randrange(4) + max(min(luck.gauss(0, 4), 10), -10)
        middle = np.array(self._tile) / 2
        on_belt = cv2.getRotationMatrix2D(middle.tolist(), angle, 1)
        on_belt[:, 2] += [luck.uniform(-45, 45), luck.uniform(-45, 45)] - middle
        tilt = np.array([[1, 0, 0], [0, 1, 0], [0.6e-5, 1.5e-5, 1]])
        centred = np.array([[1, 0, SIDE / 2], [0, 1, SIDE / 2], [0, 0, 1]])
        return np.asarray(centred @ tilt @ np.vstack([on_belt, [0, 0, 1]]))

    def _develop(self, luck: Random, scene: Image.Image) -> Array:
        """Light, noise that grows with it, and the camera's sharpening."""
        x, y = luck.randrange(200), luck.randrange(200)
        lit = cv2.multiply(
            cv2.GaussianBlur(np.asarray(scene), (0, 0), 0.8), self._lamp, scale=1 / 240
        )
        noisy = cv2.multiply(lit, self._noise[y : y + SIDE, x : x + SIDE], scale=1 / 200)
        return cv2.addWeighted(noisy, 1.4, cv2.blur(noisy, (3, 3)), -0.4, 0)

    @cached_property
    def _conveyor(self) -> Array:
        across = abs(np.arange(SIDE) % 170 - 85)[:, None] / 62
        rollers = 12 + self._rollers * np.sqrt((1 - across**2).clip(0))
        wear = np.random.default_rng(1).normal(1, 0.05, (SIDE // 170 + 1, SIDE)).repeat(170, 0)
        return np.asarray((rollers * wear[:SIDE])[..., None] * [0.94, 0.97, 1], np.uint8)

    @cached_property
    def _lamp(self) -> Array:
        """A warm bar of light, nearer to one side."""
        y, x = np.ogrid[0 : 1 : SIDE * 1j, 0 : 1 : SIDE * 1j]
        light = 0.84 + 0.07 * x + 0.09 * np.exp(-(((y - 0.4) / 0.3) ** 2))
        return np.asarray(light[..., None] * [240, 236, 226], np.uint8)

    @cached_property
    def _noise(self) -> Array:
        gains = np.random.default_rng(2).standard_normal((SIDE + 200, SIDE + 200, 3), np.float32)
        return cv2.convertScaleAbs(gains, alpha=2.6, beta=200)


def _damage(luck: Random, tile: Array, fault: str | None) -> tuple[int, int, int, int]:
    """The box of the defect on the tile. Other faults are the whole tile's."""
    height, width = tile.shape[:2]
    if fault not in DEFECTS:
        return 0, 0, width, height
    for _ in range(1000):
        left, top, mask, paint, depth, share = DEFECTS[fault](luck, width, height)
        part, cover = tile[top:, left:][: mask.height, : mask.width], np.asarray(mask, "f4") / 255
        change = np.rint(paint(part.astype(np.float32))).clip(0, 255) - part
        if (abs(change).max(2)[cover > 0.5] >= depth).mean() >= share:
            part[:] = np.rint(part + change * cover[..., None])
            return left, top, left + mask.width, top + mask.height
    raise RuntimeError(f"no {fault} shows on this face")


def _undistorted(points: Array) -> Array:
    away = points / (SIDE / 2) - 1
    return np.asarray(points + SIDE / 2 * PINCUSHION * away * (away**2).sum(-1, keepdims=True))


def _lens() -> Array:
    """Where a perfect lens would have put every 20th pixel."""
    steps = np.arange(9.5, SIDE, 20, dtype=np.float32)
    return _undistorted(np.stack(np.meshgrid(steps, steps), -1))
