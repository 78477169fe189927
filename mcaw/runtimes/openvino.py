"""The CPU runtime: OpenVINO in INT8, a window at a time on each core."""

import logging
import math
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from queue import SimpleQueue

import cv2
import numpy as np
import openvino as ov

from mcaw import grid, windows
from mcaw.card import Card
from mcaw.devices import cores
from mcaw.errors import BadModel
from mcaw.runtimes import MIN_LOGIT, NOT_FINITE, Hits, parity
from mcaw.types import Array

log = logging.getLogger(__name__)

# Windows in one call of the screen. One alone costs as much in Python as in the network.
BATCH = 4
# A large defect lights this many of 3×3 of the screen's cells, and a speck one or two. That kept
# 99.8% of 7,538 large defects on the starter's training crops.
LARGE_CELLS = 4
MOST_COPIES = 8  # of a network; the detector's take 20 MB each
# One for the life of the process. Each core gives its thread a stack for signals, and cores that
# end out of order leave a freed one in place: the next signal then kills the process.
CORE = ov.Core()


class CompiledNetwork:
    """A compiled network that any number of threads may call, `threads` of them at a time.

    A copy with one stream computes on the thread that calls it. One with more hands each call to
    a thread of its own, which costs a third of a screen's time and unsettles the decoder.
    """

    def __init__(self, model: ov.Model, threads: int = 1) -> None:
        self.batch = model.input().shape[0]
        copies = min(threads, MOST_COPIES)
        streams = math.ceil(threads / copies)
        settings = {
            "NUM_STREAMS": streams,
            "INFERENCE_NUM_THREADS": streams,
            "ENABLE_CPU_PINNING": False,  # the gateway and other workers share these cores
            "INFERENCE_PRECISION_HINT": "f32",
        }
        compile_ = partial(CORE.compile_model, device_name="CPU", config=settings)
        with ThreadPoolExecutor(copies) as pool:
            compiled = pool.map(compile_, [model.clone() for _ in range(copies)])
            requests = [copy.create_infer_request() for copy in compiled for _ in range(streams)]
        self._idle: SimpleQueue[tuple[ov.InferRequest, list[Array]]] = SimpleQueue()
        for request in requests:
            self._idle.put((request, list(request.get_input_tensor().data)))

    def look(self, frame: Array, corners: Sequence[Sequence[int]]) -> Array:
        """The output for up to `batch` windows of a frame."""
        request, slots = bound = self._idle.get()
        try:
            for (x, y), slot in zip(corners, slots, strict=False):
                windows.cut(frame, x, y, slot)
            output: Array = request.infer()[0]
        finally:
            self._idle.put(bound)
        return output

    def __call__(self, stack: Array) -> Array:
        """The output for a multiple of `batch` windows."""
        side = stack.shape[1]
        column = [(0, n * side) for n in range(self.batch)]
        parts = np.split(stack.reshape(-1, *stack.shape[2:]), len(stack) // self.batch)
        return np.concatenate([self.look(part, column) for part in parts])


def load_network(
    folder: Path, card: Card, part: str, threads: int = 1
) -> tuple[str, CompiledNetwork]:
    """INT8 if this CPU computes it rightly, which one without VNNI may not; else float."""
    for precision in ("int8", "float"):
        stem = f"{part}-{precision}"
        if f"{stem}.xml" not in card.files:
            continue
        try:
            model = CORE.read_model(
                card.load(folder, f"{stem}.xml"), card.load(folder, f"{stem}.bin")
            )
            network = CompiledNetwork(model, threads)
        except RuntimeError as error:
            raise BadModel(f"{folder / stem}.xml does not load: {error}") from error
        if parity.holds(folder, card, part, network):
            return precision, network
        log.warning("%s does not give its reference scores on this CPU", folder / stem)
    raise BadModel(f"{folder}: no form of the {part} gives its reference scores")


class OpenVINORuntime:
    def __init__(self, folder: Path, card: Card, *, screened: bool) -> None:
        self._threads = cores()
        # Decoding takes one core, so a second frame keeps the others busy meanwhile.
        self.lanes = max(2, min(self._threads // 2, 4))
        self.eager = self._threads > 1
        self._window = card.window
        self._rows = grid.CLASSES + len(card.labels)
        self._pool = ThreadPoolExecutor(self._threads, "infer")
        precision, self._detector = load_network(folder, card, "detector", self._threads)
        self.name = f"openvino-{precision}"
        self._screens: dict[int, CompiledNetwork] = {}  # by a frame's number of axes
        self._least = -math.inf  # the logit from which a screen flags
        if screened and card.screen_threshold:
            self._least = math.log(card.screen_threshold / (1 - card.screen_threshold))
            for axes, part in ((2, "grey-screen"), (3, "screen")):
                self._screens[axes] = load_network(folder, card, part, self._threads)[1]

    def run(
        self, frame: Array, origins: Array, *, large: bool = False, alone: bool = False
    ) -> Hits:
        corners = origins.tolist()
        firsts = iter(range(0, len(corners), BATCH))  # each thread takes the next that is left
        look = partial(self._look, frame, corners, firsts, deque(), large)
        if alone:
            found = look()
        else:
            shares = self._pool.map(lambda _: look(), range(min(self._threads, len(corners))))
            found = [hits for share in shares for hits in share]
        found.append((np.zeros(0, int), np.zeros(0, int), np.zeros((0, self._rows), np.float32)))
        return Hits.of_cells(self._window, *map(np.concatenate, zip(*found, strict=True)))

    def _look(
        self,
        frame: Array,
        corners: list[list[int]],
        firsts: Iterator[int],
        flagged: deque[int],
        large: bool,
    ) -> list[tuple[Array, Array, Array]]:
        """Screen while there are windows to screen; then share out those that were flagged."""
        for first in firsts:
            flagged.extend(
                first + n for n in self._flag(frame, corners[first : first + BATCH], large)
            )
        found: list[tuple[Array, Array, Array]] = []
        while True:
            try:
                index = flagged.popleft()
            except IndexError:
                return found
            rows = self._detector.look(frame, [corners[index]])[0]
            if not np.isfinite(rows).all():
                raise BadModel(NOT_FINITE)
            cells = np.flatnonzero(rows[grid.SCORE] >= MIN_LOGIT)
            found.append((np.full(len(cells), index), cells, rows[:, cells].T))

    def _flag(self, frame: Array, corners: list[list[int]], large: bool) -> Sequence[int]:
        if not self._screens:
            return range(len(corners))
        cells = self._screens[frame.ndim].look(frame, corners)[: len(corners), 0]
        lit = ~(cells < self._least)  # NaN is flagged
        flagged: list[int] = np.flatnonzero(lit.any((1, 2))).tolist()
        return [n for n in flagged if not large or _densest(lit[n]) >= LARGE_CELLS]


def _densest(lit: Array) -> int:
    """The most cells that are lit in any 3×3 of them."""
    counts = cv2.boxFilter(
        lit.view(np.uint8), -1, (3, 3), normalize=False, borderType=cv2.BORDER_CONSTANT
    )
    return int(counts.max())
