"""One round of teaching, in a process that `teacher.py` starts.

It writes only into its scratch folder. At its low priority, a lock on the database would hold up
the line.
"""

import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import numpy as np
import structlog

from app.teaching.messages import CameraLesson, CameraResult, Round, RoundProgress
from mcaw.card import STARTER, TAUGHT_FORMAT, Card
from mcaw.decode import read
from mcaw.errors import BadImage, Refusal
from mcaw.report.crops import picture_of
from tilesight.db.products.teachings import Material
from tilesight.errors import NotFound
from tilesight.history.teaching_jobs import Doubt, TaughtCamera, is_enough
from tilesight.logs import configure_logs
from tilesight.storage.image_store import Store, open_store
from tilesight.storage.model_store import fetch_model
from tilesight.vision.faces.pictures import face_picture
from tilesight.vision.faces.reference import Face
from tilesight.vision.product import face_file, read_arrays
from tilesight.vision.teaching.summary import Flagged
from tilesight.vision.teaching.teach import Options, teach

log = structlog.get_logger()

MOST_PICTURED = 24  # of the frames left out, and of the suspects


def run(asked: Round, pipe: Connection) -> list[CameraResult]:
    store, taught = open_store(asked.settings), []
    for number, lesson in enumerate(asked.lessons):

        def progress(step: str, share: float, number: int = number) -> None:
            pipe.send(RoundProgress(step, (number + share) / len(asked.lessons)))

        folder = asked.scratch / str(number)
        paths = _fetched(store, lesson.materials, folder / "frames")
        good = frozenset(paths) if asked.all_good else frozenset()
        options = Options(start=_start(asked, lesson, store, folder), progress=progress, good=good)
        taught.append(_teach(lesson, paths, folder / "model", options))
    return taught


def _fetched(store: Store, materials: Sequence[Material], folder: Path) -> dict[Path, Material]:
    if store.folder:
        return {store.folder / each.file: each for each in materials}
    folder.mkdir(parents=True)
    paths = {folder / str(number): each for number, each in enumerate(materials)}
    for path, each in paths.items():
        with suppress(NotFound):  # Teaching leaves out a file that it cannot read, and says so.
            path.write_bytes(store.get(each.file))
    return paths


def _start(asked: Round, lesson: CameraLesson, store: Store, folder: Path) -> Path:
    if lesson.extends:
        (start := folder / "start").mkdir(parents=True)
        fetch_model(store, lesson.extends, start, lambda _: True)
        return start
    own = asked.settings.model_folder
    return STARTER if Card.read(own).format == TAUGHT_FORMAT else own


def _teach(
    lesson: CameraLesson, paths: dict[Path, Material], out: Path, options: Options
) -> CameraResult:
    summary = teach([*paths], out, options)
    card = Card.read(out).model_copy(update={"name": lesson.name})
    card.write(out)

    def doubt(flagged: Flagged) -> Doubt:
        source = paths[Path(flagged.path)]
        return Doubt(name=source.name, key=source.key, reason=flagged.reason, box=flagged.box)

    counts = summary.counts if summary.kind in ("faces", "plain") else []
    faces = (Face.from_arrays(read_arrays(out, card, face_file(n))) for n in range(len(counts)))
    pictures = {
        "faces": [asdict(picture_of(face_picture(face), None)) for face in faces],
        "left_out": [*map(_picture, summary.left_out[:MOST_PICTURED])],
        "suspects": [*map(_picture, summary.suspects[:MOST_PICTURED])],
    }
    used = summary.frames - len(summary.left_out)
    camera = TaughtCamera(
        **summary.model_dump(exclude={"left_out", "suspects"}),
        camera=lesson.camera,
        used=used,
        faces=counts,
        enough=is_enough(summary.kind, used, counts),
        left_out=[*map(doubt, summary.left_out)],
        suspects=[*map(doubt, summary.suspects)],
    )
    return CameraResult(camera, out, pictures)


def _picture(flagged: Flagged) -> dict[str, Any] | None:
    with suppress(BadImage):
        box = np.array(flagged.box) if flagged.box else None
        return asdict(picture_of(read(Path(flagged.path)), box))
    return None


def serve(pipe: Connection) -> None:
    """Gets a Round. Sends its progress, and then what was taught, or why nothing was."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the gateway, which ends us.
    asked: Round = pipe.recv()
    configure_logs(asked.settings.log_level)
    try:
        pipe.send(run(asked, pipe))
    except Refusal as refusal:
        pipe.send(str(refusal))
    except ConnectionError:
        raise
    except Exception as error:
        log.exception("teaching failed")
        pipe.send(f"teaching failed with {type(error).__name__}; see the gateway's log")


if __name__ == "__main__":
    with suppress(EOFError, ConnectionError):  # The gateway is gone.
        serve(Connection(int(sys.argv[1])))
