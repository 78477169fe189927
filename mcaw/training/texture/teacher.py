"""What photographs have taught ResNet-18 of surfaces, which the texture network learns to tell.

Drawn flaws alone would leave the network blind to whatever was not drawn. The weights are timm's
resnet18.a1_in1k (Wightman et al., "ResNet strikes back"; Apache-2.0).
"""

from pathlib import Path

import safetensors.torch
import torch
import torch.nn.functional as F
import torchvision
from torch import Tensor, nn

from mcaw.training.texture.network import WIDTHS

LEVEL = 120  # to which a picture's mean is brought, so that exposure does not count
_MEAN, _DEVIATION = (124, 116, 104), (58.4, 57.1, 57.4)  # of ImageNet


class Teacher(nn.Module):
    """ResNet's second and third layers, and the maps to them from the texture network's."""

    def __init__(self) -> None:
        super().__init__()
        self.resnet = torchvision.models.resnet18().eval().requires_grad_(False)
        self.resnet.layer4 = self.resnet.fc = nn.Identity()
        self.maps = nn.ModuleList([nn.Conv2d(WIDTHS[1], 128, 1), nn.Conv2d(WIDTHS[2], 256, 1)])
        self.levels = nn.Buffer(torch.tensor([_MEAN, _DEVIATION]).view(2, 3, 1, 1))

    def load(self, path: Path) -> None:
        weights = safetensors.torch.load_file(path)
        self.resnet.load_state_dict({name: weights[name] for name in self.resnet.state_dict()})

    def forward(self, pixels: Tensor, *features: Tensor) -> Tensor:
        """The shares of each layer's variance within the pictures that `features` miss, summed."""
        resnet, x = self.resnet, pixels[:, 1:-1, 1:-1].permute(0, 3, 1, 2).float()
        x = (x * LEVEL / (x.mean((1, 2, 3), keepdim=True) + 1) - self.levels[0]) / self.levels[1]
        x = resnet.layer2(resnet.layer1(resnet.maxpool(F.relu(resnet.bn1(resnet.conv1(x))))))
        missed = [
            F.mse_loss(_centred(to_resnet(own)), _standard(wanted))
            for to_resnet, own, wanted in zip(
                self.maps, features, (x, resnet.layer3(x)), strict=True
            )
        ]
        return torch.stack(missed).sum()


def _centred(features: Tensor) -> Tensor:
    return features - features.mean((2, 3), keepdim=True)


def _standard(features: Tensor) -> Tensor:
    features = _centred(features)
    variances = features.square().mean((0, 2, 3), keepdim=True)
    return features / (variances + 0.1 * variances.mean()).sqrt()
