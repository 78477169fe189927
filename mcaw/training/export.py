"""From trained networks to a model folder whose every form is checked against them."""

import io
import logging
import warnings
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np
import openvino as ov
import safetensors.torch
import torch
from torch import nn

from mcaw.card import REFERENCE, WEIGHTS, Card
from mcaw.errors import BadModel
from mcaw.nets.serving import FromBytes, ScreenFromBytes, for_serving
from mcaw.nets.yolo import Screen
from mcaw.render import LABELS, render_tile
from mcaw.runtimes import parity
from mcaw.runtimes.openvino import BATCH, CORE, CompiledNetwork
from mcaw.types import Array

log = logging.getLogger(__name__)
# Conversion imports this, which then warns that a CPU has no CUDA.
logging.getLogger("torch.utils.cpp_extension").setLevel(logging.ERROR)

CALIBRATION = 128  # windows
CHECKED = 32  # further windows, on which each form is compared with the networks


def save_weights(networks: nn.Module, card: Card, folder: Path) -> Card:
    """Give the card that lists them. They are all that a Faster R-CNN needs."""
    weights = {name: tensor.contiguous() for name, tensor in networks.state_dict().items()}
    (folder / WEIGHTS).write_bytes(safetensors.torch.save(weights))
    return card.holding(folder, [WEIGHTS])


def export(networks: nn.Module, card: Card, windows: Array, folder: Path) -> Card:
    """Write MCAW-YOLO's CPU forms, and give the card that lists them. `windows` are training crops.

    A float form that strays from the networks is an error. An INT8 form that does is left out.
    """
    names = [REFERENCE]
    reference = {"windows": _reference_windows(card.window)}
    trial = np.concatenate([reference["windows"], windows[-CHECKED:]])
    for part in parity.PARTS:
        network = networks.get_submodule(part.removeprefix("grey-")).eval()
        batch, inputs = 1 if part == "detector" else BATCH, parity.as_input(part, trial)
        with torch.inference_mode():
            rgb = torch.from_numpy(inputs).view(*trial.shape[:3], -1).expand(trial.shape)
            expected = parity.scores_of(part, FromBytes(network)(rgb).numpy())
        reference[part] = expected[:BATCH]
        full = _convert(network, inputs[:batch])
        with ThreadPoolExecutor(1) as aside:  # NNCF makes cores of its own; see CORE.
            small = aside.submit(_quantise, full, parity.as_input(part, windows), batch).result()
        for precision, model in (("float", full), ("int8", small)):
            stem = f"{part}-{precision}"
            ov.save_model(model, folder / f"{stem}.xml", compress_to_fp16=precision == "float")
            got = parity.scores_of(
                part, CompiledNetwork(CORE.read_model(folder / f"{stem}.xml"))(inputs)
            )
            apart = max(
                parity.disagreement(expected[n], got[n]) for n in (slice(BATCH), slice(None))
            )
            log.info("%s is %.3f from the trained network", stem, apart)
            if apart <= parity.LIMIT:
                names += [f"{stem}.xml", f"{stem}.bin"]
                continue
            for suffix in ("xml", "bin"):
                (folder / f"{stem}.{suffix}").unlink()
            refusal = f"{stem} strays from the trained network by {apart:.2f}, over {parity.LIMIT}"
            if precision == "float":
                raise BadModel(refusal)
            log.warning("%s; the model will run in float, more slowly", refusal)
    np.savez_compressed(folder / REFERENCE, allow_pickle=False, **reference)
    return card.holding(folder, names)


def _reference_windows(side: int) -> Array:
    """Drawn, so that a model gives away nothing of the frames it was trained on."""
    kinds = (LABELS[n::BATCH] for n in range(BATCH))
    scenes = (
        render_tile(n, (side, side), some, surface="cloudy", colour=(160, 150, 140))
        for n, some in enumerate(kinds)
    )
    return np.stack([scene.frame for scene in scenes])


def _convert(network: nn.Module, example: Array) -> ov.Model:
    grey = example.ndim == 3
    serving = (
        ScreenFromBytes(network, grey=grey) if isinstance(network, Screen) else for_serving(network)
    )
    with warnings.catch_warnings(action="ignore"):  # tracing warns of every fixed shape
        return ov.convert_model(
            serving,
            example_input=torch.from_numpy(example),
            input=[(example.shape, ov.Type.u8)],
        )


def _quantise(model: ov.Model, windows: Array, batch: int) -> ov.Model:
    import nncf
    from nncf.quantization import advanced_parameters as advanced
    from nncf.quantization.range_estimator import RangeEstimatorParametersSet

    nncf.set_log_level(logging.ERROR)
    windows = windows[:CALIBRATION].copy()
    windows[0, 0, 0], windows[0, 0, 1] = 0, 255  # so that a pixel's value is its own code
    batches = np.split(windows, len(windows) // batch)
    with warnings.catch_warnings(action="ignore"), redirect_stdout(io.StringIO()):
        return nncf.quantize(
            model,
            nncf.Dataset(batches),
            preset=nncf.QuantizationPreset.MIXED,
            subset_size=len(batches),
            advanced_parameters=advanced.AdvancedQuantizationParameters(
                activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX,
                batchwise_statistics=False,
            ),
        )
