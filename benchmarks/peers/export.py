"""Exports YOLOv8n to OpenVINO, in float and in INT8.

The weights are untrained, for want of a YOLOv8n trained on tiles. The network costs the same
either way. It finds nothing, which spares the peers all merging of boxes.
"""

from collections.abc import Callable
from typing import Any

from ultralytics import YOLO

from benchmarks.peers.detect import MODELS, WINDOW


def main(reply: Callable[[Any], None], calibration: str) -> None:
    weights = MODELS["float"].with_name("yolov8n.pt")
    YOLO("yolov8n.yaml").save(weights)
    for precision, options in {"float": {}, "int8": {"quantize": 8, "data": calibration}}.items():
        folder = YOLO(weights).export(format="openvino", imgsz=WINDOW, **options)
        assert MODELS[precision].samefile(folder)
    reply("exported")
