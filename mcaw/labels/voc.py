"""Pascal VOC: an XML file an image, with named boxes in pixels."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree as ET

from mcaw.errors import BadLabels
from mcaw.files import entries
from mcaw.labels.samples import (
    ImageIndex,
    Label,
    child,
    image_size,
    make_sample,
    part_of,
    read_bytes,
    read_lines,
    turned,
)
from mcaw.types import Dataset, Sample

_CORNERS = ("xmin", "ymin", "xmax", "ymax")


def read(folder: Path, files: Sequence[Path]) -> tuple[Dataset, Dataset]:
    """The annotated images and the good ones beside them, split as ImageSets/Main says."""
    images = ImageIndex(child(folder, ["jpegimages"]) or folder)  # not the pictures of the labels
    roots = {file: _parse(file) for file in files}
    used = {_text(o, "name") for root in roots.values() for o in root.findall("object")}
    names = tuple(sorted(used - {""}))
    labelled: dict[Path, Sample] = {}
    for file, root in roots.items():
        sample = _sample(file, root, images, names)
        if labelled.setdefault(sample.path, sample) is not sample:
            raise BadLabels(f"{file}: another file labels {sample.path} too")
    samples = images.with_unlabelled(labelled)
    train, val, test = (_image_set(folder, part, images) for part in ("train", "val", "test"))
    # CVAT lists the frames that are in no subset as `default`.
    rest = {sample.path for sample in samples} - val - test
    train = train | _image_set(folder, "default", images) if train else rest
    training, validation = (tuple(s for s in samples if s.path in p) for p in (train, val or test))
    return Dataset(names, training), Dataset(names, validation)


def _parse(file: Path) -> ET.Element:
    try:
        root = ET.fromstring(read_bytes(file))  # noqa: S314 - expat fetches no outside entity
    except (ET.ParseError, ValueError, LookupError) as error:
        raise BadLabels(f"{file}: not valid XML: {error}") from error
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]  # without its namespace
    if root.tag != "annotation":
        raise BadLabels(f"{file}: expected Pascal VOC's <annotation>, found <{root.tag}>")
    return root


def _sample(file: Path, root: ET.Element, images: ImageIndex, names: tuple[str, ...]) -> Sample:
    # <filename> goes stale when a pair is renamed, so the file's own name comes first.
    named = Path(_text(root, "filename") or "image.jpg")
    mirrored = (images.folder.name if p.lower() == "annotations" else p for p in file.parts)
    own = Path(*mirrored).with_suffix(named.suffix or ".jpg")
    wanted = own if images.has(own.name) or not _text(root, "filename") else named
    image = images.find(str(wanted), str(file), hint=file.parent.name)
    width, height = (
        round(_number(root, tag, str(file))) if _text(root, tag) else 0
        for tag in ("size/width", "size/height")
    )
    labels = []
    for n, found in enumerate(root.findall("object"), 1):
        place = f"{file}, object {n}"
        if not _text(found, "name"):
            raise BadLabels(f"{place}: <name> is missing")
        labels.append(Label(place, names.index(_text(found, "name")), _box(found, place)))
    return make_sample(image, image_size(image, (width, height), str(file)), labels)


def _box(found: ET.Element, place: str) -> Sequence[float]:
    x1, y1, x2, y2 = (_number(found, f"bndbox/{corner}", place) for corner in _CORNERS)
    rotation = found.find("attributes/attribute[name='rotation']")  # CVAT's
    turn = 0 if rotation is None else _number(rotation, "value", place)
    # A box that was dragged up or to the left may have its corners in the other order.
    return turned((min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)), turn)


def _text(element: ET.Element, tag: str) -> str:
    return element.findtext(tag, "").strip()


def _number(element: ET.Element, tag: str, place: str) -> float:
    text = _text(element, tag)
    try:
        float(text).as_integer_ratio()  # refuses nan and inf
    except (ValueError, OverflowError):
        raise BadLabels(f"{place}: <{tag}> must be a number, not {text!r}") from None
    return float(text)


def _image_set(folder: Path, part: str, images: ImageIndex) -> set[Path]:
    sets = child(folder, ["imagesets"])
    main = sets and child(sets, ["main"])
    lists = [p for p in entries(main) if (part_of(p.stem) or p.stem) == part] if main else []
    lines = [(place, line.strip('"')) for file in lists for place, line in read_lines(file)]
    return {images.find(f"{images.folder.name}/{stem}.jpg", place) for place, stem in lines}
