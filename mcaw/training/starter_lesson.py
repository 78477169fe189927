"""What the starter model learns from: two public sets of real tiles, and drawn defects."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from mcaw.card import Card
from mcaw.labels import read_dataset, read_good, split
from mcaw.render import LABELS
from mcaw.render.canvas import Mark
from mcaw.training.crops import Mix
from mcaw.training.lesson import Lesson
from mcaw.training.loop import Schedule
from mcaw.training.sources import Source, load_source
from mcaw.training.tracing import faint_lines, trace
from mcaw.types import Dataset, Sample

MIX = Mix(
    zoom=1.6,
    defects=0.14,
    mined=0.3,
    rendered=0.1,
    drawn=0.6,
    pasted=0.04,
    overprinted=0.1,
    mosaic=0.03,
)
RENAMED = {"edge-chipping": "edge", "hole": "dark_block", "line": "scratch"}


def starter_lesson(data: Path, schedule: Schedule) -> tuple[Lesson, Dataset]:
    """The lesson, and the good crops that it leaves out, for setting thresholds."""
    tiles, _ = read_dataset(data / "ceramic-tiles")
    good, held_out = split(read_good(data / "line-crops" / "train"), 0.12, seed=0)
    names = [RENAMED[name] for name in tiles.names]
    loaders = [partial(_ceramic_tile, sample, names) for sample in tiles.samples]
    loaders += [partial(load_source, sample, ()) for sample in good.samples]
    card = Card(name="starter", labels=list(LABELS), thresholds=dict.fromkeys(LABELS, 0.5))
    return Lesson(card, loaders, MIX, schedule), held_out


def _ceramic_tile(sample: Sample, names: list[str]) -> Source:
    """The set's boxes in the starter's terms: lines as paths, and chips at a corner as `corner`."""
    source = load_source(sample, names)
    corners = cv2.boxPoints(cv2.minAreaRect(source.face))
    corners = source.face[np.linalg.norm(source.face[:, None] - corners, axis=2).argmin(0)]

    def restated(mark: Mark) -> Mark:
        if mark.label == "scratch":
            return trace(source.frame, mark)
        at_corner = ((corners > mark.box[:2] - 20) & (corners < mark.box[2:] + 20)).all(1).any()
        return replace(mark, label="corner") if at_corner else mark

    marks = [restated(mark) for mark in source.marks]
    return replace(source, marks=marks + faint_lines(source.frame, source.face))
