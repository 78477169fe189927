"""`tilesight teach --minutes`: fits the network to one product, from its good tiles alone."""

import tempfile
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from mcaw.card import EXAMPLES, FORMAT, Card, name_of
from mcaw.decode import read
from mcaw.detector import Detector
from mcaw.errors import BadModel, Refusal
from mcaw.labels import split
from mcaw.render import LABELS
from mcaw.render.canvas import UNSURE, Mark
from mcaw.training import false_rejects
from mcaw.training.crops import Mix
from mcaw.training.examples import load_examples
from mcaw.training.false_rejects import Estimate
from mcaw.training.finishing import Draft, Trained
from mcaw.training.lesson import Lesson, Report, claim
from mcaw.training.loop import Progress, Schedule
from mcaw.training.sources import Source, drawn_source, load_source
from mcaw.types import Array, Dataset, Detections, Sample

RATE = 2e-3
MOST_FRAMES = 200
HELD_OUT = 0.3
FEW = 4  # with fewer frames, a strip of each is held out instead of whole frames
FIRST_LOOK = 0.25  # the share of the time after which the print is known, and defects are not yet
SUSPECT = 0.6
LOWEST, HIGHEST = 0.3, 0.9  # a threshold's range
SURE = 0.5  # sparing defects never holds a threshold under this


@dataclass(frozen=True)
class GoodTile:
    """A frame, the box of it that is trained on, and the box that is held out. One may be None."""

    sample: Sample
    learnt: Array | None
    held: Array | None


def fine_tune(
    good: Sequence[Path],
    out: Path,
    schedule: Schedule,
    report: Report,
    *,
    start: Path,
    rate: float,
    least_found: float,
    seed: int = 0,
) -> Trained:
    """Fine-tune `start` to leave this product alone, failing about `rate` of its good tiles.

    A threshold that would find under `least_found` of the defects drawn on it is not taken.
    """
    known = Card.read(start)
    if EXAMPLES not in known.files and not set(known.labels) <= set(LABELS):
        raise BadModel(
            f"{start} has classes that cannot be drawn, and no {EXAMPLES} to keep them by"
        )
    tiles = _divide(Dataset((), tuple(map(Sample, good))), known, seed)
    claim(out, resume=False)

    def lesson(share: float, suspects: Sequence[Detections], mined: float) -> Lesson:
        steps = schedule.steps and max(round(schedule.steps * share), 1)
        part = replace(schedule, minutes=schedule.minutes * share, steps=steps, rate=RATE)
        return _lesson(tiles, suspects, known, start, part, mined, name_of(out), seed)

    # A real defect among the good tiles would be learnt as print. So look first, and leave it out.
    with tempfile.TemporaryDirectory() as scratch:
        first = lesson(FIRST_LOOK, [Detections()] * len(tiles), mined=0)
        glance = Draft.of(first, Path(scratch), _within(report, 0, FIRST_LOOK))
        glance.card.write(glance.folder)
        detector = glance.detector()
        suspects = _suspects([detector.detect(read(tile.sample.path)) for tile in tiles])
        second = lesson(1 - FIRST_LOOK, suspects, mined=0.25)
        draft = Draft.of(replace(second, start=glance.folder), out, _within(report, FIRST_LOOK, 1))
    draft = replace(draft, lesson=second)  # its card names `start`, not the first look
    if EXAMPLES in known.files:
        (out / EXAMPLES).write_bytes(known.load(start, EXAMPLES))
        draft = replace(draft, card=draft.card.holding(out, [EXAMPLES]))

    alarms, seen, suspects = _false_alarms(draft.detector(), tiles, suspects)
    drawn = draft.trial.defects[:, 0]
    ceiling = float(np.clip(np.quantile(drawn, 1 - least_found), SURE, HIGHEST))
    estimate, needed = (
        false_rejects.estimate(alarms, seen, rate, LOWEST, top) for top in (ceiling, HIGHEST)
    )
    held = Dataset(
        tuple(known.labels), tuple(tile.sample for tile in tiles if tile.held is not None)
    )
    notes = [
        f"Frames used: {len(tiles)}. Held out for scoring, whole or in part: {len(held.samples)}.",
        *(
            f"{tile.sample.path} looks defective: {known.labels[label]} at "
            f"{box.round().astype(int).tolist()}. The estimate leaves it out."
            for tile, found in zip(tiles, suspects, strict=True)
            for label, box in zip(found.labels, found.boxes, strict=True)
        ),
        *_notes(estimate, needed, seen, drawn),
    ]
    training = {
        "data": [{"name": good[0].resolve().parent.name, "frames": len(tiles)}],
        "network_false_rejects": {
            "asked": rate,
            "held_out_tiles": round(seen, 2),
            **asdict(estimate),
        },
    }
    thresholds = [estimate.threshold] * len(known.labels)
    return draft.finish(thresholds, held, training=training, notes=notes)  # type: ignore[arg-type]


