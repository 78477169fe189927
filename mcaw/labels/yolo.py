"""YOLO: a text file an image, each row a class and a box or polygon in fractions of the image."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath
from typing import Any

import yaml

from mcaw.errors import BadLabels
from mcaw.files import entries, find_images, is_image, walk
from mcaw.labels.samples import (
    Label,
    Size,
    image_size,
    make_sample,
    part_of,
    plain_name,
    read_bytes,
    read_lines,
)
from mcaw.types import Dataset

_NAME_LISTS = ("classes.txt", "obj.names", "classes.names", "_darknet.labels")
_FOLDERS = ("labels", "Labels")
_PART = re.compile(r"(images|obj_|train|val|test).*", re.IGNORECASE)
_ROBOFLOW = re.compile(r"\.\./(train|valid|test)/images")  # listed even if the export has none
_ROW = re.compile(rb"(\xef\xbb\xbf)?\s*\d+(\s+[\d.e-]+){4}")
_SLACK = 0.1  # labelling tools let a box overhang the image a little
_MAX_UNNAMED = 1000


def find_config(folder: Path) -> Path | None:
    """The folder's data.yaml, under that or any other name."""
    files = [p for p in entries(folder) if p.suffix.lower() in (".yaml", ".yml")]
    configs = [p for p in files if p.stem.lower() == "data"] or [
        p for p in files if re.search(rb"(?m)^\W*names\W*:", read_bytes(p))
    ]
    if len(configs) > 1:
        raise BadLabels(f"{folder}: give one of {', '.join(p.name for p in configs)}")
    return configs[0] if configs else None


def lists_parts(path: Path) -> bool:
    """Whether a data.yaml says where its images are. Some hold only the classes' names."""
    return bool(_parts(_load(path)))


def read_config(path: Path) -> tuple[Dataset, Dataset]:
    """The training and validation parts that a data.yaml lists. Either may be empty."""
    config = _load(path)
    names = _names(config, path)
    keys = _parts(config)
    train, val = (_listed_images(config, keys[part], path) for part in ("train", "val"))
    if not val:
        val = _listed_images(config, keys["test"], path, optional=True)
    if not (images := train or val):
        raise BadLabels(f"{path}: none of the folders of images that it lists was found")
    parts = _read(train, names), _read(val if val != train else [], names)
    if not has_labels(train + val):
        raise BadLabels(f"{path}: no label files in {_label_folders(images[0].parent)[0]}")
    return parts


def _parts(config: dict[str, Any]) -> dict[str, list[str]]:
    """The keys of each part. CVAT lists a subset of any other name too, which is for training."""
    keys = defaultdict(list)
    for key, value in config.items():
        if part := part_of(key) or ("train" if value == f"{key}.txt" else None):
            keys[part].append(key)
    return keys


def has_labels(images: Sequence[Path]) -> bool:
    return any(_label_files(images).values())


def read_folder(folder: Path, images: Sequence[Path]) -> Dataset:
    """One part of a data set, with the class names found in or just above its folder."""
    label_folder = next(file for file in _label_files(images).values() if file).parent
    places = [label_folder, folder.resolve()]
    while _PART.fullmatch(places[-1].name):  # higher up, a data.yaml would be another data set's
        places.append(places[-1].parent)
    for place in places:
        if config := find_config(place):
            return _read(images, _names(_load(config), config))
        if lists := [place / name for name in _NAME_LISTS if (place / name).is_file()]:
            return _read(images, _distinct([name for _, name in read_lines(lists[0])], lists[0]))
    numbered = _read(images, tuple(f"class_{index}" for index in range(_MAX_UNNAMED)))
    count = max(int(sample.labels.max(initial=-1)) for sample in numbered.samples) + 1
    return Dataset(numbered.names[:count], numbered.samples)


