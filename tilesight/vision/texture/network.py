"""Runs the two networks that `python -m mcaw.training.texture` makes."""

from pathlib import Path
from queue import Empty, SimpleQueue

import cv2
import openvino as ov

from mcaw.runtimes.openvino import CORE
from mcaw.types import Array

# A taught texture holds for these weights only. New weights take new names, and the old files
# stay, so that what was taught still opens.
NETWORKS = TEXTURE, RESNET = "texture-1", "resnet-1"
SPOTS = 2  # of its kinds: dark spot, light spot, dark line, light line, shade, finish
FEATURES = 32
CELL = 8  # px for each answer

_SETTINGS = {
    "NUM_STREAMS": 1,  # so that it computes on the thread that calls it
    "INFERENCE_NUM_THREADS": 1,
    "ENABLE_CPU_PINNING": False,
    "INFERENCE_PRECISION_HINT": "f32",
    "CPU_RUNTIME_CACHE_CAPACITY": 2000,  # of kernels, which are made for each size of picture
}
_idle: dict[str, SimpleQueue[ov.InferRequest]] = {name: SimpleQueue() for name in NETWORKS}


def texture_net(picture: Array) -> list[Array]:
    """Logits (kinds, H, W) that the cells of an RGB picture stand out, and (FEATURES, H, W)."""
    return _run(TEXTURE, cv2.copyMakeBorder(picture, 1, 1, 1, 1, cv2.BORDER_REPLICATE))


def resnet(picture: Array) -> Array:
    """Features (256, H / 16, W / 16) of an RGB picture."""
    return _run(RESNET, picture)[0]


def _run(name: str, picture: Array) -> list[Array]:
    try:
        request = _idle[name].get_nowait()
    except Empty:  # every thread that calls at one time gets a copy
        model = CORE.read_model(Path(__file__).with_name(f"{name}.xml"))
        request = CORE.compile_model(model, "CPU", _SETTINGS).create_infer_request()
    try:
        return [output[0] for output in request.infer([picture[None]]).values()]
    finally:
        _idle[name].put(request)
