"""labelme: a JSON file an image, with named shapes in pixels."""

import math
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

from pydantic import BaseModel, ConfigDict, Field

from mcaw.errors import BadLabels
from mcaw.labels.samples import (
    ImageIndex,
    Label,
    image_size,
    make_sample,
    read_bytes,
    read_json,
    validated,
)
from mcaw.types import Dataset, Sample

_NOT_DEFECTS = ("_background_", "__ignore__")  # labelme's own two classes
_THIN = ("point", "points", "line", "linestrip")
_PEN = 10  # pixels: the width that labelme gives a line or a point in its masks


class _Shape(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    label: str = Field(min_length=1)
    points: list[tuple[float, float]] = Field(min_length=1)
    shape_type: str | None = None


class _File(BaseModel):
    shapes: list[_Shape]
    image: str = Field(alias="imagePath")
    width: int | None = Field(None, alias="imageWidth")
    height: int | None = Field(None, alias="imageHeight")


def is_label_file(file: Path) -> bool:
    if file.suffix.lower() != ".json" or not file.is_file():
        return False
    content = read_bytes(file)
    return b'"shapes"' in content and b'"imagePath"' in content


def read(folder: Path, files: Sequence[Path], *, with_good: bool = True) -> Dataset:
    """The labelled images, and as good tiles the others in their folders."""
    images = ImageIndex(folder)
    documents = {file: validated(_File, read_json(file), file) for file in files}
    used = {shape.label for document in documents.values() for shape in document.shapes}
    names = tuple(sorted(used - set(_NOT_DEFECTS)))
    samples: dict[Path, Sample] = {}
    for file, document in documents.items():
        image = _image(file, PureWindowsPath(document.image), images)
        if image in samples:
            raise BadLabels(f"{file}: another file labels {image} too")
        labels = [
            Label(f"{file}, shapes[{n}]", names.index(shape.label), _box(shape))
            for n, shape in enumerate(document.shapes)
            if shape.label in names
        ]
        size = image_size(image, (document.width or 0, document.height or 0), str(file))
        samples[image] = make_sample(image, size, labels)
    return Dataset(names, images.with_unlabelled(samples) if with_good else tuple(samples.values()))


def _image(file: Path, named: PureWindowsPath, images: ImageIndex) -> Path:
    # imagePath goes stale when a pair is renamed, so an image of the file's own name comes first.
    own = file.with_suffix(named.suffix)
    for image in (own, file.parent / named.as_posix()):
        if found := images.at(image):
            return found
    return images.find(str(own if images.has(own.name) else named), str(file))


def _box(shape: _Shape) -> tuple[float, float, float, float]:
    if shape.shape_type == "circle":  # its centre, then a point on its rim
        (x, y), radius = shape.points[0], math.dist(shape.points[0], shape.points[-1])
        return x - radius, y - radius, x + radius, y + radius
    xs, ys = zip(*shape.points, strict=True)
    least = _PEN if shape.shape_type in _THIN else 0
    dx, dy = (max(least - (max(values) - min(values)), 0) / 2 for values in (xs, ys))
    return min(xs) - dx, min(ys) - dy, max(xs) + dx, max(ys) + dy
