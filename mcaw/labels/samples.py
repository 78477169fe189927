"""What every format shares: finding an image, and checking its boxes against it."""

import json
import logging
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any, TypeVar
from urllib.parse import unquote

import numpy as np
from pydantic import TypeAdapter, ValidationError

from mcaw.decode import read_header
from mcaw.errors import BadImage, BadLabels
from mcaw.files import entries, is_image, walk
from mcaw.types import Sample

T = TypeVar("T")
Size = tuple[int, int]  # width, height

log = logging.getLogger(__name__)

# Also as COCO (val2017), CVAT (obj_Train_data) and MVTec AD 2 (test_public) name their parts.
_PART = re.compile(
    r"(obj_)?((?P<train>train(ing)?)|(?P<val>val(id(ation)?)?)|(?P<test>test(ing)?))"
    r"(\d{4}|_data|_public)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Label:
    """One box as a file gave it, and the place to name if it is wrong."""

    place: str
    index: int
    box: Sequence[float]  # x1, y1, x2, y2


def part_of(name: str) -> str | None:
    """`train`, `val` or `test`, if a folder, a list or a key of this name is such a part."""
    found = _PART.fullmatch(name)
    return next(part for part, text in found.groupdict().items() if text) if found else None


def child(folder: Path, names: Sequence[str]) -> Path | None:
    """The subfolder that has one of these names, in any case."""
    return next((p for p in entries(folder) if p.name.lower() in names and p.is_dir()), None)


def plain_name(name: str) -> str:
    """One spelling of a file's name: Label Studio percent-encodes it, and macOS splits accents."""
    return unicodedata.normalize("NFC", unquote(name, errors="surrogateescape")).casefold()


class ImageIndex:
    """The images under a folder, found by a path that may have been written on another machine."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.images = [path for path in walk(folder) if is_image(path)]
        self._by_stem: dict[str, list[Path]] = defaultdict(list)
        for path in self.images:
            self._by_stem[plain_name(path.stem)].append(path)

    def has(self, name: str) -> bool:
        return plain_name(PureWindowsPath(name).stem) in self._by_stem

    def at(self, path: Path) -> Path | None:
        """The image at exactly this place, as the index spells its path."""
        namesakes = self._by_stem.get(plain_name(path.stem), [])
        return next((image for image in namesakes if image.resolve() == path.resolve()), None)

    def find(self, name: str, place: str, hint: str = "") -> Path:
        """The image whose path ends most like `name`; among equals, in a folder named in `hint`."""
        wanted = PureWindowsPath(name)  # takes both kinds of slash

        def likeness(path: Path) -> tuple[bool, int, bool, bool]:
            pairs = zip(reversed(path.parent.parts), reversed(wanted.parent.parts), strict=False)
            same = [plain_name(ours) == plain_name(theirs) for ours, theirs in pairs]
            return (
                path.suffix.lower() == wanted.suffix.lower(),
                [*same, False].index(False),
                path.parent.name in hint,
                path.stem == wanted.stem,
            )

        if not self.has(name):
            raise BadLabels(f"{place}: there is no image {name} under {self.folder}")
        best, *others = sorted(self._by_stem[plain_name(wanted.stem)], key=likeness, reverse=True)
        if others and likeness(others[0]) == likeness(best):
            raise BadLabels(f"{place}: {name} could be {best} or {others[0]}")
        return best

    def with_unlabelled(self, labelled: dict[Path, Sample]) -> tuple[Sample, ...]:
        """These samples and, as good tiles, the other images in their folders, less their masks."""
        stems = {(path.parent, path.stem) for path in labelled}
        folders = {folder for folder, _ in stems}
        others = [p for p in self.images if p.parent in folders and (p.parent, p.stem) not in stems]
        samples = labelled | {path: make_sample(path, image_size(path), ()) for path in others}
        return tuple(samples[path] for path in sorted(samples))


def image_size(path: Path, stated: Size = (0, 0), place: str = "") -> Size:
    """The upright size from the image's header, which must be the one that the labels state."""
    try:
        header = read_header(path)
    except BadImage as error:
        raise BadLabels(str(error)) from error
    size = header.width, header.height
    if all(stated) and stated != size:
        raise BadLabels(
            f"{place}: the labels are for {stated[0]}x{stated[1]} pixels, but {path} is "
            f"{size[0]}x{size[1]} when upright; it was resized or rotated after labelling"
        )
    return size


def make_sample(path: Path, size: Size, labels: Iterable[Label], tile: str | None = None) -> Sample:
    """A sample with its boxes checked and clipped to the image. A repeated box counts once."""
    boxes = ((label.index, _clipped(label, size)) for label in labels)
    rows = list(dict.fromkeys((index, box) for index, box in boxes if box))
    original, augmented, _ = path.name.partition(".rf.")  # Roboflow's copies of one photograph
    return Sample(
        path,
        np.array([box for _, box in rows], np.float32).reshape(-1, 4),
        np.array([index for index, _ in rows], np.int64),
        original if augmented and tile is None else tile,
    )


def turned(box: Sequence[float], degrees: float) -> Sequence[float]:
    """The upright box around one that is turned about its centre, as CVAT's `rotation` is."""
    if not degrees:
        return box
    x1, y1, x2, y2 = box
    cos, sin = (round(abs(f(math.radians(degrees))), 12) for f in (math.cos, math.sin))
    width, height = (x2 - x1) * cos + (y2 - y1) * sin, (x2 - x1) * sin + (y2 - y1) * cos
    x, y = (x1 + x2) / 2, (y1 + y2) / 2
    return x - width / 2, y - height / 2, x + width / 2, y + height / 2


def _clipped(label: Label, size: Size) -> tuple[float, ...] | None:
    if not all(map(math.isfinite, label.box)):
        raise BadLabels(f"{label.place}: the box has a value that is not a finite number")
    x1, y1, x2, y2 = label.box
    shown = f"({x1:g}, {y1:g}) to ({x2:g}, {y2:g})"
    if x2 < x1 or y2 < y1:
        raise BadLabels(f"{label.place}: the box from {shown} has a negative width or height")
    if x2 == x1 or y2 == y1:  # a stray click in the labelling tool
        log.warning("warning: %r: the box from %s has no area, and is skipped", label.place, shown)
        return None
    box = max(x1, 0), max(y1, 0), min(x2, size[0]), min(y2, size[1])
    if box[2] <= box[0] or box[3] <= box[1]:
        raise BadLabels(
            f"{label.place}: the box from {shown} lies outside the {size[0]}x{size[1]} image"
        )
    return box


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise BadLabels(f"{path}: {error.strerror}") from error


def read_lines(path: Path) -> list[tuple[str, str]]:
    """The place and the text of each line that is not blank."""
    try:
        lines = read_bytes(path).decode("utf-8-sig").splitlines()
    except UnicodeDecodeError as error:
        raise BadLabels(f"{path}: the file is not UTF-8 text; save it as UTF-8") from error
    return [(f"{path}, line {n}", line.strip()) for n, line in enumerate(lines, 1) if line.strip()]


def read_json(path: Path) -> Any:
    try:
        return json.loads(read_bytes(path))
    except json.JSONDecodeError as error:
        raise BadLabels(f"{path}, line {error.lineno}: not valid JSON: {error.msg}") from error
    except UnicodeDecodeError as error:
        raise BadLabels(f"{path}: the file is not UTF-8 text; save it as UTF-8") from error
    except (ValueError, RecursionError) as error:  # a number or a nesting without end
        raise BadLabels(f"{path}: not valid JSON: {error}") from error


def validated(shape: type[T], document: Any, path: Path) -> T:
    """The document as `shape`, or an error that names the place, such as annotations[3].bbox."""
    try:
        return TypeAdapter(shape).validate_python(document)
    except ValidationError as error:
        first = error.errors()[0]
        place = "".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in first["loc"])
        raise BadLabels(f"{path}, {place.lstrip('.') or 'top level'}: {first['msg']}") from error
