"""What one frame shows of a texture: the places that stand out most, and its look as a whole."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from mcaw.types import Array
from tilesight.vision.texture import network
from tilesight.vision.texture.appearance import appearance
from tilesight.vision.texture.detail import detail
from tilesight.vision.texture.surface import Cue, cropped, halved, layers, moved
from tilesight.vision.texture.usual_features import Features

BEST = 4  # peaks of each cue always count
PLAIN = 4.0  # and all others from this oddness up, so that no number of defects hides one

_AROUND = np.ones((3, 3), np.uint8)


@dataclass(frozen=True)
class Peaks:
    """Cells that stand out more than their neighbours. Each cue has at least one."""

    cues: Array  # (N,) in rising order
    layers: Array  # (N,) that the network saw; -1 for the detail
    ranks: Array  # (N,) within the cue, from 0
    cells: Array  # (N, 2) x and y
    oddness: Array  # (N,)
    features: Array  # (N, FEATURES); zero for the detail

    @classmethod
    def of(cls, cues: Sequence[Cue]) -> Self:
        rows = [_peaks(number, cue) for number, cue in enumerate(cues)]
        return cls(*map(np.concatenate, zip(*rows, strict=True)))

    def best(self) -> Self:
        """The BEST of each cue."""
        return type(self)(*(column[self.ranks < BEST] for column in vars(self).values()))


@dataclass(frozen=True)
class Sighting:
    crop: Array
    to_frame: Array  # (2, 3) from the crop's px
    cues: list[Cue]
    appearance: Array
    features: Features  # of the finest layer


def sight(frame: Array, outline: Array | None, steps: Array) -> Sighting:
    crop, to_frame = cropped(frame, outline)
    outline = None if outline is None else moved(outline, cv2.invertAffineTransform(to_frame))
    halves = [crop]
    for _ in range(3):
        halves.append(halved(halves[-1]))
    # Where the network sees the full resolution, the plainer measures only add false alarms.
    cues = detail(halves, outline) if steps[0] > 1 else []
    pyramid = layers(halves, outline, steps)
    answers = [network.answers(layer.picture) for layer in pyramid]
    for number, (layer, (logits, marks, _)) in enumerate(zip(pyramid, answers, strict=True)):
        logits[:, ~layer.inside] = logits.min()
        for kind, oddness in enumerate(logits):
            cues.append(Cue(oddness, layer.to_crop, kind < network.SPOTS, number, marks))
    features = Features.of(answers[0].general, pyramid[0].to_crop)
    return Sighting(crop, to_frame, cues, appearance(pyramid), features)


def _peaks(number: int, cue: Cue) -> tuple[Array, ...]:
    is_peak = cue.oddness >= cv2.dilate(cue.oddness, _AROUND)
    places = np.flatnonzero(is_peak & (cue.oddness > cue.oddness.min()))
    if not len(places):  # a flat map, as that of a hue in a grey frame
        places = np.zeros(1, int)
    heights = cue.oddness.ravel()[places]
    count = min(max(BEST, int((heights >= PLAIN).sum())), len(heights))
    order = np.argpartition(-heights, count - 1)[:count]
    order = order[np.argsort(-heights[order])]
    y, x = np.divmod(places[order], cue.oddness.shape[1])
    features = np.zeros((count, network.FEATURES), np.float32)
    if cue.features is not None:
        features = cue.features[:, y, x].T
    kinds = np.full(count, number), np.full(count, cue.layer), np.arange(count)
    return *kinds, np.column_stack([x, y]), heights[order], features
