"""The peers' pipelines, from a JPEG file to boxes."""

import sys
import time
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import cv2
import numpy as np

WINDOW = 640
MODELS = {
    "int8": Path("yolov8n_int8_openvino_model"),
    "float": Path("yolov8n_openvino_model"),  # OpenVINO runs it in bf16 where the CPU has that
}

Detector = Callable[[Any], Any]  # from a BGR image


def supervision(overlap: int, precision: str, threads: int) -> Detector:
    import supervision as sv
    from ultralytics import YOLO

    # A model locks itself while it predicts, so each thread borrows its own.
    idle: SimpleQueue[Any] = SimpleQueue()
    planted: list[Any] = []
    for _ in range(threads):
        idle.put(YOLO(MODELS[precision], task="detect"))

    def detect_window(window: Any) -> Any:
        model = idle.get()
        found = model(window, imgsz=WINDOW, device="cpu", verbose=False)[0]
        idle.put(model)
        return planted.pop() if planted else sv.Detections.from_ultralytics(found)

    slicer = sv.InferenceSlicer(
        detect_window, slice_wh=WINDOW, overlap_wh=overlap, thread_workers=threads
    )

    def detect_frame(image: Any) -> Any:
        # The slicer starts its threads only after a first box, which untrained weights never give.
        box = np.array([[0.0, 0.0, 9.0, 9.0]])
        names = {"class_name": np.array(["planted"])}
        planted.append(
            sv.Detections(box, confidence=np.ones(1), class_id=np.zeros(1, int), data=names)
        )
        return slicer(image)

    return detect_frame


def sahi(overlap: int, precision: str) -> Detector:
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction

    model = AutoDetectionModel.from_pretrained(
        "ultralytics", model_path=str(MODELS[precision]), task="detect", device="cpu"
    )
    return lambda image: get_sliced_prediction(
        cv2.cvtColor(image, cv2.COLOR_BGR2RGB),
        model,
        slice_height=WINDOW,
        slice_width=WINDOW,
        overlap_height_ratio=overlap / WINDOW,
        overlap_width_ratio=overlap / WINDOW,
        perform_standard_pred=False,  # Its extra pass over the whole frame would only slow it.
        verbose=0,
    )


PEERS: dict[str, Callable[..., Detector]] = {"supervision": supervision, "SAHI": sahi}


def stage_times(detector: Detector, path: str) -> dict[str, float]:
    """Milliseconds by stage. OpenCV decodes for both peers."""
    start = time.perf_counter()
    image = cv2.imread(path)
    decoded = time.perf_counter()
    detector(image)
    return {"decode": 1000 * (decoded - start), "detect": 1000 * (time.perf_counter() - decoded)}


def main(reply: Callable[[Any], None], peer: str, overlap: int, setting: dict[str, Any]) -> None:
    detector = PEERS[peer](overlap, **setting)
    for line in sys.stdin:
        reply(stage_times(detector, line.removesuffix("\n")))