def _divide(good: Dataset, card: Card, seed: int) -> list[GoodTile]:
    samples = good.samples[:: -(-len(good.samples) // MOST_FRAMES)]
    held = split(replace(good, samples=samples), HELD_OUT, seed)[1] if len(samples) >= FEW else None
    tiles = []
    for sample in samples:
        source = load_source(sample, ())
        whole = np.array([0, 0, *source.frame.shape[1::-1]])
        if held is not None:
            is_held = any(sample is other for other in held.samples)
            tiles.append(GoodTile(sample, None if is_held else whole, whole if is_held else None))
            continue
        x, y, width, height = cv2.boundingRect(source.face)
        if max(width, height) * card.scale < 1.5 * card.window:
            raise Refusal(
                f"{sample.path} is too small to hold a part of it out; give {FEW} frames or more"
            )
        axis = int(height > width)
        learnt, strip = whole.copy(), whole.copy()
        learnt[2 + axis] = strip[axis] = (x, y)[axis] + (1 - HELD_OUT) * max(width, height)
        tiles.append(GoodTile(sample, learnt, strip))
    return tiles


def _lesson(
    tiles: Sequence[GoodTile],
    suspects: Sequence[Detections],
    known: Card,
    start: Path,
    schedule: Schedule,
    mined: float,
    name: str,
    seed: int,
) -> Lesson:
    examples = load_examples(start, known, known.labels)
    loaders = [
        partial(_load, t, s) for t, s in zip(tiles, suspects, strict=True) if t.learnt is not None
    ]
    # Other prints, so that defects stay defects wherever this one is plain.
    others = examples or [partial(drawn_source, n) for n in range(len(loaders) // 4 + 1)]
    card = known.model_copy(
        update={"format": FORMAT, "name": name, "files": {}, "screen_threshold": None}
    )
    mix = Mix(
        scale=known.scale,
        zoom=1.1,
        variety=0.4,
        defects=0.3 if examples else 0,
        pasted=0.4,
        mined=mined,
        drawn=0.7,
        mosaic=0,
        known_print=True,
    )
    return Lesson(card, [*loaders, *others], mix, schedule, start, seed)


def _load(tile: GoodTile, suspects: Detections) -> Source:
    marks = [Mark(UNSURE, box) for box in suspects.boxes]
    return replace(load_source(tile.sample, ()), marks=marks, bounds=tile.learnt)


def _suspects(found: Sequence[Detections]) -> list[Detections]:
    """What still scores high and stands alone. What is all over the tiles is their print."""
    scores = np.sort(np.concatenate([each.scores for each in found]))[::-1]
    crowd = 3 + len(found) // 2
    least = max(SUSPECT, scores[crowd] + 0.15 if len(scores) > crowd else 0)
    return [each[each.scores >= least] for each in found]


def _false_alarms(
    detector: Detector, tiles: Sequence[GoodTile], suspects: Sequence[Detections]
) -> tuple[Array, float, list[Detections]]:
    """The scores on what was held out, how many tiles that is, and the suspects that remain so."""
    scores, seen, remaining = [], 0.0, []
    for tile, earlier in zip(tiles, suspects, strict=True):
        if tile.held is None and not len(earlier):
            remaining.append(earlier)
            continue
        found = detector.detect(read(tile.sample.path))
        centres = (found.boxes[:, :2] + found.boxes[:, 2:]) / 2
        suspect = _inside(centres[:, None], earlier.boxes).any(1) & (found.scores >= LOWEST)
        remaining.append(found[suspect])
        if tile.held is not None:
            scores.append(found.scores[_inside(centres, tile.held) & ~suspect])
            seen += 1 if tile.learnt is None else HELD_OUT
    return np.concatenate(scores), seen, remaining


def _inside(points: Array, boxes: Array) -> Array:
    return np.asarray(((points >= boxes[..., :2]) & (points <= boxes[..., 2:])).all(-1))


def _notes(estimate: Estimate, needed: Estimate, seen: float, drawn: Array) -> list[str]:
    """What the threshold costs both ways; and the same for a higher one, if the rate needs it."""
    found, then = ((drawn >= each.threshold).mean() for each in (estimate, needed))
    expected = (
        f"The fine-tuned network's threshold is {estimate.threshold}. "
        f"By the network alone, about {estimate.rate:.2%} of good tiles will "
        f"fail (90% sure: {estimate.low:.2%} to {estimate.high:.2%}), and {found:.0%} of the "
        f"defects drawn on this print are found. The rate is extrapolated from the {seen:g} "
        "tiles' worth that was held out; more good tiles narrow it."
    )
    notes = [expected]
    if needed.threshold > estimate.threshold:
        notes.append(
            f"Failing {needed.rate:.2%} takes a threshold of {needed.threshold}, which finds only "
            f"{then:.0%}. Teach with more tiles or for longer, or lower --least-found."
        )
    return notes


def _within(report: Report, low: float, high: float) -> Report:
    def scaled(progress: Progress) -> None:
        report(replace(progress, share=low + (high - low) * progress.share))

    return scaled
