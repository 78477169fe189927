"""The Tianchi 2021 tile competition: one JSON list of boxes, each naming its image."""

import re
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from mcaw.errors import BadLabels
from mcaw.labels.samples import ImageIndex, Label, Size, image_size, make_sample, validated
from mcaw.types import Dataset

# Categories 1 to 8; 0 is background, and the last two came with the second round.
NAMES = (
    "edge",
    "corner",
    "white_dot",
    "light_block",
    "dark_block",
    "aperture",
    "marker",
    "scratch",
)
_FIRST_ROUND = 6
_TILE = re.compile(r"(.+?)_t\d+_CAM", re.IGNORECASE)  # 197_2_t20201119084916148_CAM1.jpg


class _Row(BaseModel):
    name: str
    image_width: int = 0
    image_height: int = 0
    category: int = Field(ge=0, le=len(NAMES))
    bbox: tuple[float, float, float, float]


def read(path: Path, document: Any) -> Dataset:
    """The labelled images, and as good tiles the others in their folders."""
    rows = validated(list[_Row], document, path)
    if not rows:
        raise BadLabels(f"{path}: the list of boxes is empty")
    images = ImageIndex(path.parent)
    sizes: dict[Path, Size] = {}
    labels: dict[Path, list[Label]] = defaultdict(list)
    for n, row in enumerate(rows):
        place = f"{path}, [{n}]"
        image = images.find(row.name, place)
        stated = row.image_width, row.image_height
        if sizes.get(image) != stated:
            sizes[image] = image_size(image, stated, place)
        if row.category:
            labels[image].append(Label(place, row.category - 1, row.bbox))
    found = images.with_unlabelled({p: make_sample(p, sizes[p], labels[p]) for p in sizes})
    samples = (replace(sample, tile=_tile_of(sample.path) or sample.tile) for sample in found)
    return Dataset(NAMES[: max(_FIRST_ROUND, *(row.category for row in rows))], tuple(samples))


def _tile_of(image: Path) -> str | None:
    found = _TILE.match(image.name)
    return found[1] if found else None
