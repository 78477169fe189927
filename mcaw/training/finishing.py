"""The steps from trained networks to a model that can be used."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import torch
from pydantic import JsonValue

from mcaw.card import Card
from mcaw.detector import Detector
from mcaw.evaluation import Evaluation, evaluate
from mcaw.report import write_report
from mcaw.training.crops import Crops
from mcaw.training.export import CALIBRATION, export
from mcaw.training.lesson import CHECKPOINT, Lesson, Report
from mcaw.training.loop import Progress
from mcaw.training.screening import screen_threshold
from mcaw.types import Dataset

REPORT = "report.html"
SCREEN_CROPS = 8000


@dataclass(frozen=True)
class Outcome:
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
        crops.seed += 1
        batches = islice(crops, (CALIBRATION + 32) // crops.batch + 1)
        windows = torch.cat([pixels for pixels, _, _ in batches]).numpy()
        return cls(out, export(networks, lesson.card, windows, out), lesson, crops, progress)

    def detector(self) -> Detector:
        return Detector(self.folder, "cpu", card=self.card)

    def finish(
        self,
        thresholds: Sequence[float],
        validation: Dataset,
        *,
        training: Mapping[str, JsonValue],
        notes: Sequence[str] = (),
        label_map: Mapping[str, str] | None = None,
    ) -> Outcome:
        """Fit the screen, score the model as it will serve, and write its report and its card."""
        card, progress, start = self.card, self.progress, self.lesson.start
        card = card.model_copy(
            update={"thresholds": dict(zip(card.labels, thresholds, strict=True))}
        )
        batches = islice(self.crops, min(progress.crops // 8, SCREEN_CROPS) // self.crops.batch + 1)
        screen = screen_threshold(self.folder, card, batches)
        if screen is None:
            notes = [
                *notes,
                "This model has no screen, and so is slower: it would lose defects or save little.",
            ]
        card = card.model_copy(update={"screen_threshold": screen})
        evaluation = evaluate(Detector(self.folder, "cpu", card=card), validation, label_map)
        run: dict[str, JsonValue] = {
            "from": None
            if start is None
            else {"name": (c := Card.read(start)).name, "digest": c.digest},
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
        return Outcome(card, evaluation, notes)
