"""MVTec's layout, as anomalib uses it: a folder for each kind of defect, and a mask for each image.

train/good/000.png    test/good/000.png    test/crack/000.png    ground_truth/crack/000_mask.png
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from mcaw import decode
from mcaw.errors import BadImage, BadLabels
from mcaw.files import entries, find_images
from mcaw.labels.samples import Label, Size, child, image_size, make_sample, part_of, plain_name
from mcaw.types import Array, Dataset, Sample

_GOOD = ("good", "ok", "normal")
_BAD = ("bad", "ko", "ng", "nok", "abnormal", "anomaly", "defect", "defects", "defective")
_MASKS = ("ground_truth", "mask", "masks", "segmentationclass", "segmentationobject")
_MASK_ENDING = re.compile(r"_(mask|gt|label)$")
_JPEG_CRUMB = 4  # pixels; JPEG leaves specks of up to 3 along a mask's edge


def find_root(folder: Path) -> Path | None:
    """The data set that this folder is, or that it is a part or a kind of."""
    folder = folder.resolve()
    for root in (folder, *folder.parents[:2]):
        top = "".join(folder.relative_to(root).parts[:1]).lower()
        inside = not top or part_of(top) or top in _GOOD + _BAD
        if inside and child(root, _MASKS) and _sorted_by_kind(root):
            return root
    return folder if _has_defects(_sorted_by_kind(folder)) else None


def _sorted_by_kind(root: Path) -> list[Path]:
    """The root and those of its parts that have a folder of good tiles."""
    parts = [p for p in entries(root) if p.is_dir() and part_of(p.name)]
    return [p for p in (root, *parts) if child(p, _GOOD)]


def _has_defects(folders: Sequence[Path]) -> bool:
    """Beside `good`, any folder of a test part is a kind of defect. Elsewhere, its name tells."""
    return any(
        kind.name.lower() in _BAD or part_of(folder.name) == "test"
        for folder in folders
        for kind in entries(folder)
        if kind.is_dir() and kind.name.lower() not in _GOOD
    )


def is_mask(image: Path, root: Path) -> bool:
    """Whether an image is named or filed like a mask."""
    folders = {name.lower() for name in image.relative_to(root).parts[:-1]}
    return bool(folders & set(_MASKS) or _MASK_ENDING.search(image.stem.lower()))


def read(root: Path, folder: Path) -> tuple[Dataset, Dataset]:
    """The training images under `folder`, and the others. Either may be empty."""
    files = list(find_images([root]))
    masks: dict[str, list[Path]] = defaultdict(list)
    for mask in (file for file in files if is_mask(file, root)):
        # MVTec LOCO has a folder of masks for each image: ground_truth/crack/000/001.png.
        nested = mask.parents[2:3] and mask.parents[2].name.lower() in _MASKS
        owner = mask.parent if nested else mask.with_suffix("")
        masks[_MASK_ENDING.sub("", plain_name(owner.name))].append(mask)
    wanted = folder.resolve()
    images = [file for file in files if file.is_relative_to(wanted) and not is_mask(file, root)]
    kinds = {image: _kind(image, root) for image in images}
    names = tuple(sorted({kind for kind in kinds.values() if kind}))
    training: list[Sample] = []
    others: list[Sample] = []
    for image, kind in kinds.items():
        size = image_size(image)
        labels = [
            Label(str(mask), names.index(kind), box)
            for mask in (_masks_of(image, kind, masks[plain_name(image.stem)]) if kind else ())
            for box in _boxes(mask, size)
        ]
        part = training if part_of(image.relative_to(root).parts[0]) == "train" else others
        part.append(make_sample(image, size, labels))
    return Dataset(names, tuple(training)), Dataset(names, tuple(others))


def _kind(image: Path, root: Path) -> str:
    """The name of the image's defect, which is empty for a good tile."""
    folders = [name for name in image.relative_to(root).parts[:-1] if not part_of(name)]
    if not folders:
        raise BadLabels(f"{image}: move it into `good`, or into the folder of its kind of defect")
    return "" if folders[0].lower() in _GOOD else folders[0]


def _masks_of(image: Path, kind: str, namesakes: Sequence[Path]) -> list[Path]:
    """Each kind numbers its images from 000, so a mask must lie in its own kind's folder."""
    own = [mask for mask in namesakes if kind in (folder.name for folder in mask.parents[:2])]
    if found := own or [mask for mask in namesakes if mask.parent.name.lower() in _MASKS]:
        return found
    raise BadLabels(
        f"{image} is filed as defective, but has no mask; "
        f"save its mask as ground_truth/{kind}/{image.stem}_mask.png"
    )


def _boxes(mask: Path, size: Size) -> list[tuple[int, int, int, int]]:
    """One box for each connected region of the mask."""
    try:
        pixels = decode.read(mask)
    except BadImage as error:
        raise BadLabels(str(error)) from error
    levels: Array = pixels.max(axis=2) if pixels.ndim == 3 else pixels
    if levels.shape[::-1] != size:
        raise BadLabels(f"{mask}: the mask must have its image's size, {size[0]}x{size[1]}")
    lossy = decode.read_header(mask).format == "JPEG"
    marked = levels > (levels.max() // 2 if lossy else 0)
    regions = cv2.connectedComponentsWithStats(marked.astype(np.uint8))[2][1:].tolist()
    boxes = [(x, y, x + w, y + h) for x, y, w, h, n in regions if not lossy or n >= _JPEG_CRUMB]
    if not boxes:
        raise BadLabels(f"{mask}: the mask is empty; mark the defect, or file its image as `good`")
    return boxes
