"""COCO: one JSON file of images, categories and annotations, with boxes as x, y, width, height."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, FiniteFloat

from mcaw.errors import BadLabels
from mcaw.labels.samples import ImageIndex, Label, image_size, make_sample, turned, validated
from mcaw.types import Dataset

Id = int | str


class _Record(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class _Image(_Record):
    id: Id
    file_name: str
    width: int | None = None
    height: int | None = None
    tile: str | None = None


class _Category(_Record):
    id: Id
    name: str = Field(min_length=1)
    supercategory: str | None = None


class _Attributes(_Record):
    rotation: FiniteFloat = 0  # CVAT's, in degrees; its bbox is the box before the turn


class _Annotation(_Record):
    image_id: Id
    category_id: Id
    bbox: tuple[float, float, float, float]
    attributes: _Attributes | list[Any] | None = None  # other tools write a list


class _File(_Record):
    images: list[_Image] = Field(min_length=1)
    categories: list[_Category]
    annotations: list[_Annotation]


def read(path: Path, document: Any) -> Dataset:
    """The images that the file lists; those with no annotation are good tiles."""
    file = validated(_File, document, path)
    _check_ids(file.images, f"{path}, images")
    _check_ids(file.categories, f"{path}, categories")
    classes = _classes(file)
    names = tuple(dict.fromkeys(classes.values()))
    labels: dict[str, list[Label]] = {str(image.id): [] for image in file.images}
    for n, annotation in enumerate(file.annotations):
        place = f"{path}, annotations[{n}]"
        if str(annotation.image_id) not in labels:
            raise BadLabels(f"{place}: no image has the id {annotation.image_id}")
        if str(annotation.category_id) not in classes:
            raise BadLabels(f"{place}: no category has the id {annotation.category_id}")
        x, y, width, height = annotation.bbox
        index = names.index(classes[str(annotation.category_id)])
        turn = getattr(annotation.attributes, "rotation", 0)
        box = turned((x, y, x + width, y + height), turn)
        labels[str(annotation.image_id)].append(Label(place, index, box))

    folder = path.absolute().parent
    images = ImageIndex(folder.parent if folder.name.lower() == "annotations" else path.parent)
    samples = []
    for n, image in enumerate(file.images):
        place = f"{path}, images[{n}]"
        found = path.parent / image.file_name
        if not found.is_file():
            found = images.find(image.file_name, place, hint=path.stem)
        size = image_size(found, (image.width or 0, image.height or 0), place)
        samples.append(make_sample(found, size, labels[str(image.id)], image.tile or None))
    return Dataset(names, tuple(samples))


def _check_ids(records: Sequence[_Image | _Category], place: str) -> None:
    seen = set()
    for n, record in enumerate(records):
        if str(record.id) in seen:
            raise BadLabels(f"{place}[{n}]: the id {record.id} is used twice")
        seen.add(str(record.id))


def _classes(file: _File) -> dict[str, str]:
    """Names by id, less the unused parent category that Roboflow adds."""
    used = {str(annotation.category_id) for annotation in file.annotations}
    parents = {c.supercategory for c in file.categories if c.supercategory != c.name}
    return {
        str(c.id): c.name for c in file.categories if str(c.id) in used or c.name not in parents
    }