def _load(path: Path) -> dict[str, Any]:
    try:
        # This loader builds nothing but text, so a class named `no` or `007` keeps its name.
        config = yaml.load(read_bytes(path), yaml.BaseLoader)  # noqa: S506
    except (yaml.YAMLError, RecursionError) as error:
        raise BadLabels(f"{path}: not valid YAML: {' '.join(str(error).split())}") from error
    if not isinstance(config, dict):
        raise BadLabels(f"{path}: expected `train`, `val` and `names`")
    return {key: value for key, value in config.items() if value not in ("", "null", "~")}


def _names(config: dict[str, Any], path: Path) -> tuple[str, ...]:
    if "kpt_shape" in config:  # its rows would be taken for polygons
        raise BadLabels(f"{path}: these labels are key points; export them as boxes or polygons")
    names = config.get("names")
    if isinstance(names, dict):
        if set(names) != {str(index) for index in range(len(names))}:
            raise BadLabels(f"{path}: `names` must be numbered from 0 with no gaps")
        names = [names[str(index)] for index in range(len(names))]
    if not (isinstance(names, list) and names and all(n and isinstance(n, str) for n in names)):
        raise BadLabels(f"{path}: `names` must list the classes")
    if config.get("nc", str(len(names))) != str(len(names)):
        raise BadLabels(f"{path}: `nc` is {config['nc']}, but `names` lists {len(names)}")
    return _distinct(names, path)


def _distinct(names: list[str], path: Path) -> tuple[str, ...]:
    if not names:
        raise BadLabels(f"{path}: the file is empty; list the classes, one on each line")
    if repeated := [name for name in names if names.count(name) > 1]:
        raise BadLabels(f"{path}: the class {repeated[0]} is listed twice")
    return tuple(names)


def _listed_images(
    config: dict[str, Any], keys: Sequence[str], path: Path, *, optional: bool = False
) -> list[Path]:
    roots = [path.parent / str(config.get("path", "")).replace("\\", "/"), path.parent]
    values = {k: config[k] if isinstance(config[k], list) else [config[k]] for k in keys}
    listed = [(key, str(entry)) for key in keys for entry in values[key]]
    sources = []
    for key, entry in listed:
        try:
            source = _locate(entry, roots, f"{path}, `{key}`")
        except BadLabels:
            if optional or "roboflow" in config or _ROBOFLOW.fullmatch(entry):
                continue
            raise
        if source.suffix.lower() == ".txt":
            nearby = [source.parent, *roots]
            sources += [_locate(line, nearby, place) for place, line in read_lines(source)]
        else:
            sources.append(source)
    return list(dict.fromkeys(find_images(sources)))


def _locate(entry: str, roots: Sequence[Path], place: str) -> Path:
    """Roboflow writes ../train/images for ./train/images, and others their own machine's path."""
    written = PureWindowsPath(entry)
    parts = written.parts[1:] if written.anchor else written.parts
    # A bare `images` could be any part's, so a shortened path keeps two of its steps.
    tails = [Path(*parts[start:]) for start in range(1, len(parts) - 1)]
    exact = Path(written.as_posix())
    for tail in [*tails[:1], exact] if parts[:1] == ("..",) else [exact, *tails]:
        for root in roots:
            if found := _existing(root / tail):
                return found
    raise BadLabels(f"{place}: {entry} was not found from {roots[-1]}")


def _existing(path: Path) -> Path | None:
    """The path, or the one file in its folder that has its name in another spelling."""
    if path.exists():
        return path
    others = entries(path.parent) if path.parent.is_dir() else []
    found = [other for other in others if plain_name(other.name) == plain_name(path.name)]
    return found[0] if len(found) == 1 else None


def _label_folders(folder: Path) -> list[Path]:
    """Where the labels of a folder's images may lie: under `labels` for `images`, or in it."""
    parts = folder.absolute().parts
    steps = [n for n, part in enumerate(parts) if part.lower() in ("images", "jpegimages")]
    apart = [Path(*parts[:n], name, *parts[n + 1 :]) for n in steps[-1:] for name in _FOLDERS]
    return [*apart, Path(*parts)]


