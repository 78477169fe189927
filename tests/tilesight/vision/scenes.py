"""Small frames of whole tiles, at 1 px a mm unless scaled."""

import cv2
import numpy as np

from tests.tilesight.products import find_model
from tilesight.grading.verdicts import grade_view
from tilesight.recipes.recipe import Recipe
from tilesight.recipes.rules import Rules
from tilesight.vision.survey import look_over

CREAM = 200, 185, 160
SQUARE = np.array([-300 - 300j, 300 - 300j, 300 + 300j, -300 + 300j])
PLANK = SQUARE.real * 2 + SQUARE.imag * 1j / 3
HEXAGON = 300 * np.exp(1j * np.pi / 3 * (np.arange(6) + 4))


def placed(shape, size=(900, 900), skew=3, scale=1):
    """A shape's points in the frame."""
    points = np.asarray(shape) * scale * np.exp(1j * np.radians(skew)) + complex(*size) / 2
    return np.stack([points.real, points.imag], 1)


def paint(frame, points, colour):
    fine = np.zeros((2 * len(frame), 2 * frame.shape[1]), np.uint8)
    cv2.fillPoly(fine, [np.rint((2 * np.asarray(points) - 0.5) * 16).astype("i4")], 255, shift=4)
    cover = cv2.resize(fine, frame.shape[1::-1], interpolation=cv2.INTER_AREA) / np.float32(255)
    return cv2.blendLinear(frame, np.full_like(frame, colour), 1 - cover, cover)


def scene(*shapes, size=(900, 900), belt=30, rails=None, **placing):
    """Of (shape, colour) pairs, from the lowest up; by default one cream square."""
    frame = np.full((*size[::-1], 3), belt, np.uint8)
    if rails is not None:
        frame[size[1] // 3 :][:30] = frame[2 * size[1] // 3 :][:30] = rails
        for x in range(40, size[0], 130):
            cv2.circle(frame, (x, 30), 9, (230,) * 3, -1)
    for shape, colour in shapes or [(SQUARE, CREAM)]:
        frame = paint(frame, placed(shape, size, **placing), colour)
    noise = np.random.default_rng(0).integers(-3, 4, (*frame.shape[:2], 1), np.int16)
    return (cv2.GaussianBlur(frame, (0, 0), 0.8) + noise).clip(0, 255).astype(np.uint8)


def broken(shape, mm):
    """With its first corner off, so far along each side."""
    before, after = (np.sign(shape[n] - shape[0]) for n in (-1, 1))
    return np.array([shape[0] + mm * before, shape[0] + mm * after, *shape[1:]])


def judged(frame, taught=None, **rules):
    view = Recipe.bind("any", Rules(**rules), find_model).view(None)
    seen = look_over(frame, view, taught)
    return grade_view(seen.findings, seen.survey, view)
