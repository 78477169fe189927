"""Works out which format a file or folder is in, and where its validation part lies."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from mcaw.errors import BadLabels
from mcaw.files import entries, find_images, is_image, walk
from mcaw.labels import coco, labelme, mvtec, tianchi, voc, yolo
from mcaw.labels.parts import align, with_plain_names
from mcaw.labels.samples import child, image_size, make_sample, part_of, read_bytes, read_json
from mcaw.types import Dataset

Parts = tuple[Dataset, Dataset | None]

_INNER = ("annotations", "jpegimages")


def read_dataset(path: Path) -> Parts:
    """The data at a path, and its validation part if the layout has one. Both share their names."""
    try:
        train, val = _read(path)
    except OSError as error:  # a path in a label file that is too long, or not ours to look at
        raise BadLabels(f"{path}: {error.strerror}: {str(error.filename)[:200]}") from error
    return with_plain_names(train), val and with_plain_names(val)


def _read(path: Path) -> Parts:
    if not path.exists():
        raise BadLabels(f"{path}: no such file or folder")
    if path.is_dir():
        return _read_folder(path)
    if path.suffix.lower() in (".yaml", ".yml"):
        if yolo.lists_parts(path):
            return _paired(*yolo.read_config(path))
        return _read_unlisted(path.parent)
    if labelme.is_label_file(path):
        return labelme.read(path.parent, [path], with_good=False), None
    if path.suffix.lower() == ".json":
        return _read_json(path), None
    if is_image(path):
        return _read_image(path), None
    raise BadLabels(f"{path}: give a data set's folder, its data.yaml or its JSON file")


def read_good(path: Path) -> Dataset:
    """An image or a folder of images, all taken as free of defects."""
    return Dataset((), tuple(make_sample(p, image_size(p), ()) for p in find_images([path])))


def _read_image(image: Path) -> Dataset:
    if yolo.has_labels([image]):
        return yolo.read_folder(image.parent, [image])
    if labelme.is_label_file(file := image.with_suffix(".json")):
        return labelme.read(image.parent, [file], with_good=False)
    if (file := image.with_suffix(".xml")).is_file():
        raise BadLabels(f"{image}: {file} may hold its labels; give the folder")
    return read_good(image)


def _read_folder(folder: Path) -> Parts:
    if (config := yolo.find_config(folder)) and yolo.lists_parts(config):
        return _paired(*yolo.read_config(config))
    if folder.name.lower() in _INNER and child(folder.parent, ["annotations"]):
        return _read_folder(folder.parent)
    if files := _json_labels(folder):
        return _read_json_parts(folder, files)
    if (root := mvtec.find_root(folder)) and not _has_label_files(folder):
        return _paired(*mvtec.read(root, folder))
    held = [p for p in entries(folder) if not p.name.lower().startswith("readme")]
    if len(held) == 1 and held[0].is_dir() and held[0].name.lower() not in _INNER:
        return _read_folder(held[0])  # an unpacked archive, or an export with one part
    return _read_unlisted(folder)


def _read_unlisted(folder: Path) -> Parts:
    """A folder with no one file that lists its images."""
    files = list(walk(folder))
    annotations = _with_suffix(files, ".xml")
    for parent in (folder, None if annotations else child(folder, ["images"])):
        parts = {part_of(p.name): p for p in entries(parent) if p.is_dir()} if parent else {}
        found = [parts[part] for part in ("train", "val", "test") if part in parts]
        if len(found) > 1:
            return _paired(_read_folder(found[0])[0], _read_folder(found[1])[0])
    images = list(find_images([folder]))
    if yolo.has_labels(images):
        return yolo.read_folder(folder, images), None
    if annotations:
        return _paired(*voc.read(folder, annotations))
    if shapes := [file for file in files if labelme.is_label_file(file)]:
        return labelme.read(folder, shapes), None
    _check_unlabelled(folder, files, images)
    return read_good(folder), None


def _has_label_files(folder: Path) -> bool:
    files = list(walk(folder))
    stems = {file.stem for file in files if is_image(file)}
    return any(file.stem in stems for file in _with_suffix(files, ".txt", ".xml", ".json"))


def _with_suffix(files: Sequence[Path], *suffixes: str) -> list[Path]:
    return [file for file in files if file.suffix.lower() in suffixes]


def _json_labels(folder: Path) -> list[Path]:
    """The COCO and Tianchi files in a folder or its `annotations`."""
    files = [p for f in (folder, child(folder, ["annotations"])) if f for p in entries(f)]
    return [p for p in _with_suffix(files, ".json") if _mentions_boxes(p)]


def _mentions_boxes(file: Path) -> bool:
    content = read_bytes(file)
    boxes = b'"bbox"' in content or b'"annotations"' in content
    return boxes and not labelme.is_label_file(file)


def _read_json(path: Path) -> Dataset:
    match document := read_json(path):
        case [{"annotations": _, "data": _}, *_]:
            raise BadLabels(f"{path} is Label Studio's own format; export as COCO or YOLO")
        case list():
            return tianchi.read(path, document)
    return coco.read(path, document)


def _read_json_parts(folder: Path, files: list[Path]) -> Parts:
    if len(files) == 1:
        return _read_json(files[0]), None
    train, val, test = (
        [file for file in files if part in map(part_of, re.findall("[a-z]+", file.stem.lower()))]
        for part in ("train", "val", "test")
    )
    if len(train) != 1 or len(val) > 1:
        listed = ", ".join(file.name for file in files)
        raise BadLabels(f"{folder}: there are several label files; give one of {listed}")
    data, held = _read_json(train[0]), val or test
    return _paired(data, _read_json(held[0])) if len(held) == 1 else (data, None)


def _paired(train: Dataset, val: Dataset) -> Parts:
    if not (train.samples and val.samples):
        return train if train.samples else val, None
    names = tuple(dict.fromkeys(train.names + val.names))
    return align(train, names), align(val, names)


def _check_unlabelled(folder: Path, files: Sequence[Path], images: Sequence[Path]) -> None:
    """Defects taken for good tiles would spoil a model, so any sign of labels is a refusal."""
    signs = _with_suffix(files, ".json", ".csv", ".yaml", ".yml")
    stems = {image.stem for image in images}
    texts = _with_suffix(files, ".txt")
    signs += [p for p in texts if p.parent.name.lower() == "labels" or p.stem in stems]
    signs += [image for image in images if mvtec.is_mask(image, folder)]
    if signs:
        raise BadLabels(
            f"{signs[0]} may hold labels, but {folder} is not laid out as YOLO, COCO, Pascal VOC, "
            "labelme, MVTec or Tianchi; give the label file or one data set's folder, or move "
            "that file away if all the tiles are good"
        )
    names = {os.fsencode(image.name) for image in images}
    for file in _json_labels(folder.absolute().parent):
        if names & set(re.findall(rb'([^"/\\]+)"', read_bytes(file))):
            raise BadLabels(f"{folder}: {file} lists these images; give that file")
