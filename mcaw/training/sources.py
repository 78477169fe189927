"""The frames that crops are cut from, held in memory a part at a time."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from mcaw.decode import read
from mcaw.devices import cores
from mcaw.outline import find_face
from mcaw.render import render_tile
from mcaw.render.canvas import TOLERATED, UNSURE, Mark, rectangle
from mcaw.types import Array, Sample

MEMORY = 2 << 30  # bytes of frames


@dataclass(frozen=True)
class Source:
    """A decoded frame, its face and its defects. Crops stay inside the box `bounds`, if given."""

    frame: Array
    face: Array
    marks: Sequence[Mark] = ()
    bounds: Array | None = None


def load_source(sample: Sample, names: Sequence[str]) -> Source:
    frame = read(sample.path)
    if frame.ndim == 3 and (frame[..., :1] == frame[..., 1:]).all():
        frame = np.ascontiguousarray(frame[..., 0])
    face = find_face(frame)
    marks = [
        Mark(names[label], box) for box, label in zip(sample.boxes, sample.labels, strict=True)
    ]
    return Source(frame, rectangle(*frame.shape[1::-1]) if face is None else face, marks)


def drawn_source(seed: int) -> Source:
    """A good tile with no photograph behind it, at any angle."""
    turn = 360 * (seed * 0.618 % 1) if seed % 4 == 0 else None
    scene = render_tile(seed, (900, 900), tile=(620, 620) if turn else (780, 780), angle=turn)
    return Source(scene.frame, scene.corners)


class Pool:
    """As many sources as fit in `budget` bytes. If some do not, all take turns."""

    # A 49-megapixel frame decodes in the time of some fifty crops.
    CROPS_PER_TURN = 100

    def __init__(
        self, loaders: Sequence[Callable[[], Source]], rng: Generator, budget: int = MEMORY
    ) -> None:
        self._loaders = loaders
        self._budget = budget
        self._waiting: list[int] = rng.permutation(len(loaders)).tolist()
        self._crops = 0
        self.held: dict[int, Source] = {}
        size = 0
        with ThreadPoolExecutor(cores()) as threads:
            while self._waiting and size < budget:
                keys = self._waiting[: -2 * cores() - 1 : -1]
                for source in threads.map(lambda key: loaders[key](), keys):
                    if size < budget:
                        self.held[self._waiting.pop()] = source
                        size += source.frame.nbytes
        self._index()

    def share_among(self, loaders: int) -> None:
        """Forked copies share the sources held now. Those they load later must fit one budget."""
        self._budget //= loaders

    def turn(self, rng: Generator) -> None:
        """Count one crop, and swap the oldest source for another when it is time."""
        self._crops += 1
        if self._waiting and self._crops % self.CROPS_PER_TURN == 0:
            rng.shuffle(self._waiting)  # or forked copies of the pool would move in step
            key = self._waiting.pop()
            self.held[key] = self._loaders[key]()
            while (
                len(self.held) > 1
                and sum(s.frame.nbytes for s in self.held.values()) > self._budget
            ):
                oldest = next(iter(self.held))
                del self.held[oldest]
                self._waiting.append(oldest)
            self._index()

    def _index(self) -> None:
        self.keys = list(self.held)
        # A large frame has more to show than a small one, but not in proportion.
        weights = np.array([np.sqrt(np.prod(s.frame.shape[:2])) for s in self.held.values()])
        self._cumulative = weights.cumsum() / weights.sum()
        self.defects: dict[str, list[tuple[int, Mark]]] = {}
        for key, source in self.held.items():
            for mark in source.marks:
                if mark.label not in (UNSURE, TOLERATED):
                    self.defects.setdefault(mark.label, []).append((key, mark))

    def any_source(self, rng: Generator) -> int:
        return self.keys[
            min(int(np.searchsorted(self._cumulative, rng.random())), len(self.keys) - 1)
        ]

    def any_defect(self, rng: Generator) -> tuple[int, Mark]:
        """A labelled defect. Rare classes come up more than their share."""
        classes = list(self.defects.values())
        weights = np.array([len(defects) for defects in classes]) ** 0.3
        defects = classes[rng.choice(len(classes), p=weights / weights.sum())]
        return defects[rng.integers(len(defects))]
