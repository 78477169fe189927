"""The one detector: a frame in, its defects out."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from mcaw import boxes as geometry
from mcaw import windows
from mcaw.card import MIN_SCORE, Card
from mcaw.decode.background import Decoding
from mcaw.detector.joining import best_first, join
from mcaw.detector.search import Search
from mcaw.devices import Device
from mcaw.runtimes import open_runtime
from mcaw.timing import timed
from mcaw.types import Array, Detections

SMALLEST_PART = 96  # px


class Detector:
    """A model, ready to run. Any number of threads may call `detect`.

    With `dense`, every window of the frame gets the full network: no belt is skipped, and nothing
    is screened. `card` stands in for the folder's own, which training writes last.
    """

    def __init__(
        self,
        folder: Path,
        device: Device = "auto",
        *,
        dense: bool = False,
        card: Card | None = None,
    ) -> None:
        self.card = card or Card.read(folder)
        self.runtime = open_runtime(folder, self.card, device, screened=not dense)
        self._dense = dense
        self._beside = ThreadPoolExecutor(2 * self.lanes, "beside")

    @property
    def lanes(self) -> int:
        return self.runtime.lanes

    def begin(self, decoding: Decoding) -> Search | None:
        """Start on a frame's top while the rest decodes, if that gains. It changes no result."""
        if decoding.canvas is None or self.card.scale != 1 or not self.runtime.eager:
            return None
        search = Search(self.runtime, self.card.window, decoding.canvas)
        search.follow(decoding, self._beside)
        return search

    def detect(
        self,
        frame: Array,
        timings: dict[str, float] | None = None,
        begun: Search | None = None,
        outline: Array | None = None,
    ) -> Detections:
        """All that scores `MIN_SCORE` or more, best first. Stages are added to `timings`, in ms.

        `begun` is what `begin` gave for this frame. With the tile's `outline` (N, 2), the belt
        around it is left out.
        """
        timings = {} if timings is None else timings
        with timed(timings, "fine"):
            scaled = windows.resize(frame, self.card.scale)
            tile = None if self._dense or outline is None else outline * self.card.scale
            region = None if tile is None else np.concatenate([tile.min(0), tile.max(0)])
            search = begun if begun and begun.is_of(scaled) else None
            search = search or Search(self.runtime, self.card.window, scaled)
            beside = self._beside.submit(self._coarse, search, region) if search.coarse else None
            fine = search.fine_pass(region)
        with timed(timings, "join"):
            found = join(fine, self.card.suppression)
        with timed(timings, "coarse"):
            coarse = beside.result() if beside else Detections()
        with timed(timings, "join"):
            found = _add_large(found, coarse)
            if tile is not None:
                found = found[_touches(found.boxes, tile.astype(np.float32))]
            return _rescaled(found, scaled, frame)

    def _coarse(self, search: Search, region: Array | None) -> Detections:
        """Defects too large for a window, seen on the frame reduced."""
        assert search.coarse
        seen = search.coarse_pass(region)
        # Reduced, a soft vein is a sharp line. Real lines are the fine pass's, in pieces.
        found = join(seen[~seen.pieces], self.card.suppression)
        found = _rescaled(found, search.coarse.image, search.fine.image)
        # It has few examples to learn from, and a print's loops fool it, so it must be surer.
        found = replace(found, scores=found.scores**2)
        large = geometry.long_side(found.boxes) > 0.75 * self.card.window
        return found[large & (found.scores >= MIN_SCORE)]


def _add_large(fine: Detections, coarse: Detections) -> Detections:
    """Both passes' defects. Of two views of one defect, the surer stays."""
    if not len(coarse):
        return fine
    i, j = geometry.overlapping_between(fine.boxes, coarse.boxes)
    part, whole = fine.boxes[i], coarse.boxes[j]
    inside = geometry.area(geometry.intersection(part, whole)) > 0.7 * geometry.area(part)
    # What one window saw of a large defect is large too. A small thing inside is its own defect.
    inside &= geometry.long_side(part) > SMALLEST_PART
    same, surer = geometry.iou(part, whole) > 0.3, fine.scores[i] >= coarse.scores[j]
    outdone = np.concatenate([i[(inside | same) & ~surer], len(fine) + j[same & surer]])
    found = Detections.concatenate([fine, coarse])
    found = found[~np.isin(np.arange(len(found)), outdone)]
    return found[best_first(found)]


def _touches(boxes: Array, tile: Array) -> Array:
    """Which boxes reach the tile; the others are marks on the belt."""
    centres, reach = (
        (boxes[:, :2] + boxes[:, 2:]) / 2,
        np.hypot(*(boxes[:, 2:] - boxes[:, :2]).T) / 2,
    )
    depths = [cv2.pointPolygonTest(tile, centre, measureDist=True) for centre in centres.tolist()]
    return np.asarray(np.array(depths) > -reach)


def _rescaled(found: Detections, source: Array, target: Array) -> Detections:
    ratio = np.divide(target.shape[1::-1], source.shape[1::-1], dtype=np.float32)
    return replace(found, boxes=found.boxes * np.tile(ratio, 2))
