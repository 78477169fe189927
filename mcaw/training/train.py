"""`tilesight train`: a model from labelled frames."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from mcaw.boxes import long_side
from mcaw.card import STARTER, Card
from mcaw.decode import read_header
from mcaw.errors import BadLabels
from mcaw.evaluation import choose_thresholds, evaluate
from mcaw.labels import align, read_dataset, split
from mcaw.training.crops import Mix
from mcaw.training.examples import load_examples, save_examples
from mcaw.training.finishing import Draft, Outcome
from mcaw.training.lesson import Lesson, Report, claim, name_of
from mcaw.training.loop import Schedule
from mcaw.training.sources import Source, load_source
from mcaw.training.tracing import trace
from mcaw.types import Dataset, Sample

WINDOW = 256
THRESHOLD_FRAMES = 300


def train(
    data: Path,
    out: Path,
    schedule: Schedule,
    report: Report,
    *,
    val: Path | None = None,
    start: Path | None = STARTER,
    seed: int = 0,
    resume: bool = False,
) -> Outcome:
    """Nothing is fitted to the validation part: it only gives the scores."""
    training, validation = _parts(data, val, seed)
    lesson = plan(training, name_of(out), schedule, start, seed)
    training, validation = (align(part, lesson.card.labels) for part in (training, validation))
    claim(out, resume=resume)
    draft = Draft.of(lesson, out, report)
    draft = replace(draft, card=save_examples(out, draft.card, draft.crops.pool))
    step = -(-len(training.samples) // THRESHOLD_FRAMES)
    seen = evaluate(draft.detector(), replace(training, samples=training.samples[::step]))
    # Scores run higher on frames that were trained on, so the upper bound is the one that matters.
    thresholds = np.clip(choose_thresholds(seen.dataset, seen.found), 0.25, 0.5).tolist()
    frames = {"name": data.resolve().name, "frames": len(training.samples)}
    return draft.finish(thresholds, validation, training={"data": [frames]})  # type: ignore[list-item]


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


def plan(data: Dataset, name: str, schedule: Schedule, start: Path | None, seed: int) -> Lesson:
    """Data in the start's own classes adds to what it knows. Other data brings its own classes."""
    labels, scale, window = list(data.names), _scale_for(data), WINDOW
    known = None if start is None else Card.read(start)
    continues = known is not None and set(labels) <= set(known.labels)
    if known is not None and continues:
        labels, scale, window = known.labels, known.scale, known.window
    loaders = [partial(_load, sample, data.names, window / scale) for sample in data.samples]
    remembered = (
        []
        if start is None or known is None or not continues
        else load_examples(start, known, labels)
    )
    card = Card(
        name=name, labels=labels, thresholds=dict.fromkeys(labels, 0.5), scale=scale, window=window
    )
    mix = Mix(scale=scale, drawn=0.4 if continues else 0, mined=0.05)
    return Lesson(card, [*loaders, *remembered], mix, schedule, start, seed)


def _scale_for(data: Dataset) -> float:
    """Full resolution, unless reducing a little lets one window hold a whole frame."""
    headers = [read_header(sample.path) for sample in data.samples[:: len(data.samples) // 200 + 1]]
    fitting = WINDOW / np.median([max(header.width, header.height) for header in headers])
    return round(float(fitting), 2) if 0.5 <= fitting < 1 else 1.0


def _load(sample: Sample, names: tuple[str, ...], view: float) -> Source:
    """A box longer than a window's `view` is learnt as a line, if there is one in it."""
    source = load_source(sample, names)
    marks = [
        trace(source.frame, mark, least=3) if long_side(mark.box) > view else mark
        for mark in source.marks
    ]
    return replace(source, marks=marks)
