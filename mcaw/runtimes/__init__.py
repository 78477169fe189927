"""The two ways to run a model's network over the windows of a frame."""

import ctypes
import importlib.util
import math
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

from mcaw.card import MIN_SCORE, Card
from mcaw.errors import NoDevice
from mcaw.types import Array

Device = Literal["auto", "cpu", "cuda"]
MIN_LOGIT = math.log(MIN_SCORE / (1 - MIN_SCORE))
NOT_FINITE = "the model's output is not finite"


@dataclass(frozen=True)
class Hits:
    """The cells that scored at least MIN_SCORE: of which window, which cell, and its rows."""

    windows: Array  # (N,)
    cells: Array  # (N,)
    rows: Array  # (N, 6 + classes)


class Runtime(Protocol):
    name: str
    lanes: int  # how many frames in flight keep it busy

    def run(self, frame: Array, origins: Array, *, large: bool = False) -> Hits:
        """Look at the windows that start at `origins` (N, 2). Any thread may call it.

        With `large`, a screen may pass over windows that hold only small defects.
        """


def open_runtime(folder: Path, card: Card, device: Device, *, screened: bool) -> Runtime:
    if resolve_device(device) == "cuda":
        from mcaw.runtimes.pytorch import TorchRuntime

        return TorchRuntime.load(folder, card, "cuda")
    from mcaw.runtimes.openvino import OpenVINORuntime

    return OpenVINORuntime(folder, card, screened=screened)


def resolve_device(device: Device) -> Literal["cpu", "cuda"]:
    """Torch is imported only where there is an NVIDIA driver, so a CPU worker never loads it."""
    if device == "cpu":
        return "cpu"
    if importlib.util.find_spec("torch") is None:
        lack = "PyTorch is not installed (it comes with the `train` extra)"
    elif not _has_driver():
        lack = "there is no NVIDIA driver"
    else:
        import torch

        if torch.cuda.is_available():
            return "cuda"
        lack = "PyTorch sees no GPU"
    if device == "cuda":
        raise NoDevice(f"CUDA was asked for, but {lack}")
    return "cpu"


def _has_driver() -> bool:
    try:
        ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1")
    except OSError:
        return False
    return True


def cores(quota: Path = Path("/sys/fs/cgroup/cpu.max")) -> int:
    """How many cores this process may use, within a container's CPU limit too."""
    count = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    limit, period = quota.read_text().split() if quota.exists() else ("max", "")
    return count if limit == "max" else min(count, math.ceil(int(limit) / int(period)))
