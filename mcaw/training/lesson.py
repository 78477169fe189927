"""What a network is to learn, and how: the part that `train`, `teach` and the starter share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from mcaw import grid
from mcaw.card import Card, claim_folder
from mcaw.errors import Refusal
from mcaw.nets.serving import load_networks, new_networks
from mcaw.training.crops import Crops, Mix
from mcaw.training.loop import Progress, Run, Schedule
from mcaw.training.objectives import RcnnObjective, YoloObjective
from mcaw.training.sources import MEMORY, Pool, Source

CHECKPOINT = "checkpoint.safetensors"
CROP = 256  # px, even for a model whose window is larger
BATCH = {"mcaw-yolo": {"cpu": 32, "cuda": 128}, "faster-rcnn": {"cpu": 8, "cuda": 32}}
# Layers with rows for each class: how many rows come first, and how many a class has.
HEAD_ROWS = {
    "detector.heads.": (grid.CLASSES, 1),
    "roi_heads.box_predictor.cls_score.": (1, 2),
    "roi_heads.box_predictor.bbox_pred.": (4, 8),
}
Report = Callable[[Progress], None]


@dataclass(frozen=True)
class Lesson:
    """`card` gives the labels, scale and window; `start` is a model, or a ResNet file."""

    card: Card
    loaders: Sequence[Callable[[], Source]]
    mix: Mix
    schedule: Schedule
    start: Path | None = None
    seed: int = 0
    memory: int = MEMORY

    def crops(self) -> Crops:
        side = min(self.card.window, CROP)
        pixels = BATCH[self.card.arch][self.schedule.device] * CROP**2
        return Crops(
            Pool(self.loaders, np.random.default_rng(self.seed), self.memory),
            self.card.labels,
            self.mix,
            window=side,
            batch=pixels // side**2 // 4 * 4,
            seed=self.seed,
        )

    def learn(self, crops: Crops, out: Path, report: Report) -> tuple[nn.Module, Progress]:
        """Train, going on from the checkpoint in `out` if there is one."""
        torch.manual_seed(self.seed)
        networks = self._networks()
        run = Run(
            RcnnObjective(networks)
            if self.card.arch == "faster-rcnn"
            else YoloObjective(networks, crops.window, self.schedule.box_loss),
            self.schedule,
            # With another seed or other data, frames that it trained on could be scored.
            {
                "--seed": str(self.seed),
                "--box-loss": self.schedule.box_loss,
                "the network": f"{self.card.arch} of depth {self.card.depth}",
                "the classes": ", ".join(self.card.labels),
                "a frame count of": str(len(self.loaders)),
            },
        )
        out.mkdir(parents=True, exist_ok=True)
        if (out / CHECKPOINT).exists():
            run.resume(out / CHECKPOINT)
        return run.fit(crops, out / CHECKPOINT, report), run.progress

    def _networks(self) -> nn.Module:
        networks = new_networks(self.card)
        if self.start is None:
            return networks
        if self.start.is_file():
            from mcaw.training import imagenet

            imagenet.load_into(networks.get_submodule("resnet"), self.start)
        else:
            networks.load_state_dict(_inherited(networks, self.card, self.start))
        # ResNet's first stages know edges and textures already, and cost a third of a step.
        for name, weight in networks.named_parameters():
            if name.startswith("resnet.") and not name.startswith(
                ("resnet.layer3", "resnet.layer4")
            ):
                weight.requires_grad = False
        return networks


def _inherited(networks: nn.Module, card: Card, start: Path) -> dict[str, Tensor]:
    """The start's weights. Its heads keep their rows for each class of the same name."""
    known = Card.read(start)
    weights = load_networks(start, known).state_dict()
    for name, fresh in networks.state_dict().items():
        for head, (shared, each) in HEAD_ROWS.items():
            if name.startswith(head):
                rows, old = fresh.clone(), weights[name]
                rows[:shared] = old[:shared]
                own, inherited = (t[shared:].unflatten(0, (-1, each)) for t in (rows, old))
                for index, label in enumerate(card.labels):
                    if label in known.labels:
                        own[index] = inherited[known.labels.index(label)]
                weights[name] = rows
    return weights


def claim(out: Path, *, resume: bool) -> None:
    """Refuse a folder where a run would overwrite something, before any time is spent."""
    unfinished = (out / CHECKPOINT).exists()
    if resume and not unfinished:
        raise Refusal(f"there is nothing to resume: {out} has no checkpoint")
    if unfinished and not resume:
        raise Refusal(
            f"{out} holds an unfinished run; go on with --resume, or choose another --out"
        )
    if not resume:
        claim_folder(out)
