"""Pascal VOC: an XML file an image, with named boxes in pixels."""

from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree as ET

from mcaw.errors import BadLabels
from mcaw.labels.samples import (
    TRAIN,
    VAL,
    ImageIndex,
    Label,
    image_size,
    make_sample,
    read_bytes,
    read_lines,
)
from mcaw.types import Dataset, Sample

_CORNERS = ("xmin", "ymin", "xmax", "ymax")


def read(folder: Path, files: Sequence[Path]) -> tuple[Dataset, Dataset | None]:
    """The annotated images and the good ones beside them, split as ImageSets/Main says."""
    images = ImageIndex(folder)
    roots = {file: _parse(file) for file in files}
    used = {_text(o, "name") for root in roots.values() for o in root.findall("object")}
    names = tuple(sorted(used - {""}))
    samples: dict[Path, Sample] = {}
    for file, root in roots.items():
        sample = _sample(file, root, images, names)
        if samples.setdefault(sample.path, sample) is not sample:
            raise BadLabels(f"{file}: another file labels {sample.path} too")
    for image in images.unlabelled(samples):
        samples[image] = make_sample(image, image_size(image), ())
    ordered = [samples[image] for image in sorted(samples)]
    train, val = (_image_set(folder, part, ordered) for part in (TRAIN, VAL))
    held = {sample.path for sample in val}
    train = train or tuple(sample for sample in ordered if sample.path not in held)
    if not train:
        return Dataset(names, val), None
    return Dataset(names, train), Dataset(names, val) if val else None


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
    own = file.with_suffix(named.suffix or ".jpg")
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
        box = [_number(found, f"bndbox/{corner}", place) for corner in _CORNERS]
        labels.append(Label(place, names.index(_text(found, "name")), box))
    return make_sample(image, image_size(image, (width, height), str(file)), labels)


def _text(element: ET.Element, tag: str) -> str:
    return element.findtext(tag, "").strip()


def _number(element: ET.Element, tag: str, place: str) -> float:
    text = _text(element, tag)
    try:
        float(text).as_integer_ratio()  # refuses nan and inf
    except (ValueError, OverflowError):
        raise BadLabels(f"{place}: <{tag}> must be a number, not {text!r}") from None
    return float(text)


def _image_set(folder: Path, part: Sequence[str], samples: list[Sample]) -> tuple[Sample, ...]:
    by_stem = {sample.path.stem: sample for sample in samples}
    lists = (folder / "ImageSets" / "Main" / f"{name}.txt" for name in part)
    lines = [line for file in lists if file.is_file() for line in read_lines(file)]
    for place, stem in lines:
        if stem not in by_stem:
            raise BadLabels(f"{place}: there is no image named {stem}")
    return tuple(by_stem[stem] for stem in dict.fromkeys(stem for _, stem in lines))
