"""What every format shares: finding an image, and checking its boxes against it."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any, TypeVar

import numpy as np
from pydantic import TypeAdapter, ValidationError

from mcaw.decode import read_header
from mcaw.errors import BadImage, BadLabels
from mcaw.files import is_image, walk
from mcaw.types import Sample

T = TypeVar("T")
Size = tuple[int, int]  # width, height

TRAIN = ("train", "training")
VAL = ("val", "valid", "validation")


@dataclass(frozen=True)
class Label:
    """One box as a file gave it, and the place to name if it is wrong."""

    place: str
    index: int
    box: Sequence[float]  # x1, y1, x2, y2


class ImageIndex:
    """The images under a folder, found by a path that may have been written on another machine."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.images = [path for path in walk(folder) if is_image(path)]
        self._by_stem: dict[str, list[Path]] = defaultdict(list)
        for path in self.images:
            self._by_stem[path.stem.casefold()].append(path)

    def has(self, name: str) -> bool:
        return PureWindowsPath(name).stem.casefold() in self._by_stem

    def find(self, name: str, place: str, hint: str = "") -> Path:
        """The image whose path ends most like `name`; among equals, in a folder named in `hint`."""
        wanted = PureWindowsPath(name.casefold())  # takes both kinds of slash

        def likeness(path: Path) -> tuple[int, bool]:
            pairs = zip(reversed(path.parts), reversed(wanted.parts), strict=False)
            same = [ours.casefold() == theirs for ours, theirs in pairs]
            return [*same, False].index(False), path.parent.name in hint

        if not self.has(name):
            raise BadLabels(f"{place}: there is no image {name} under {self.folder}")
        best, *others = sorted(self._by_stem[wanted.stem], key=likeness, reverse=True)
        if others and likeness(others[0]) == likeness(best):
            raise BadLabels(f"{place}: {name} could be {best} or {others[0]}")
        return best

    def unlabelled(self, labelled: Iterable[Path]) -> list[Path]:
        """The other images in the folders that hold labelled ones, less their masks."""
        stems = {(path.parent, path.stem) for path in labelled}
        folders = {folder for folder, _ in stems}
        return [p for p in self.images if p.parent in folders and (p.parent, p.stem) not in stems]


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
    rows = list(dict.fromkeys((label.index, _clipped(label, size)) for label in labels))
    original, augmented, _ = path.name.partition(".rf.")  # Roboflow's copies of one photograph
    return Sample(
        path,
        np.array([box for _, box in rows], np.float32).reshape(-1, 4),
        np.array([index for index, _ in rows], np.int64),
        original if augmented and tile is None else tile,
    )


def _clipped(label: Label, size: Size) -> tuple[float, ...]:
    if not all(map(math.isfinite, label.box)):
        raise BadLabels(f"{label.place}: the box has a value that is not a finite number")
    x1, y1, x2, y2 = label.box
    shown = f"({x1:g}, {y1:g}) to ({x2:g}, {y2:g})"
    if x2 <= x1 or y2 <= y1:
        raise BadLabels(f"{label.place}: the box from {shown} has no area")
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


def validated(shape: type[T], document: Any, path: Path) -> T:
    """The document as `shape`, or an error that names the place, such as annotations[3].bbox."""
    try:
        return TypeAdapter(shape).validate_python(document)
    except ValidationError as error:
        first = error.errors()[0]
        place = "".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in first["loc"])
        raise BadLabels(f"{path}, {place.lstrip('.') or 'top level'}: {first['msg']}") from error
