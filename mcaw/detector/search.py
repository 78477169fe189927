"""One frame's windows, at full scale and reduced. Each is looked at once, in any order."""

import threading
from concurrent.futures import Executor, Future
from contextlib import suppress
from dataclasses import replace

import numpy as np

from mcaw import boxes as geometry
from mcaw import windows
from mcaw.decode.background import Decoding
from mcaw.detector.joining import WindowBoxes
from mcaw.errors import BadModel
from mcaw.outline import BELT_SHARE
from mcaw.runtimes import Hits, Runtime
from mcaw.types import Array
from mcaw.windows import COARSE


class Sweep:
    """The windows of one image."""

    def __init__(self, runtime: Runtime, side: int, image: Array, *, large: bool = False) -> None:
        self.image, self.origins = image, windows.cover(image, side)
        self._runtime, self._side, self._large = runtime, side, large
        self._lock = threading.Lock()
        self._taken = np.zeros(len(self.origins), bool)
        self._hits: list[Hits] = []
        self._rows, self._brightest = 0, 0

    def look(self, wanted: Array, *, alone: bool = False) -> None:
        """At those windows of a mask that no thread has taken yet."""
        with self._lock:
            own = np.flatnonzero(wanted & ~self._taken)
            self._taken[own] = True
        if len(own):
            try:
                hits = self._runtime.run(
                    self.image, self.origins[own], large=self._large, alone=alone
                )
            except BaseException:
                self._taken[own] = False
                raise
            self._hits.append(replace(hits, windows=own[hits.windows]))

    def advance(self, rows: int) -> None:
        """Look at the windows that lie within the first `rows`, unless they seem to be belt.

        That is only a guess at the order: the outline decides later which windows count.
        """
        bottoms = self.origins[:, 1] + self._side
        fresh = (bottoms > self._rows) & (bottoms <= rows)
        self._rows = rows
        if fresh.any():
            x, y = self.origins[fresh].T[..., None] + [0, self._side // 2, self._side - 1]
            samples = self.image[y[:, :, None], x[:, None].clip(max=self.image.shape[1] - 1)]
            levels = samples.reshape(len(x), -1).max(1)
            self._brightest = max(self._brightest, levels.max())
            fresh[fresh] = levels > BELT_SHARE * self._brightest
            self.look(fresh, alone=True)

    def within(self, region: Array | None) -> Array:
        """Which windows reach into a box. It leaves windows out, and so changes no score."""
        if region is None:
            return np.ones(len(self.origins), bool)
        reach = (self.origins + self._side > region[:2]) & (self.origins < region[2:])
        return np.asarray(reach.all(1))

    def window_boxes(self, wanted: Array) -> WindowBoxes:
        """What the windows of a mask showed, in the image's pixels."""
        hits = Hits.concatenate(self._hits)
        origin = self.origins[hits.windows].astype(np.float32)
        ends = np.minimum(origin + self._side, self.image.shape[1::-1], dtype=np.float32)
        views = np.hstack([origin, ends])
        boxes = geometry.intersection(hits.boxes + np.tile(origin, 2), views)
        seen = WindowBoxes(boxes, hits.scores, hits.labels, views, hits.pieces)
        return seen[wanted[hits.windows] & (geometry.area(boxes) > 1)]


class Search:
    """Both sweeps of a frame. The coarse one is only for a frame of four windows or more."""

    def __init__(self, runtime: Runtime, side: int, frame: Array) -> None:
        self._side, self._reduced = side, 0
        self._following: Future[None] | None = None
        self.fine = Sweep(runtime, side, frame)
        self.coarse = None
        height, width, *channels = frame.shape
        if max(height, width) >= COARSE * side and min(height, width) >= COARSE:
            small = np.empty((height // COARSE, width // COARSE, *channels), np.uint8)
            self.coarse = Sweep(runtime, side, small, large=True)

    def follow(self, decoding: Decoding, threads: Executor) -> None:
        """Keep just behind the decoder that is filling the frame, until it ends."""
        self._following = threads.submit(self._follow, decoding)

    def is_of(self, frame: Array) -> bool:
        """A decoder may have filled other memory than the canvas that was searched."""
        canvas = self.fine.image
        return canvas.shape == frame.shape and canvas.ctypes.data == frame.ctypes.data

    def fine_pass(self, region: Array | None) -> WindowBoxes:
        wanted = self.fine.within(region)
        self.fine.look(wanted)
        self._catch_up()
        self.fine.look(wanted)  # those on which the early search failed
        return self.fine.window_boxes(wanted)

    def coarse_pass(self, region: Array | None) -> WindowBoxes:
        """Its boxes are in the pixels of the reduced frame."""
        assert self.coarse
        self._catch_up()
        self._reduce(len(self.fine.image))
        wanted = self.coarse.within(None if region is None else region / COARSE)
        self.coarse.look(wanted)
        return self.coarse.window_boxes(wanted)

    def _follow(self, decoding: Decoding) -> None:
        for rows in (windows.starts(len(self.fine.image), self._side) + self._side).tolist():
            if not decoding.passes(rows):
                return
            with suppress(BadModel):  # The passes look at those windows again, and raise.
                self.fine.advance(rows)
                if self.coarse and not decoding.frame.done():
                    self._reduce(rows)
                    self.coarse.advance(self._reduced)

    def _catch_up(self) -> None:
        if self._following:
            self._following.result()

    def _reduce(self, rows: int) -> None:
        assert self.coarse
        start, stop = self._reduced, rows // COARSE
        if stop > start:
            band = self.fine.image[COARSE * start : COARSE * stop]
            self.coarse.image[start:stop], self._reduced = windows.resize(band, 1 / COARSE), stop
