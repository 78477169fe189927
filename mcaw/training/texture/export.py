"""The trained texture network as an OpenVINO graph in INT8, for pictures of any size."""

import nncf
import numpy as np
import openvino as ov
import openvino.opset13 as op
import torch
from torch import nn

from mcaw.training.texture.network import CEILING, Contrasts, Standout, TextureNet
from mcaw.types import Array

_PLANE = [2, 3]


def to_openvino(network: TextureNet) -> ov.Model:
    """It is written out by hand, because a traced graph takes a third longer."""
    pixels = op.parameter([1, -1, -1, 3], np.uint8)
    near = _apply(network.near, _contrasts(network.contrasts, pixels))
    far = _apply(network.far, near)
    answers = _apply(network.head, _apply(network.joined, near + _apply(network.back, far)))
    pooled = op.avg_pool(near, [2, 2], [0, 0], [0, 0], [2, 2], exclude_pad=True)
    return ov.Model([answers, op.concat([pooled, far], 1)], [pixels], "texture")


def to_int8(model: ov.Model, pictures: Array) -> ov.Model:
    """Weights take 7 bits, so that sums do not overflow on a CPU without VNNI."""
    return nncf.quantize(
        model,
        nncf.Dataset(list(pictures[:, None])),
        subset_size=len(pictures),
        ignored_scope=nncf.IgnoredScope(subgraphs=[nncf.Subgraph(["filters"], ["contrasts"])]),
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            overflow_fix=nncf.OverflowFix.ENABLE, disable_bias_correction=True
        ),
    )


def _contrasts(layer: Contrasts, pixels: ov.Node) -> ov.Node:
    """These few filters stay in float: rounding would let the light's level into the detail."""
    x = op.transpose(op.convert(pixels, np.float32), [0, 3, 1, 2])
    kernels = op.constant(layer.kernels().detach().contiguous().numpy())
    x = op.convolution(x, kernels, [2, 2], [0, 0], [0, 0], [1, 1], name="filters")
    rows = op.slice(x, [0], [2**30], [3], [2])  # every third is enough to take the means
    mean = op.reduce_mean(rows, _PLANE, keep_dims=True)
    usual = op.reduce_mean(op.absolute(rows - mean), _PLANE, keep_dims=True)
    gain = _by_channel(torch.tensor(1 / CEILING)) / (usual + _by_channel(layer.floors.exp()))
    contrasts = op.softsign((x - mean) * gain)
    contrasts.set_friendly_name("contrasts")
    return contrasts


def _apply(layer: nn.Module, x: ov.Node) -> ov.Node:
    match layer:
        case nn.Sequential():
            for each in layer:
                x = _apply(each, x)
            return x
        case Standout():
            y = op.mvn(_apply(layer.convolution, x), _PLANE, True, layer.norm.eps, "inside_sqrt")
            return x + op.relu(y * _by_channel(layer.norm.weight) + _by_channel(layer.norm.bias))
        case nn.Conv2d():
            stride, padding, dilation = map(list, (layer.stride, layer.padding, layer.dilation))
            kernels = op.constant(layer.weight.detach().numpy())
            y = op.convolution(x, kernels, stride, padding, padding, dilation)
            return y if layer.bias is None else y + _by_channel(layer.bias)
        case nn.BatchNorm2d():
            assert layer.running_mean is not None
            assert layer.running_var is not None
            gain = layer.weight / (layer.running_var + layer.eps).sqrt()
            return x * _by_channel(gain) + _by_channel(layer.bias - gain * layer.running_mean)
        case nn.Upsample():
            return op.interpolate(x, np.full(2, 2, np.float32), "nearest", "scales", axes=_PLANE)
        case nn.ReLU():
            return op.relu(x)
    raise TypeError(f"cannot export {layer}")


def _by_channel(values: torch.Tensor) -> ov.Node:
    return op.constant(values.detach().numpy().reshape(1, -1, 1, 1))
