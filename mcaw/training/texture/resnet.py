"""ResNet-18's first three layers, thinned and in INT8: what photographs have taught of surfaces.

The weights are timm's resnet18.a1_in1k (Wightman et al., "ResNet strikes back"; Apache-2.0).
"""

from typing import Any

import numpy as np
import openvino as ov
import torch
import torch.nn.functional as F
import torchvision
from numpy.random import Generator
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

from mcaw.training import imagenet
from mcaw.training.texture import flaws, grains
from mcaw.types import Array

KEPT = 0.5  # of the channels inside each block
CROPS = 192
_MEAN = 255 * torch.tensor([0.485, 0.456, 0.406]).view(3, 1, 1)
_DEVIATION = 255 * torch.tensor([0.229, 0.224, 0.225]).view(3, 1, 1)


class Trunk(nn.Module):
    """RGB bytes (N, H, W, 3) to features (N, 256, H / 16, W / 16)."""

    def __init__(self) -> None:
        super().__init__()
        resnet = torchvision.models.resnet18().eval()
        resnet.fc = nn.Identity()
        imagenet.load_into(resnet, imagenet.fetch(18))
        self.stem = nn.Sequential(resnet.conv1, resnet.bn1, resnet.relu, resnet.maxpool)
        self.blocks = nn.Sequential(*resnet.layer1, *resnet.layer2, *resnet.layer3)

    def begin(self, pixels: Tensor) -> Any:
        return self.stem((pixels.permute(0, 3, 1, 2).float() - _MEAN) / _DEVIATION)

    def forward(self, pixels: Tensor) -> Any:
        return self.blocks(self.begin(pixels))


def drawn_crops(rng: Generator) -> Array:
    surfaces = [grains.surface(rng) for _ in range(CROPS)]
    return np.stack([flaws.example(rng, surfaces)[0] for _ in range(CROPS)])


@torch.no_grad()
def thinned(crops: Array) -> Trunk:
    trunk = Trunk().eval()
    whole = thin = trunk.begin(torch.from_numpy(crops))
    for block in trunk.blocks:
        whole = _thin(block, whole, thin)
        thin = block(thin)
    return trunk


def _thin(block: Any, whole: Tensor, thin: Tensor) -> Tensor:
    """Keep the inner channels that add most, and refit the second convolution by least squares.

    `whole` and `thin` are the block's inputs before and after the earlier ones were thinned. It
    gives what the block gave before.
    """
    first, second = (
        fuse_conv_bn_eval(*pair) for pair in ((block.conv1, block.bn1), (block.conv2, block.bn2))
    )
    shortcut, inner = block.downsample or nn.Identity(), F.relu(first(whole))
    wanted = second(inner) + shortcut(whole)
    worth = inner.std((0, 2, 3)) * second.weight.transpose(0, 1).flatten(1).norm(dim=1)
    channels = worth.topk(round(KEPT * len(worth))).indices
    first.weight, first.bias = (nn.Parameter(p[channels]) for p in first.parameters())
    stride = max(wanted.shape[2] // 8, 1)  # 64 places of each crop
    inputs = F.unfold(F.relu(first(thin)), 3, padding=1, stride=stride).mT.flatten(0, 1)
    inputs = F.pad(inputs, (0, 1), value=1)
    targets = (wanted - shortcut(thin))[..., ::stride, ::stride].flatten(2).mT.flatten(0, 1)
    # Drawn crops leave some channels idle, and those keep the weights that photographs gave them.
    start = torch.cat([second.weight[:, channels].flatten(1), second.bias[:, None]], 1).T
    gram = inputs.T @ inputs
    gram += 0.1 * gram.diagonal().median() * torch.eye(len(gram))
    fitted = (start + torch.linalg.solve(gram, inputs.T @ (targets - inputs @ start))).T
    second.weight = nn.Parameter(fitted[:, :-1].reshape(len(fitted), -1, 3, 3))
    second.bias = nn.Parameter(fitted[:, -1].clone())
    block.conv1, block.bn1, block.conv2, block.bn2 = first, nn.Identity(), second, nn.Identity()
    return F.relu(wanted)


def to_int8(trunk: Trunk, crops: Array) -> ov.Model:
    """Weights take 7 bits, so that sums do not overflow on a CPU without VNNI."""
    import nncf

    model = ov.convert_model(
        trunk, example_input=torch.from_numpy(crops[:1]), input=[([1, -1, -1, 3], ov.Type.u8)]
    )
    return nncf.quantize(
        model,
        nncf.Dataset(list(crops[:, None])),
        subset_size=len(crops),
        advanced_parameters=nncf.AdvancedQuantizationParameters(
            overflow_fix=nncf.OverflowFix.ENABLE, disable_bias_correction=True
        ),
    )
