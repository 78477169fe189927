"""Faces, drawn as shapes at twice their size."""

import math
from random import Random

from PIL import Image, ImageDraw

BISQUE = (242, 238, 232)  # an unprinted tile


def patchwork(luck: Random, width: int, height: int) -> Image.Image:
    """A sharp ornament of nine panels. Its own dots and lines are as fine as the defects."""
    sheet = Image.new("RGB", (2 * width, 2 * height))
    side = math.ceil(max(sheet.size) / 3)
    for place in range(9):
        sheet.paste(_panel(luck, side), (place % 3 * side, place // 3 * side))
    return sheet.reduce(2)


def flakes(luck: Random, width: int, height: int) -> Image.Image:
    """A dark granite of angular crystals, from 2 to 20 px."""
    sheet = Image.new("RGB", (2 * width, 2 * height), (92, 96, 98))
    pen = ImageDraw.Draw(sheet)
    minerals = [(34, 36, 40), (66, 74, 72), (122, 126, 130), (128, 104, 92), (196, 198, 194)]
    for reach, count in ((20, 5000), (10, 22000), (4, 30000)):
        for mineral in luck.choices(minerals, [3, 4, 4, 1, 1], k=count):
            x, y, tint = (
                luck.uniform(0, 2 * width),
                luck.uniform(0, 2 * height),
                luck.gauss(1, 0.06),
            )
            points = [
                (x + luck.gauss(0, reach / 2), y + luck.gauss(0, reach / 2)) for _ in range(4)
            ]
            pen.polygon(points, tuple(int(level * tint) for level in mineral))
    return sheet.reduce(2)


def _panel(luck: Random, side: int) -> Image.Image:
    ground = luck.choice([(222, 216, 204), (188, 200, 196), (206, 190, 170)])
    dark, mid = luck.sample([(32, 34, 40), (28, 84, 96), (128, 44, 48), (110, 112, 116)], 2)
    panel = Image.new("RGB", (side, side), ground)
    pen, step, motif = ImageDraw.Draw(panel), side // luck.randint(4, 9), luck.randrange(4)
    points, turn = luck.choice([3, 4, 6, 8]), luck.uniform(0, 90)
    for x in range(0, side + step, step):
        for y in range(0, side + step, step):
            if motif == 0:
                pen.regular_polygon((x, y, 0.42 * step), points, turn, mid, dark, 5)
            elif motif == 1:
                pen.circle((x, y), 0.7 * step, outline=dark, width=4)
            elif motif == 2:
                pen.line([(x, y), (x + step / 2, y + step / 2), (x + step, y)], mid, step // 4)
            else:
                pen.pieslice(
                    (x, y, x + step, y + step), start := 90 * luck.randrange(4), start + 180, mid
                )
            pen.circle((x + step / 2, y + step / 8), luck.choice([4, 5, 8]), dark)
    pen.rectangle((0, 0, side, side), outline=dark, width=10)
    return panel
