"""Reviewed frames as a data set: their files as they were sent, and COCO or YOLO labels."""

import json
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Literal, NamedTuple

import yaml

from tilesight.db.database import Database
from tilesight.db.history import reviews
from tilesight.db.history.reviews import ReviewedFrame
from tilesight.errors import BadRequest, NotFound
from tilesight.history.reviews import ReviewMark
from tilesight.history.stats import Selection
from tilesight.records import Inspection
from tilesight.storage.image_store import Store

BATCH = 200

Form = Literal["coco", "yolo"]
Outcome = Literal["written", "error", "open", "unexplained", "image_gone"]
Report = Callable[[str], object]

_WHY: dict[Outcome, str] = {
    "error": "the frame is in error",
    "open": "a defect is still open",
    "unexplained": "it was ruled a fail, and no box shows why",
    "image_gone": "the image is no longer in the store",
}


class _Entry(NamedTuple):
    file: Path  # within the data set
    tile: str
    width: int
    height: int
    marks: list[ReviewMark]


def export(
    database: Database,
    store: Store,
    wanted: Selection,
    out: Path,
    form: Form,
    report: Report = lambda _: None,
) -> Counter[Outcome]:
    """`out` appears whole or not at all. `report` hears of each frame that is left out."""
    try:
        out = out.resolve()
        if out.exists() and any(out.iterdir()):
            raise BadRequest(f"{out} already holds other files; name a new folder")
        out.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".export-", dir=out.parent) as scratch:
            draft = Path(scratch, "set")
            counts = _write(_reviewed(database, wanted), store, draft, form, report)
            draft.rename(out)
    except OSError as error:
        raise BadRequest(f"cannot write {out}: {error.strerror}") from error
    return counts


def left_out(counts: Counter[Outcome]) -> list[str]:
    return [f"{counts[kind]:,} left out: {reason}" for kind, reason in _WHY.items() if counts[kind]]


def _reviewed(database: Database, wanted: Selection) -> Iterator[tuple[str, ReviewedFrame]]:
    after = ""
    while True:
        with database.reading() as connection:
            keys = reviews.reviewed_keys(connection, wanted, after, BATCH)
            tiles = reviews.of_tiles(connection, keys)
        if not keys:
            return
        yield from ((tile.key, frame) for tile in tiles for frame in tile.frames)
        after = keys[-1]


def _write(
    frames: Iterator[tuple[str, ReviewedFrame]],
    store: Store,
    folder: Path,
    form: Form,
    report: Report,
) -> Counter[Outcome]:
    (folder / "images").mkdir(parents=True)
    counts: Counter[Outcome] = Counter()
    entries = []

    def leave(frame: Inspection, why: Outcome) -> None:
        counts[why] += 1
        report(f"{frame.id}{f' (tile {frame.tile_id})' if frame.tile_id else ''}: {_WHY[why]}")

    for tile, (inspection, stored, sheet) in frames:
        if inspection.verdict == "error" or inspection.image is None:
            leave(inspection, "error")
            continue
        if not sheet.complete:
            leave(inspection, "unexplained" if sheet.settled else "open")
            continue
        file, image = Path("images", Path(stored).name), inspection.image
        try:
            (folder / file).write_bytes(store.get(stored))
        except NotFound:
            leave(inspection, "image_gone")
            continue
        entries.append(_Entry(file, tile, image.width, image.height, sheet.truth))
    if not entries:
        why = "; ".join(left_out(counts)) or "no selected frame has been reviewed"
        raise NotFound(f"there is nothing to export: {why}")
    names = sorted({mark.label for entry in entries for mark in entry.marks})
    (_write_coco if form == "coco" else _write_yolo)(folder, entries, names)
    counts["written"] = len(entries)
    return counts


def _write_coco(folder: Path, entries: list[_Entry], names: list[str]) -> None:
    images: list[dict[str, object]] = []
    annotations: list[dict[str, object]] = []
    for number, (file, tile, width, height, marks) in enumerate(entries, 1):
        size = {"width": width, "height": height}
        images.append({"id": number, "file_name": file.as_posix(), **size, "tile": tile})
        for mark in marks:
            x1, y1, x2, y2 = mark.box
            across, down = round(x2 - x1, 3), round(y2 - y1, 3)
            links = {"image_id": number, "category_id": names.index(mark.label) + 1}
            shape = {"bbox": [x1, y1, across, down], "area": across * down, "iscrowd": 0}
            annotations.append({"id": len(annotations) + 1, **links, **shape})
    categories = [{"id": number, "name": name} for number, name in enumerate(names, 1)]
    document = {"images": images, "annotations": annotations, "categories": categories}
    (folder / "annotations.json").write_text(json.dumps(document), encoding="utf-8")


def _write_yolo(folder: Path, entries: list[_Entry], names: list[str]) -> None:
    (folder / "labels").mkdir()
    for file, _, width, height, marks in entries:
        rows = []
        for mark in marks:
            x1, y1, x2, y2 = (
                v / side for v, side in zip(mark.box, (width, height) * 2, strict=True)
            )
            shape = " ".join(f"{v:.8f}" for v in ((x1 + x2) / 2, (y1 + y2) / 2, x2 - x1, y2 - y1))
            rows.append(f"{names.index(mark.label)} {shape}\n")
        (folder / "labels" / f"{file.stem}.txt").write_text("".join(rows), encoding="utf-8")
    config = {"train": "images", "val": "images", "names": names}
    (folder / "data.yaml").write_text(yaml.safe_dump(config, allow_unicode=True), encoding="utf-8")
