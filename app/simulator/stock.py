"""The tiles that are played. No frame has the pixels of an earlier one, as no real frame has."""

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path

import cv2
import numpy as np

from app.simulator.conveyor import with_noise
from app.simulator.printed import PRINT_FAULTS, TEXTURE_FAULTS, DrawnFrame, PrintedProduct, to_jpeg
from mcaw.decode import decode
from mcaw.errors import Refusal
from mcaw.files import find_images
from mcaw.render.defects import LABELS
from mcaw.render.scene import render_tile
from mcaw.types import Array
from tilesight.records import Verdict

GOOD_FRAMES = 8
FIRST_PLAYED = 10**6  # the number of a printed tile
MOST_FILES = 500  # of a folder; they are held in memory
FAULTS = ("cut_short", "lamp_off", "missing_view")


@dataclass(frozen=True)
class PlayedTile:
    views: Sequence[bytes | None]  # None where a camera sends nothing
    truth: Verdict | None  # None if it is not known


def drawn(views: int, size: int, defect_share: float, seed: int) -> Iterator[PlayedTile]:
    """Plain tiles, drawn at once. A defective tile has one defect, in one of its views."""

    def scene(number: int, *defects: str) -> Iterator[bytes]:
        glaze = (196, 184, 164)
        scene = render_tile(seed + number, (size, size), defects, surface="plain", colour=glaze)
        return exposures(scene.frame)

    good = [scene(number) for number in range(GOOD_FRAMES)]
    bad = [scene(GOOD_FRAMES + n, label) for n, label in enumerate(LABELS) if defect_share]
    rng = random.Random(seed)

    def piece() -> PlayedTile:
        scenes = rng.choices(good, k=views)
        if defective := rng.random() < defect_share:
            scenes[rng.randrange(views)] = rng.choice(bad)
        return PlayedTile([*map(next, scenes)], "fail" if defective else "pass")

    return (piece() for _ in count())


def printed(product: PrintedProduct, views: int, defect_share: float) -> Iterator[PlayedTile]:
    """Other tiles than were saved, drawn as they are needed. Every view shows the defect."""
    for frame in unsorted(product, defect_share, FIRST_PLAYED):
        yield PlayedTile(
            [*islice(exposures(frame.pixels), views)], "fail" if frame.fault else "pass"
        )


def unsorted(product: PrintedProduct, defect_share: float, first: int = 0) -> Iterator[DrawnFrame]:
    """The product's faces in turn, some with one fault."""
    rng = random.Random(f"{product.seed} {first}")
    for number in count(first):
        frame = None
        if rng.random() < defect_share:
            with suppress(Refusal):  # It would not show on this face.
                kinds = PRINT_FAULTS if product.faces else TEXTURE_FAULTS
                frame = product.frame(number, rng.choice(kinds))
        yield frame or product.frame(number)


def save(frames: Iterable[DrawnFrame], folder: Path) -> None:
    """A file's name says its fault. No file is overwritten."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if any(folder.iterdir()):
            raise Refusal(f"{folder} is not empty; name a new folder")
        for number, frame in enumerate(frames):
            (folder / f"{number:04}-{frame.fault or 'good'}.jpg").write_bytes(frame.jpeg())
    except OSError as error:
        raise Refusal(f"{folder}: {error.strerror}") from error


def exposures(frame: Array) -> Iterator[bytes]:
    """JPEGs of one RGB frame, each with other noise, also in another run.

    Encoding each would take the time that the line under test needs. So two are encoded, in bands
    of 16 rows between restart markers, and the bits of a counter choose each band from one of them.
    """
    rng, blocks = np.random.default_rng(), -(-frame.shape[1] // 16)
    restarts = cv2.IMWRITE_JPEG_RST_INTERVAL, blocks
    twins = [to_jpeg(with_noise(rng, frame, 1), *restarts) for _ in range(2)]
    bands = [*zip(*(re.split(rb"(?=\xff[\xd0-\xd7])", twin) for twin in twins), strict=True)]
    # An odd step reaches every choice once, and changes bands all over the frame.
    counter = count(random.getrandbits(len(bands)), random.getrandbits(len(bands)) | 1)
    return (b"".join(pair[bits >> n & 1] for n, pair in enumerate(bands)) for bits in counter)


def from_folder(folder: Path, views: int) -> Iterator[PlayedTile]:
    """Each run of `views` files, in sorted order, is one tile. Later rounds get new noise."""
    try:
        files = [path.read_bytes() for path in islice(find_images([folder]), MOST_FILES)]
    except OSError as error:
        raise Refusal(f"{error.filename}: {error.strerror}") from error
    if not (tiles := len(files) // views):
        raise Refusal(f"{folder}: {len(files)} images are too few for {views} views")

    def piece(number: int) -> PlayedTile:
        frames = files[number % tiles * views :][:views]
        return PlayedTile(frames if number < tiles else [*map(_exposed_again, frames)], None)

    return map(piece, count())


def with_faults(pieces: Iterator[PlayedTile], share: float, seed: int) -> Iterator[PlayedTile]:
    rng, dark = random.Random(f"faults {seed}"), exposures(np.full((480, 640, 3), 2, np.uint8))
    for piece in pieces:
        if rng.random() >= share:
            yield piece
            continue
        views = list(piece.views)
        view, fault = rng.randrange(len(views)), rng.choice(FAULTS[: 2 + (len(views) > 1)])
        data = views[view] or b""
        views[view] = {"cut_short": data[: len(data) * 6 // 10], "lamp_off": next(dark)}.get(fault)
        yield PlayedTile(views, "error")


def _exposed_again(data: bytes) -> bytes:
    try:
        return to_jpeg(with_noise(np.random.default_rng(), decode(data), 1))
    except Refusal:  # A damaged file is played as it is.
        return data
