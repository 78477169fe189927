"""Rebuilds the starter model: `python -m mcaw.training.starter DATA --out DIR`."""

import argparse
import logging
from dataclasses import replace
from pathlib import Path

import numpy as np
from pydantic import JsonValue

from mcaw.boxes import overlapping_between
from mcaw.detector import Detector
from mcaw.devices import resolve_device
from mcaw.labels import read_dataset, read_good
from mcaw.render import render_tile
from mcaw.training.finishing import REPORT, Draft, Trained
from mcaw.training.loop import Progress, Schedule
from mcaw.training.starter_lesson import AS_CERAMIC, DRAWN_TILES, good_crop, starter_lesson
from mcaw.types import Dataset, Detections, Sample

log = logging.getLogger(__name__)

DATA: list[JsonValue] = [
    {
        "name": "ceramic-tiles, training part",
        "source": "Roboflow's ceramic-tile-defects, labelled by its authors, as found in "
        "github.com/kashish-patel098/Ceramic_Tile_Defection_Detection_system at 74074f7",
        "terms": "MIT by that README; CC BY 4.0 by others",
    },
    {
        "name": "line-crops, training part",
        "source": "github.com/daft69828/ceramic-defect-image-blending at e227358",
        "terms": "no licence stated",
    },
    {"name": "drawn defects and tiles", "source": "mcaw.render", "terms": "Apache-2.0"},
]
WHOLE_TILES = 100
LOWEST = 0.5
# How many false alarms on those good frames a class's threshold lets through, if more than one.
# Dark spots are 58% of a line's defects, so their misses cost most.
ALLOWED = {"dark_block": 2}
# The tile's outline may turn one of these into another, so they share the highest threshold.
RENAMED_LINES = ("scratch", "crack", "stripe")
# It flags 9% of the windows on real good surfaces, and loses 0.6% of the drawn defects that are
# reported on training crops. At 0.1 it loses 0.1%, but flags twice as many.
SCREEN = 0.25


def build(data: Path, out: Path, schedule: Schedule, start: Path | None) -> Trained:
    """Goes on from the checkpoint in `out`, if there is one."""
    lesson = replace(starter_lesson(data, schedule), start=start)
    draft = Draft.of(lesson, out, _log_progress)
    _, validation = read_dataset(data / "ceramic-tiles")
    assert validation is not None
    good = read_good(data / "line-crops" / "train")
    thresholds = _thresholds(draft.detector(), good)
    trained = draft.finish(
        thresholds, validation, training={"data": DATA}, label_map=AS_CERAMIC, screen=SCREEN
    )
    (out / REPORT).replace(out.with_name(f"{out.name}-{REPORT}"))  # it shows others' images
    return trained


def _thresholds(detector: Detector, good: Dataset) -> list[float]:
    """For each class, just over all but its worst false alarms on good crops and drawn tiles."""
    seeds = range(DRAWN_TILES, DRAWN_TILES + WHOLE_TILES)  # none that it trained on
    drawn = [_on_drawn_tile(detector, seed) for seed in seeds]
    alarms = Detections.concatenate([*(_on_crop(detector, crop) for crop in good.samples), *drawn])
    thresholds = {}
    for index, label in enumerate(detector.card.labels):
        barred = np.sort(alarms.scores[alarms.labels == index])[: -ALLOWED.get(label, 1)]
        thresholds[label] = round(max(float(barred.max(initial=0)) + 0.01, LOWEST), 2)
    shared = dict.fromkeys(RENAMED_LINES, max(thresholds[label] for label in RENAMED_LINES))
    return list((thresholds | shared).values())


def _on_drawn_tile(detector: Detector, seed: int) -> Detections:
    scene = render_tile(seed, (1400, 1400), grey=seed % 2 == 1)
    return detector.detect(scene.frame, outline=scene.corners)


def _on_crop(detector: Detector, crop: Sample) -> Detections:
    """Its false alarms. A report of a speck that may be a real defect is none."""
    source = good_crop(crop)
    found = detector.detect(source.frame)
    specks = np.reshape([mark.box for mark in source.marks], (-1, 4))
    on_specks, _ = overlapping_between(found.boxes, specks)
    return found[~np.isin(np.arange(len(found)), on_specks)]


def _log_progress(progress: Progress) -> None:
    if progress.steps % 500 == 0:
        log.info("%.0f%% %s", 100 * progress.share, progress.history[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds ceramic-tiles and line-crops")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--minutes", type=float, default=75)
    parser.add_argument("--from", dest="start", type=Path, help="a model to go on from")
    parser.add_argument("--rate", type=float, default=Schedule.rate, help="the learning rate")
    given = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    log.setLevel(logging.INFO)
    schedule = Schedule(given.minutes, rate=given.rate, device=resolve_device("auto"))
    log.info("%s", build(given.data, given.out, schedule, given.start).card.thresholds)


if __name__ == "__main__":
    main()
