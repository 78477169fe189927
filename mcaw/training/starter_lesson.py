"""What the starter model learns from: two public sets of real tiles, and drawn defects."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from mcaw.card import Card
from mcaw.labels import read_dataset, read_good, split
from mcaw.render import LABELS
from mcaw.render.canvas import TOLERATED, UNSURE, Mark
from mcaw.render.chips import reaches
from mcaw.training.crops import Mix
from mcaw.training.lesson import Lesson
from mcaw.training.loop import Schedule
from mcaw.training.sources import Source, drawn_source, load_source
from mcaw.training.tracing import faint_lines, specks, trace
from mcaw.types import Sample

MIX = Mix(
    zoom=1.6,
    defects=0.15,
    mined=0.18,
    drawn=0.6,
    pasted=0.04,
    overprinted=0.32,
    overlaid=0.15,
    darkened=0.2,
    trimmed=0.22,
    mosaic=0.02,
)
DRAWN_TILES = 360
DEEP = 55  # grey levels after a blur of 1 px, which leaves about two thirds of a speck's depth
AS_CERAMIC = {
    "edge": "edge-chipping",
    "corner": "edge-chipping",
    "dark_block": "hole",
    "aperture": "hole",
    "scratch": "line",
    "marker": "line",
    "crack": "line",
    "stripe": "line",
}
RENAMED = {"edge-chipping": "edge", "hole": "dark_block", "line": "scratch"}


def starter_lesson(data: Path, schedule: Schedule) -> Lesson:
    """An eighth of the good crops is left out, so that thresholds meet unseen false alarms."""
    tiles, _ = read_dataset(data / "ceramic-tiles")
    good, _ = split(read_good(data / "line-crops" / "train"), 0.12, seed=0)
    names = [RENAMED[name] for name in tiles.names]
    loaders = [partial(_ceramic_tile, sample, names) for sample in tiles.samples]
    loaders += [partial(_in_grey, sample, names) for sample in tiles.samples]
    loaders += [partial(good_crop, sample) for sample in good.samples]
    loaders += [partial(drawn_source, seed) for seed in range(DRAWN_TILES)]
    card = Card(name="starter", labels=list(LABELS), thresholds=dict.fromkeys(LABELS, 0.5))
    return Lesson(card, loaders, MIX, schedule, memory=4 << 30)


def good_crop(sample: Sample) -> Source:
    """A few of these hold a speck as deep as a labelled one. It is neither asked for nor barred."""
    source = load_source(sample, ())
    deep = specks(source.frame, source.face, (), least=27)
    return replace(source, marks=[replace(mark, label=UNSURE) for mark in deep])


def _ceramic_tile(sample: Sample, names: list[str]) -> Source:
    """The set's boxes in the starter's terms: lines as paths, and chips at a corner as `corner`."""
    source = load_source(sample, names)
    corners = cv2.boxPoints(cv2.minAreaRect(source.face))
    corners = source.face[np.linalg.norm(source.face[:, None] - corners, axis=2).argmin(0)]

    def restated(mark: Mark) -> Mark:
        if mark.label == "scratch":
            return trace(source.frame, mark)
        return replace(mark, label="corner") if reaches(mark.box, corners, margin=20) else mark

    marks = [restated(mark) for mark in source.marks]
    # Its labellers pass over specks that are defects on a line. Enlarged or through another lens,
    # they would teach the network to miss those.
    unlabelled = faint_lines(source.frame, source.face) + specks(source.frame, source.face, marks)
    return replace(source, marks=marks + unlabelled)


def _in_grey(sample: Sample, names: list[str]) -> Source:
    """A tile of that set as a line's grey camera sees it, where its deep specks are defects.

    Otherwise every real speck would be good and every drawn one a defect.
    """
    source = _ceramic_tile(sample, names)
    grey = cv2.cvtColor(source.frame, cv2.COLOR_RGB2GRAY)
    known = [mark for mark in source.marks if mark.label != TOLERATED]
    faint = [replace(mark, label=UNSURE) for mark in specks(grey, source.face, ())]
    outward = np.repeat([-1, 1], 2)
    taken = [replace(mark, box=mark.box + 10 * outward) for mark in known]
    deep = [
        Mark("dark_block", mark.box + 2.5 * outward)
        for mark in specks(grey, source.face, taken, least=DEEP)
    ]
    return Source(grey, source.face, known + faint + deep)
