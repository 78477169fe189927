"""A small network that says what stands out from the rest of its own picture, and describes it.

Several layers divide each feature by its level over the picture. So a feature that the surface
has everywhere counts for little, whatever the surface, the light and the tile's turn.
"""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from mcaw.training.texture.flaws import KINDS

FILTERS = 16
LEVELS = 3  # of the first filters keep the local level; the rest see only detail
CEILING = 12  # times its mean, that a feature approaches: a belt's edge must not drown the grain
WIDTHS = (48, 96, 160)  # at a quarter, an eighth and a sixteenth of the picture's size
FEATURES = 32
ANSWERS = (1, 1, len(KINDS), FEATURES)  # a flaw's logit, its depth, its kind, and its description
# Brightness and two differences of colour, which are weaker in a photograph and so are doubled.
COLOURS = torch.tensor([[0.3, 0.5, 0.2], [1.0, -1.0, 0.0], [0.5, 0.5, -1.0]])


class Contrasts(nn.Module):
    """Filters at half size, each measured against its mean over the picture."""

    def __init__(self) -> None:
        super().__init__()
        start = torch.randn(FILTERS, 3, 4, 4) * torch.tensor([1, 0.3, 0.3]).view(3, 1, 1)
        start = F.avg_pool2d(start, 3, 1, 1) + 0.3 * start
        start[:LEVELS] = 0.1 * start[:LEVELS] + 0.3 * torch.eye(3).view(3, 3, 1, 1)
        self.filters = nn.Parameter(start)
        # The logarithms of the grey levels under which detail is not amplified. The high ones
        # tell the network how strong a mark is by itself.
        self.floors = nn.Parameter(torch.tensor([2.0, -0.3, -0.3, 0] * 4).view(-1, 1, 1))

    def kernels(self) -> Tensor:
        """Of unit length, and for RGB."""
        levels, details = self.filters[:LEVELS], self.filters[LEVELS:]
        filters = torch.cat([levels, details - details.mean((2, 3), keepdim=True)])
        filters = filters / filters.flatten(1).norm(dim=1).view(-1, 1, 1, 1)
        return torch.einsum("fcyx,cr->fryx", filters, COLOURS.to(filters.device))

    def forward(self, pixels: Tensor) -> Tensor:
        x = F.conv2d(pixels.permute(0, 3, 1, 2).float() - 128, self.kernels(), stride=2)
        x = x - x.mean((2, 3), keepdim=True)
        usual = x.abs().mean((2, 3), keepdim=True) + self.floors.exp()
        return F.softsign(x / (CEILING * usual))


class Standout(nn.Module):
    """Adds what is rare in this picture to what is there."""

    def __init__(self, width: int, dilation: int = 1) -> None:
        super().__init__()
        self.convolution = nn.Conv2d(width, width, 3, 1, dilation, dilation, bias=False)
        self.norm = nn.GroupNorm(width, width)

    def forward(self, x: Tensor) -> Tensor:
        return x + F.relu(self.norm(self.convolution(x)))


class TextureNet(nn.Module):
    """It takes RGB bytes (N, H + 2, W + 2, 3), where H and W are multiples of 16.

    It gives ANSWERS (N, C, H / 8, W / 8), and its own features at an eighth and a sixteenth.
    """

    def __init__(self) -> None:
        super().__init__()
        fine, middle, coarse = WIDTHS
        self.contrasts = Contrasts()
        self.near = nn.Sequential(
            _layer(FILTERS, fine, stride=2),
            Standout(fine),
            _layer(fine, middle, stride=2),
            Standout(middle),
        )
        self.far = nn.Sequential(
            _layer(middle, coarse, stride=2),
            Standout(coarse),
            _layer(coarse, coarse, dilation=2),
        )
        self.back = nn.Sequential(_layer(coarse, middle, kernel=1), nn.Upsample(scale_factor=2))
        self.joined = _layer(middle, middle)
        self.head = nn.Conv2d(middle, sum(ANSWERS), 1)
        self.head.get_parameter("bias").data[:2] = torch.tensor([-4, -2])

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        near = self.near(self.contrasts(pixels))
        far = self.far(near)
        return self.head(self.joined(near + self.back(far))), near, far


def _layer(
    inputs: int, outputs: int, kernel: int = 3, stride: int = 1, dilation: int = 1
) -> nn.Module:
    padding = kernel // 2 * dilation
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU())
