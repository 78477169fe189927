"""The runtime of Faster R-CNN: PyTorch in float32, on a CPU or a GPU."""

import threading
from pathlib import Path
from typing import Any

import numpy as np
import torch

from mcaw import windows
from mcaw.card import Card
from mcaw.devices import cores, exiting_if_lost
from mcaw.errors import BadModel
from mcaw.nets.serving import load_networks
from mcaw.runtimes import NOT_FINITE, Hits
from mcaw.types import Array


class RcnnRuntime:
    """Looks at every window."""

    lanes = 2
    eager = False

    def __init__(self, folder: Path, card: Card, device: str) -> None:
        self.name = f"torch-{device}-fp32"
        self._window, self._device = card.window, device
        self._batch = 32 if device == "cuda" else 1
        self._turn = threading.Lock()  # torchvision's heads keep state between their steps
        self._network = load_networks(folder, card)
        self._network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        # The heads would drop a box whose score is NaN, and the tile would pass.
        for head in ("rpn.head", "roi_heads.box_predictor"):
            self._network.get_submodule(head).register_forward_hook(_refuse_non_finite)
        torch.set_num_threads(cores())

    def run(self, frame: Array, origins: Array, **_hints: bool) -> Hits:
        found = []
        for first in range(0, len(origins), self._batch):
            chunk = origins[first : first + self._batch]
            stack = np.empty((len(chunk), self._window, self._window, 3), np.uint8)
            for (x, y), window in zip(chunk.tolist(), stack, strict=True):
                windows.cut(frame, x, y, window)
            with exiting_if_lost(self._device):
                found += self._look(stack, first)
        return Hits.concatenate(found)

    @torch.inference_mode()
    def _look(self, stack: Array, first: int) -> list[Hits]:
        pixels = torch.from_numpy(stack).to(self._device).float().permute(0, 3, 1, 2)
        with self._turn:
            found, _ = self._network(pixels)
        hits = []
        for index, each in enumerate(found, first):
            boxes, scores, kinds = (
                each[key].cpu().numpy() for key in ("boxes", "scores", "labels")
            )
            labels, pieces = np.divmod(kinds - 1, 2)
            hits.append(Hits(boxes, scores, labels, np.full(len(boxes), index), pieces > 0))
        return hits


def _refuse_non_finite(_head: object, _inputs: object, outputs: tuple[Any, Any]) -> None:
    """A head gives scores and boxes: each a tensor, or a list with one for each level."""
    for output in outputs:
        if not all(
            part.isfinite().all() for part in (output if isinstance(output, list) else [output])
        ):
            raise BadModel(NOT_FINITE)