def _texts(folder: Path) -> list[Path]:
    """The text files that may label a folder's images, those in the likeliest place first."""
    places = [place for place in _label_folders(folder) if place.is_dir()]
    return [file for place in places for file in entries(place) if file.suffix.lower() == ".txt"]


def _label_files(images: Sequence[Path]) -> dict[Path, Path | None]:
    namesakes = defaultdict(list)
    for folder in {image.parent for image in images}:
        for file in _texts(folder):
            namesakes[folder, plain_name(file.stem)].append(file)
    return {i: _likeliest(i, namesakes[i.parent, plain_name(i.stem)]) for i in images}


def _likeliest(image: Path, files: Sequence[Path]) -> Path | None:
    """A file that is spelt exactly as another image is that image's, and not this one's."""
    exact = [file for file in files if file.stem == image.stem]
    free = (file for file in files if not image.with_stem(file.stem).exists())
    return next(iter(exact or free), None)


def _read(images: Sequence[Path], names: tuple[str, ...]) -> Dataset:
    for folder in dict.fromkeys(image.parent for image in images):
        _check_pairs(folder)
    samples = []
    for image, file in _label_files(images).items():
        size = image_size(image)
        samples.append(make_sample(image, size, _labels(file, size, len(names)) if file else ()))
    return Dataset(names, tuple(samples))


def _check_pairs(folder: Path) -> None:
    """An image with no label file is a good tile, so labels that match no image are an error."""
    images = {plain_name(image.stem): image for image in entries(folder) if is_image(image)}
    strays = [file for file in _texts(folder) if plain_name(file.stem) not in images]
    for place in filter(Path.is_dir, _label_folders(folder)):
        lone = (p for p in entries(place) if p.is_dir() and not (folder / p.name).exists())
        strays += [file for inner in lone for file in walk(inner) if file.suffix.lower() == ".txt"]
    for stray in strays:
        if "." in stray.stem and (image := images.get(plain_name(Path(stray.stem).stem))):
            raise BadLabels(f"{stray}: to label {image.name}, name it {image.stem}.txt")
        content = read_bytes(stray)
        if _ROW.match(content) or (stray.parent.name in _FOLDERS and not content.strip()):
            raise BadLabels(
                f"{stray}: there is no image of this name in {folder}; "
                "add the image, or rename or remove the label file"
            )


def _labels(file: Path, size: Size, classes: int) -> Iterator[Label]:
    for place, line in read_lines(file):
        fields = line.partition("#")[0].split()
        if not fields:
            continue
        try:
            index, *values = map(float, fields)
        except ValueError:
            raise BadLabels(
                f"{place}: expected numbers with decimal points and spaces between them, "
                f"not {line[:60]!r}"
            ) from None
        if not (index.is_integer() and 0 <= index < classes):
            raise BadLabels(f"{place}: class {fields[0]} is not one of 0 to {classes - 1}")
        box = _box(values, place)
        yield Label(place, int(index), [v * side for v, side in zip(box, size * 2, strict=True)])


def _box(values: list[float], place: str) -> tuple[float, float, float, float]:
    if len(values) < 4 or len(values) % 2:
        raise BadLabels(
            f"{place}: expected a class, then `cx cy w h` or a polygon's x y pairs; "
            f"found {len(values)} numbers after the class"
        )
    if wild := [value for value in values if not -_SLACK <= value <= 1 + _SLACK]:
        raise BadLabels(f"{place}: {wild[0]:g} is not a fraction of the image, from 0 to 1")
    if len(values) == 4:
        x, y, width, height = values
        return x - width / 2, y - height / 2, x + width / 2, y + height / 2
    xs, ys = values[::2], values[1::2]
    return min(xs), min(ys), max(xs), max(ys)
