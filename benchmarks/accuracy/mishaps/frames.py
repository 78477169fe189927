"""One frame with a mishap, or with none."""

from collections.abc import Sequence
from pathlib import Path

from benchmarks.accuracy.mishaps import in_the_camera, on_the_belt
from benchmarks.accuracy.mishaps.stage import Stage
from mcaw.types import Array

_BELT = {each.__name__: each for each in on_the_belt.MISHAPS}
_LIGHT = {each.__name__: each for each in in_the_camera.OF_THE_LIGHT}
_PIXELS = {each.__name__: each for each in in_the_camera.OF_THE_PIXELS}
MISHAPS = [*_BELT, *_LIGHT, *_PIXELS]


def frame_with(mishap: str | None, seed: int, photographs: Sequence[Path] = ()) -> Array:
    stage = Stage(seed, photographs)
    if mishap in _BELT:
        _BELT[mishap](stage)
    light = stage.scene()
    pixels = stage.exposed(_LIGHT[mishap](stage, light) if mishap in _LIGHT else light)
    return stage.sent(_PIXELS[mishap](stage, pixels) if mishap in _PIXELS else pixels)
