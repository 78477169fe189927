"""`tilesight train`: a model from labelled frames."""

from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

import numpy as np

from mcaw.boxes import long_side
from mcaw.card import Card, name_of
from mcaw.decode import read_header
from mcaw.errors import BadLabels
from mcaw.evaluation import choose_thresholds, evaluate
from mcaw.labels import align, read_dataset, split
from mcaw.training.crops import Mix
from mcaw.training.examples import load_examples, save_examples
from mcaw.training.finishing import Draft, Trained
from mcaw.training.lesson import CROP, Lesson, Report, claim
from mcaw.training.loop import Schedule
from mcaw.training.network import Network
from mcaw.training.sources import Source, load_source
from mcaw.training.tracing import trace
from mcaw.types import Dataset, Sample

RCNN_RATE = 1.5e-3
THRESHOLD_FRAMES = 300
FEW_LABELS = 30
# With no defects to draw, the network soon knows the labelled ones by heart. On two folds of
# magnetic-tiles' training tiles, this gained 8 and 12 points of mAP@0.5 over the usual mix.
VARIED = Mix(zoom=1.8, stretch=0.2, variety=1.3, mined=0.15, drawn=0, pasted=0.5, mosaic=0.3)


def train(
    data: Path,
    out: Path,
    network: Network,
    start: Path | None,
    schedule: Schedule,
    report: Report,
    *,
    val: Path | None = None,
    seed: int = 0,
    resume: bool = False,
) -> Trained:
    """Nothing is fitted to the validation part: it only gives the scores."""
    training, validation = _parts(data, val, seed)
    lesson = plan(training, name_of(out), network, schedule, start, seed)
    training, validation = (align(part, lesson.card.labels) for part in (training, validation))
    claim(out, resume=resume)
    draft = Draft.of(lesson, out, report)
    draft = replace(draft, card=save_examples(out, draft.card, draft.crops.pool))
    thresholds = _thresholds(draft, training)
    frames = {"name": data.resolve().name, "frames": len(training.samples)}
    return draft.finish(thresholds, validation, training={"data": [frames]})  # type: ignore[list-item]


def _thresholds(draft: Draft, training: Dataset) -> list[float]:
    """Each class's best on the training frames. With few labels, it keeps the one it came with."""
    step = -(-len(training.samples) // THRESHOLD_FRAMES)
    seen = evaluate(draft.detector(), replace(training, samples=training.samples[::step]))
    # Scores run higher on frames that were trained on, so the upper bound is the one that matters.
    best = np.clip(choose_thresholds(seen.dataset, seen.found), 0.25, 0.6)
    labels = np.concatenate([sample.labels for sample in training.samples])
    counts = np.bincount(labels, minlength=len(best))
    had = [draft.card.thresholds[label] for label in draft.card.labels]
    return list(np.where(counts < FEW_LABELS, had, best).tolist())


def _parts(data: Path, val: Path | None, seed: int) -> tuple[Dataset, Dataset]:
    training, validation = read_dataset(data)
    if not any(len(sample.labels) for sample in training.samples):
        raise BadLabels(
            f"{data} has no labelled defects; for good tiles alone, use `tilesight teach`"
        )
    if val is not None:
        first, second = read_dataset(val)
        validation = second or first
    return split(training, 0.15, seed) if validation is None else (training, validation)


def plan(
    data: Dataset, name: str, network: Network, schedule: Schedule, start: Path | None, seed: int
) -> Lesson:
    """Data in the start's own classes adds to what it knows. Other data brings its own classes."""
    labels, (scale, window) = list(data.names), _view_for(data)
    thresholds, remembered, drawn = dict.fromkeys(labels, 0.5), [], 0.0
    if start and start.is_dir() and set(labels) <= set((known := Card.read(start)).labels):
        labels, scale, window = known.labels, known.scale, known.window
        thresholds, remembered, drawn = known.thresholds, load_examples(start, known, labels), 0.4
    loaders = [partial(_load, sample, data.names, window / scale) for sample in data.samples]
    card = Card(
        name=name,
        **asdict(network),
        labels=labels,
        thresholds=thresholds,
        scale=scale,
        window=window,
    )
    mix = Mix(scale=scale, drawn=drawn, mined=0.05)
    if card.arch == "faster-rcnn":  # it has time for few crops, so more of them show a defect
        schedule, mix = replace(schedule, rate=RCNN_RATE), replace(mix, defects=0.75)
    elif not drawn:
        mix = replace(VARIED, scale=scale)
    return Lesson(card, [*loaders, *remembered], mix, schedule, start, seed)


def _view_for(data: Dataset) -> tuple[float, int]:
    """A scale and a window. Small frames are reduced a little, and each is seen whole.

    On magnetic-tiles, a seam through the frames cost 2 points of mAP@0.5.
    """
    headers = [read_header(sample.path) for sample in data.samples[:: len(data.samples) // 200 + 1]]
    usual, largest = np.percentile([max(h.width, h.height) for h in headers], [50, 98])
    if usual > 2 * CROP:
        return 1.0, CROP
    scale = min(round(float(CROP / usual), 2), 1.0)
    return scale, int(np.clip(np.ceil(largest * scale / 64) * 64, CROP, 2 * CROP))


def _load(sample: Sample, names: tuple[str, ...], view: float) -> Source:
    """A box longer than a window's `view` is learnt as a line, if there is one in it."""
    source = load_source(sample, names)
    marks = [
        trace(source.frame, mark, least=3) if long_side(mark.box) > view else mark
        for mark in source.marks
    ]
    return replace(source, marks=marks)
