"""Learns a texture from unsorted frames."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from mcaw.errors import Refusal
from mcaw.types import Array
from tilesight.vision.texture.appearance import UsualAppearance, strangers
from tilesight.vision.texture.examination import Texture
from tilesight.vision.texture.limits import Limits, Strongest, defective
from tilesight.vision.texture.sighting import Peaks, sight
from tilesight.vision.texture.surface import extent
from tilesight.vision.texture.usual_features import Features, UsualFeatures
from tilesight.vision.texture.usual_marks import FEWEST, UsualMarks

MOST_FRAMES = 128
LEAST_GOOD = 0.6  # of the frames, however the rest may look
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
    frames: Sequence[tuple[Array, Array | None]],
    false_rejects: float = 0.01,
    good: Collection[int] = (),
) -> Learnt:
    """Each item is a frame and its tile's outline (N, 2), or None for a part of a tile.

    Up to a fifth of them may be defective. A sample of MOST_FRAMES is read, one at a time.
    `good` are the indexes of frames that a person has passed: their marks will pass.
    """
    if not len(frames):
        raise Refusal("there is no frame to learn the texture from")
    # At random, because every nth frame may be of one camera or one exposure.
    order = np.random.default_rng(0).permutation(len(frames))
    sample = order[np.argsort(~np.isin(order, list(good)), kind="stable")[:MOST_FRAMES]]
    passed = np.isin(sample, list(good))
    steps = _steps([extent(*frames[index]) for index in sample[:SIZED_FRAMES].tolist()])
    seen, looks = [], []
    for index in sample.tolist():
        frame, outline = frames[index]
        sighting = sight(frame, outline, steps)
        seen.append((Peaks.of(sighting.cues).best(), sighting.features))
        looks.append(sighting.appearance)
    appearances = np.array(looks)
    kept = np.flatnonzero(passed | ~strangers(appearances))
    while True:  # Defects of one kind vouch for each other, so each round may show more.
        marks, usual, strongest = _remember([seen[n] for n in kept], steps[0])
        sound = passed[kept] | ~defective(strongest)
        if sound.all() or sound.sum() < LEAST_GOOD * len(sample):
            break
        kept = kept[sound]
    limits = Limits.of(strongest, false_rejects, passed[kept])
    texture = Texture(steps, UsualAppearance.of(appearances[kept]), marks, limits, usual)
    left_out = tuple(sorted(np.delete(sample, kept).tolist()))
    return Learnt(texture, false_rejects, len(kept), left_out)


def _steps(extents: list[tuple[float, float]]) -> Array:
    """The layers' scales. The finest is as fine as the time for a frame allows."""
    short, long = np.median(extents, axis=0)
    side = np.sqrt(short * long)
    finest = 2 ** np.searchsorted(SIDES, side)
    steps: Array = finest * RATIO ** np.arange(MOST_LAYERS)
    return steps[: max(np.count_nonzero(short / steps >= SMALLEST_LAYER), 1)]


def _remember(
    frames: list[tuple[Peaks, Features]], step: float
) -> tuple[UsualMarks, UsualFeatures | None, Strongest]:
    """What is usual, and each frame's strongest evidence when the other frames judge it."""
    marks, usual = UsualMarks.of([peaks for peaks, _ in frames]), None
    evidence = np.array(
        [
            np.maximum.reduceat(marks.evidence(peaks, own), np.flatnonzero(peaks.ranks == 0))
            for own, (peaks, _) in enumerate(frames)
        ]
    )
    layers, own_cues = frames[0][0].layers[frames[0][0].ranks == 0], evidence.shape[1]
    if len(frames) >= FEWEST:
        usual, furthest = UsualFeatures.of([features for _, features in frames])
        evidence, layers = np.column_stack([evidence, furthest]), np.append(layers, -1)
    return marks, usual, Strongest(evidence, layers, np.arange(len(layers)) >= own_cues, step)
