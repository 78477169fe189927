"""What a network is to learn, and how: the part that `train`, `teach` and the starter share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from mcaw import grid
from mcaw.card import CARD, Card
from mcaw.errors import Refusal
from mcaw.nets.serving import Networks, load_networks
from mcaw.training.crops import Crops, Mix
from mcaw.training.loop import Progress, Run, Schedule
from mcaw.training.sources import Pool, Source

CHECKPOINT = "checkpoint.safetensors"
Report = Callable[[Progress], None]


@dataclass(frozen=True)
class Lesson:
    """`card` gives the labels, scale and window; `start` is a model to fine-tune."""

    card: Card
    loaders: Sequence[Callable[[], Source]]
    mix: Mix
    schedule: Schedule
    start: Path | None = None
    seed: int = 0

    def crops(self) -> Crops:
        pixels = (96 if self.schedule.device == "cuda" else 16) * 256**2
        return Crops(
            Pool(self.loaders, np.random.default_rng(self.seed)),
            self.card.labels,
            self.mix,
            window=self.card.window,
            batch=max(pixels // self.card.window**2 // 4, 1) * 4,
            seed=self.seed,
        )

    def learn(self, crops: Crops, out: Path, report: Report) -> tuple[Networks, Progress]:
        """Train, going on from the checkpoint in `out` if there is one."""
        torch.manual_seed(self.seed)
        run = Run(self._networks(), self.card.window, self.schedule)
        out.mkdir(parents=True, exist_ok=True)
        if (out / CHECKPOINT).exists():
            run.resume(out / CHECKPOINT)
        return run.fit(crops, out / CHECKPOINT, report), run.progress

    def _networks(self) -> Networks:
        """The start's weights, and its rows for each class of the same name."""
        networks = Networks(len(self.card.labels))
        if self.start is None:
            return networks
        known = Card.read(self.start)
        weights = load_networks(self.start, known).state_dict()
        for name, fresh in networks.state_dict().items():
            if name.startswith("detector.heads."):
                rows, old = fresh.clone(), weights[name]
                rows[: grid.CLASSES] = old[: grid.CLASSES]
                for index, label in enumerate(self.card.labels, grid.CLASSES):
                    if label in known.labels:
                        rows[index] = old[grid.CLASSES + known.labels.index(label)]
                weights[name] = rows
        networks.load_state_dict(weights)
        return networks


def claim(out: Path, *, resume: bool) -> None:
    """Refuse a folder where a run would overwrite something, before any time is spent."""
    unfinished = (out / CHECKPOINT).exists()
    if resume and not unfinished:
        raise Refusal(f"there is nothing to resume: {out} has no checkpoint")
    if unfinished and not resume:
        raise Refusal(
            f"{out} holds an unfinished run; go on with --resume, or choose another --out"
        )
    if not resume and out.exists() and (not out.is_dir() or any(out.iterdir())):
        holds = "a model" if (out / CARD).exists() else "other files"
        raise Refusal(f"{out} already holds {holds}; choose a new folder for --out")
    try:
        out.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"cannot make {out}: {error.strerror}") from error


def name_of(out: Path) -> str:
    """A model is named after its folder."""
    return out.resolve().name[:100] or "model"
