"""Times Ultralytics' training loop on the CPU."""

import contextlib
import os
import time
from collections.abc import Callable
from typing import Any

import torch
from ultralytics import YOLO

WARM_UP_BATCHES = 3


class Finished(Exception):  # It leaves the loop without the validation that a stop would start.
    pass


def main(reply: Callable[[Any], None], data: str, out: str, crop: int, seconds: float) -> None:
    ends: list[float] = []

    def use_every_core(_: Any) -> None:
        torch.set_num_threads(len(os.sched_getaffinity(0)))  # By itself it leaves one core idle.

    def count_batch(trainer: Any) -> None:
        ends.append(time.perf_counter())
        timed = ends[WARM_UP_BATCHES - 1 :]
        if timed and timed[-1] - timed[0] > seconds:
            reply(trainer.batch_size * (len(timed) - 1) / (timed[-1] - timed[0]))
            raise Finished

    model = YOLO("yolov8n.yaml")
    model.add_callback("on_train_start", use_every_core)
    model.add_callback("on_train_batch_end", count_batch)
    # On a CPU it refuses bf16 and channels-last. Crops wait in memory, and nothing else is done.
    with contextlib.suppress(Finished):
        model.train(
            data=data,
            project=out,
            imgsz=crop,
            batch=16,
            epochs=10_000,
            device="cpu",
            cache="ram",
            pretrained=False,
            amp=False,
            val=False,
            save=False,
            plots=False,
        )
