"""Teaches anomalib's PatchCore on good frames, and scores others.

It calls the model itself, without Lightning's trainer, which only adds to the time.
"""

import time
from collections.abc import Callable
from typing import Any

import torch
from anomalib.data.utils import read_image
from anomalib.models import Patchcore

CORESET = 0.02  # anomalib's default of 0.1 takes five times as long to choose


def main(
    reply: Callable[[Any], None], backbone: str, size: list[int], good: list[str], test: list[str]
) -> None:
    """`size` is the height and width to which frames are resized. Times are CPU seconds."""
    torch.manual_seed(0)
    model = Patchcore(backbone=backbone).model
    transform = Patchcore.configure_pre_processor(image_size=tuple(size)).transform

    def batch(path: str) -> Any:
        return transform(read_image(path, as_tensor=True))[None]

    with torch.no_grad():
        began = time.process_time()
        model.train().feature_extractor.eval()
        for path in good:
            model(batch(path))
        model.subsample_embedding(CORESET)
        taught = time.process_time()
        model.eval()
        scores = [float(model(batch(path)).pred_score) for path in test]
    inspecting = (time.process_time() - taught) / len(test)
    reply({"scores": scores, "teaching": taught - began, "inspecting": inspecting})
