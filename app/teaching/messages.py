"""What the gateway and its teaching process tell each other."""

from pathlib import Path
from typing import Any, NamedTuple

from tilesight.db.products.teachings import Material
from tilesight.history.teaching_jobs import TaughtCamera
from tilesight.settings import Settings


class CameraLesson(NamedTuple):
    camera: str | None
    name: str  # of the model
    materials: list[Material]
    extends: str | None  # a model's digest


class Round(NamedTuple):
    settings: Settings
    scratch: Path
    lessons: list[CameraLesson]
    all_good: bool  # as reviews found


class RoundProgress(NamedTuple):
    step: str
    share: float


class CameraResult(NamedTuple):
    camera: TaughtCamera
    folder: Path
    pictures: dict[str, Any]
