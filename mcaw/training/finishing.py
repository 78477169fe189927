"""The steps from trained networks to a model that can be used."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path

import torch
from pydantic import JsonValue

from mcaw.card import Card, sha256
from mcaw.detector import Detector
from mcaw.devices import Device
from mcaw.evaluation import Evaluation, evaluate
from mcaw.report import write_report
from mcaw.training.crops import Crops
from mcaw.training.export import CALIBRATION, CHECKED, export, save_weights
from mcaw.training.lesson import CHECKPOINT, CROP, Lesson, Report
from mcaw.training.loop import Progress
from mcaw.training.trial import Trial
from mcaw.types import Dataset

REPORT = "report.html"
EXPORT_WINDOWS = CALIBRATION + CHECKED
TRIAL_CROPS = 8000
NO_SCREEN = (
    "This model looks closely at every window, and so is slower: its quick first pass, the screen, "
    "did not prove safe and useful on these frames. Longer training may mend that."
)


@dataclass(frozen=True)
class Trained:
    """A finished model, how it did on frames that it did not train on, and what else to know."""

    card: Card
    evaluation: Evaluation
    notes: Sequence[str]


@dataclass(frozen=True)
class Draft:
    """A model that is trained and exported, but has no thresholds yet, and so no card on disk."""

    folder: Path
    card: Card
    lesson: Lesson
    crops: Crops
    progress: Progress

    @classmethod
    def of(cls, lesson: Lesson, out: Path, report: Report) -> "Draft":
        crops = lesson.crops()
        networks, progress = lesson.learn(crops, out, report)
        card = save_weights(networks, lesson.card, out)
        crops.seed, crops.window = crops.seed + 1, card.window
        if card.arch == "mcaw-yolo":
            batches = islice(crops, EXPORT_WINDOWS // crops.batch + 1)
            windows = torch.cat([pixels for pixels, _, _ in batches]).numpy()
            card = export(networks, card, windows, out)
        return cls(out, card, lesson, crops, progress)

    @property
    def _device(self) -> Device:
        """MCAW-YOLO is scored in INT8, as a CPU serves it. Faster R-CNN has one form."""
        on_gpu = self.card.arch == "faster-rcnn" and self.lesson.schedule.device == "cuda"
        return "cuda" if on_gpu else "cpu"

    def detector(self) -> Detector:
        return Detector(self.folder, self._device, card=self.card)

    @cached_property
    def trial(self) -> Trial:
        count = min(self.progress.crops // 8, TRIAL_CROPS) * CROP**2 // self.card.window**2
        return Trial.of(self.folder, self.card, islice(self.crops, count // self.crops.batch + 1))

    def finish(
        self,
        thresholds: Sequence[float],
        validation: Dataset,
        *,
        training: Mapping[str, JsonValue],
        notes: Sequence[str] = (),
        label_map: Mapping[str, str] | None = None,
        screen: float | None = None,
    ) -> Trained:
        """Fit the screen unless it is given, score the model, and write its report and its card."""
        card, progress, start = self.card, self.progress, self.lesson.start
        card = card.model_copy(
            update={"thresholds": dict(zip(card.labels, thresholds, strict=True))}
        )
        if card.arch == "mcaw-yolo" and screen is None:
            screen = self.trial.screen_threshold(min(thresholds))
            notes = [*notes, NO_SCREEN] if screen is None else notes
        card = card.model_copy(update={"screen_threshold": screen})
        evaluation = evaluate(Detector(self.folder, self._device, card=card), validation, label_map)
        run: dict[str, JsonValue] = {
            "from": None if start is None else _origin(start),
            "box_loss": self.lesson.schedule.box_loss,
            "device": self.lesson.schedule.device,
            "seed": self.lesson.seed,
            "minutes": round(progress.seconds / 60, 2),
            "crops": progress.crops,
            "crops_per_second": round(progress.crops / progress.seconds, 1),
        }
        card = card.model_copy(
            update={"training": run | dict(training), "scores": evaluation.scores.as_dict()}
        )
        write_report(self.folder / REPORT, card.name, evaluation, progress.history, notes)
        card.write(self.folder)
        (self.folder / CHECKPOINT).unlink()
        return Trained(card, evaluation, notes)


def _origin(start: Path) -> JsonValue:
    if start.is_file():
        return {"name": "ResNet weights", "digest": sha256(start.read_bytes())}
    card = Card.read(start)
    return {"name": card.name, "digest": card.digest}
