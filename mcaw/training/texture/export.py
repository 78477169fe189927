"""The trained texture network as an OpenVINO graph, for pictures of any size.

It is written out by hand because a traced one takes a third longer. Weights are stored in INT8 and
computed in float, so that every CPU gives the same answer.
"""

import numpy as np
import openvino as ov
import openvino.opset13 as op
from torch import Tensor, nn

from mcaw.training.texture.network import CEILING, LEAK, NOISE, TextureNet

_PLANE = [2, 3]


def to_openvino(network: TextureNet) -> ov.Model:
    """It gives the logits, and the features that they are made from."""
    pixels = op.parameter([1, -1, -1, 3], np.uint8)
    x = op.transpose(op.convert(pixels, np.float32), [0, 3, 1, 2])
    # These few stay in float: rounding would let the light's level into the detail.
    kernels = op.constant(network.kernels().detach().contiguous().numpy())
    x = op.convolution(x, kernels, [2, 2], [0, 0], [0, 0], [1, 1])
    rows = op.slice(x, [0], [2**30], [3], [2])  # every third is enough to take the means
    mean = op.reduce_mean(rows, _PLANE, keep_dims=True)
    size = op.reduce_mean(op.absolute(rows - mean), _PLANE, keep_dims=True)
    gain = _number(1 / CEILING) / (size + _number(NOISE))
    x = op.prelu(op.softsign((x - mean) * gain), _number(LEAK))  # the next layer undoes the scale
    for (convolution, norm), scale in ((network.fine, CEILING), (network.coarse, 1)):
        assert isinstance(norm, nn.GroupNorm)
        x = op.mvn(_convolve(x, convolution, scale), _PLANE, True, norm.eps, "inside_sqrt")
        x = op.relu(x * _by_channel(norm.weight) + _by_channel(norm.bias))
    x = _convolve(x, network.narrow)
    for layer in network.context:
        x = x + _convolve(op.relu(x), layer)
    return ov.Model([_convolve(op.relu(x), network.head), x], [pixels], "texture")


def _convolve(x: ov.Node, layer: nn.Module, scale: float = 1) -> ov.Node:
    assert isinstance(layer, nn.Conv2d)
    weights = scale * layer.weight.detach().contiguous().numpy()
    steps = np.abs(weights).max((1, 2, 3), keepdims=True) / 127
    codes = op.constant(np.round(weights / steps).astype(np.int8))
    kernels = op.convert(codes, np.float32) * op.constant(steps)
    stride, padding, dilation = map(list, (layer.stride, layer.padding, layer.dilation))
    y = op.convolution(x, kernels, stride, padding, padding, dilation)
    return y if layer.bias is None else y + _by_channel(layer.bias)


def _by_channel(values: Tensor) -> ov.Node:
    return op.constant(values.detach().numpy().reshape(1, -1, 1, 1))


def _number(value: float) -> ov.Node:
    return op.constant(np.full(1, value, np.float32))
