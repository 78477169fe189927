"""Finds the files that a user means by a list of files and folders."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from mcaw.errors import Refusal

OVERLAY = ".overlay.jpg"  # ends the name of a picture with defects drawn on it, which is no frame

_READABLE = {
    *(".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".bmp", ".dib", ".tif", ".tiff"),
    *(".webp", ".pgm", ".ppm", ".pnm"),
}
# Listed so that the decoder refuses them by name; skipping one would leave a tile uninspected.
_UNREADABLE = {".heic", ".avif", ".gif", ".jp2", ".jxl"}
_LITTER = {"__macosx", "@eadir", "$recycle.bin", "system volume information", "lost+found"}


def find_images(paths: Iterable[Path]) -> Iterator[Path]:
    """Each file as given, and the images under each folder in sorted order, less overlays."""
    for path in paths:
        if not path.exists():
            raise Refusal(f"{path}: no such file or folder")
        if not path.is_dir():
            yield path
        elif images := [file for file in walk(path) if is_image(file) and not _is_overlay(file)]:
            yield from images
        else:
            raise Refusal(f"{path}: the folder holds no JPEG, PNG or other images")


def is_image(path: Path) -> bool:
    """Whether a file is named like an image."""
    return path.suffix.lower() in _READABLE or path.suffix.lower() in _UNREADABLE


def entries(folder: Path) -> list[Path]:
    """What a folder holds, sorted, less what is hidden and what operating systems leave behind."""
    try:
        found = sorted(folder.iterdir())
    except OSError as error:
        raise Refusal(f"{folder}: {error.strerror}") from error
    return [p for p in found if not p.name.startswith(".") and p.name.lower() not in _LITTER]


def walk(folder: Path, above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """Every file under a folder. Links are followed, except back to a folder above."""
    above |= {folder.resolve()}
    for entry in entries(folder):
        if not entry.is_dir():
            yield entry
        elif entry.resolve() not in above:
            yield from walk(entry, above)


def _is_overlay(path: Path) -> bool:
    return path.name.endswith(OVERLAY)
