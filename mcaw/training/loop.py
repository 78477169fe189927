"""The training loop: a stream of windows and a budget of time in, averaged weights out."""

import copy
import json
import shutil
import time
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor, nn
from torch.utils.data import DataLoader

from mcaw.devices import cores
from mcaw.errors import BadModel, Refusal
from mcaw.nets.losses import BoxLoss, momentum
from mcaw.training.crops import Crops
from mcaw.training.lanes import Lanes
from mcaw.training.objectives import Objective
from mcaw.training.optimiser import Optimiser
from mcaw.types import Array

CHECKPOINT_SECONDS = 60
LOG_STEPS = 20
# A window whose background scores this much is cut again later.
FALSE_ALARM = 0.3
SHARED = Path("/dev/shm")  # noqa: S108 - only its free space is read


@dataclass(frozen=True)
class Schedule:
    """How long and how hard to train. With `steps`, a seed gives the same run each time."""

    minutes: float
    steps: int | None = None
    rate: float = 3e-3
    box_loss: BoxLoss = "wiou"
    device: str = "cpu"


@dataclass
class Progress:
    """How far a run has come."""

    share: float = 0
    seconds: float = 0
    steps: int = 0
    crops: int = 0
    history: list[dict[str, float]] = field(default_factory=list)


class Run(nn.Module):
    """Everything that a checkpoint holds. The optimiser's moments refill in some twenty steps."""

    def __init__(self, objective: Objective, schedule: Schedule, terms: dict[str, str]) -> None:
        """A resumed run must have the same `terms`, by name."""
        super().__init__()
        self.terms = terms
        self.live = objective
        self.average = copy.deepcopy(objective.networks).requires_grad_(requires_grad=False)
        self.schedule, self.progress = schedule, Progress()

    def save(self, path: Path) -> None:
        part = path.with_suffix(".part")
        tensors = {name: tensor.contiguous() for name, tensor in self.state_dict().items()}
        notes = self.terms | {"progress": json.dumps(asdict(self.progress))}
        safetensors.torch.save_file(tensors, part, notes)
        part.replace(path)

    def resume(self, path: Path) -> None:
        try:
            with safetensors.safe_open(path, "pt") as file:
                notes = file.metadata() or {}
            for name, value in self.terms.items():
                if (began := notes.get(name)) != value:
                    raise Refusal(
                        f"the run in {path.parent} began with {name} {began}, not {value}"
                    )
            self.load_state_dict(safetensors.torch.load_file(path))
            self.progress = Progress(**json.loads(notes["progress"]))
        except (RuntimeError, safetensors.SafetensorError) as error:
            raise BadModel(
                f"{path} is not a checkpoint of this run; delete it to start anew"
            ) from error

    def fit(self, crops: Crops, checkpoint: Path, report: Callable[[Progress], None]) -> nn.Module:
        """Train for what is left of the budget, and give the averaged networks, on the CPU."""
        if self.progress.share < 1:
            self.to(self.schedule.device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
            device = self.schedule.device
            # Drawing crops is a fifth of a CPU's work, and a GPU needs every spare core at it.
            drawers = cores() - 1 if device == "cuda" else (cores() + 2) // 4
            count, busy = (1, 1) if device == "cuda" else (self.live.lanes, cores() - cores() // 4)
            with (
                torch.backends.cudnn.flags(enabled=True, benchmark=True),
                Lanes(self.live, count, busy, _fast_dtype(device)) as lanes,
            ):
                self._train(lanes, crops, drawers, checkpoint, report)
            self.save(checkpoint)
        return self.average.cpu().eval()

    def _train(
        self,
        lanes: Lanes,
        crops: Crops,
        drawers: int,
        checkpoint: Path,
        report: Callable[[Progress], None],
    ) -> None:
        schedule, progress = self.schedule, self.progress
        optimiser = Optimiser(self.live, self.live.gentle(), _fast_dtype(schedule.device))
        live, average = (_floats(networks) for networks in (self.live.networks, self.average))
        crops.seed += progress.steps  # a resumed run sees new crops
        start, saved, first = time.monotonic() - progress.seconds, progress.seconds, progress.steps
        recent, step_share = [], 0.0
        for drawn in _batches(crops, drawers, schedule.device):
            *batch, places = map(torch.as_tensor, drawn)
            pixels, targets = (part.to(schedule.device, non_blocking=True) for part in batch)
            parts, alarms = lanes.backward(pixels, targets, momentum(step_share))
            progress.steps += 1
            optimiser.step(schedule.rate * _rate(progress.share, progress.steps - first))
            # The average spans about the last twentieth of the steps so far.
            torch._foreach_lerp_(average, live, min(20 / progress.steps, 1))

            progress.crops += len(pixels)
            progress.seconds = time.monotonic() - start
            share = (
                progress.steps / schedule.steps
                if schedule.steps
                else progress.seconds / 60 / schedule.minutes
            )
            step_share, progress.share = max(share - progress.share, 0), min(share, 1)
            recent.append((torch.stack(list(parts.values())), alarms, places.clone()))
            if len(recent) == LOG_STEPS or progress.share == 1:
                self._log(list(parts), recent, crops)
                recent.clear()
                report(progress)
                if progress.share == 1:
                    return
                if progress.seconds > saved + CHECKPOINT_SECONDS:
                    self.save(checkpoint)
                    saved = progress.seconds

    def _log(
        self, names: list[str], recent: list[tuple[Tensor, Tensor, Tensor]], crops: Crops
    ) -> None:
        losses, alarms, places = zip(*recent, strict=True)
        means = torch.stack(losses).mean(0)
        if not means.isfinite().all():
            raise BadModel(
                f"training diverged at step {self.progress.steps}: the loss is not finite"
            )
        row = dict(zip(names, means.tolist(), strict=True))
        self.progress.history.append({"minutes": self.progress.seconds / 60, **row})
        crops.mine(torch.cat(places)[torch.cat(alarms).cpu() > FALSE_ALARM])


def _batches(crops: Crops, drawers: int, device: str) -> Iterable[Iterable[Tensor | Array]]:
    """Tensors leave a loader through shared memory, of which Docker gives little.

    Arrays leave it through a pipe, which is too slow for a GPU.
    """
    in_flight = 3 * drawers * crops.batch * 4 * crops.window**2
    if device == "cuda" and SHARED.is_dir() and shutil.disk_usage(SHARED).free > in_flight:
        return DataLoader(crops, None, num_workers=drawers, pin_memory=True)
    return DataLoader(crops, None, num_workers=drawers, collate_fn=_as_arrays)


def _as_arrays(batch: Iterable[Tensor]) -> list[Array]:
    return [part.numpy() for part in batch]


def _rate(share: float, steps: int) -> float:
    """A short warm-up, a plateau, and a straight fall over the last 70% of the run."""
    return min(steps / 40, 1) * min((1.01 - share) / 0.7, 1)


def _fast_dtype(device: str) -> torch.dtype:
    """bfloat16 where the hardware has it. Emulated, it is slower than float32."""
    if device == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if native else torch.float32


def _floats(networks: nn.Module) -> list[Tensor]:
    return [tensor for tensor in networks.state_dict().values() if tensor.is_floating_point()]
