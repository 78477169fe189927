"""Learns a texture from unsorted frames."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mcaw.errors import Refusal
from mcaw.types import Array
from tilesight.vision.texture.appearance import UsualAppearance, strangers
from tilesight.vision.texture.examination import Texture
from tilesight.vision.texture.limits import Limits, defective
from tilesight.vision.texture.sighting import Peaks, sight
from tilesight.vision.texture.surface import extent
from tilesight.vision.texture.usual_marks import UsualMarks

MOST_FRAMES = 128
SIZED_FRAMES = 5  # choose the scales
SIDES = (512, 1100, 3200)  # px; past each, the network sees a surface at half the scale
MOST_LAYERS = 3
RATIO = 2.5  # of one layer's scale to the next
SMALLEST_LAYER = 32  # px across


@dataclass(frozen=True)
class Learnt:
    texture: Texture
    false_rejects: float  # the share of good frames that is expected to fail
    used: int  # frames
    left_out: tuple[int, ...]  # the indexes of those that seem defective, or of another product


def learn_texture(
    frames: Sequence[tuple[Array, Array | None]], false_rejects: float = 0.01
) -> Learnt:
    """Each item is a frame and its tile's outline (N, 2), or None for a part of a tile.

    Up to a fifth of them may be defective. A sample of MOST_FRAMES is read, one at a time.
    """
    if not len(frames):
        raise Refusal("there is no frame to learn the texture from")
    # At random, because every nth frame may be of one camera or one exposure.
    sample = np.random.default_rng(0).permutation(len(frames))[:MOST_FRAMES]
    steps = _steps([extent(*frames[index]) for index in sample[:SIZED_FRAMES].tolist()])
    peaks, looks = [], []
    for index in sample.tolist():
        sighting = sight(*frames[index], steps)
        peaks.append(sighting.peaks.best())
        looks.append(sighting.appearance)
    appearances = np.array(looks)
    kept = np.flatnonzero(~strangers(appearances))
    layers = peaks[0].layers[peaks[0].ranks == 0]  # of each cue
    kept = kept[~defective(_remember([peaks[n] for n in kept])[1], layers)]
    marks, strongest = _remember([peaks[n] for n in kept])
    limits = Limits.of(strongest, layers, false_rejects)
    texture = Texture(steps, UsualAppearance.of(appearances[kept]), marks, limits)
    left_out = tuple(sorted(np.delete(sample, kept).tolist()))
    return Learnt(texture, false_rejects, len(kept), left_out)


def _steps(extents: list[tuple[float, float]]) -> Array:
    """The layers' scales. The finest is as fine as the time for a frame allows."""
    short, long = np.median(extents, axis=0)
    side = np.sqrt(short * long)
    finest = 2 ** np.searchsorted(SIDES, side)
    steps = finest * RATIO ** np.arange(MOST_LAYERS)
    return steps[: max(np.count_nonzero(short / steps >= SMALLEST_LAYER), 1)]


def _remember(frames: list[Peaks]) -> tuple[UsualMarks, Array]:
    """The frames' marks, and each frame's strongest evidence by cue, judged by the other frames."""
    marks = UsualMarks.of(frames)
    strongest = [
        np.maximum.reduceat(marks.evidence(peaks, own), np.flatnonzero(peaks.ranks == 0))
        for own, peaks in enumerate(frames)
    ]
    return marks, np.array(strongest)
