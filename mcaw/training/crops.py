"""The endless stream of training windows, cut and drawn on the fly."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.utils.data import IterableDataset, get_worker_info

from mcaw.render import chips, lines, misprints, spots, surfaces
from mcaw.render.canvas import TOLERATED, UNSURE, Canvas, Mark, without_colour
from mcaw.render.defects import Drawer, draw
from mcaw.render.noise import log_uniform
from mcaw.training import augment
from mcaw.training.sources import Pool, Source
from mcaw.training.targets import assign
from mcaw.types import Array
from mcaw.windows import COARSE

NOWHERE = np.array([-1.0, 0, 0])
# How many of each kind are tried on a window, on average, and a class that the model must have for
# it. Chips come first and most, since few windows show an edge to bite.
TRIES: list[tuple[Drawer, float, str]] = [
    (chips.corner, 1.2, "corner"),
    (chips.edge, 0.65, "edge"),
    (misprints.stripe, 0.16, "stripe"),
    (lines.crack, 0.05, "crack"),
    (lines.marker, 0.06, "marker"),
    (lines.pencil, 0.17, "marker"),
    (lines.scratch, 0.36, "scratch"),
    (misprints.blotch, 0.2, "dark_block"),
    (misprints.anomaly, 0.38, "anomaly"),
    (spots.aperture, 0.14, "aperture"),
    (spots.light_block, 0.14, "light_block"),
    (spots.dark_block, 0.42, "dark_block"),
    (spots.white_dot, 0.22, "white_dot"),
    (spots.speck, 0.9, "dark_block"),
]
FOREIGN = 0.08  # of the windows that are drawn on, those given a scrap of another window
SPATTERED = 0.03  # and those given a crowd of drops


@dataclass(frozen=True)
class Mix:
    """What the stream is made of. From `defects` on, each figure is a share."""

    scale: float = 1.0  # of the model: what a frame is resized by
    zoom: float = 1.4  # crops are up to this much larger or smaller
    stretch: float = 0.1  # and this much longer one way, as a standard deviation
    variety: float = 1.0  # how far lamp and camera stray
    defects: float = 0.5  # cut around a labelled defect
    mined: float = 0.1  # cut where the network lately raised a false alarm
    drawn: float = 0.5  # given drawn defects, of those classes that can be drawn
    pasted: float = 0.3  # given a copy of a labelled defect
    overprinted: float = 0.0
    overlaid: float = 0.0  # given the print of another good window
    darkened: float = 0.0  # given a dark glaze
    trimmed: float = 0.0  # of those wholly on a face: given a side or a corner, on another belt
    mosaic: float = 0.1
    coarse: float = 0.05  # at the scale of the coarse pass
    known_print: bool = False  # the frames are of the one product that the model is for


class Crops(IterableDataset[tuple[Tensor, Tensor, Tensor]]):
    """Batches of windows (B, S, S, 3), their targets, and where each was cut (source, x, y)."""

    def __init__(
        self, pool: Pool, names: Sequence[str], mix: Mix, *, window: int, batch: int, seed: int
    ) -> None:
        self.pool, self.names, self.mix = pool, names, mix
        self.window, self.batch, self.seed = window, batch, seed
        self._drawable = [(drawer, tries) for drawer, tries, label in TRIES if label in names]
        # A ring of places, shared with the loader's processes.
        self._mined = torch.full((1024, 3), -1.0).share_memory_()  # type: ignore[no-untyped-call]
        self._found = torch.zeros((), dtype=torch.long).share_memory_()  # type: ignore[no-untyped-call]

    def mine(self, places: Tensor) -> None:
        """Remember where false alarms were raised, to cut there again."""
        places = places[places[:, 0] >= 0]
        self._mined[(self._found + torch.arange(len(places))) % len(self._mined)] = places.float()
        self._found += len(places)

    def __iter__(self) -> Iterator[tuple[Tensor, Tensor, Tensor]]:
        worker = get_worker_info()
        if worker is not None:
            cv2.setNumThreads(0)
            self.pool.share_among(worker.num_workers)
        rng = np.random.default_rng([self.seed, worker.id if worker else 0])
        while True:
            canvases, places = zip(*(self.sample(rng) for _ in range(self.batch)), strict=True)
            yield (
                torch.from_numpy(np.stack([c.pixels for c in canvases])),
                torch.from_numpy(
                    np.stack([assign(c.marks, self.names, self.window) for c in canvases])
                ),
                torch.from_numpy(np.stack(places)),
            )

    def sample(self, rng: Generator) -> tuple[Canvas, Array]:
        self.pool.turn(rng)
        canvas, place, scale = self._cut(rng)
        others = [mark for mark in canvas.marks if mark.label != TOLERATED]
        if len(others) < len(canvas.marks) and scale == self.mix.scale:
            return replace(canvas, marks=others), place
        grey = rng.random() < 0.3 * self.mix.variety
        self._dress(rng, canvas, grey=grey)
        if rng.random() < self.mix.mosaic:
            more = [self._dress(rng, self._cut(rng)[0], grey=grey) for _ in range(3)]
            canvas, place = _mosaic(rng, [canvas, *more]), NOWHERE
        canvas.pixels = augment.rephotograph(rng, canvas.pixels, self.mix.variety)
        return canvas, place

    def _cut(self, rng: Generator) -> tuple[Canvas, Array, float]:
        """A window under some lamp, where it was cut, and at what scale."""
        key, centre, scale = self._choose(rng)
        canvas = augment.cut(rng, self.pool.held[key], centre, scale, self.window, self.mix.stretch)
        canvas.pixels = augment.relight(rng, canvas.pixels, self.mix.variety)
        return canvas, np.array([key, *centre]), scale

    def _dress(self, rng: Generator, canvas: Canvas, *, grey: bool) -> Canvas:
        """Paste and draw on a window."""
        mix = self.mix
        canvas.known_print, canvas.grey = mix.known_print, grey
        if grey:
            canvas.pixels = without_colour(canvas.pixels)
        if self.pool.defects and rng.random() < mix.pasted:
            self._paste(rng, canvas)
        if self._drawable and mix.drawn:
            if not canvas.marks:
                self._vary_product(rng, canvas)
            for look_alike in (surfaces.dust, surfaces.scuffs):
                if rng.random() < 0.2:
                    look_alike(rng, canvas)
            if rng.random() < mix.drawn:
                self._draw(rng, canvas)
        canvas.marks = [self._known(mark) for mark in canvas.marks]
        return canvas

    def _vary_product(self, rng: Generator, canvas: Canvas) -> None:
        mix = self.mix
        if rng.random() < mix.overprinted:
            surfaces.overprint(rng, canvas)
        elif rng.random() < mix.overlaid:
            other = self._cut(rng)[0]
            if not other.marks and other.is_all_face:
                surfaces.overlay(rng, canvas, other.pixels)
        if rng.random() < mix.darkened:
            canvas.pixels = augment.darken(rng, canvas.pixels)
        if rng.random() < mix.trimmed and canvas.is_all_face:
            surfaces.trim(rng, canvas)

    def _draw(self, rng: Generator, canvas: Canvas) -> None:
        crowd = 1 if rng.random() < 0.99 else 8
        for drawer, tries in self._drawable:
            for _ in range(rng.poisson(crowd * tries)):
                draw(rng, canvas, drawer)
        if "dark_block" in self.names and rng.random() < SPATTERED:
            canvas.marks += spots.spatter(rng, canvas)
        if "anomaly" in self.names and rng.random() < FOREIGN:
            draw(rng, canvas, partial(misprints.foreign, image=self._cut(rng)[0].pixels))

    def _known(self, mark: Mark) -> Mark:
        """A tolerated speck is now unsure, and so is a drawn `corner` if the model has none."""
        return mark if mark.label in self.names else replace(mark, label=UNSURE)

    def _choose(self, rng: Generator) -> tuple[int, Array, float]:
        mix = self.mix
        scale = mix.scale * (log_uniform(rng, 1 / mix.zoom, mix.zoom) if rng.random() < 0.65 else 1)
        kind = rng.random()
        jitter = rng.uniform(-0.45, 0.45, 2) * self.window / scale
        if kind < mix.defects and self.pool.defects:
            key, mark = self.pool.any_defect(rng)
            return key, _point_of(rng, mark) + jitter, scale
        if kind > 1 - mix.mined and self._found > 16:
            slot = int(rng.integers(min(int(self._found), len(self._mined))))
            source, *centre = self._mined[slot].tolist()
            if int(source) in self.pool.held:
                return int(source), np.array(centre) + jitter / 3, scale
        key = self.pool.any_source(rng)
        held = self.pool.held[key]
        if (
            rng.random() < mix.coarse / (1 - mix.defects)
            and min(held.frame.shape[:2]) * scale > self.window
        ):
            scale = mix.scale / COARSE * rng.uniform(0.9, 1.5)
        return key, _place_in(rng, held, jitter), scale

    def _paste(self, rng: Generator, canvas: Canvas) -> None:
        key, mark = self.pool.any_defect(rng)
        source = self.pool.held[key]
        if mark.path is None:
            scale = self.mix.scale * log_uniform(rng, 1 / self.mix.zoom, self.mix.zoom)
            alone = replace(source, marks=[mark, *(m for m in source.marks if m is not mark)])
            donor = augment.cut(
                rng, alone, _point_of(rng, mark), scale, self.window, self.mix.stretch
            )
            if donor.marks:
                augment.paste(rng, canvas, donor, donor.marks[0])


def _point_of(rng: Generator, mark: Mark) -> Array:
    if mark.path is None:
        return np.asarray((mark.box[:2] + mark.box[2:]) / 2)
    return np.asarray(mark.path[rng.integers(len(mark.path))])


def _place_in(rng: Generator, source: Source, jitter: Array) -> Array:
    """Mostly on the tile; its edges and corners, being few, get more than their share."""
    face, kind = source.face, rng.random()
    corners, _ = chips.corners_of(face)
    corners = corners[((corners > 8) & (corners < np.array(source.frame.shape[1::-1]) - 8)).all(1)]
    if kind < 0.4 and len(corners):
        return np.asarray(rng.choice(corners) + jitter)
    corner = rng.integers(len(face))
    if kind > 0.8:
        return np.asarray(face[corner] + rng.random() * (face[corner - 1] - face[corner]) + jitter)
    if kind < 0.68:
        return np.asarray(rng.uniform(face.min(0), face.max(0)))
    return np.asarray(rng.uniform(0, source.frame.shape[1::-1]))


def _mosaic(rng: Generator, parts: Sequence[Canvas]) -> Canvas:
    """Four windows, slid so that they meet at a random point."""
    side = int(parts[0].size[0])
    meet = rng.integers(side // 4, 3 * side // 4, 2)
    canvas = Canvas(np.zeros_like(parts[0].pixels), np.zeros((3, 2)))
    for part, quarter in zip(parts, [(0, 0), (1, 0), (0, 1), (1, 1)], strict=True):
        shift = meet + side * (np.array(quarter) - 1)
        low, high = shift.clip(0, side), (shift + side).clip(0, side)
        canvas.patch(low, high).view[:] = part.patch(low - shift, high - shift).view
        matrix = np.column_stack([np.eye(2), shift])
        canvas.marks += filter(None, (_clipped(m.moved(matrix), low, high) for m in part.marks))
    return canvas


def _clipped(mark: Mark, low: Array, high: Array) -> Mark | None:
    if mark.path is not None:
        path = mark.path[((mark.path > low) & (mark.path < high)).all(1)]
        return Mark.along(mark.label, path, mark.width) if len(path) else None
    box = mark.box.clip(np.tile(low, 2), np.tile(high, 2))
    return replace(mark, box=box) if (box[2:] - box[:2]).min() > 2 else None
