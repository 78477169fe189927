"""Inspects files without a server: several at a time, answered in order."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from typing import NamedTuple

from app.operations.overlay import draw_overlay
from mcaw.decode import decode, probe, read_bytes
from mcaw.errors import BadImage, Refusal
from mcaw.files import OVERLAY
from tilesight.records import Image, Inspection, new_id, now
from tilesight.vision.inspector import Inspector, failure

MAX_STEM = 230  # bytes, which leaves room for a number and the suffix in a name of 255


class Inspected(NamedTuple):
    path: Path
    record: Inspection
    undrawn: str | None  # why its overlay could not be written


def inspect_files(
    files: Sequence[Path], inspector: Inspector, camera: str | None, draw: Path | None
) -> Iterator[Inspected]:
    def inspect_one(path: Path, picture: str) -> Inspected:
        data, record = _inspect_file(path, inspector, camera)
        return Inspected(
            path, record, _draw(draw / picture, data, record, inspector) if draw else None
        )

    if draw:
        _make_folder(draw)
    with ThreadPoolExecutor(inspector.lanes) as pool:
        yield from pool.map(inspect_one, files, _picture_names(files))


def _inspect_file(path: Path, inspector: Inspector, camera: str | None) -> tuple[bytes, Inspection]:
    started = now()
    data, image = b"", None
    try:
        data = read_bytes(path)
        image = Image.of(data, probe(data))
        result = inspector.inspect(data, camera)
    except BadImage as error:
        result = failure(inspector.recipe, camera, "bad_image", str(error)).result
    total = round((now() - started).total_seconds() * 1000, 2)
    result = result.model_copy(update={"timings_ms": result.timings_ms | {"total": total}})
    frame = Inspection(id=new_id(started), status="queued", image=image, received_at=started)
    return data, frame.with_result(result)


def _picture_names(files: Sequence[Path]) -> Iterator[str]:
    """A name for each file's picture that is neither another picture's nor any input's."""
    taken = {path.name.casefold() for path in files}
    for path in files:
        stem = path.stem
        while len(os.fsencode(stem)) > MAX_STEM:
            stem = stem[:-1]
        names = (f"{stem}{f'-{n}' if n > 1 else ''}{OVERLAY}" for n in count(1))
        name = next(name for name in names if name.casefold() not in taken)
        taken.add(name.casefold())
        yield name


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"cannot make the folder {folder}: {error.strerror}") from error


def _draw(path: Path, data: bytes, record: Inspection, inspector: Inspector) -> str | None:
    """Returns what went wrong, so that the other files go on."""
    try:
        frame = decode(data)
        compared = inspector.pictures(frame) if record.face and record.face.number else None
        path.write_bytes(draw_overlay(frame, record, compared or ()))
    except BadImage:
        pass  # There is nothing to draw on, and the record says why.
    except OSError as error:
        return f"cannot write {path}: {error.strerror}"
    return None
