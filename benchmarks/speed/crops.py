"""Writes rendered tiles as YOLO data sets: whole for us, and cut into crops for Ultralytics."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
import yaml

from benchmarks.frames import SMALL_DEFECTS, Layout, save
from mcaw.render import Scene

LABELLED = Layout((2000, 2000), tile=(1700, 1700), defects=24)


def labelled_tiles(count: int) -> list[Scene]:
    return [LABELLED.render(seed) for seed in range(count)]


def crops(scenes: Iterable[Scene], side: int) -> Iterator[Scene]:
    """One square around each defect, with the boxes that lie whole in it."""
    for scene in scenes:
        size = np.array(scene.frame.shape[1::-1])
        for box in scene.boxes:
            x, y = corner = (box[:2] - side / 2).clip(0, size - side).astype(int)
            boxes = scene.boxes - np.tile(corner, 2)
            (inside,) = ((boxes >= 0) & (boxes <= side)).all(1).nonzero()
            frame = scene.frame[y : y + side, x : x + side]
            labels = [scene.labels[index] for index in inside]
            yield Scene(frame, boxes[inside], labels, scene.corners - corner)


def write_yolo(scenes: Iterable[Scene], folder: Path) -> Path:
    """Return the data set's YAML file. Only speed is measured, so one part trains and validates."""
    for part in ("images", "labels"):
        (folder / part).mkdir(parents=True)
    for number, scene in enumerate(scenes):
        save(scene.frame, folder / "images" / f"{number}.jpg")
        low, high = np.hsplit(scene.boxes / np.tile(scene.frame.shape[1::-1], 2), 2)
        classes = [SMALL_DEFECTS.index(label) for label in scene.labels]
        rows = np.column_stack([classes, (low + high) / 2, high - low])
        np.savetxt(folder / "labels" / f"{number}.txt", rows, fmt="%d %f %f %f %f")
    description = folder / "data.yaml"
    parts = {"path": str(folder), "train": "images", "val": "images"}
    description.write_text(yaml.safe_dump(parts | {"names": list(SMALL_DEFECTS)}))
    return description
