"""Follows the line inside a box, and measures it on profiles across it."""

from dataclasses import dataclass

import cv2
import numpy as np

from mcaw.types import Array

PROFILES = 64  # at most; so a long line costs little more than a short one
OCTAVES = 6  # a line is sought at 3 px wide, at twice that, and so on
MARGIN = 200  # px beside the box, at most, that show the glaze
SHORTEST = 12  # px


@dataclass(frozen=True)
class Line:
    path: Array  # (N, 2), from end to end
    crossings: Array  # (N, 2), where each profile met it; a few may be astray
    width: float  # px, at half its depth
    contrast: float  # levels, in the channel that shows it most; under 0 if it is darker

    @property
    def length(self) -> float:
        return float(np.hypot(*np.diff(self.path, axis=0).T).sum())

    @property
    def measures(self) -> tuple[float, float, float, float]:
        return self.length, self.width, self.length * self.width, abs(self.contrast)


def follow(frame: Array, box: Array, contour: Array | None) -> Line | None:
    """None unless one line runs through most of the box, along its longer side."""
    upright = box[3] - box[1] > box[2] - box[0]
    axes = [1, 0] if upright else [0, 1]
    image = np.atleast_3d(frame if upright else frame.swapaxes(0, 1))  # (along, across, channels)
    (start, low), (stop, high) = box.reshape(2, 2)[:, axes].clip(0, image.shape[:2]).astype(int)
    if stop - start < SHORTEST or high <= low:
        return None
    along = np.linspace(start, stop - 1, min(stop - start, PROFILES)).round().astype(int)
    margin = min(2 * (high - low) + 16, MARGIN)
    first = max(low - margin, 0)
    profiles = image[along, first : high + margin].astype(np.float32)
    if contour is not None:
        scale = (len(along) - 1) / (stop - start - 1), 1
        _hide_the_belt(profiles, (contour[:, axes] - [start, first]) * scale)
    channel = max(cv2.split(profiles), key=lambda p: np.ptp(p[::4], axis=1).sum())
    across, on, step = _course(channel, low - first, high - first, (stop - start) / len(along))
    if on.mean() < 0.5 or not (section := _cross_section(channel[on], across[on], 6 * step + 3)):
        return None
    # Few points, so that the jitter of single pixels adds nothing to the length.
    points = np.column_stack([along[on], across[on] + first]).astype(np.float32) + 0.5
    path = cv2.approxPolyDP(points, 1.5 * step, closed=False).reshape(-1, 2)
    reach, length = np.ptp(path[:, 0]), np.hypot(*np.diff(path, axis=0).T).sum()
    # A course much longer than the box has jumped between two lines.
    if reach < 0.7 * (stop - start) - 16 or length > 1.4 * np.hypot(stop - start, high - low):
        return None
    width, contrast = section
    width *= float(reach / length)  # the profiles cut it aslant
    return Line(path[:, axes], points[:, axes], width, contrast)


def _hide_the_belt(profiles: Array, contour: Array) -> None:
    """Paint what lies off the tile in the colour of the glaze."""
    on_tile: Array = np.zeros(profiles.shape[:2], np.uint8)
    cv2.fillPoly(on_tile, [contour[:, ::-1].round().astype(np.int32)], 1)
    on_tile = cv2.erode(on_tile, np.ones((1, 9), np.uint8))
    profiles[on_tile == 0] = cv2.mean(profiles, on_tile)[: profiles.shape[2]]


def _course(profiles: Array, low: int, high: int, apart: float) -> tuple[Array, Array, int]:
    """Where each profile crosses the line, whether it does, and the step that shows it best."""
    courses = []
    for step in (2**octave for octave in range(OCTAVES)):
        ridge = cv2.blur(profiles, (3, 1)) - cv2.blur(profiles, (11, 1))
        ridge = ridge[:, low // step : -(-high // step)]
        for view in (ridge, -ridge):
            across, strength = view.argmax(1).astype(np.float32), view.max(1)
            usual = np.sort(strength)[len(strength) // 2]
            course = cv2.medianBlur(across[:, None], 5)[:, 0]
            on = (strength > 0.4 * usual) & (np.abs(across - course) <= 2 + apart / step / 2)
            places = ((across + low // step + 0.5) * step).astype(int)
            courses.append((usual * on.mean() ** 2, places, on, step))
        if 4 * step > high - low:
            break
        profiles = cv2.resize(profiles, None, fx=0.5, fy=1)
    return max(courses, key=lambda course: course[0])[1:]


def _cross_section(profiles: Array, across: Array, reach: int) -> tuple[float, float] | None:
    """The width and the depth of the median profile. None if it is a step, and not a line."""
    columns = (across[:, None] + np.arange(-reach, reach + 1)).clip(0, profiles.shape[1] - 1)
    section = np.sort(profiles[np.arange(len(across))[:, None], columns], 0)[len(across) // 2]
    before, after = section[: reach // 3].mean(), section[-reach // 3 :].mean()
    section = section - (before + after) / 2
    depth = float(max(section[reach - 1 : reach + 2], key=abs))
    if abs(before - after) >= 0.7 * abs(depth):
        return None
    return float((2 * section / depth - 0.5).clip(0, 1).sum()), depth
