"""Runs the network that `python -m mcaw.training.texture` makes."""

from pathlib import Path
from queue import Empty, SimpleQueue
from typing import NamedTuple

import cv2
import numpy as np
import openvino as ov

from mcaw.runtimes.openvino import CORE
from mcaw.types import Array

# A taught texture holds for these weights only. New weights take a new name, and released
# files stay, so that what was taught still opens.
NETWORK = "texture-2"
SPOTS = 2  # of its kinds: dark spot, light spot, dark line, light line, shade, finish
FEATURES = 32
GRID = 16  # px; a picture's sides are multiples of this
CELL = 8  # px for each answer

_SETTINGS = {
    "NUM_STREAMS": 1,  # so that it computes on the thread that calls it
    "INFERENCE_NUM_THREADS": 1,
    "ENABLE_CPU_PINNING": False,
    "INFERENCE_PRECISION_HINT": "f32",
    "CPU_RUNTIME_CACHE_CAPACITY": 2000,  # of kernels, which are made for each size of picture
}
_idle: SimpleQueue[ov.InferRequest] = SimpleQueue()


class Answers(NamedTuple):
    logits: Array  # (kinds, H, W) that a cell stands out from the picture, as each kind of mark
    marks: Array  # (FEATURES, H, W) that tell one mark from another
    general: Array  # (256, H / 2, W / 2) features, which learnt to tell what ResNet's do


def answers(picture: Array) -> Answers:
    """For the cells of an RGB picture."""
    try:
        request = _idle.get_nowait()
    except Empty:  # every thread that calls at one time gets a copy
        model = CORE.read_model(Path(__file__).with_name(f"{NETWORK}.xml"))
        request = CORE.compile_model(model, "CPU", _SETTINGS).create_infer_request()
    try:
        framed = cv2.copyMakeBorder(picture, 1, 1, 1, 1, cv2.BORDER_REPLICATE)
        (cells,), (general,) = request.infer([framed[None]]).values()
    finally:
        _idle.put(request)
    flaw, _depth, kinds, marks = np.split(cells, [1, 2, len(cells) - FEATURES])
    return Answers(flaw + kinds - np.log(np.exp(kinds).sum(0)), marks, general)
