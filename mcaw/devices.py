"""What this machine has to compute with."""

import ctypes
import importlib.util
import math
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from mcaw.errors import DeviceLost, NoDevice

Device = Literal["auto", "cpu", "cuda"]
NO_TORCH = "PyTorch is not installed (it comes with the `train` extra)"


def resolve_device(device: Device) -> Literal["cpu", "cuda"]:
    """Torch is imported only where there is an NVIDIA driver, so a CPU worker never loads it."""
    if device == "cpu":
        return "cpu"
    if importlib.util.find_spec("torch") is None:
        lack: str | None = NO_TORCH
    else:
        lack = gpu_fault() if _has_driver() else "there is no NVIDIA driver"
    if lack and device == "cuda":
        raise NoDevice(f"CUDA was asked for, but {lack}")
    return "cpu" if lack else "cuda"


def gpu_fault() -> str | None:
    """Why a GPU cannot be used, although PyTorch and NVIDIA's driver are installed."""
    if importlib.util.find_spec("torch") is None or not _has_driver():
        return None
    import torch

    if not torch.cuda.is_available():
        return "PyTorch sees no GPU"
    # A card that is older than this PyTorch supports is available, and then runs no kernel.
    failure = _try_to_compute("cuda")
    return failure and f"PyTorch cannot compute on this GPU: {failure}"


@contextmanager
def exiting_if_lost(device: str) -> Iterator[None]:
    """After a fatal CUDA error every later call fails, and each frame would get `error`."""
    try:
        yield
    except RuntimeError as error:
        if failure := _try_to_compute(device):
            raise DeviceLost(f"the GPU has failed, so this process ends: {failure}") from error
        raise


def _try_to_compute(device: str) -> str | None:
    import torch

    try:
        torch.ones(1, device=device).add(1).item()
    except torch.OutOfMemoryError:
        return None  # It works, and is only full.
    except RuntimeError as error:
        return str(error).partition("\n")[0]
    return None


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
