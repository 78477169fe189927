"""The GPU runtime: PyTorch, batched across frames. It runs on a CPU too, where it is tested."""

import math
import queue
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from mcaw import grid
from mcaw.card import Card
from mcaw.devices import cores, exiting_if_lost
from mcaw.errors import BadModel, DeviceLost
from mcaw.nets.serving import for_serving, load_networks
from mcaw.runtimes import MIN_LOGIT, NOT_FINITE, Hits, parity
from mcaw.types import Array

BATCH_SHARES = (1 / 16, 3 / 16, 3 / 8, 5 / 8, 1)  # of the largest batch; the sizes that ever run


class TorchRuntime:
    """Looks at every window: a GPU does that faster than frames can be decoded for it."""

    eager = False

    def __init__(self, detector: nn.Module, window: int, device: str) -> None:
        self._cuda = device == "cuda"
        dtype = torch.float16 if self._cuda else torch.float32
        self.name = "torch-cuda-fp16" if self._cuda else "torch-cpu-fp32"
        self.lanes = max(2, min(cores(), 12)) if self._cuda else 2
        self.batch = max((256 if self._cuda else 8) * 256**2 // window**2, 1)
        self._window, self._device = window, device
        self._network = for_serving(detector).to(device, dtype, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._waiting: queue.SimpleQueue[tuple[Array, Array, Future[Hits]]] = queue.SimpleQueue()
        # PyTorch keeps cuDNN's handles and plans for each thread, so one thread does all the work.
        self._thread = ThreadPoolExecutor(1, "gpu")
        self._thread.submit(self._warm_up).result()

    @classmethod
    def load(cls, folder: Path, card: Card, device: str) -> Self:
        runtime = cls(load_networks(folder, card).get_submodule("detector"), card.window, device)
        if not parity.holds(folder, card, "detector", runtime.infer):
            raise BadModel(f"{folder}: the weights do not give their reference scores on {device}")
        return runtime

    @torch.inference_mode()
    def infer(self, stack: Array) -> Array:
        parts = torch.split(torch.from_numpy(stack).to(self._device), self.batch)
        return torch.cat([*map(self._forward, parts)]).cpu().numpy()

    def run(self, frame: Array, origins: Array, **_hints: bool) -> Hits:
        """All the frames that wait for the device run as one batch."""
        result: Future[Hits] = Future()
        self._waiting.put((frame, origins, result))
        self._thread.submit(self._serve)
        return result.result()

    def _serve(self) -> None:
        jobs = [self._waiting.get() for _ in range(self._waiting.qsize())]
        while jobs:
            try:
                with exiting_if_lost(self._device):
                    self._run_together(jobs)
            except torch.OutOfMemoryError as error:
                if self.batch == 1:
                    jobs[0][2].set_exception(error)
                self.batch = max(self.batch // 2, 1)
            except (Exception, DeviceLost) as error:  # noqa: BLE001 - the frame's thread raises it
                jobs[0][2].set_exception(error)
            jobs = [job for job in jobs if not job[2].done()]

    @torch.inference_mode()
    def _run_together(self, jobs: list[tuple[Array, Array, Future[Hits]]]) -> None:
        """Run the first job, and as many more as fill about two batches."""
        counts = np.cumsum([len(origins) for _, origins, _ in jobs])
        jobs = jobs[: max(int(np.searchsorted(counts, 2 * self.batch, "right")), 1)]
        stack = torch.cat([self._cut(frame, origins) for frame, origins, _ in jobs])
        rows = torch.cat(
            [self._forward(part) for part in torch.split(stack, self.batch)]
        ).transpose(1, 2)
        wanted = (rows[..., grid.SCORE] >= MIN_LOGIT) | ~rows.isfinite().all(2)
        where = wanted.nonzero()
        window, cell = where.cpu().numpy().T
        values = rows[where[:, 0], where[:, 1]].cpu().numpy()
        for (_, origins, result), stop in zip(jobs, counts, strict=False):
            start = stop - len(origins)
            own = (window >= start) & (window < stop)
            if np.isfinite(values[own]).all():
                result.set_result(
                    Hits.of_cells(self._window, window[own] - start, cell[own], values[own])
                )
            else:
                result.set_exception(BadModel(NOT_FINITE))

    def _cut(self, frame: Array, origins: Array) -> Tensor:
        """Windows (N, S, S, 3), cut on the device from one upload of the frame."""
        side = self._window
        pixels = torch.asarray(
            np.atleast_3d(np.require(frame, requirements="W")), device=self._device
        )
        short = [max(side - length, 0) for length in frame.shape[:2]]
        if any(short):
            pixels = F.pad(pixels, (0, 0, 0, short[1], 0, short[0]))
        x, y = torch.asarray(origins, device=self._device).T
        views = pixels.unfold(0, side, 1).unfold(1, side, 1).permute(0, 1, 3, 4, 2)
        return views[y, x].expand(-1, -1, -1, 3)

    def _forward(self, stack: Tensor) -> Tensor:
        """Padded to a size that was warmed up: cuDNN plans anew for each size that it meets."""
        size = next(size for size in self._sizes() if size >= len(stack))
        padded = F.pad(stack, (0, 0, 0, 0, 0, 0, 0, size - len(stack)))
        outputs: Tensor = self._network(padded)
        return outputs[: len(stack)].float()

    def _sizes(self) -> list[int]:
        return sorted({math.ceil(share * self.batch) for share in BATCH_SHARES})

    @torch.inference_mode()
    def _warm_up(self) -> None:
        """Run every size of batch and kind of frame once. CUDA loads a kernel at its first use."""
        side = self._window
        try:
            for size in reversed(self._sizes()):
                self._forward(torch.zeros(size, side, side, 3, dtype=torch.uint8).to(self._device))
            for shape in ((side, side), (side, side, 3)):
                frame = np.full(shape, 170, np.uint8)
                frame[40:48, 40:48] = 0  # so that there are hits to gather
                self._run_together([(frame, np.zeros((2, 2), np.int64), Future())])
        except torch.OutOfMemoryError:
            if self.batch == 1:
                raise
            self.batch //= 2
            self._warm_up()
