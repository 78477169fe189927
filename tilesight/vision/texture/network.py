"""Runs the texture network, which `python -m mcaw.training.texture` makes."""

from pathlib import Path
from queue import Empty, SimpleQueue

import cv2
import openvino as ov

from mcaw.runtimes.openvino import CORE
from mcaw.types import Array

# A taught texture's limits hold for one network only. New weights take a new name, and the old
# ones stay, so that what was taught still opens.
NETWORK = "texture-1"
KINDS = 6  # dark spot, light spot, dark line, light line, shade, finish
SPOTS = 2  # of them
FEATURES = 32
CELL = 8  # px for each answer

_SETTINGS = {
    "NUM_STREAMS": 1,  # so that it computes on the thread that calls it
    "INFERENCE_NUM_THREADS": 1,
    "ENABLE_CPU_PINNING": False,
    "INFERENCE_PRECISION_HINT": "f32",
    "CPU_RUNTIME_CACHE_CAPACITY": 1000,  # of kernels, which are made for each size of picture
}
_idle: SimpleQueue[ov.InferRequest] = SimpleQueue()


def run(picture: Array) -> tuple[Array, Array]:
    """Logits (KINDS, H, W) that the cells of an RGB picture stand out, and (FEATURES, H, W)."""
    try:
        request = _idle.get_nowait()
    except Empty:  # every thread that calls at one time gets a copy
        model = CORE.read_model(Path(__file__).with_name(f"{NETWORK}.xml"))
        request = CORE.compile_model(model, "CPU", _SETTINGS).create_infer_request()
    try:
        bordered = cv2.copyMakeBorder(picture, 1, 1, 1, 1, cv2.BORDER_REPLICATE)
        logits, features = request.infer([bordered[None]], share_inputs=True).to_tuple()
    finally:
        _idle.put(request)
    return logits[0], features[0]
