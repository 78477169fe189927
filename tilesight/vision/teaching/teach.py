"""`tilesight teach`: from unsorted frames to a model's folder."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from mcaw.card import STARTER, TAUGHT_FORMAT, Card, claim_folder, name_of
from mcaw.detector import Detector
from mcaw.devices import cores
from mcaw.errors import BadModel, Refusal
from mcaw.report.crops import Picture, picture_of
from mcaw.types import Array
from tilesight.vision.faces.canvas import Canvas
from tilesight.vision.faces.comparison import FaceSet
from tilesight.vision.faces.pictures import face_picture
from tilesight.vision.faces.recognition import Thumbnails
from tilesight.vision.faces.reference import Face
from tilesight.vision.product import PRODUCT, TEXTURE, Taught, face_file, read_arrays, write_arrays
from tilesight.vision.teaching import self_test
from tilesight.vision.teaching.faces import Lesson
from tilesight.vision.teaching.frames import LeftOut, Photo, Pixels, sort_out
from tilesight.vision.teaching.grouping import group
from tilesight.vision.teaching.report import write_report
from tilesight.vision.teaching.shared_marks import PrinterMarks, camera_marks
from tilesight.vision.teaching.summary import Flagged, Summary
from tilesight.vision.texture import learn_texture

REPORT = "report.html"
TEXTURE_FRAMES = 8  # of a product with faces, whose texture only judges prints that were not taught

Progress = Callable[[str, float], object]  # is told what is going on, and the share that is done
# Trains the network on these good frames, writes it to this folder, and returns its remarks.
FineTune = Callable[[Sequence[Path], Path], Sequence[str]]


@dataclass(frozen=True)
class Options:
    start: Path = STARTER  # its network is kept, and what it was taught is added to
    false_rejects: float = 0.01
    least_found: float = 0.85
    seed: int = 0
    good: frozenset[Path] = frozenset()  # frames that a person has passed, whatever marks they have
    fine_tune: FineTune | None = None
    progress: Progress = lambda *_: None


def teach(frames: Sequence[Path], out: Path, options: Options) -> Summary:
    """Write a model into the new folder `out`. If that fails, nothing is left behind."""
    card = Card.read(options.start)
    if card.arch != "mcaw-yolo":
        raise BadModel(f"{options.start} is a {card.arch}; `teach` takes an mcaw-yolo")
    with _claimed(out), ThreadPoolExecutor(min(cores(), 4)) as threads:
        teaching = Teaching(out, options, card, Taught.read(options.start, card), threads)
        summary = teaching.run(frames)
        notes = summary.sentences(options.least_found)
        write_report(out / REPORT, name_of(out), summary, notes, teaching.pictures)
        _card(out, teaching.network, summary, options).write(out)
    return summary


@dataclass
class Teaching:
    out: Path
    options: Options
    start: Card
    earlier: Taught | None
    threads: Executor
    network: Card = field(init=False)
    pictures: list[Picture] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    tested: list[Photo] = field(default_factory=list)  # against a face that they have no part in
    said: dict[str, Any] = field(default_factory=dict)  # fields of the summary

    def run(self, frames: Sequence[Path]) -> Summary:
        earlier, options = self.earlier, self.options
        options.progress("Reading frames", 0)
        photos, shape, self.left_out = sort_out(frames, earlier, options.seed, self.threads)
        faces, repeats = None, False
        if shape and (earlier is None or earlier.faces):
            faces, repeats = self._faces(photos)
        kind = "parts" if not shape else "texture" if not (faces and repeats) else "faces"
        options.progress("Learning the texture", 0.85)
        self._texture(self._kept(photos) or photos, decides=kind != "faces")
        if shape and not earlier:
            sound = self._kept(photos if kind == "texture" else self.tested)
            shape = shape.allowing([photo.shape for photo in sound if photo.shape])
        remarks = self._network([photo.path for photo in self._kept(photos)])
        tuned = bool(options.fine_tune or (earlier and earlier.tuned))
        taught = Taught(shape=shape, faces=faces, repeats=repeats, tuned=tuned)
        (self.out / PRODUCT).write_text(taught.model_dump_json() + "\n", encoding="utf-8")
        if earlier and kind != "faces":
            remarks = [*remarks, "The texture was learnt again, from these frames alone."]
        said: dict[str, Any] = {"counts": [], "suspects": [], "found": {}} | self.said
        return Summary(
            **said,
            kind="plain" if faces and faces.plain else kind,
            frames=len(frames),
            left_out=[_flagged(*each) for each in self.left_out],
            remarks=remarks,
        )

    def _kept(self, photos: Sequence[Photo]) -> list[Photo]:
        dropped = {each.path for each in self.left_out}
        return [photo for photo in photos if photo.path not in dropped]

    def _faces(self, photos: Sequence[Photo]) -> tuple[FaceSet | None, bool]:
        options, before = self.options, self.earlier.faces if self.earlier else None
        outlines = [photo.outline for photo in photos if photo.outline]
        canvas = before.canvas if before else Canvas.around(outlines)
        reason = "the tile has another size or shape than the others"
        self.left_out += [
            LeftOut(p.path, reason)
            for p in photos
            if not (p.outline and canvas.turns_of(p.outline))
        ]
        options.progress("Finding the faces", 0.15)
        thumbnails, known = Thumbnails(canvas), partial(_known_face, options.start, self.start)
        grouping = group(self._kept(photos), thumbnails, before, known)
        self.left_out += grouping.left_out
        if not grouping.groups:
            return None, False
        detector, rng = Detector(options.start, "cpu"), np.random.default_rng(options.seed)
        lesson = Lesson(thumbnails, grouping, before, known, detector, self.threads, rng)
        lowest, marks = lesson.prepare(), PrinterMarks(canvas)
        for number, each in enumerate(grouping.groups):
            done = 0.4 + 0.45 * number / len(grouping.groups)
            options.progress(f"Learning face {number + 1} of {len(grouping.groups)}", done)
            face = lesson.learn(each, lowest)
            write_arrays(self.out / face_file(number), face.arrays())
            marks.add(face)
            self.pictures.append(picture_of(face_picture(face), None))
        counts = [
            len(each.photos)
            + (before.counts[each.known] if before and each.known is not None else 0)
            for each in grouping.groups
        ]
        verdict = self_test.conclude(
            lesson, lowest, counts, options.false_rejects, options.least_found, options.good
        )
        self.left_out += verdict.defective
        self.tested = [each.photo for each in lesson.tested]
        if len(boxes := marks.boxes()):
            self.pictures[0] = picture_of(face_picture(self._written(0), boxes), None)
        self.said |= verdict.figures | {
            "counts": counts,
            "suspects": [
                _flagged(photo.path, label, box)
                for photo, found in lesson.suspects
                for label, box in zip(found.labels, found.boxes, strict=True)
            ]
            if grouping.repeats
            else [],
            "printer_marks": boxes.tolist(),
            "camera_marks": camera_marks(lesson.tested),
        }
        shared = FaceSet(
            size=canvas.size,
            corners=canvas.corners.tolist(),
            light=lesson.light.weights.tolist(),
            tolerance=verdict.tolerance,
            counts=counts,
            plain=grouping.plain,
            print_scores=lesson.print_scores(),
        )
        return shared, grouping.repeats

    def _written(self, number: int) -> Face:
        with np.load(self.out / face_file(number)) as arrays:
            return Face.from_arrays(arrays)

    def _texture(self, photos: Sequence[Photo], *, decides: bool) -> None:
        if self.earlier and not decides:
            (self.out / TEXTURE).write_bytes(self.start.load(self.options.start, TEXTURE))
            return
        photos = photos if decides else photos[:: len(photos) // TEXTURE_FRAMES + 1]
        good = [n for n, photo in enumerate(photos) if photo.path in self.options.good]
        learnt = learn_texture(Pixels(photos), self.options.false_rejects, good)
        write_arrays(self.out / TEXTURE, learnt.texture.arrays())
        if decides:
            reason = "the surface is defective, or unlike the others"
            self.left_out += [LeftOut(photos[n].path, reason) for n in learnt.left_out]
            self.said |= {"false_rejects": learnt.false_rejects, "tested": learnt.used, "found": {}}

    def _network(self, good: Sequence[Path]) -> Sequence[str]:
        """Copy the network into the new folder, fine-tuned if that was asked for."""
        with tempfile.TemporaryDirectory() as scratch:
            source, remarks = self.options.start, list[str]()
            if self.options.fine_tune:
                source = Path(scratch) / "network"
                remarks += self.options.fine_tune(good, source)
            self.network = Card.read(source)
            for name in self.network.files:
                if not _is_taught(name) and (source / name).exists():
                    (self.out / name).write_bytes(self.network.load(source, name))
        return remarks


def _card(out: Path, network: Card, summary: Summary, options: Options) -> Card:
    expected = {"asked": options.false_rejects, "rate": summary.false_rejects}
    taught = summary.model_dump(mode="json", include={"kind", "frames", "counts", "found"})
    changes = {
        "format": TAUGHT_FORMAT,
        "name": name_of(out),
        "files": {name: digest for name, digest in network.files.items() if not _is_taught(name)},
        "training": network.training | {"taught": taught, "false_rejects": expected},
        "scores": {},
    }
    names = sorted(path.name for path in out.iterdir() if _is_taught(path.name))
    return network.model_copy(update=changes).holding(out, names)


def _is_taught(name: str) -> bool:
    return name in (PRODUCT, TEXTURE) or name.startswith("face-")


def _known_face(folder: Path, card: Card, number: int) -> Face:
    return Face.from_arrays(read_arrays(folder, card, face_file(number)))


def _flagged(path: Path, reason: str, box: Array | None) -> Flagged:
    return Flagged(path=str(path), reason=reason, box=None if box is None else box.round().tolist())


@contextmanager
def _claimed(out: Path) -> Iterator[None]:
    is_new = not out.exists()
    claim_folder(out)
    try:
        yield
    except BaseException as error:
        for file in out.iterdir():
            file.unlink()
        if is_new:
            out.rmdir()
        if isinstance(error, OSError):
            raise Refusal(f"cannot write the model to {out}: {error.strerror}") from error
        raise
